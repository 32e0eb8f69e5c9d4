"""Reads trace files in any known format. A new format is one module and one entry in _MODULES."""

from collections.abc import Iterable, Iterator
from functools import cache
from importlib import import_module

from cmsim_traces.errors import unknown
from cmsim_traces.readers.merging import Merger
from cmsim_traces.readers.records import Format
from cmsim_traces.readers.source import Source
from cmsim_traces.selection import selected
from cmsim_traces.trace import Trace

# In the order of detection. A module loads when its turn comes, so a binary file does not wait for Polars.
_MODULES = {
    "pcap": "pcap",
    "disksim-hpl": "disksim_hpl",
    "wc98": "wc98",
    "fio-iolog": "fio_iolog",
    "access-log": "access_log",
    "blkparse": "blkparse",
    **dict.fromkeys(("msr", "alibaba", "spc", "tencent"), "block_tables"),
    "disksim-ascii": "disksim_ascii",
    "disksim-validate": "disksim_validate",
    "csv": "csv_table",
}
FORMATS = tuple(_MODULES)


@cache
def format_named(name: str) -> Format:
    module = import_module(f"{__name__}.{_MODULES[name]}")
    return next(it for it in vars(module).values() if isinstance(it, Format) and it.name == name)


def read_source(source: Source) -> Trace:
    return read_sources([source], 1)


def read_sources(sources: Iterable[Source], count: int) -> Trace:
    """They share their options. Each is read to its end before the next is asked for."""
    merger = Merger()
    for source in sources:
        options = source.options
        if source.head.startswith(b"PAR1") and options.format in (None, "parquet"):
            from cmsim_traces.parquet import merge_parquet, read_parquet  # PyArrow is slow to load

            if count == 1:
                return selected(read_parquet(source), options)
            merge_parquet(source, merger)
        elif count > 1 and not source.head.strip():
            merger.add(source, "", "network", [])  # a rotated log may well be empty
        else:
            format = _format_of(source)
            if not format.has_units and (options.time_unit or options.size_unit):
                raise source.error(
                    f"{format.name} fixes its own units; leave out --time-unit and --size-unit"
                )
            if not format.has_names and options.columns:
                raise source.error(f"{format.name} fixes its own columns; leave out --columns")
            merger.add(source, format.name, format.kind, format.read(source))
    return selected(merger.trace(), options)


def _candidates(source: Source) -> Iterator[Format]:
    formats = map(format_named, FORMATS)
    return (it for it in formats if it.has_names or not source.options.columns)


def _format_of(source: Source) -> Format:
    name = source.options.format
    if name is not None and name not in FORMATS:
        raise unknown("trace format", name, FORMATS)
    if not source.head.strip():
        raise source.error("the file is empty")
    if name is not None:
        return format_named(name)
    if source.head.startswith(b"PK\x03\x04") or source.head[257:262] == b"ustar":
        raise source.error("this is an archive or a workbook; unpack the trace from it, or save it as CSV")
    if found := next((format for format in _candidates(source) if format.recognises(source)), None):
        return found
    from cmsim_traces.readers.lines import leading

    if source.head[:4] in (b"\x07\x74\x61\x65", b"\x65\x61\x74\x07"):
        raise source.error("this is blktrace's binary output; import what blkparse prints for it")
    lines = (f"line {index + 1} is {line[:60]!r}" for index, line in leading(source))
    start = next(lines, f"it starts {source.head[:8].hex(' ')}")
    raise source.error(
        f"unrecognised trace format ({start}); cmsim reads {', '.join(FORMATS)}. "
        "The simplest is a CSV with the header time,session,bytes; --columns names other columns"
    )
