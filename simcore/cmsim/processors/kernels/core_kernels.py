"""A cipher compiled for a general-purpose core, and its runs."""

import random
from fractions import Fraction
from functools import lru_cache

from cmsim.processors.ciphers import CIPHERS
from cmsim.processors.ciphers.cipher import HASH, IV, KEY, STREAM, Cipher
from cmsim.processors.compiler.risc import compile_for_core
from cmsim.processors.isa.machines import Machine
from cmsim.processors.isa.operations import Op
from cmsim.processors.isa.program import Instruction, Program, Reg
from cmsim.processors.isa.rules import INSTRUCTION_BYTES
from cmsim.processors.isa.simulator import Processor
from cmsim.processors.kernels.verification import MESSAGE_BYTES, Cycles
from cmsim.processors.timing.cores import Core
from cmsim.processors.timing.superscalar import CoreModel, Timed
from cmsim.processors.variants import desrnd, formulation

_Context = dict[str, bytes]


@lru_cache(maxsize=512)
def _kernel(cipher: Cipher, machine: Machine, mode: str, decrypt: bool) -> Processor:
    if Op.DESRND in machine.operations:
        return Processor(desrnd.program(cipher.name, machine, mode, decrypt), machine)
    return Processor(compile_for_core(formulation(cipher, machine).graph(mode, decrypt), machine), machine)


def kernel_on(cipher: Cipher, machine: Machine, mode: str | None = None, decrypt: bool = False) -> Processor:
    """A new one, with a blank context."""
    mode = mode or cipher.modes[0]
    return _kernel(cipher, machine, mode, decrypt and mode not in (STREAM, HASH)).copy()


@lru_cache(maxsize=256)
def _setup(cipher: Cipher, machine: Machine, key_length: int, decrypt: bool) -> Processor:
    own = (
        desrnd.without_key_schedule(cipher)
        if Op.DESRND in machine.operations
        else formulation(cipher, machine)
    )
    return Processor(compile_for_core(own.setup_graph(key_length, decrypt), machine, setup=True), machine)


def setup_on(cipher: Cipher, machine: Machine, key: bytes, decrypt: bool = False) -> Processor:
    """Key setup, ready to run."""
    processor = _setup(cipher, machine, len(key), decrypt and cipher.modes[0] not in (STREAM, HASH)).copy()
    processor.load({KEY.name: key.ljust(KEY.size, b"\0")})
    return processor


@lru_cache(maxsize=256)
def context_on(cipher: Cipher, machine: Machine, key: bytes, decrypt: bool) -> _Context:
    processor = setup_on(cipher, machine, key, decrypt)
    for _ in processor.execute(b""):
        pass
    return processor.context()


def kernel_bytes(name: str, machine: Machine) -> tuple[int, int]:
    """Of its code, and of its fixed tables."""
    program = kernel_on(CIPHERS[name], machine).program
    return INSTRUCTION_BYTES * len(program.bundles), sum(it.size for it in program.segments if it.data)


def sample_key(cipher: Cipher) -> bytes:
    """128 bits, as in the papers, where the cipher allows it; 3DES gets three keys."""
    length = 16 if 16 in cipher.key_lengths and cipher.name != "3des" else cipher.key_lengths[0]
    return random.Random(0).randbytes(length)


def sample_message(cipher: Cipher, size: int, seed: int = 1) -> bytes:
    return random.Random(seed).randbytes(size + -size % cipher.block_bytes)


def keyed(name: str, machine: Machine, mode: str | None = None, decrypt: bool = False) -> Processor:
    processor = kernel_on(cipher := CIPHERS[name], machine, mode, decrypt)
    processor.load(
        {key: it for key, it in context_on(cipher, machine, sample_key(cipher), decrypt).items() if key != IV}
    )
    return processor


def _warm(name: str, machine: Machine, core: Core, mode: str | None, decrypt: bool) -> CoreModel:
    model = CoreModel(keyed(name, machine, mode, decrypt), core)
    model.run(sample_message(CIPHERS[name], MESSAGE_BYTES // 4, seed=2))
    return model


@lru_cache(maxsize=4096)
def session(
    name: str, machine: Machine, core: Core, size: int = MESSAGE_BYTES, mode: str | None = None
) -> Timed:
    """Encrypting a new message, after another has warmed the caches."""
    return _warm(name, machine, core, mode, False).run(sample_message(CIPHERS[name], size))


@lru_cache(maxsize=1024)
def cycles_on(
    name: str, machine: Machine, core: Core, mode: str | None = None, decrypt: bool = False
) -> Cycles:
    """The line through one block and through 4 KiB more."""
    model, block = _warm(name, machine, core, mode, decrypt), CIPHERS[name].block_bytes
    many, one = (
        model.run(sample_message(CIPHERS[name], size)).cycles for size in (block + MESSAGE_BYTES, block)
    )
    per_block = Fraction(many - one, MESSAGE_BYTES // block)
    return Cycles(max(one - per_block, Fraction(0)), per_block)


@lru_cache(maxsize=256)
def setup_cycles(name: str, machine: Machine, core: Core) -> int:
    """Of a session that is not the core's first, so its code is in the caches."""
    model = CoreModel(setup_on(CIPHERS[name], machine, sample_key(CIPHERS[name])), core)
    model.run(b"")
    return model.run(b"").cycles


@lru_cache(maxsize=16)
def reload_cycles(machine: Machine, core: Core) -> int:
    """A loop of `ptwn` that writes every row of a PTLU module."""
    address, row = Reg(1), Reg(2)
    loop = (
        Instruction(Op.PTWN, None, (address, row)),
        Instruction(Op.ADD, address, (address, 4 * machine.sbox_caches)),
        Instruction(Op.ADD, row, (row, 1)),
        Instruction(Op.BNE, None, (row, 256), immediate=0),
    )
    model = CoreModel(Processor(Program(tuple((it,) for it in loop)), machine), core)
    return model.run(b"").cycles
