"""Branch predictors. They guess only the direction, since a branch's target is always known."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cmsim.processors.timing.parameters import PredictorKind
from cmsim.support.jit import inline

# SimpleScalar's defaults
_BIMODAL_ENTRIES = 2048
_TWO_LEVEL_ENTRIES = 1024
_HISTORY_BITS = 8

# A two-bit counter predicts taken in its upper two states.
_WEAKLY_TAKEN = 2
_STRONGLY_TAKEN = 3


class PredictorState(NamedTuple):
    counters: NDArray[np.int64]
    history: NDArray[np.int64]  # one number, whose bits are the latest branches' outcomes


def untrained_predictor() -> PredictorState:
    return PredictorState(np.full(_BIMODAL_ENTRIES, _WEAKLY_TAKEN, np.int64), np.zeros(1, np.int64))


@inline
def predict_and_learn(kind: int, state: PredictorState, pc: int, taken: bool) -> bool:
    """Whether the predictor guesses a branch's outcome. It then learns that outcome."""
    if kind == PredictorKind.PERFECT:
        return True
    if kind == PredictorKind.TAKEN:
        return taken
    if kind == PredictorKind.NOT_TAKEN:
        return not taken
    history = state.history[0]
    if kind == PredictorKind.BIMODAL:
        entry = pc % _BIMODAL_ENTRIES
    else:
        entry = ((pc << _HISTORY_BITS) | history) % _TWO_LEVEL_ENTRIES
    counter = state.counters[entry]
    state.counters[entry] = min(counter + 1, _STRONGLY_TAKEN) if taken else max(counter - 1, 0)
    state.history[0] = ((history << 1) | int(taken)) % (1 << _HISTORY_BITS)
    predicts_taken = bool(counter >= _WEAKLY_TAKEN)
    return predicts_taken == taken
