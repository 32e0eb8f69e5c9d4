"""Sizing: the fewest processors that meet a goal, and the highest load that they carry."""

import math
from collections.abc import Callable
from fractions import Fraction
from typing import Any

import numpy as np

from cmsim.elements.catalogue import name_of
from cmsim.elements.physical import silicon
from cmsim.engines.contract import MAX_PROCESSORS
from cmsim.sizing.documents import HighestLoad, Question, SizedLine
from cmsim.study.plan.lines import Line, Plan, goal_of
from cmsim.study.plan.resolved import resolve
from cmsim.study.plan.tasks import task_on
from cmsim.study.results.answers import answer_for, verdict
from cmsim.study.results.point import STAGES, Point, meets
from cmsim.study.run.replay import Run, Watch
from cmsim.study.run.simulation import run_point
from cmsim.study.run.workloads import Workloads
from cmsim.study.settings.sweeps import varied
from cmsim_traces.arrivals import mean_rate
from cmsim_traces.errors import InputError
from cmsim_traces.units import format_delay

_PUBLIC_KEY = "system.public_key.processors"
_LOAD_PRECISION = 1.02
_MOST_REQUESTS = 20_000_000  # in the search for the highest load


def _first(candidates: range | list[int], good: Callable[[int], bool]) -> int:
    """By bisection. The last is known to be good."""
    low, high = 0, len(candidates) - 1
    while low < high:
        middle = (low + high) // 2
        low, high = (low, middle) if good(candidates[middle]) else (middle + 1, high)
    return candidates[high]


def _work(run: Run) -> tuple[float, float]:
    """The elements and public-key processors that the load keeps busy, without context loads."""
    (_, workload, hardware, _), requests = run, run.workload.requests
    cipher, last, service = workload.cipher[requests["session"]], requests["last_type"], hardware.service[0]
    units = float(np.sum(service[cipher, last] + (requests["units"] - 1.0) * service[cipher, last & 1]))
    resumed = workload.resumed[np.unique(requests["session"])].astype(np.intp)
    handshakes = float(hardware.handshake[0][resumed].sum(dtype=float)) * workload.chained
    if not hardware.public_key_processors:
        units, handshakes = units + handshakes, 0
    return units / max(workload.span, 1), handshakes / max(workload.span, 1)


class _Search:
    def __init__(self, plan: Plan, line: Line, workloads: Workloads, watch: Watch) -> None:
        self._plan, self._line, self._workloads, self._watch = plan, line, workloads, watch
        self.study, self.points = varied(plan.study, line.settings), dict[str, Point]()
        self.given_public_key = self.study.system.public_key.processors
        self.has_public_key = plan.trace.kind == "network" and not self.study.system.public_key.shared

    def point(self, processors: int, public_key: int | None = None, rate: Fraction | None = None) -> Point:
        changes: dict[str, Any] = (
            {} if public_key in (None, self.given_public_key) else {_PUBLIC_KEY: public_key}
        )
        changes |= {"arrivals.rate": f"{float(rate):.4g}/s", "arrivals.copies": 1} if rate else {}
        task = task_on(
            self._plan, self._line.model_copy(update={"settings": self._line.settings | changes}), processors
        )
        if task.id not in self.points:
            self.points[task.id] = run_point(self._workloads, task, self._watch)
        return self.points[task.id]

    def good(self, processors: int, public_key: int | None = None, rate: Fraction | None = None) -> bool:
        return meets(self.point(processors, public_key, rate), goal_of(self._plan))

    def fewest(self, public_key: int) -> int | None:
        """Only the thesis's rule is taken to gain from every further element."""
        counts = self.study.processors
        if self.study.system.scheduler != "thesis":
            return next((count for count in counts if self.good(count, public_key)), None)
        return (
            _first(counts, lambda it: self.good(it, public_key))
            if self.good(counts[-1], public_key)
            else None
        )

    def may_lack_public_key(self) -> bool:
        point = self.point(self.study.processors[-1])
        waits = (
            goal_of(self._plan).measure == "request_delay"
            or "public-key processors" in point.overloaded_resources
        )
        return self.has_public_key and waits and self.given_public_key < MAX_PROCESSORS

    def fewest_public_key(self, processors: int, enough: int, load: float) -> int:
        """It doubles from the spreadsheet's answer, since the answer is mostly near that."""
        low, high = 1, min(max(1, math.ceil(load)), enough)
        while not self.good(processors, high):
            low, high = high + 1, min(2 * high, enough)
        return _first(range(low, high + 1), lambda it: self.good(processors, it))

    def highest_load(self, processors: int, elements: float, public_key: float) -> HighestLoad:
        shaping = resolve(self._plan, self._line).traffic.shaping
        requests, rate = mean_rate(self._workloads.trace(), shaping)
        if not rate:
            raise InputError("every request comes at the same instant, so there is no rate to raise")
        limit = (
            Fraction(
                min(processors / elements, self.given_public_key / public_key if public_key else math.inf)
            )
            * rate
        )
        least, most = rate / requests, rate * max(Fraction(1), Fraction(_MOST_REQUESTS, requests))
        low, high = Fraction(0), max(least, min(limit, most))
        while (carried := self.good(processors, rate=high)) and high < most:
            low, high = high, min(2 * high, most)
        while not carried and high > _LOAD_PRECISION * low and (middle := (low + high) / 2) >= least:
            low, high = (middle, high) if self.good(processors, rate=middle) else (low, middle)
        speed, found = shaping.speedup, high if carried else low
        return HighestLoad(
            processors=processors,
            requests_per_s=float(f"{float(found):.4g}") * float(speed),
            spreadsheet_per_s=float(limit * speed),
            limited_by=None if carried else self.point(processors, rate=high).bottleneck,
        )


def size_line(plan: Plan, line: Line, question: Question, workloads: Workloads, watch: Watch) -> SizedLine:
    search = _Search(plan, line, workloads, watch)
    most, public_key = search.study.processors[-1], search.given_public_key
    run = Run.of(workloads, task_on(plan, line, most))
    elements, handshakes = _work(run)
    count = search.fewest(public_key)
    if count is None and search.may_lack_public_key():
        count = search.fewest(public_key := MAX_PROCESSORS)
    if count and search.has_public_key:
        public_key = search.fewest_public_key(count, public_key, handshakes)
    point = search.point(count or most, public_key)
    reason = verdict(plan, point)
    if count and search.has_public_key:
        reason += f", with {public_key} public-key processor{'s' * (public_key > 1)}"
    if count and question.spare:
        reason += "; one more" + " of each" * search.has_public_key + " is the spare"
    if not count:
        stage = max(point.stages_us, key=point.stages_us.__getitem__)
        if not point.overloaded and not point.dropped_requests:
            reason += f"; the longest stage is {STAGES[stage]}, at {format_delay(point.stages_us[stage])}"
        reason = f"no count up to {most} meets the goal: {reason}"
    element, total = (
        next(it for it in search.study.elements if name_of(it) == line.element),
        count and count + question.spare,
    )
    figures = {
        it: known[0] * total for it in ("price", "area", "power") if total and (known := silicon(element, it))
    }
    return SizedLine(
        **answer_for(line, total, reason).model_dump(),
        public_key_processors=public_key + question.spare if count and search.has_public_key else None,
        spreadsheet_load=elements if run.workload.span else None,
        spreadsheet_processors=max(1, math.ceil(elements)) if run.workload.span else None,
        spreadsheet_public_key_processors=max(1, math.ceil(handshakes))
        if search.has_public_key and run.workload.span
        else None,
        bottleneck=point.bottleneck,
        totals=figures,
        highest_load=search.highest_load(most, elements, handshakes) if question.highest_load else None,
        points=list(search.points.values()),
    )
