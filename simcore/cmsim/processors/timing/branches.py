"""Branch predictors. A branch's target is always known."""

from typing import Any, get_args

import numpy as np
from numpy.typing import NDArray

from cmsim.processors.timing.cores import Predictor
from cmsim.support.jit import inline

PREDICTORS = get_args(Predictor)
_TAKEN, _NOT_TAKEN, _BIMODAL, _TWO_LEVEL, _PERFECT = range(len(PREDICTORS))
_BIMODAL_ENTRIES, _TWO_LEVEL_ENTRIES, _HISTORY_BITS = 2048, 1024, 8  # SimpleScalar's defaults


def new_predictor() -> NDArray[np.int64]:
    """Two-bit counters that start weakly taken, and last the global history."""
    return np.array([2] * _BIMODAL_ENTRIES + [0])


@inline
def predicts(kind: int, state: Any, pc: int, taken: bool) -> bool:
    """Whether it is right. It then learns the outcome."""
    if kind == _PERFECT:
        return True
    if kind <= _NOT_TAKEN:
        return taken == (kind == _TAKEN)
    history = state[_BIMODAL_ENTRIES]
    entry = (
        pc % _BIMODAL_ENTRIES if kind == _BIMODAL else (pc << _HISTORY_BITS | history) % _TWO_LEVEL_ENTRIES
    )
    counter = state[entry]
    state[entry] = min(counter + 1, 3) if taken else max(counter - 1, 0)
    state[_BIMODAL_ENTRIES] = (2 * history + taken) % (1 << _HISTORY_BITS)
    return bool(taken == (counter >= 2))
