"""Submitted studies and their points."""

import uuid
from collections.abc import Sequence
from typing import NamedTuple

import sqlalchemy as sa
from sqlalchemy.orm import Session

from cmsim.client.resources import ACTIVE, Failure, Job, Jobs
from cmsim.study.plan.lines import Plan
from cmsim.study.plan.tasks import output_key, tasks_of
from cmsim.study.results.point import Point
from cmsim.study.results.result import Result, plan_document
from cmsim_services.store.database import Database
from cmsim_services.store.errors import ConflictError, NotFoundError
from cmsim_services.store.ledger import add_tasks
from cmsim_services.store.models import JobRow, OutputRow, TaskRow, TraceRow, in_utc, now, storable

_FAILURES_SHOWN = 20


class Idempotency(NamedTuple):
    """A client's key for one submission, and a hash that tells a repeat from a different study."""

    key: str
    request_hash: str


def _row(session: Session, id: str) -> JobRow:
    row = session.get(JobRow, storable(id))
    if not row or row.kind != "study":
        raise NotFoundError(f"there is no study {id!r:.80}")
    return row


def _summaries(session: Session, rows: Sequence[JobRow]) -> list[Job]:
    """Each study's progress, without its failures."""
    counts: dict[str, dict[str, int]] = {row.id: {} for row in rows}
    query = sa.select(TaskRow.job_id, TaskRow.status, sa.func.count()).where(TaskRow.job_id.in_(counts))
    for id, status, count in session.execute(query.group_by(TaskRow.job_id, TaskRow.status)):
        counts[id][status] = count
    return [
        Job(
            id=row.id,
            name=row.name,
            trace=row.trace_label,
            status=row.status,
            points_done=counts[row.id].get("done", 0),
            points_failed=counts[row.id].get("failed", 0),
            points_total=sum(counts[row.id].values()),
            created_at=in_utc(row.created_at),
            finished_at=in_utc(row.finished_at) if row.finished_at else None,
        )
        for row in rows
    ]


def _with_failures(session: Session, row: JobRow) -> Job:
    """One study's progress, with its first few failures."""
    (job,) = _summaries(session, [row])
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

    def repeated(self, idempotency: Idempotency) -> Job | None:
        """The study that this key has already made, if any."""
        with self._database.transaction() as session:
            return _repeated(session, idempotency)

    def add(self, plan: Plan, trace_id: str | None, idempotency: Idempotency | None = None) -> Job:
        """Queue a study. `trace_id` is None for a built-in workload."""
        spec = plan_document(plan)
        tasks = {output_key(plan, task): task.spec for task in tasks_of(plan)}
        with self._database.transaction(write=True) as session:
            if idempotency and (job := _repeated(session, idempotency)):
                return job
            if trace_id and not session.get(TraceRow, trace_id):
                raise ConflictError(f"the trace {plan.trace.name!r} has just been deleted")
            row = JobRow(
                id=uuid.uuid4().hex[:16],
                kind="study",
                name=plan.study.name,
                spec=spec,
                trace_id=trace_id,
                trace_label=plan.trace.label,
                idempotency_key=idempotency.key if idempotency else None,
                request_hash=idempotency.request_hash if idempotency else None,
            )
            add_tasks(session, row, tasks)
            return _with_failures(session, row)

    def get(self, id: str) -> Job:
        with self._database.transaction() as session:
            return _with_failures(session, _row(session, id))

    def page(
        self, status: str | None = None, search: str | None = None, limit: int = 50, offset: int = 0
    ) -> Jobs:
        """Some of the studies that match, the newest first, and the number of all that match."""
        query = sa.select(JobRow).where(JobRow.kind == "study")
        if status:
            query = query.where(JobRow.status == status)
        if search:
            columns = JobRow.name, JobRow.trace_label, JobRow.id
            matches = [column.icontains(storable(search), autoescape=True) for column in columns]
            query = query.where(sa.or_(*matches))
        with self._database.transaction() as session:
            total = session.scalar(query.with_only_columns(sa.func.count(JobRow.id))) or 0
            rows = session.scalars(
                query.order_by(JobRow.created_at.desc(), JobRow.id).limit(limit).offset(offset)
            )
            return Jobs(studies=_summaries(session, rows.all()), total=total)

    def result(self, id: str) -> Result:
        """A study's result, with the points finished so far."""
        with self._database.transaction() as session:
            row = _row(session, id)
            done = sa.select(OutputRow.data).join(TaskRow, TaskRow.output_id == OutputRow.id)
            points = session.scalars(
                done.where(TaskRow.job_id == row.id, TaskRow.status == "done").order_by(TaskRow.position)
            )
            return Result(**row.spec, points=[Point(**point) for point in points])

    def cancel(self, id: str) -> Job:
        """Stop a study, keeping its finished points. One that has ended stays as it is."""
        with self._database.transaction(write=True) as session:
            row = _row(session, id)
            if row.status in ACTIVE:
                row.status = "cancelled"
                row.finished_at = now()
                pending = sa.update(TaskRow).where(TaskRow.job_id == row.id, TaskRow.status == "pending")
                session.execute(pending.values(status="cancelled"))
            return _with_failures(session, row)

    def delete(self, id: str) -> None:
        """Delete a study and its points, except those that another study shares."""
        with self._database.transaction(write=True) as session:
            row = _row(session, id)
            session.execute(sa.delete(JobRow).where(JobRow.id == row.id))
            is_used = sa.exists().where(TaskRow.output_id == OutputRow.id)
            session.execute(sa.delete(OutputRow).where(~is_used))
