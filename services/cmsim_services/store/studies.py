"""What only studies have: idempotency keys, and progress and results in terms of points."""

from typing import NamedTuple

import sqlalchemy as sa
from sqlalchemy.orm import Session

from cmsim.client.resources import Failure, Job, Jobs, JobSummary
from cmsim.study.results.result import Result
from cmsim_services.documents import NewJob
from cmsim_services.store.database import Database
from cmsim_services.store.errors import ConflictError
from cmsim_services.store.jobs import JobStore, add_job, row_of, summaries
from cmsim_services.store.models import JobRow, TaskRow

_FAILURES_SHOWN = 20


class Idempotency(NamedTuple):
    """A client's key for one submission, and a hash that tells a repeat from a different study."""

    key: str
    request_hash: str


def _in_points(summary: JobSummary) -> Job:
    return Job(
        **summary.model_dump(include=set(Job.model_fields)),
        points_done=summary.tasks_done,
        points_failed=summary.tasks_failed,
        points_total=summary.tasks_total,
    )


def _with_failures(session: Session, row: JobRow) -> Job:
    """One study's progress, with its first few failures."""
    (summary,) = summaries(session, [row])
    job = _in_points(summary)
    if job.points_failed:
        failed = sa.select(TaskRow).where(TaskRow.job_id == row.id, TaskRow.status == "failed")
        tasks = session.scalars(failed.order_by(TaskRow.position).limit(_FAILURES_SHOWN))
        job.failures = [Failure(error=task.error or "", **task.spec) for task in tasks]
    return job


def _repeated(session: Session, idempotency: Idempotency) -> Job | None:
    row = session.scalar(sa.select(JobRow).where(JobRow.idempotency_key == idempotency.key))
    if row and row.request_hash != idempotency.request_hash:
        raise ConflictError(f"this Idempotency-Key was used for another study, {row.id}")
    return _with_failures(session, row) if row else None


class StudyStore:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._jobs = JobStore(database)

    def repeated(self, idempotency: Idempotency) -> Job | None:
        """The study that this key has already made, if any."""
        with self._database.transaction() as session:
            return _repeated(session, idempotency)

    def add(self, study: NewJob, idempotency: Idempotency | None = None) -> Job:
        with self._database.transaction(write=True) as session:
            if idempotency and (job := _repeated(session, idempotency)):
                return job
            row = add_job(session, study)
            if idempotency:
                row.idempotency_key = idempotency.key
                row.request_hash = idempotency.request_hash
            return _with_failures(session, row)

    def get(self, id: str) -> Job:
        with self._database.transaction() as session:
            return _with_failures(session, row_of(session, id, "study"))

    def page(
        self, status: str | None = None, search: str | None = None, limit: int = 50, offset: int = 0
    ) -> Jobs:
        """Some of the studies that match, the newest first, and the number of all that match."""
        page = self._jobs.page(kind="study", status=status, search=search, limit=limit, offset=offset)
        return Jobs(studies=[_in_points(summary) for summary in page.jobs], total=page.total)

    def result(self, id: str) -> Result:
        """A study's result, with the points finished so far."""
        job = self._jobs.get(id, "study")
        return Result(**job.spec, points=job.outputs)
