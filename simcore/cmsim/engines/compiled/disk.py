"""The thesis's system under disk traffic: sectors go in order to the element that is longest free."""

from collections.abc import Iterator
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cmsim.engines.compiled.plain import counts_of, nothing_busy, occupy, steps
from cmsim.engines.compiled.structures import at
from cmsim.engines.contract import Hardware
from cmsim.engines.statistics import Statistics, add_to, count_in, mix_in
from cmsim.engines.workload import Workload
from cmsim.support.jit import inline, jit_in_place
from cmsim.support.registers import local_copy, write_back
from cmsim_traces.units import NEVER

_CURSORS = np.dtype([(name, "i8") for name in ("request", "sent", "started")])
_ELEMENT = np.dtype([("started", "i8"), ("unit_type", "i8")])


def replay(
    workload: Workload, hardware: Hardware, totals: Statistics, logged: bool
) -> Iterator[NDArray[Any]]:
    processors = hardware.processors
    state = (
        nothing_busy(processors),
        np.zeros(processors, _ELEMENT),
        np.zeros(len(workload.requests), np.uint32),
        np.zeros(1, _CURSORS),
    )
    return steps(
        partial(_advance, workload.requests, hardware.service[0, 0], *state, *counts_of(totals)),
        processors,
        logged,
    )


@inline
def _write(log: Any, place: int, done: Any, request: Any, unit: Any, is_last: bool) -> None:
    if log is not None:
        row = log[at(place)]
        row.arrival = row.entered = request.arrival
        row.started, row.finished, row.unit_type, row.last = (
            unit.started,
            done.finished,
            unit.unit_type,
            is_last,
        )
        row.request, row.session, row.element = done.holder, request.session, done.element


@jit_in_place
def _advance(
    requests: Any, service: Any, busy: Any, elements: Any, finished_units: Any, cursors: Any,
    warmup: int, totals: Any, unit_buckets: Any, request_buckets: Any, type_counts: Any, step: int, log: Any,
) -> int:  # fmt: skip
    """Once every element has had a unit, each further unit takes the element of the next completion.

    So a turn is one completion and one start, and the InQ is just the requests that follow.
    """
    it, next_up, mask = local_copy(totals[0]), local_copy(cursors[0]), len(busy) - 1
    before = it.units
    while it.units - before < step:
        index, free_at = next_up.started, 0
        if next_up.started >= len(elements) or next_up.request == len(requests):
            done = busy[at(it.units & mask)]
            if done.finished == NEVER:
                break
            index, free_at, request = int(done.element), done.finished, requests[at(done.holder)]
            unit, is_last = elements[at(index)], request.units == 1
            if not is_last:
                finished_units[at(done.holder)] += 1
                is_last = finished_units[at(done.holder)] == request.units
            _write(log, it.units - before, done, request, unit, is_last)
            mix_in(it, done.holder, index, free_at)
            it.units += 1
            it.requests += is_last
            type_counts[at(unit.unit_type)] += 1
            add_to(it.busy, free_at - unit.started)
            if request.arrival >= warmup:
                delay = free_at - request.arrival
                count_in(unit_buckets, delay, 1)
                add_to(it.unit, delay)
                if is_last:
                    count_in(request_buckets, delay, 1)
                    add_to(it.request, delay)
                    add_to(it.inq, unit.started - request.arrival)
                    add_to(it.processing, free_at - unit.started)

        if next_up.request < len(requests):
            waiting = requests[at(next_up.request)]
            ends = next_up.sent + 1 == waiting.units
            start, unit_type = (
                max(free_at, waiting.arrival),
                waiting.last_type if ends else waiting.last_type & 1,
            )
            if service[at(unit_type)] >= NEVER - start:
                return -1
            elements[at(index)].started, elements[at(index)].unit_type = start, unit_type
            occupy(busy, it.units, next_up.started, start + service[at(unit_type)], index, next_up.request)
            next_up.started += 1
            next_up.request += ends
            next_up.sent = 0 if ends else next_up.sent + 1
    write_back(totals[0], it)
    write_back(cursors[0], next_up)
    return int(it.units - before)
