"""A goal as the form's five fields: a delay with its limit and window, utilization, and drops."""

import re
from collections.abc import Mapping

from cmsim.study.settings.goal import DROPS, UTILIZATION, Goal
from cmsim.study.settings.statistics import STATISTICS, Statistic
from cmsim_traces.errors import InputError

NAMES = ("measure", "goal", "per", UTILIZATION, DROPS)
_DEFAULT_MEASURE = "unit_delay.mean"
_USUAL_GOAL = re.compile(
    r"(?P<measure>\S+) <= (?P<goal>\S+)(?: per (?P<per>\S+))?"
    r"(?: and utilization <= (?P<utilization>\S+))?(?: and drops <= (?P<drops>\S+))?"
)


def _in_words(statistic: Statistic) -> str:
    if statistic.percent is None:
        return statistic.label.capitalize()
    if statistic.percent == 50:
        return "Median"
    if statistic.percent == 100:
        return "Longest"
    return statistic.label


_STATISTICS = {name: _in_words(statistic) for name, statistic in STATISTICS.items()}
MEASURES = {
    f"{measure}.{name}": f"{words} {subject} delay"
    for measure, subject in (("unit_delay", "packet or sector"), ("request_delay", "request"))
    for name, words in (_STATISTICS | {"p99.9": "p99.9"}).items()
}


def values_of(goal: str | None) -> dict[str, str]:
    """A goal that the fields cannot divide among them stands whole in the field of the limit."""
    usual = _USUAL_GOAL.fullmatch(goal or "")
    if usual and usual["measure"] in MEASURES:
        return usual.groupdict("")
    return dict.fromkeys(NAMES, "") | {"measure": _DEFAULT_MEASURE, "goal": goal or ""}


def goal_of(values: Mapping[str, str]) -> str:
    """It is empty if the fields leave the goal to the profile."""
    return " and ".join(_conditions(values).values())


def problems_of(values: Mapping[str, str]) -> dict[str, str]:
    """What is wrong, by field."""
    conditions = _conditions(values)
    if "goal" in conditions and not values["goal"].strip():
        return {"goal": "Enter a time, such as 2ms."}
    # Each field's part of the goal is parsed alone, so that its message stands beside it.
    parts = conditions | _conditions({**values, "per": ""})
    if window := values["per"].strip():
        parts["per"] = f"{_DEFAULT_MEASURE} <= 1ms per {window}"
    problems = {}
    for name, text in parts.items():
        try:
            Goal.parse(text)
        except InputError as error:
            problems[name] = str(error)
    return problems


def _conditions(values: Mapping[str, str]) -> dict[str, str]:
    """Each condition that was asked for, by the field of its limit."""
    limit = values["goal"].strip()
    window = values["per"].strip()
    conditions = {}
    if limit or window or values["measure"] != _DEFAULT_MEASURE:
        is_whole_goal = limit[:1].isalpha() and "<" in limit
        delay = limit if is_whole_goal else f"{values['measure']} <= {limit}"
        conditions["goal"] = f"{delay} per {window}" if window else delay
    for name in (UTILIZATION, DROPS):
        if percent := values[name].strip():
            conditions[name] = f"{name} <= {percent.removesuffix('%')}%"
    return conditions
