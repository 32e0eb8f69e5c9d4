"""Envoy's access log: its default line, Istio's longer one, and JSON whose keys are the operators' names."""

from collections.abc import Iterator

import polars as pl

from cmsim_traces.readers.logs import json_lines
from cmsim_traces.readers.logs.entries import requests
from cmsim_traces.readers.logs.fields import Entries, Fields, Vocabulary
from cmsim_traces.readers.logs.scanning import Scanner, first_match
from cmsim_traces.readers.records import Format, Records
from cmsim_traces.readers.source import Source
from cmsim_traces.units import TIME_UNITS

_QUOTED = r'"[^"]*"'
_END_OF_ROW = rf'[^ ]+ [-0-9]+ [-0-9]+ {_QUOTED} "'  # up to the user agent
_LAST_WORDS = ("bytes", "duration", "upstream_time", "forwarded_for")
_ROW = (
    r'\[[0-9]{4}-[^\] ]+\] "[^ ]+ .*?" [0-9]+ [-A-Za-z,]+ '  # to the response's flags
    rf"(?:(?:[^ ]+ [^ ]+ |{_QUOTED} )?{_QUOTED} )?"  # Istio's details of a failure
    rf"[0-9]+ {_END_OF_ROW}"
)
# From the end of the line, since the user agent may hold quotes.
_ISTIO_PEER = r'" [^ "]+ [^ "]+ +[^ "]+ ([^ "]+:[0-9]+)(?: [^ "]+)* *$'
_AUTHORITY = rf'"([^"]*)" {_QUOTED}[^"]*$'
_MESSAGES = r"^\[[^\]]+\]\[[0-9]+\]\[[a-z]+\]|^[0-9]{4}-[^ \t]+\t[a-z]+\t"  # Envoy's own, and Istio's agent's

_JSON_SIGN = r'(?i)"(?:response_flags|downstream_remote_address)":'
_JSON_KEYS = Vocabulary(
    times=dict.fromkeys(("start_time", "@timestamp", "timestamp"), "start"),
    durations={"duration": TIME_UNITS["ms"]},
    others={
        "bytes": ("bytes_sent",),
        "peer": ("downstream_direct_remote_address", "downstream_remote_address"),
        "connection": ("connection_id",),
        "device": ("authority", ":authority"),
    },
    last_resorts=("x_forwarded_for", "x-forwarded-for", "client_ip", "remote_addr"),
)


def _words(frame: pl.DataFrame) -> pl.DataFrame:
    """The lines with their fields. Finding a match and splitting it is far quicker than capturing groups."""
    row = frame["text"].str.extract(_ROW, 0)
    last_words = row.str.extract(f"{_END_OF_ROW}$", 0).str.splitn(" ", len(_LAST_WORDS))
    return frame.with_columns(
        *last_words.struct.rename_fields(_LAST_WORDS).struct.unnest(),
        time=row.str.extract(r"^[^ ]+", 0),
        is_connection=row.str.contains(r'^[^ ]+ "- '),  # TCP has no method
    )


def _text_entries(source: Source) -> Iterator[Entries]:
    names = {"time": "%START_TIME%", "bytes": "%BYTES_SENT%"}
    text = pl.col("text")
    columns = [pl.col("line", "time", "bytes", "duration", "is_connection")]
    if first_match(source, f"{_ROW}.*{_ISTIO_PEER}"):
        names["peer"] = "%DOWNSTREAM_REMOTE_ADDRESS%"
        columns.append(text.str.extract(_ISTIO_PEER).alias("peer"))
    else:
        names["client"] = "%REQ(X-FORWARDED-FOR)%"
        columns.append(pl.col("forwarded_for").str.strip_chars('" ').alias("client"))
    if source.options.device:
        columns.append(text.str.extract(_AUTHORITY).alias("device"))
    fields = Fields(names, "start", TIME_UNITS["ms"])
    problem = "it is not in the default layout of Envoy or Istio"
    scanner = Scanner(lambda frame: _words(frame).select(columns), problem, _MESSAGES)
    for cells in scanner.rows(source, first_match(source, _ROW)):
        yield Entries(fields, cells)


def _json_sample(source: Source) -> list[json_lines.Record]:
    return json_lines.requests_among(source, _JSON_KEYS, json_lines.records(source, _JSON_SIGN))


def _read(source: Source) -> Iterator[Records]:
    if sample := _json_sample(source):
        return requests(source, json_lines.entries(source, _JSON_KEYS, sample, _MESSAGES))
    if source.options.columns:
        raise source.error("Envoy's text log fixes its own columns; leave out --columns")
    return requests(source, _text_entries(source))


def _recognises(source: Source) -> bool:
    if _json_sample(source):
        return True
    return not source.options.columns and first_match(source, _ROW) is not None  # or else it is a table


FORMAT = Format("envoy", "network", _recognises, _read, has_units=True, has_names=True)
