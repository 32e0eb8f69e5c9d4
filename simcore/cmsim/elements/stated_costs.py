"""The costs that an element's file states outright, and where they were measured."""

import re
from typing import Annotated, Self

from pydantic import (
    AfterValidator,
    Field,
    model_validator,
)

from cmsim.support.fields import (
    ExactTime,
    FineTime,
    Number,
    Rate,
    Settings,
    Size,
    Time,
    at_most,
    is_unset,
)
from cmsim.support.names import (
    OWN_NAME,
)
from cmsim_traces.errors import InputError

MOST_COSTS = 500


def own_name(name: str) -> str:
    if not re.fullmatch(OWN_NAME, name.lower()):
        raise InputError(f"{name!r} must be 1 to 40 letters, digits or ._+- and start with a letter or digit")
    return name.lower()


def _check_one_speed(time_per_block: str | None, rate: str | None) -> None:
    if (time_per_block is None) == (rate is None):
        raise InputError("give either time_per_block or rate")


class DecryptCost(Settings):
    """The cost of decrypting, for blocks of the same size as in encrypting."""

    fixed: Time = Field("0", description="Time per unit, whatever its size.")
    time_per_block: ExactTime | None = None
    rate: Rate | None = Field(None, description="Instead of time_per_block.")

    @model_validator(mode="after")
    def _has_one_speed(self) -> Self:
        _check_one_speed(self.time_per_block, self.rate)
        return self


class GivenCost(Settings):
    """A cipher's cost as times, such as a data sheet or a calibration gives."""

    fixed: Time = Field("0", description="Time per unit, whatever its size.")
    block_bytes: Size = "1B"
    time_per_block: ExactTime | None = None
    rate: Rate | None = Field(None, description="Instead of time_per_block.")
    # It is left out of dumps when unset, so that the ids of an element without it stay as they were.
    decrypt: DecryptCost | None = Field(
        None, description="If decrypting has another cost.", exclude_if=lambda cost: cost is None
    )

    @model_validator(mode="after")
    def _has_one_speed(self) -> Self:
        _check_one_speed(self.time_per_block, self.rate)
        return self


class OtherWork(Settings):
    """An element's time for what is not cryptography, such as TCP, HTTP and copying."""

    connection: Time = Field("0", description="For each session that opens, full or resumed.")
    request: Time = Field("0", description="For each request.")
    byte: FineTime = Field("0", description="For each byte.")


class Calibrated(Settings):
    """Where an element's costs were measured, and how well they fit."""

    source: Annotated[str, Field(max_length=200, pattern=r"^[ -~]*$")]
    worst_errors: Annotated[dict[Annotated[str, AfterValidator(own_name)], float], at_most(MOST_COSTS)] = (
        Field({}, description="Of each fit.")
    )
    span_s: tuple[float, float] | None = Field(
        None, exclude_if=is_unset, description="The Unix times between which a server was fitted."
    )
    idle_cores: Annotated[float, Number] | None = Field(
        None, ge=0, lt=10**6, exclude_if=is_unset, description="What that server used without any traffic."
    )
    caveats: list[Annotated[str, Field(max_length=500, pattern=r"^[ -~]*$")]] | None = Field(
        None, max_length=10, exclude_if=is_unset, description="What every answer from it should repeat."
    )
