"""Compiles the public-key kernels for a machine, and executes them."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from typing import Generic, NamedTuple, TypeVar

from cmsim.processors.compiler import RegisterError
from cmsim.processors.isa.machines import Machine
from cmsim.processors.isa.operations import Op
from cmsim.processors.isa.rules import ProgramError, code_bytes
from cmsim.processors.isa.simulator import Processor
from cmsim.processors.public_key import rsa, x25519
from cmsim.processors.public_key.numbers import Numbers, Radix
from cmsim.processors.public_key.scheduling import program_of
from cmsim.processors.public_key.writer import Writer, declared_wide_multiply
from cmsim.processors.timing import vliw
from cmsim.processors.timing.cores import UNLIMITED, Core
from cmsim.processors.timing.superscalar import CoreModel
from cmsim.processors.timing.vliw import KernelRun

_Source = TypeVar("_Source", rsa.Rsa, x25519.X25519)
_RUNAWAY = 10**9  # instructions
_EARLY_OUT = 3  # cycles: the thesis's Alpha multiplies in 7, and its extended one does 32 bits in 4
_FEW_WINDOWS = 2
_MORE_WINDOWS = 10


class Target(NamedTuple):
    """What runs a kernel: a CryptoManiac, or an instruction set with the core that times it."""

    machine: Machine
    core: Core | None = None

    def anonymous(self) -> "Target":
        """The target without its name, its memories' sizes and the instructions that play no part."""
        multiply = declared_wide_multiply(self.machine)
        declared = (multiply.op.declaration,) if multiply else ()
        machine = replace(self.machine, name="", instruction_memory=0, data_memory=0, declared=declared)
        return self._replace(machine=machine)


class Measurement(NamedTuple):
    """One operation's cycles, and the memories that its kernel needs."""

    cycles: int
    code_bytes: int
    data_bytes: int


class _Kernel(NamedTuple, Generic[_Source]):
    source: _Source
    processor: Processor


def sign(target: Target, key: bytes, data: bytes) -> KernelRun:
    """RSA's private operation on a number that is already padded."""
    kernel = _rsa_on(target)
    inputs = kernel.source.inputs(key, data)
    session = _Session(kernel.processor, target.core)
    session.warm(kernel.source.inputs(key, data, _FEW_WINDOWS))
    cycles = session.run(inputs)
    return KernelRun(kernel.source.output(session.processor.context()), cycles)


def exchange(target: Target, key: bytes, data: bytes) -> KernelRun:
    """X25519 of a scalar and a u-coordinate."""
    kernel = _x25519_on(target)
    inputs = kernel.source.inputs(key, data)
    session = _Session(kernel.processor, target.core)
    session.warm(inputs)
    cycles = session.run(inputs)
    return KernelRun(kernel.source.output(session.processor.context()), cycles)


def measure_signing(target: Target) -> Measurement:
    """Every window of an exponent takes the same time, so two short runs give the cycles of a whole one."""
    kernel = _rsa_on(target)
    few, more = (kernel.source.inputs(rsa.SAMPLE_KEY, b"\2", it) for it in (_FEW_WINDOWS, _MORE_WINDOWS))
    session = _Session(kernel.processor, target.core)
    session.warm(few)
    few_cycles = session.run(few)
    per_window = (session.run(more) - few_cycles) / (_MORE_WINDOWS - _FEW_WINDOWS)
    return _measurement(few_cycles + round(per_window * (rsa.WINDOWS - _FEW_WINDOWS)), kernel.processor)


def measure_exchange(target: Target) -> Measurement:
    run = exchange(target, bytes(x25519.KEY_BYTES), x25519.BASE_POINT)
    return _measurement(run.cycles, _x25519_on(target).processor)


def _measurement(cycles: int, processor: Processor) -> Measurement:
    return Measurement(cycles, processor.machine.instruction_memory, processor.machine.data_memory)


def _rsa_on(target: Target) -> _Kernel[rsa.Rsa]:
    return _compiled_rsa(target.anonymous().machine, for_core=bool(target.core))


def _x25519_on(target: Target) -> _Kernel[x25519.X25519]:
    return _compiled_x25519(target.anonymous().machine, for_core=bool(target.core))


@lru_cache(maxsize=32)
def _compiled_rsa(machine: Machine, for_core: bool) -> _Kernel[rsa.Rsa]:
    return _compiled(rsa.Rsa, rsa.RADIXES, machine, for_core)


@lru_cache(maxsize=32)
def _compiled_x25519(machine: Machine, for_core: bool) -> _Kernel[x25519.X25519]:
    return _compiled(x25519.X25519, x25519.RADIXES, machine, for_core)


def _compiled(
    write: Callable[[Numbers], _Source],
    radixes: dict[tuple[int, bool], Radix],
    machine: Machine,
    for_core: bool,
) -> _Kernel[_Source]:
    """The kernel with as many rows at once as the registers allow, in memories of just its size."""
    if not machine.multipliers:
        raise ProgramError("the kernel needs a multiplier, and the machine has none")

    def with_rows_at_once(radix: Radix, rows_at_once: int) -> _Kernel[_Source]:
        writer = Writer(machine)
        source = write(Numbers(writer, radix._replace(rows_at_once=rows_at_once)))
        program = program_of(writer, for_core=for_core)
        roomy = replace(
            machine, instruction_memory=code_bytes(program, machine), data_memory=writer.data_bytes
        )
        return _Kernel(source, Processor(program, roomy, _RUNAWAY))

    blank = Writer(machine)
    radix = radixes[blank.word_bits, blank.has_wide_multiply]
    for rows_at_once in range(radix.rows_at_once, 1, -1):
        if radix.rows % rows_at_once == 0:
            with suppress(RegisterError):
                return with_rows_at_once(radix, rows_at_once)
    return with_rows_at_once(radix, 1)


def _for_whole_words(core: Core, machine: Machine) -> Core:
    """The core as it multiplies whole registers.

    The extended Alpha's settings are those for 32 bits. By the thesis's section 6.1, a multiply of 64 bits
    takes two of its multipliers, and has no early out.
    """
    if Op.MULMOD not in machine.operations:
        return core
    multipliers = max(1, core.multipliers // 2) if core.multipliers else UNLIMITED
    latency = (core.multiply_latency or 0) + _EARLY_OUT
    return core.model_copy(update={"multipliers": multipliers, "multiply_latency": latency})


class _Session:
    """A processor of its own with the kernel loaded, and its timing model."""

    def __init__(self, processor: Processor, core: Core | None) -> None:
        self.processor = processor.copy()
        self._model = core and CoreModel(self.processor, _for_whole_words(core, processor.machine))

    def warm(self, inputs: dict[str, bytes]) -> None:
        """Fill a core's caches and train its predictor, as an earlier handshake would have."""
        if self._model:
            self.run(inputs)

    def run(self, inputs: dict[str, bytes]) -> int:
        self.processor.load(inputs)
        timed = self._model.run(b"") if self._model else vliw.execute(self.processor, b"")
        return timed.cycles
