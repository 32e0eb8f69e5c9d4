"""Other formulations of ciphers, for instruction sets that need them. The same vectors check them."""

from dataclasses import replace
from functools import cache, partial

from cmsim.processors.ciphers import aes, des, is_built_in, twofish
from cmsim.processors.ciphers.cipher import BlockFunction, Cipher, in_modes
from cmsim.processors.isa.machines import Machine
from cmsim.processors.isa.operations import Op
from cmsim.processors.variants import modes, ptlu, ptlu_aes, rc4_words, xbox_des


@cache
def formulation(cipher: Cipher, machine: Machine) -> Cipher:
    """The form of a cipher that suits a general-purpose core's extensions, or else the cipher itself."""
    has_ptlu = Op.PTRD_X in machine.operations
    has_xbox = Op.XBOX in machine.operations
    if not is_built_in(cipher):
        return cipher
    if form := modes.in_its_mode(cipher, machine):
        return form
    if not (has_ptlu or has_xbox):
        return cipher

    def with_block(block: BlockFunction, word_bits: int = 32) -> Cipher:
        return replace(cipher, kernel=in_modes(cipher.block_bytes, block, word_bits))

    if cipher.name == "rc4":
        return rc4_words.RC4
    if cipher.name in des.PASSES:
        passes = des.PASSES[cipher.name]
        if has_xbox:
            return with_block(des.block_function(passes, initial=xbox_des.initial, final=xbox_des.final))
        feistel = ptlu.des_round_in_two if machine.register_bits == 32 else ptlu.des_round
        return with_block(des.block_function(passes, feistel))
    if cipher.name == "twofish" and has_ptlu:
        return with_block(partial(twofish.block, g_function=ptlu.twofish_g))
    if cipher.name.startswith("aes") and has_ptlu:
        rounds = aes.rounds_for(cipher.key_lengths[0])
        return with_block(partial(ptlu_aes.block, rounds), machine.register_bits)
    return cipher
