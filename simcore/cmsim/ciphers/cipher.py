"""What defines a cipher, and the modes that turn a block function into a kernel."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from cmsim.ciphers.graph import MESSAGE, Graph, Region, Value
from cmsim.ciphers.host import evaluate
from cmsim.names import OWN_NAME
from cmsim_traces.errors import InputError

KEY = Region("key", 256)
IV = "iv"  # the name of the region that starts as the IV; in CBC it then holds the last ciphertext block
STREAM = "stream"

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

    def context(self, key: bytes, decrypt: bool) -> dict[str, bytes]:
        if len(key) not in self.key_lengths:
            *shorter, longest = sorted(self.key_lengths)
            gapless = len(shorter) > 1 and shorter[0] + len(shorter) == longest
            allowed = f"{shorter[0]} to {longest}" if gapless else " or ".join(map(str, (*shorter, longest)))
            raise InputError(f"key: {self.name} takes {allowed} bytes, not {len(key)}")
        graph = Graph()
        self.setup(graph, len(key), decrypt)
        return evaluate(graph, {KEY.name: key})


def block_cipher(
    name: str,
    block_bytes: int,
    key_lengths: Sequence[int],
    setup: Callable[[Graph, int, bool], None],
    block: BlockFunction,
) -> Cipher:
    """`block(graph, words, decrypt)` maps one block, as little-endian words, to another."""
    words = block_bytes // 4
    chain_region = Region(IV, block_bytes)

    def kernel(graph: Graph, mode: str, decrypt: bool) -> None:
        def one_block(at: Value, chain: list[Value]) -> Sequence[Value]:
            given = graph.load_words(MESSAGE, at, 0, words)
            if mode == "ecb":
                output = block(graph, given, decrypt)
            elif decrypt:
                output, chain = xor(block(graph, given, decrypt), chain), given
            else:
                output = chain = list(block(graph, xor(given, chain), decrypt))
            graph.store_words(MESSAGE, at, 0, output)
            return chain

        first = graph.load_words(chain_region, None, 0, words) if mode == "cbc" else []
        graph.store_words(chain_region, None, 0, graph.loop((0, graph.length, block_bytes), first, one_block))

    return Cipher(name, block_bytes, key_lengths, ("cbc", "ecb"), setup, kernel)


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
