"""The bus, which all hosts and both directions share, first come first served."""

from collections.abc import Callable

from cmsim.engines.contract import Hardware
from cmsim.engines.reference.clock import BUS, Alarm, Clock
from cmsim.engines.reference.messages import Unit


class Bus:
    def __init__(self, env: Clock, hardware: Hardware) -> None:
        self._env, self._transfer, self._latency = (
            env,
            hardware.transfer.tolist(),
            hardware.limits.bus_latency,
        )
        self._free_at = 0

    def carry(self, unit: Unit, deliver: Callable[[Unit], None]) -> int:
        """Returns how long it takes. The latency does not keep the bus from others."""
        self._free_at = max(self._free_at, self._env.time) + self._transfer[unit.unit_type]
        delay: int = self._free_at + self._latency - self._env.time
        Alarm(self._env, delay, BUS, lambda _: deliver(unit))
        return delay
