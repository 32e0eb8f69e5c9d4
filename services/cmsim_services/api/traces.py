"""The routes under /traces."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import PureWindowsPath
from typing import Annotated

from fastapi import APIRouter, Form, UploadFile
from pydantic import Field

from cmsim.client.resources import StoredTrace, Traces
from cmsim_services.api.service import UsesService
from cmsim_traces.read_options import ReadOptions
from cmsim_traces.readers import read_sources
from cmsim_traces.readers.source import Source

router = APIRouter(prefix="/traces", tags=["traces"])


class Upload(ReadOptions, frozen=True):
    file: list[UploadFile] = Field(min_length=1)
    name: str | None = None


@router.post("", status_code=201)
def upload_trace(
    service: UsesService, upload: Annotated[Upload, Form(media_type="multipart/form-data")]
) -> StoredTrace:
    """Import a trace in any known format, compressed or not. Several files merge into one trace."""

    def sources() -> Iterator[Source]:
        options = ReadOptions(**upload.model_dump(exclude={"file", "name"}))
        unpacked = 0  # the limit is on all the files together
        for file in upload.file:
            name = PureWindowsPath(file.filename or "").name[:200] or "trace"  # it splits at either slash
            source = Source(file.file, name, options, service.config.max_unpacked, unpacked)
            yield source
            unpacked += source.unpacked_bytes

    with service.heavy_work:
        trace = read_sources(sources(), len(upload.file))
        return service.store.traces.add(replace(trace, name=upload.name or trace.name))


@router.get("")
def list_traces(service: UsesService) -> Traces:
    """The stored traces, the newest first."""
    return Traces(traces=service.store.traces.list())


@router.get("/{id}")
def get_trace(service: UsesService, id: str) -> StoredTrace:
    """A stored trace, by its id or name."""
    return service.store.traces.find(id)


@router.delete("/{id}", status_code=204)
def delete_trace(service: UsesService, id: str) -> None:
    """Delete a stored trace. This is refused while a study uses it."""
    service.store.traces.delete(id)
