"""Opens a file through the decompressor that its first bytes call for."""

import bz2
import lzma
import sys
from typing import IO, cast

from isal import igzip, igzip_lib

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

# What reading a damaged file raises. One that is cut short raises EOFError.
DAMAGE_ERRORS = (OSError, cast(type[Exception], igzip_lib.IsalError), lzma.LZMAError, zstd.ZstdError)


def unpacked(file: IO[bytes]) -> IO[bytes]:
    """The content of `file` from its start, whether it is compressed or not."""
    file.seek(0)
    magic = file.read(6)
    file.seek(0)
    if magic.startswith(b"\x1f\x8b"):
        return cast(IO[bytes], igzip.open(file))  # type: ignore[no-untyped-call]
    if magic.startswith(b"BZh"):
        return bz2.open(file)
    if magic == b"\xfd7zXZ\x00":
        return lzma.open(file)
    if magic.startswith(b"\x28\xb5\x2f\xfd"):
        return cast(IO[bytes], zstd.open(file))
    return file
