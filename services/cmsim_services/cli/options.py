"""Options that several commands share."""

from collections.abc import Callable, Mapping
from functools import wraps
from inspect import Parameter, Signature, signature
from pathlib import Path
from typing import Annotated, Any, get_args

import typer


def text(flag: str, metavar: str, help: str) -> object:
    """A flag for `Annotated`. Values stay text, so that the same code checks a flag and a study file."""
    return typer.Option(flag, metavar=metavar, help=help, show_default=False)


Flags = Mapping[str, object]  # each flag's `Annotated` type, by the dotted path of what it sets
FlagValues = dict[str, Any]  # what the user gave, by the same paths
Command = Callable[..., None]


Json = Annotated[bool, typer.Option("--json", help="Print one JSON document.")]
PointsAtOnce = Annotated[int | None, typer.Option(min=1, help="Points to run at once. [default: all cores]")]
Out = Annotated[
    Path | None, text("--out", "DIR", "Write the result's JSON, points.csv and report.html here.")
]
Duration = Annotated[str | None, text("--duration", "TIME", "Replay only this much of the trace.")]
Server = Annotated[str | None, text("--server", "URL", "[default: CMSIM_SERVER, or http://127.0.0.1:8000]")]
Check = Annotated[
    bool, typer.Option("--check", help="Exit with 3 if any line has no count that meets the goal.")
]
Grow = Annotated[str | None, text("--grow", "X", "X times the clients, with the peaks where they were.")]
Copies = Annotated[str | None, text("--copies", "N", "N times the clients, each copy shifted in time.")]
Rate = Annotated[str | None, text("--rate", "20000/s", "Copy or drop clients to reach this mean rate.")]

# By the field of ReadOptions that each sets.
READ_FLAGS: Flags = {
    "format": Annotated[str | None, text("--format", "NAME", "The trace's format. [default: detected]")],
    "kind": Annotated[str | None, text("--kind", "network|disk", "What a CSV describes. [default: network]")],
    "time_unit": Annotated[
        str | None, text("--time-unit", "s|ms|us|ns|ps", "The unit of the trace's times.")
    ],
    "size_unit": Annotated[str | None, text("--size-unit", "SIZE", "The unit of its sizes, such as 512B.")],
    "columns": Annotated[
        str | None, text("--columns", "ROLE=NAME,...", "Such as time=ts,bytes=len, or time,-,bytes.")
    ],
    "log_format": Annotated[
        str | None,
        text("--log-format", "'TEXT'", "The log_format or LogFormat in your nginx or Apache setup."),
    ],
    "as_logged": Annotated[
        bool, typer.Option("--as-logged", help="Keep a log's times as stamped and its clients as written.")
    ],
    "skip_bad_lines": Annotated[
        bool, typer.Option("--skip-bad-lines", help="Count unreadable lines and go on.")
    ],
    "device": Annotated[str | None, text("--device", "A,B", "Keep only these servers or disks.")],
    "direction": Annotated[str | None, text("--direction", "encrypt|decrypt", "Keep only this direction.")],
    "busiest": Annotated[
        str | None, text("--busiest", "TIME", "Keep the stretch with the most bytes, as in 1h.")
    ],
    "busiest_by": Annotated[
        str | None,
        text("--busiest-by", "bytes|requests|sessions", "What --busiest ranks by; sessions are new ones."),
    ],
}


def _parameter_name(path: str) -> str:
    return path.replace(".", "_")


def _parameter(path: str, annotation: object) -> Parameter:
    is_switch = get_args(annotation)[0] is bool
    default = False if is_switch else None
    return Parameter(_parameter_name(path), Parameter.KEYWORD_ONLY, default=default, annotation=annotation)


def built_from(flags: Flags, build: Callable[[FlagValues], object]) -> Callable[[Command], Command]:
    """A decorator that replaces a command's first parameter with the flags from which `build` makes it.

    Typer reads a command's flags from its signature, so this is how several commands share many flags.
    """

    def decorate(command: Command) -> Command:
        @wraps(command)
        def with_flags(**given: object) -> None:
            values = {path: given.pop(_parameter_name(path)) for path in flags}
            command(build(values), **given)

        _, *own_parameters = signature(command).parameters.values()
        parameters = [_parameter(path, annotation) for path, annotation in flags.items()]
        parameters += [parameter.replace(kind=Parameter.KEYWORD_ONLY) for parameter in own_parameters]
        with_flags.__signature__ = Signature(parameters)  # type: ignore[attr-defined]
        with_flags.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
        return with_flags

    return decorate
