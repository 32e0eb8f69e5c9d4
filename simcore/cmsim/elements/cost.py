"""A resolved cost: all that a point needs to know of an element and a cipher."""

import math
import operator
from collections.abc import Sequence
from fractions import Fraction
from typing import Literal

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel, Field

from cmsim_traces.arrivals import too_long
from cmsim_traces.units import NEVER

_DIGEST_BYTES = 20
CostSource = Literal["iss", "published", "estimated", "given", "calibrated", "mixed"]
SOURCE_LABELS = {
    "iss": "measured",
    "published": "published",
    "estimated": "estimated",
    "given": "user-given",
    "calibrated": "calibrated",
    "mixed": "mixed",
}


class Timing(BaseModel, frozen=True):
    """The time of a unit in one direction: a fixed part, and a part for each block."""

    fixed_ps: Fraction = Fraction(0)
    per_block_ps: Fraction


class OtherCost(BaseModel, frozen=True):
    """The time of the work that is not cryptography."""

    connection_ps: int = 0
    request_ps: int = 0
    byte_ps: Fraction = Fraction(0)

    def unit_time(self, size: int, *, ends_request: bool, opens_session: bool) -> int:
        """A request's own work goes with its last unit, and so does that of a session which it opens."""
        time = math.ceil(size * self.byte_ps)
        if ends_request:
            time += self.request_ps
        if opens_session:
            time += self.connection_ps
        if time >= NEVER // 2:  # the cipher's time is still to be added
            raise too_long()
        return time


class Cost(BaseModel, frozen=True):
    element: str
    cipher: str
    source: CostSource
    block_bytes: int
    encrypt: Timing
    decrypt: Timing
    # Left out unless they are set, since a point's id is a hash of its costs.
    padding_bytes: int = Field(0, exclude_if=operator.not_)  # that a hash adds to a unit, at least
    mac: "Cost | None" = Field(None, exclude_if=operator.not_)

    def _time(self, size: int, decrypt: bool) -> Fraction:
        timing = self.decrypt if decrypt else self.encrypt
        blocks = -(-(size + self.padding_bytes) // self.block_bytes)  # rounded up
        time = timing.fixed_ps + blocks * timing.per_block_ps
        if self.mac:  # HMAC hashes the unit, and then that digest
            time += self.mac._time(size, decrypt=False) + self.mac._time(_DIGEST_BYTES, decrypt=False)
        return time

    def service_times(self, sizes: Sequence[int]) -> NDArray[np.int64]:
        """Picoseconds to encrypt and then to decrypt each size, exact until one rounding up."""
        times = [math.ceil(self._time(size, decrypt)) for size in sizes for decrypt in (False, True)]
        if max(times) >= NEVER:
            raise too_long()
        return np.array(times, np.int64)
