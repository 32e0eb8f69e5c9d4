"""Runs cipher kernels on the ISS, and measures their cycles."""

from dataclasses import dataclass
from functools import cache, lru_cache

from cmsim.ciphers import CIPHERS
from cmsim.ciphers.cipher import CHAIN, Cipher
from cmsim.compiler import compile_graph
from cmsim.isa.machines import MACHINES, Machine
from cmsim.isa.program import Program
from cmsim.isa.rules import code_bytes
from cmsim.isa.simulator import Processor
from cmsim.names import cipher_name, element_name
from cmsim.timing.vliw import Pipeline
from cmsim_traces.errors import InputError


@dataclass(frozen=True)
class KernelRun:
    output: bytes
    cycles: int


@lru_cache(maxsize=64)
def _context(cipher: str, key: bytes, decrypt: bool) -> dict[str, bytes]:
    """Blowfish's key setup costs far more than a short run."""
    return CIPHERS[cipher].context(key, decrypt)


@cache
def program_of(cipher: str, machine: Machine, mode: str, decrypt: bool) -> Program:
    """The cipher's fast form if that fits instruction memory, and else its compact one."""
    fast = compile_graph(CIPHERS[cipher].graph(mode, decrypt), machine)
    if code_bytes(fast, machine) <= machine.instruction_memory:
        return fast
    return compile_graph(CIPHERS[cipher].graph(mode, decrypt, compact=True), machine)


def execute(processor: Processor, message: bytes) -> KernelRun:
    pipeline = Pipeline(processor.code, processor.machine)
    for executed in processor.execute(message):
        pipeline.advance(executed)
    return KernelRun(processor.message, pipeline.cycles)


def run_kernel(
    cipher: str,
    element: str,
    data: bytes,
    *,
    key: bytes | None = None,
    iv: bytes | None = None,
    mode: str | None = None,
    decrypt: bool = False,
) -> KernelRun:
    """Encrypt or decrypt `data` on the simulated element.

    The key and the IV default to zeros. The mode defaults to CBC if there is an IV, and else to ECB.
    """
    name, element = cipher_name(cipher), element_name(element)
    if element not in MACHINES:
        raise InputError(f"{element} has no executable model; kernels run on {', '.join(MACHINES)}")
    algorithm, machine = CIPHERS[name], MACHINES[element]
    mode = _mode(algorithm, mode, iv)
    if not data and algorithm.block_bytes == 1:
        raise InputError(f"input: {name} takes at least one byte")
    if not data or len(data) % algorithm.block_bytes:
        raise InputError(
            f"input: {name} takes whole {algorithm.block_bytes}-byte blocks, not {len(data)} bytes"
        )
    processor = Processor(program_of(name, machine, mode, decrypt), machine)
    processor.load(_context(name, bytes(algorithm.key_lengths[0] if key is None else key), decrypt))
    if iv:
        processor.load({CHAIN: iv})
    return execute(processor, data)


def _mode(cipher: Cipher, mode: str | None, iv: bytes | None) -> str:
    if mode is not None and mode.lower() not in ("ecb", "cbc", *cipher.modes):
        raise InputError(f"mode: {cipher.name} runs in {' or '.join(cipher.modes)} mode, not {mode!r}")
    chosen = mode.lower() if mode else "cbc" if iv else "ecb"
    if "cbc" not in cipher.modes:
        if chosen == "cbc" or iv:
            raise InputError(f"mode: {cipher.name} is a stream cipher, with no CBC and no IV")
        return cipher.modes[0]
    if iv and chosen == "ecb":
        raise InputError("iv: ECB takes no IV; use --mode cbc")
    if iv and len(iv) != cipher.block_bytes:
        raise InputError(f"iv: {cipher.name} takes {cipher.block_bytes} bytes, not {len(iv)}")
    return chosen


@cache
def measure(cipher: str, element: str, decrypt: bool) -> tuple[int, int]:
    """The cycles per unit and per block. A kernel's timing does not depend on its data."""
    algorithm = CIPHERS[cipher]
    one, two = (
        run_kernel(
            cipher, element, bytes(n * algorithm.block_bytes), mode=algorithm.modes[0], decrypt=decrypt
        ).cycles
        for n in (1, 2)
    )
    return 2 * one - two, two - one
