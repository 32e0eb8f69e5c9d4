"""The settings with which an element declares an instruction of its own."""

import math
import re
from typing import Annotated, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from cmsim.processors.declared.declaration import MOST_OPERANDS, Declaration, Pairing, UnitName
from cmsim.processors.declared.steps import WORD_MASK, table_of
from cmsim.support.fields import Items, Number, Settings, at_most
from cmsim_traces.errors import InputError
from cmsim_traces.read_options import AnyCase

_MOST_INSTRUCTIONS = 32
_MOST_FORMS = 256  # choices of all of an instruction's immediates together
_MOST_ENTRIES = 256  # of a table


def _mnemonic(name: str) -> str:
    if not re.fullmatch("[a-z][a-z0-9_]{0,23}", name.lower()) or name.lower() == "nop":
        raise InputError(
            f"{name!r:.40} must be 1 to 24 letters, digits or _, start with a letter, and not be nop"
        )
    return name.lower()


def _variable(name: str) -> str:
    if not re.fullmatch("[A-Za-z][A-Za-z0-9_]{0,23}", name):
        raise InputError(f"{name!r:.40} must be 1 to 24 letters, digits or _, and start with a letter")
    return name


def _spelled_out(values: object) -> object:
    """The numbers that a range such as `1-31` stands for. A single number is a list of one."""
    if isinstance(values, int):
        return [values]
    if not isinstance(values, str):
        return values
    if not (span := re.fullmatch(r"\s*([0-9]{1,10})\s*(?:-|\.\.)\s*([0-9]{1,10})\s*", values)):
        return values.split(",")
    first, last = map(int, span.groups())
    if not 0 <= last - first < _MOST_FORMS:
        raise InputError(f"{values!r:.40} must be a rising range of at most {_MOST_FORMS} values")
    return list(range(first, last + 1))


def _in_any_base(number: object) -> object:
    """JSON has no hexadecimal numbers, so one may be written as text."""
    is_hexadecimal = isinstance(number, str) and re.fullmatch(r"\s*0[xX][0-9a-fA-F]{1,16}\s*", number)
    return int(str(number), 16) if is_hexadecimal else number


_Variable = Annotated[str, AfterValidator(_variable)]
_Word = Annotated[int, Field(ge=0, le=WORD_MASK), Number, BeforeValidator(_in_any_base)]
_Values = Annotated[list[_Word], Field(min_length=1), at_most(_MOST_FORMS), BeforeValidator(_spelled_out)]
_Table = Annotated[list[_Word], Field(min_length=1), at_most(_MOST_ENTRIES)]


class OwnInstruction(Settings):
    """An instruction that computes one 32-bit word from its operands."""

    operands: Annotated[list[_Variable], at_most(100), Items] = Field(
        description="The names of the registers it reads."
    )
    immediates: Annotated[dict[_Variable, _Values], at_most(4)] = Field(
        {}, description="The numbers that are part of it, each with the values it may have."
    )
    meaning: str = Field(description="An expression, such as 'rol(a ^ b, n)'. It is parsed, and never run.")
    tables: Annotated[dict[_Variable, _Table], at_most(8)] = Field(
        {}, description="Fixed words that it looks up."
    )
    latency: Annotated[int, Number] = Field(1, ge=1, le=16, description="In cycles.")
    unit: Annotated[UnitName, AnyCase] = Field("alu", description="Where it issues.")
    pairing: Annotated[Pairing, AnyCase] | None = Field(
        None, description="Its class in a CryptoManiac's pairs."
    )

    @model_validator(mode="after")
    def _is_well_formed(self) -> Self:
        if not 1 <= len(self.operands) <= MOST_OPERANDS:
            raise InputError(f"an instruction reads 1 to {MOST_OPERANDS} operands, not {len(self.operands)}")
        names = [*self.operands, *self.immediates, *self.tables]
        for name in names:
            if names.count(name) > 1:
                raise InputError(f"{name} names more than one of its operands, immediates and tables")
        if (forms := math.prod(map(len, self.immediates.values()))) > _MOST_FORMS:
            raise InputError(f"its immediates have {forms:,} combinations, and may have {_MOST_FORMS}")
        if self.pairing and (self.latency > 1 or self.unit == "multiplier"):
            raise InputError(
                "a pair takes one cycle on any unit, so pairing needs latency 1 and no multiplier"
            )
        try:
            _ = self.declaration("unnamed").meaning
        except InputError as error:
            raise InputError(f"meaning: {error}") from None
        return self

    def declaration(self, name: str) -> Declaration:
        return Declaration(
            name,
            operands=tuple(self.operands),
            text=self.meaning,
            immediates=tuple((key, tuple(values)) for key, values in sorted(self.immediates.items())),
            tables=tuple((key, table_of(entries)) for key, entries in sorted(self.tables.items())),
            latency=self.latency,
            unit=self.unit,
            pairing=self.pairing,
        )


def _by_mnemonic(instructions: object) -> object:
    if isinstance(instructions, list | str):
        raise InputError("write each under its mnemonic, as in andn: {operands: [a, b], meaning: a & ~b}")
    return instructions


OwnInstructions = Annotated[
    dict[Annotated[str, AfterValidator(_mnemonic)], OwnInstruction],
    at_most(_MOST_INSTRUCTIONS),
    BeforeValidator(_by_mnemonic),
]
