"""DES and 3DES (FIPS 46-3). A pass is one DES, of 16 rounds. Boxes are numbered from 0.

Both halves are held rotated left by one bit. The low six bits of a half's bytes 0 to 3 are then the inputs
of boxes 7, 5, 3 and 1, and after a rotation right by four those of boxes 6, 4, 2 and 0. Each table holds two
boxes, with P applied; the round key sets bit 6 of the index to choose the second.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from cmsim.processors.ciphers.cipher import KEY, BlockFunction, Cipher, Traits, block_cipher
from cmsim.processors.ciphers.des_tables import BOXES, PC1, PC2, SHIFTS, P
from cmsim.processors.ciphers.graph import Graph, Region, Value

PASSES = {"des": 1, "3des": 3}
_ROUND_KEY_BYTES = 8
_PASS_BYTES = 16 * _ROUND_KEY_BYTES
_SIX_BITS = 0x3F3F3F3F
_SECOND_BOX = 0x40404040
# The initial permutation of two little-endian words is five exchanges of bits between them.
# Each is a distance, and a mask of the bits in the second word.
_EXCHANGES = ((4, 0x0F0F0F0F), (16, 0x0000FFFF), (2, 0x33333333), (8, 0x00FF00FF), (1, 0x55555555))

# (graph, other half, half, round keys, this round's offset in them): the other half after the round
Feistel = Callable[[Graph, Value, Value, Region, Value], Value]
BlockPermutation = Callable[[Graph, Sequence[Value]], list[Value]]


def box_outputs(box: int) -> list[int]:
    """A box's output for each of its 64 inputs, after P and rotated left by one bit."""
    outputs = []
    for six_bits in range(64):
        row = ((six_bits >> 4) & 2) | (six_bits & 1)
        column = (six_bits >> 1) & 15
        word = int(BOXES[box][row][column], 16) << (28 - 4 * box)
        bits = [(word >> (32 - source)) & 1 for source in P]  # the most significant first
        outputs.append(sum(bit << ((32 - position) % 32) for position, bit in enumerate(bits)))
    return outputs


TABLES = [
    Region.table(f"boxes{byte}", box_outputs(7 - 2 * byte) + box_outputs(6 - 2 * byte) + [0] * 128)
    for byte in range(4)
]
ROTATIONS = Region.table("rotations", SHIFTS, 1)


class Pass(NamedTuple):
    key_offset: int  # where its eight bytes start in the key
    decrypts: bool


def passes_of(count: int, key_length: int, decrypt: bool) -> list[Pass]:
    """The passes in the order in which they run. The middle one of three goes the other way."""
    passes = []
    for number in range(count):
        decrypts = not decrypt if number == 1 else decrypt
        passes.append(Pass(8 * number % key_length, decrypts))  # a 16-byte key uses its first half twice
    return passes[::-1] if decrypt else passes


def little_endian_bit(number: int) -> int:
    """Where a bit, as the standard numbers it, lies in a little-endian value."""
    return (number - 1) ^ 7


def _round_keys(passes: int) -> Region:
    return Region("round_keys", passes * _PASS_BYTES)


def _round_key(halves: Sequence[Value], top_box: int) -> Value:
    """Every second box's key bits, each in the byte where the round finds that box's input."""
    wanted = []  # for each bit of the result, its number in the key's halves C and D, or 0 for none
    for byte in range(4):
        box = top_box - 2 * byte
        wanted += [*reversed(PC2[6 * box : 6 * box + 6]), 0, 0]

    def bits_from(half: Value, last: int) -> Value:
        return half.permute([last - bit if last - 28 < bit <= last else None for bit in wanted])

    return bits_from(halves[0], 28) ^ bits_from(halves[1], 56)


def _schedule(graph: Graph, this_pass: Pass, keys: Region, offset: int) -> None:
    """Store one pass's 16 round keys, from `offset` on."""

    def one_round(number: Value, halves: list[Value]) -> list[Value]:
        amount = graph.load(ROTATIONS, number, bits=8)
        halves = [half.rol(amount) for half in halves]
        position = graph.constant(15) - number if this_pass.decrypts else number
        at = position * _ROUND_KEY_BYTES
        for_odd_boxes = _round_key(halves, top_box=7)
        for_even_boxes = _round_key(halves, top_box=6) ^ _SECOND_BOX
        graph.store_words(keys, at, offset, [for_odd_boxes, for_even_boxes])
        return halves

    key = graph.load(KEY, None, this_pass.key_offset, bits=64)
    halves = [key.permute([little_endian_bit(bit) for bit in part[::-1]]) for part in (PC1[:28], PC1[28:])]
    graph.loop((0, 16, 1), halves, one_round)


def _exchange_once(words: Sequence[Value], turn: Value | int, mask: Value | int) -> list[Value]:
    first = words[0].ror(turn)
    second = words[1]
    difference = (first ^ second) & mask
    return [first ^ difference, second ^ difference]


def _exchange(
    graph: Graph, words: Sequence[Value], exchanges: Sequence[tuple[int, int]], rotation: int
) -> list[Value]:
    """Exchange bits between two words.

    The first word comes rotated right by `rotation`, and leaves rotated right by the last distance.
    """
    steps = []  # the word is not turned back between exchanges, so each turns it only by the difference
    for distance, mask in exchanges:
        steps.append(((distance - rotation) % 32, mask))
        rotation = distance

    if graph.compact > 1:
        table = Region.table(f"exchanges_from_{exchanges[0][0]}", [entry for step in steps for entry in step])

        def from_table(at: Value, words: list[Value]) -> list[Value]:
            turn, mask = graph.load_words(table, at, 0, 2)
            return _exchange_once(words, turn, mask)

        return graph.loop((0, table.size, 8), words, from_table)
    for turn, mask in steps:
        words = _exchange_once(words, turn, mask)
    return list(words)


def _initial_permutation(graph: Graph, words: Sequence[Value]) -> list[Value]:
    with graph.permuting():
        left, right = _exchange(graph, words, _EXCHANGES, rotation=0)
        return [left.rol(2), right.rol(1)]


def _final_permutation(graph: Graph, halves: Sequence[Value]) -> list[Value]:
    with graph.permuting():
        left, right = _exchange(graph, [halves[0], halves[1].ror(1)], _EXCHANGES[::-1], rotation=-1)
        last_distance, _ = _EXCHANGES[0]
        return [left.rol(last_distance), right]


def box_inputs(graph: Graph, half: Value, keys: Region, at: Value) -> tuple[Value, Value]:
    """The indices into TABLES, a byte each: those of the odd boxes, and those of the even ones."""
    key = graph.load_words(keys, at, 0, 2)
    odd = (half & _SIX_BITS) ^ key[0]
    even = (half.ror(4) & _SIX_BITS) ^ key[1]
    return odd, even


def _feistel(graph: Graph, other: Value, half: Value, keys: Region, at: Value) -> Value:
    odd, even = box_inputs(graph, half, keys, at)
    parts = [graph.sbox(table, odd, byte) for byte, table in enumerate(TABLES)]
    parts[0] ^= other
    parts = [parts[byte] ^ graph.sbox(table, even, byte) for byte, table in enumerate(TABLES)]
    return parts[0] ^ parts[1] ^ parts[2] ^ parts[3]


def block_function(
    passes: int,
    feistel: Feistel = _feistel,
    initial: BlockPermutation = _initial_permutation,
    final: BlockPermutation = _final_permutation,
) -> BlockFunction:
    """DES of so many passes, whose parts a variant may replace. The round keys set the direction."""
    keys = _round_keys(passes)

    def block(graph: Graph, words: list[Value], _decrypt: bool) -> list[Value]:
        def one_round(at: Value, halves: list[Value]) -> list[Value]:
            left, right = halves
            return [right, feistel(graph, left, right, keys, at)]

        def round_with_own_offset(_: Value, carried: list[Value]) -> list[Value]:
            at, *halves = carried
            return [at + _ROUND_KEY_BYTES, *one_round(at, halves)]

        def one_pass(start: Value, halves: list[Value]) -> list[Value]:
            # A loop's index starts at a constant, so the offset in the keys is carried instead.
            _, left, right = graph.loop((0, 16, 1), [start, *halves], round_with_own_offset, rounds=1)
            return [right, left]

        halves = initial(graph, words)
        if graph.compact and passes > 1:
            halves = graph.loop((0, keys.size, _PASS_BYTES), halves, one_pass)
        else:
            for start in range(0, keys.size, _PASS_BYTES):
                span = (start, start + _PASS_BYTES, _ROUND_KEY_BYTES)
                left, right = graph.loop(span, halves, one_round, rounds=1)
                halves = [right, left]
        return final(graph, halves)

    return block


def _des(name: str, key_lengths: tuple[int, ...]) -> Cipher:
    passes = PASSES[name]

    def setup(graph: Graph, length: int, decrypt: bool) -> None:
        for number, this_pass in enumerate(passes_of(passes, length, decrypt)):
            _schedule(graph, this_pass, _round_keys(passes), number * _PASS_BYTES)

    cipher = block_cipher(name, 8, key_lengths, setup, block_function(passes))
    return replace(cipher, traits=Traits(sample_key_bytes=key_lengths[0]))  # for 3DES, three keys


DES = _des("des", (8,))
TRIPLE_DES = _des("3des", (24, 16))
