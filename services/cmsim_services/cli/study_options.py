"""A study from a file and flags."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, get_args

import typer

from cmsim_services.cli import options
from cmsim_services.cli.options import text
from cmsim_services.cli.stored import stored_designs
from cmsim_traces.errors import InputError

if TYPE_CHECKING:
    from cmsim.elements.stored import Designs
    from cmsim.study.settings.spec import Study

_Text = str | None
_Repeated = list[str] | None
# Each flag, by the setting that it overrides.
_FLAGS: options.Flags = {
    "file": Annotated[Path | None, typer.Argument(metavar="[FILE.yaml]", help="A study; flags override it.")],
    "trace": Annotated[
        _Text, text("--trace", "T", "A file or pattern, or wc98-peak or disk-array (both synthetic).")
    ],
    "ciphers": Annotated[
        _Repeated, text("--cipher", "A,B", "Or with a MAC: 3des+sha1. [default: 3des,aes-128]")
    ],
    "elements": Annotated[
        _Repeated, text("--element", "A,B", "Built in, stored, or YAML files. [default: cm-4wc]")
    ],
    "processors": Annotated[_Repeated, text("--processors", "1-8", "Counts and ranges. [default: 1-8]")],
    "goal": Annotated[
        _Text, text("--goal", "GOAL", "Such as 'request_delay.p99<=2ms per 1min and utilization<=60%'.")
    ],
    "costs": Annotated[_Text, text("--costs", "iss|published", "[default: iss, which is measured]")],
    "clock": Annotated[_Text, text("--clock", "F", "A common clock, such as 1GHz. [default: each its own]")],
    "engine": Annotated[_Text, text("--engine", "auto|simpy|compiled", "All give the same result.")],
    "arrivals.start": Annotated[_Text, text("--start", "TIME", "Skip this much of the trace.")],
    "arrivals.duration": options.Duration,
    "arrivals.spread": Annotated[_Text, text("--spread", "random|even|none", "For whole-second traces.")],
    "arrivals.speedup": Annotated[_Text, text("--speedup", "X", "Divide arrival times by this.")],
    "arrivals.tick": Annotated[_Text, text("--tick", "TIME", "Hand over work in bursts this far apart.")],
    "arrivals.grow": options.Grow,
    "arrivals.copies": options.Copies,
    "arrivals.rate": options.Rate,
    "warmup": Annotated[_Text, text("--warmup", "TIME|auto", "Leave earlier requests out of the delays.")],
    "profile": Annotated[_Text, text("--profile", "thesis|tls|disk-xts", "Sets several settings together.")],
    "replications": Annotated[_Text, text("--replications", "N", "More than 1 gives 95% intervals.")],
    "sweep": Annotated[_Repeated, text("--sweep", "A.B=V,W", "Vary any setting: system.bus.latency=1us,5us")],
    "seed": Annotated[_Text, text("--seed", "N", "For the spread and the built-in workloads.")],
    "name": Annotated[_Text, text("--name", "TEXT", "The study's title.")],
    **{f"read.{field}": flag for field, flag in options.READ_FLAGS.items()},
    "assignments": Annotated[
        _Repeated, text("--set", "A.B=V", "Any setting: system.public_key.processors=4")
    ],
}


def study_from(flags: options.FlagValues, designs: "Callable[[], Designs]" = stored_designs) -> "Study":
    """The study in the file, if there is one, changed first by the flags and then by each --set.

    `designs` gives those that it may name.
    """
    from cmsim.elements.files import with_files_read, with_system_files_read
    from cmsim.elements.graphs import with_python_located
    from cmsim.elements.stored import copy_in_designs
    from cmsim.study.settings.files import read_settings, set_path
    from cmsim.study.settings.spec import Study
    from cmsim.support.text_files import parse_yaml

    file = flags.pop("file")
    settings = read_settings(file) if file else {}
    assignments = flags.pop("assignments") or []
    for path, value in flags.items():
        if value in (None, False, []):
            continue
        if isinstance(value, list):  # a repeated flag
            separator = ";" if path == "sweep" else ","
            value = separator.join(value)
        set_path(settings, path, value)
    if flags["elements"]:
        settings["elements"] = with_files_read(settings["elements"])
    if flags.get("ciphers"):
        settings["ciphers"] = with_python_located(settings["ciphers"])
    for assignment in assignments:
        path, equals, value = assignment.partition("=")
        if not equals:
            raise InputError(f"--set {assignment}: write it like system.public_key.processors=4")
        set_path(settings, path.strip(), parse_yaml(value, f"--set {path}"))
    with_system_files_read(settings)
    if not file and "trace" not in settings:
        raise InputError("trace: name one with --trace, such as --trace wc98-peak, or give a study file")
    try:
        copy_in_designs(settings, designs)
        return Study(**settings)
    except InputError as error:
        raise InputError(f"{file}: {error}" if file else str(error)) from None


def flag_of(path: str) -> str:
    """How a user writes the flag that sets this path."""
    _, parameter = get_args(_FLAGS[path])
    return "a study's file" if path == "file" else str(parameter.default)


takes_study = options.built_from(_FLAGS, study_from)
takes_study_flags = options.built_from(_FLAGS, dict)
