"""Finds the fields of a log that has one JSON object a line, as nginx writes with `escape=json`."""

import json
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import polars as pl

from cmsim_traces.readers import lines
from cmsim_traces.readers.csv_header import named_columns
from cmsim_traces.readers.source import Source

# In order of preference. The finest time comes first.
_KEYS = {
    "time": ("msec", "time_iso8601", "time_local", "@timestamp", "timestamp", "time", "ts"),
    "bytes": ("body_bytes_sent", "bytes_sent", "bytes", "size", "response_size"),
    "client": ("remote_addr", "client_ip", "remote_ip", "client", "ip"),
    "connection": ("connection", "connection_id", "conn", "session"),
    "device": ("server_name", "host", "http_host", "server", "hostname"),
}


def first_record(source: Source) -> tuple[int, dict[str, Any]] | None:
    """With its line's index."""
    for index, line in lines.leading(source):
        with suppress(ValueError, RecursionError):
            if line.lstrip().startswith("{"):
                return index, json.loads(line.replace("\\x", "\\u00"), strict=False)
    return None


def _paths(record: dict[str, Any]) -> dict[str, tuple[str, ...]]:
    """By lower-case name, and for a nested key also as `outer.inner`."""
    nested = [(key, inner) for key, value in record.items() if isinstance(value, dict) for inner in value]
    plain: dict[str, tuple[str, ...]] = {
        key.lower(): (key,) for key, it in record.items() if not isinstance(it, dict)
    }
    return {name.lower(): path for path in nested for name in (path[1], ".".join(path))} | plain


def rows(source: Source) -> Iterator[pl.DataFrame]:
    start, record = first_record(source) or (0, {})
    paths = {
        name: path for name, path in _paths(record).items() if not {"'", "\\", "\0"} & set("".join(path))
    }
    named = {
        "connection" if role == "session" else role: key
        for role, key in named_columns(source.options.columns).items()
    }
    if absent := next((key for key in named.values() if key.lower() not in paths), None):
        raise source.error(
            f"--columns: line {start + 1} has no key {absent!r:.40}; it has {', '.join(paths):.300}"
        )
    keys = {
        role: key for role, known in _KEYS.items() if (key := next((it for it in known if it in paths), None))
    }
    keys |= {role: key.lower() for role, key in named.items() if role in _KEYS}
    if "connection" in named:
        keys.pop("client", None)
    if not source.options.device:
        keys.pop("device", None)
    for role, found in (
        ("time", "time"),
        ("bytes", "bytes"),
        ("session", "connection" if "client" not in keys else "client"),
    ):
        if found not in keys:
            raise source.error(
                f"line {start + 1} has no key for the {role}; name it with --columns {role}=KEY"
            )
    source.assume(f"the keys used are {', '.join(keys.values())}")
    text = pl.col("text").str.replace_all(
        "\\x", "\\u00", literal=True
    )  # nginx's default escapes are not JSON's
    above = [at + 1 for at, line in lines.leading(source) if at < start and not {"{", "}"} & set(line)]
    for number in above:
        source.warn(f"line {number} was taken for a title")
    for frame in lines.frames(source, above):
        fields = {
            role: text.str.json_path_match("$" + "".join(f"['{it}']" for it in paths[key]))
            for role, key in keys.items()
        }
        yield frame.select("line", **fields)
