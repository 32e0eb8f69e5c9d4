"""DES and 3DES (FIPS 46-3).

Both halves are held rotated left by one bit. The low six bits of a half's bytes 0 to 3 are then the inputs
of boxes 7, 5, 3 and 1, and after a rotation right by four those of boxes 6, 4, 2 and 0. Each table holds two
boxes, with P applied; the round key sets bit 6 of the index to choose the second.
"""

from collections.abc import Callable, Sequence

from cmsim.processors.ciphers.cipher import KEY, BlockFunction, Cipher, block_cipher
from cmsim.processors.ciphers.des_tables import BOXES, PC1, PC2, SHIFTS, P
from cmsim.processors.ciphers.graph import Graph, Region, Value, permuting

_PASS_BYTES = 16 * 8
_SIX_BITS, _SECOND_BOX = 0x3F3F3F3F, 0x40404040
# The initial permutation of two little-endian words is five exchanges of bits between them.
_EXCHANGES = ((4, 0x0F0F0F0F), (16, 0x0000FFFF), (2, 0x33333333), (8, 0x00FF00FF), (1, 0x55555555))


def box_outputs(box: int) -> list[int]:
    outputs = []
    for six in range(64):
        word = int(BOXES[box][six >> 4 & 2 | six & 1][six >> 1 & 15], 16) << 28 - 4 * box
        outputs.append(sum((word >> 32 - source & 1) << (32 - bit) % 32 for bit, source in enumerate(P)))
    return outputs


TABLES = [
    Region.table(f"boxes{byte}", box_outputs(7 - 2 * byte) + box_outputs(6 - 2 * byte) + [0] * 128)
    for byte in range(4)
]
ROTATIONS = Region.table("rotations", SHIFTS, 1)


def _round_key(halves: Sequence[Value], top_box: int) -> Value:
    """Every second box's key bits, each in the byte where the round finds that box's input."""
    wanted = [PC2[6 * (top_box - 2 * (bit // 8)) + 5 - bit % 8] if bit % 8 < 6 else 0 for bit in range(32)]
    c, d = (
        half.permute([last - bit if last - 28 < bit <= last else None for bit in wanted])
        for half, last in zip(halves, (28, 56), strict=True)
    )
    return c ^ d


def _schedule(graph: Graph, key_offset: int, keys: Region, offset: int, backwards: bool) -> None:
    key = graph.load(KEY, None, key_offset, bits=64)
    halves = [key.permute([(bit - 1) ^ 7 for bit in reversed(part)]) for part in (PC1[:28], PC1[28:])]

    def one_round(number: Value, halves: list[Value]) -> list[Value]:
        amount = graph.load(ROTATIONS, number, bits=8)
        halves = [half.rol(amount) for half in halves]
        at = (graph.constant(15) - number if backwards else number) * 8
        graph.store_words(keys, at, offset, [_round_key(halves, 7), _round_key(halves, 6) ^ _SECOND_BOX])
        return halves

    graph.loop((0, 16, 1), halves, one_round)


def _exchange(
    graph: Graph, words: Sequence[Value], steps: Sequence[tuple[int, int]], rotation: int
) -> list[Value]:
    """The first word comes rotated right by `rotation`, and leaves rotated right by the last distance."""

    def step(words: Sequence[Value], turn: Value | int, mask: Value | int) -> list[Value]:
        first, second = words[0].ror(turn), words[1]
        difference = (first ^ second) & mask
        return [first ^ difference, second ^ difference]

    befores = (rotation, *(distance for distance, _ in steps))
    turns = [
        ((distance - before) % 32, mask) for (distance, mask), before in zip(steps, befores, strict=False)
    ]
    if graph.compact > 1:
        table = Region.table(f"exchanges_from_{steps[0][0]}", [entry for turn in turns for entry in turn])
        return graph.loop(
            (0, table.size, 8), words, lambda at, words: step(words, *graph.load_words(table, at, 0, 2))
        )
    for turn, mask in turns:
        words = step(words, turn, mask)
    return list(words)


def _initial(graph: Graph, words: Sequence[Value]) -> list[Value]:
    with permuting(graph):
        left, right = _exchange(graph, words, _EXCHANGES, 0)
        return [left.rol(2), right.rol(1)]


def _final(graph: Graph, halves: Sequence[Value]) -> list[Value]:
    with permuting(graph):
        left, right = _exchange(graph, [halves[0], halves[1].ror(1)], _EXCHANGES[::-1], -1)
        return [left.rol(_EXCHANGES[0][0]), right]


def box_inputs(graph: Graph, half: Value, keys: Region, at: Value) -> tuple[Value, Value]:
    key = graph.load_words(keys, at, 0, 2)
    return half & _SIX_BITS ^ key[0], half.ror(4) & _SIX_BITS ^ key[1]


def _feistel(graph: Graph, other: Value, half: Value, keys: Region, at: Value) -> Value:
    odd, even = box_inputs(graph, half, keys, at)
    parts = [graph.sbox(table, odd, byte) for byte, table in enumerate(TABLES)]
    parts[0] ^= other
    parts = [parts[byte] ^ graph.sbox(table, even, byte) for byte, table in enumerate(TABLES)]
    return parts[0] ^ parts[1] ^ parts[2] ^ parts[3]


_Permutation = Callable[[Graph, Sequence[Value]], list[Value]]


def block_function(
    passes: int,
    feistel: Callable[[Graph, Value, Value, Region, Value], Value] = _feistel,
    permutations: tuple[_Permutation, _Permutation] = (_initial, _final),
) -> BlockFunction:
    keys = _keys(passes)

    def block(graph: Graph, words: list[Value], _decrypt: bool) -> list[Value]:
        def one_round(at: Value, halves: list[Value]) -> list[Value]:
            return [halves[1], feistel(graph, halves[0], halves[1], keys, at)]

        def one_pass(start: Value, halves: list[Value]) -> list[Value]:
            def next_round(_: Value, carried: list[Value]) -> list[Value]:
                return [carried[0] + 8, *one_round(carried[0], carried[1:])]

            return graph.loop((0, 16, 1), [start, *halves], next_round, rounds=1)[:0:-1]

        left, right = permutations[0](graph, words)
        if graph.compact and passes > 1:
            left, right = graph.loop((0, keys.size, _PASS_BYTES), [left, right], one_pass)
        else:
            for start in range(0, keys.size, _PASS_BYTES):
                right, left = graph.loop((start, start + _PASS_BYTES, 8), [left, right], one_round, rounds=1)
        return permutations[1](graph, [left, right])

    return block


def _keys(passes: int) -> Region:
    return Region("round_keys", passes * _PASS_BYTES)


def passes_of(count: int, key_length: int, decrypt: bool) -> list[tuple[int, bool]]:
    """Where each pass's key starts, and whether that pass decrypts."""
    order = range(count)[:: -1 if decrypt else 1]
    return [(8 * key % key_length, decrypt != (key == 1)) for key in order]


def _des(name: str, key_lengths: tuple[int, ...]) -> Cipher:
    def setup(graph: Graph, length: int, decrypt: bool) -> None:
        for number, (start, backwards) in enumerate(passes_of(PASSES[name], length, decrypt)):
            _schedule(graph, start, _keys(PASSES[name]), number * _PASS_BYTES, backwards)

    return block_cipher(name, 8, key_lengths, setup, block_function(PASSES[name]))


PASSES = {"des": 1, "3des": 3}
DES, TRIPLE_DES = _des("des", (8,)), _des("3des", (24, 16))
