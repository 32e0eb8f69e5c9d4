"""The bus, which all hosts and both directions share, first come first served."""

from cmsim.engines.contract import OFFLOADED_HANDSHAKE, Hardware
from cmsim.engines.reference import ranks
from cmsim.engines.reference.clock import Clock, Delay
from cmsim.engines.reference.messages import Unit


class Bus:
    """The bus needs no process: nothing overtakes on it, so a crossing's end is known at its start."""

    def __init__(self, env: Clock, hardware: Hardware) -> None:
        self._env = env
        self._transfer_times: list[int] = hardware.transfer.tolist()
        self._handshake_transfer = hardware.limits.handshake_transfer
        self._latency = hardware.limits.bus_latency
        self._free_at = 0

    def carry(self, unit: Unit) -> Delay:
        """The unit's arrival at the other end. The latency does not keep the bus from other units."""
        now = self._env.time
        is_handshake = unit.kind == OFFLOADED_HANDSHAKE
        transfer = self._handshake_transfer if is_handshake else self._transfer_times[unit.unit_type]
        self._free_at = max(self._free_at, now) + transfer
        return Delay(self._env, self._free_at + self._latency - now, ranks.BUS)
