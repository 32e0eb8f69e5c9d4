"""Measures the public-key operations of a handshake once for each machine, and keeps the figures on disk."""

import hashlib
from contextlib import suppress
from dataclasses import fields
from functools import cache, lru_cache
from pathlib import Path

from pydantic import BaseModel, ValidationError

from cmsim.processors.public_key.running import Measurement, Target, measure_exchange, measure_signing
from cmsim.support.jit import cache_folder
from cmsim.support.writing import write_whole

# The compiled cache's folder is already named after the ISS and the timing models. These are the rest.
_SOURCES = ("public_key/*.py", "compiler/*.py", "declared/*.py")
_EXCHANGES = 2  # a server makes a key pair, and then the shared secret


class HandshakeCycles(BaseModel, frozen=True):
    """A server's public-key work in TLS 1.3."""

    rsa2048: Measurement
    x25519: Measurement

    @property
    def resumed(self) -> int:
        return _EXCHANGES * self.x25519.cycles

    @property
    def full(self) -> int:
        return self.rsa2048.cycles + self.resumed

    @property
    def code_bytes(self) -> int:
        return self.rsa2048.code_bytes + self.x25519.code_bytes

    @property
    def data_bytes(self) -> int:
        return self.rsa2048.data_bytes + self.x25519.data_bytes


def handshake_cycles(target: Target) -> HandshakeCycles:
    """It raises a ProgramError if the machine cannot run the kernels."""
    return _remembered(target.anonymous())


@lru_cache(maxsize=1024)
def _remembered(target: Target) -> HandshakeCycles:
    file = _file_for(target)
    if file:
        with suppress(OSError, ValidationError):  # it is missing or damaged
            return HandshakeCycles.model_validate_json(file.read_bytes())
    cycles = HandshakeCycles(rsa2048=measure_signing(target), x25519=measure_exchange(target))
    if file:
        with suppress(OSError):  # a full disk only costs time
            write_whole(file, cycles.model_dump_json())
    return cycles


def _file_for(target: Target) -> Path | None:
    folder = cache_folder()
    if not folder:
        return None
    settings = [getattr(target.machine, field.name) for field in fields(target.machine)]
    # A set's order differs from one process to the next.
    in_order = [sorted(map(repr, it)) if isinstance(it, frozenset) else it for it in settings]
    digest = hashlib.sha256(_sources_digest() + repr((in_order, target.core)).encode())
    return Path(folder, f"handshake-{digest.hexdigest()[:24]}.json")


@cache
def _sources_digest() -> bytes:
    processors = Path(__file__).parents[1]
    sources = [source for pattern in _SOURCES for source in sorted(processors.glob(pattern))]
    return hashlib.sha256(b"".join(source.read_bytes() for source in sources)).digest()
