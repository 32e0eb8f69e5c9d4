"""Moves tasks from the ledger to the cluster and their outputs back, taking the jobs in turn."""

import logging
import threading
import time
from typing import NamedTuple

from cmsim_services.jobs.pool import Outcome, Pool
from cmsim_services.jobs.shares import Shares
from cmsim_services.jobs.worker import JobSpec, Order
from cmsim_services.store import Store
from cmsim_services.store.errors import UnavailableError
from cmsim_services.store.lease import TakenError

_log = logging.getLogger("cmsim")
_POLL_SECONDS = 0.5


class _Turn(NamedTuple):
    """An order in flight."""

    job_id: str
    started_at: float


class Dispatcher(threading.Thread):
    """The server's one thread that talks to the cluster. Routes call `wake` when there is new work."""

    def __init__(self, store: Store, scheduler: str) -> None:
        super().__init__(name="dispatcher", daemon=True)
        self._ledger = store.ledger
        self._lease = store.lease
        self.pool = Pool(scheduler, lambda id: store.traces.file(id).read_bytes())
        self._stopping = threading.Event()
        self._shares = Shares()
        self._turns: dict[str, _Turn] = {}  # by the order's id
        self._specs: dict[str, JobSpec] = {}  # by active job, so that each is read once

    def wake(self) -> None:
        self.pool.changed.set()

    def stop(self) -> None:
        self._stopping.set()
        self.wake()
        self.join(timeout=15)

    def run(self) -> None:
        last_error = ""
        while not self._stopping.is_set():
            self.pool.changed.clear()
            try:
                self._step()
                last_error = ""
            except Exception as error:
                # An outcome stays in the pool until it is stored, so trying again loses nothing.
                if str(error) != last_error:
                    is_outage = isinstance(error, OSError | UnavailableError | TakenError)
                    _log.warning("%s; retrying", error, exc_info=not is_outage)
                last_error = str(error)
            self.pool.changed.wait(_POLL_SECONDS)
        self.pool.close()

    def _step(self) -> None:
        """Store what has ended, stop what no job waits for any more, and fill the free threads."""
        outcomes = self.pool.poll()
        self._shares.set_jobs(self._ledger.active_jobs())
        for id, outcome in outcomes.items():
            self._store(id, outcome)
            self._end_turn(id)
        if self.pool.ids:
            for id in set(self.pool.ids) - self._ledger.still_wanted(self.pool.ids):
                self._end_turn(id)
        self._specs = {id: self._specs[id] for id in self._shares.jobs if id in self._specs}
        self._lease.keep()
        self._fill()

    def _end_turn(self, id: str) -> None:
        self.pool.drop(id)
        turn = self._turns.pop(id)
        self._shares.charge(turn.job_id, time.monotonic() - turn.started_at)

    def _store(self, id: str, outcome: Outcome) -> None:
        try:
            if outcome.pause:
                self._ledger.pause(id, outcome.pause)
            else:
                self._ledger.finish(id, outcome.data, outcome.cause)
        except UnavailableError:
            raise
        except Exception as error:
            # The database would refuse it again, and every other job would wait behind it.
            _log.exception("cannot store output %s", id)
            self._ledger.finish(
                id, data=None, error=f"its result could not be stored ({type(error).__name__})"
            )

    def _fill(self) -> None:
        candidates = self._shares.jobs
        while candidates and self.pool.room:
            job_id = self._shares.next_of(candidates, (turn.job_id for turn in self._turns.values()))
            if order := self._next_order(job_id):
                self._turns[order.id] = _Turn(job_id, time.monotonic())
                self.pool.add(order)
            else:
                candidates.remove(job_id)

    def _next_order(self, job_id: str) -> Order | None:
        claim = self._ledger.claim(job_id, self.pool.ids)
        if not claim:
            return None
        if job_id not in self._specs:
            text = self._ledger.spec_of(job_id)
            if text is None:
                return None
            self._specs[job_id] = JobSpec.of(text)
        return Order(claim.output_id, claim.kind, self._specs[job_id], claim.task_spec, claim.pause)
