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
# In these two modes, one kernel serves both directions.
STREAM = "stream"
HASH = "hash"

SetupFunction = Callable[[Graph, int, bool], None]  # (graph, key length, decrypt): from KEY to the context
KernelFunction = Callable[[Graph, str, bool], None]  # (graph, mode, decrypt): changes MESSAGE in place
BlockFunction = Callable[[Graph, list[Value], bool], Sequence[Value]]  # (graph, words, decrypt): one block


@dataclass(frozen=True, eq=False)
class Cipher:
    """An algorithm, as two functions that write graphs: its key setup and its kernel."""

    name: str
    block_bytes: int
    key_lengths: Sequence[int]
    modes: tuple[str, ...]  # the first is the one that studies use
    setup: SetupFunction
    kernel: KernelFunction

    def __post_init__(self) -> None:
        if not re.fullmatch(OWN_NAME, self.name):
            raise InputError(f"a cipher's name is 1 to 40 small letters, digits or ._+-, not {self.name!r}")

    def graph(self, mode: str, decrypt: bool, compact: int = 0) -> Graph:
        """The kernel's graph."""
        graph = Graph(compact)
        self.kernel(graph, mode, decrypt)
        return graph

    def setup_graph(self, key_length: int, decrypt: bool) -> Graph:
        """The key setup's graph."""
        if key_length not in self.key_lengths:
            allowed = _describe_lengths(self.key_lengths)
            raise InputError(f"key: {self.name} takes {allowed} bytes, not {key_length}")
        graph = Graph()
        self.setup(graph, key_length, decrypt)
        return graph

    def context(self, key: bytes, decrypt: bool) -> dict[str, bytes]:
        """What key setup leaves in each region, computed on the host."""
        return evaluate(self.setup_graph(len(key), decrypt), {KEY.name: key})


def _describe_lengths(lengths: Sequence[int]) -> str:
    """Key lengths in words, such as "4 to 56" or "16 or 24"."""
    shortest = min(lengths)
    longest = max(lengths)
    if len(lengths) > 2 and len(lengths) == longest - shortest + 1:
        return f"{shortest} to {longest}"
    return " or ".join(map(str, sorted(lengths)))


def block_cipher(
    name: str,
    block_bytes: int,
    key_lengths: Sequence[int],
    setup: SetupFunction,
    block: BlockFunction,
) -> Cipher:
    """A cipher in CBC and ECB, whose `block(graph, words, decrypt)` maps a block of little-endian words."""
    return Cipher(name, block_bytes, key_lengths, ("cbc", "ecb"), setup, in_modes(block_bytes, block))


def in_modes(block_bytes: int, block: BlockFunction, word_bits: int = 32) -> KernelFunction:
    """The kernel that applies a block function to the whole message, in CBC or ECB."""
    word_bytes = word_bits // 8
    iv = Region(IV, block_bytes)

    def kernel(graph: Graph, mode: str, decrypt: bool) -> None:
        def load_block(region: Region, at: Value | None) -> list[Value]:
            return [graph.load(region, at, offset, word_bits) for offset in range(0, block_bytes, word_bytes)]

        def store_block(region: Region, at: Value | None, words: Sequence[Value]) -> None:
            for position, word in enumerate(words):
                graph.store(region, at, position * word_bytes, word)

        def one_block(at: Value, chain: list[Value]) -> Sequence[Value]:
            given = load_block(MESSAGE, at)
            if mode == "ecb":
                output = block(graph, given, decrypt)
            elif decrypt:
                output = xor(block(graph, given, decrypt), chain)
                chain = given
            else:
                output = block(graph, xor(given, chain), decrypt)
                chain = list(output)
            store_block(MESSAGE, at, output)
            return chain

        first_chain = load_block(iv, None) if mode == "cbc" else []
        last_chain = graph.loop((0, graph.length, block_bytes), first_chain, one_block)
        store_block(iv, None, last_chain)

    return kernel


def stream_cipher(
    name: str,
    block_bytes: int,
    key_lengths: Sequence[int],
    setup: SetupFunction,
    kernel: Callable[[Graph], None],
) -> Cipher:
    """A cipher whose `kernel(graph)` changes MESSAGE in place, in whole blocks, in both directions."""
    return Cipher(name, block_bytes, key_lengths, (STREAM,), setup, lambda graph, *_: kernel(graph))


def xor(these: Sequence[Value], those: Sequence[Value]) -> list[Value]:
    """The xor of two blocks, word by word."""
    return [this ^ that for this, that in zip(these, those, strict=True)]
