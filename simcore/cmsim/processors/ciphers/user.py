"""Finds the cipher that a user's Python file defines."""

import runpy
import traceback
from pathlib import Path

from cmsim.processors.ciphers import is_built_in
from cmsim.processors.ciphers.cipher import Cipher
from cmsim_traces.errors import InputError


def cipher_in(path: Path) -> Cipher:
    """The one cipher that a file defines. This runs the file, so only a command that names it may call it."""
    if not path.is_file():
        raise InputError(f"{path}: there is no such file")
    try:
        defined = runpy.run_path(str(path)).values()
        ciphers = [it for it in defined if isinstance(it, Cipher) and not is_built_in(it)]
        for cipher in ciphers:  # writing both graphs finds a mistake while its line can still be named
            cipher.context(bytes(cipher.key_lengths[0]), decrypt=False)
            cipher.graph(cipher.modes[0], decrypt=False)
    except Exception as error:
        frames = traceback.extract_tb(error.__traceback__)
        lines = [frame.lineno for frame in frames if frame.filename == str(path)]
        place = f"{path}: line {lines[-1]}" if lines else path
        raise InputError(f"{place}: {type(error).__name__}: {error}") from None
    if len(ciphers) != 1:
        raise InputError(
            f"{path}: it must define one cipher, with block_cipher or stream_cipher; it has {len(ciphers)}"
        )
    return ciphers[0]
