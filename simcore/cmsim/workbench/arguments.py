"""Checks what a user asks of a kernel: its cipher, mode, input, key and IV."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from cmsim.elements.catalogue import Element, name_of
from cmsim.processors.ciphers import CIPHERS
from cmsim.processors.ciphers.cipher import HASH, IV, STREAM, Cipher
from cmsim.processors.isa.listing import read_listing
from cmsim.processors.isa.program import Program
from cmsim.processors.isa.rules import ProgramError
from cmsim.processors.kernels.choosing import Design, Kernel
from cmsim.processors.kernels.core_designs import CoreDesign, check_runs
from cmsim.processors.kernels.listings import list_scheduled
from cmsim.processors.kernels.verification import context_from, context_of
from cmsim.support.names import HASH_NAMES, cipher_name, fold_cipher
from cmsim.support.text_files import read_text
from cmsim_traces.errors import InputError

AnyCipher = str | Cipher | os.PathLike[str]  # a name, a graph, or an assembly file
AnyElement = str | Mapping[str, Any] | os.PathLike[str]  # a name, a definition, or a YAML file
Context = dict[str, bytes]


def graph_for(element: Element, design: CoreDesign, cipher: AnyCipher) -> Cipher:
    if isinstance(cipher, str):
        check_runs(name_of(element), design.ciphers, cipher_name(cipher))
        return CIPHERS[cipher_name(cipher)]
    if not isinstance(cipher, Cipher):
        raise InputError(
            f"{cipher}: assembly runs on a CryptoManiac; give {name_of(element)} a name or a graph"
        )
    if cipher.name in HASH_NAMES and cipher is not CIPHERS[cipher.name]:
        raise InputError(f"{cipher.name} is a built-in hash; give the graph another name")
    if design.machine.name.startswith("arc-"):
        check_runs(name_of(element), design.ciphers, f"the graph {cipher.name}")
    return cipher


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


def mode_for(cipher: str, modes: Sequence[str], mode: str | None, iv: bytes | None) -> str:
    chosen = mode.lower() if mode else "ecb" if not iv and "ecb" in modes else modes[0]
    if list(modes) in ([STREAM], [HASH]) and chosen in ("ecb", "cbc"):
        if chosen == "cbc":
            raise InputError(
                f"mode: {cipher} is a {'hash' if HASH in modes else 'stream cipher'}, with no CBC"
            )
        return modes[0]
    if chosen not in modes:
        raise InputError(f"mode: {cipher} runs in {' or '.join(modes)} mode, not {mode!r:.40}")
    if iv and chosen == "ecb":
        raise InputError("iv: ECB takes no IV; use --mode cbc")
    return chosen


def check_length(cipher: str, block_bytes: int, data: bytes) -> None:
    if not data and (block_bytes == 1 or cipher == "seal"):
        raise InputError(f"input: {cipher} takes at least one byte")
    if not data or len(data) % block_bytes:
        raise InputError(f"input: {cipher} takes whole {block_bytes}-byte blocks, not {len(data)} bytes")


def with_iv(cipher: str, program: Program, context: Context, iv: bytes | None) -> Context:
    sizes = {it.name: it.size for it in program.segments if it.data is None}
    if iv and len(iv) != sizes.get(IV):
        takes = f"{sizes[IV]} bytes, not {len(iv)}" if IV in sizes else "no IV"
        raise InputError(f"iv: {cipher} takes {takes}")
    given = context | ({IV: bytes(iv)} if iv else {})
    return {name: given.get(name, bytes(size)) for name, size in sizes.items()}


def first_context(
    kernel: Kernel, key: bytes | None, iv: bytes | None, cipher: Cipher | None = None
) -> Context:
    """Key setup, on the host."""
    if cipher := cipher or CIPHERS.get(kernel.cipher):
        given = context_of(
            cipher, bytes(cipher.key_lengths[0] if key is None else key), kernel.variant.decrypt
        )
    else:
        given = {} if key is None else context_from(bytes(key), kernel.program)
    return with_iv(kernel.cipher, kernel.program, given, iv)
