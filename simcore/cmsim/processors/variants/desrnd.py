"""DES and 3DES around the ARC's `desrnd`. It names its registers, so this is code and not a graph."""

from collections.abc import Iterator
from dataclasses import replace

from cmsim.processors.ciphers.cipher import IV, KEY, Cipher
from cmsim.processors.ciphers.des import PASSES, passes_of
from cmsim.processors.ciphers.des_tables import SHIFTS
from cmsim.processors.ciphers.graph import Graph, Region
from cmsim.processors.isa import desrnd
from cmsim.processors.isa.machines import Machine
from cmsim.processors.isa.operations import Op
from cmsim.processors.isa.program import LENGTH_REGISTER, Instruction, Operand, Program, Reg, Segment

_DATA, _KEY = (Reg(desrnd.L), Reg(desrnd.R)), (Reg(desrnd.C), Reg(desrnd.D))
_AT, _GIVEN, _CHAIN = Reg(1), (Reg(2), Reg(3)), (Reg(4), Reg(5))
_KEYS_AT = 8  # after the IV


def without_key_schedule(cipher: Cipher) -> Cipher:
    """The instruction rotates the key, so setup only puts each pass's key in order."""
    keys = Region("keys", 8 * PASSES[cipher.name])

    def setup(graph: Graph, length: int, decrypt: bool) -> None:
        for number, (start, _) in enumerate(passes_of(PASSES[cipher.name], length, decrypt)):
            graph.store_words(keys, None, 8 * number, graph.load_words(KEY, None, start, 2))

    return replace(cipher, setup=setup)


def _load(pair: tuple[Reg, Reg], base: Operand, address: int) -> list[Instruction]:
    return [Instruction(Op.LD, it, (base,), immediate=address + 4 * at) for at, it in enumerate(pair)]


def _store(pair: tuple[Reg, Reg], base: Operand, address: int) -> list[Instruction]:
    return [Instruction(Op.ST, None, (base, it), immediate=address + 4 * at) for at, it in enumerate(pair)]


def _xor(pair: tuple[Reg, Reg], these: tuple[Reg, Reg], those: tuple[Operand, Operand]) -> list[Instruction]:
    return [Instruction(Op.XOR, dest, (a, b)) for dest, a, b in zip(pair, these, those, strict=True)]


def _desrnd(control: int) -> Instruction:
    return Instruction(Op.DESRND, _DATA[0], (*_DATA, _KEY[1]), immediate=control)


def _pass(backwards: bool, at_once: int) -> Iterator[Instruction]:
    turns = (0, *SHIFTS[:0:-1]) if backwards else SHIFTS
    for first in range(0, 16, at_once):
        second = desrnd.TWO_ROUNDS + desrnd.SECOND_ROTATION * turns[first + 1] if at_once == 2 else 0
        ends = desrnd.INITIAL * (first == 0) + desrnd.FINAL * (first + at_once == 16)
        yield _desrnd(turns[first] + second + ends + desrnd.RIGHTWARDS * backwards)


def program(name: str, machine: Machine, mode: str, decrypt: bool) -> Program:
    passes, message, chained = passes_of(PASSES[name], 24, decrypt), machine.data_memory, mode == "cbc"
    is_single, chains_input = len(passes) == 1, chained and not decrypt
    before = _load(_KEY, 0, _KEYS_AT) * is_single + _load(_DATA if chains_input else _CHAIN, 0, 0) * chained
    body = _load(_GIVEN, _AT, message) + _xor(_DATA, _GIVEN, _DATA if chains_input else (0, 0))
    for number, (_, backwards) in enumerate(passes):
        body += _load(_KEY, 0, _KEYS_AT + 8 * number) * (not is_single)
        body += _pass(backwards, 2 if machine.name == "arc-desrnd2" else 1)
    if chained and decrypt:
        body += _xor(_CHAIN, _DATA, _CHAIN) + _store(_CHAIN, _AT, message) + _xor(_CHAIN, _GIVEN, (0, 0))
    else:
        body += _store(_DATA, _AT, message)
    if is_single and decrypt:  # the 17th brings the key back to where it started; 3DES loads its keys anew
        body.append(_desrnd(1 + desrnd.RIGHTWARDS))
    body.append(Instruction(Op.ADD, _AT, (_AT, 8)))
    body.append(Instruction(Op.BNE, None, (_AT, Reg(LENGTH_REGISTER)), immediate=len(before)))
    after = _store(_DATA if chains_input else _CHAIN, 0, 0) * chained
    segments = (Segment(IV, 8, 0),) * chained + (Segment("keys", 8 * len(passes), _KEYS_AT),)
    return Program(tuple((it,) for it in before + body + after), segments)
