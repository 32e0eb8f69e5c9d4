"""Request sizes that follow given quantiles and add up to a given total."""

from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

_STEPS = 1 << 16


def sizes_from_quantiles(quantiles: Mapping[float, float], count: int, total: int) -> NDArray[np.uint32]:
    """`count` ascending sizes. `quantiles` maps shares, from 0 to 1, to sizes.

    Between two quantiles the logarithm of the size follows a power curve. Its one exponent is fitted to
    the total, so the quantiles themselves stay where they are.
    """
    shares, logs = np.array(list(quantiles)), np.log(list(quantiles.values()))
    steps = min(_STEPS, count)
    position = np.interp((np.arange(steps) + 0.5) / steps, shares, np.arange(len(shares)))
    segment = position.astype(np.intp)
    repeats = np.diff(np.arange(steps + 1) * count // steps)

    def table(exponent: float) -> NDArray[np.uint32]:
        rise = np.diff(logs)[segment] * (position - segment) ** exponent
        rounded: NDArray[np.uint32] = np.rint(np.exp(logs[segment] + rise)).astype(np.uint32)
        return rounded

    # A grid of exponents, so that the last bit of a platform's exp() cannot steer the search.
    low, high = 1, 1 << 14
    while high - low > 1:
        middle = (low + high) // 2
        low, high = (middle, high) if table(middle / 1024) @ repeats > total else (low, middle)
    sizes = np.repeat(table(high / 1024), repeats)
    each, extra = divmod(total - int(sizes.sum(dtype=np.uint64)), count // 20)
    sizes[-(count // 20) :] += each  # the largest requests absorb what rounding left over
    sizes[count - extra :] += 1
    return sizes
