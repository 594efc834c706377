"""A SIMD value for Numba: 64 bytes of floats that LLVM maps to the machine's vector registers.

Numba vectorises neither `exp` nor loops whose arrays may overlap, and it will not hold a block of a matrix
product in registers. Loops written with `Lanes` do all three. Offsets count elements from the start of a
C-contiguous array, and nothing checks them.
"""

import operator
from collections.abc import Callable
from functools import partial
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, models, overload, register_model

BYTES = 64


class Lanes(types.Type):
    def __init__(self, dtype: Any, size_bytes: int = BYTES) -> None:
        self.dtype = dtype
        self.count = size_bytes * 8 // dtype.bitwidth
        super().__init__(f"Lanes({dtype}, {self.count})")


@register_model(Lanes)
class _LanesModel(models.PrimitiveModel):
    def __init__(self, manager: Any, lanes: Lanes) -> None:
        element = manager.lookup(lanes.dtype).get_value_type()
        super().__init__(manager, lanes, ir.VectorType(element, lanes.count))


def call_llvm(builder: Any, name: str, *vectors: Any) -> Any:
    """Call the LLVM intrinsic `name` on vectors of one type."""
    kind = vectors[0].type
    suffix = f"v{kind.count}f{32 if kind.element == ir.FloatType() else 64}"
    signature = ir.FunctionType(kind, [kind] * len(vectors))
    return builder.call(
        cgutils.get_or_insert_function(builder.module, signature, f"llvm.{name}.{suffix}"), vectors
    )


def _as_lanes(context: Any, builder: Any, value: Any, kind: Any, lanes: Lanes) -> Any:
    if isinstance(kind, Lanes):
        return value
    blank = ir.Constant(context.get_value_type(lanes), ir.Undefined)
    first = builder.insert_element(blank, context.cast(builder, value, kind, lanes.dtype), ir.IntType(32)(0))
    return builder.shuffle_vector(first, blank, ir.VectorType(ir.IntType(32), lanes.count)(None))


def elementwise(emit: Callable[..., Any], *kinds: Any) -> Any:
    """An intrinsic's signature and code, for `emit(builder, *vectors)`. Scalars fill every lane."""
    lanes = next(kind for kind in kinds if isinstance(kind, Lanes))

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        pairs = zip(values, signature.args, strict=True)
        return emit(builder, *(_as_lanes(context, builder, value, kind, lanes) for value, kind in pairs))

    return lanes(*kinds), generate


def _address(context: Any, builder: Any, kind: Any, array: Any, offset: Any, count: int) -> Any:
    """Of `count` neighbouring elements, as one vector."""
    data = context.make_array(kind)(context, builder, array).data
    vector = ir.VectorType(context.get_value_type(kind.dtype), count)
    return builder.bitcast(builder.gep(data, [offset]), vector.as_pointer())


@intrinsic
def lane_count(typing: Any, array: Any) -> Any:
    count = Lanes(array.dtype).count
    return types.intp(array), lambda context, *_: context.get_constant(types.intp, count)


@intrinsic
def item(typing: Any, array: Any, offset: Any) -> Any:
    """One element, without the test for a negative index."""

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        data = context.make_array(array)(context, builder, values[0]).data
        return builder.load(builder.gep(data, [values[1]]))

    return array.dtype(array, types.intp), generate


def _loader(size_bytes: int) -> Any:
    @intrinsic
    def load(typing: Any, array: Any, offset: Any) -> Any:
        lanes = Lanes(array.dtype, size_bytes)

        def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
            address = _address(context, builder, array, values[0], values[1], lanes.count)
            return builder.load(address, align=4)

        return lanes(array, types.intp), generate

    return load


load = _loader(BYTES)
# Wider values interleave several chains of dependent instructions, which hides their latency.
load_two = _loader(2 * BYTES)
load_four = _loader(4 * BYTES)


@intrinsic
def load_double(typing: Any, array: Any, offset: Any) -> Any:
    """Eight elements of either precision, as float64."""
    lanes = Lanes(types.float64)

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        loaded = builder.load(_address(context, builder, array, values[0], values[1], lanes.count), align=4)
        return (
            loaded if array.dtype == types.float64 else builder.fpext(loaded, context.get_value_type(lanes))
        )

    return lanes(array, types.intp), generate


@intrinsic
def store(typing: Any, array: Any, offset: Any, value: Any) -> Any:
    if not isinstance(value, Lanes) or value.dtype != array.dtype:
        return None

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> None:
        builder.store(
            values[2], _address(context, builder, array, values[0], values[1], value.count), align=4
        )

    return types.void(array, types.intp, value), generate


@intrinsic
def put(typing: Any, array: Any, offset: Any, value: Any) -> Any:
    """Set one element, without the test for a negative index."""

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> None:
        data = context.make_array(array)(context, builder, values[0]).data
        builder.store(values[2], builder.gep(data, [values[1]]))

    return types.void(array, types.intp, array.dtype), generate


@intrinsic
def transpose_eight(
    typing: Any, source: Any, starts: Any, shift: Any, target: Any, first: Any, step: Any
) -> Any:
    """target[first + j * step + i] = source[starts[i] + shift + j], for i and j below 8."""

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> None:
        address = partial(_address, context, builder, count=8)
        offsets = [builder.add(builder.extract_value(values[1], at), values[2]) for at in range(8)]
        lines = [builder.load(address(source, values[0], offset), align=4) for offset in offsets]
        for bit in (1, 2, 4):  # Each pass swaps one bit of the line's number with that of the place in it.
            lines = [
                builder.shuffle_vector(
                    lines[line & ~bit],
                    lines[line | bit],
                    ir.VectorType(ir.IntType(32), 8)(
                        [8 * bool(at & bit) + (at & ~bit | line & bit) for at in range(8)]
                    ),
                )
                for line in range(8)
            ]
        for at, line in enumerate(lines):
            offset = builder.add(values[4], builder.mul(values[5], values[5].type(at)))
            builder.store(line, address(target, values[3], offset), align=4)

    return types.void(source, starts, types.intp, target, types.intp, types.intp), generate


@intrinsic
def fill(typing: Any, array: Any, scalar: Any) -> Any:
    """`scalar` in every lane, in the precision of `array`."""
    lanes = Lanes(array.dtype)
    return lanes(array, scalar), lambda context, builder, _, values: _as_lanes(
        context, builder, values[1], scalar, lanes
    )


@intrinsic
def lane(typing: Any, lanes: Any, position: Any) -> Any:
    return lanes.dtype(lanes, types.intp), lambda _, builder, __, values: builder.extract_element(*values)


@intrinsic
def fma(typing: Any, a: Any, b: Any, c: Any) -> Any:
    """a * b + c, in one instruction where the machine has it."""
    return elementwise(lambda builder, *vectors: call_llvm(builder, "fmuladd", *vectors), a, b, c)


@intrinsic
def sqrt(typing: Any, a: Any) -> Any:
    return elementwise(lambda builder, vector: call_llvm(builder, "sqrt", vector), a)


@intrinsic
def absolute(typing: Any, a: Any) -> Any:
    return elementwise(lambda builder, vector: call_llvm(builder, "fabs", vector), a)


@intrinsic
def if_less(typing: Any, a: Any, b: Any, then: Any, otherwise: Any) -> Any:
    """`then` where a < b, and `otherwise` in the other lanes, those with a NaN among them."""

    def emit(builder: Any, a: Any, b: Any, then: Any, otherwise: Any) -> Any:
        return builder.select(builder.fcmp_ordered("<", a, b), then, otherwise)

    return elementwise(emit, a, b, then, otherwise)


@intrinsic
def any_less(typing: Any, a: Any, b: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        bits = builder.bitcast(builder.fcmp_ordered("<", *values), ir.IntType(a.count))
        return builder.icmp_unsigned("!=", bits, bits.type(0))

    return types.boolean(a, b), generate


@intrinsic
def largest(typing: Any, lanes: Any) -> Any:
    """The largest value, of lanes that hold no NaN; and the first lane that holds it."""

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        best, step = values[0], lanes.count // 2
        while step:
            partners = ir.VectorType(ir.IntType(32), lanes.count)([at ^ step for at in range(lanes.count)])
            other = builder.shuffle_vector(best, best, partners)
            best, step = builder.select(builder.fcmp_ordered("<", best, other), other, best), step // 2
        bits = builder.bitcast(builder.fcmp_ordered("==", best, values[0]), ir.IntType(lanes.count))
        first = builder.cttz(builder.zext(bits, ir.IntType(64)), ir.IntType(1)(0))
        found = [builder.extract_element(best, first.type(0)), first]
        return context.make_tuple(builder, signature.return_type, found)

    return types.Tuple([lanes.dtype, types.int64])(lanes), generate


@intrinsic
def claim(typing: Any, counter: Any) -> Any:
    """Add one to `counter[0]` atomically and return what it was: threads share out work with it."""

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        data = context.make_array(counter)(context, builder, values[0]).data
        return builder.atomic_rmw("add", data, ir.IntType(64)(1), "monotonic")

    return types.int64(counter), generate


@intrinsic
def offer_core(typing: Any) -> Any:
    """Let another thread run, if one is waiting for this core."""

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> None:
        kind = ir.FunctionType(ir.IntType(32), [])
        builder.call(cgutils.get_or_insert_function(builder.module, kind, "sched_yield"), [])

    return types.void(), generate


def _define_operator(python_operator: Any, instruction: str) -> None:
    @intrinsic
    def apply(typing: Any, a: Any, b: Any) -> Any:
        return elementwise(lambda builder, *vectors: getattr(builder, instruction)(*vectors), a, b)

    @overload(python_operator, jit_options={"forceinline": True})
    def _(a, b):  # type: ignore[no-untyped-def]  # Numba wants the lambda's very signature.
        return (lambda a, b: apply(a, b)) if isinstance(a, Lanes) or isinstance(b, Lanes) else None


_define_operator(operator.add, "fadd")
_define_operator(operator.sub, "fsub")
_define_operator(operator.mul, "fmul")
_define_operator(operator.truediv, "fdiv")
