"""Options that several commands share."""

import inspect
from collections.abc import Callable, Mapping
from functools import wraps
from pathlib import Path
from typing import Annotated, Any, get_args

import typer


def text(flag: str, metavar: str, help: str) -> Any:
    """Values stay text here, so that a flag and a study file are checked by the same code."""
    return typer.Option(flag, metavar=metavar, help=help, show_default=False)


Json = Annotated[bool, typer.Option("--json", help="Print one JSON document.")]
Jobs = Annotated[int | None, typer.Option(min=1, help="Points to run at once. [default: all cores]")]
Out = Annotated[Path | None, text("--out", "DIR", "Write result.json, points.csv and report.html here.")]
Duration = Annotated[str | None, text("--duration", "TIME", "Replay only this much of the trace.")]
Server = Annotated[str | None, text("--server", "URL", "[default: CMSIM_SERVER, or http://127.0.0.1:8000]")]
Copies = Annotated[str | None, text("--copies", "N", "N times the clients, each copy shifted in time.")]
Rate = Annotated[str | None, text("--rate", "20000/s", "Copy or drop clients to reach this mean rate.")]

# By the field of ReadOptions that each sets.
READ_FLAGS: dict[str, Any] = {
    "format": Annotated[str | None, text("--format", "NAME", "The trace's format. [default: detected]")],
    "kind": Annotated[str | None, text("--kind", "network|disk", "What a CSV describes. [default: network]")],
    "time_unit": Annotated[
        str | None, text("--time-unit", "s|ms|us|ns|ps", "The unit of the trace's times.")
    ],
    "size_unit": Annotated[str | None, text("--size-unit", "SIZE", "The unit of its sizes, such as 512B.")],
    "columns": Annotated[
        str | None, text("--columns", "ROLE=NAME,...", "Such as time=ts,bytes=len, or time,-,bytes.")
    ],
    "skip_bad_lines": Annotated[
        bool, typer.Option("--skip-bad-lines", help="Count unreadable lines and go on.")
    ],
    "device": Annotated[str | None, text("--device", "A,B", "Keep only these servers or disks.")],
    "direction": Annotated[str | None, text("--direction", "encrypt|decrypt", "Keep only this direction.")],
    "busiest": Annotated[
        str | None, text("--busiest", "TIME", "Keep the stretch with the most bytes, as in 1h.")
    ],
}


def built_from(
    flags: Mapping[str, Any], build: Callable[[dict[str, Any]], object]
) -> Callable[[Callable[..., None]], Callable[..., None]]:
    """Replace a command's first parameter with the arguments and flags from which `build` makes it."""

    def decorate(command: Callable[..., None]) -> Callable[..., None]:
        @wraps(command)
        def with_flags(**given: Any) -> None:
            command(build({path: given.pop(path.replace(".", "_")) for path in flags}), **given)

        keyword = inspect.Parameter.KEYWORD_ONLY
        parameters = [
            inspect.Parameter(
                path.replace(".", "_"),
                keyword,
                default=False if get_args(kind)[0] is bool else None,
                annotation=kind,
            )
            for path, kind in flags.items()
        ]
        parameters += [it.replace(kind=keyword) for it in inspect.signature(command).parameters.values()][1:]
        with_flags.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
        with_flags.__annotations__ = {it.name: it.annotation for it in parameters}
        return with_flags

    return decorate
