"""Which tasks are still to do. Nothing records that one is running, so a crash leaves nothing to repair."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

import sqlalchemy as sa
from sqlalchemy.orm import Session

from cmsim.client.resources import ACTIVE
from cmsim_services.documents import Document
from cmsim_services.store.database import Database
from cmsim_services.store.models import JobRow, OutputRow, TaskRow, now, storable

_PENDING = TaskRow.status == "pending"


class Claim(NamedTuple):
    """A pending task, with its job's kind and spec."""

    output_id: str
    kind: str
    job_spec: Document
    task_spec: Document


def add_tasks(session: Session, job: JobRow, tasks: Mapping[str, Document]) -> None:
    """Add a new job with its tasks, given by output id. Those whose output is stored are done already."""
    job.status = "queued"
    session.add(job)
    session.flush()
    rows = [
        {"job_id": job.id, "position": position, "output_id": id, "spec": spec, "status": "pending"}
        for position, (id, spec) in enumerate(tasks.items())
    ]
    session.execute(sa.insert(TaskRow), rows)
    stored = sa.exists().where(OutputRow.id == TaskRow.output_id)
    session.execute(sa.update(TaskRow).where(TaskRow.job_id == job.id, stored).values(status="done"))
    _update_status(session, job)


def _update_status(session: Session, job: JobRow) -> None:
    """Set a job's status from those of its tasks."""
    statuses = set(session.scalars(sa.select(TaskRow.status).where(TaskRow.job_id == job.id).distinct()))
    if "pending" not in statuses:
        job.status = "failed" if "failed" in statuses else "succeeded"
        job.finished_at = now()
    elif statuses != {"pending"}:
        job.status = "running"


class Ledger:
    def __init__(self, database: Database) -> None:
        self._database = database

    def active_jobs(self) -> list[str]:
        """The ids of the queued and running jobs, the oldest first."""
        query = sa.select(JobRow.id).where(JobRow.status.in_(ACTIVE)).order_by(JobRow.created_at)
        with self._database.transaction() as session:
            return list(session.scalars(query))

    def claim(self, job_id: str, running: Collection[str]) -> Claim | None:
        """The job's next task that is not among those running."""
        with self._database.transaction(write=True) as session:
            query = sa.select(TaskRow).where(
                TaskRow.job_id == job_id, _PENDING, TaskRow.output_id.not_in(running)
            )
            task = session.scalar(query.order_by(TaskRow.position).limit(1))
            if not task:
                return None
            job = session.get_one(JobRow, job_id)
            job.status = "running"
            return Claim(task.output_id, job.kind, job.spec, task.spec)

    def still_wanted(self, output_ids: Collection[str]) -> set[str]:
        """Those of the outputs for which some task still waits."""
        query = sa.select(TaskRow.output_id).where(TaskRow.output_id.in_(output_ids), _PENDING)
        with self._database.transaction() as session:
            return set(session.scalars(query))

    def finish(self, output_id: str, data: Document | None, error: str | None = None) -> None:
        """Store an output, or an error, for every task that waits for it. Doing so twice changes nothing."""
        with self._database.transaction(write=True) as session:
            tasks = session.scalars(sa.select(TaskRow).where(TaskRow.output_id == output_id, _PENDING)).all()
            if tasks and data is not None and not session.get(OutputRow, output_id):
                session.add(OutputRow(id=output_id, data=data))
            for task in tasks:
                task.status = "failed" if data is None else "done"
                task.error = None if error is None else storable(error)
                _update_status(session, session.get_one(JobRow, task.job_id))
