"""Orders in flight on a Dask cluster, through the loss of workers, traces and the scheduler itself."""

import threading
import time
import uuid
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, NamedTuple

from distributed import Client, Future, KilledWorker

from cmsim_services.jobs.worker import NeedsTraceError, Order, execute, receive_trace
from cmsim_traces.errors import CmsimError

_TIMEOUT_SECONDS = 5
_SHIPPING_SECONDS = 120
_CENSUS_SECONDS = 1


class Outcome(NamedTuple):
    data: dict[str, Any] | None
    error: BaseException | None = None

    @property
    def cause(self) -> str | None:
        if self.error is None:
            return None
        return (
            str(self.error)
            if isinstance(self.error, CmsimError)
            else f"{type(self.error).__name__}: {self.error}"
        )


@dataclass
class _Flight:
    order: Order
    future: Future | None = None
    suspect: bool = False  # workers kept dying under it, so it must now run alone
    deaths: int = 0  # of workers, under the keys that it had before
    sent_at: float = 0
    outcome: Outcome | None = None


class Pool:
    """Not thread-safe. `parquet` gives a trace's file by its hash, and is called once for each worker."""

    def __init__(self, address: str, parquet: Callable[[str], bytes]) -> None:
        self.changed = threading.Event()
        self.workers = self._threads = 0
        self._address, self._parquet = address, parquet
        self._client: Client | None = None
        self._flights: dict[str, _Flight] = {}
        self._shipped: dict[tuple[str, str], float] = {}
        self._counted_at = 0.0

    @property
    def ids(self) -> list[str]:
        return list(self._flights)

    @property
    def room(self) -> int:
        """Nothing queues in Dask, so whoever asks decides what runs next."""
        if any(flight.suspect for flight in self._flights.values()):
            return 0
        return max(0, self._threads - len(self._flights))

    def add(self, order: Order) -> None:
        self._flights[order.id] = flight = _Flight(order)
        with suppress(Exception):  # `poll` sends it again, or reports the lost scheduler
            self._send(flight)

    def drop(self, id: str) -> None:
        """Forget an order, stopping it if it runs."""
        if future := self._flights.pop(id).future:
            future.release()

    def close(self) -> None:
        client, self._client, self.workers, self._threads = self._client, None, 0, 0
        self._shipped.clear()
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
            open_flights = [flight for flight in self._flights.values() if not flight.outcome]
            for flight in open_flights:
                if not flight.future and not any(
                    it.future and (it.suspect or flight.suspect) for it in open_flights
                ):
                    self._send(flight)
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
            self.workers, self._threads, self._counted_at = (
                len(threads),
                sum(threads.values()),
                time.monotonic(),
            )

    def _send(self, flight: _Flight) -> None:
        """It names no worker: if that one died as the last, Dask would never give the task to a new one."""
        if self._client and self._client.status == "running":  # otherwise `poll` sends it later
            key = f"{flight.order.kind}-{uuid.uuid4().hex}"  # a new key, or Dask would resume a cancelled run
            flight.future = self._client.submit(_execute, _Opaque(flight.order), key=key)
            flight.future.add_done_callback(lambda _: self.changed.set())
            flight.sent_at = time.monotonic()

    def _land(self, flight: _Flight, future: Future) -> None:
        flight.future = None
        if future.cancelled():  # the scheduler restarted, so `poll` sends it again
            return
        try:
            found = future.exception(_TIMEOUT_SECONDS) or future.result(_TIMEOUT_SECONDS)
        except TimeoutError:
            flight.future = future  # its worker has just died, and Dask is computing it again
            return
        killer = isinstance(found, KilledWorker)
        if isinstance(found, NeedsTraceError):
            # Every replacement of a crashed worker asks for the trace, and Dask counts anew for each key.
            deaths, allowed = future.client.run_on_scheduler(
                _deaths, future.key, callback_timeout=_SHIPPING_SECONDS
            )
            flight.deaths += deaths
            if not (killer := flight.deaths > allowed):
                self._ship(flight, found.args[0])
                return
        if killer and not flight.suspect:
            flight.suspect, flight.deaths = True, 0  # it may only have shared a worker with the culprit
        elif killer:
            cause = "it kept crashing its worker, even when run alone; the worker may lack memory"
            flight.outcome = Outcome(None, CmsimError(cause))
        else:
            flight.outcome = Outcome(None, found) if isinstance(found, BaseException) else Outcome(found)

    def _ship(self, flight: _Flight, worker: str) -> None:
        """Scattered data would die with its worker, so each worker asks for a copy of its own."""
        hash = flight.order.job["trace"]["hash"]
        if self._client and self._shipped.get((worker, hash), 0) < flight.sent_at:
            try:
                parquet = self._parquet(hash)
            except OSError as error:
                flight.outcome = Outcome(None, CmsimError(f"cannot read the stored trace: {error.strerror}"))
                return
            with suppress(TimeoutError):  # a frozen worker must not hold up the others for ever
                self._client.run(
                    receive_trace,
                    hash,
                    parquet,
                    workers=[worker],
                    on_error="ignore",
                    callback_timeout=_SHIPPING_SECONDS,
                )
            self._shipped[worker, hash] = time.monotonic()
        self._send(flight)


@dataclass
class _Opaque:
    """Keeps Dask from searching an order's contents for tasks and keys."""

    order: Order


def _execute(wrapped: _Opaque) -> object:
    return execute(wrapped.order)


def _deaths(key: str, dask_scheduler: Any) -> tuple[int, int]:
    """How many workers died under a task, and how many Dask allows."""
    task = dask_scheduler.tasks.get(key)
    return task.suspicious if task else 0, dask_scheduler.allowed_failures
