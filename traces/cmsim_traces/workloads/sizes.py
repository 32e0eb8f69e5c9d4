"""Request sizes that follow given quantiles and add up to a given total."""

from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

_STEPS = 1 << 16  # distinct sizes, at most
_EXPONENT_GRID = 1024  # exponents are multiples of 1 / this
_LARGEST_EXPONENT = 16


def sizes_from_quantiles(quantiles: Mapping[float, float], count: int, total: int) -> NDArray[np.uint32]:
    """`count` ascending sizes. `quantiles` maps shares, from 0 to 1, to sizes.

    Between two quantiles the logarithm of the size follows a power curve. Its one exponent is fitted to
    the total, so the quantiles themselves stay where they are.
    """
    shares = np.array(list(quantiles))
    logs = np.log(list(quantiles.values()))
    steps = min(_STEPS, count)
    # A step at position 2.5 lies halfway between quantiles 2 and 3. `repeats` requests have its size.
    position = np.interp((np.arange(steps) + 0.5) / steps, shares, np.arange(len(shares)))
    segment = position.astype(np.intp)
    repeats = np.diff(np.arange(steps + 1) * count // steps)

    def step_sizes(exponent: float) -> NDArray[np.uint32]:
        rise = np.diff(logs)[segment] * (position - segment) ** exponent
        rounded: NDArray[np.uint32] = np.rint(np.exp(logs[segment] + rise)).astype(np.uint32)
        return rounded

    # Bisect a grid of exponents, so that the last bit of a platform's exp() cannot steer the search.
    low = 1
    high = _LARGEST_EXPONENT * _EXPONENT_GRID
    while high - low > 1:
        middle = (low + high) // 2
        if step_sizes(middle / _EXPONENT_GRID) @ repeats > total:
            low = middle
        else:
            high = middle
    sizes = np.repeat(step_sizes(high / _EXPONENT_GRID), repeats)

    # The largest twentieth of the requests absorbs what is still missing from the total.
    largest = count // 20
    each, extra = divmod(total - int(sizes.sum(dtype=np.uint64)), largest)
    sizes[-largest:] += each
    sizes[count - extra :] += 1
    return sizes
