"""The access logs of Amazon's Application Load Balancer and Classic Load Balancer."""

from collections.abc import Iterator
from functools import partial

import polars as pl

from cmsim_traces.readers.logs.entries import requests
from cmsim_traces.readers.logs.fields import Entries, Fields
from cmsim_traces.readers.logs.scanning import Scanner, first_match
from cmsim_traces.readers.records import Format, Records
from cmsim_traces.readers.source import Source

# Both logs have these fields before the quoted request. The newer one has the request's type before them.
_FIELDS = (
    "time",
    "balancer",
    "peer",
    "target",
    "request_seconds",
    "target_seconds",
    "response_seconds",
    "status",
    "target_status",
    "received",
    "bytes",
)
_STEPS = ("request_seconds", "target_seconds", "response_seconds")
_START = r'[0-9]{4}-[0-9-]+[Tt][^ ]+ [^ ]+ [^ ]+ [^ ]+ (?:[-0-9.]+ ){3}(?:[-0-9]+ ){3}[^ ]+ "'
_CLASSIC_ROW = f"^{_START}"
_APPLICATION_ROW = f"^[A-Za-z0-9]+ {_START}"
# chosen_cert_arn, matched_rule_priority and request_creation_time. No earlier field can hold a bare quote.
_CREATION = r'"[^" ]*" [-0-9]+ [0-9]{4}-[0-9-]+[Tt][0-9:.]+[Zz]'
_CONNECTION_ID = r" (?:TID|tid)_[0-9A-Za-z]+"
_HOST = r'^[^"]*"[^ "]+ [A-Za-z]+://([^/ "]+)'
_PIECE_OF_ROW = r'\d:\d\d:\d\d\.\d|" "'


def _leading_fields(frame: pl.DataFrame, names: tuple[str, ...], row: str) -> pl.DataFrame:
    """The lines with the fields before the request, and the `rest`."""
    text = pl.col("text")
    split = text.str.splitn(" ", len(names) + 1).struct.rename_fields([*names, "rest"])
    cells = frame.with_columns(split.alias("fields"), is_row=text.str.contains(row)).unnest("fields")
    return cells.with_columns(bytes=pl.when("is_row").then("bytes"))


def _sum_of_steps() -> pl.Expr:
    """The seconds that a request took, or null if a step is -1, as when no target answered."""
    steps = [pl.col(step).cast(pl.Float64, strict=False) for step in _STEPS]
    return pl.when(pl.min_horizontal(steps) >= 0).then(pl.sum_horizontal(steps))


def _device(source: Source) -> list[pl.Expr]:
    return [pl.col("text").str.extract(_HOST).alias("device")] if source.options.device else []


def _instant(name: str) -> pl.Expr:
    return pl.col(name).str.to_uppercase().str.to_datetime("%Y-%m-%dT%H:%M:%S%.fZ", strict=False)


def _split_classic(source: Source, frame: pl.DataFrame) -> pl.DataFrame:
    is_tcp = pl.col("rest").str.starts_with('"- - - "') & (pl.col("status") == "-")
    return _leading_fields(frame, _FIELDS, _CLASSIC_ROW).select(
        "line",
        "time",
        "peer",
        "bytes",
        *_device(source),
        duration=_sum_of_steps(),
        is_connection=is_tcp,
        tls=pl.col("rest").str.extract(r"[^ ]+ *$", 0).str.strip_chars(),
    )


def _split_application(source: Source, has_creation: bool, frame: pl.DataFrame) -> pl.DataFrame:
    cells = _leading_fields(frame, ("tls", *_FIELDS), _APPLICATION_ROW)
    kept = [pl.col("line", "peer", "bytes", "tls"), *_device(source)]
    is_websocket = pl.col("tls").str.to_lowercase().is_in(["ws", "wss"]).alias("is_connection")
    if not has_creation:
        return cells.select(*kept, "time", is_websocket, duration=_sum_of_steps())
    creation = pl.col("rest").str.extract(_CREATION, 0).str.splitn(" ", 3)
    cells = cells.with_columns(
        creation.struct.rename_fields(["certificate", "rule", "created"]).alias("creation"),
    ).unnest("creation")
    certificate = pl.col("certificate").str.to_lowercase()
    is_reused = pl.when(certificate != '"-"').then(certificate == '"session-reused"')
    return cells.select(
        *kept,
        is_websocket,
        port_use=pl.col("rest").str.extract(_CONNECTION_ID, 0),
        time=pl.coalesce("created", "time"),
        duration=(_instant("time") - _instant("created")).dt.total_microseconds() / 1e6,
        resumed=is_reused.cast(pl.String),
    )


def _read_classic(source: Source) -> Iterator[Records]:
    fields = Fields({"time": "time", "bytes": "sent_bytes", "peer": "client:port"}, "start")
    problem = "it is not a Classic Load Balancer's entry"
    scanner = Scanner(partial(_split_classic, source), problem, piece_of_row=_PIECE_OF_ROW)
    rows = scanner.rows(source, first_match(source, _CLASSIC_ROW))
    return requests(source, (Entries(fields, cells) for cells in rows))


def _read_application(source: Source) -> Iterator[Records]:
    names = {"bytes": "sent_bytes", "peer": "client:port", "duration": "the processing times"}
    has_creation = first_match(source, f"{_APPLICATION_ROW}.*{_CREATION}") is not None
    if has_creation:
        fields = Fields(names | {"time": "request_creation_time"}, "start")
    else:
        fields = Fields(names | {"time": "time"}, "end")
    problem = "it is not an Application Load Balancer's entry"
    scanner = Scanner(partial(_split_application, source, has_creation), problem, piece_of_row=_PIECE_OF_ROW)
    rows = scanner.rows(source, first_match(source, _APPLICATION_ROW))
    return requests(source, (Entries(fields, cells) for cells in rows))


def _has_row(row: str, source: Source) -> bool:
    return first_match(source, row) is not None


APPLICATION = Format("aws-alb", "network", partial(_has_row, _APPLICATION_ROW), _read_application)
CLASSIC = Format("aws-elb", "network", partial(_has_row, _CLASSIC_ROW), _read_classic)
