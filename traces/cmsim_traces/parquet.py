"""The stored form of a trace: a Parquet file that any dataframe library opens."""

import io
import uuid
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq
from pydantic import BaseModel, Field, ValidationError

from cmsim_traces.readers.merging import Merger
from cmsim_traces.readers.records import Records
from cmsim_traces.readers.source import Source
from cmsim_traces.trace import Kind, Trace
from cmsim_traces.units import SECOND

FORMAT_VERSION = 1
_TYPES = {
    "seconds": "int64",
    "picoseconds": "int64",
    "bytes": "uint32",
    "session": "uint32",
    "decrypt": "bool",
}
_SCHEMA = pa.schema(pa.field(name, kind, nullable=False) for name, kind in _TYPES.items())
_ROW_BYTES = 25
_GROUP = 1 << 20


class _Version(BaseModel):
    format_version: int


class _Metadata(_Version):
    name: str
    hash: str | None = None
    format: str
    kind: Kind
    coarse: bool
    synthetic: bool
    warnings: tuple[str, ...]
    assumptions: tuple[str, ...] = ()
    origin_ps: str = Field("0", pattern=r"^-?[0-9]{1,31}$")  # as text, since JSON readers would round it


def parquet_of(trace: Trace) -> bytes:
    file, name = io.BytesIO(), trace.name.encode(errors="replace").decode()  # a file's name need not be UTF-8
    with (
        ThreadPoolExecutor(1) as other_core,
        pq.ParquetWriter(
            file,
            _SCHEMA,
            compression="zstd",
            use_dictionary=False,
            column_encoding=dict.fromkeys(("seconds", "picoseconds"), "DELTA_BINARY_PACKED"),
            write_statistics=False,
            store_schema=False,
        ) as writer,
    ):
        info = other_core.submit(lambda: trace.info)
        for start in range(0, len(trace.time), _GROUP):
            writer.write_batch(_batch(trace, slice(start, start + _GROUP)))
        fields = info.result().model_dump() | {"name": name, "origin_ps": str(trace.origin)}
        writer.add_key_value_metadata(
            {"cmsim": _Metadata(format_version=FORMAT_VERSION, **fields).model_dump_json()}
        )
    return file.getvalue()


def _batch(trace: Trace, rows: slice) -> pa.RecordBatch:
    """From buffers, since pa.array would load pandas."""
    seconds = trace.time[rows] // (per_second := SECOND // trace.resolution)
    picoseconds = (trace.time[rows] - seconds * per_second) * trace.resolution
    decrypt = np.packbits(trace.decrypt[rows], bitorder="little")
    columns = seconds, picoseconds, trace.size[rows], trace.session[rows], decrypt
    arrays = [
        pa.Array.from_buffers(kind, len(seconds), [None, pa.py_buffer(np.ascontiguousarray(column))])
        for kind, column in zip(_SCHEMA.types, columns, strict=True)
    ]
    return pa.RecordBatch.from_arrays(arrays, schema=_SCHEMA)


def read_parquet(source: Source) -> Trace:
    """It keeps the name and format of the file that it was imported from, whose options no longer apply."""
    try:
        file = pq.ParquetFile(source.file)
        stored = (file.schema_arrow.metadata or {}).get(b"cmsim", b"")
        if _Version.model_validate_json(stored).format_version > FORMAT_VERSION:
            raise source.error("a later cmsim wrote this trace; upgrade cmsim to read it")
        metadata = _Metadata.model_validate_json(stored)
        if not file.schema_arrow.equals(_SCHEMA):
            raise source.error(f"a stored trace has exactly the columns {', '.join(_TYPES)}")
        source.check_size(file.metadata.num_rows * _ROW_BYTES)
        merger = Merger()
        merger.add(source, metadata.format, metadata.kind, _records(source, file))
        trace = merger.trace()
    except ValidationError:
        raise source.error("this Parquet file was not written by cmsim; save its table as CSV") from None
    except (pa.ArrowException, OSError, UnicodeError) as error:
        raise source.error(f"the Parquet file is damaged or cut short: {error}") from None
    coarse = metadata.coarse and trace.coarse
    kept = metadata.model_dump(include={"name", "synthetic", "warnings", "assumptions"})
    trace = replace(trace, kind=metadata.kind, coarse=coarse, origin=int(metadata.origin_ps), **kept)
    if metadata.hash not in (None, trace.info.hash):
        raise source.error("the Parquet file was damaged or edited after cmsim wrote it; import it again")
    return replace(trace, kind=source.kind) if source.kind else trace


def merge_parquet(source: Source, merger: Merger) -> None:
    """Its sessions are its own, since the addresses that would match them with another file's are gone."""
    trace = read_parquet(source)
    seconds, picoseconds = divmod(trace.origin, SECOND)
    whole, steps = np.divmod(trace.time, SECOND // trace.resolution)
    carry, fraction = np.divmod(steps * trace.resolution + picoseconds, SECOND)
    session = trace.session + np.uint64(uuid.uuid4().int >> 97 << 32)
    source.synthetic, source.warnings = trace.synthetic, list(trace.warnings)
    source.assume(*trace.assumptions, "no session spans two Parquet files")
    batch = Records(
        whole + carry + seconds, None if trace.coarse else fraction, trace.size, session, trace.decrypt
    )
    merger.add(source, trace.format, trace.kind, [batch])


def _records(source: Source, file: pq.ParquetFile) -> Iterator[Records]:
    rows = 0
    for batch in file.iter_batches(_GROUP):
        source.check_size((rows := rows + len(batch)) * _ROW_BYTES)
        seconds, fraction, size, session, decrypt = (
            column.to_numpy(zero_copy_only=False) for column in batch
        )
        if ((seconds < 0) | (fraction < 0) | (fraction >= SECOND)).any():
            raise source.error("a time is negative, or its picoseconds exceed a second")
        yield Records(seconds, fraction if fraction.any() else None, size, session, decrypt)
