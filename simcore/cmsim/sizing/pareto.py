"""Pareto fronts: the hardware that no other beats both in delay and in area, or in energy."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from cmsim.sizing.comparison import Contest, contests, design_settings
from cmsim.sizing.documents import FrontMember, Outlay, ParetoFront, SizedLine, Tradeoff

_OUTLAYS: tuple[Outlay, ...] = ("area", "energy")


class Candidate(NamedTuple):
    """One count of one design."""

    answer: SizedLine
    tradeoff: Tradeoff
    outlay: float  # its area, or its energy for a byte


class Comparison(NamedTuple):
    """The designs that answer one question, by delay against one outlay."""

    contest: Contest
    by: Outlay
    candidates: list[Candidate]

    @property
    def designs(self) -> list[SizedLine]:
        return list({id(candidate.answer): candidate.answer for candidate in self.candidates}.values())

    @property
    def front(self) -> list[Candidate]:
        """In order of outlay. Of candidates that are equal in both, the first stands for all."""
        front = []
        lowest_delay = math.inf
        for candidate in sorted(self.candidates, key=lambda it: (it.outlay, it.tradeoff.delay_us)):
            if candidate.tradeoff.delay_us < lowest_delay:
                front.append(candidate)
                lowest_delay = candidate.tradeoff.delay_us
        return front

    @property
    def left_out(self) -> list[SizedLine]:
        """The designs that meet the goal, but lack the figure."""
        drawn = set(map(id, self.designs))
        return [it for it in [*self.contest.ranked, *self.contest.unpriced] if id(it) not in drawn]

    def as_document(self) -> ParetoFront:
        members = [
            FrontMember(element=answer.element, settings=design_settings(answer), **dict(tradeoff))
            for answer, tradeoff, _ in self.front
        ]
        return ParetoFront(
            cipher=self.contest.cipher, traffic=self.contest.traffic, by=self.by, members=members
        )


def comparisons(answers: Sequence[SizedLine]) -> list[Comparison]:
    """One for each question and outlay, where at least two designs have that figure."""
    order = {id(answer): place for place, answer in enumerate(answers)}
    found = []
    for contest in contests(answers, "area"):
        designs = sorted([*contest.ranked, *contest.unpriced], key=lambda answer: order[id(answer)])
        for by in _OUTLAYS:
            comparison = Comparison(contest, by, [it for answer in designs for it in _candidates(answer, by)])
            if len(comparison.designs) > 1:
                found.append(comparison)
    return found


def _candidates(answer: SizedLine, by: Outlay) -> list[Candidate]:
    """Energy counts idle elements, since otherwise more of them would lower the delay for free."""
    candidates = []
    for tradeoff in answer.tradeoffs:
        outlay = tradeoff.area_mm2 if by == "area" else tradeoff.energy_with_idle_nj_per_byte
        if outlay:
            candidates.append(Candidate(answer, tradeoff, outlay))
    return candidates
