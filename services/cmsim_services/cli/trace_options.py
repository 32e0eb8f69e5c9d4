"""A trace from arguments and flags. Commands load it late, after they have checked where it will go."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated, Any

import typer

from cmsim_services.cli import options
from cmsim_services.cli.options import text
from cmsim_services.cli.stored import locate_trace
from cmsim_traces.errors import InputError

if TYPE_CHECKING:
    from pathlib import Path

    from cmsim_traces.trace import Trace

_NAMES = "Files or patterns, which merge; - for standard input; a stored trace; or a synthetic workload."
_FLAGS: dict[str, Any] = {
    "names": Annotated[list[str] | None, typer.Argument(metavar="T...", help=_NAMES, show_default=False)],
    **options.READ_FLAGS,
    "start": Annotated[str | None, text("--start", "TIME", "Skip this much of it, or up to this ISO date.")],
    "duration": Annotated[str | None, text("--duration", "TIME", "Keep only this much of it.")],
    "copies": Annotated[
        int | None, typer.Option(min=1, metavar="N", help="N times the clients, shifted in time.")
    ],
    "rate": options.Rate,
    "seed": Annotated[
        int | None, typer.Option(min=0, help="For copies and built-in workloads. [default: 0]")
    ],
}


@dataclass
class Wanted:
    flags: dict[str, Any]

    def refuse_to_replace(self, output: "Path") -> None:
        from cmsim_traces.loading import files_named

        inputs = (
            file for name in self.flags.get("names") or () for file in files_named(name) if file.exists()
        )
        if output.is_dir() or (output.exists() and any(map(output.samefile, inputs))):
            raise InputError(f"-o {output}: this is a folder or the trace itself; name a new file")

    def load(self) -> "Trace":
        from pydantic import ValidationError

        from cmsim.support.problems import explain
        from cmsim_traces.growth import grow
        from cmsim_traces.loading import load_trace
        from cmsim_traces.read_options import ReadOptions
        from cmsim_traces.units import parse_request_rate

        flags = dict(self.flags)
        names, copies, rate, seed = map(flags.pop, ("names", "copies", "rate", "seed"))
        if not names:
            raise InputError("name a trace: a file, a stored trace, or a workload such as wc98-peak")
        if copies and rate:
            raise InputError("give either --copies or --rate")
        if rate and not (rate := parse_request_rate(rate)):
            raise InputError("--rate: must be more than 0")
        try:
            read = ReadOptions(**flags)
        except ValidationError as error:
            raise explain(error.errors(), ReadOptions) from None
        trace = load_trace([locate_trace(name) for name in names], read, seed or 0)
        return grow(trace, copies or 1, rate, seed or 0)


takes_trace = options.built_from(_FLAGS, Wanted)
# Where --format names what is written.
takes_trace_to_export = options.built_from(
    _FLAGS | {"format": Annotated[str | None, text("--input-format", "NAME", "[default: detected]")]}, Wanted
)
