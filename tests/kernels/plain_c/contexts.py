"""What fills each struct of ciphers.c. Key setup is cmsim's own, run on the host."""

import math
import struct

from cmsim.processors.ciphers import CIPHERS, aes, des, mars
from cmsim.processors.kernels.core_kernels import sample_key


def _words(numbers):
    return b"".join(struct.pack("<I", number) for number in numbers)


_FIXED = {
    "aes_tables": b"".join(table.data for table in aes.FORWARD),
    "des_boxes": b"".join(_words(des.box_outputs(box)) for box in range(8)),
    "mars_box": mars.BOX.data,
    "sines": _words(int(2**32 * abs(math.sin(step))) for step in range(1, 65)),
}
# Each cipher's name in C, and its struct's fields.
STRUCTS = {
    "3des": ("des3", "iv round_keys des_boxes"),
    "blowfish": ("blowfish", "iv round_keys box0 box1 box2 box3"),
    "idea": ("idea", "iv round_keys"),
    "mars": ("mars", "iv round_keys mars_box"),
    "rc4": ("rc4", "state indices"),
    "rc6": ("rc6", "iv round_keys"),
    "aes-128": ("aes", "iv round_keys aes_tables"),
    "twofish": ("twofish", "iv round_keys table0 table1 table2 table3"),
    "seal": ("seal", "iv t s r"),
    "md5": ("md5", "digest sines"),
    "sha1": ("sha1", "digest"),
}


def struct_of(name):
    """The cipher's struct, for the sample key and an IV of zeros."""
    cipher = CIPHERS[name]
    iv = bytes(4 if name == "seal" else cipher.block_bytes)
    contents = _FIXED | cipher.context(sample_key(cipher), decrypt=False) | {"iv": iv}
    _, fields = STRUCTS[name]
    return b"".join(contents[field] for field in fields.split())
