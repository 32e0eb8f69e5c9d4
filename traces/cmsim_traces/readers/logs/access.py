"""A web server's access log: in the layout that --log-format gives, as JSON lines, or as a combined log."""

from collections.abc import Iterator

from cmsim_traces.readers.logs import combined, json_lines, log_format, nginx
from cmsim_traces.readers.logs.entries import requests
from cmsim_traces.readers.logs.fields import Entries, Vocabulary
from cmsim_traces.readers.records import Format, Records
from cmsim_traces.readers.source import Source
from cmsim_traces.units import SECOND, TIME_UNITS

_USUAL_LAYOUTS = ("common", "combined")  # these names do not tell which server wrote the log
_NGINX = nginx.VOCABULARY
# Users choose the keys of JSON lines. Most name them after nginx's variables, and many use these others.
_JSON_KEYS = Vocabulary(
    times={
        **_NGINX.times,
        **dict.fromkeys(("@timestamp", "timestamp", "time", "ts"), "unknown"),
        "start_time": "start",
    },
    durations={
        "request_time": SECOND,
        **{
            f"{word}_{unit}": TIME_UNITS[unit]
            for word in ("request_time", "response_time", "duration")
            for unit in ("us", "ms")
        },
    },
    others={
        **_NGINX.others,
        "bytes": ("body_bytes_sent", "bytes_sent", "bytes", "size", "response_size"),
        "client": ("remote_addr", "client_ip", "remote_ip", "client", "ip"),
        "port": ("remote_port", "client_port"),
        "connection": ("connection", "connection_id", "conn", "session"),
        "turn": ("connection_requests", "conn_reqs"),
        "device": ("server_name", "host", "http_host", "server", "hostname"),
    },
    last_resorts=("clientip", "remoteip", "client_addr", *_NGINX.last_resorts, "x_forwarded_for", "xff"),
)


def _entries(source: Source) -> Iterator[Entries]:
    setting = source.options.log_format
    if setting and setting.strip().lower() in _USUAL_LAYOUTS:
        return _combined_entries(source)
    if setting:
        return log_format.entries(source, setting)
    records = json_lines.leading_records(source)
    sample = json_lines.requests_among(source, _JSON_KEYS, records)
    if sample or (records and combined.first_row(source) is None):
        return json_lines.entries(source, _JSON_KEYS, sample or records)
    return _combined_entries(source)


def _combined_entries(source: Source) -> Iterator[Entries]:
    if source.options.columns:
        raise source.error(
            "--columns needs fields that have names; pass the log's layout as --log-format too"
        )
    return combined.entries(source)


def _read(source: Source) -> Iterator[Records]:
    return requests(source, _entries(source))


def _recognises(source: Source) -> bool:
    return bool(json_lines.leading_records(source)) or combined.first_row(source) is not None


FORMAT = Format("access-log", "network", _recognises, _read, has_units=True, has_names=True)
