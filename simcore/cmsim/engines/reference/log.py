"""Finished units, as rows of COMPLETION."""

import struct
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cmsim.engines.contract import COMPLETION, HANDSHAKE, ON_ELEMENT
from cmsim.engines.reference.messages import Unit

_CODES = {"i8": "q", "i4": "i", "u4": "I", "i2": "h", "u1": "B", "b1": "?"}
_ROW = struct.Struct("=" + "".join(_CODES[COMPLETION[name].str[1:]] for name in COMPLETION.names or ()))


class Log:
    def __init__(self) -> None:
        self._rows = bytearray()

    def add(self, unit: Unit, now: int) -> None:
        request = unit.request
        last = not request.unfinished and unit.kind != HANDSHAKE
        outq = now - unit.done - unit.bus_out if unit.kind == ON_ELEMENT else 0
        self._rows += _ROW.pack(
            request.arrival, unit.entered, unit.started, now, unit.load, request.index, request.session,
            unit.unit_type, unit.element, unit.loaded, last, unit.kind, request.lost, unit.keyed, unit.cipher,
            unit.owner, unit.host, unit.throttled, unit.blocked, unit.bus_in, unit.bus_out, outq,
            unit.stalled,
        )  # fmt: skip

    def take(self) -> NDArray[Any]:
        rows, self._rows = self._rows, bytearray()
        return np.frombuffer(rows, COMPLETION)
