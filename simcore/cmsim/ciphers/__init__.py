"""Each algorithm's key setup and kernel, written once as dataflow graphs."""

from cmsim.ciphers.aes import AES_128, AES_192, AES_256
from cmsim.ciphers.des import DES, TRIPLE_DES
from cmsim.ciphers.rc4 import RC4

CIPHERS = {cipher.name: cipher for cipher in (TRIPLE_DES, RC4, AES_128, AES_192, AES_256, DES)}
