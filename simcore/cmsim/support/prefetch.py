"""`prefetch(array, index)`, a hint from compiled code that it will soon read a row.

The CPU starts to load the row into its cache. A prefetch cannot fault, so the index may be out of bounds.
"""

from collections.abc import Callable, Sequence, Sized
from typing import cast

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.core.base import BaseContext
from numba.core.typing import Context, Signature
from numba.extending import intrinsic

_INT32 = ir.IntType(32)

# The arguments of llvm.prefetch after the address.
_FOR_READING = _INT32(0)
_KEEP_IN_EVERY_CACHE = _INT32(3)
_AS_DATA = _INT32(1)


def _prefetch(
    _typing: Context, array: types.Array, index: types.Integer
) -> tuple[Signature, Callable[..., ir.Value]]:
    """Numba calls this with the arguments' types, and gets the signature and a generator of its code."""

    def generate(
        context: BaseContext, builder: ir.IRBuilder, _signature: Signature, arguments: Sequence[ir.Value]
    ) -> ir.Value:
        array_value, index_value = arguments
        rows = context.make_array(array)(context, builder, array_value).data
        row = builder.bitcast(builder.gep(rows, [index_value]), cgutils.voidptr_t)
        row_bytes = context.get_abi_sizeof(context.get_data_type(array.dtype))
        hint_type = ir.FunctionType(ir.VoidType(), [cgutils.voidptr_t, _INT32, _INT32, _INT32])
        hint = cgutils.get_or_insert_function(builder.module, hint_type, "llvm.prefetch.p0")
        for offset in (0, row_bytes - 1):  # a row may straddle two cache lines
            address = builder.gep(row, [_INT32(offset)])
            builder.call(hint, [address, _FOR_READING, _KEEP_IN_EVERY_CACHE, _AS_DATA])
        return context.get_dummy_value()

    return types.void(array, types.int64), generate


prefetch = cast(Callable[[Sized, int], None], intrinsic(_prefetch))
