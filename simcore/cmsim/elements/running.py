"""Encrypts, decrypts and hashes real data on a simulated element."""

import os
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from cmsim.ciphers import CIPHERS, hashing, icbc
from cmsim.ciphers.cipher import HASH, IV, STREAM, Cipher
from cmsim.elements import core_kernels
from cmsim.elements.catalogue import Element, name_of
from cmsim.elements.cores import CoreDesign, check_runs
from cmsim.elements.custom import core_of
from cmsim.elements.files import parse_element
from cmsim.elements.kernels import Design, Kernel, design_of, kernel_of, modes_of
from cmsim.elements.listings import list_scheduled
from cmsim.elements.verification import context_from, context_of
from cmsim.isa.listing import read_listing
from cmsim.isa.program import Program
from cmsim.isa.rules import ProgramError
from cmsim.names import HASH_NAMES, cipher_name, fold_cipher
from cmsim.papers.icbc import LINE_BYTES
from cmsim.text_files import read_text
from cmsim.timing.superscalar import CoreModel
from cmsim.timing.vliw import KernelRun, execute
from cmsim_traces.errors import InputError

AnyCipher = str | Cipher | os.PathLike[str]  # a name, a graph, or an assembly file
AnyElement = str | Mapping[str, Any] | os.PathLike[str]  # a name, a definition, or a YAML file
_MOST_CHAINS = 1024
_Context = dict[str, bytes]


class _Runner(NamedTuple):
    """A kernel on either kind of element. `run(data, key, iv)` also gives the context that it leaves."""

    name: str
    block_bytes: int
    mode: str
    run: Callable[[bytes, bytes | None, bytes | None], tuple[KernelRun, _Context]]


def run_kernel(
    cipher: AnyCipher,
    element: AnyElement,
    data: bytes,
    *,
    key: bytes | None = None,
    iv: bytes | None = None,
    mode: str | None = None,
    decrypt: bool = False,
    chains: int | None = None,
    iblock_bytes: int | None = None,
) -> KernelRun:
    """Encrypt, decrypt or hash `data` on the simulated element.

    The key and the IV default to zeros. The mode defaults to CBC if there is an IV, and else to ECB.
    In the mode "icbc", `iv` is every chain's IV in turn; for RC4, `key` is every stream's key.
    """
    parsed, interleaved = parse_element(element), (mode or "").lower() == "icbc"
    if not interleaved and (chains is not None or iblock_bytes is not None):
        raise InputError("chains and iblock need the mode icbc")
    core = core_of(parsed)

    def choose(name: str, modes: Sequence[str]) -> str:
        return mode_for(name, modes, ("cbc" if "cbc" in modes else STREAM) if interleaved else mode, iv)

    runner = (
        _on_core(parsed, core, cipher, choose, decrypt) if core else _on_vliw(parsed, cipher, choose, decrypt)
    )
    if interleaved:
        return _interleaved(
            runner, bytes(data), key, iv, chains, iblock_bytes, core.processors if core else 1
        )
    return _whole(runner, bytes(data), key, iv, decrypt)


def _whole(runner: _Runner, data: bytes, key: bytes | None, iv: bytes | None, decrypt: bool) -> KernelRun:
    if runner.name in HASH_NAMES:
        if decrypt:
            raise InputError(f"{runner.name} is a hash, and cannot decrypt")
        run, context = runner.run(hashing.padded(runner.name, data), key, iv)
        return KernelRun(hashing.digest_of(runner.name, context[hashing.DIGEST]), run.cycles)
    whole = data + bytes(-len(data) % runner.block_bytes * (runner.name == "seal"))
    check_length(runner.name, runner.block_bytes, whole)
    run = runner.run(whole, key, iv)[0]
    return KernelRun(run.output[: len(data)], run.cycles)


def _interleaved(
    runner: _Runner, data: bytes, key: bytes | None, iv: bytes | None, chains: int | None, iblock: int | None,
    processors: int,
) -> KernelRun:  # fmt: skip
    """The cycles are the busiest processor's."""
    block, by_key = runner.block_bytes, runner.name == "rc4"
    if runner.mode != "cbc" and not by_key:
        raise InputError(f"mode: icbc is for block ciphers and rc4, not {runner.name}")
    if chains is None:
        chains = max(1, len(iv) // block) if iv else processors
    iblock = LINE_BYTES if iblock is None else iblock
    if not 1 <= chains <= _MOST_CHAINS:
        raise InputError(f"chains: {chains} is not a count from 1 to {_MOST_CHAINS}")
    if iblock < 1 or iblock % block:
        raise InputError(f"iblock: {iblock} bytes is not whole {block}-byte blocks of {runner.name}")
    if by_key and key and len(key) % chains:
        raise InputError(f"key: give {chains} keys of one length, one after another; not {len(key)} bytes")
    if not by_key and iv and len(iv) != chains * block:
        raise InputError(f"iv: {chains} chains of {runner.name} take {chains * block} bytes, not {len(iv)}")
    check_length(runner.name, block, data)

    def own(whole: bytes | None, chain: int) -> bytes | None:
        return whole and whole[chain * len(whole) // chains : (chain + 1) * len(whole) // chains]

    runs = [
        runner.run(part, own(key, chain) if by_key else key, iv if by_key else own(iv, chain))[0]
        for chain, part in enumerate(icbc.deal(data, chains, iblock))
        if part
    ]
    cycles = max(sum(it.cycles for it in runs[processor::processors]) for processor in range(processors))
    return KernelRun(icbc.gather([it.output for it in runs], iblock), cycles)


def _on_vliw(element: Element, cipher: AnyCipher, choose: Callable[..., str], decrypt: bool) -> _Runner:
    design, name = with_cipher(design_of(element), cipher)
    kernel = kernel_of(design, name, choose(name, modes_of(design, name)), decrypt)

    def run(data: bytes, key: bytes | None, iv: bytes | None) -> tuple[KernelRun, _Context]:
        processor = kernel.processor()
        processor.load(first_context(kernel, key, iv, cipher if isinstance(cipher, Cipher) else None))
        return execute(processor, data), processor.context()

    return _Runner(name, kernel.block_bytes, kernel.variant.mode, run)


def graph_for(element: Element, design: CoreDesign, cipher: AnyCipher) -> Cipher:
    if isinstance(cipher, str):
        check_runs(name_of(element), design.ciphers, cipher_name(cipher))
        return CIPHERS[cipher_name(cipher)]
    if not isinstance(cipher, Cipher):
        raise InputError(
            f"{cipher}: assembly runs on a CryptoManiac; give {name_of(element)} a name or a graph"
        )
    if design.machine.name.startswith("arc-"):
        check_runs(name_of(element), design.ciphers, f"the graph {cipher.name}")
    return cipher


def _on_core(
    element: Element, design: CoreDesign, cipher: AnyCipher, choose: Callable[..., str], decrypt: bool
) -> _Runner:
    graph = graph_for(element, design, cipher)
    mode = choose(graph.name, graph.modes)

    def run(data: bytes, key: bytes | None, iv: bytes | None) -> tuple[KernelRun, _Context]:
        """Key setup runs on the core too, uncounted. So does a rehearsal, which warms its caches."""
        processor = core_kernels.kernel_on(graph, design.machine, mode, decrypt)
        key = bytes(graph.key_lengths[0] if key is None else key)
        context = _with_iv(
            graph.name, processor.program, core_kernels.context_on(graph, design.machine, key, decrypt), iv
        )
        model = CoreModel(processor, design.core)
        for _ in range(2):
            processor.load(context)
            cycles = model.run(data).cycles
        return KernelRun(processor.message, cycles), processor.context()

    return _Runner(graph.name, graph.block_bytes, mode, run)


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


def _with_iv(cipher: str, program: Program, context: _Context, iv: bytes | None) -> _Context:
    sizes = {it.name: it.size for it in program.segments if it.data is None}
    if iv and len(iv) != sizes.get(IV):
        takes = f"{sizes[IV]} bytes, not {len(iv)}" if IV in sizes else "no IV"
        raise InputError(f"iv: {cipher} takes {takes}")
    given = context | ({IV: bytes(iv)} if iv else {})
    return {name: given.get(name, bytes(size)) for name, size in sizes.items()}


def first_context(
    kernel: Kernel, key: bytes | None, iv: bytes | None, cipher: Cipher | None = None
) -> _Context:
    """Key setup, on the host."""
    if cipher := cipher or CIPHERS.get(kernel.cipher):
        given = context_of(
            cipher, bytes(cipher.key_lengths[0] if key is None else key), kernel.variant.decrypt
        )
    else:
        given = {} if key is None else context_from(bytes(key), kernel.program)
    return _with_iv(kernel.cipher, kernel.program, given, iv)
