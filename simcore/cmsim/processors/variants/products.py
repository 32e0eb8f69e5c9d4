"""GCM and ChaCha20-Poly1305 for machines that can multiply in ways that a plain graph does without."""

from dataclasses import replace
from functools import cache, partial

from cmsim.processors.ciphers import aes, aes_modes, chacha20, ghash, is_built_in
from cmsim.processors.ciphers.cipher import Cipher
from cmsim.processors.ciphers.modes import GCM, POLY1305
from cmsim.processors.ciphers.poly1305 import Poly1305
from cmsim.processors.ciphers.wide_poly1305 import WidePoly1305
from cmsim.processors.declared.recognition import instruction_for
from cmsim.processors.declared.steps import Kind
from cmsim.processors.isa.machines import Machine
from cmsim.processors.isa.operations import Op


def ghash_multiplier(machine: Machine) -> ghash.Multiplier:
    has_both_words = all(instruction_for(kind, machine.declared) for kind in (Kind.CLMUL, Kind.CLMULH))
    return ghash.CARRYLESS if has_both_words else ghash.BY_TABLES


def chacha20_poly1305(machine: Machine) -> Cipher:
    """The form whose limbs are the longest that the machine can multiply."""
    if machine.register_bits >= 64:
        return chacha20.chacha20_poly1305(partial(Poly1305, word_bits=64, limb_bits=26))
    if Op.MULHU in machine.operations or instruction_for(Kind.MULH, machine.declared):
        return chacha20.chacha20_poly1305(WidePoly1305)
    return chacha20.CHACHA20_POLY1305


@cache
def for_cryptomaniac(cipher: Cipher, machine: Machine) -> Cipher:
    """The cipher, with the kernel that suits the machine's declared instructions. Its setup stays."""
    if not machine.declared or not is_built_in(cipher):
        return cipher
    if cipher.mode is POLY1305:
        return replace(cipher, kernel=chacha20_poly1305(machine).kernel)
    if cipher.mode is GCM:
        key_bytes = cipher.key_lengths[0]
        block = partial(aes.block, aes.rounds_for(key_bytes))
        return replace(cipher, kernel=aes_modes.gcm(key_bytes, block, ghash_multiplier(machine)).kernel)
    return cipher
