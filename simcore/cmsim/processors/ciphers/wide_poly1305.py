"""Poly1305 for a 32-bit machine that gives a product's upper word too. It needs a quarter of the products."""

from collections.abc import Sequence

from cmsim.processors.ciphers.graph import Graph, Value
from cmsim.processors.ciphers.poly1305 import Poly1305, times_five

_LIMB_BITS = 26
_SPLIT = _LIMB_BITS + 1  # where a product is cut in two. One limb may be a bit too long for a cut at 26.


class WidePoly1305(Poly1305):
    """A number has five limbs of 26 bits."""

    def __init__(self, graph: Graph) -> None:
        super().__init__(graph, word_bits=32, limb_bits=_LIMB_BITS)

    def _multiply(self, limbs: Sequence[Value]) -> None:
        """Make the total these limbs times r. No column reaches 36 x 2^26."""
        raised = [limb.rol(32 - _SPLIT) for limb in limbs]  # so that `mulh` gives the bits above the cut
        first, carry = self._column(limbs, raised, 0)
        for column in range(1, self._count):
            low, next_carry = self._column(limbs, raised, column)
            self._store(self._columns, column, low + carry)
            carry = next_carry
        self._store(self._columns, 0, first + times_five(carry))

    def _column(self, limbs: Sequence[Value], raised: Sequence[Value], column: int) -> tuple[Value, Value]:
        """A column's sum of products: what stays in it, and what it carries to the next."""
        last_factor = column + self._count - 1
        factor = self._load(self._factors, None, last_factor)
        wrapped = limbs[0] * factor
        high = raised[0].mulh(factor)
        for position in range(1, self._count):
            factor = self._load(self._factors, None, last_factor - position)
            wrapped += limbs[position] * factor
            high += raised[position].mulh(factor)
        return wrapped - (high << _SPLIT), high + high  # the bits below the cut add up to less than a word
