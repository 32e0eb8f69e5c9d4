"""CTR, GCM, XTS and ChaCha20-Poly1305, with the parts that suit a general-purpose core."""

from collections.abc import Sequence
from functools import partial

from cmsim.processors.ciphers import aes, aes_modes
from cmsim.processors.ciphers.cipher import Cipher
from cmsim.processors.ciphers.graph import Graph, Region, Value
from cmsim.processors.ciphers.modes import CTR, GCM, POLY1305, XTS
from cmsim.processors.isa.machines import Machine
from cmsim.processors.isa.operations import Op
from cmsim.processors.variants import products, ptlu_aes


def in_its_mode(cipher: Cipher, machine: Machine) -> Cipher | None:
    """The core's form of a built-in cipher in one of these modes, or None if it has another mode."""
    if cipher.mode is POLY1305:
        return products.chacha20_poly1305(machine)
    if cipher.mode not in (CTR, GCM, XTS):
        return None
    key_bytes = cipher.key_lengths[0] // 2 if cipher.mode is XTS else cipher.key_lengths[0]
    rounds = aes.rounds_for(key_bytes)
    has_ptlu = Op.PTRD_X in machine.operations
    block = (
        partial(ptlu_aes.on_words, rounds, machine.register_bits) if has_ptlu else partial(aes.block, rounds)
    )

    def encrypt_tweak(graph: Graph, words: list[Value], keys: Region) -> Sequence[Value]:
        if has_ptlu:  # whose module may be full of the inverse tables
            return aes.encrypt_from_memory(rounds, graph, words, keys)
        return aes.block(rounds, graph, words, decrypt=False, keys=keys)

    if cipher.mode is CTR:
        return aes_modes.ctr(key_bytes, block)
    if cipher.mode is GCM:
        return aes_modes.gcm(key_bytes, block, products.ghash_multiplier(machine))
    return aes_modes.xts(key_bytes, block, encrypt_tweak)
