"""What sizing is asked, and what it answers."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field, computed_field

from cmsim.elements.physical import Quantity
from cmsim.study.results.answers import Answer
from cmsim.study.results.point import Point
from cmsim.study.settings.spec import Study
from cmsim.support.fields import Settings
from cmsim_traces.read_options import AnyCase
from cmsim_traces.trace import TraceInfo

DEFAULT_COUNTS = list(range(1, 65))


class Question(Settings):
    spare: bool = Field(False, description="Add one, so that the goal is met with one failed.")
    highest_load: bool = Field(False, description="Also find the most that the largest count carries.")
    cheapest: Annotated[Literal["price", "area", "power"] | None, AnyCase] = None


class SizingRequest(Question):
    study: Study


def to_search(study: Study) -> Study:
    """A study that names no counts is searched up to 64."""
    return (
        study
        if "processors" in study.model_fields_set
        else study.model_copy(update={"processors": DEFAULT_COUNTS})
    )


class HighestLoad(BaseModel, frozen=True):
    processors: int
    requests_per_s: float  # 0 if no load meets the goal
    spreadsheet_per_s: float
    limited_by: str | None  # None if the search ended before the goal was missed


class SizedLine(Answer, frozen=True):
    public_key_processors: int | None
    spreadsheet_load: float | None  # load over one element's capacity
    spreadsheet_processors: int | None
    spreadsheet_public_key_processors: int | None
    bottleneck: str | None
    totals: dict[Quantity, float]  # of its elements, where known
    highest_load: HighestLoad | None
    points: list[Point]  # those simulated


class Sizing(BaseModel, frozen=True):
    study: Study
    trace: TraceInfo
    question: Question
    notes: list[str]
    answers: list[SizedLine]

    @computed_field  # type: ignore[prop-decorator]
    @property
    def cheapest(self) -> list[Answer]:
        """For each cipher and swept value, among the designs that meet the goal and have that figure."""
        by, best = self.question.cheapest or "price", dict[str, SizedLine]()
        priced = [it for it in self.answers if self.question.cheapest and by in it.totals]
        for answer in sorted(priced, key=lambda it: it.totals[by]):
            best.setdefault(repr((answer.cipher, answer.settings)), answer)
        return [Answer(**it.model_dump(include=set(Answer.model_fields))) for it in best.values()]
