"""`cmsim trace`."""

from typing import TYPE_CHECKING, Annotated, Any

import typer

from cmsim_services.cli.options import Format, Json, Kind, SizeUnit, SkipBadLines, TimeUnit
from cmsim_services.cli.output import note, print_json, print_table

if TYPE_CHECKING:
    from cmsim_traces.read_options import ReadOptions
    from cmsim_traces.trace import TraceInfo

app = typer.Typer(help="Work with traces.", rich_markup_mode=None)


def _read_options(**given: Any) -> "ReadOptions":
    from pydantic import ValidationError

    from cmsim.study.problems import explain
    from cmsim_traces.read_options import ReadOptions

    try:
        return ReadOptions(**given)
    except ValidationError as error:
        raise explain(error, ReadOptions) from None


def _describe(found: "TraceInfo", as_json: bool) -> None:
    for warning in found.warnings:
        note(f"warning: {warning}")
    if as_json:
        print_json(found.model_dump())
        return
    rows = {
        "trace": found.label,
        "format": found.format,
        "kind": found.kind,
        "requests": f"{found.requests:,}, of which {found.empty_requests:,} are empty",
        "bytes": f"{found.bytes:,}",
        "sessions": f"{found.sessions:,}",
        "duration": f"{found.duration_s:,.9g} s" + ", in whole seconds" * found.coarse,
    }
    if found.duration_s:
        seconds = found.duration_s + found.coarse  # a coarse trace's last second counts too
        rows["mean rate"] = (
            f"{found.requests / seconds:,.6g} requests/s, {found.bytes / seconds / 2**20:,.4g} MiB/s"
        )
    print_table(("", ""), (rows | {"hash": found.hash}).items())


@app.command()
def info(
    trace: Annotated[str, typer.Argument(help="A file, or wc98-peak or disk-array (both synthetic).")],
    format: Format = None,
    kind: Kind = None,
    time_unit: TimeUnit = None,
    size_unit: SizeUnit = None,
    skip_bad_lines: SkipBadLines = False,
    seed: Annotated[int, typer.Option(min=0, help="For a built-in workload.")] = 0,
    as_json: Json = False,
) -> None:
    """Describe a trace."""
    from cmsim_traces.loading import load_trace

    options = _read_options(
        format=format, kind=kind, time_unit=time_unit, size_unit=size_unit, skip_bad_lines=skip_bad_lines
    )
    _describe(load_trace(trace, options, seed).info, as_json)
