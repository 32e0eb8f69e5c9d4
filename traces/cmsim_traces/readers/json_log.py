"""Finds the fields of a log that has one JSON object a line, as nginx writes with `escape=json`."""

import json
from collections.abc import Iterator
from contextlib import suppress

import polars as pl

from cmsim_traces.readers import lines
from cmsim_traces.readers.csv_header import named_columns
from cmsim_traces.readers.source import Source

# The keys of each role, in order of preference. The finest time comes first.
_KEYS = {
    "time": ("msec", "time_iso8601", "time_local", "@timestamp", "timestamp", "time", "ts"),
    "bytes": ("body_bytes_sent", "bytes_sent", "bytes", "size", "response_size"),
    "client": ("remote_addr", "client_ip", "remote_ip", "client", "ip"),
    "connection": ("connection", "connection_id", "conn", "session"),
    "turn": ("connection_requests", "conn_reqs"),  # the request's number on its connection, from 1
    "device": ("server_name", "host", "http_host", "server", "hostname"),
}
# nginx's default escape is \xNN, which JSON writes as \u00NN.
_NGINX_ESCAPE = "\\x"
_JSON_ESCAPE = "\\u00"
_UNQUOTABLE = frozenset("'\\\0")  # in a JSONPath

_KeyPath = tuple[str, ...]  # a key, or an outer and an inner one


def first_record(source: Source) -> tuple[int, dict[str, object]] | None:
    """The index of the first line that is a JSON object, and that object."""
    for index, line in lines.leading(source):
        if line.lstrip().startswith("{"):
            with suppress(ValueError, RecursionError):
                return index, json.loads(line.replace(_NGINX_ESCAPE, _JSON_ESCAPE), strict=False)
    return None


def rows(source: Source) -> Iterator[pl.DataFrame]:
    """The log's rows in batches, as a `line` number and a text for each role."""
    start, record = first_record(source) or (0, {})
    paths = _paths(record)
    keys = _keys_by_role(source, paths, line=start + 1)
    source.assume(f"the keys used are {', '.join(keys.values())}")
    lines_above = [(index, line) for index, line in lines.leading(source) if index < start]
    titles = [index + 1 for index, line in lines_above if "{" not in line and "}" not in line]
    for number in titles:
        source.warn(f"line {number} was taken for a title")
    text = pl.col("text").str.replace_all(_NGINX_ESCAPE, _JSON_ESCAPE, literal=True)
    fields = {role: text.str.json_path_match(_json_path(paths[key])) for role, key in keys.items()}
    for frame in lines.frames(source, titles):
        yield frame.select("line", **fields)


def _paths(record: dict[str, object]) -> dict[str, _KeyPath]:
    """The path to each value, by its lower-case key. A nested one is under `inner` and `outer.inner`."""
    nested: dict[str, _KeyPath] = {}
    plain: dict[str, _KeyPath] = {}
    for key, value in record.items():
        if isinstance(value, dict):
            for inner in value:
                nested[inner.lower()] = (key, inner)
                nested[f"{key}.{inner}".lower()] = (key, inner)
        else:
            plain[key.lower()] = (key,)
    return {name: path for name, path in (nested | plain).items() if _UNQUOTABLE.isdisjoint("".join(path))}


def _json_path(path: _KeyPath) -> str:
    return "$" + "".join(f"['{key}']" for key in path)


def _keys_by_role(source: Source, paths: dict[str, _KeyPath], line: int) -> dict[str, str]:
    """The key to read for each role: the one that --columns names, or else the best that the record has."""
    keys = {}
    for role, known in _KEYS.items():
        if present := [key for key in known if key in paths]:
            keys[role] = present[0]
    for role, key in named_columns(source.options.columns).items():
        if key.lower() not in paths:
            raise source.error(
                f"--columns: line {line} has no key {key!r:.40}; it has {', '.join(paths):.300}"
            )
        if role == "session":  # that key alone then names the session
            keys["connection"] = key.lower()
            keys.pop("client", None)
        elif role in _KEYS:
            keys[role] = key.lower()
    if not source.options.device:
        keys.pop("device", None)
    is_found = {
        "time": "time" in keys,
        "bytes": "bytes" in keys,
        "session": "client" in keys or "connection" in keys,
    }
    for role, found in is_found.items():
        if not found:
            raise source.error(f"line {line} has no key for the {role}; name it with --columns {role}=KEY")
    return keys
