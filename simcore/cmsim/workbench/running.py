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
    mode_for,
    with_cipher,
    with_iv,
)
from cmsim_traces.errors import InputError

_MOST_CHAINS = 1024


class _Runner(NamedTuple):
    """A kernel on either kind of element. `run(data, key, iv)` also gives the context that it leaves."""

    name: str
    block_bytes: int
    mode: str
    run: Callable[[bytes, bytes | None, bytes | None], tuple[KernelRun, Context]]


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

    def run(data: bytes, key: bytes | None, iv: bytes | None) -> tuple[KernelRun, Context]:
        processor = kernel.processor()
        processor.load(first_context(kernel, key, iv, cipher if isinstance(cipher, Cipher) else None))
        return execute(processor, data), processor.context()

    return _Runner(name, kernel.block_bytes, kernel.variant.mode, run)


def _on_core(
    element: Element, design: CoreDesign, cipher: AnyCipher, choose: Callable[..., str], decrypt: bool
) -> _Runner:
    graph = graph_for(element, design, cipher)
    mode = choose(graph.name, graph.modes)

    def run(data: bytes, key: bytes | None, iv: bytes | None) -> tuple[KernelRun, Context]:
        """Key setup runs on the core too, uncounted. So does a rehearsal, which warms its caches."""
        processor = core_kernels.kernel_on(graph, design.machine, mode, decrypt)
        key = bytes(graph.key_lengths[0] if key is None else key)
        context = with_iv(
            graph.name, processor.program, core_kernels.context_on(graph, design.machine, key, decrypt), iv
        )
        model = CoreModel(processor, design.core)
        for _ in range(2):
            processor.load(context)
            cycles = model.run(data).cycles
        return KernelRun(processor.message, cycles), processor.context()

    return _Runner(graph.name, graph.block_bytes, mode, run)
