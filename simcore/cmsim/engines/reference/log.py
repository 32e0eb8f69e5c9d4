"""The log of finished units, as rows of `contract.COMPLETION`."""

import struct

import numpy as np
from numpy.typing import NDArray

from cmsim.engines.contract import COMPLETION, HANDSHAKE, is_offloaded
from cmsim.engines.reference.clock import Clock
from cmsim.engines.reference.messages import Unit

_STRUCT_CODES = {"int64": "q", "int32": "i", "uint32": "I", "int16": "h", "uint8": "B", "bool": "?"}
_ROW = struct.Struct("=" + "".join(_STRUCT_CODES[COMPLETION[name].name] for name in COMPLETION.names or ()))


class Log:
    def __init__(self, env: Clock) -> None:
        self._env = env
        self._rows = bytearray()

    def add(self, unit: Unit) -> None:
        """Log a unit or a handshake that has just finished."""
        request = unit.request
        finished = self._env.time
        last = request.unfinished == 0 and unit.kind < HANDSHAKE
        outq = finished - unit.done - unit.bus_out if is_offloaded(unit.kind) else 0
        self._rows += _ROW.pack(  # in the order of COMPLETION's fields
            request.arrival,
            unit.entered,
            unit.started,
            finished,
            unit.load,
            request.index,
            request.session,
            unit.unit_type,
            unit.element,
            unit.loaded,
            last,
            unit.kind,
            request.lost,
            unit.keyed,
            unit.cipher,
            unit.owner,
            unit.host,
            unit.throttled,
            unit.blocked,
            unit.bus_in,
            unit.bus_out,
            outq,
            unit.stalled,
        )

    def take(self) -> NDArray[np.void]:
        """The rows that were logged since the last call."""
        rows = self._rows
        self._rows = bytearray()
        return np.frombuffer(rows, COMPLETION)
