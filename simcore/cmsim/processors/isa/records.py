"""Types for the NumPy records that compiled code reads.

A record's fields are declared once, in a Protocol. mypy checks the compiled code against that, and
`dtype_of` gives the layout of the array.
"""

from collections.abc import Iterator
from typing import Annotated, Protocol, TypeVar, get_type_hints

import numpy as np
from numpy.typing import NDArray

Int32 = Annotated[int, "i4"]
Int64 = Annotated[int, "i8"]
Flag = Annotated[bool, "?"]

RecordArray = NDArray[np.void]  # as Python code sees it
_Record = TypeVar("_Record", covariant=True)


class Records(Protocol[_Record]):
    """An array of records, as compiled code sees it."""

    def __getitem__(self, index: int, /) -> _Record: ...

    def __iter__(self) -> Iterator[_Record]: ...

    def __len__(self) -> int: ...


def dtype_of(record: type) -> np.dtype[np.void]:
    """The layout of a record whose every field is annotated with its NumPy type."""
    fields = get_type_hints(record, include_extras=True)
    layout = np.dtype([(name, hint.__metadata__[0]) for name, hint in fields.items()], align=True)
    return np.dtype((np.record, layout))  # so that Python, like compiled code, reads fields as attributes
