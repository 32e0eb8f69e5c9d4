"""Which tasks are still to do. Nothing records that one is running, so a crash leaves nothing to repair."""

from collections.abc import Collection
from typing import NamedTuple

import sqlalchemy as sa
from sqlalchemy.orm import Session

from cmsim.client.resources import ACTIVE
from cmsim_services.documents import Document, Pause
from cmsim_services.store.database import Database
from cmsim_services.store.models import JobRow, OutputRow, TaskRow, now, storable

_PENDING = TaskRow.status == "pending"
_NO_STEPS = {"steps": None, "steps_done": None, "steps_total": None}


class Claim(NamedTuple):
    """A pending task, with its job's kind."""

    output_id: str
    kind: str
    task_spec: Document
    pause: Pause | None  # where its last turn ended


def queue(session: Session, job: JobRow) -> None:
    """Have a job's pending tasks done. Those whose output is stored are done already."""
    job.status = "queued"
    job.finished_at = None
    stored = sa.exists().where(OutputRow.id == TaskRow.output_id)
    reused = sa.update(TaskRow).where(TaskRow.job_id == job.id, _PENDING, stored)
    session.execute(reused.values(status="done", **_NO_STEPS))
    _update_status(session, job)


def _update_status(session: Session, job: JobRow) -> None:
    """Set a job's status from those of its tasks, in a time that does not depend on their number."""

    def has(*statuses: str) -> bool:
        any_such = sa.exists().where(TaskRow.job_id == job.id, TaskRow.status.in_(statuses))
        return bool(session.scalar(sa.select(any_such)))

    if not has("pending"):
        job.status = "failed" if has("failed") else "succeeded"
        job.finished_at = now()
    elif job.status == "queued" and has("done", "failed"):
        job.status = "running"


class Ledger:
    def __init__(self, database: Database) -> None:
        self._database = database

    def active_jobs(self) -> list[str]:
        """The ids of the queued and running jobs, the oldest first."""
        query = sa.select(JobRow.id).where(JobRow.status.in_(ACTIVE)).order_by(JobRow.created_at)
        with self._database.transaction() as session:
            return list(session.scalars(query))

    def spec_of(self, job_id: str) -> str | None:
        """A job's spec as JSON text, or None if the job has been deleted."""
        query = sa.select(sa.cast(JobRow.spec, sa.Text)).where(JobRow.id == job_id)
        with self._database.transaction() as session:
            return session.scalar(query)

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
            pause = Pause(task.steps, task.steps_total) if task.steps else None
            return Claim(task.output_id, job.kind, task.spec, pause)

    def still_wanted(self, output_ids: Collection[str]) -> set[str]:
        """Those of the outputs for which some task still waits."""
        query = sa.select(TaskRow.output_id).where(TaskRow.output_id.in_(output_ids), _PENDING)
        with self._database.transaction() as session:
            return set(session.scalars(query))

    def pause(self, output_id: str, pause: Pause) -> None:
        """Keep the steps done so far with every task that waits for an output."""
        waiting = sa.update(TaskRow).where(TaskRow.output_id == output_id, _PENDING)
        with self._database.transaction(write=True) as session:
            session.execute(
                waiting.values(steps=pause.steps, steps_done=len(pause.steps), steps_total=pause.steps_total)
            )

    def finish(self, output_id: str, data: Document | None, error: str | None = None) -> None:
        """Store an output, or an error, for every task that waits for it. Doing so twice changes nothing."""
        ending = (
            sa.update(TaskRow)
            .where(TaskRow.output_id == output_id, _PENDING)
            .values(status="failed" if data is None else "done", error=error and storable(error), **_NO_STEPS)
            .returning(TaskRow.job_id)
        )
        with self._database.transaction(write=True) as session:
            job_ids = set(session.scalars(ending))
            if job_ids and data is not None and not session.get(OutputRow, output_id):
                session.add(OutputRow(id=output_id, data=data))
            for job_id in job_ids:
                _update_status(session, session.get_one(JobRow, job_id))
