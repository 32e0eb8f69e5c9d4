"""Places a graph's regions in data memory and the S-box caches."""

from cmsim.processors.ciphers.graph import MESSAGE, Region
from cmsim.processors.isa.machines import Machine
from cmsim.processors.isa.operations import Op
from cmsim.processors.isa.program import SBOX_BYTES, Segment
from cmsim.processors.isa.rules import ProgramError


class Layout:
    def __init__(self, machine: Machine) -> None:
        self._machine = machine
        self._placed: dict[tuple[str, int | None], Segment] = {}  # by name, and cache if it is in one
        self._end = 0

    @property
    def segments(self) -> tuple[Segment, ...]:
        return tuple(self._placed.values())

    def address(self, region: Region) -> int:
        if region == MESSAGE:
            return self._machine.data_memory
        if (region.name, None) not in self._placed:
            aligned = region.size >= SBOX_BYTES and Op.SBOX_AT in self._machine.operations
            start = self._end + -self._end % (SBOX_BYTES if aligned else self._machine.register_bits // 8)
            self._placed[region.name, None] = Segment(region.name, region.size, start, False, region.data)
            self._end = start + region.size
            if self._end > self._machine.data_memory:
                raise ProgramError(f"{region.name!r} does not fit the data memory of {self._machine.name}")
        return self._placed[region.name, None].place

    def cache(self, region: Region, number: int | None = None) -> int:
        """Unless it is given, the cache is the one that has the region, or else the next."""
        taken = {name: cache for name, cache in self._placed if cache is not None}
        number = taken.get(region.name, len(taken)) if number is None else number
        if region.size > SBOX_BYTES:
            raise ProgramError(f"{region.name!r} does not fit an S-box cache")
        if number >= self._machine.sbox_caches:
            raise ProgramError(f"{self._machine.name} has no S-box cache left for {region.name!r}")
        self._placed[region.name, number] = Segment(region.name, region.size, number, True, region.data)
        return number
