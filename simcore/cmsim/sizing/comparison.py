"""Which design is the cheapest. Only answers to the same question, with whole totals, are compared."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from cmsim.elements.physical import Quantity
from cmsim.sizing.documents import SizedLine

# A sweep of these changes the traffic. A sweep of anything else makes further designs for the same traffic.
_TRAFFIC = ("arrivals.", "system.sessions.", "system.unit_bytes", "warmup", "seed")


class Contest(NamedTuple):
    """The designs that answer one question."""

    cipher: str
    traffic: dict[str, Any]  # the swept settings that make the question
    ranked: list[SizedLine]  # those that meet the goal and have a whole total, cheapest first
    unpriced: list[SizedLine]  # those that meet the goal, and have a part without the figure

    @property
    def winner(self) -> SizedLine | None:
        """A design with no rival is not the cheapest of anything."""
        return self.ranked[0] if len(self.ranked) > 1 else None


def design_settings(answer: SizedLine) -> dict[str, Any]:
    """The swept settings that tell the answer's design from others of the same element."""
    own = {path: value for path, value in answer.settings.items() if path not in answer.others_settings}
    return {path: value for path, value in own.items() if not path.startswith(_TRAFFIC)}


def contests(answers: Sequence[SizedLine], by: Quantity) -> list[Contest]:
    found: dict[str, Contest] = {}
    for answer in answers:
        traffic = {path: value for path, value in answer.settings.items() if path.startswith(_TRAFFIC)}
        contest = found.setdefault(repr((answer.cipher, traffic)), Contest(answer.cipher, traffic, [], []))
        if not answer.processors or _is_repeat(answer, contest):
            continue
        if by in answer.totals and by not in answer.unpriced:
            contest.ranked.append(answer)
        else:
            contest.unpriced.append(answer)
    for contest in found.values():
        contest.ranked.sort(key=lambda answer: answer.totals[by])
    return list(found.values())


def _is_repeat(answer: SizedLine, contest: Contest) -> bool:
    """A sweep of one element's settings repeats every other element's line, which is no rival to itself."""
    return any(_design(answer) == _design(other) for other in [*contest.ranked, *contest.unpriced])


def _design(answer: SizedLine) -> tuple[str, dict[str, Any]]:
    return answer.element, design_settings(answer)
