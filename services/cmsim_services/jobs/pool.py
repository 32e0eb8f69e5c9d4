"""Orders in flight on a Dask cluster, through the loss of workers, traces and the scheduler itself."""

import threading
import time
import uuid
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from distributed import Client, Future, KilledWorker, Scheduler

from cmsim_services.documents import Document, Pause
from cmsim_services.jobs import replaying
from cmsim_services.jobs.replaying import NeedsTraceError
from cmsim_services.jobs.worker import NeedsSpecError, Order, execute
from cmsim_traces.errors import CmsimError

_TIMEOUT_SECONDS = 5
_SHIPPING_SECONDS = 120
_CENSUS_SECONDS = 1
_SMALL_SPEC_BYTES = 32 * 2**10  # sending so much costs less than asking whether the worker has it


class Outcome(NamedTuple):
    """How an order ended: with its output, with an error, or with a pause at the end of its turn."""

    data: Document | None = None
    error: BaseException | None = None
    pause: Pause | None = None

    @property
    def cause(self) -> str | None:
        """The error in words for the user."""
        if self.error is None:
            return None
        if isinstance(self.error, CmsimError):
            return str(self.error)
        return f"{type(self.error).__name__}: {self.error}"


@dataclass
class _Flight:
    """An order that the pool has taken on. It may be sent several times, each under a new Dask key."""

    order: Order
    carries_spec: bool  # a large one goes only to a worker that asks, and not with each of the job's orders
    future: Future | None = None  # None while it waits to be sent, and once it has ended
    suspect: bool = False  # workers kept dying under it, so it must now run alone
    deaths: int = 0  # of workers, under the keys that it had before
    sent_at: float = 0
    outcome: Outcome | None = None

    def must_wait_for(self, other: "_Flight") -> bool:
        return other.future is not None and (self.suspect or other.suspect)


class Pool:
    """Runs orders on the cluster at `address`. It is not thread-safe.

    `read_parquet` gives a trace's file by its identity, and is called once for each worker.
    """

    def __init__(self, address: str, read_parquet: Callable[[str], bytes]) -> None:
        self.changed = threading.Event()  # set when there is a reason to poll
        self.workers = 0
        self._threads = 0
        self._counted_at = 0.0
        self._address = address
        self._read_parquet = read_parquet
        self._client: Client | None = None
        self._flights: dict[str, _Flight] = {}
        self._shipped_at: dict[tuple[str, str], float] = {}  # by worker and trace

    @property
    def ids(self) -> list[str]:
        return list(self._flights)

    @property
    def room(self) -> int:
        """How many more orders can start. Nothing queues in Dask, so the caller decides what runs next."""
        if any(flight.suspect for flight in self._flights.values()):
            return 0
        return max(0, self._threads - len(self._flights))

    def add(self, order: Order) -> None:
        flight = _Flight(order, carries_spec=order.job_spec.size <= _SMALL_SPEC_BYTES)
        self._flights[order.id] = flight
        with suppress(Exception):  # `poll` sends it again, or reports the lost scheduler
            self._send(flight)

    def drop(self, id: str) -> None:
        """Forget an order, stopping it if it runs."""
        if future := self._flights.pop(id).future:
            future.release()

    def close(self) -> None:
        """Disconnect from the scheduler. The orders stay, and the next `poll` sends them again."""
        client = self._client
        self._client = None
        self.workers = 0
        self._threads = 0
        self._shipped_at.clear()
        for flight in self._flights.values():
            flight.future = None
        if client:
            with suppress(Exception):
                client.close(timeout=_TIMEOUT_SECONDS)

    def poll(self) -> dict[str, Outcome]:
        """The orders that have ended and are not yet dropped. Raises OSError if the scheduler is away."""
        try:
            self._connect()
            for flight in self._flights.values():
                if flight.future and flight.future.done():
                    self._land(flight, flight.future)
            self._send_waiting()
        except Exception as error:  # Dask reports a lost scheduler in many ways
            self.close()
            cause = str(error) or type(error).__name__
            raise OSError(f"no Dask scheduler answers at {self._address}: {cause}") from error
        return {id: flight.outcome for id, flight in self._flights.items() if flight.outcome}

    def _connect(self) -> None:
        if self._client and self._client.status != "running":
            self.close()
        if not self._client:
            self._client = Client(self._address, timeout=_TIMEOUT_SECONDS, set_as_default=False)
        if not self._threads or time.monotonic() - self._counted_at > _CENSUS_SECONDS:
            threads = self._client.nthreads(callback_timeout=_TIMEOUT_SECONDS)
            self.workers = len(threads)
            self._threads = sum(threads.values())
            self._counted_at = time.monotonic()

    def _send_waiting(self) -> None:
        unfinished = [flight for flight in self._flights.values() if not flight.outcome]
        for flight in unfinished:
            if not flight.future and not any(flight.must_wait_for(other) for other in unfinished):
                self._send(flight)

    def _send(self, flight: _Flight) -> None:
        """Submit an order to any worker. If a named one died as the last, Dask would try no new one."""
        if self._client and self._client.status == "running":  # otherwise `poll` sends it later
            key = f"{flight.order.kind}-{uuid.uuid4().hex}"  # a new key, or Dask would resume a cancelled run
            order = flight.order if flight.carries_spec else flight.order.without_spec_text()
            flight.future = self._client.submit(_execute, _Opaque(order), key=key)
            flight.future.add_done_callback(lambda _: self.changed.set())
            flight.sent_at = time.monotonic()

    def _land(self, flight: _Flight, future: Future) -> None:
        """Take in a future that is done: record the flight's outcome, or have it sent again."""
        flight.future = None
        if future.cancelled():  # the scheduler restarted, so `poll` sends it again
            return
        try:
            reply = future.exception(_TIMEOUT_SECONDS) or future.result(_TIMEOUT_SECONDS)
        except TimeoutError:
            flight.future = future  # its worker has just died, and Dask is computing it again
            return
        if isinstance(reply, KilledWorker):
            self._blame(flight)
        elif isinstance(reply, NeedsTraceError | NeedsSpecError):
            # Every replacement of a crashed worker asks again, and Dask counts anew for each key.
            deaths, allowed = future.client.run_on_scheduler(
                _deaths, future.key, callback_timeout=_SHIPPING_SECONDS
            )
            flight.deaths += deaths
            if flight.deaths > allowed:
                self._blame(flight)
            elif isinstance(reply, NeedsSpecError):
                flight.carries_spec = True  # `poll` sends it again
            else:
                self._ship_trace(flight, *reply.args)
        elif isinstance(reply, Pause):
            flight.outcome = Outcome(pause=reply)
        elif isinstance(reply, BaseException):
            flight.outcome = Outcome(error=reply)
        else:
            flight.outcome = Outcome(data=reply)

    def _blame(self, flight: _Flight) -> None:
        """Deal with an order under which too many workers died: try it alone, and then fail it."""
        if flight.suspect:
            cause = "it kept crashing its worker, even when run alone; the worker may lack memory"
            flight.outcome = Outcome(error=CmsimError(cause))
        else:  # it may only have shared a worker with the culprit
            flight.suspect = True
            flight.deaths = 0

    def _ship_trace(self, flight: _Flight, worker: str, identity: str) -> None:
        """Give a worker its own copy of the trace, since scattered data dies with the worker that has it."""
        if self._client and self._shipped_at.get((worker, identity), 0) < flight.sent_at:
            try:
                parquet = self._read_parquet(identity)
            except OSError as error:
                flight.outcome = Outcome(error=CmsimError(f"cannot read the stored trace: {error.strerror}"))
                return
            with suppress(TimeoutError):  # a frozen worker must not hold up the others for ever
                self._client.run(
                    replaying.receive_trace,
                    identity,
                    parquet,
                    workers=[worker],
                    on_error="ignore",
                    callback_timeout=_SHIPPING_SECONDS,
                )
            self._shipped_at[worker, identity] = time.monotonic()
        self._send(flight)


@dataclass
class _Opaque:
    """Keeps Dask from searching an order's contents for tasks and keys."""

    order: Order


def _execute(wrapped: _Opaque) -> object:
    return execute(wrapped.order)


def _deaths(key: str, dask_scheduler: Scheduler) -> tuple[int, int]:
    """How many workers died under a task, and how many Dask allows."""
    task = dask_scheduler.tasks.get(key)
    deaths = task.suspicious if task else 0
    return deaths, dask_scheduler.allowed_failures
