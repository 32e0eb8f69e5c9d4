"""AES on PTLU, with the state in one, two or four registers. At 64 bits a round is the paper's Figure 7."""

from collections.abc import Sequence
from functools import reduce
from operator import xor as xor_of

from cmsim.processors.ciphers.aes import FORWARD, INVERSE
from cmsim.processors.ciphers.cipher import xor
from cmsim.processors.ciphers.graph import Graph, Region, Value, before_all_loops
from cmsim.processors.isa.operations import Op
from cmsim.processors.variants.nodes import hold, native

_ROWS = (0, 1, 2, 3)


def _byte_perm(value: Value, sources: Sequence[int]) -> Value:
    field = len(sources).bit_length() - 1
    return native(Op.BYTE_PERM, value.bits, value, sum(it << field * at for at, it in enumerate(sources)))


def _indices(state: Sequence[Value], shift: int, rows: Sequence[int]) -> list[Value]:
    """The state after ShiftRows, with `rows` as the four bytes of each column."""

    def sources(columns: int, rows: Sequence[int]) -> list[int]:
        return [4 * ((column + shift * row) % 4) + row for column in range(columns) for row in rows]

    if len(state) == 1:
        return [_byte_perm(state[0], sources(4, rows))]
    if len(state) == 2:
        # Each register gives four bytes to itself and four to the other; `shrp` pairs them up.
        own = sorted(it for it in sources(2, _ROWS) if it < 8)
        given = sorted(set(range(8)) - set(own))
        low, high = (_byte_perm(it, own + given) for it in state)
        places = [*(8 + it for it in given), *own]
        order = [places.index(it) for it in sources(2, rows)]
        pairs = (low, high), (high, low)
        return [_byte_perm(native(Op.SHRP, 64, *pair, immediate=32), order) for pair in pairs]
    swapped = [(state[at] ^ state[at + 2]) & 0xFFFF0000 for at in range(2)]
    halfway = xor(state, swapped * 2)
    moved = [it ^ (it ^ halfway[(at + shift) % 4]) & 0xFF00FF00 for at, it in enumerate(halfway)]
    return moved if rows == _ROWS else [_byte_perm(it, rows) for it in moved]


def block(rounds: int, graph: Graph, state: list[Value], decrypt: bool) -> list[Value]:
    bits, shift, keys = state[0].bits, -1 if decrypt else 1, Region("round_keys", 16 * (rounds + 1))
    hold(graph, (INVERSE if decrypt else FORWARD) * (bits // 32))

    def key(number: int) -> list[Value]:
        if bits < 128:
            return [graph.load(keys, None, 16 * number + at, bits) for at in range(0, 16, bits // 8)]
        with before_all_loops(graph):  # every round key fits in a register
            return [graph.load(keys, None, 16 * number, bits)]

    def summed(rows: Sequence[int], key: Sequence[Value]) -> list[Value]:
        pairs = zip(_indices(state, shift, rows), key, strict=True)
        return [native(Op.PTRD_X, bits, *pair, immediate=bits // 32) for pair in pairs]

    def plain(row: int, key: Sequence[Value]) -> list[Value]:
        """The S-box alone, in that row: the four inverse tables sum to it, and forward table r + 2 has it."""
        if decrypt:
            return summed((row,) * 4, key)
        pairs = zip(_indices(state, shift, (2, 3, 0, 1)), key, strict=True)
        return [native(Op.PTRD_S, bits, *pair, table=(row + 2) % 4) for pair in pairs]

    state = xor(state, key(0))
    for number in range(1, rounds):
        state = summed(_ROWS, key(number))
    last, first_row = key(rounds), (2**bits - 1) // 0xFFFFFFFF * 0xFF
    by_row = [[word & first_row << 8 * row for word in plain(row, last)] for row in _ROWS]
    return [reduce(xor_of, parts) for parts in zip(*by_row, strict=True)]
