"""Finds the cipher that a user's Python file defines."""

import runpy
import traceback
from pathlib import Path

from cmsim.processors.ciphers import CIPHERS
from cmsim.processors.ciphers.cipher import Cipher
from cmsim_traces.errors import InputError


def cipher_in(path: Path) -> Cipher:
    """This runs the file, so only a command that names it may call this."""
    if not path.is_file():
        raise InputError(f"{path}: there is no such file")
    try:
        defined = runpy.run_path(str(path)).values()
        ciphers = [it for it in defined if isinstance(it, Cipher) and CIPHERS.get(it.name) is not it]
        for cipher in ciphers:
            cipher.context(bytes(cipher.key_lengths[0]), decrypt=False)
            cipher.graph(cipher.modes[0], decrypt=False)
    except Exception as error:
        lines = [it.lineno for it in traceback.extract_tb(error.__traceback__) if it.filename == str(path)]
        raise InputError(
            f"{path}: {f'line {lines[-1]}: ' if lines else ''}{type(error).__name__}: {error}"
        ) from None
    if len(ciphers) != 1:
        raise InputError(
            f"{path}: it must define one cipher, with block_cipher or stream_cipher; it has {len(ciphers)}"
        )
    return ciphers[0]
