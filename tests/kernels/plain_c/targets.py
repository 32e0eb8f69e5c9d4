"""Alpha and MIPS as gcc, objdump and qemu know them, and what their instructions ask of a core."""

import re
from typing import NamedTuple

from cmsim.processors.timing.demands import Work


class Target(NamedTuple):
    instruction_set: str  # cmsim's that resembles it
    preset: str  # of its paper's core
    triplet: str
    emulator: str
    flags: tuple[str, ...]
    pc: str  # a pattern for the program counter, which starts each of qemu's dumps of the registers
    result_is_last: bool  # among an arithmetic instruction's operands


ALPHA = Target("alpha", "baseline", "alpha-linux-gnu", "qemu-alpha", ("-mcpu=ev6",), r"PC +(\w+)", True)
# The paper's processor has no rotates and no delay slots, so each slot is left a nop, which is not counted.
_MIPS_FLAGS = ("-march=mips32", "-mno-abicalls", "-fno-pic", "-G0", "-fno-delayed-branch", "-Wa,-O0")
MIPS = Target("mips", "network", "mipsel-linux-gnu", "qemu-mipsel", _MIPS_FLAGS, r"pc=0x(\w+)", False)

PADDING = ("nop", "unop", "fnop")
_LOADS = {"ldq": 8, "ldl": 4, "ldwu": 2, "ldbu": 1, "lw": 4, "lhu": 2, "lbu": 1, "lb": 1}
_STORES = {"stq": 8, "stl": 4, "stw": 2, "stb": 1, "sw": 4, "sh": 2, "sb": 1}
_CALLS = ("bsr", "jsr", "jal", "jalr")
_JUMPS = ("br", "jmp", "ret", "b", "j", "jr")
_BRANCH = re.compile("b(eq|ne|lt|le|gt|ge)z?|blb[cs]")
_CONDITIONAL_MOVE = re.compile("cmov.*|mov[nz]")
_REGISTER = re.compile(r"\b(?:[vast]\d+|[fgs]p|ra|at)\b")


class Decoded(NamedTuple):
    """One of gcc's instructions."""

    mnemonic: str
    work: Work
    dest: str | None
    sources: list[str]  # an access's base comes first
    access_bytes: int = 0
    displacement: int = 0
    target: int | None = None  # of a conditional branch


def decode(target, mnemonic, operands):
    """An instruction, from objdump's text."""
    operands = operands.partition(" <")[0]
    if _BRANCH.fullmatch(mnemonic):
        compared, _, address = operands.rpartition(",")
        return Decoded(mnemonic, Work.BRANCH, None, _REGISTER.findall(compared), target=int(address, 16))
    if mnemonic in (*_CALLS, *_JUMPS):
        return Decoded(mnemonic, Work.JUMP, "ra" if mnemonic in _CALLS else None, [])
    registers = _REGISTER.findall(operands)
    if mnemonic in _LOADS | _STORES:
        displacement = int(re.search(r"(-?\d+)\(", operands)[1])
        if mnemonic in _LOADS:
            return Decoded(mnemonic, Work.READ, registers[0], registers[1:], _LOADS[mnemonic], displacement)
        return Decoded(mnemonic, Work.WRITE, None, registers[::-1], _STORES[mnemonic], displacement)
    assert "(" not in operands or mnemonic in ("lda", "ldah"), f"{mnemonic} is an unknown access"
    assert not mnemonic.startswith(("mult", "madd", "mf")), f"{mnemonic} has an unnamed register"
    dest = registers.pop(-1 if target.result_is_last and "(" not in operands and mnemonic != "lda" else 0)
    if _CONDITIONAL_MOVE.fullmatch(mnemonic):
        registers.append(dest)
    return Decoded(mnemonic, Work.COMPUTE, dest, registers)
