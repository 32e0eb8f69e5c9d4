"""The thesis's system under disk traffic: sectors go in order to the element that is longest free."""

from collections.abc import Iterator
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cmsim.jit import inline, jit_in_place
from cmsim.replay.plain import nothing_busy, occupy, ring, steps
from cmsim.replay.structures import at
from cmsim.system.contract import ON_ELEMENT, Hardware
from cmsim.system.registers import local_copy, write_back
from cmsim.system.statistics import Statistics, add_to, count_in, mix_in
from cmsim.system.workload import Workload
from cmsim_traces.units import NEVER

_CURSORS = np.dtype([(name, "i8") for name in ("request", "sent", "started", "now")])
_ELEMENT = np.dtype([("started", "i8"), ("job", "i8")])


def replay(
    workload: Workload, hardware: Hardware, totals: Statistics, logged: bool
) -> Iterator[NDArray[Any]]:
    processors = hardware.processors
    free = ring(processors, np.int32)
    free[:processors] = np.arange(processors)
    state = (
        nothing_busy(processors),
        free,
        np.zeros(processors, _ELEMENT),
        np.zeros(len(workload.requests), np.uint32),
        np.zeros(1, _CURSORS),
    )
    counts = (
        totals.warmup,
        totals.totals,
        totals.unit_buckets,
        totals.request_buckets,
        totals.jobs[ON_ELEMENT],
    )
    return steps(
        partial(_advance, workload.requests, hardware.service[0, 0], *state, *counts), processors, logged
    )


@inline
def _write(log: Any, place: int, done: Any, request: Any, unit: Any, is_last: bool) -> None:
    if log is not None:
        row = log[at(place)]
        row.arrival = row.entered = request.arrival
        row.started, row.finished, row.job, row.last = unit.started, done.finished, unit.job, is_last
        row.request, row.session, row.element = done.holder, request.session, done.element


@jit_in_place
def _advance(
    requests: Any, service: Any, busy: Any, free: Any, elements: Any, finished_units: Any, cursors: Any,
    warmup: int, totals: Any, unit_buckets: Any, request_buckets: Any, jobs: Any, step: int, log: Any,
) -> int:  # fmt: skip
    """The InQ is the requests themselves, from the one that is next to send a unit."""
    it, next_up, mask, processors = (
        local_copy(totals[0]),
        local_copy(cursors[0]),
        len(busy) - 1,
        len(elements),
    )
    before = it.units
    while it.units - before < step:
        can_start = next_up.request < len(requests) and next_up.started - it.units < processors
        start = max(next_up.now, requests[at(next_up.request)].arrival) if can_start else NEVER
        first = busy[at(it.units & mask)]
        if first.finished > start:
            request, index = requests[at(next_up.request)], free[at(next_up.started & mask)]
            is_last = next_up.sent + 1 == request.units
            job = request.last_job if is_last else request.last_job & 1
            if service[at(job)] >= NEVER - start:
                return -1
            elements[at(index)].started, elements[at(index)].job = start, job
            occupy(busy, it.units, next_up.started, start + service[at(job)], index, next_up.request)
            next_up.started += 1
            next_up.request += is_last
            next_up.sent = 0 if is_last else next_up.sent + 1
            continue
        if first.finished == NEVER:
            break

        now, request, unit = first.finished, requests[at(first.holder)], elements[at(first.element)]
        next_up.now, free[at(it.units + processors & mask)] = now, first.element
        finished_units[at(first.holder)] += 1
        is_last = finished_units[at(first.holder)] == request.units
        _write(log, it.units - before, first, request, unit, is_last)
        mix_in(it, first.holder, first.element, now)
        it.units += 1
        it.requests += is_last
        jobs[at(unit.job)] += 1
        add_to(it.busy, now - unit.started)
        if request.arrival >= warmup:
            count_in(unit_buckets, now - request.arrival, 1)
            add_to(it.unit, now - request.arrival)
            if is_last:
                count_in(request_buckets, now - request.arrival, 1)
                add_to(it.request, now - request.arrival)
                add_to(it.inq, unit.started - request.arrival)
                add_to(it.processing, now - unit.started)
    write_back(totals[0], it)
    write_back(cursors[0], next_up)
    return int(it.units - before)
