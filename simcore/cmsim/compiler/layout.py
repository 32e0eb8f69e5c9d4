"""Places a graph's regions in data memory and the S-box caches."""

from cmsim.ciphers.graph import MESSAGE, Region
from cmsim.isa.machines import Machine
from cmsim.isa.program import SBOX_BYTES, Segment
from cmsim.isa.rules import ProgramError


class Layout:
    def __init__(self, machine: Machine) -> None:
        self._machine = machine
        self._placed: dict[tuple[str, bool], Segment] = {}
        self._end = self._caches = 0

    @property
    def segments(self) -> tuple[Segment, ...]:
        return tuple(self._placed.values())

    def address(self, region: Region) -> int:
        if region == MESSAGE:
            return self._machine.data_memory
        if (region.name, False) not in self._placed:
            self._placed[region.name, False] = Segment(
                region.name, region.size, self._end, False, region.data
            )
            self._end += region.size + -region.size % 4
            if self._end > self._machine.data_memory:
                raise ProgramError(f"{region.name!r} does not fit the data memory of {self._machine.name}")
        return self._placed[region.name, False].place

    def cache(self, region: Region) -> int:
        if (region.name, True) not in self._placed:
            if region.size > SBOX_BYTES:
                raise ProgramError(f"{region.name!r} does not fit an S-box cache")
            if self._caches == self._machine.sbox_caches:
                raise ProgramError(f"{self._machine.name} has no S-box cache left for {region.name!r}")
            self._placed[region.name, True] = Segment(
                region.name, region.size, self._caches, True, region.data
            )
            self._caches += 1
        return self._placed[region.name, True].place
