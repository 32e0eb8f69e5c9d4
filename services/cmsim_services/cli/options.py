"""Options that several commands share."""

from pathlib import Path
from typing import Annotated, Any

import typer


def text(flag: str, metavar: str, help: str) -> Any:
    """Values stay text here, so that a flag and a study file are checked by the same code."""
    return typer.Option(flag, metavar=metavar, help=help, show_default=False)


Json = Annotated[bool, typer.Option("--json", help="Print one JSON document.")]
Jobs = Annotated[int | None, typer.Option(min=1, help="Points to run at once. [default: all cores]")]
Out = Annotated[Path | None, text("--out", "DIR", "Write result.json, points.csv and report.html here.")]
Duration = Annotated[str | None, text("--duration", "TIME", "Replay only this much of the trace.")]
Format = Annotated[str | None, text("--format", "NAME", "The trace's format. [default: detected]")]
Kind = Annotated[str | None, text("--kind", "network|disk", "What a CSV trace describes. [default: network]")]
TimeUnit = Annotated[str | None, text("--time-unit", "s|ms|us|ns|ps", "The unit of the trace's times.")]
SizeUnit = Annotated[str | None, text("--size-unit", "SIZE", "The unit of the trace's sizes, such as 512B.")]
SkipBadLines = Annotated[bool, typer.Option("--skip-bad-lines", help="Count unreadable lines and go on.")]
Server = Annotated[str | None, text("--server", "URL", "[default: CMSIM_SERVER, or http://127.0.0.1:8000]")]
