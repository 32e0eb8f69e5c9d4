"""Moves tasks from the ledger to the cluster and their outputs back, taking the jobs in turn."""

import logging
import threading
import time
from collections import Counter

from cmsim_services.jobs.pool import Outcome, Pool
from cmsim_services.jobs.worker import Order
from cmsim_services.store import Store
from cmsim_services.store.errors import UnavailableError

_log = logging.getLogger("cmsim")
_POLL_SECONDS = 0.5


class Dispatcher(threading.Thread):
    """The server's one thread that talks to the cluster. Routes call `wake` when there is new work."""

    def __init__(self, store: Store, scheduler: str) -> None:
        super().__init__(name="dispatcher", daemon=True)
        self._ledger = store.ledger
        self.pool = Pool(scheduler, lambda id: store.traces.file(id).read_bytes())
        self._stopping = threading.Event()
        self._job_of: dict[str, str] = {}  # by the id of an order in flight
        self._served_at: dict[str, float] = {}  # when each active job last got a thread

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
                    is_outage = isinstance(error, OSError | UnavailableError)
                    _log.warning("%s; retrying", error, exc_info=not is_outage)
                last_error = str(error)
            self.pool.changed.wait(_POLL_SECONDS)
        self.pool.close()

    def _step(self) -> None:
        """Store what has ended, stop what no job waits for any more, and fill the free threads."""
        for id, outcome in self.pool.poll().items():
            self._store(id, outcome)
            self.pool.drop(id)
        if self.pool.ids:
            for id in set(self.pool.ids) - self._ledger.still_wanted(self.pool.ids):
                self.pool.drop(id)
        self._job_of = {id: self._job_of[id] for id in self.pool.ids}
        if self.pool.room:
            self._fill()

    def _store(self, id: str, outcome: Outcome) -> None:
        try:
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
        """Give each free thread to the job with the fewest tasks running, or to the longest unserved."""
        self._served_at = {job_id: self._served_at.get(job_id, 0) for job_id in self._ledger.active_jobs()}
        candidates = list(self._served_at)
        while candidates and self.pool.room:
            running = Counter(self._job_of.values())
            job_id = min(candidates, key=lambda id: (running[id], self._served_at[id]))
            if claim := self._ledger.claim(job_id, self.pool.ids):
                self._job_of[claim.output_id] = job_id
                self._served_at[job_id] = time.monotonic()
                self.pool.add(Order(claim.output_id, claim.kind, claim.job_spec, claim.task_spec))
            else:
                candidates.remove(job_id)
