"""Web servers' logs: the common and combined formats, WorldCup98's text form, and JSON lines."""

import re
import uuid
from collections.abc import Iterator

import polars as pl

from cmsim_traces.readers import cells, json_log, lines
from cmsim_traces.readers.records import Format, Records
from cmsim_traces.readers.source import Source, ahead
from cmsim_traces.readers.times import Times
from cmsim_traces.trace import UNKNOWN

_ROW = re.compile(
    r"\S+\s+\S+\s+.*?"  # the client and the two names
    r"(\[[^\]]+\]|\d+(\.\d+)?)\s+"  # a date, or seconds
    r'".*"\s+(\d{3}|-)\s+\S'  # the request, the status and the size
)
_PIECE_OF_ROW = r'\[\d|\] "|" \d{3} '  # makes a line above the first row a damaged row, not a title
# A request may hold anything, quotes too. It ends at its protocol, or else at the first quote that fits.
_WHOLE_LINE = (
    r"(?i)^\s*(?P<who>\S+\s+\S+\s+.*?)\s*(?:\[(?P<time>[^\]]+)\]|\s(?P<epoch>[\d.]+))\s+"
    r'"(?:.*?HTTP/[\d.]+|(?:[^"\\]|\\.)*|.*?)"\s+(?:\d{3}|-)\s+(?P<bytes>\S+)'
)
_CONNECTION = r'(?i)\s"?conn(?:ection)?(?:_id)?[=:]"?([\w.-]+)[^"]*"?\s*$'
# The request's number on its connection, from 1.
_TURN = r'(?i)\s"?(?:conn(?:ection)?_)?req(?:uest)?s[=:]"?(\d+)[^"]*"?\s*$'
# The client comes before the two names, which are mostly `- -`. A host or a syslog prefix may come first.
_WHO = r"^\s*(?:.*?(?P<device>\S+)\s+)??(?P<client>\S+)\s+(?:-(?:\s.*)?|\S+\s+\S+\s*)$"


def _first_row(source: Source) -> int | None:
    """The index of the first line that is a log's row."""
    return next((index for index, line in lines.leading(source) if _ROW.match(line.strip()[:20_000])), None)


def _fields(frame: pl.DataFrame) -> pl.DataFrame:
    """Each line's `who`, `time` and `bytes`, which are null if it is no row.

    Splitting at quotes is several times faster than _WHOLE_LINE, so that pattern is kept for odd lines.
    """
    parts = pl.col("text").str.splitn('"', 4).struct.rename_fields(["head", "request", "numbers", "rest"])
    head = pl.col("head").str.splitn(" [", 2).struct
    who = head.field("field_0")
    time = head.field("field_1")
    is_plain = (
        pl.col("request").str.contains(r" HTTP/[\d.]+$")
        & pl.col("head").str.ends_with("] ")
        & pl.col("numbers").str.contains(r"^ \d{3} (\d+|-) ?$")
        & time.is_not_null()
    )
    quick = frame.with_columns(parts.struct.unnest()).select(
        "line",
        who=who,
        time=time.str.strip_suffix("] "),
        bytes=pl.col("numbers").str.slice(len(" 200 ")).str.strip_suffix(" "),
        is_plain=is_plain.fill_null(False),
    )
    if quick["is_plain"].all():
        return quick.drop("is_plain")
    groups = pl.col("text").str.extract_groups(_WHOLE_LINE).struct.unnest()
    odd = frame.filter(~quick["is_plain"]).select("line", groups)
    odd = odd.select("line", "who", pl.coalesce("time", "epoch"), "bytes")
    return pl.concat([quick.filter("is_plain").drop("is_plain"), odd]).sort("line")


def _device_and_client(who: pl.Series) -> pl.DataFrame:
    """The virtual host and the client in the text before each date. Each distinct text is read once."""
    distinct = who.unique().drop_nulls()
    joined = distinct.str.replace_all(r",\s+", ",")  # a list of forwarded addresses is one client
    found = joined.str.extract_groups(_WHO).struct.unnest().with_columns(distinct)
    return who.to_frame().join(found, on="who", how="left", maintain_order="left").drop("who")


def _text_rows(source: Source) -> Iterator[pl.DataFrame]:
    """The rows of a log that is not JSON, in batches, with the columns that `json_log.rows` gives."""
    start = _first_row(source) or 0
    lines_above = [(index, line) for index, line in lines.leading(source) if index < start]
    titles = [index + 1 for index, line in lines_above if not re.search(_PIECE_OF_ROW, line)]
    for number in titles:
        source.warn(f"line {number} was taken for a title")
    first_row = source.head_lines[start] if source.head_lines else ""
    has_connections = re.search(_CONNECTION, first_row[-2000:]) is not None
    has_turns = re.search(_TURN, first_row[-2000:]) is not None
    for frame in ahead(lines.frames(source, titles)):
        rows = _fields(frame)
        if has_connections:
            rows = rows.with_columns(connection=frame["text"].str.extract(_CONNECTION))
        if has_turns:
            rows = rows.with_columns(turn=frame["text"].str.extract(_TURN))
        unread = rows.filter(pl.col("who").is_null())
        if len(unread):
            problem = 'it is not like: client - - [date] "request" status bytes'
            source.bad_lines(len(unread), f"line {unread['line'][0]}: {problem}")
        rows = rows.drop_nulls("who")
        yield rows.hstack(_device_and_client(rows["who"]))


def _size_column(source: Source) -> cells.Column:
    """The response's size, where `-` means 0."""
    size = cells.size("bytes", cells.size_unit(source, 1))
    value = pl.when(pl.col("bytes") == "-").then(0).otherwise(size.value)
    return cells.Column("bytes", value.cast(pl.UInt32), size.expected)


def _sessions(source: Source, rows: pl.DataFrame, file_key: str) -> pl.Series:
    """The name of each row's session. `file_key` tells connections apart: each server counts from 1."""
    if "connection" in rows:
        source.assume("a session is a connection")
        return file_key + rows.select(pl.concat_str("^(client|connection)$", separator=" ")).to_series()
    source.assume("a session is a client's address")
    source.sessions_are_addresses = True
    return rows["client"]


def _read(source: Source) -> Iterator[Records]:
    is_json = json_log.first_record(source) is not None
    if source.options.columns and not is_json:
        raise source.error("--columns applies to a CSV or to JSON lines; this log fixes its own")
    size = _size_column(source)
    times = Times(source)
    source.assume("responses are encrypted, and a size of - is an empty one")
    file_key = uuid.uuid4().hex
    batches = json_log.rows(source) if is_json else _text_rows(source)
    for text in batches:
        names = [cells.name(it) for it in ("client", "connection") if it in text]
        if source.options.device and "device" in text and text["device"].is_not_null().any():
            names.append(cells.Column("device", pl.col("device").fill_null("-"), "a server"))
        if "turn" in text:
            opened = (pl.col("turn").cast(pl.UInt32, strict=False) == 1).cast(pl.Int8).fill_null(UNKNOWN)
            names.append(cells.Column("turn", opened, "a count"))
        # A damaged line's cells could be anything, so the message does not quote them.
        rows = cells.parse(source, text, [times.column(text["time"]), size, *names], quote=False)
        session = _sessions(source, rows, file_key)
        batch = cells.records(
            source,
            time=rows["time"],
            unit=times.unit,
            size=rows["bytes"],
            session=session,
            decrypt=False,
            device=rows.get_column("device", default=None),
        )
        if "turn" in rows:
            source.assume("a connection's first request, by the log's count, opens it")
            batch.optional["opened"] = rows["turn"].to_numpy()
        times.warn_if_doubtful(batch)
        yield batch


def _recognises(source: Source) -> bool:
    return json_log.first_record(source) is not None or _first_row(source) is not None


FORMAT = Format("access-log", "network", _recognises, _read, has_units=True, has_names=True)
