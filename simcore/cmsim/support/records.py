"""Records for compiled code, each declared once for both NumPy and the type checker.

    class Entry(Record):
        key: Int64
        item: Int32

    entries = table(Entry, 100)

`entries` is a structured array. Compiled code and Python both read a field as `entries[3].key`, and Python
reads a whole column as `entries["key"]`. Where a field has the name of an attribute of NumPy's, such as
`item` or `size`, Python must use the column.
"""

from collections.abc import Iterator
from functools import cache
from typing import Annotated, Any, Protocol, SupportsIndex, TypeVar, cast, get_type_hints, overload

import numpy as np
from numpy.typing import ArrayLike, NDArray

Bool = Annotated[bool, np.bool_]
Float64 = Annotated[float, np.float64]
Int16 = Annotated[int, np.int16]
Int32 = Annotated[int, np.int32]
Int64 = Annotated[int, np.int64]
UInt8 = Annotated[int, np.uint8]
UInt32 = Annotated[int, np.uint32]
UInt64 = Annotated[np.uint64, np.uint64]  # not an int, since Numba makes its sum with an int signed


class Record:
    """The base of a record's declaration.

    A field is one of the types above, another record, or an array such as
    `Annotated[list[int], (np.uint8, 16)]`.
    """


Row = TypeVar("Row", covariant=True)
Declared = TypeVar("Declared", bound=Record)


class Table(Protocol[Row]):
    """A structured array, as the type checker sees it: a number picks a row, and a name picks a column."""

    def __len__(self) -> int: ...

    def __iter__(self) -> Iterator[Row]: ...

    @overload
    def __getitem__(self, key: SupportsIndex, /) -> Row: ...

    @overload
    def __getitem__(self, key: slice, /) -> "Table[Row]": ...

    @overload
    def __getitem__(self, key: str, /) -> NDArray[Any]: ...

    def __setitem__(self, key: Any, values: Any, /) -> None: ...  # a column's values, or a copy of a row


@cache  # Numba recognises an argument's type quickly only if its dtype is the same object as before
def dtype_of(record: type[Record]) -> np.dtype[np.void]:
    """A record's layout: its fields in order, inherited ones first, with no padding."""
    fields = []
    for name, hint in get_type_hints(record, include_extras=True).items():
        is_nested = isinstance(hint, type)
        fields.append((name, dtype_of(hint) if is_nested else hint.__metadata__[0]))
    return np.dtype((np.record, fields))  # np.record lets Python read a row's fields as attributes


def table(record: type[Declared], length: int, **initial: ArrayLike) -> Table[Declared]:
    """A new table whose columns are 0, except those given in `initial`."""
    rows = np.zeros(length, dtype_of(record))  # type: ignore[arg-type]  # mypy doubts that a class hashes
    for name, values in initial.items():
        rows[name] = values
    return cast(Table[Declared], rows)


def aligned_table(record: type[Declared], length: int) -> Table[Declared]:
    """A table of zeros that starts at a multiple of its row's size, so that a row can fill one cache line."""
    dtype = dtype_of(record)  # type: ignore[arg-type]
    memory = np.zeros((length + 1) * dtype.itemsize, np.uint8)
    start = -memory.ctypes.data % dtype.itemsize
    return cast(Table[Declared], memory[start : start + length * dtype.itemsize].view(dtype))


def joined(first: Table[Row], second: Table[Row]) -> Table[Row]:
    """A new table with the rows of both."""
    return cast(Table[Row], np.concatenate([np.asarray(first), np.asarray(second)]))
