"""AES (FIPS 197) with four tables that merge SubBytes and MixColumns. Row r is byte r of a column."""

import operator
from collections.abc import Sequence
from dataclasses import replace
from functools import partial, reduce

from cmsim.processors.ciphers.cipher import KEY, Cipher, Traits, block_cipher, xor
from cmsim.processors.ciphers.graph import Graph, Region, Value

TRAITS = Traits(unlooped_rounds=1)
_POLYNOMIAL = 0x11B


def _powers_of_three() -> list[int]:
    """Every member of GF(2^8) but 0, in the order in which 3 generates them."""
    powers = [1]
    while len(powers) < 255:
        doubled = powers[-1] << 1
        if doubled > 0xFF:
            doubled ^= _POLYNOMIAL
        powers.append(doubled ^ powers[-1])
    return powers


_POWER = _powers_of_three()
_LOG = {value: exponent for exponent, value in enumerate(_POWER)}


def _times(left: int, right: int) -> int:
    """The product in GF(2^8)."""
    return _POWER[(_LOG[left] + _LOG[right]) % 255] if left and right else 0


def _substitute(byte: int) -> int:
    """The S-box: the inverse in GF(2^8), and then the affine map, which sums five rotations."""
    inverse = _POWER[-_LOG[byte] % 255] if byte else 0
    spread = reduce(operator.xor, (inverse << shift for shift in range(5)))
    return (spread ^ (spread >> 8) ^ 0x63) & 0xFF


def _round_tables(name: str, box: Sequence[int], factors: Sequence[int]) -> list[Region]:
    """For each row, what a byte there adds to its column. `factors` is the mixing matrix's first column."""

    def column(substituted: int, source_row: int) -> int:
        return sum(_times(substituted, factors[row - source_row]) << (8 * row) for row in range(4))

    return [Region.table(f"{name}{row}", [column(byte, row) for byte in box]) for row in range(4)]


_BOX = [_substitute(byte) for byte in range(256)]
_INVERSE_BOX = sorted(range(256), key=_BOX.__getitem__)
BOX = Region.table("box", _BOX, 1)
INVERSE_BOX = Region.table("inverse_box", _INVERSE_BOX, 1)
FORWARD = _round_tables("forward", _BOX, (2, 1, 1, 3))
INVERSE = _round_tables("inverse", _INVERSE_BOX, (14, 9, 13, 11))
ROUND_CONSTANTS = Region.table("round_constants", [_POWER[_LOG[2] * power % 255] for power in range(10)])
EXPANDED = Region("expanded", 256)  # the key expansion, in the order of encryption


def rounds_for(key_bytes: int) -> int:
    return key_bytes // 4 + 6


def round_keys(rounds: int) -> Region:
    """The region that holds the round keys, in the order of their use."""
    return Region("round_keys", 16 * (rounds + 1))


def _add_substituted(graph: Graph, box: Region, columns: Sequence[Value], total: Value) -> Value:
    """`total` xor a column whose row r is the substitution of row r of columns[r]."""
    for row, column in enumerate(columns):
        total ^= graph.load(box, column.byte(row), bits=8).resize(32).rol(8 * row)
    return total


def _expand_key(graph: Graph, key_bytes: int, key_at: int) -> None:
    """KeyExpansion, from KEY to EXPANDED. Each step makes as many words as the key has."""
    key_words = key_bytes // 4

    def one_step(step: Value, words: list[Value]) -> list[Value]:
        previous = words[-1].ror(8)
        words[0] ^= graph.load(ROUND_CONSTANTS, step * 4)
        for position, word in enumerate(words):
            if position == 0 or (position == 4 and key_words == 8):
                words[position] = _add_substituted(graph, BOX, [previous] * 4, word)
            else:
                words[position] = word ^ previous
            previous = words[position]
        graph.store_words(EXPANDED, step * key_bytes, key_bytes, words)
        return words

    key = graph.load_words(KEY, None, key_at, key_words)
    graph.store_words(EXPANDED, None, 0, key)
    steps = (round_keys(rounds_for(key_bytes)).size - 1) // key_bytes
    graph.loop((0, steps, 1), key, one_step)


def _inverse_mix_columns(graph: Graph, columns: Sequence[Value]) -> list[Value]:
    """InvMixColumns alone. The inverse tables include the inverse S-box, so the S-box comes first."""
    substituted = [_add_substituted(graph, BOX, [column] * 4, graph.constant(0)) for column in columns]
    return [
        reduce(operator.xor, (graph.sbox(INVERSE[row], column, row) for row in range(4)))
        for column in substituted
    ]


def setup(graph: Graph, key_bytes: int, decrypt: bool, key_at: int = 0, keys: Region | None = None) -> None:
    """Decryption is the equivalent inverse cipher: its keys are reversed, and the inner ones are mixed."""
    keys = keys or round_keys(rounds_for(key_bytes))
    last = keys.size - 16

    def place_inner_key(at: Value, _: list[Value]) -> list[Value]:
        source = graph.constant(last) - at if decrypt else at
        key = graph.load_words(EXPANDED, source, 0, 4)
        if decrypt:
            key = _inverse_mix_columns(graph, key)
        graph.store_words(keys, at, 0, key)
        return []

    _expand_key(graph, key_bytes, key_at)
    graph.loop((16, last, 16), [], place_inner_key)
    for offset in (0, last):
        key = graph.load_words(EXPANDED, None, last - offset if decrypt else offset, 4)
        graph.store_words(keys, None, offset, key)


def block(
    rounds: int, graph: Graph, words: list[Value], decrypt: bool, keys: Region | None = None
) -> list[Value]:
    keys = keys or round_keys(rounds)
    tables = INVERSE if decrypt else FORWARD
    shift = -1 if decrypt else 1

    def sources(state: list[Value], column: int) -> list[Value]:
        """The columns from which ShiftRows takes this column's four rows."""
        return [state[(column + shift * row) % 4] for row in range(4)]

    def one_round(at: Value, state: list[Value]) -> list[Value]:
        mixed = graph.load_words(keys, at, 0, 4)
        for step in range(4):
            for column in range(4):
                row = (step + shift * column) % 4  # so that each step reads every table once
                mixed[column] ^= graph.sbox(tables[row], sources(state, column)[row], row)
        return mixed

    def last_round(state: list[Value]) -> list[Value]:
        output = graph.load_words(keys, None, 16 * rounds, 4)
        for column in range(4):
            if decrypt:
                output[column] = _add_substituted(graph, INVERSE_BOX, sources(state, column), output[column])
            else:
                for row, source in enumerate(sources(state, column)):
                    # Table r + 2 has the plain substitution in row r.
                    output[column] ^= graph.sbox(FORWARD[(row + 2) % 4], source, row) & (0xFF << (8 * row))
        return output

    state = xor(words, graph.load_words(keys, None, 0, 4))
    state = graph.loop((16, 16 * rounds, 16), state, one_round, rounds=1)
    return last_round(state)


def encrypt_from_memory(rounds: int, graph: Graph, words: list[Value], keys: Region) -> list[Value]:
    """A slower encryption, which needs no S-box cache. It rotates the entries of one table in memory."""

    def sources(state: list[Value], column: int) -> list[Value]:
        return [state[(column + row) % 4] for row in range(4)]

    def one_round(at: Value, state: list[Value]) -> list[Value]:
        mixed = graph.load_words(keys, at, 0, 4)
        for column in range(4):
            for row, source in enumerate(sources(state, column)):
                mixed[column] ^= graph.load(FORWARD[0], source.ror(8 * row - 2) & 0x3FC).rol(8 * row)
        return mixed

    state = graph.loop((16, 16 * rounds, 16), xor(words, graph.load_words(keys, None, 0, 4)), one_round)
    last_key = graph.load_words(keys, None, 16 * rounds, 4)
    return [_add_substituted(graph, BOX, sources(state, column), last_key[column]) for column in range(4)]


def _aes(key_bytes: int) -> Cipher:
    block_function = partial(block, rounds_for(key_bytes))
    cipher = block_cipher(f"aes-{8 * key_bytes}", 16, (key_bytes,), setup, block_function)
    return replace(cipher, traits=TRAITS)


AES_128 = _aes(16)
AES_192 = _aes(24)
AES_256 = _aes(32)
