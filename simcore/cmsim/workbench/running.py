"""Encrypts, decrypts and hashes real data on a simulated element."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from cmsim.elements.catalogue import Element
from cmsim.elements.custom import core_of
from cmsim.elements.designs import design_of
from cmsim.elements.files import parse_element
from cmsim.processors.ciphers import hashing, icbc
from cmsim.processors.ciphers.cipher import STREAM, Cipher
from cmsim.processors.kernels import core_kernels
from cmsim.processors.kernels.choosing import kernel_of, modes_of
from cmsim.processors.kernels.core_designs import CoreDesign
from cmsim.processors.timing.superscalar import CoreModel
from cmsim.processors.timing.vliw import KernelRun, execute
from cmsim.published.icbc import LINE_BYTES
from cmsim.support.names import HASH_NAMES
from cmsim.workbench.arguments import (
    AnyCipher,
    AnyElement,
    Context,
    check_length,
    first_context,
    graph_for,
    key_or_zeros,
    mode_for,
    with_cipher,
    with_iv,
)
from cmsim_traces.errors import InputError

_MOST_CHAINS = 1024


class _Secrets(NamedTuple):
    key: bytes | None
    iv: bytes | None


class _Runner(NamedTuple):
    """A kernel on either kind of element. `run` also gives the context that the kernel leaves."""

    name: str
    block_bytes: int
    mode: str
    processors: int
    run: Callable[[bytes, _Secrets], tuple[KernelRun, Context]]


_ModeChooser = Callable[[str, Sequence[str]], str]  # from a cipher's name and its modes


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
    parsed = parse_element(element)
    interleaved = (mode or "").lower() == "icbc"
    if not interleaved and (chains is not None or iblock_bytes is not None):
        raise InputError("chains and iblock need the mode icbc")

    def choose_mode(name: str, modes: Sequence[str]) -> str:
        if interleaved:  # each chain is plain CBC, or a stream of its own
            return mode_for(name, modes, "cbc" if "cbc" in modes else STREAM, iv)
        return mode_for(name, modes, mode, iv)

    if core := core_of(parsed):
        runner = _on_core(core, graph_for(parsed, core, cipher), choose_mode, decrypt)
    else:
        runner = _on_vliw(parsed, cipher, choose_mode, decrypt)
    secrets = _Secrets(key, iv)
    if interleaved:
        return _run_interleaved(runner, bytes(data), secrets, chains, iblock_bytes)
    if runner.name in HASH_NAMES:
        if decrypt:
            raise InputError(f"{runner.name} is a hash, and cannot decrypt")
        return _run_hash(runner, bytes(data), secrets)
    return _run_cipher(runner, bytes(data), secrets)


def _run_hash(runner: _Runner, data: bytes, secrets: _Secrets) -> KernelRun:
    run, context = runner.run(hashing.padded(runner.name, data), secrets)
    return KernelRun(hashing.digest_of(runner.name, context[hashing.DIGEST]), run.cycles)


def _run_cipher(runner: _Runner, data: bytes, secrets: _Secrets) -> KernelRun:
    # SEAL is a stream cipher that takes any length, but its kernel works in blocks.
    padding = bytes(-len(data) % runner.block_bytes) if runner.name == "seal" else b""
    check_length(runner.name, runner.block_bytes, data + padding)
    run, _ = runner.run(data + padding, secrets)
    return KernelRun(run.output[: len(data)], run.cycles)


def _run_interleaved(
    runner: _Runner, data: bytes, secrets: _Secrets, chains: int | None, iblock_bytes: int | None
) -> KernelRun:
    """Deal the data to the chains, and the chains to the processors. The cycles are the busiest one's."""
    block_bytes = runner.block_bytes
    if runner.mode != "cbc" and runner.name != "rc4":
        raise InputError(f"mode: icbc is for block ciphers and rc4, not {runner.name}")
    if chains is None:
        chains = max(1, len(secrets.iv) // block_bytes) if secrets.iv else runner.processors
    if iblock_bytes is None:
        iblock_bytes = LINE_BYTES
    if not 1 <= chains <= _MOST_CHAINS:
        raise InputError(f"chains: {chains} is not a count from 1 to {_MOST_CHAINS}")
    if iblock_bytes < 1 or iblock_bytes % block_bytes:
        raise InputError(
            f"iblock: {iblock_bytes} bytes is not whole {block_bytes}-byte blocks of {runner.name}"
        )
    chain_secrets = _secrets_by_chain(runner, secrets, chains)
    check_length(runner.name, block_bytes, data)

    runs = []
    for chain, part in enumerate(icbc.deal(data, chains, iblock_bytes)):
        if part:
            run, _ = runner.run(part, chain_secrets[chain])
            runs.append(run)
    processors = runner.processors
    cycles = [sum(run.cycles for run in runs[first::processors]) for first in range(processors)]
    return KernelRun(icbc.gather([run.output for run in runs], iblock_bytes), max(cycles))


def _secrets_by_chain(runner: _Runner, secrets: _Secrets, chains: int) -> list[_Secrets]:
    """RC4's streams each have a key of their own. A block cipher's chains each have an IV."""
    key, iv = secrets
    if runner.name == "rc4":
        if key and len(key) % chains:
            raise InputError(
                f"key: give {chains} keys of one length, one after another; not {len(key)} bytes"
            )
        return [_Secrets(part, iv) for part in _split(key, chains)]
    iv_bytes = chains * runner.block_bytes
    if iv and len(iv) != iv_bytes:
        raise InputError(f"iv: {chains} chains of {runner.name} take {iv_bytes} bytes, not {len(iv)}")
    return [_Secrets(key, part) for part in _split(iv, chains)]


def _split(whole: bytes | None, parts: int) -> list[bytes | None]:
    if not whole:
        return [whole] * parts
    size = len(whole) // parts
    return [whole[start : start + size] for start in range(0, len(whole), size)]


def _on_vliw(element: Element, cipher: AnyCipher, choose_mode: _ModeChooser, decrypt: bool) -> _Runner:
    design, name = with_cipher(design_of(element), cipher)
    kernel = kernel_of(design, name, choose_mode(name, modes_of(design, name)), decrypt)
    graph = cipher if isinstance(cipher, Cipher) else None

    def run(data: bytes, secrets: _Secrets) -> tuple[KernelRun, Context]:
        processor = kernel.processor()
        processor.load(first_context(kernel, secrets.key, secrets.iv, graph))
        return execute(processor, data), processor.context()

    return _Runner(name, kernel.block_bytes, kernel.variant.mode, processors=1, run=run)


def _on_core(design: CoreDesign, graph: Cipher, choose_mode: _ModeChooser, decrypt: bool) -> _Runner:
    mode = choose_mode(graph.name, graph.modes)

    def run(data: bytes, secrets: _Secrets) -> tuple[KernelRun, Context]:
        processor = core_kernels.kernel_on(graph, design.machine, mode, decrypt)
        # Key setup runs on the core too, uncounted. So does a rehearsal, which warms its caches.
        keys = core_kernels.context_on(graph, design.machine, key_or_zeros(graph, secrets.key), decrypt)
        context = with_iv(graph.name, processor.program, keys, secrets.iv)
        model = CoreModel(processor, design.core)
        processor.load(context)
        model.run(data)

        processor.load(context)
        cycles = model.run(data).cycles
        return KernelRun(processor.message, cycles), processor.context()

    return _Runner(graph.name, graph.block_bytes, mode, processors=design.processors, run=run)
