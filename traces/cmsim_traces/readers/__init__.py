"""Reads a trace file in any known format. A new format is one module and one entry in FORMATS."""

from pathlib import Path

from cmsim_traces.errors import unknown
from cmsim_traces.read_options import ReadOptions
from cmsim_traces.readers.cells import is_comment
from cmsim_traces.readers.csv_table import CSV
from cmsim_traces.readers.disksim_ascii import DISKSIM_ASCII
from cmsim_traces.readers.disksim_validate import DISKSIM_VALIDATE
from cmsim_traces.readers.records import Format, assemble
from cmsim_traces.readers.source import Source
from cmsim_traces.readers.wc98 import WC98
from cmsim_traces.trace import Trace

FORMATS = {format.name: format for format in (WC98, DISKSIM_ASCII, DISKSIM_VALIDATE, CSV)}


def read_trace(path: Path, options: ReadOptions | None = None) -> Trace:
    with Source.open(path, options or ReadOptions()) as source:
        return read_source(source)


def read_source(source: Source) -> Trace:
    if source.head.startswith(b"PAR1") and source.options.format in (None, "parquet"):
        from cmsim_traces.parquet import read_parquet  # PyArrow is slow to load

        return read_parquet(source)
    format, options = _format_of(source), source.options
    if not format.has_units and (options.time_unit or options.size_unit):
        raise source.error(f"{format.name} fixes its own units; leave out --time-unit and --size-unit")
    return assemble(source, format.name, format.kind, format.read(source))


def _format_of(source: Source) -> Format:
    name = source.options.format
    if name is not None and name not in FORMATS:
        raise unknown("trace format", name, FORMATS)
    if not source.head.strip():
        raise source.error("the file is empty")
    if name is not None:
        return FORMATS[name]
    for format in FORMATS.values():
        if format.recognises(source):
            return format
    if source.head.startswith(b"PK\x03\x04") or source.head[257:262] == b"ustar":
        raise source.error("this is an archive or a workbook; unpack the trace from it, or save it as CSV")
    lines = ((n, line) for n, line in enumerate(source.head_lines, 1) if not is_comment(line))
    start = next((f"line {n} is {line[:60]!r}" for n, line in lines), f"it starts {source.head[:8].hex(' ')}")
    raise source.error(
        f"unrecognised trace format ({start}); cmsim reads {', '.join(FORMATS)}, "
        "and the simplest is a CSV with the header time,session,bytes"
    )
