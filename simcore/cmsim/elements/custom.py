"""An element that a study defines: a built-in one at another clock, or costs given outright."""

import re
from typing import Annotated, Self

from pydantic import AfterValidator, Field, model_validator

from cmsim.fields import ExactTime, Frequency, Rate, Settings, Size, Time
from cmsim.names import ELEMENT_NAMES, element_name, fold_cipher
from cmsim_traces.errors import InputError


def _own_name(name: str) -> str:
    if not re.fullmatch(r"[a-z0-9][a-z0-9._+-]{0,39}", name.lower()):
        raise InputError(f"{name!r} must be 1 to 40 letters, digits or ._+- and start with a letter or digit")
    return name.lower()


class GivenCost(Settings):
    fixed: Time = Field("0", description="Time per unit, whatever its size.")
    block_bytes: Size = "1B"
    time_per_block: ExactTime | None = None
    rate: Rate | None = Field(None, description="Instead of time_per_block.")

    @model_validator(mode="after")
    def _has_one_speed(self) -> Self:
        if (self.time_per_block is None) == (self.rate is None):
            raise InputError("give either time_per_block or rate")
        return self


class CustomElement(Settings):
    name: Annotated[str, AfterValidator(_own_name)]
    base: Annotated[str, AfterValidator(element_name)] | None = None
    clock: Frequency | None = Field(None, description="Replaces the clock of `base`.")
    costs: dict[Annotated[str, AfterValidator(_own_name), AfterValidator(fold_cipher)], GivenCost] = Field({})

    @model_validator(mode="after")
    def _is_complete(self) -> Self:
        if self.name in ELEMENT_NAMES:
            raise InputError(f"{self.name} is built in; choose another name and write base: {self.name}")
        if not self.base and not self.costs:
            raise InputError("an element needs a base or costs")
        if self.clock and self.base in (None, "hifn-7751"):
            raise InputError("a clock needs a base whose costs are cycles")
        return self
