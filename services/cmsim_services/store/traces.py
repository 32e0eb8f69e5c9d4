"""Stored traces: a row each, and a Parquet file named by the trace's hash."""

from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import sqlalchemy as sa
from sqlalchemy.orm import Session

from cmsim.client.resources import ACTIVE, StoredTrace, UploadedTrace
from cmsim.support.writing import ensure_folder, write_whole
from cmsim_services.store.database import Database
from cmsim_services.store.errors import ConflictError, NotFoundError
from cmsim_services.store.models import JobRow, TraceRow, in_utc, storable
from cmsim_traces.archive import is_official
from cmsim_traces.errors import suggestion
from cmsim_traces.parquet import parquet_of
from cmsim_traces.trace import Trace, TraceInfo
from cmsim_traces.workloads import WORKLOADS


def _stored(row: TraceRow) -> StoredTrace:
    return StoredTrace(id=row.id, created_at=in_utc(row.created_at), **row.info)


def _usable_name(given: str) -> str:
    """A name that fits in a URL, a study and a terminal, and that no built-in workload hides."""
    words = "".join(letter if letter.isprintable() and letter != "/" else " " for letter in given).split()
    name = " ".join(words)[:200].strip() or "trace"
    return f"{name} (stored)" if name.lower() in WORKLOADS else name


class PackedTrace(NamedTuple):
    """A trace that is ready to be stored."""

    as_read: TraceInfo
    as_stored: TraceInfo  # it differs if the same traffic was stored before
    parquet: bytes


def packed(trace: Trace, stored: list[StoredTrace]) -> PackedTrace:
    """The costly part of storing a trace, which needs no database. Traffic keeps its first description."""
    trace = replace(trace, name=_usable_name(trace.name))
    as_read = trace.info
    if first := next((it for it in stored if it.id == as_read.identity), None):
        trace = replace(
            trace,
            name=first.name,
            format=first.format,
            synthetic=first.synthetic,
            warnings=tuple(first.warnings),
            assumptions=tuple(first.assumptions),
            fields=first.fields,
        )
    return PackedTrace(as_read, trace.info, parquet_of(trace))


def _release(session: Session, trace: TraceRow) -> None:
    """Part a trace from its jobs, unless one still needs it. Even a finished study does, for its details."""
    uses_it = JobRow.trace_id == trace.id
    needs_it = sa.or_(JobRow.kind == "study", JobRow.status.in_(ACTIVE))
    if job := session.scalar(sa.select(JobRow).where(uses_it, needs_it, JobRow.parent_id.is_(None)).limit(1)):
        advice = "delete its studies first" if job.kind == "study" else "wait for it, or cancel it"
        raise ConflictError(f"{job.kind} {job.id} uses the trace {trace.name!r}; {advice}")
    session.execute(sa.update(JobRow).where(uses_it).values(trace_id=None))


class TraceStore:
    def __init__(self, database: Database, folder: Path) -> None:
        self._database = database
        self._folder = folder

    def file(self, id: str) -> Path:
        return self._folder / f"{id}.parquet"

    def add(self, trace: Trace) -> StoredTrace:
        """Store a trace. The same traffic is kept once, under its first name; adding it mends its file."""
        uploaded = self.add_packed(packed(trace, self.list()))
        return StoredTrace(**uploaded.model_dump(exclude={"already_stored"}))

    def add_packed(self, trace: PackedTrace) -> UploadedTrace:
        info = trace.as_stored
        id = info.identity
        reading = {"first_requests": trace.as_read.first_requests, "fields": trace.as_read.fields}
        ensure_folder(self._folder)
        with self._database.transaction(write=True) as session:
            row = session.get(TraceRow, id)
            already_stored = row is not None
            if not row:
                row = TraceRow(id=id, name=info.name, info=info.model_dump())
                session.add(row)
                session.flush()
            if row.name == info.name:  # otherwise another upload has just written it
                write_whole(self.file(id), trace.parquet)  # before the commit, so that no row lacks its file
            stored = _stored(row).model_copy(update=reading)  # the reply shows how this file was understood
        if stored.name != trace.as_read.name:
            stored.warnings.append(f"this traffic was already stored, as {stored.name!r}")
        return UploadedTrace(**dict(stored), already_stored=already_stored)

    def list(self) -> list[StoredTrace]:
        """Every stored trace, the newest first."""
        query = sa.select(TraceRow).order_by(TraceRow.created_at.desc())
        with self._database.transaction() as session:
            return [_stored(row) for row in session.scalars(query)]

    def find(self, name_or_id: str) -> StoredTrace:
        with self._database.transaction() as session:
            return _stored(self._row(session, name_or_id))

    def official(self, name: str) -> StoredTrace | None:
        """The trace that has the totals of this WorldCup98 day file, whatever it is called here."""
        return next((it for it in self.list() if not it.synthetic and is_official(name, it)), None)

    def delete(self, name_or_id: str) -> None:
        with self._database.transaction(write=True) as session:
            row = self._row(session, name_or_id)
            _release(session, row)
            id = row.id
            session.delete(row)
        with self._database.transaction(write=True) as session:
            if not session.get(TraceRow, id):  # unless it was uploaded again meanwhile
                self.file(id).unlink(missing_ok=True)

    def _row(self, session: Session, name_or_id: str) -> TraceRow:
        key = storable(name_or_id)
        if row := session.get(TraceRow, key):
            return row
        rows = session.scalars(sa.select(TraceRow).where(TraceRow.name == key)).all()
        if len(rows) > 1:
            ids = ", ".join(namesake.id for namesake in rows)
            raise ConflictError(f"{len(rows)} traces are named {key!r}; use an id: {ids}")
        if not rows:
            known = [*WORKLOADS, *session.scalars(sa.select(TraceRow.name).limit(20))]
            raise NotFoundError(
                f"no stored trace has the name or id {key!r:.80}; upload it, or {suggestion(key, known)}"
            )
        return rows[0]
