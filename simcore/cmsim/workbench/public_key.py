"""Runs RSA-2048 and X25519 on a simulated element, and tabulates elements' handshakes."""

from collections.abc import Sequence

from cmsim.elements.catalogue import Element, name_of, own_ciphers
from cmsim.elements.handshakes import measured_handshake, target_of
from cmsim.elements.physical import ESTIMATED, clock_from, has_assumed_clock
from cmsim.processors.isa.machines import MACHINES
from cmsim.processors.isa.rules import ProgramError
from cmsim.processors.public_key import rsa, running, x25519
from cmsim.processors.timing.vliw import KernelRun
from cmsim.support.names import PUBLIC_KEY_NAMES, fold_cipher
from cmsim.workbench.documents import HandshakeRow
from cmsim_traces.errors import InputError
from cmsim_traces.units import MICROSECOND


def public_key_named(cipher: object, element: Element) -> str | None:
    """The public-key algorithm that this names, unless the element has a cipher of its own by that name."""
    name = fold_cipher(cipher) if isinstance(cipher, str) else None
    return name if name in PUBLIC_KEY_NAMES and name not in own_ciphers(element) else None


def run_public_key(algorithm: str, element: Element, data: bytes, key: bytes | None) -> KernelRun:
    """Without a key, RSA has its sample key, and X25519 a scalar of zeros."""
    try:
        target = target_of(element)
        if algorithm == "rsa2048":
            return running.sign(target, rsa.SAMPLE_KEY if key is None else bytes(key), bytes(data))
        return running.exchange(target, bytes(x25519.KEY_BYTES if key is None else key), bytes(data))
    except ProgramError as error:
        raise InputError(f"{name_of(element)} cannot run {algorithm}: {error}") from None


def handshake_table(elements: Sequence[Element] = ()) -> list[HandshakeRow]:
    """A row for each element, or by default for each CryptoManiac."""
    return [_row(element) for element in elements or list(MACHINES)]


def _row(element: Element) -> HandshakeRow:
    name = name_of(element)
    try:
        handshake = measured_handshake(element)
    except ProgramError as error:
        raise InputError(f"{name} has no measured handshake: {error}") from None
    notes = list(handshake.caveats)
    if has_assumed_clock(element) or clock_from(element) in ESTIMATED:
        notes.append(f"the clock of {name} is not a published one")
    if not isinstance(element, str) and element.handshake:
        notes.append(f"a study uses the handshake that {name} gives, {element.handshake}, and not this one")
    return HandshakeRow(
        element=name,
        rsa2048_cycles=handshake.cycles.rsa2048.cycles,
        x25519_cycles=handshake.cycles.x25519.cycles,
        handshake_us=handshake.full_ps / MICROSECOND,
        resumed_handshake_us=handshake.resumed_ps / MICROSECOND,
        code_bytes=handshake.cycles.code_bytes,
        data_bytes=handshake.cycles.data_bytes,
        notes=notes,
    )
