"""From one section of a listing to a program. docs/assembly.md gives the syntax."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from cmsim.processors.isa.listing import Line, at_line, number_in
from cmsim.processors.isa.machines import Machine
from cmsim.processors.isa.operations import ARITHMETIC, CRYPTOMANIAC, OPERATIONS, Op, OpClass
from cmsim.processors.isa.program import Instruction, Operand, Program, Reg, RoundLoop, Segment
from cmsim_traces.errors import InputError, unknown

MESSAGE = "message"
_NAME = r"[a-z_][a-z0-9_]*"
_LABEL = re.compile(rf"({_NAME}):\s*(.*)")
_ADDRESS = re.compile(rf"({_NAME})?([-+]?\w+)?(?:\((\w+)\))?")
_OPS = {op.name.lower(): op for op in sorted(CRYPTOMANIAC)}
_COMMON: dict[str, Operand] = {f"r{n}": Reg(n) for n in range(32)} | {str(n): n for n in range(32)}
_DIRECTIVES = {
    ".context": "NAME BYTES [tN]",
    ".table": "NAME [tN]",
    ".word": "NUMBER, ... (after a .table)",
    ".byte": "NUMBER, ... (after a .table)",
    ".rounds": "COUNT [bound CYCLES]",
    ".vector": "key=HEX [iv=HEX] input=HEX output=HEX",
}


class Vector(NamedTuple):
    key: bytes
    input: bytes
    output: bytes
    iv: bytes = b""


class Assembled(NamedTuple):
    program: Program
    vectors: list[Vector]


class _Data(NamedTuple):
    line: int
    cache: int | None
    size: int | None  # a context's; a table is as long as its contents
    contents: bytearray


def assemble(
    lines: Sequence[Line], machine: Machine, tables: Callable[[str], bytes | None] = lambda _: None
) -> Assembled:
    """`tables` fills a table that has no contents in the text. The machine's rules are not checked here."""
    return _Assembler(lines, machine, tables).assembled


class _Assembler:
    def __init__(
        self, lines: Sequence[Line], machine: Machine, tables: Callable[[str], bytes | None]
    ) -> None:
        self._data: dict[str, _Data] = {}
        self._labels: dict[str, int] = {}
        self._code: list[Line] = []
        self._loops: dict[int, RoundLoop] = {}
        self._vectors: list[Vector] = []
        for line in lines:
            with at_line(line.number):
                self._read(line)
        segments = self._place(tables)
        self._addresses = {it.name: it.place for it in segments if not it.in_cache}
        self._addresses[MESSAGE] = machine.data_memory
        bundles = []
        for number, text in self._code:
            with at_line(number):
                bundles.append(tuple(self._slot(slot.strip()) for slot in text.split("|")))
        program = Program(tuple(bundles), tuple(segments), tuple(self._loops.values()))
        for number, loop in self._loops.items():
            with at_line(number):
                if not program.body_of(loop):
                    raise InputError(".rounds must stand at the top of a loop")
        self.assembled = Assembled(program, self._vectors)

    def _read(self, line: Line) -> None:
        text = line.text
        if label := _LABEL.fullmatch(text):
            if label[1] in self._labels:
                raise InputError(f"the label {label[1]!r} is defined twice")
            self._labels[label[1]], text = len(self._code), label[2]
        if text.startswith("."):
            self._directive(line.number, text.replace(",", " ").split())
        elif text:
            self._code.append(Line(line.number, text))

    def _directive(self, line: int, words: list[str]) -> None:
        last = next(reversed(self._data.values()), None)
        match words:
            case [".context", name, size, *cache] if len(cache) < 2:
                self._declare(line, name, cache, number_in(size, 1, 2**15, "a context's size"))
            case [".table", name, *cache] if len(cache) < 2:
                self._declare(line, name, cache, None)
            case [".word" | ".byte" as kind, *entries] if last and last.size is None:
                width = 4 if kind == ".word" else 1
                for entry in entries:
                    last.contents.extend(number_in(entry, 0, 256**width - 1, kind).to_bytes(width, "little"))
            case [".rounds", count, *rest] if not rest or (len(rest) == 2 and rest[0] == "bound"):
                bound = number_in(rest[1], 1, 9999, "a bound") if rest else None
                self._loops[line] = RoundLoop(len(self._code), number_in(count, 1, 9999, "rounds"), bound)
            case [".vector", *fields] if vector := _vector(fields):
                self._vectors.append(vector)
            case [name, *_] if name in _DIRECTIVES:
                raise InputError(f"write it as {name} {_DIRECTIVES[name]}")
            case _:
                raise unknown("directive", words[0][:40], _DIRECTIVES)

    def _declare(self, line: int, name: str, cache: list[str], size: int | None) -> None:
        if not re.fullmatch(_NAME, name) or name == MESSAGE or name in self._data:
            raise InputError(f"{name!r:.40} is not a name, or is already taken")
        number = number_in(cache[0].removeprefix("t"), 0, 15, "an S-box cache") if cache else None
        if cache and any(data.cache == number for data in self._data.values()):
            raise InputError(f"S-box cache {number} already holds a table")
        self._data[name] = _Data(line, number, size, bytearray())

    def _place(self, tables: Callable[[str], bytes | None]) -> list[Segment]:
        """Data memory is filled in the order written, with each piece starting on a word."""
        segments, end = [], 0
        for name, (line, cache, size, written) in self._data.items():
            contents = None if size else bytes(written) or tables(name)
            size = size or len(contents or b"")
            with at_line(line):
                if not size:
                    raise InputError(f"the table {name!r} is empty; follow it with .word or .byte lines")
            segments.append(Segment(name, size, end if cache is None else cache, cache is not None, contents))
            end += size + -size % 4 if cache is None else 0
        return segments

    def _slot(self, text: str) -> Instruction | None:
        if text in ("", "nop"):
            return None
        mnemonic, *rest = text.split(maxsplit=1)
        operands = "".join("".join(rest).split()).split(",")
        names = mnemonic.split("-", 1)
        for name in names:
            if name not in _OPS:
                raise unknown("operation", name[:40], _OPS)
        op, then = _OPS[names[0]], _OPS[names[1]] if names[1:] else None
        kind = OPERATIONS[op].kind
        if kind in ARITHMETIC:
            table, byte = _lookup(operands.pop()) if Op.SBOX in (op, then) and operands[1:] else (0, 0)
            sources = tuple(map(_operand, operands[1:]))
            return Instruction(op, _register(operands[0]), sources, then, table, byte)
        if then or len(operands) != 2 + (kind is OpClass.BRANCH):
            raise InputError(
                f"{names[0]} takes {2 + (kind is OpClass.BRANCH)} operands and pairs with nothing"
            )
        if kind is OpClass.BRANCH:
            if operands[2] not in self._labels:
                raise InputError(f"there is no label {operands[2]!r:.40}")
            return Instruction(
                op, None, tuple(map(_operand, operands[:2])), immediate=self._labels[operands[2]]
            )
        segment, immediate, base = self._address(operands[1])
        if kind is OpClass.STORE:
            return Instruction(op, None, (base, _operand(operands[0])), immediate=immediate, segment=segment)
        if kind is OpClass.CONSTANT and base != 0:
            raise InputError("li takes a constant, not an address with a base")
        sources = (base,) if kind is OpClass.LOAD else ()
        return Instruction(op, _register(operands[0]), sources, immediate=immediate, segment=segment)

    def _address(self, text: str) -> tuple[str, int, Operand]:
        match = _ADDRESS.fullmatch(text)
        if not match or not text:
            raise InputError(f"{text!r:.40} is not an address like keys+4(r2)")
        name, offset, base = match.groups()
        if name and name not in self._addresses:
            raise unknown("place in data memory", name[:40], self._addresses)
        displacement = number_in(offset or "0", -(2**31), 2**32, "a constant")
        return name or "", self._addresses.get(name, 0) + displacement, _operand(base or "0")


def _operand(text: str) -> Operand:
    if text in _COMMON:
        return _COMMON[text]
    if re.fullmatch(r"r[0-9]{1,4}", text):
        return Reg(int(text[1:]))
    return number_in(text, -(2**31), 2**32, "a source that is no register")


def _register(text: str) -> Reg:
    if isinstance(register := _operand(text) if text[:1] == "r" else None, Reg):
        return register
    raise InputError(f"the destination must be a register, not {text!r:.40}")


def _lookup(text: str) -> tuple[int, int]:
    if match := re.fullmatch(r"t([0-9]{1,2})\.([0-9])", text):
        return int(match[1]), int(match[2])
    raise InputError(f"sbox ends with its cache and byte, like t2.0, not {text!r:.40}")


def _vector(fields: list[str]) -> Vector | None:
    try:
        return Vector(**{name: bytes.fromhex(digits) for name, digits in (it.split("=") for it in fields)})
    except (TypeError, ValueError):
        return None
