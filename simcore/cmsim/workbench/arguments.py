"""Checks what a user asks of a kernel: its cipher, mode, input, key and IV."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path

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
AnyElement = str | Mapping[str, object] | os.PathLike[str]  # a name, a definition, or a YAML file
Context = dict[str, bytes]  # a session's keys and chaining state, by segment


def graph_for(element: Element, design: CoreDesign, cipher: AnyCipher) -> Cipher:
    """The graph to compile for a general-purpose core, if the core can run it."""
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
    by_cipher = dict(design.assembly) | {name: text}
    return design._replace(assembly=tuple(by_cipher.items())), name


def with_cipher(design: Design, cipher: AnyCipher) -> tuple[Design, str]:
    """The design with kernels for a cipher that is given in any form, and that cipher's name."""
    if isinstance(cipher, str):
        return design, cipher_name(cipher, tuple(dict(design.assembly)))
    if isinstance(cipher, Cipher):
        return with_assembly(design, list_scheduled(cipher, design.machine))
    try:
        return with_assembly(design, read_text(Path(cipher)))
    except ProgramError as error:
        raise InputError(f"{cipher}: {error}") from None


def mode_for(cipher: str, modes: Sequence[str], mode: str | None, iv: bytes | None) -> str:
    """The mode that the user means. With no mode and no IV, that is ECB where it exists."""
    if mode:
        chosen = mode.lower()
    elif not iv and "ecb" in modes:
        chosen = "ecb"
    else:
        chosen = modes[0]
    if list(modes) in ([STREAM], [HASH]):
        if chosen == "cbc":
            kind = "hash" if HASH in modes else "stream cipher"
            raise InputError(f"mode: {cipher} is a {kind}, with no CBC")
        if chosen == "ecb":  # taken to mean no chaining
            return modes[0]
    if chosen not in modes:
        raise InputError(f"mode: {cipher} runs in {' or '.join(modes)} mode, not {mode!r:.40}")
    if iv and chosen == "ecb":
        raise InputError("iv: ECB takes no IV; use --mode cbc")
    return chosen


def check_length(cipher: str, block_bytes: int, data: bytes) -> None:
    """Refuse input that is not one or more whole blocks."""
    if not data and (block_bytes == 1 or cipher == "seal"):
        raise InputError(f"input: {cipher} takes at least one byte")
    if not data or len(data) % block_bytes:
        raise InputError(f"input: {cipher} takes whole {block_bytes}-byte blocks, not {len(data)} bytes")


def with_iv(cipher: str, program: Program, context: Context, iv: bytes | None) -> Context:
    """A whole context for the program: the given segments and the IV, with zeros for the rest."""
    sizes = {segment.name: segment.size for segment in program.segments if segment.data is None}
    if iv and len(iv) != sizes.get(IV):
        takes = f"{sizes[IV]} bytes, not {len(iv)}" if IV in sizes else "no IV"
        raise InputError(f"iv: {cipher} takes {takes}")
    given = context | ({IV: bytes(iv)} if iv else {})
    return {name: given.get(name, bytes(size)) for name, size in sizes.items()}


def key_or_zeros(cipher: Cipher, key: bytes | None) -> bytes:
    """The user's key, or else zeros of the cipher's first key length."""
    return bytes(cipher.key_lengths[0]) if key is None else bytes(key)


def first_context(
    kernel: Kernel, key: bytes | None, iv: bytes | None, cipher: Cipher | None = None
) -> Context:
    """A session's first context, from key setup on the host. Without a graph, the key is the context."""
    graph = cipher or CIPHERS.get(kernel.cipher)
    if graph:
        given = context_of(graph, key_or_zeros(graph, key), kernel.variant.decrypt)
    elif key is None:
        given = {}
    else:
        given = context_from(bytes(key), kernel.program)
    return with_iv(kernel.cipher, kernel.program, given, iv)
