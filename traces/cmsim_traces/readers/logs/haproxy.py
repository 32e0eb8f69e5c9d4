"""HAProxy's logs, as `option httplog`, `httpslog` and `tcplog` write them. One file may hold all three."""

from collections.abc import Iterator
from functools import partial

import polars as pl

from cmsim_traces.readers.logs.entries import requests
from cmsim_traces.readers.logs.fields import Entries, Fields
from cmsim_traces.readers.logs.scanning import ADDRESS, Scanner, first_match
from cmsim_traces.readers.records import Format, Records
from cmsim_traces.readers.source import Source
from cmsim_traces.units import TIME_UNITS

_DATE = r"\[[0-9]+/[A-Za-z]{3}/[0-9:.]+\]"
_TIMER = r"[-+]?[0-9]+"
_HTTP = rf"(?:{_TIMER}/){{4}}{_TIMER} -?[0-9]+ [^ ]+ [^ ]+ [^ ]+ [^ ]{{4}}"  # up to the termination state
_TCP = rf"(?:{_TIMER}/){{2}}{_TIMER} [^ ]+ [^ ]{{2}}"
_ROW = rf"[^ >]+:[0-9]+ {_DATE} [^ ]+ [^ ]+/[^ ]+ (?:{_HTTP}|{_TCP}) [0-9]+/"
_WORDS = ("peer", "date", "frontend", "server", "timers", "after_timers", "next", "rest")
# httpslog adds errors and ssl_fc_is_resumed, and then the server's name, the version of TLS and the cipher.
_RESUMED = r'" [^ /]+/[^ /]+/[^ /]+/[^ /]+/([01]) [^ ]*/[^ /]+/[^ /]+ *$'
_MESSAGES = (
    rf"(?i){_DATE} [^ ]+: "  # a connection that failed, as in a handshake
    r"|(?:^|>|: )(?:\[(?:NOTICE|WARNING|ALERT)\]|(?:Proxy|Server|Backend|Stopping|Pausing|Health check) )"
    r"|haproxy\[[0-9]+\]: +[a-z]+ "
)
_FIELDS = Fields(
    {"time": "request_date or accept_date", "bytes": "bytes_read", "peer": "client_ip:client_port"},
    stamp="start",
    duration_unit=TIME_UNITS["ms"],
)


def _split(source: Source, frame: pl.DataFrame) -> pl.DataFrame:
    text = pl.col("text")
    words = text.str.extract(_ROW, 0).str.splitn(" ", len(_WORDS)).struct.rename_fields(_WORDS)
    is_tcp = pl.col("timers").str.count_matches("/", literal=True) == 2
    cells = frame.with_columns(words.alias("words")).unnest("words")
    cells = cells.select(
        "line",
        "peer",
        time="date",
        bytes=pl.when(is_tcp).then("after_timers").otherwise("next"),
        duration=pl.col("timers").str.extract(r"/[0-9]+$", 0).str.slice(1),
        is_connection=is_tcp,
        resumed=text.str.extract(_RESUMED),
        tls=pl.when(pl.col("frontend").str.ends_with("~")).then(pl.lit("https")),
        device=pl.col("frontend").str.strip_suffix("~"),
    )
    if cells["bytes"].str.starts_with("+").any():
        source.warn("`option logasap` logs a response before its body is sent, so the sizes are too small")
        return cells.with_columns(pl.col("bytes").str.strip_prefix("+"))
    return cells


def _read(source: Source) -> Iterator[Records]:
    if first_match(source, rf"(?:^| ){ADDRESS}:[0-9]+ {_ROW}"):
        source.warn("two addresses come before the date, and the second was taken for the client")
    problem = "it is not in the layout of HAProxy's httplog, httpslog or tcplog"
    rows = Scanner(partial(_split, source), problem, _MESSAGES).rows(source, first_match(source, _ROW))
    return requests(source, (Entries(_FIELDS, cells) for cells in rows))


def _recognises(source: Source) -> bool:
    return first_match(source, _ROW) is not None


FORMAT = Format("haproxy", "network", _recognises, _read)
