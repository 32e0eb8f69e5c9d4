"""Other formulations of ciphers, for instruction sets that need them. The same vectors check them."""

from dataclasses import replace
from functools import cache, partial

from cmsim.processors.ciphers import CIPHERS, des, twofish
from cmsim.processors.ciphers.cipher import Cipher, in_modes
from cmsim.processors.isa.machines import Machine
from cmsim.processors.isa.operations import Op
from cmsim.processors.variants import ptlu, ptlu_aes, rc4_words, xbox_des


@cache
def formulation(cipher: Cipher, machine: Machine) -> Cipher:
    name, bits = cipher.name, machine.register_bits
    has_module, has_xbox = (op in machine.operations for op in (Op.PTRD_X, Op.XBOX))
    if CIPHERS.get(name) is not cipher or not (has_module or has_xbox):
        return cipher
    if name == "rc4":
        return rc4_words.RC4
    if name in des.PASSES and has_xbox:
        block = des.block_function(des.PASSES[name], permutations=(xbox_des.initial, xbox_des.final))
        return replace(cipher, kernel=in_modes(8, block))
    if name in des.PASSES:
        feistel = ptlu.des_round_in_two if bits == 32 else ptlu.des_round
        return replace(cipher, kernel=in_modes(8, des.block_function(des.PASSES[name], feistel)))
    if name == "twofish" and has_module:
        return replace(cipher, kernel=in_modes(16, partial(twofish.block, g=ptlu.twofish_g)))
    if name.startswith("aes") and has_module:
        return replace(
            cipher, kernel=in_modes(16, partial(ptlu_aes.block, cipher.key_lengths[0] // 4 + 6), bits)
        )
    return cipher
