"""`cmsim trace`."""

from contextlib import closing
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Annotated, Any

import typer

from cmsim_services.cli.options import Format, Json, Kind, SizeUnit, SkipBadLines, TimeUnit, text
from cmsim_services.cli.output import note, print_json, print_table
from cmsim_services.cli.stored import is_file, locate_trace
from cmsim_traces.errors import InputError

if TYPE_CHECKING:
    from cmsim_traces.read_options import ReadOptions
    from cmsim_traces.trace import TraceInfo

app = typer.Typer(help="Work with traces.", rich_markup_mode=None)


def _read_options(**given: Any) -> "ReadOptions":
    from pydantic import ValidationError

    from cmsim.problems import explain
    from cmsim_traces.read_options import ReadOptions

    try:
        return ReadOptions(**given)
    except ValidationError as error:
        raise explain(error.errors(), ReadOptions) from None


def _describe(found: "TraceInfo", as_json: bool) -> None:
    for warning in found.warnings:
        note(f"warning: {warning}")
    if as_json:
        print_json(found.model_dump(mode="json"))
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
    trace: Annotated[
        str, typer.Argument(help="A file, a stored trace, or wc98-peak or disk-array (both synthetic).")
    ],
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
    _describe(load_trace(locate_trace(trace), options, seed).info, as_json)


@app.command("import")
def import_(
    trace: Annotated[str, typer.Argument(help="A file in any known format, a stored trace or a workload.")],
    output: Annotated[
        Path | None, typer.Option("-o", "--output", metavar="OUT.parquet", help="Write a file.")
    ] = None,
    server: Annotated[str | None, text("--server", "URL", "Upload it to this server.")] = None,
    name: Annotated[str | None, text("--name", "NAME", "[default: the file's]")] = None,
    format: Format = None,
    kind: Kind = None,
    time_unit: TimeUnit = None,
    size_unit: SizeUnit = None,
    skip_bad_lines: SkipBadLines = False,
    as_json: Json = False,
) -> None:
    """Convert a trace to Parquet: in this machine's store, on a server, or as a file."""
    from cmsim.client import Client
    from cmsim.study.export import ensure_folder, write_whole
    from cmsim_services.config import load_config
    from cmsim_services.store import Store
    from cmsim_traces.loading import load_trace
    from cmsim_traces.parquet import parquet_of

    options = _read_options(
        format=format, kind=kind, time_unit=time_unit, size_unit=size_unit, skip_bad_lines=skip_bad_lines
    )
    if server and output:
        raise InputError("choose one of --server and -o")
    if server and is_file(trace):
        with Client(server) as client:
            stored = client.upload_trace(Path(trace).expanduser(), name=name, **options.model_dump())
        return _describe(stored, as_json)
    found = load_trace(locate_trace(trace), options)
    found = replace(found, name=name or found.name)
    if server:
        with Client(server) as client, TemporaryDirectory() as folder:
            (file := Path(folder, "trace.parquet")).write_bytes(parquet_of(found))
            return _describe(client.upload_trace(file), as_json)
    if not output:
        with closing(Store(load_config())) as store:
            return _describe(store.traces.add(found), as_json)
    if output.is_dir() or (output.exists() and is_file(trace) and output.samefile(Path(trace).expanduser())):
        raise InputError(f"-o {output}: this is a folder or the trace itself; name a new file")
    ensure_folder(output.parent)
    write_whole(output, parquet_of(found))
    return _describe(found.info, as_json)
