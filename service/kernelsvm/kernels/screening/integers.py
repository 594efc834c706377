"""Vector instructions for sums of products of 16-bit integers, which `lanes` lacks."""

from typing import Any

from llvmlite import ir
from numba import types
from numba.extending import intrinsic

from kernelsvm.kernels.engine.lanes import BYTES, Lanes

_SUMS = Lanes(types.int32)
COUNT = _SUMS.count
_I16, _I32 = ir.IntType(16), ir.IntType(32)


@intrinsic
def no_sums(typing: Any) -> Any:
    return _SUMS(), lambda *_: ir.VectorType(_I32, COUNT)(None)


@intrinsic
def add_products(typing: Any, sums: Any, pairs: Any, pair: Any) -> Any:
    """Each 32 bits are two 16-bit numbers. Adds to each lane the dot product of its own pair and `pair`."""

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        blank = ir.Constant(values[1].type, ir.Undefined)
        first = builder.insert_element(blank, values[2], _I32(0))
        everywhere = builder.shuffle_vector(first, blank, ir.VectorType(_I32, COUNT)(None))
        # LLVM knows this pattern, and makes it one instruction where the machine has one.
        a, b = (
            builder.sext(
                builder.bitcast(each, ir.VectorType(_I16, 2 * COUNT)), ir.VectorType(_I32, 2 * COUNT)
            )
            for each in (values[1], everywhere)
        )
        products = builder.mul(a, b)
        even, odd = (
            builder.shuffle_vector(products, products, ir.VectorType(_I32, COUNT)([*range(at, 2 * COUNT, 2)]))
            for at in (0, 1)
        )
        return builder.add(values[0], builder.add(even, odd))

    return _SUMS(_SUMS, _SUMS, types.int32), generate


@intrinsic
def as_doubles(typing: Any, sums: Any) -> Any:
    doubles = Lanes(types.float64, 2 * BYTES)
    return doubles(_SUMS), lambda context, builder, _, values: builder.sitofp(
        values[0], context.get_value_type(doubles)
    )
