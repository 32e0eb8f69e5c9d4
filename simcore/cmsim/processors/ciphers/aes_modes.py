"""AES in CTR (SP 800-38A), GCM (SP 800-38D) and XTS (IEEE 1619).

Each function here takes the block function to use, so that a variant can bring its own.
"""

from collections.abc import Callable, Sequence
from functools import partial

from cmsim.processors.ciphers import aes, ghash
from cmsim.processors.ciphers.cipher import IV, BlockFunction, Cipher, xor
from cmsim.processors.ciphers.frames import TAG_AT, Frame, message_for, text_and_tag
from cmsim.processors.ciphers.graph import MESSAGE, Graph, Region, Value
from cmsim.processors.ciphers.host import evaluate
from cmsim.processors.ciphers.modes import CTR, GCM, XTS

_BLOCK_BYTES = 16
_NONCE_BYTES = 12
_IV = Region(IV, _BLOCK_BYTES)  # the next counter block, or XTS's tweak before it is encrypted
# XTS's next tweak xor its first. It starts as zeros, and lets a second run go on with the same data unit.
_ADVANCE = Region("advance", _BLOCK_BYTES)

TweakFunction = Callable[[Graph, list[Value], Region], Sequence[Value]]  # (graph, words, round keys)


def _plain_block(key_bytes: int) -> BlockFunction:
    return partial(aes.block, aes.rounds_for(key_bytes))


def _first_counter(graph: Graph) -> Value:
    return graph.load(_IV, None, _NONCE_BYTES).swap_bytes()


def _add_key_stream(graph: Graph, block: BlockFunction, counter: Value, place: Value) -> None:
    """Xor the encryption of one counter block into the message."""
    stream = block(graph, [*graph.load_words(_IV, None, 0, 3), counter.swap_bytes()], False)
    graph.store_words(MESSAGE, place, 0, xor(graph.load_words(MESSAGE, place, 0, 4), stream))


def ctr(key_bytes: int, block: BlockFunction) -> Cipher:
    """The kernel counts in the last 32 bits. When those wrap, the host carries and runs it again."""

    def setup(graph: Graph, length: int, _decrypt: bool) -> None:
        aes.setup(graph, length, decrypt=False)

    def kernel(graph: Graph, _mode: str, _decrypt: bool) -> None:
        def one_block(at: Value, carried: list[Value]) -> list[Value]:
            (counter,) = carried
            _add_key_stream(graph, block, counter, at)
            return [counter + 1]

        (counter,) = graph.loop((0, graph.length, _BLOCK_BYTES), [_first_counter(graph)], one_block)
        graph.store(_IV, None, _NONCE_BYTES, counter.swap_bytes())

    return Cipher(
        f"aes-{8 * key_bytes}-ctr", _BLOCK_BYTES, (key_bytes,), (CTR.name,), setup, kernel, aes.TRAITS
    )


def gcm(key_bytes: int, block: BlockFunction, multiplier: ghash.Multiplier = ghash.BY_TABLES) -> Cipher:
    """The kernel makes two passes over the record: one encrypts, and the other authenticates."""

    def setup(graph: Graph, length: int, _decrypt: bool) -> None:
        aes.setup(graph, length, decrypt=False)
        hash_key = _plain_block(key_bytes)(graph, [graph.constant(0)] * 4, False)
        multiplier.setup(graph, [word.swap_bytes() for word in hash_key])

    def count(graph: Graph, frame: Frame) -> None:
        """The first counter block masks the tag, and the others the text. One loop does for both."""

        def one_block(_: Value, carried: list[Value]) -> list[Value]:
            counter, place, next_place = carried
            _add_key_stream(graph, block, counter, place)
            return [counter + 1, next_place, next_place + _BLOCK_BYTES]

        first = [_first_counter(graph), graph.constant(TAG_AT), frame.text_start()]
        graph.loop((0, frame.padded_text_bytes() + _BLOCK_BYTES, _BLOCK_BYTES), first, one_block)

    def kernel(graph: Graph, _mode: str, decrypt: bool) -> None:
        frame = Frame(graph, _BLOCK_BYTES)
        if decrypt:
            ghash.authenticate(graph, frame, multiplier)
            count(graph, frame)
        else:
            count(graph, frame)
            frame.clear_padding()
            ghash.authenticate(graph, frame, multiplier)

    name = f"aes-{8 * key_bytes}-gcm"
    traits = aes.TRAITS._replace(iv_region=_first_counter_block)
    return Cipher(name, _BLOCK_BYTES, (key_bytes,), (GCM.name,), setup, kernel, traits)


def _first_counter_block(key: bytes, iv: bytes) -> bytes:
    """GCM's J0, computed on the host. For an IV of any length but 12 bytes, it is the IV's GHASH."""
    if len(iv) in (0, _NONCE_BYTES):
        return iv.ljust(_NONCE_BYTES, b"\0") + (1).to_bytes(4, "big")
    cipher = gcm(len(key), _plain_block(len(key)))
    graph = cipher.graph(GCM.name, decrypt=True)
    context = cipher.context(key, decrypt=True)

    def tag_of(ciphertext: bytes) -> int:
        message = message_for(GCM.name, _BLOCK_BYTES, ciphertext)
        _, tag = text_and_tag(evaluate(graph, context | {MESSAGE.name: message})[MESSAGE.name])
        return int.from_bytes(tag)

    # A tag is a GHASH under a mask, and the tag of nothing is that mask alone.
    return (tag_of(iv) ^ tag_of(b"")).to_bytes(_BLOCK_BYTES)


def _doubled(graph: Graph, tweak: Sequence[Value]) -> list[Value]:
    """The next block's tweak: this one times x, modulo x^128 + x^7 + x^2 + x + 1."""
    *carries, overflow = (word >> 31 for word in tweak)
    feedback = (graph.constant(0) - overflow) & 0x87
    return xor([word + word for word in tweak], [feedback, *carries])


def xts(key_bytes: int, block: BlockFunction, encrypt_tweak: TweakFunction | None = None) -> Cipher:
    """The key is two keys of that size. The kernel takes whole blocks, and the host steals ciphertext."""
    rounds = aes.rounds_for(key_bytes)
    tweak_keys = Region("tweak_keys", aes.round_keys(rounds).size)

    def setup(graph: Graph, _length: int, decrypt: bool) -> None:
        aes.setup(graph, key_bytes, decrypt)
        aes.setup(graph, key_bytes, decrypt=False, key_at=key_bytes, keys=tweak_keys)

    def first_tweak(graph: Graph, decrypt: bool) -> Sequence[Value]:
        words = graph.load_words(_IV, None, 0, 4)
        if encrypt_tweak:
            return encrypt_tweak(graph, words, tweak_keys)
        if decrypt:  # a CryptoManiac's S-box caches are full of the inverse tables
            return aes.encrypt_from_memory(rounds, graph, words, tweak_keys)
        return aes.block(rounds, graph, words, decrypt=False, keys=tweak_keys)

    def kernel(graph: Graph, _mode: str, decrypt: bool) -> None:
        def one_block(at: Value, tweak: list[Value]) -> list[Value]:
            output = block(graph, xor(graph.load_words(MESSAGE, at, 0, 4), tweak), decrypt)
            graph.store_words(MESSAGE, at, 0, xor(output, tweak))
            return _doubled(graph, tweak)

        first = first_tweak(graph, decrypt)
        tweak = xor(first, graph.load_words(_ADVANCE, None, 0, 4))
        graph.store_words(_ADVANCE, None, 0, first)
        tweak = graph.loop((0, graph.length, _BLOCK_BYTES), tweak, one_block)
        graph.store_words(_ADVANCE, None, 0, xor(tweak, graph.load_words(_ADVANCE, None, 0, 4)))

    return Cipher(
        f"aes-{8 * key_bytes}-xts", _BLOCK_BYTES, (2 * key_bytes,), (XTS.name,), setup, kernel, aes.TRAITS
    )


AES_128_CTR = ctr(16, _plain_block(16))
AES_128_GCM = gcm(16, _plain_block(16), ghash.ON_THE_HOST)
AES_256_GCM = gcm(32, _plain_block(32), ghash.ON_THE_HOST)
AES_128_XTS = xts(16, _plain_block(16))
AES_256_XTS = xts(32, _plain_block(32))
