"""Runs gcc's code under qemu, and times the instructions that it executed on cmsim's timing model."""

import itertools
import re
import struct
import subprocess
from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from cmsim.processors.ciphers import CIPHERS
from cmsim.processors.isa.operations import OpClass
from cmsim.processors.isa.program import Program
from cmsim.processors.isa.risc import INSTRUCTION_SETS, in_style
from cmsim.processors.isa.simulator import Processor
from cmsim.processors.isa.state import NO_ADDRESS, NO_REGISTER, Executed
from cmsim.processors.kernels.core_kernels import keyed, sample_message
from cmsim.processors.timing.cores import PRESETS, Core
from cmsim.processors.timing.demands import Demand, Work
from cmsim.processors.timing.stages import advance, cold_pipeline, start_message
from cmsim.processors.timing.superscalar import CoreModel
from cmsim.processors.timing.units import ALUS, MEMORY_PORTS, MULTIPLIERS
from cmsim.support.records import table
from kernels.plain_c.contexts import STRUCTS, struct_of
from kernels.plain_c.targets import PADDING, decode

MESSAGE_BYTES = 128
_HERE = Path(__file__).parent
_JOB = struct.Struct("<I8188s4096s")  # of start.c
_NOT_THE_KERNELS = ("_start", "run", "system_call")
_ZERO = 31  # a register that nothing writes


class Measured(NamedTuple):
    """A kernel's run on a message."""

    output: bytes  # the ciphertext, or the digest
    instructions: int
    accesses: int  # loads and stores
    branches: int  # the conditional ones
    cycles_on: Callable[[Core], int]  # after a rehearsal


def core_of(target):
    """The core of the target's paper, with a memory that never misses, since addresses differ."""
    return PRESETS[target.preset].changed(perfect_memory=True)


def _message(name):
    return sample_message(CIPHERS[name], MESSAGE_BYTES)


def of_cmsim(target, name, style):
    machine = in_style(target.instruction_set, style)
    processor = keyed(name, machine)
    pcs = [pc for chunk in processor.execute(_message(name)) for pc in chunk["pc"].tolist()]
    kinds = Counter(processor.program.bundles[pc][0].kind for pc in pcs)

    def cycles_on(core):
        model = CoreModel(keyed(name, machine), core)
        model.run(_message(name))
        return model.run(_message(name)).cycles

    output = processor.context().get("digest", processor.message)
    return Measured(
        output, len(pcs), kinds[OpClass.LOAD] + kinds[OpClass.STORE], kinds[OpClass.BRANCH], cycles_on
    )


def _output_of(*command, **options):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, **options).stdout


def compile_c(target, folder):
    """Leave the target's object files in the folder."""
    flags = ("-O2", "-Wall", "-Werror", "-ffreestanding", "-fno-stack-protector", *target.flags)
    _output_of(f"{target.triplet}-gcc", *flags, "-c", _HERE / "ciphers.c", _HERE / "start.c", cwd=folder)


def of_gcc(target, name, folder):
    """`folder` is one that `compile_c` has filled."""
    c_name, _ = STRUCTS[name]
    link = ("-e", "_start", f"--defsym=kernel=kernel_{c_name}", "start.o", "ciphers.o", "-o", "program")
    _output_of(f"{target.triplet}-ld", *link, cwd=folder)
    given = struct_of(name)
    job = folder / "job"
    job.write_bytes(_JOB.pack(MESSAGE_BYTES, given, _message(name)))
    with job.open() as stdin:
        logging = ("-singlestep", "-d", "cpu,nochain", "-D", "log")
        _, context, message = _JOB.unpack(
            _output_of(target.emulator, *logging, "program", cwd=folder, stdin=stdin)
        )
    digest_bytes = {"md5": 16, "sha1": 20}.get(name)
    output = context[:digest_bytes] if digest_bytes else message[:MESSAGE_BYTES]

    listing = _output_of(
        f"{target.triplet}-objdump", "-d", "--no-show-raw-insn", "program", cwd=folder, text=True
    )
    code = _kernels_code(target, listing)
    steps = list(_steps(target, code, (folder / "log").read_text()))
    works = Counter(code[step.pc].work for step in steps)
    cycles_on = partial(_cycles, target, code, steps)
    return Measured(output, len(steps), works[Work.READ] + works[Work.WRITE], works[Work.BRANCH], cycles_on)


def _kernels_code(target, listing):
    """The kernels' instructions by address, without the padding."""
    code = {}
    for function, body in re.findall(r"<([\w.]+)>:\n((?:.+\n)+)", listing):
        if function not in _NOT_THE_KERNELS:
            for address, mnemonic, operands in re.findall(r"(\w+):\t(\S+)\t?(.*)", body):
                if mnemonic not in PADDING:
                    code[int(address, 16)] = decode(target, mnemonic, operands)
    return code


class _Step(NamedTuple):
    pc: int
    address: int
    taken: bool


def _steps(target, code, log):
    """The kernel's executed instructions, from a dump of the registers before each one."""
    _, *parts = re.split(target.pc, log)
    pcs = [int(pc, 16) for pc in parts[::2]]
    for (pc, next_pc), registers in zip(itertools.pairwise(pcs), parts[1::2], strict=False):
        if instruction := code.get(pc):
            address = NO_ADDRESS
            if instruction.access_bytes:
                base = re.search(rf"\b{instruction.sources[0]} +(\w+)", registers)[1]
                address = int(base, 16) + instruction.displacement
            yield _Step(pc, address, taken=next_pc == instruction.target)


def _demands(code, core):
    demands = table(Demand, len(code), pool=ALUS, latency=1)
    numbers = {}
    for demand, instruction in zip(demands, code.values(), strict=True):
        sources = [numbers.setdefault(name, len(numbers)) for name in instruction.sources]
        demand.first, demand.second, demand.third = [*sources, _ZERO, _ZERO, _ZERO][:3]
        demand.dest = numbers.setdefault(instruction.dest, len(numbers)) if instruction.dest else NO_REGISTER
        demand.work = instruction.work
        if instruction.mnemonic.startswith("mul"):
            demand.pool = MULTIPLIERS
            demand.latency = core.multiply_latency
        elif instruction.access_bytes:
            demand.pool = MEMORY_PORTS
            demand.access_bytes = instruction.access_bytes
            demand.adds_address = demand.is_ordered = True
    return demands


def _cycles(target, code, steps, core):
    places = {address: place for place, address in enumerate(code)}
    pcs, addresses, taken = zip(*steps, strict=True)
    executed = table(Executed, len(steps), pc=[places[pc] for pc in pcs], address=addresses, taken=taken)
    demands = _demands(code, core)
    pipeline = cold_pipeline(Processor(Program(((),)), INSTRUCTION_SETS[target.instruction_set]), core)
    advance(pipeline, demands, executed)  # the rehearsal
    start = int(pipeline.progress.last_commit)
    start_message(pipeline.progress)
    advance(pipeline, demands, executed)
    return int(pipeline.progress.last_commit) - start
