"""The stored form of a trace: a Parquet file that any dataframe library opens. `readers.stored` reads it."""

import io
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq
from pydantic import BaseModel, Field

from cmsim_traces.trace import OPTIONAL_COLUMNS, UNKNOWN, Kind, Trace, TraceInfo
from cmsim_traces.units import SECOND

FORMAT_VERSION = 2  # a trace without optional columns is still written as format 1, which they extend
GROUP_ROWS = 1 << 20
_COLUMN_TYPES = {
    "seconds": "int64",
    "picoseconds": "int64",
    "bytes": "uint32",
    "session": "uint32",
    "decrypt": "bool",
}
SCHEMA = pa.schema(pa.field(name, type_name, nullable=False) for name, type_name in _COLUMN_TYPES.items())


def schema_with(optional: Iterable[str]) -> pa.Schema:
    """SCHEMA with these optional columns. What a log did not say is null, and a YES or NO is a boolean."""
    fields = list(SCHEMA)
    for name in optional:
        dtype = OPTIONAL_COLUMNS[name]
        fields.append(pa.field(name, pa.bool_() if dtype is np.int8 else pa.from_numpy_dtype(dtype)))
    return pa.schema(fields)


class Versioned(BaseModel):
    """The part of the metadata that every version of the format has."""

    format_version: int


class Metadata(Versioned):
    """What the file says about its trace, as JSON under the key `cmsim`."""

    name: str
    hash: str | None = None
    format: str
    kind: Kind
    coarse: bool
    synthetic: bool
    warnings: tuple[str, ...]
    assumptions: tuple[str, ...] = ()
    fields: dict[str, str] = {}
    origin_ps: str = Field("0", pattern=r"^-?[0-9]{1,31}$")  # as text, since JSON readers would round it
    history_ps: str = Field("0", pattern=r"^[0-9]{1,19}$")
    full_hash: str | None = None


def parquet_of(trace: Trace) -> bytes:
    """The content of the trace's Parquet file."""
    file = io.BytesIO()
    with (
        ThreadPoolExecutor(1) as other_core,
        pq.ParquetWriter(
            file,
            schema_with(trace.optional_columns),
            compression="zstd",
            use_dictionary=False,
            column_encoding=dict.fromkeys(("seconds", "picoseconds"), "DELTA_BINARY_PACKED"),
            write_statistics=False,
            store_schema=False,
        ) as writer,
    ):
        info = other_core.submit(lambda: trace.info)
        for start in range(0, len(trace.time), GROUP_ROWS):
            writer.write_batch(_batch(trace, slice(start, start + GROUP_ROWS)))
        metadata = _metadata(info.result(), trace)
        writer.add_key_value_metadata({"cmsim": metadata.model_dump_json()})
    return file.getvalue()


def _metadata(info: TraceInfo, trace: Trace) -> Metadata:
    name = info.name.encode(errors="replace").decode()  # a file's name need not be UTF-8
    fields = info.model_dump() | {"name": name}
    version = FORMAT_VERSION if trace.optional_columns else 1
    return Metadata(
        format_version=version, origin_ps=str(trace.origin), history_ps=str(trace.history), **fields
    )


def _batch(trace: Trace, rows: slice) -> pa.RecordBatch:
    """Those rows as an Arrow batch. It is built from buffers, since pa.array would load pandas."""
    steps_per_second = SECOND // trace.resolution
    seconds = trace.time[rows] // steps_per_second
    picoseconds = (trace.time[rows] - seconds * steps_per_second) * trace.resolution
    decrypt = np.packbits(trace.decrypt[rows], bitorder="little")
    columns = (seconds, picoseconds, trace.size[rows], trace.session[rows], decrypt)
    arrays = [
        pa.Array.from_buffers(arrow_type, len(seconds), [None, pa.py_buffer(np.ascontiguousarray(column))])
        for arrow_type, column in zip(SCHEMA.types, columns, strict=True)
    ]
    schema = schema_with(trace.optional_columns)
    for name, column in trace.optional_columns.items():
        values = column[rows]
        known = np.packbits(values != UNKNOWN, bitorder="little")
        data = np.packbits(values > 0, bitorder="little") if values.dtype == np.int8 else values
        buffers = [pa.py_buffer(known), pa.py_buffer(np.ascontiguousarray(data))]
        arrays.append(pa.Array.from_buffers(schema.field(name).type, len(values), buffers))
    return pa.RecordBatch.from_arrays(arrays, schema=schema)
