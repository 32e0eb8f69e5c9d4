"""Checks that a kernel computes its cipher, and that a straight line describes its cycles."""

import random
from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from cmsim.processors.ciphers.cipher import IV, Cipher
from cmsim.processors.ciphers.graph import MESSAGE
from cmsim.processors.ciphers.host import evaluate
from cmsim.processors.isa.assembler import Vector
from cmsim.processors.isa.listing import Variant
from cmsim.processors.isa.machines import Machine
from cmsim.processors.isa.program import Program
from cmsim.processors.isa.rules import ProgramError
from cmsim.processors.isa.simulator import Processor
from cmsim.processors.timing.vliw import execute

PACKET_BYTES = 1500
MESSAGE_BYTES = 4096  # of a session in the thesis's experiments
_TOLERANCE = 0.01


class Cycles(NamedTuple):
    fixed: int | Fraction
    per_block: int | Fraction

    def of(self, blocks: int) -> int | Fraction:
        return self.fixed + blocks * self.per_block


def packet_blocks(block_bytes: int) -> int:
    return -(-PACKET_BYTES // block_bytes)


def measure(processor: Processor, block_bytes: int, period: int = 1) -> Cycles:
    """The kernel repeats itself after `period` blocks."""
    one, more = (execute(processor, bytes(blocks * block_bytes)).cycles for blocks in (1, 1 + period))
    per_block = Fraction(more - one, period)
    return Cycles(one - per_block, per_block)


@lru_cache(maxsize=64)
def context_of(cipher: Cipher, key: bytes, decrypt: bool) -> dict[str, bytes]:
    """Blowfish's key setup costs far more than a short run."""
    return cipher.context(key, decrypt)


def context_from(key: bytes, program: Program) -> dict[str, bytes]:
    """Assembly brings no key setup, so its key is its context: every piece but the IV, in order."""
    context, used = {}, 0
    for segment in program.segments:
        if segment.data is None and segment.name != IV:
            context[segment.name], used = key[used : used + segment.size], used + segment.size
    if len(key) != used:
        raise ProgramError(f"key: the kernel's context takes {used} bytes, not {len(key)}")
    return context


def sample(cipher: Cipher, variant: Variant, blocks: int) -> tuple[dict[str, bytes], bytes, dict[str, bytes]]:
    """A context, a message, and all memory as the graph leaves it."""
    source, graph = random.Random(0), cipher.graph(variant.mode, variant.decrypt)
    context = dict(context_of(cipher, source.randbytes(cipher.key_lengths[-1]), variant.decrypt))
    if IV in graph.regions:
        context[IV] = source.randbytes(graph.regions[IV].size)
    message = source.randbytes(blocks * cipher.block_bytes)
    return context, message, evaluate(graph, context | {MESSAGE.name: message})


def check_against_graph(cipher: Cipher, variant: Variant, program: Program, machine: Machine) -> None:
    """The context counts too, since the session's next unit starts from it."""
    for blocks in (1, 5):
        context, message, expected = sample(cipher, variant, blocks)
        processor = Processor(program, machine)
        processor.load(context)
        found = {MESSAGE.name: execute(processor, message).output} | processor.context()
        for name in (name for name in found if name in expected and found[name] != expected[name]):
            raise ProgramError(f"it does not compute {cipher.name}: it leaves a wrong {name}")


def check_vectors(
    vectors: Iterable[Vector], processor: Processor, cipher: Cipher | None, decrypt: bool
) -> None:
    for number, vector in enumerate(vectors, 1):
        processor.load(
            context_of(cipher, vector.key, decrypt) if cipher else context_from(vector.key, processor.program)
        )
        processor.load(
            {it.name: vector.iv or bytes(it.size) for it in processor.program.segments if it.name == IV}
        )
        output = execute(processor, vector.input).output
        if output != vector.output:
            raise ProgramError(f"vector {number} gives {output.hex():.64}, not {vector.output.hex():.64}")


def check_linear(processor: Processor, block_bytes: int, cycles: Cycles) -> None:
    """A study charges `cycles` for every unit, whatever its data."""
    source, most = random.Random(0), packet_blocks(block_bytes)
    if cycles.per_block <= 0 or cycles.of(1) <= 0:
        raise ProgramError("it takes no longer on two blocks than on one; r0 holds the message's length")
    for blocks in (1, 2, 3, 4, 5, most // 2 + 1, most):
        taken = execute(processor, source.randbytes(blocks * block_bytes)).cycles
        if abs(taken - float(cycles.of(blocks))) > _TOLERANCE * taken:
            raise ProgramError(
                f"{blocks} blocks take {taken} cycles, where one and two blocks predict {cycles.of(blocks)}; "
                "a study needs a fixed cost plus a cost per block"
            )
