"""Loads, stores and table lookups in the instructions that a machine has."""

from typing import NamedTuple

from cmsim.processors.ciphers.graph import MESSAGE, Region, signed
from cmsim.processors.compiler.blocks import Fields
from cmsim.processors.compiler.risc.arithmetic import Arithmetic
from cmsim.processors.compiler.risc.emitter import ones
from cmsim.processors.isa.operations import Op
from cmsim.processors.isa.program import SBOX_BYTES, Operand

_DESIGNATORS = 16  # an SBOX instruction names its table by one of so many numbers
_ENTRY_OFFSETS = 0x3FC  # the bits that the offset of one of 256 words may have


class _Address(NamedTuple):
    base: Operand
    displacement: int


class Memory:
    """Emits a graph's accesses to memory.

    Data lies at address 0, which the code does not exploit: an index is added to a base register.
    Only a loop's index is exempt, since a compiler turns that into a pointer.
    """

    def __init__(self, code: Arithmetic, stored: set[Region], setup: bool) -> None:
        self._code = code
        self._stored = stored  # the regions that the graph writes
        self._uses_ptlu = code.has(Op.PTRD_S) and not setup
        self._designators: dict[tuple[Region, int], int] = {}  # by region and offset
        self._lanes: dict[int, Region] = {}  # the PTLU module's tables
        self.pointers: set[Operand] = set()  # the loops' indices

    def _address(self, region: Region, index: Operand, offset: int) -> _Address:
        code = self._code
        displacement = code.layout.address(region) + offset
        if isinstance(index, int):
            return _Address(0, displacement + signed(index))
        if index in code.sums:
            pointer, addend = code.sums[index]
            if pointer in self.pointers:
                return _Address(pointer, displacement + addend)
        if index in self.pointers or region == MESSAGE:
            return _Address(index, displacement)
        base = code.emit(Op.ADD, index, code.register(0), possible=ones(32), bits=code.bits_field(32))
        return _Address(base, displacement)

    def _fields(self, region: Region, address: _Address, bits: int) -> Fields:
        is_implied = bits in (8, self._code.machine.register_bits)  # by the operation
        return Fields(immediate=address.displacement, segment=region.name, bits=0 if is_implied else bits)

    def _read(self, region: Region, address: _Address, bits: int) -> Operand:
        op = Op.LDB if bits == 8 else Op.LD
        return self._code.emit(op, address.base, possible=ones(bits), **self._fields(region, address, bits))

    def _write(self, region: Region, address: _Address, value: Operand, bits: int) -> None:
        op = Op.STB if bits == 8 else Op.ST
        self._code.append(op, None, address.base, value, **self._fields(region, address, bits))

    def load(self, region: Region, index: Operand, offset: int, bits: int) -> Operand:
        """The value at `index + offset`. A known place in a fixed table gives a constant."""
        if isinstance(index, int) and region.data and region not in self._stored:
            return int.from_bytes(region.data[index + offset :][: bits // 8], "little")
        return self._read(region, self._address(region, index, offset), bits)

    def store(self, region: Region, index: Operand, offset: int, value: Operand, bits: int) -> None:
        self._write(region, self._address(region, index, offset), value, bits)

    def _entry_base(self, source: Operand, byte: int) -> Operand:
        """The base register for the entry of a table that a byte of `source` chooses."""
        code = self._code
        if code.has(Op.S4ADD):
            index = code.masked(code.shifted(source, 8 * byte), 0xFF)
            return code.emit(Op.S4ADD, index, code.register(0), possible=_ENTRY_OFFSETS)
        offset = code.masked(code.shifted(source, 8 * byte - 2), _ENTRY_OFFSETS)
        return code.emit(Op.ADD, offset, code.register(0), possible=_ENTRY_OFFSETS, bits=code.bits_field(32))

    def hold(self, table: Region, lane: int) -> None:
        """Put a table in the PTLU module."""
        if self._lanes.setdefault(lane, table) != table:
            raise ValueError(f"table {lane} of the module cannot hold {table.name!r} too")
        self._code.layout.cache(table, lane)

    def _lane(self, table: Region, byte: int) -> int | None:
        """The PTLU lane in which to look a table up by that byte, or None if the table gets no lane.

        Lane n is indexed by byte n, so a fixed table may have a copy for each byte that indexes it.
        """
        lanes = [lane for lane, held in self._lanes.items() if held == table]
        may_add_copy = table.data or not lanes
        if byte in lanes or (byte not in self._lanes and may_add_copy):
            self.hold(table, byte)
            return byte
        return lanes[0] if lanes else None

    def lookup(self, region: Region, offset: int, source: Operand, byte: int) -> Operand:
        """One of the 256 words from `offset` on, chosen by a byte of `source`."""
        code = self._code
        is_written = region in self._stored
        ordering = Fields(segment=region.name) if is_written else Fields()  # keeps its place among the stores

        if self._uses_ptlu and (region.data or region.size == SBOX_BYTES):
            part = region.data and region.data[offset : offset + SBOX_BYTES]
            table = Region(f"{region.name}_{offset}", len(part), part) if part else region
            lane = self._lane(table, byte)
            if lane is not None:
                index = code.rotated(source, 8 * (byte - lane), 32)
                return code.emit(Op.PTRD_S, index, 0, possible=ones(32), **Fields(table=lane) | ordering)

        address = code.layout.address(region) + offset
        source, byte = code.unrotated(source, byte)
        if code.has(Op.SBOX_AT) and address % SBOX_BYTES == 0:
            number = self._designators.setdefault((region, offset), len(self._designators))
            aliased = 1 if is_written else 0
            fields = Fields(table=number % _DESIGNATORS, byte=byte, immediate=aliased)
            return code.emit(Op.SBOX_AT, source, address, possible=ones(32), **fields | ordering)
        return self._read(region, _Address(self._entry_base(source, byte), address), 32)

    def replace_entry(self, table: Region, index: Operand, value: Operand) -> None:
        """Write the word of a table that the index's low byte chooses."""
        lane = self._lane(table, 0) if self._uses_ptlu else None
        if lane is not None:
            self._code.append(Op.PTW1, None, index, value, table=lane, segment=table.name)
        else:
            address = _Address(self._entry_base(index, 0), self._code.layout.address(table))
            self._write(table, address, value, 32)

    def publish(self) -> None:
        """End a key setup, so that SBOX instructions will see the tables that it wrote."""
        if not self._code.has(Op.SBOXSYNC):
            return
        written = sorted(region.name for region in self._stored if region.size == SBOX_BYTES)
        for number, name in enumerate(written):
            self._code.append(Op.SBOXSYNC, None, table=number % _DESIGNATORS, segment=name)
