"""A resolved cost: all that a point needs to know of an element and a cipher."""

import math
from collections.abc import Sequence
from fractions import Fraction
from typing import Literal

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel

from cmsim_traces.arrivals import too_long
from cmsim_traces.units import NEVER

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
    fixed_ps: Fraction = Fraction(0)
    per_block_ps: Fraction


class Cost(BaseModel, frozen=True):
    element: str
    cipher: str
    source: CostSource
    block_bytes: int
    encrypt: Timing
    decrypt: Timing

    def service_times(self, sizes: Sequence[int]) -> NDArray[np.int64]:
        """Picoseconds to encrypt and then to decrypt each size, exact until one rounding up."""
        times = [
            math.ceil(timing.fixed_ps + -(-size // self.block_bytes) * timing.per_block_ps)
            for size in sizes
            for timing in (self.encrypt, self.decrypt)
        ]
        if max(times) >= NEVER:
            raise too_long()
        return np.array(times, np.int64)
