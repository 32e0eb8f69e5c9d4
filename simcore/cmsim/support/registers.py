"""A record that compiled code keeps in the CPU's registers.

A record in an array is read again after every store, since the store might have changed it.
`local_copy(record)` gives a copy that nothing else can change, and that lasts until the calling function
returns. `write_back(record, copy)` stores the copy in the array again.
"""

import math
from collections.abc import Callable, Sequence
from typing import Protocol, cast

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.core.base import BaseContext
from numba.core.typing import Context, Signature
from numba.extending import intrinsic

from cmsim.support.records import Declared, Record

# Numba calls each function below with its arguments' types, and gets a signature and a generator of code.
_Definition = tuple[Signature, Callable[..., ir.Value]]


def _local_copy(_typing: Context, record: types.Record) -> _Definition:
    def generate(
        context: BaseContext, builder: ir.IRBuilder, _signature: Signature, arguments: Sequence[ir.Value]
    ) -> ir.Value:
        (original,) = arguments
        # In words, since LLVM would keep an array of bytes in a register for each byte.
        words = cgutils.alloca_once(builder, ir.ArrayType(ir.IntType(64), math.ceil(record.size / 8)))
        copy = builder.bitcast(words, context.get_value_type(record))
        cgutils.raw_memcpy(builder, copy, original, count=cgutils.intp_t(record.size), itemsize=1)
        return copy

    return record(record), generate


def _write_back(_typing: Context, record: types.Record, copy: types.Record) -> _Definition:
    def generate(
        context: BaseContext, builder: ir.IRBuilder, _signature: Signature, arguments: Sequence[ir.Value]
    ) -> ir.Value:
        target, source = arguments
        cgutils.raw_memcpy(builder, target, source, count=cgutils.intp_t(record.size), itemsize=1)
        return context.get_dummy_value()

    return types.void(record, copy), generate


class _Copier(Protocol):
    def __call__(self, record: Declared, /) -> Declared: ...


local_copy = cast(_Copier, intrinsic(_local_copy))
write_back = cast(Callable[[Record, Record], None], intrinsic(_write_back))
