"""What a kernel's executed instructions are, whatever core times them."""

import math
from collections import Counter
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from cmsim.processors.ciphers import graph_of
from cmsim.processors.ciphers.cipher import Cipher
from cmsim.processors.isa.machines import Machine
from cmsim.processors.isa.program import Instruction
from cmsim.processors.kernels.core_kernels import kernel_on, keyed, sample_message
from cmsim.support.steps import checkpoint, step


class Executed(NamedTuple):
    """One instruction of a kernel, and how often it ran."""

    instruction: Instruction
    times: int
    repeats: int  # how often its result was the same as the time before


class _Counts(NamedTuple):
    """The fields of `Executed`, by address."""

    times: list[int]
    repeats: list[int]


def profile(cipher: str | Cipher, machine: Machine, size: int, mode: str | None = None) -> list[Executed]:
    """Every instruction of the cipher's kernel, counted over a message of `size` bytes."""
    question = "profile", cipher, machine.name, machine.code_style, size, mode
    times, repeats = step(question, _Counts, lambda: _counts(cipher, machine, size, mode))
    program = kernel_on(graph_of(cipher), machine, mode).program
    code = [instruction for bundle in program.bundles for instruction in bundle if instruction]
    return [Executed(*row) for row in zip(code, times, repeats, strict=True)]


@lru_cache(maxsize=64)
def _counts(cipher: str | Cipher, machine: Machine, size: int, mode: str | None) -> _Counts:
    processor = keyed(cipher, machine, mode)
    length = len(processor.code)
    times = np.zeros(length, np.int64)
    repeats = np.zeros(length, np.int64)
    last_values = np.zeros(length, np.uint64)
    for chunk in processor.execute(sample_message(graph_of(cipher), size)):
        checkpoint()
        # Sorting puts each instruction's results side by side, still in order of time.
        order = np.argsort(chunk["pc"], kind="stable")
        addresses = chunk["pc"][order]
        values = chunk["value"][order]
        is_first = np.diff(addresses, prepend=-1) != 0
        is_last = np.roll(is_first, -1)
        repeats_earlier_chunk = (values == last_values[addresses]) & (times[addresses] > 0)
        repeats_neighbour = values == np.roll(values, 1)
        is_repeat = np.where(is_first, repeats_earlier_chunk, repeats_neighbour)
        repeats += np.bincount(addresses[is_repeat], minlength=length)
        times += np.bincount(addresses, minlength=length)
        last_values[addresses[is_last]] = values[is_last]
    return _Counts(times.tolist(), repeats.tolist())


def shares(
    executed: list[Executed],
    group_of: Callable[[Instruction], str],
    weight_of: Callable[[Instruction], int] = lambda _: 1,
) -> dict[str, float]:
    """Each group's percentage of the executed instructions, or of their weights."""
    counts = Counter[str]()
    for row in executed:
        counts[group_of(row.instruction)] += row.times * weight_of(row.instruction)
    return {group: 100 * count / counts.total() for group, count in counts.items()}


def whole_blocks(cipher: str | Cipher, size: int) -> int:
    """The blocks that a message of `size` bytes takes, the last of which may be padded."""
    return math.ceil(size / graph_of(cipher).block_bytes)


def whole_bytes(cipher: str | Cipher, size: int) -> int:
    """A message's size, rounded up to whole blocks."""
    return whole_blocks(cipher, size) * graph_of(cipher).block_bytes
