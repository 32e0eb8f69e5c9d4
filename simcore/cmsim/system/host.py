"""The hosts: they receive requests, hand their units to the InQ, and collect the results."""

from collections import deque
from collections.abc import Iterator

import simpy

from cmsim.system.clock import ARRIVAL, Alarm
from cmsim.system.messages import Request
from cmsim.system.public_key import PublicKeyProcessors
from cmsim.system.queues import InQ, OutQ
from cmsim.system.workload import Workload

_BATCH = 4096


def _requests(workload: Workload) -> Iterator[Request]:
    for first in range(0, len(workload.requests), _BATCH):
        rows = workload.requests[first : first + _BATCH].tolist()
        for index, (arrival, session, _, units, last_job) in enumerate(rows, first):
            yield Request(index, arrival, session, last_job, units, units)


class Hosts:
    def __init__(
        self,
        env: simpy.Environment,
        workload: Workload,
        inq: InQ,
        outq: OutQ,
        public_key: PublicKeyProcessors,
    ) -> None:
        self._env, self._inq, self._public_key, self._chained = env, inq, public_key, workload.chained
        self._requests = _requests(workload)
        self._authenticated: set[int] = set()
        # Each active session's requests, the current one first.
        self._backlogs: dict[int, deque[Request]] = {}
        outq.on_put = self._collect
        self._await_next()

    def _await_next(self) -> None:
        if request := next(self._requests, None):
            self._arriving = request
            Alarm(self._env, request.arrival - int(self._env.now), ARRIVAL, self._arrive)

    def _arrive(self, _: Alarm) -> None:
        request, session = self._arriving, self._arriving.session
        if not self._chained:
            self._inq.put(request, request.unsent)
        elif session in self._backlogs:
            self._backlogs[session].append(request)
        else:
            self._backlogs[session] = deque([request])
            if session in self._authenticated:
                self._inq.put(request, 1)
            else:
                self._authenticated.add(session)
                self._public_key.handshake(then=lambda: self._inq.put(request, 1))
        self._await_next()

    def _collect(self, request: Request) -> None:
        if not self._chained:
            return
        backlog = self._backlogs[request.session]
        if not request.unfinished:
            backlog.popleft()
        if backlog:
            self._inq.put(backlog[0], 1)
        else:
            del self._backlogs[request.session]
