"""A helper's work on an upload: it reads the files, and packs the trace for the store."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from cmsim.client.resources import StoredTrace
from cmsim_services.config import Config
from cmsim_services.store.traces import PackedTrace, packed
from cmsim_traces.read_options import ReadOptions
from cmsim_traces.readers import read_sources
from cmsim_traces.readers.source import Source
from cmsim_traces.trace import Trace


class ReceivedFile(NamedTuple):
    name: str  # on the client's machine
    path: Path


def read_files(files: list[ReceivedFile], options: ReadOptions, config: Config) -> Trace:
    """Merge the files into one trace. The server's limits are on all of them together."""

    def sources() -> Iterator[Source]:
        unpacked = 0
        for file in files:
            with file.path.open("rb") as content:
                source = Source(content, file.name, options, config.max_unpacked, unpacked)
                yield source
            unpacked += source.unpacked_bytes

    return read_sources(sources(), len(files))


def pack_files(
    files: list[ReceivedFile],
    options: ReadOptions,
    config: Config,
    name: str | None,
    stored: list[StoredTrace],
) -> PackedTrace:
    trace = read_files(files, options, config)
    return packed(replace(trace, name=name or trace.name), stored)
