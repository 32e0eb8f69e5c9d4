"""Reads a trace that cmsim has stored as Parquet."""

import uuid
from collections.abc import Iterator
from dataclasses import replace

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq
from pydantic import ValidationError

from cmsim_traces.parquet import FORMAT_VERSION, GROUP_ROWS, SCHEMA, Metadata, Versioned, schema_with
from cmsim_traces.readers.merging import Merger
from cmsim_traces.readers.records import Records
from cmsim_traces.readers.source import Source
from cmsim_traces.trace import OPTIONAL_COLUMNS, UNKNOWN, Trace
from cmsim_traces.units import NEVER, SECOND

_ROW_BYTES = 25  # what a row of SCHEMA unpacks to


def read_parquet(source: Source) -> Trace:
    """A stored trace, with the name and format of the file that it was imported from."""
    try:
        file = pq.ParquetFile(source.file)
        metadata = _checked_metadata(source, file)
        merger = Merger()
        merger.add(source, metadata.format, metadata.kind, _records(source, file))
        trace = merger.trace()
    except ValidationError:
        raise source.error("this Parquet file was not written by cmsim; save its table as CSV") from None
    except (pa.ArrowException, OSError, UnicodeError) as error:
        raise source.error(f"the Parquet file is damaged or cut short: {error}") from None
    trace = replace(
        trace,
        name=metadata.name,
        kind=metadata.kind,
        coarse=metadata.coarse and trace.coarse,
        synthetic=metadata.synthetic,
        warnings=metadata.warnings,
        assumptions=metadata.assumptions,
        fields=metadata.fields,
        origin=int(metadata.origin_ps),
        history=min(int(metadata.history_ps), NEVER // 2),
    )
    if metadata.hash not in (None, trace.info.hash) or metadata.full_hash not in (None, trace.info.full_hash):
        raise source.error("the Parquet file was damaged or edited after cmsim wrote it; import it again")
    return replace(trace, kind=source.kind) if source.kind else trace


def merge_parquet(source: Source, merger: Merger) -> None:
    """Add a stored trace to other files.

    Its sessions stay its own, since the addresses that would match them with another file's are gone.
    """
    trace = read_parquet(source)
    source.synthetic = trace.synthetic
    source.fields = dict(trace.fields)
    source.warnings = list(trace.warnings)
    source.assume(*trace.assumptions, "no session spans two Parquet files")

    origin_seconds, origin_picoseconds = divmod(trace.origin, SECOND)
    seconds, steps = np.divmod(trace.time, SECOND // trace.resolution)
    carry, picoseconds = np.divmod(steps * trace.resolution + origin_picoseconds, SECOND)
    file_key = uuid.uuid4().int >> 97  # 31 random bits, to go above the 32 of a session's number
    batch = Records(
        seconds=origin_seconds + seconds + carry,
        picoseconds=None if trace.coarse else picoseconds,
        size=trace.size,
        session=trace.session + np.uint64(file_key << 32),
        decrypt=trace.decrypt,
        optional=trace.optional_columns,
    )
    merger.add(source, trace.format, trace.kind, [batch])


def _checked_metadata(source: Source, file: pq.ParquetFile) -> Metadata:
    stored = (file.schema_arrow.metadata or {}).get(b"cmsim", b"")
    if Versioned.model_validate_json(stored).format_version > FORMAT_VERSION:
        raise source.error("a later cmsim wrote this trace; upgrade cmsim to read it")
    metadata = Metadata.model_validate_json(stored)
    optional = [name for name in OPTIONAL_COLUMNS if name in file.schema_arrow.names]
    if not file.schema_arrow.equals(schema_with(optional)):
        raise source.error(
            f"a stored trace has exactly the columns {', '.join(SCHEMA.names)}, "
            f"and may have {', '.join(OPTIONAL_COLUMNS)}"
        )
    source.check_size(file.metadata.num_rows * _ROW_BYTES)
    return metadata


def _records(source: Source, file: pq.ParquetFile) -> Iterator[Records]:
    rows_read = 0
    for batch in file.iter_batches(GROUP_ROWS):
        rows_read += len(batch)
        source.check_size(rows_read * _ROW_BYTES)  # the file's own count of its rows may be wrong
        columns = (column.to_numpy(zero_copy_only=False) for column in batch.columns[: len(SCHEMA)])
        seconds, picoseconds, size, session, decrypt = columns
        if ((seconds < 0) | (picoseconds < 0) | (picoseconds >= SECOND)).any():
            raise source.error("a time is negative, or its picoseconds exceed a second")
        optional = {
            name: batch[name].cast(pa.from_numpy_dtype(dtype)).fill_null(UNKNOWN).to_numpy()
            for name, dtype in OPTIONAL_COLUMNS.items()
            if name in batch.schema.names
        }
        yield Records(
            seconds, picoseconds if picoseconds.any() else None, size, session, decrypt, optional=optional
        )
