"""Runs one turn of a task on a Dask worker. It needs no database and no shared disk."""

import hashlib
import json
from typing import Any, NamedTuple, Self

from cmsim.support.cache import Cache
from cmsim.support.steps import Journal, PausedError, count_steps, kept_in
from cmsim_services.documents import Document, Pause
from cmsim_services.jobs.cancelling import stopping_if_cancelled
from cmsim_services.jobs.kinds import KINDS
from cmsim_services.jobs.replaying import NeedsTraceError
from cmsim_traces.errors import CmsimError

_TURN_SECONDS = 2
_CACHED_SPEC_BYTES = 32 * 2**20
_work = Cache(_CACHED_SPEC_BYTES)  # what each job's kind has read from its spec


class JobSpec(NamedTuple):
    """A job's spec on its way to a worker. A worker that has read it before needs only the digest."""

    digest: str
    size: int
    text: str | None  # JSON

    @classmethod
    def of(cls, text: str) -> Self:
        return cls(hashlib.sha256(text.encode()).hexdigest(), len(text), text)


class Order(NamedTuple):
    """A task as plain data, with all that a worker must know of its job."""

    id: str  # of the task's output
    kind: str
    job_spec: JobSpec
    task_spec: Document
    pause: Pause | None = None  # where its last turn ended

    def without_spec_text(self) -> Self:
        return self._replace(job_spec=self.job_spec._replace(text=None))


class NeedsSpecError(Exception):
    """A worker was sent only the digest of a spec that it does not have."""


def execute(order: Order) -> Document | Pause | Exception:
    """An order's output, or the steps that it has done in its turn.

    An expected failure is returned, since Dask logs each raised one as a fault.
    """
    try:
        return _take_turn(order)
    except (NeedsSpecError, NeedsTraceError, CmsimError) as error:
        return error.with_traceback(None)


def _take_turn(order: Order) -> Document | Pause:
    kind = KINDS[order.kind]
    with stopping_if_cancelled() as check:
        work = _work_of(order)
        journal = Journal(order.pause.steps if order.pause else {}, _TURN_SECONDS, check)
        try:
            with kept_in(journal):
                return kind.run(work, order.task_spec).model_dump(mode="json")
        except PausedError:
            if order.pause:
                return order.pause._replace(steps=journal.steps)
            return Pause(journal.steps, count_steps(lambda: kind.rehearse(work), check) or None)


def _work_of(order: Order) -> Any:
    spec = order.job_spec

    def read() -> Any:
        if spec.text is None:
            raise NeedsSpecError
        return KINDS[order.kind].read(json.loads(spec.text))

    return _work.get((order.kind, spec.digest), read, lambda _: spec.size)
