"""A trace from arguments and flags. Commands load it late, after they have checked where it will go."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from cmsim_services.cli import options
from cmsim_services.cli.options import text
from cmsim_services.cli.stored import locate_trace
from cmsim_traces.errors import InputError

if TYPE_CHECKING:
    from cmsim_traces.trace import Trace

_NAMES = "Files or patterns, which merge; - for standard input; a stored trace; or a synthetic workload."
_LOGS = "Files or patterns, which merge; - for standard input; or a stored trace."
_READING_FLAGS: dict[str, object] = {
    **options.READ_FLAGS,
    "start": Annotated[str | None, text("--start", "TIME", "Skip this much of it, or up to this ISO date.")],
    "duration": Annotated[str | None, text("--duration", "TIME", "Keep only this much of it.")],
}
# A log that is compared with its server's figures must stay as it was, so it takes no added clients.
_LOG_FLAGS: dict[str, object] = {
    "names": Annotated[list[str] | None, typer.Argument(metavar="LOG...", help=_LOGS, show_default=False)],
    **_READING_FLAGS,
}
_FLAGS: dict[str, object] = {
    "names": Annotated[list[str] | None, typer.Argument(metavar="T...", help=_NAMES, show_default=False)],
    **_READING_FLAGS,
    "grow": options.Grow,
    "copies": Annotated[
        int | None, typer.Option(min=1, metavar="N", help="N times the clients, shifted in time.")
    ],
    "rate": options.Rate,
    "seed": Annotated[
        int | None, typer.Option(min=0, help="For copies and built-in workloads. [default: 0]")
    ],
}
# In `cmsim trace export`, --format names what is written.
_EXPORT_FLAGS = _FLAGS | {
    "format": Annotated[str | None, text("--input-format", "NAME", "[default: detected]")]
}


def refuse_to_replace(output: Path, input_names: Iterable[str] = ()) -> None:
    """Raise an InputError if `output` is a folder, or one of the files that are being read."""
    from cmsim_traces.loading import files_named

    inputs = (file for name in input_names for file in files_named(name) if file.exists())
    if output.is_dir() or (output.exists() and any(map(output.samefile, inputs))):
        raise InputError(f"-o {output}: this is a folder or the trace itself; name a new file")


def _factor(text: str) -> Fraction:
    """The value of --grow, by the rule for a study's."""
    from pydantic import TypeAdapter, ValidationError

    from cmsim.support.fields import Factor

    try:
        return Fraction(repr(TypeAdapter(Factor).validate_python(text)))
    except ValidationError:
        raise InputError(f"--grow: {text!r:.40} is not a number above 0, such as 20 or 1.5") from None


@dataclass
class WantedTrace:
    """The trace that a command's arguments describe, before it is loaded."""

    names: list[str]
    grow: str | None
    copies: int | None
    rate: str | None
    seed: int
    read_flags: options.FlagValues

    @classmethod
    def from_flags(cls, flags: options.FlagValues) -> "WantedTrace":
        return cls(
            names=flags.pop("names") or [],
            grow=flags.pop("grow", None),
            copies=flags.pop("copies", None),
            rate=flags.pop("rate", None),
            seed=flags.pop("seed", None) or 0,
            read_flags=flags,
        )

    def load(self) -> "Trace":
        from pydantic import ValidationError

        from cmsim.support.problems import explain
        from cmsim_traces.arrivals import grow
        from cmsim_traces.loading import load_trace
        from cmsim_traces.read_options import ReadOptions
        from cmsim_traces.units import parse_request_rate

        if not self.names:
            raise InputError("name a trace: a file, a stored trace, or a workload such as wc98-peak")
        if self.copies and self.rate:
            raise InputError("give either --copies or --rate")
        rate = parse_request_rate(self.rate) if self.rate else None
        if rate == 0:
            raise InputError("--rate: must be more than 0")
        try:
            read = ReadOptions(**self.read_flags)
        except ValidationError as error:
            raise explain(error.errors(), ReadOptions) from None
        factor = _factor(self.grow or "1")
        trace = load_trace([locate_trace(name) for name in self.names], read, self.seed)
        return grow(trace, self.copies or 1, rate, self.seed, factor)


takes_trace = options.built_from(_FLAGS, WantedTrace.from_flags)
takes_log = options.built_from(_LOG_FLAGS, WantedTrace.from_flags)
takes_trace_to_export = options.built_from(_EXPORT_FLAGS, WantedTrace.from_flags)
