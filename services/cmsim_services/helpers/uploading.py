"""A helper's work on an upload: it reads the files, and packs the trace for the store."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from cmsim.client.resources import StoredTrace
from cmsim_services.config import Config
from cmsim_services.store.traces import PackedTrace, packed
from cmsim_traces.errors import LimitError
from cmsim_traces.read_options import ReadOptions
from cmsim_traces.readers import read_sources
from cmsim_traces.readers.source import Source
from cmsim_traces.trace import Trace

# Reading costs time and memory for each line. Real traffic needs several bytes a line however it is
# compressed, so an upload with more lines than this must have at least one byte for each.
_LINES_OF_ANY_UPLOAD = 10_000_000


class ReceivedFile(NamedTuple):
    name: str  # on the client's machine
    path: Path


def read_files(files: list[ReceivedFile], options: ReadOptions, config: Config) -> Trace:
    """Merge the files into one trace. The server's limits are on all of them together."""
    bytes_sent = sum(file.path.stat().st_size for file in files)
    _check_extent(_sources(files, options, config), bytes_sent)
    return read_sources(_sources(files, options, config), len(files))


def _sources(files: list[ReceivedFile], options: ReadOptions, config: Config) -> Iterator[Source]:
    unpacked = 0
    for file in files:
        with file.path.open("rb") as content:
            source = Source(content, file.name, options, config.max_unpacked, unpacked)
            yield source
        unpacked += source.unpacked_bytes


def _check_extent(sources: Iterator[Source], bytes_sent: int) -> None:
    """Unpack the files and keep nothing, so that any past a limit are refused before a row is parsed."""
    most_lines = max(_LINES_OF_ANY_UPLOAD, bytes_sent)
    lines = 0
    for source in sources:
        is_text = source.is_text
        for block in source.blocks():  # it checks the unpacked size
            if is_text:
                lines += max(block.count(b"\n"), block.count(b"\r"))
            if lines > most_lines:
                raise LimitError(
                    f"{source.name}: it unpacks past the limit of {most_lines:,} lines for an upload of "
                    f"{bytes_sent:,} bytes; if it is real traffic, send it uncompressed"
                )


def pack_files(
    files: list[ReceivedFile],
    options: ReadOptions,
    config: Config,
    name: str | None,
    stored: list[StoredTrace],
) -> PackedTrace:
    trace = read_files(files, options, config)
    return packed(replace(trace, name=name or trace.name), stored)
