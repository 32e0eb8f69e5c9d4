"""Checks that a kernel computes its cipher, and that a straight line describes its cycles."""

import math
import random
from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from cmsim.processors.ciphers.cipher import IV, Cipher
from cmsim.processors.ciphers.frames import message_for
from cmsim.processors.ciphers.graph import MESSAGE
from cmsim.processors.ciphers.host import evaluate
from cmsim.processors.ciphers.modes import mode_named
from cmsim.processors.isa.assembler import Vector
from cmsim.processors.isa.listing import Variant
from cmsim.processors.isa.machines import Machine
from cmsim.processors.isa.program import Program, Segment
from cmsim.processors.isa.rules import ProgramError
from cmsim.processors.isa.simulator import Processor
from cmsim.processors.timing.vliw import execute

PACKET_BYTES = 1500
MESSAGE_BYTES = 4096  # of a session in the thesis's experiments
_TOLERANCE = 0.01  # the share by which a run may miss the straight line


class Cycles(NamedTuple):
    """What a unit costs: a fixed part, and a part for each block."""

    fixed: int | Fraction
    per_block: int | Fraction

    def of(self, blocks: int) -> int | Fraction:
        return self.fixed + blocks * self.per_block


class Sample(NamedTuple):
    """A run of a cipher's graph on random data."""

    context: dict[str, bytes]
    message: bytes
    memory_after: dict[str, bytes]


def packet_blocks(block_bytes: int) -> int:
    return math.ceil(PACKET_BYTES / block_bytes)


def measure(processor: Processor, mode: str, block_bytes: int, period: int = 1) -> Cycles:
    """The cycles of a CryptoManiac's kernel that repeats itself after `period` blocks."""
    one_block = execute(processor, message_for(mode, block_bytes, bytes(block_bytes))).cycles
    longer = message_for(mode, block_bytes, bytes((1 + period) * block_bytes))
    one_period_more = execute(processor, longer).cycles
    per_block = Fraction(one_period_more - one_block, period)
    return Cycles(fixed=one_block - per_block, per_block=per_block)


@lru_cache(maxsize=64)
def context_of(cipher: Cipher, key: bytes, decrypt: bool) -> dict[str, bytes]:
    """A key's context. It is remembered, because Blowfish's key setup costs far more than a short run."""
    return cipher.context(key, decrypt)


def key_segments(program: Program) -> list[Segment]:
    """The pieces of a program's context, other than the IV."""
    return [segment for segment in program.segments if segment.data is None and segment.name != IV]


def context_from(key: bytes, program: Program) -> dict[str, bytes]:
    """The context of a kernel that has no key setup. Its key is the context's pieces, one after another."""
    context = {}
    used = 0
    for segment in key_segments(program):
        context[segment.name] = key[used : used + segment.size]
        used += segment.size
    if len(key) != used:
        raise ProgramError(f"key: the kernel's context takes {used} bytes, not {len(key)}")
    return context


def sample(cipher: Cipher, variant: Variant, blocks: int) -> Sample:
    """Run a cipher's graph on the host, with the same random key, IV and message every time."""
    source = random.Random(0)
    graph = cipher.graph(variant.mode, variant.decrypt)
    key = source.randbytes(cipher.key_lengths[-1])
    context = dict(context_of(cipher, key, variant.decrypt))
    if IV in graph.regions:
        context[IV] = source.randbytes(graph.regions[IV].size)
    text = source.randbytes(blocks * cipher.block_bytes)
    if mode_named(variant.mode).has_tag:  # whose kernel must also cope with a last block that is not whole
        message = message_for(variant.mode, cipher.block_bytes, text[:-blocks], source.randbytes(5 * blocks))
    else:
        message = text
    return Sample(context, message, evaluate(graph, context | {MESSAGE.name: message}))


def check_against_graph(cipher: Cipher, variant: Variant, program: Program, machine: Machine) -> None:
    """Refuse a program that leaves another message than the graph does, or another context.

    The context counts because the session's next unit starts from it.
    """
    for blocks in (1, 5):
        expected = sample(cipher, variant, blocks)
        processor = Processor(program, machine)
        processor.load(expected.context)
        output = execute(processor, expected.message).output
        for name, data in ({MESSAGE.name: output} | processor.context()).items():
            if name in expected.memory_after and data != expected.memory_after[name]:
                raise ProgramError(f"it does not compute {cipher.name}: it leaves a wrong {name}")


def check_vectors(
    vectors: Iterable[Vector], processor: Processor, cipher: Cipher | None, decrypt: bool
) -> None:
    """Refuse a kernel that fails a vector. Without a cipher, a vector's key is the context itself."""
    program = processor.program
    for number, vector in enumerate(vectors, 1):
        if cipher:
            processor.load(context_of(cipher, vector.key, decrypt))
        else:
            processor.load(context_from(vector.key, program))
        for segment in program.segments:
            if segment.name == IV:
                processor.load({IV: vector.iv or bytes(segment.size)})
        output = execute(processor, vector.input).output
        if output != vector.output:
            raise ProgramError(f"vector {number} gives {output.hex():.64}, not {vector.output.hex():.64}")


def check_linear(processor: Processor, mode: str, block_bytes: int, cycles: Cycles) -> None:
    """Refuse a kernel whose runs miss `cycles`, which a study charges for every unit whatever its data."""
    source = random.Random(0)
    most = packet_blocks(block_bytes)
    if cycles.per_block <= 0 or cycles.of(1) <= 0:
        raise ProgramError("it takes no longer on two blocks than on one; r0 holds the message's length")
    for blocks in (1, 2, 3, 4, 5, most // 2 + 1, most):
        message = message_for(mode, block_bytes, source.randbytes(blocks * block_bytes))
        taken = execute(processor, message).cycles
        if abs(taken - float(cycles.of(blocks))) > _TOLERANCE * taken:
            raise ProgramError(
                f"{blocks} blocks take {taken} cycles, where one and two blocks predict {cycles.of(blocks)}; "
                "a study needs a fixed cost plus a cost per block"
            )
