"""Encrypts and decrypts real data on a simulated element."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from cmsim.ciphers import CIPHERS
from cmsim.ciphers.cipher import IV, STREAM, Cipher
from cmsim.elements.files import parse_element
from cmsim.elements.kernels import Design, Kernel, design_of, kernel_of, modes_of
from cmsim.elements.listings import list_scheduled
from cmsim.elements.verification import context_from, context_of
from cmsim.isa.listing import read_listing
from cmsim.isa.rules import ProgramError
from cmsim.names import cipher_name, fold_cipher
from cmsim.text_files import read_text
from cmsim.timing.vliw import KernelRun, execute
from cmsim_traces.errors import InputError

AnyCipher = str | Cipher | os.PathLike[str]  # a name, a graph, or an assembly file
AnyElement = str | Mapping[str, Any] | os.PathLike[str]  # a name, a definition, or a YAML file


def run_kernel(
    cipher: AnyCipher,
    element: AnyElement,
    data: bytes,
    *,
    key: bytes | None = None,
    iv: bytes | None = None,
    mode: str | None = None,
    decrypt: bool = False,
) -> KernelRun:
    """Encrypt or decrypt `data` on the simulated element.

    The key and the IV default to zeros. The mode defaults to CBC if there is an IV, and else to ECB.
    """
    design, name = with_cipher(design_of(parse_element(element)), cipher)
    kernel = kernel_of(design, name, mode_for(design, name, mode, iv), decrypt)
    check_length(kernel, data)
    processor = kernel.processor()
    processor.load(first_context(kernel, key, iv, cipher if isinstance(cipher, Cipher) else None))
    return execute(processor, bytes(data))


def with_assembly(design: Design, text: str) -> tuple[Design, str]:
    """The design with these kernels in place of any that it had for their cipher, and that cipher's name."""
    name = fold_cipher(read_listing(text).cipher)
    return design._replace(assembly=tuple((dict(design.assembly) | {name: text}).items())), name


def with_cipher(design: Design, cipher: AnyCipher) -> tuple[Design, str]:
    if isinstance(cipher, str):
        return design, cipher_name(cipher, tuple(dict(design.assembly)))
    if isinstance(cipher, Cipher):
        return with_assembly(design, list_scheduled(cipher, design.machine))
    try:
        return with_assembly(design, read_text(Path(cipher)))
    except ProgramError as error:
        raise InputError(f"{cipher}: {error}") from None


def mode_for(design: Design, cipher: str, mode: str | None, iv: bytes | None) -> str:
    modes = modes_of(design, cipher)
    chosen = mode.lower() if mode else "ecb" if not iv and "ecb" in modes else modes[0]
    if modes == [STREAM] and chosen in ("ecb", "cbc"):
        if chosen == "cbc":
            raise InputError(f"mode: {cipher} is a stream cipher, with no CBC")
        return STREAM
    if chosen not in modes:
        raise InputError(f"mode: {cipher} runs in {' or '.join(modes)} mode, not {mode!r:.40}")
    if iv and chosen == "ecb":
        raise InputError("iv: ECB takes no IV; use --mode cbc")
    return chosen


def check_length(kernel: Kernel, data: bytes) -> None:
    if not data and kernel.block_bytes == 1:
        raise InputError(f"input: {kernel.cipher} takes at least one byte")
    if not data or len(data) % kernel.block_bytes:
        raise InputError(
            f"input: {kernel.cipher} takes whole {kernel.block_bytes}-byte blocks, not {len(data)} bytes"
        )


def first_context(
    kernel: Kernel, key: bytes | None, iv: bytes | None, cipher: Cipher | None = None
) -> dict[str, bytes]:
    """Key setup, on the host."""
    sizes = {it.name: it.size for it in kernel.program.segments if it.data is None}
    if iv and len(iv) != sizes.get(IV):
        takes = f"{sizes[IV]} bytes, not {len(iv)}" if IV in sizes else "no IV"
        raise InputError(f"iv: {kernel.cipher} takes {takes}")
    if cipher := cipher or CIPHERS.get(kernel.cipher):
        given = context_of(
            cipher, bytes(cipher.key_lengths[0] if key is None else key), kernel.variant.decrypt
        )
    else:
        given = {} if key is None else context_from(bytes(key), kernel.program)
    given = given | ({IV: bytes(iv)} if iv else {})
    return {name: given.get(name, bytes(size)) for name, size in sizes.items()}
