"""Writes a cipher's compiled kernels as an assembly file, and says where the shipped ones are."""

from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path

from cmsim.processors.ciphers import CIPHERS, is_built_in
from cmsim.processors.ciphers.cipher import HASH, IV, STREAM, Cipher
from cmsim.processors.ciphers.graph import MESSAGE, MOST_COMPACT
from cmsim.processors.compiler import compile_graph
from cmsim.processors.isa.assembler import Vector
from cmsim.processors.isa.disassembler import header, section
from cmsim.processors.isa.listing import Variant
from cmsim.processors.isa.machines import Machine
from cmsim.processors.isa.program import Program
from cmsim.processors.isa.rules import code_bytes
from cmsim.processors.kernels.verification import key_segments, sample

_SMALL_TABLE_BYTES = 64  # a table up to this size is written out in the assembly


def shipped_path(cipher: str, machine: str) -> Path:
    return Path(__file__).parent / "shipped" / machine / f"{cipher}.s"


def variants_of(cipher: Cipher) -> list[Variant]:
    """The kernels that a cipher needs. A stream cipher or a hash decrypts with the kernel that encrypts."""
    variants = []
    for mode in cipher.modes:
        variants.append(Variant(mode, decrypt=False))
        if mode not in (STREAM, HASH):
            variants.append(Variant(mode, decrypt=True))
    return variants


@cache
def tables_of(cipher: str, decrypt: bool) -> dict[str, bytes]:
    """A built-in cipher's large tables, which its assembly only names."""
    if cipher not in CIPHERS:
        return {}
    regions = CIPHERS[cipher].graph(CIPHERS[cipher].modes[0], decrypt).regions.values()
    return {it.name: it.data for it in regions if it.data and it.size > _SMALL_TABLE_BYTES}


def write_listing(cipher: Cipher, machine: Machine, programs: Mapping[Variant, Program], by: str) -> str:
    """The assembly file of these programs, which `by` scheduled.

    A cipher that is not built in gets a vector from its graph, so that its assembly can be checked.
    """
    text = header(cipher.name, cipher.block_bytes, f"{cipher.name} on {machine.name}, scheduled by {by}")
    for variant, program in programs.items():
        if is_built_in(cipher):
            text += section(variant, program, machine, known_tables=tables_of(cipher.name, variant.decrypt))
        else:
            text += section(variant, program, machine, [_vector(cipher, variant, program)])
    return text


def list_scheduled_programs(cipher: Cipher, machine: Machine, variant: Variant) -> Iterator[Program]:
    """Programs for the cipher's forms, from the fastest to the first that fits instruction memory."""
    for compact in range(MOST_COMPACT + 1):
        program = compile_graph(cipher.graph(variant.mode, variant.decrypt, compact), machine)
        yield program
        if code_bytes(program, machine) <= machine.instruction_memory:
            return


def list_scheduled(cipher: Cipher, machine: Machine) -> str:
    """The list scheduler's assembly file, in which each kernel is the first form that fits, or the last."""
    programs = {}
    for variant in variants_of(cipher):
        *_, programs[variant] = list_scheduled_programs(cipher, machine, variant)
    return write_listing(cipher, machine, programs, "the list scheduler")


def _vector(cipher: Cipher, variant: Variant, program: Program) -> Vector:
    """A test vector of two blocks, whose key is the context as `context_from` reads it."""
    run = sample(cipher, variant, blocks=2)
    key = b"".join(run.context.get(it.name, bytes(it.size)) for it in key_segments(program))
    return Vector(key, run.message, run.memory_after[MESSAGE.name], run.context.get(IV, b""))
