"""Web servers' logs: the common and combined formats, WorldCup98's text form, and JSON lines."""

import re
import uuid
from collections.abc import Iterator

import polars as pl

from cmsim_traces.readers import cells, json_log, lines
from cmsim_traces.readers.records import Format, Records
from cmsim_traces.readers.source import Source, ahead
from cmsim_traces.readers.times import Times

_START = re.compile(r'\S+\s+\S+\s+.*?(\[[^\]]+\]|\d+(\.\d+)?)\s+"')
_ROW = re.compile(_START.pattern + r'.*"\s+(\d{3}|-)\s+\S')
# A request may hold anything, quotes too. It ends at its protocol, or else at the first quote that fits.
_WHOLE_LINE = (
    r"(?i)^\s*(?P<who>\S+\s+\S+\s+.*?)\s*(?:\[(?P<time>[^\]]+)\]|\s(?P<epoch>[\d.]+))\s+"
    r'"(?:.*?HTTP/[\d.]+|(?:[^"\\]|\\.)*|.*?)"\s+(?:\d{3}|-)\s+(?P<bytes>\S+)'
)
_CONNECTION = r'(?i)\s"?conn(?:ection)?(?:_id)?[=:]"?([\w.-]+)[^"]*"?\s*$'


def _first_row(source: Source) -> int | None:
    return next((index for index, line in lines.leading(source) if _ROW.match(line.strip()[:20_000])), None)


def _fields(frame: pl.DataFrame) -> pl.DataFrame:
    """Splitting at quotes is several times faster than the pattern, so that is kept for odd lines."""
    parts = pl.col("text").str.splitn('"', 4).struct.rename_fields(["head", "request", "numbers", "rest"])
    head = pl.col("head").str.splitn(" [", 2).struct
    plain = (
        pl.col("request").str.contains(r" HTTP/[\d.]+$")
        & pl.col("head").str.ends_with("] ")
        & pl.col("numbers").str.contains(r"^ \d{3} (\d+|-) ?$")
    )
    quick = frame.with_columns(parts.struct.unnest()).select(
        "line",
        who=head.field("field_0"),
        time=head.field("field_1").str.strip_suffix("] "),
        bytes=pl.col("numbers").str.slice(5).str.strip_suffix(" "),
        plain=(plain & head.field("field_1").is_not_null()).fill_null(False),
    )
    if quick["plain"].all():
        return quick.drop("plain")
    odd = frame.filter(~quick["plain"]).select(
        "line", pl.col("text").str.extract_groups(_WHOLE_LINE).struct.unnest()
    )
    odd = odd.select("line", "who", pl.coalesce("time", "epoch"), "bytes")
    return pl.concat([quick.filter("plain").drop("plain"), odd]).sort("line")


def _client_and_host(who: pl.Series) -> pl.DataFrame:
    """The client comes before the two names, mostly `- -`. A host or a syslog prefix may come first."""
    distinct = who.unique().drop_nulls()
    joined = distinct.str.replace_all(r",\s+", ",")  # a list of forwarded addresses
    found = joined.str.extract_groups(
        r"^\s*(?:.*?(?P<device>\S+)\s+)??(?P<client>\S+)\s+(?:-(?:\s.*)?|\S+\s+\S+\s*)$"
    )
    return who.to_frame().join(
        found.struct.unnest().with_columns(distinct), "who", "left", maintain_order="left"
    )


def _text_rows(source: Source) -> Iterator[pl.DataFrame]:
    start = _first_row(source) or 0
    above = [(at + 1, line) for at, line in lines.leading(source) if at < start]
    titles = [number for number, line in above if not re.search(r'\[\d|\] "|" \d{3} ', line)]
    for number in titles:
        source.warn(f"line {number} was taken for a title")
    has_connections = any(
        re.search(_CONNECTION, line[-2000:]) for line in source.head_lines[start : start + 1]
    )
    for frame in ahead(lines.frames(source, titles)):
        rows = _fields(frame)
        if has_connections:
            rows = rows.with_columns(connection=frame["text"].str.extract(_CONNECTION))
        if len(unread := rows.filter(pl.col("who").is_null())):
            problem = 'it is not like: client - - [date] "request" status bytes'
            source.bad_lines(len(unread), f"line {unread['line'][0]}: {problem}")
        rows = rows.drop_nulls("who")
        yield rows.hstack(_client_and_host(rows["who"]).drop("who"))


def _read(source: Source) -> Iterator[Records]:
    is_json = json_log.first_record(source) is not None
    if source.options.columns and not is_json:
        raise source.error("--columns applies to a CSV or to JSON lines; this log fixes its own")
    size, times = cells.size("bytes", cells.size_unit(source, 1)), Times(source)
    size = cells.Column(
        "bytes", pl.when(pl.col("bytes") == "-").then(0).otherwise(size.value).cast(pl.UInt32), size.expected
    )
    source.assume("responses are encrypted, and a size of - is an empty one")
    own_name = uuid.uuid4().hex
    for text in json_log.rows(source) if is_json else _text_rows(source):
        names = [cells.name(it) for it in ("client", "connection") if it in text]
        if source.options.device and "device" in text and text["device"].is_not_null().any():
            names.append(cells.Column("device", pl.col("device").fill_null("-"), "a server"))
        # A damaged line's cells could be anything, so the message does not quote them.
        rows = cells.parse(source, text, [times.column(text["time"]), size, *names], quote=False)
        if "connection" in rows:
            source.assume("a session is a connection")
            # Each server counts its connections from 1.
            session = (
                own_name + rows.select(pl.concat_str("^(client|connection)$", separator=" ")).to_series()
            )
        else:
            source.assume("a session is a client's address")
            session, source.sessions_are_addresses = rows["client"], True
        device = rows.get_column("device", default=None)
        yield times.checked(
            cells.records(source, rows["time"], times.unit, rows["bytes"], session, False, device)
        )


def _recognises(source: Source) -> bool:
    return json_log.first_record(source) is not None or _first_row(source) is not None


FORMAT = Format("access-log", "network", _recognises, _read, has_units=True, has_names=True)
