"""Validation errors as lines that name the setting and say what to do."""

import difflib
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, get_args

from pydantic import BaseModel

from cmsim_traces.errors import InputError, suggestion

# An element is a name or a definition; Pydantic puts these tags in an error's place.
NAMED, DEFINED = "<name>", "<definition>"


class StudyError(InputError):
    """`problems` maps each wrong setting's dotted path to what is wrong with it."""

    def __init__(self, problems: dict[str, str]) -> None:
        super().__init__("; ".join(f"{place}: {text}" if place else text for place, text in problems.items()))
        self.problems = problems

    def __reduce__(self) -> tuple[Any, ...]:
        return StudyError, (self.problems,)


def explain(details: Sequence[Mapping[str, Any]], model: type[BaseModel]) -> StudyError:
    """A ValidationError's `errors()` as one error that names each setting."""
    problems = {}
    misspelt = any(detail["type"] == "extra_forbidden" for detail in details)
    for detail in details:
        place = ".".join(str(part) for part in detail["loc"] if part not in (NAMED, DEFINED, "[key]"))
        if not (misspelt and detail["type"] == "missing"):
            problems[place] = _problem(detail, place, model)
    return StudyError(problems)


def _problem(detail: Mapping[str, Any], place: str, model: type[BaseModel]) -> str:
    given = f"{detail['input']!r:.60}"
    match detail["type"]:
        case "missing":
            return "this setting is required"
        case "value_error":
            return str(detail["ctx"]["error"])
        case "extra_forbidden":
            return f"unknown setting; {_nearest_setting(place, model)}"
        case "literal_error":
            known = detail["ctx"]["expected"].replace(" or ", ", ").replace("'", "").split(", ")
            return f"unknown value {given}; {suggestion(str(detail['input']), known)}"
        case "model_type":
            return f"{given} should be a group of settings, as key: value"
    return f"{detail['msg'].removeprefix('Input ')}, not {given}"


def _nearest_setting(place: str, model: type[BaseModel]) -> str:
    parent, _, key = re.sub(r"\.\d+(?=\.)", "", place).rpartition(".")
    paths = list(_paths(model, ""))
    siblings = [path.rpartition(".")[2] for path in paths if path.rpartition(".")[0] == parent]
    if not difflib.get_close_matches(key.lower(), siblings, n=1, cutoff=0.8):
        by_key = {path.rpartition(".")[2]: path for path in reversed(paths)}
        if elsewhere := difflib.get_close_matches(key.lower(), by_key, n=1, cutoff=0.75):
            return f"did you mean '{by_key[elsewhere[0]]}'?"
    return suggestion(key, siblings or dict.fromkeys(path.rpartition(".")[2] for path in paths))


def _paths(annotation: object, prefix: str) -> Iterator[str]:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        for name, field in annotation.model_fields.items():
            yield prefix + name
            yield from _paths(field.annotation, f"{prefix}{name}.")
    for inner in get_args(annotation):
        yield from _paths(inner, prefix)
