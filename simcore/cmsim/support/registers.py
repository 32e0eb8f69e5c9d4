"""A record kept in local variables. In an array, any store might change it, so it would be read again."""

from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic


def _local_copy(_context: Any, record: Any) -> Any:
    """It lasts until the calling function returns."""

    def generate(context: Any, builder: Any, _signature: Any, args: Any) -> Any:
        # In words, since LLVM would keep an array of bytes in a register for each byte.
        words = cgutils.alloca_once(builder, ir.ArrayType(ir.IntType(64), -(-record.size // 8)))
        copy = builder.bitcast(words, context.get_value_type(record))
        cgutils.raw_memcpy(builder, copy, args[0], cgutils.intp_t(record.size), 1)
        return copy

    return record(record), generate


def _write_back(_context: Any, record: Any, copy: Any) -> Any:
    def generate(context: Any, builder: Any, _signature: Any, args: Any) -> Any:
        cgutils.raw_memcpy(builder, *args, cgutils.intp_t(record.size), 1)
        return context.get_dummy_value()

    return types.void(record, copy), generate


local_copy, write_back = intrinsic(_local_copy), intrinsic(_write_back)
