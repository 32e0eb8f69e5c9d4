"""Writes a cipher's compiled kernels as an assembly file, and says where the shipped ones are."""

import itertools
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path

from cmsim.processors.ciphers import CIPHERS
from cmsim.processors.ciphers.cipher import HASH, IV, STREAM, Cipher
from cmsim.processors.ciphers.graph import MESSAGE, MOST_COMPACT
from cmsim.processors.compiler import compile_graph
from cmsim.processors.isa.assembler import Vector
from cmsim.processors.isa.disassembler import header, section
from cmsim.processors.isa.listing import Variant
from cmsim.processors.isa.machines import Machine
from cmsim.processors.isa.program import Program
from cmsim.processors.isa.rules import code_bytes
from cmsim.processors.kernels.verification import sample

_SMALL_TABLE_BYTES = 64


def shipped_path(cipher: str, machine: str) -> Path:
    return Path(__file__).parent / "shipped" / machine / f"{cipher}.s"


def variants_of(cipher: Cipher) -> list[Variant]:
    """A stream cipher decrypts with the kernel that encrypts."""
    every = itertools.starmap(Variant, itertools.product(cipher.modes, (False, True)))
    return [it for it in every if it.mode not in (STREAM, HASH) or not it.decrypt]


@cache
def tables_of(cipher: str, decrypt: bool) -> dict[str, bytes]:
    """A built-in cipher's large tables, which its assembly only names."""
    if cipher not in CIPHERS:
        return {}
    regions = CIPHERS[cipher].graph(CIPHERS[cipher].modes[0], decrypt).regions.values()
    return {it.name: it.data for it in regions if it.data and it.size > _SMALL_TABLE_BYTES}


def write_listing(cipher: Cipher, machine: Machine, programs: Mapping[Variant, Program], by: str) -> str:
    """A cipher that is not built in gets a vector from its graph, so that its assembly can be checked."""
    built_in = CIPHERS.get(cipher.name) is cipher
    text = header(cipher.name, cipher.block_bytes, f"{cipher.name} on {machine.name}, scheduled by {by}")
    for variant, program in programs.items():
        if built_in:
            text += section(variant, program, machine, known_tables=tables_of(cipher.name, variant.decrypt))
        else:
            text += section(variant, program, machine, [_vector(cipher, variant, program)])
    return text


def list_scheduled_programs(cipher: Cipher, machine: Machine, variant: Variant) -> Iterator[Program]:
    """The cipher's forms, from the fastest to the first that fits instruction memory."""
    for compact in range(MOST_COMPACT + 1):
        yield (program := compile_graph(cipher.graph(variant.mode, variant.decrypt, compact), machine))
        if code_bytes(program, machine) <= machine.instruction_memory:
            return


def list_scheduled(cipher: Cipher, machine: Machine) -> str:
    programs = {it: list(list_scheduled_programs(cipher, machine, it))[-1] for it in variants_of(cipher)}
    return write_listing(cipher, machine, programs, "the list scheduler")


def _vector(cipher: Cipher, variant: Variant, program: Program) -> Vector:
    context, message, after = sample(cipher, variant, 2)
    pieces = (it for it in program.segments if it.data is None and it.name != IV)
    key = b"".join(context.get(it.name, bytes(it.size)) for it in pieces)
    return Vector(key, message, after[MESSAGE.name], context.get(IV, b""))
