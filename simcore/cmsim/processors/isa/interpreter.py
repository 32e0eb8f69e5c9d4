"""Executes declared instructions. Their steps are data, so a new instruction needs no compiling."""

from typing import NamedTuple

from cmsim.processors.declared import steps
from cmsim.processors.declared.declaration import Declared
from cmsim.processors.declared.steps import WORD_MASK, Kind, Step, calculate, entries_of
from cmsim.processors.isa.state import MeaningRow, Word
from cmsim.support.jit import inline, jit_in_place
from cmsim.support.records import Table, table

for _function in (steps.carryless_product, steps.uncut, steps.calculate):
    inline(_function)


class _Row(NamedTuple):
    """A `MeaningRow` that is not yet in its array."""

    kind: Kind
    first: int = 0
    second: int = 0
    value: int = 0
    is_last: bool = False


class Meanings:
    """Lays out the steps of a program's declared instructions, and their tables, as `MeaningRow`s."""

    def __init__(self) -> None:
        self._rows: list[_Row] = []
        self._starts: dict[Declared, int] = {}
        self._table_starts: dict[bytes, int] = {}

    def start_of(self, op: Declared) -> int:
        """The row of an instruction's first step."""
        if op not in self._starts:
            meaning = op.declaration.meaning
            for step in meaning:
                if step.table:
                    self._add_table(step.table)
            self._starts[op] = len(self._rows)
            self._rows += [self._row(step, op) for step in meaning]
            self._rows[-1] = self._rows[-1]._replace(is_last=True)
        return self._starts[op]

    def rows(self) -> Table[MeaningRow]:
        columns = {name: [getattr(row, name) for row in self._rows] for name in _Row._fields}
        return table(MeaningRow, len(self._rows), **columns)

    def _add_table(self, words: bytes) -> None:
        if words not in self._table_starts:
            self._table_starts[words] = len(self._rows)
            entries = entries_of(words).tolist()
            self._rows += [_Row(Kind.CONSTANT, value=number) for number in (len(entries), *entries)]

    def _row(self, step: Step, op: Declared) -> _Row:
        start = self._starts[op]
        operands = len(op.declaration.operands)
        if step.kind is Kind.INPUT and step.first >= operands:
            return _Row(Kind.CONSTANT, value=op.immediates[step.first - operands])
        if step.kind is Kind.INPUT:
            return _Row(Kind.INPUT, step.first)
        if step.kind is Kind.CONSTANT:
            return _Row(Kind.CONSTANT, value=step.first)
        if step.kind is Kind.LOOK_UP:
            return _Row(Kind.LOOK_UP, start + step.first, self._table_starts[step.table])
        return _Row(step.kind, start + step.first, start + step.second)


@jit_in_place
def interpret(rows: Table[MeaningRow], start: int, first: Word, second: Word, third: Word) -> Word:
    """The result of the meaning at `start` on the low 32 bits of these operands."""
    operands = (first, second, third)
    position = start
    while True:
        row = rows[position]
        if row.kind == Kind.INPUT:
            row.value = int(operands[row.first] & Word(WORD_MASK))
        elif row.kind == Kind.LOOK_UP:
            length = rows[row.second].value
            row.value = rows[row.second + 1 + rows[row.first].value % length].value
        elif row.kind != Kind.CONSTANT:
            row.value = calculate(row.kind, rows[row.first].value, rows[row.second].value)
        if row.is_last:
            return Word(row.value)
        position += 1
