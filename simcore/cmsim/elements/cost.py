"""A resolved cost: all that a point needs to know of an element and a cipher."""

import math
import operator
from collections.abc import Sequence
from fractions import Fraction
from typing import Literal

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel, Field

from cmsim.elements.linear import Counts, rounded_up
from cmsim_traces.arrivals import too_long
from cmsim_traces.units import NEVER

_DIGEST_BYTES = 20
_SHORT_STEP_BYTES = 16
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
    # Left out unless they are set, since a point's id is a hash of its costs.
    stealing_ps: Fraction = Field(Fraction(0), exclude_if=operator.not_)  # more, if the last block is partial
    short_ps: tuple[Fraction, ...] = Field((), exclude_if=operator.not_)  # of 16, 32... bytes, where measured


class OtherCost(BaseModel, frozen=True):
    """The time of the work that is not cryptography."""

    connection_ps: int = 0
    request_ps: int = 0
    byte_ps: Fraction = Fraction(0)

    def unit_times(
        self, sizes: Counts, *, ends_request: NDArray[np.bool_], opens_session: NDArray[np.bool_]
    ) -> NDArray[np.int64]:
        """A request's own work goes with its last unit, and so does that of a session which it opens."""
        times = rounded_up(
            Fraction(0),
            (sizes, self.byte_ps),
            (ends_request.astype(np.int64), Fraction(self.request_ps)),
            (opens_session.astype(np.int64), Fraction(self.connection_ps)),
        )
        if times.max() >= NEVER // 2:  # the cipher's time is still to be added
            raise too_long()
        return times


class Cost(BaseModel, frozen=True):
    element: str
    cipher: str
    source: CostSource
    block_bytes: int
    encrypt: Timing
    decrypt: Timing
    # Left out unless they are set, since a point's id is a hash of its costs.
    padding_bytes: int = Field(0, exclude_if=operator.not_)  # that a hash adds to a unit, at least
    instructions: str = Field("", exclude_if=operator.not_)  # a hash of those that its element declares
    mac: "Cost | None" = Field(None, exclude_if=operator.not_)

    def _blocks(self, sizes: Counts) -> Counts:
        return -(-(sizes + self.padding_bytes) // self.block_bytes)  # rounded up

    def _off_the_line(self, sizes: Counts, timing: Timing) -> Counts:
        """The picoseconds by which each size's measured time exceeds the line, or 0 if it has none."""
        excesses = []
        for step, measured in enumerate(timing.short_ps, 1):
            blocks = math.ceil(step * _SHORT_STEP_BYTES / self.block_bytes)
            excesses.append(round(measured - timing.fixed_ps - blocks * timing.per_block_ps))
        steps = np.clip((sizes - 1) // _SHORT_STEP_BYTES, 0, len(excesses))
        return np.array([*excesses, 0], np.int64)[steps]

    def _times(self, sizes: Counts, timing: Timing, header: int) -> NDArray[np.int64]:
        fixed = timing.fixed_ps
        terms = [(self._blocks(sizes), timing.per_block_ps)]
        if timing.stealing_ps:
            steals = (sizes > self.block_bytes) & (sizes % self.block_bytes != 0)
            terms.append((steals.astype(np.int64), timing.stealing_ps))
        if timing.short_ps:
            terms.append((self._off_the_line(sizes, timing), Fraction(1)))
        if mac := self.mac:  # HMAC hashes the unit, and then that digest
            fixed += 2 * mac.encrypt.fixed_ps
            blocks = mac._blocks(header + sizes) + mac._blocks(np.array([_DIGEST_BYTES]))
            terms.append((blocks, mac.encrypt.per_block_ps))
        return rounded_up(fixed, *terms)

    def service_times(self, sizes: Sequence[int] | Counts, header: int = 0) -> NDArray[np.int64]:
        """Picoseconds to encrypt and then to decrypt each size, exact until one rounding up.

        A `header` is hashed by the MAC, but not encrypted.
        """
        column = np.asarray(sizes, np.int64)
        directions = [self._times(column, timing, header) for timing in (self.encrypt, self.decrypt)]
        return np.stack(directions, axis=1).ravel()
