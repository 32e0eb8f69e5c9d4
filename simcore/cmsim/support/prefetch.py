"""A cache hint for compiled code."""

from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic


def _prefetch(_context: Any, array: Any, index: Any) -> Any:
    """Start loading array[index], which may straddle two cache lines. A prefetch cannot fault."""

    def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        data = context.make_array(signature.args[0])(context, builder, args[0]).data
        pointer, word = cgutils.voidptr_t, ir.IntType(32)
        kind = ir.FunctionType(ir.VoidType(), [pointer, word, word, word])
        hint = cgutils.get_or_insert_function(builder.module, kind, "llvm.prefetch.p0")
        read, keep, is_data = word(0), word(3), word(1)
        first = builder.bitcast(builder.gep(data, [args[1]]), pointer)
        for byte in (0, context.get_abi_sizeof(context.get_data_type(array.dtype)) - 1):
            builder.call(hint, [builder.gep(first, [word(byte)]), read, keep, is_data])
        return context.get_dummy_value()

    return types.void(array, types.int64), generate


prefetch = intrinsic(_prefetch)
