"""Decides which costs the traffic can tell apart, and fits only those.

Where two kinds of work always came in proportion, any split of their cost fits as well as any other. One of
them then leaves the fit, and the other *carries* it: its cost is that of both, at the mix that was seen.
"""

from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from cmsim.prediction.cpu_use import Floats
from cmsim.prediction.documents import Work
from cmsim.prediction.regression import Observations, estimates_of, held_out_errors, mix_of

# A cost is vague if its margin comes to this share of all the CPU time.
_VAGUE = 0.15
_VAGUE_IF_DEPENDENT = 0.03  # for work that mostly came in proportion to other work
_DEPENDENT = 0.25
_UNKNOWN = 0.5  # a vague cost is unknown if its margin is this share of the cost itself
# Work stays in the fit if the held-out error would grow by more than this without it.
_HARMLESS_FACTOR = 1.15
_HARMLESS_STEP = 0.01
_CLEAR_CARRIER = 0.25  # the share of some work that makes another its carrier, however well that is known
_FAINT_CARRIER = 0.02
# The earlier leave first. A handshake stays, since costs in few large lumps give the more cautious delays.
_LEAVING_ORDER: tuple[Work, ...] = ("idle", "byte", "request", "resumed_handshake", "handshake")

Counts = dict[Work, Floats]  # by interval


class Fitted(NamedTuple):
    """One cost and its interval, in seconds."""

    cost: float
    low: float
    high: float
    is_vague: bool
    is_unknown: bool


@dataclass
class Separation:
    columns: Counts  # those that stayed. With `handshakes_are_pooled`, "handshake" counts the resumed too
    costs: dict[Work, Fitted] = field(default_factory=dict)
    carried: dict[Work, dict[Work, float]] = field(default_factory=dict)  # by carrier: how much of what
    handshakes_are_pooled: bool = False


def observations(columns: Counts, used: Floats, lengths: Floats) -> Observations:
    return Observations(np.column_stack(list(columns.values())), used, lengths)


def separate(counts: Counts, used: Floats) -> Separation:
    """Fit the CPU time `used` in each interval. The count of "idle" is an interval's length."""
    found = Separation({work: column for work, column in counts.items() if column.any()})
    found.costs = _fitted(found.columns, used, counts["idle"])
    with_every_column = found.costs
    gone: list[Work] = []

    def error_of(columns: Counts) -> float:
        return held_out_errors(observations(columns, used, counts["idle"]), np.ones(len(used), np.bool_)).mean

    allowed_error = _HARMLESS_FACTOR * error_of(found.columns) + _HARMLESS_STEP
    while harmless := [
        work for work in _may_leave(found.costs) if error_of(_without(work, found.columns)) <= allowed_error
    ]:
        leaver = harmless[0]
        if _is_pooled(leaver, found.columns):
            found.handshakes_are_pooled = True
        else:
            gone.append(leaver)
        found.columns = _without(leaver, found.columns)
        found.costs = _fitted(found.columns, used, counts["idle"])

    for work in reversed(gone):
        for carrier, amount in _carriers(counts[work], found.columns, with_every_column).items():
            found.carried.setdefault(carrier, {})[work] = amount
    for work, fitted in found.costs.items():
        is_pooled = work == "handshake" and found.handshakes_are_pooled
        if not is_pooled and found.carried.get(work, {}).keys() <= {"idle"}:
            # It is given as a cost of its own, so it must not seem surer for what has left the fit.
            first = with_every_column[work]
            found.costs[work] = fitted._replace(
                low=min(fitted.low, first.low), high=max(fitted.high, first.high)
            )
    return found


def _fitted(columns: Counts, used: Floats, lengths: Floats) -> dict[Work, Fitted]:
    estimates = estimates_of(observations(columns, used, lengths))
    fitted = {}
    for work, cost, margin, independence in zip(columns, *(it.tolist() for it in estimates), strict=True):
        most = float(used.sum() / columns[work].sum())  # if this work took all of the time
        high = cost + margin if margin < most else max(cost, most)
        is_vague = margin > most * (_VAGUE_IF_DEPENDENT if independence < _DEPENDENT else _VAGUE)
        is_unknown = is_vague and margin > _UNKNOWN * cost
        fitted[work] = Fitted(cost, max(0.0, cost - margin), high, is_vague, is_unknown)
    return fitted


def _may_leave(costs: dict[Work, Fitted]) -> list[Work]:
    """The vague costs, as long as any is unknown. The last cost of the traffic always stays."""
    if not any(fitted.is_unknown for fitted in costs.values()):
        return []
    vague = [work for work in _LEAVING_ORDER if work in costs and costs[work].is_vague]
    has_several_of_traffic = len(costs.keys() - {"idle"}) > 1
    return [work for work in vague if work == "idle" or has_several_of_traffic]


def _is_pooled(leaver: Work, columns: Counts) -> bool:
    """Whether work that leaves the fit joins the full handshakes' column."""
    return leaver == "resumed_handshake" and "handshake" in columns


def _without(leaver: Work, columns: Counts) -> Counts:
    others = {work: column for work, column in columns.items() if work != leaver}
    if _is_pooled(leaver, columns):
        others["handshake"] = columns["handshake"] + columns[leaver]
    return others


def _carriers(column: Floats, columns: Counts, first_fit: dict[Work, Fitted]) -> dict[Work, float]:
    """The columns that take over the cost of one that has left, and how much of it each unit carries."""
    amounts = mix_of(column, np.column_stack(list(columns.values())))
    carriers = {}
    for work, amount in zip(columns, amounts.tolist(), strict=True):
        share = amount * columns[work].sum() / column.sum()
        if share >= (_FAINT_CARRIER if first_fit[work].is_vague else _CLEAR_CARRIER):
            carriers[work] = amount
    return carriers
