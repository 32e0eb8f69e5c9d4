"""Loads, stores and table lookups in the instructions that a machine has."""

from cmsim.processors.ciphers.graph import MESSAGE, Region
from cmsim.processors.compiler.risc.arithmetic import Arithmetic
from cmsim.processors.compiler.risc.emitter import ones
from cmsim.processors.isa.operations import Op
from cmsim.processors.isa.program import SBOX_BYTES, Operand


class Memory:
    """Data lies at address 0, which the code does not exploit: an index is added to a base register.

    Only a loop's index is exempt, since a compiler turns that into a pointer.
    """

    def __init__(self, code: Arithmetic, stored: set[Region], setup: bool) -> None:
        self._code, self._stored = code, stored
        self._has_module = code.has(Op.PTRD_S) and not setup
        self._designators: dict[tuple[Region, int], int] = {}
        self._lanes: dict[int, Region] = {}
        self.pointers: set[Operand] = set()

    def _address(self, region: Region, index: Operand, offset: int) -> tuple[Operand, int]:
        code, offset = self._code, self._code.layout.address(region) + offset
        if isinstance(index, int):
            return 0, offset + (index + 2**31) % 2**32 - 2**31
        if index in code.sums and code.sums[index][0] in self.pointers:
            return code.sums[index][0], offset + code.sums[index][1]
        if index in self.pointers or region == MESSAGE:
            return index, offset
        return code.emit(Op.ADD, index, code.register(0), possible=ones(32), bits=code.width(32)), offset

    def _size(self, bits: int) -> int:
        return bits * (bits not in (8, self._code.machine.register_bits))

    def load(self, region: Region, index: Operand, offset: int, bits: int) -> Operand:
        if isinstance(index, int) and region.data and region not in self._stored:
            return int.from_bytes(region.data[index + offset :][: bits // 8], "little")
        return self._read(region, *self._address(region, index, offset), bits)

    def _read(self, region: Region, base: Operand, displacement: int, bits: int) -> Operand:
        fields = {"immediate": displacement, "segment": region.name, "bits": self._size(bits)}
        return self._code.emit(Op.LDB if bits == 8 else Op.LD, base, possible=ones(bits), **fields)

    def store(self, region: Region, index: Operand, offset: int, value: Operand, bits: int) -> None:
        self._write(region, *self._address(region, index, offset), value, bits)

    def _write(self, region: Region, base: Operand, displacement: int, value: Operand, bits: int) -> None:
        fields = {"immediate": displacement, "segment": region.name, "bits": self._size(bits)}
        self._code.append(Op.STB if bits == 8 else Op.ST, None, base, value, **fields)

    def _entry(self, source: Operand, byte: int) -> Operand:
        code = self._code
        if code.has(Op.S4ADD):
            index = code.masked(code.shifted(source, 8 * byte), 255)
            return code.emit(Op.S4ADD, index, code.register(0), possible=0x3FC)
        index = code.masked(code.shifted(source, 8 * byte - 2), 0x3FC)
        return code.emit(Op.ADD, index, code.register(0), possible=0x3FC, bits=code.width(32))

    def hold(self, table: Region, lane: int) -> None:
        """Put a table in the PTLU module."""
        if self._lanes.setdefault(lane, table) != table:
            raise ValueError(f"table {lane} of the module cannot hold {table.name!r} too")
        self._code.layout.cache(table, lane)

    def _lane(self, table: Region, byte: int) -> int | None:
        """A fixed table may have a copy for each byte that indexes it."""
        own = [lane for lane, held in self._lanes.items() if held == table]
        if byte in own or (byte not in self._lanes and (table.data or not own)):
            self.hold(table, byte)
            return byte
        return next(iter(own), None)

    def lookup(self, region: Region, offset: int, source: Operand, byte: int) -> Operand:
        """In the 256 words from `offset` on."""
        code, changes = self._code, region in self._stored
        ordered = {"segment": region.name} if changes else {}
        if self._has_module and (region.data or region.size == SBOX_BYTES):
            part = region.data and region.data[offset : offset + SBOX_BYTES]
            table = Region(f"{region.name}_{offset}", len(part), part) if part else region
            if (lane := self._lane(table, byte)) is not None:
                index = code.rotated(source, 8 * (byte - lane), 32)
                return code.emit(Op.PTRD_S, index, 0, possible=ones(32), table=lane, **ordered)
        address, (source, byte) = code.layout.address(region) + offset, code.unrotated(source, byte)
        if code.has(Op.SBOX_AT) and address % SBOX_BYTES == 0:
            number = self._designator(region, offset)
            fields = {"table": number, "byte": byte, "immediate": int(changes)}
            return code.emit(Op.SBOX_AT, source, address, possible=ones(32), **fields | ordered)
        return self._read(region, self._entry(source, byte), address, 32)

    def _designator(self, region: Region, offset: int) -> int:
        return self._designators.setdefault((region, offset), len(self._designators)) % 16

    def replace_entry(self, table: Region, index: Operand, value: Operand) -> None:
        if self._has_module and (lane := self._lane(table, 0)) is not None:
            self._code.append(Op.PTW1, None, index, value, table=lane, segment=table.name)
        else:
            self._write(table, self._entry(index, 0), self._code.layout.address(table), value, 32)

    def publish(self) -> None:
        """After key setup, lookups must see the tables that it wrote."""
        written = sorted(it.name for it in self._stored if it.size == SBOX_BYTES)
        for number, name in enumerate(written if self._code.has(Op.SBOXSYNC) else ()):
            self._code.append(Op.SBOXSYNC, None, table=number % 16, segment=name)
