"""Each algorithm's key setup and kernel, written once as dataflow graphs."""

from cmsim.processors.ciphers.aes import AES_128, AES_192, AES_256
from cmsim.processors.ciphers.aes_modes import AES_128_CTR, AES_128_GCM, AES_128_XTS, AES_256_GCM, AES_256_XTS
from cmsim.processors.ciphers.blowfish import BLOWFISH
from cmsim.processors.ciphers.chacha20 import CHACHA20_POLY1305
from cmsim.processors.ciphers.cipher import Cipher
from cmsim.processors.ciphers.des import DES, TRIPLE_DES
from cmsim.processors.ciphers.idea import IDEA
from cmsim.processors.ciphers.mars import MARS
from cmsim.processors.ciphers.md5 import MD5
from cmsim.processors.ciphers.rc4 import RC4
from cmsim.processors.ciphers.rc6 import RC6
from cmsim.processors.ciphers.seal import SEAL
from cmsim.processors.ciphers.sha1 import SHA1
from cmsim.processors.ciphers.sha256 import SHA256
from cmsim.processors.ciphers.twofish import TWOFISH

CIPHERS = {
    cipher.name: cipher
    for cipher in (
        TRIPLE_DES,
        BLOWFISH,
        IDEA,
        MARS,
        RC4,
        RC6,
        AES_128,
        TWOFISH,
        AES_192,
        AES_256,
        DES,
        SEAL,
        MD5,
        SHA1,
        AES_128_CTR,
        AES_128_GCM,
        AES_256_GCM,
        AES_128_XTS,
        AES_256_XTS,
        CHACHA20_POLY1305,
        SHA256,
    )
}


def graph_of(cipher: str | Cipher) -> Cipher:
    """The built-in cipher of that name, or else the cipher that is given."""
    return CIPHERS[cipher] if isinstance(cipher, str) else cipher


def is_built_in(cipher: Cipher) -> bool:
    """Whether this is one of ours. A user's cipher may have the same name as one."""
    return CIPHERS.get(cipher.name) is cipher
