"""Jobs that are not users' studies: details, the papers' experiments, sizings, analyses, optimizations."""

import hashlib
from collections.abc import Mapping
from typing import NamedTuple

import sqlalchemy as sa

from cmsim_services.documents import Document
from cmsim_services.store.database import Database
from cmsim_services.store.errors import NotFoundError
from cmsim_services.store.ledger import add_tasks
from cmsim_services.store.models import JobRow, OutputRow, TaskRow


class SideJob(NamedTuple):
    kind: str
    status: str
    spec: Document
    outputs: list[Document]  # of the tasks that are done, in their order
    task_count: int
    error: str | None  # of the first task that failed

    @property
    def first_output(self) -> Document | None:
        return self.outputs[0] if self.outputs else None


def id_of(*parts: object) -> str:
    """A job's or an output's id, from all that decides it, so that the same work is done once."""
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:24]


def find(database: Database, id: str) -> SideJob | None:
    query = (
        sa.select(TaskRow.error, OutputRow.data)
        .outerjoin(OutputRow, OutputRow.id == TaskRow.output_id)
        .where(TaskRow.job_id == id)
        .order_by(TaskRow.position)
    )
    with database.transaction() as session:
        job = session.get(JobRow, id)
        if not job:
            return None
        tasks = session.execute(query).all()
        return SideJob(
            kind=job.kind,
            status=job.status,
            spec=job.spec,
            outputs=[task.data for task in tasks if task.data],
            task_count=len(tasks),
            error=next((task.error for task in tasks if task.error), None),
        )


def get(database: Database, id: str, kind: str) -> SideJob:
    """The job of this kind with the id that a user gave. If there is none, it raises NotFoundError."""
    job = find(database, id) if id.isascii() and id.isalnum() else None
    if not job or job.kind != kind:
        raise NotFoundError(f"there is no {kind} {id!r:.40}")
    return job


def start(
    database: Database,
    id: str,
    *,
    kind: str,
    spec: Document,
    tasks: Mapping[str, Document],
    parent_id: str | None = None,
) -> None:
    """Queue a job with its tasks, given by output id, unless it exists and has not failed.

    A job that has a parent is deleted with it.
    """
    with database.transaction(write=True) as session:
        session.execute(sa.delete(JobRow).where(JobRow.id == id, JobRow.status == "failed"))
        if parent_id and not session.get(JobRow, parent_id):
            raise NotFoundError(f"study {parent_id} has just been deleted")
        if not session.get(JobRow, id):
            job = JobRow(id=id, kind=kind, parent_id=parent_id, name="", spec=spec, trace_label="")
            add_tasks(session, job, tasks)
