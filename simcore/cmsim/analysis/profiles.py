"""What a kernel's executed instructions are, whatever core times them."""

from collections import Counter
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from cmsim.processors.ciphers import CIPHERS
from cmsim.processors.isa.machines import Machine
from cmsim.processors.isa.program import Instruction
from cmsim.processors.kernels.core_kernels import keyed, sample_message


class Executed(NamedTuple):
    instruction: Instruction
    times: int
    repeats: int  # how often its result was the same as the time before


@lru_cache(maxsize=64)
def profile(cipher: str, machine: Machine, size: int, mode: str | None = None) -> list[Executed]:
    processor = keyed(cipher, machine, mode)
    times, repeats = np.zeros((2, len(processor.code)), np.int64)
    last = np.zeros(len(processor.code), np.uint64)
    for chunk in processor.execute(sample_message(CIPHERS[cipher], size)):
        order = np.argsort(chunk["pc"], kind="stable")
        pcs, values = chunk["pc"][order], chunk["value"][order]
        is_first = np.diff(pcs, prepend=-1) != 0
        same = np.where(is_first, (values == last[pcs]) & (times[pcs] > 0), values == np.roll(values, 1))
        repeats += np.bincount(pcs[same], minlength=len(times))
        times += np.bincount(pcs, minlength=len(times))
        is_last = np.roll(is_first, -1)
        last[pcs[is_last]] = values[is_last]
    code = [it for bundle in processor.program.bundles for it in bundle if it]
    return [Executed(*row) for row in zip(code, times.tolist(), repeats.tolist(), strict=True)]


def shares(
    executed: list[Executed],
    kind: Callable[[Instruction], str],
    weight: Callable[[Instruction], int] = lambda _: 1,
) -> dict[str, float]:
    """In percent."""
    counts = Counter[str]()
    for row in executed:
        counts[kind(row.instruction)] += row.times * weight(row.instruction)
    return {name: 100 * count / counts.total() for name, count in counts.items()}


def whole_bytes(cipher: str, size: int) -> int:
    """A message is rounded up to whole blocks."""
    return size + -size % CIPHERS[cipher].block_bytes
