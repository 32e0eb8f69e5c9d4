"""Logs that have one JSON object a line."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import partial, reduce
from typing import NamedTuple

import polars as pl

from cmsim_traces.readers import lines
from cmsim_traces.readers.containers import ContainerLog
from cmsim_traces.readers.logs.fields import Entries, Fields, Vocabulary, trusted_turn
from cmsim_traces.readers.logs.scanning import Line, Scanner
from cmsim_traces.readers.source import Source
from cmsim_traces.units import SECOND

# nginx's default escape is \xNN, which JSON writes as \u00NN.
_NGINX_ESCAPE = "\\x"
_JSON_ESCAPE = "\\u00"
_UNQUOTABLE = frozenset("'\\\0")  # in a JSONPath
_SAMPLE_RECORDS = 50
_LIKE_A_DURATION = re.compile(r"duration|elapsed|latency|(request|response)[-_]?time")
_VAGUE_KEYS = {"bytes": ("bytes", "size"), "client": ("client", "ip")}
_ROLE_NAMES = {"bytes": "size", "client": "client"}

_KeyPath = tuple[str, ...]  # a key, and those of the objects that it is in, from the outside


class Record(NamedTuple):
    line: Line
    values: dict[_KeyPath, object]  # a number with a point or an exponent is kept as text


def records(source: Source, pattern: str = "") -> list[Record]:
    """Some of the first lines that are JSON objects and have the pattern."""
    text = pl.col("text")
    candidates = lines.head(source).filter(text.str.contains(r"^\s*\{") & text.str.contains(pattern))
    found = []
    for line in map(Line._make, candidates.head(_SAMPLE_RECORDS).iter_rows()):
        with suppress(ValueError, RecursionError):
            escaped = line.text.replace(_NGINX_ESCAPE, _JSON_ESCAPE)
            found.append(Record(line, _flat(json.loads(escaped, strict=False, parse_float=str))))
    return found


def leading_records(source: Source) -> list[Record]:
    """The first JSON objects, or none if the file starts with something else."""
    found = records(source)
    near_top = [index + 1 for index, _ in lines.leading(source)]
    if found and (found[0].line.number in near_top or isinstance(source, ContainerLog)):
        return found
    return []


def requests_among(source: Source, vocabulary: Vocabulary, sample: list[Record]) -> list[Record]:
    """The records that have a size. Where --columns names the keys, any record may be a request."""
    if source.options.columns:
        return sample
    sizes = vocabulary.others["bytes"]
    return [record for record in sample if not _paths([record]).keys().isdisjoint(sizes)]


def entries(
    source: Source, vocabulary: Vocabulary, sample: list[Record], messages: str | None = None
) -> Iterator[Entries]:
    """The log's rows, by the keys of the `sample`. `messages` is as in a Scanner."""
    paths = _paths(sample[:1])
    for name, path in _paths(sample).items():  # a key such as TLS's is left out of some records
        if name not in paths and any(name in vocabulary.others.get(it, ()) for it in ("resumed", "tls")):
            paths[name] = path
    fields = vocabulary.choose(source, paths)
    _check_needed(source, fields, sample[0].line.number if sample else 1)
    _warn_of_rivals(source, vocabulary, fields, sample[0])
    chosen = {role: paths[name] for role, name in fields.names.items()}
    if "duration" in chosen and fields.duration_unit == SECOND:
        # Seconds are written with decimals. Whole numbers under the same key are in some finer unit.
        values = [str(record.values.get(chosen["duration"])) for record in sample]
        if not any(re.fullmatch(r"\d+\.\d+(e-\d+)?|\de-\d+", value, re.IGNORECASE) for value in values):
            source.assume(f"{fields.names['duration']} is not used, because its unit is not known")
            del chosen["duration"]
    elif "duration" not in chosen and (unused := next(filter(_LIKE_A_DURATION.fullmatch, paths), None)):
        source.assume(f"{unused} is not used, because its unit is not known")
    if "duration" in chosen and fields.names["duration"] == "request_time" and fields.stamp == "unknown":
        fields = fields._replace(stamp="end")  # the name is nginx's, and all of nginx's times are ends
    fields = fields._replace(
        names={role: ".".join(path) for role, path in chosen.items()},
        has_fractions="." in str(sample[0].values[chosen["time"]]),  # decoding drops the zeros of 1.000
    )
    source.assume(f"the keys used are {', '.join(fields.names.values())}")
    problem = f"it is not a JSON object with the key {fields.names['bytes']!r}"
    size_key = rf'"{pl.escape_regex(chosen["bytes"][-1])}"\s*:'
    scanner = Scanner(partial(_split, chosen), problem, messages, piece_of_row="[{}]", sign_of_row=size_key)
    for cells in scanner.rows(source, sample[0].line):
        yield Entries(fields, cells)


def _split(chosen: dict[str, _KeyPath], frame: pl.DataFrame) -> pl.DataFrame:
    frame = frame.with_columns(pl.col("text").str.replace_all(_NGINX_ESCAPE, _JSON_ESCAPE, literal=True))
    if (decoded := _decoded(frame["text"], list(chosen.values()))) is not None:
        values = {role: pl.lit(reduce(_inner, path, decoded)) for role, path in chosen.items()}
    else:
        values = {role: pl.col("text").str.json_path_match(_json_path(path)) for role, path in chosen.items()}
    if "turn" in values:
        values["turn"] = trusted_turn(values["turn"])
    return frame.select("line", **values)


def _decoded(texts: pl.Series, paths: list[_KeyPath]) -> pl.Series | None:
    """The values at those paths, as structs, or None if any line is not one object of the usual shape.

    This parses a line once, where a JSONPath parses it once for each value but passes over a bad line.
    """
    if not (texts.str.starts_with("{") & texts.str.ends_with("}")).all():
        return None
    try:
        decoded = texts.str.json_decode(_struct_of(paths))
    except pl.exceptions.ComputeError:
        return None
    return decoded if len(decoded) == len(texts) else None


def _struct_of(paths: list[_KeyPath]) -> pl.Struct:
    fields: dict[str, pl.DataType] = {}
    for key in dict.fromkeys(path[0] for path in paths):
        inner = [path[1:] for path in paths if path[0] == key and path[1:]]
        fields[key] = _struct_of(inner) if inner else pl.String()
    return pl.Struct(fields)


def _inner(structs: pl.Series, key: str) -> pl.Series:
    return structs.struct.unnest()[key]


def _flat(record: dict[str, object], outer: _KeyPath = ()) -> dict[_KeyPath, object]:
    values = {}
    for key, value in record.items():
        if isinstance(value, dict):
            values.update(_flat(value, (*outer, key)))
        elif _UNQUOTABLE.isdisjoint("".join((*outer, key))):
            values[*outer, key] = value
    return values


def _paths(sample: list[Record]) -> dict[str, _KeyPath]:
    """The path to each value, by its lower-case name. A nested one is under `outer.inner` and `inner`."""
    nested = {}
    plain = {}
    for path in (path for record in sample for path in record.values):
        if len(path) == 1:
            plain[path[0].lower()] = path
        else:
            nested[".".join(path).lower()] = path
        if len(path) == 2:
            nested[path[1].lower()] = path
    return nested | plain


def _json_path(path: _KeyPath) -> str:
    return "$" + "".join(f"['{key}']" for key in path)


def _check_needed(source: Source, fields: Fields, line: int) -> None:
    roles = {"time": ("time",), "bytes": ("bytes",), "session": ("connection", "peer", "client")}
    for option, choices in roles.items():
        if fields.names.keys().isdisjoint(choices):
            raise source.error(
                f"line {line} has no key for the {option}; name it with --columns {option}=KEY, "
                "or pass --log-format"
            )


def _warn_of_rivals(source: Source, vocabulary: Vocabulary, fields: Fields, record: Record) -> None:
    """Warn where a key that says little, such as `size`, was preferred to another that could be meant."""
    for role, vague in _VAGUE_KEYS.items():
        name = fields.names.get(role)
        option = "session" if role == "client" else role
        if name not in vague or f"{option}=" in (source.options.columns or ""):
            continue
        taken = _paths([record])[name]
        others = [path for path in record.values if path != taken]
        if rivals := [path for path in others if path[-1].lower() in vocabulary.others[role]]:
            source.warn(
                f"{'.'.join(taken)} was taken for the {_ROLE_NAMES[role]}, but {'.'.join(rivals[0])} could "
                f"be too; say which with --columns {option}=KEY or --log-format"
            )
