"""AES (FIPS 197) with four tables that merge SubBytes and MixColumns. Row r is byte r of a column."""

from collections.abc import Sequence
from functools import reduce
from operator import xor as xor_of

from cmsim.processors.ciphers.cipher import KEY, Cipher, block_cipher, xor
from cmsim.processors.ciphers.graph import Graph, Region, Value


def _powers_of_three() -> list[int]:
    powers = [1]
    while len(powers) < 255:
        last = powers[-1]
        powers.append(last ^ last << 1 ^ (0x11B if last & 0x80 else 0))
    return powers


_POWER = _powers_of_three()
_LOG = {value: exponent for exponent, value in enumerate(_POWER)}


def _times(a: int, b: int) -> int:
    return _POWER[(_LOG[a] + _LOG[b]) % 255] if a and b else 0


def _substitute(byte: int) -> int:
    inverse = _POWER[-_LOG[byte] % 255] if byte else 0
    spread = reduce(xor_of, (inverse << shift for shift in range(5)))
    return (spread ^ spread >> 8 ^ 0x63) & 0xFF


def _round_tables(name: str, box: Sequence[int], column: Sequence[int]) -> list[Region]:
    return [
        Region.table(
            f"{name}{row}", [sum(_times(s, column[r - row]) << 8 * r for r in range(4)) for s in box]
        )
        for row in range(4)
    ]


_BOX = [_substitute(byte) for byte in range(256)]
_INVERSE_BOX = sorted(range(256), key=_BOX.__getitem__)
BOX = Region.table("box", _BOX, 1)
INVERSE_BOX = Region.table("inverse_box", _INVERSE_BOX, 1)
FORWARD = _round_tables("forward", _BOX, (2, 1, 1, 3))
INVERSE = _round_tables("inverse", _INVERSE_BOX, (14, 9, 13, 11))
ROUND_CONSTANTS = Region.table("round_constants", [_POWER[_LOG[2] * n % 255] for n in range(10)])
EXPANDED = Region("expanded", 256)


def _through(graph: Graph, box: Region, columns: Sequence[Value], start: Value) -> Value:
    """`start` xor a column whose row r is the substitution of row r of columns[r]."""
    for row, column in enumerate(columns):
        start ^= graph.load(box, column.byte(row), bits=8).resize(32).rol(8 * row)
    return start


def _aes(key_bytes: int) -> Cipher:
    key_words = key_bytes // 4
    rounds = key_words + 6
    keys = Region("round_keys", 16 * (rounds + 1))

    def setup(graph: Graph, _length: int, decrypt: bool) -> None:
        def expand(step: Value, words: list[Value]) -> list[Value]:
            previous = words[-1].ror(8)
            words[0] ^= graph.load(ROUND_CONSTANTS, step * 4)
            for at, word in enumerate(words):
                substitutes = at == 0 or (at == 4 and key_words == 8)
                previous = words[at] = (
                    _through(graph, BOX, [previous] * 4, word) if substitutes else word ^ previous
                )
            graph.store_words(EXPANDED, step * key_bytes, key_bytes, words)
            return words

        def place(at: Value, _: list[Value]) -> list[Value]:
            words = graph.load_words(EXPANDED, graph.constant(16 * rounds) - at if decrypt else at, 0, 4)
            if decrypt:  # the equivalent inverse cipher: its inner keys go through InvMixColumns
                boxed = [_through(graph, BOX, [word] * 4, graph.constant(0)) for word in words]
                words = [
                    reduce(xor_of, (graph.sbox(INVERSE[row], w, row) for row in range(4))) for w in boxed
                ]
            graph.store_words(keys, at, 0, words)
            return []

        first = graph.load_words(KEY, None, 0, key_words)
        graph.store_words(EXPANDED, None, 0, first)
        graph.loop((0, (keys.size - 1) // key_bytes, 1), first, expand)
        graph.loop((16, 16 * rounds, 16), [], place)
        for at in (0, 16 * rounds):
            graph.store_words(
                keys, None, at, graph.load_words(EXPANDED, None, 16 * rounds - at if decrypt else at, 4)
            )

    def block(graph: Graph, words: list[Value], decrypt: bool) -> list[Value]:
        tables, shift = (INVERSE, -1) if decrypt else (FORWARD, 1)

        def shifted(state: list[Value], column: int) -> list[Value]:
            return [state[(column + shift * row) % 4] for row in range(4)]

        def one_round(at: Value, state: list[Value]) -> list[Value]:
            mixed = graph.load_words(keys, at, 0, 4)
            for step in range(4):
                for column in range(4):
                    row = (step + shift * column) % 4  # so that each step reads every table once
                    mixed[column] ^= graph.sbox(tables[row], shifted(state, column)[row], row)
            return mixed

        state = xor(words, graph.load_words(keys, None, 0, 4))
        state = graph.loop((16, 16 * rounds, 16), state, one_round, rounds=1)
        last = graph.load_words(keys, None, 16 * rounds, 4)
        for column in range(4):
            if decrypt:
                last[column] = _through(graph, INVERSE_BOX, shifted(state, column), last[column])
                continue
            for row, source in enumerate(shifted(state, column)):
                # Table r + 2 has the plain substitution in row r.
                last[column] ^= graph.sbox(FORWARD[(row + 2) % 4], source, row) & 0xFF << 8 * row
        return last

    return block_cipher(f"aes-{8 * key_bytes}", 16, (key_bytes,), setup, block)


AES_128, AES_192, AES_256 = _aes(16), _aes(24), _aes(32)
