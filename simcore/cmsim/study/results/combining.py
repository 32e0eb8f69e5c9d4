"""The rules by which replications' values become one. Every field of a Point names its rule."""

import hashlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Any, TypeVar

from pydantic import BaseModel

from cmsim.study.settings.statistics import STATISTICS, Delay, Reading

_Model = TypeVar("_Model", bound=BaseModel)


@dataclass(frozen=True)
class Rule:
    combine: Callable[[list[Any]], object]


def _mean(values: list[float | None]) -> float | None:
    known = [value for value in values if value is not None]
    return fmean(known) if known else None


def _means(mappings: list[dict[str, float]]) -> dict[str, float]:
    return {key: fmean(mapping[key] for mapping in mappings) for key in mappings[0]}


def _delays(delays: list[Delay]) -> Delay:
    values = {}
    for name, statistic in STATISTICS.items():
        values[name] = statistic.combine([getattr(delay, name) for delay in delays])
    return Delay(**values)


def _readings(replications: list[dict[str, Reading]]) -> dict[str, Reading]:
    """A worst window is the worst of any replication. Other readings are means."""
    readings = {}
    for name in dict.fromkeys(name for replication in replications for name in replication):
        found = [replication[name] for replication in replications if name in replication]
        if found[0].start_s is None:
            readings[name] = Reading(value=fmean(reading.value for reading in found))
        else:
            readings[name] = max(found, key=lambda reading: reading.value)
    return readings


def _union(lists: list[list[str]]) -> list[str]:
    return list(dict.fromkeys(item for items in lists for item in items))


def _fingerprint(fingerprints: list[int]) -> int:
    return int.from_bytes(hashlib.sha256(repr(fingerprints).encode()).digest()[:6])


SAME = Rule(lambda values: values[0])  # it describes the task, and so cannot differ
DERIVED = Rule(lambda _: None)  # it is worked out afterwards, from the combined fields
SUM = Rule(sum)
MEAN = Rule(_mean)
GREATEST = Rule(max)
READINGS = Rule(_readings)
MEANS = Rule(_means)
ANY = Rule(any)
ALL_KNOWN = Rule(lambda values: None if None in values else all(values))
UNION = Rule(_union)
DELAYS = Rule(_delays)
HASHED = Rule(_fingerprint)


def combined(replications: Sequence[_Model]) -> _Model:
    """One model from several. A field without a rule is an error, and a DERIVED one gets its default."""
    model = type(replications[0])
    values = {}
    for name, field in model.model_fields.items():
        rules = [note for note in field.metadata if isinstance(note, Rule)]
        if not rules:
            raise TypeError(f"{model.__name__}.{name} does not say how its replications combine")
        if rules[0] is not DERIVED:
            values[name] = rules[0].combine([getattr(replication, name) for replication in replications])
    return model(**values)
