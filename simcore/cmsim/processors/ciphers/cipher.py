"""What defines a cipher, and the modes that turn a block function into a kernel."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from cmsim.processors.ciphers.graph import MESSAGE, Graph, Region, Value
from cmsim.processors.ciphers.host import evaluate
from cmsim.support.names import OWN_NAME
from cmsim_traces.errors import InputError

KEY = Region("key", 256)
IV = "iv"  # the name of the region that starts as the IV; in CBC it then holds the last ciphertext block
STREAM, HASH = "stream", "hash"  # modes in which one kernel serves both directions

BlockFunction = Callable[[Graph, list[Value], bool], Sequence[Value]]


@dataclass(frozen=True, eq=False)
class Cipher:
    name: str
    block_bytes: int
    key_lengths: Sequence[int]
    modes: tuple[str, ...]  # the first is the one that studies use
    setup: Callable[[Graph, int, bool], None]  # (graph, key length, decrypt): from KEY to the context
    kernel: Callable[[Graph, str, bool], None]  # (graph, mode, decrypt): changes MESSAGE in place

    def __post_init__(self) -> None:
        if not re.fullmatch(OWN_NAME, self.name):
            raise InputError(f"a cipher's name is 1 to 40 small letters, digits or ._+-, not {self.name!r}")

    def graph(self, mode: str, decrypt: bool, compact: int = 0) -> Graph:
        graph = Graph(compact)
        self.kernel(graph, mode, decrypt)
        return graph

    def setup_graph(self, key_length: int, decrypt: bool) -> Graph:
        if key_length not in self.key_lengths:
            *shorter, longest = sorted(self.key_lengths)
            gapless = len(shorter) > 1 and shorter[0] + len(shorter) == longest
            allowed = f"{shorter[0]} to {longest}" if gapless else " or ".join(map(str, (*shorter, longest)))
            raise InputError(f"key: {self.name} takes {allowed} bytes, not {key_length}")
        graph = Graph()
        self.setup(graph, key_length, decrypt)
        return graph

    def context(self, key: bytes, decrypt: bool) -> dict[str, bytes]:
        return evaluate(self.setup_graph(len(key), decrypt), {KEY.name: key})


def block_cipher(
    name: str,
    block_bytes: int,
    key_lengths: Sequence[int],
    setup: Callable[[Graph, int, bool], None],
    block: BlockFunction,
) -> Cipher:
    """`block(graph, words, decrypt)` maps one block, as little-endian words, to another."""
    return Cipher(name, block_bytes, key_lengths, ("cbc", "ecb"), setup, in_modes(block_bytes, block))


def in_modes(
    block_bytes: int, block: BlockFunction, word_bits: int = 32
) -> Callable[[Graph, str, bool], None]:
    offsets, chain_region = range(0, block_bytes, word_bits // 8), Region(IV, block_bytes)

    def kernel(graph: Graph, mode: str, decrypt: bool) -> None:
        def load(region: Region, at: Value | None) -> list[Value]:
            return [graph.load(region, at, offset, word_bits) for offset in offsets]

        def store(region: Region, at: Value | None, words: Sequence[Value]) -> None:
            for number, word in enumerate(words):
                graph.store(region, at, number * offsets.step, word)

        def one_block(at: Value, chain: list[Value]) -> Sequence[Value]:
            given = load(MESSAGE, at)
            if mode == "ecb":
                output = block(graph, given, decrypt)
            elif decrypt:
                output, chain = xor(block(graph, given, decrypt), chain), given
            else:
                output = chain = list(block(graph, xor(given, chain), decrypt))
            store(MESSAGE, at, output)
            return chain

        first = load(chain_region, None) if mode == "cbc" else []
        store(chain_region, None, graph.loop((0, graph.length, block_bytes), first, one_block))

    return kernel


def stream_cipher(
    name: str,
    block_bytes: int,
    key_lengths: Sequence[int],
    setup: Callable[[Graph, int, bool], None],
    kernel: Callable[[Graph], None],
) -> Cipher:
    """`kernel(graph)` changes MESSAGE in place, in whole blocks, and serves for both directions."""
    return Cipher(name, block_bytes, key_lengths, (STREAM,), setup, lambda graph, *_: kernel(graph))


def xor(these: Sequence[Value], those: Sequence[Value]) -> list[Value]:
    return [this ^ that for this, that in zip(these, those, strict=True)]
