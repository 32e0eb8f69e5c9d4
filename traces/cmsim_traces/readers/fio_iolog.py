"""fio's I/O logs. Version 3 has `us file action offset bytes`; version 2 has only `wait` lines for time."""

import re
from collections.abc import Iterator

import polars as pl

from cmsim_traces.readers import cells, lines
from cmsim_traces.readers.records import Format, Records
from cmsim_traces.readers.source import Source

_HEADER = r"(?i)^\s*fio\s+version\s+(\d+)\s+iolog"
_NAMES = ("time", "file", "action", "offset", "bytes")
_WITHOUT_DATA = ("add", "open", "close", "sync", "datasync", "sync_file_range", "trim")


def _header(source: Source) -> tuple[int, int] | None:
    """Its line's index, and the version."""
    found = (
        (index, int(match[1][:9])) for index, it in lines.leading(source) if (match := re.match(_HEADER, it))
    )
    return next(found, None)


def _read(source: Source) -> Iterator[Records]:
    start, version = _header(source) or (0, 0)
    if version not in (2, 3):
        raise source.error("it does not start with 'fio version 3 iolog', or with version 2's line")
    unit, action = cells.time_unit(source, "us"), pl.col("action").str.to_lowercase()
    columns = [
        cells.number("time"),
        cells.name("file"),
        cells.choice("action", {"read": True, "write": False}),
        cells.size("bytes", cells.size_unit(source, 1)),
    ]
    source.assume("only reads, which are decrypted, and writes count", "each file is a disk")
    waited, waits = 0, False
    for frame in lines.frames(source, lines.titles(source, start)):
        text = lines.split(frame.filter(~pl.col("text").str.contains(_HEADER)), _NAMES[version == 2 :], " ")
        is_wait = (action == "wait").fill_null(False)
        if version == 2 and len(text):
            pauses = text.filter(is_wait)
            pauses = cells.parse(source, pauses, [cells.integer("line"), cells.integer("offset")])
            gaps = pl.col("line").replace_strict(
                pauses["line"], pauses["offset"], default=0, return_dtype=pl.Int128
            )
            text = text.with_columns(time=(gaps.cum_sum() + pl.lit(waited, pl.Int128)).cast(pl.String))
            waited, waits = int(text["time"][-1]), waits or bool(len(pauses))
        if len(text := text.filter(~is_wait & ~action.is_in(_WITHOUT_DATA).fill_null(False))):
            rows = cells.parse(source, text, columns)
            yield cells.records(
                source, rows["time"], unit, rows["bytes"], rows["file"], rows["action"], rows["file"]
            )
    if version == 2 and not waits:
        raise source.error(
            "this version 2 log has no wait lines, so it holds no arrival times; "
            "version 3, which newer releases of fio write, does"
        )


FORMAT = Format("fio-iolog", "disk", lambda source: _header(source) is not None, _read, has_units=True)
