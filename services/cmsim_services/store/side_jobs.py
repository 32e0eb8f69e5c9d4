"""Jobs that are not users' studies: details, the papers' experiments, sizings, analyses, optimizations."""

import hashlib
from collections.abc import Mapping
from typing import Any, NamedTuple

import sqlalchemy as sa

from cmsim_services.store.database import Database
from cmsim_services.store.errors import NotFoundError
from cmsim_services.store.ledger import add_tasks
from cmsim_services.store.models import JobRow, OutputRow, TaskRow


class SideJob(NamedTuple):
    kind: str
    status: str
    spec: dict[str, Any]
    outputs: list[dict[str, Any]]
    total: int
    error: str | None


def id_of(*parts: object) -> str:
    """The same work gets the same id, and so is done once."""
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:24]


def find(database: Database, id: str) -> SideJob | None:
    with database.transaction() as session:
        if not (job := session.get(JobRow, id)):
            return None
        query = sa.select(TaskRow.error, OutputRow.data).outerjoin(
            OutputRow, OutputRow.id == TaskRow.output_id
        )
        tasks = session.execute(query.where(TaskRow.job_id == id).order_by(TaskRow.position)).all()
        error = next((error for error, _ in tasks if error), None)
        return SideJob(job.kind, job.status, job.spec, [data for _, data in tasks if data], len(tasks), error)


def get(database: Database, id: str, kind: str) -> SideJob:
    """`id` is as a user gave it."""
    job = find(database, id) if id.isascii() and id.isalnum() else None
    if not job or job.kind != kind:
        raise NotFoundError(f"there is no {kind} {id!r:.40}")
    return job


def start(
    database: Database,
    id: str,
    kind: str,
    spec: dict[str, Any],
    tasks: Mapping[str, dict[str, Any]],
    parent_id: str | None = None,
) -> None:
    """It does nothing if the job exists, unless that has failed. The job is deleted with its parent."""
    with database.transaction(write=True) as session:
        session.execute(sa.delete(JobRow).where(JobRow.id == id, JobRow.status == "failed"))
        if parent_id and not session.get(JobRow, parent_id):
            raise NotFoundError(f"study {parent_id} has just been deleted")
        if not session.get(JobRow, id):
            add_tasks(
                session,
                JobRow(id=id, kind=kind, parent_id=parent_id, name="", spec=spec, trace_label=""),
                tasks,
            )
