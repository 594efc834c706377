"""Kernel values for compiled loops, which work them out with no Python in between.

A `kernel` is (source, side in float64, side in float32). A source is (matrix, places, linear width, cost,
tiles a turn): if its matrix is not empty, k(i, j) is matrix[places[i], places[j]]. Otherwise a side works the
value out: (the interpreter's address, code, packed rows, no lookups, no coefficients).
"""

from functools import cache
from typing import Any

import numpy as np
from numba import from_dtype, types
from numba.extending import intrinsic

from kernelsvm.compiling import nested
from kernelsvm.kernels.engine import codes
from kernelsvm.kernels.engine.lanes import item, put
from kernelsvm.kernels.engine.linear import collapse, project
from kernelsvm.kernels.engine.tiles import evaluate

# As values, since Numba would compile a function anew for each literal that it is given.
_MIRROR, _SUM = np.int64(codes.MIRROR), np.int64(codes.ACCUMULATE)


def side_of(code: codes.Code, packed: codes.Packed) -> Any:
    dtype, nothing = code.constants.dtype, np.zeros(0, np.int64)
    empty = np.empty((0, 0, 0), dtype), (nothing, nothing, np.zeros(0, dtype))
    return _interpreter_address(dtype), tuple(code), tuple(packed), *empty


@cache
def _interpreter_address(dtype: Any) -> int:
    """A caller that named the interpreter would compile a copy of it, which takes many seconds."""

    def read_only(kind: Any, n_axes: int) -> Any:
        return types.Array(kind, n_axes, "C", readonly=True)

    real, whole = from_dtype(dtype), types.int64
    code = types.Tuple([whole[:, ::1], real[:, ::1], whole[:, ::1], real[::1], whole])
    index, table, line = read_only(whole, 1), read_only(real, 2), read_only(real, 1)
    packed = types.Tuple([table, read_only(whole, 2), read_only(types.int32, 1), line, table, whole])
    weights, out = types.Tuple([index, index, line]), real[:, ::1]
    given = (code, packed, index, packed, index, real[:, :, ::1], whole, weights, out, whole[::1], whole)
    evaluate.compile(given)
    compiled = evaluate.overloads[given]
    return int(compiled.library.get_pointer_to_function(compiled.fndesc.llvm_func_name))


@intrinsic
def _call(typing: Any, address: Any, arguments: Any) -> Any:
    """Call a compiled function that returns nothing. Nothing checks the types of its arguments."""

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> None:
        convention, kinds = context.call_conv, tuple(arguments)
        function = builder.inttoptr(values[0], convention.get_function_type(types.none, kinds).as_pointer())
        given = [builder.extract_value(values[1], at) for at in range(len(kinds))]
        status, _ = convention.call_function(builder, function, types.none, kinds, given)
        with builder.if_then(status.is_error, likely=False):
            convention.return_status_propagate(builder, status)

    return types.void(types.int64, arguments), generate


@intrinsic
def borrowed(typing: Any, value: Any) -> Any:
    """An argument, with arrays that count no references. Each call would otherwise pay dozens of counts."""

    def lend(context: Any, builder: Any, kind: Any, own: Any) -> Any:
        if isinstance(kind, types.Array):
            array = context.make_array(kind)(context, builder, own)
            array.meminfo = array.meminfo.type(None)
            return array._getvalue()
        for at, part in enumerate(kind if isinstance(kind, types.BaseTuple) else ()):
            own = builder.insert_value(own, lend(context, builder, part, builder.extract_value(own, at)), at)
        return own

    return value(value), lambda context, builder, _, values: lend(context, builder, value, values[0])


@nested
def _run(side: Any, tiles_a_turn: int, mode: int, rows: Any, weights: Any, columns: Any, out: Any) -> None:
    address, code, packed, no_lookups, _ = side
    counter = np.zeros(1, np.int64)
    _call(
        address, (code, packed, rows, packed, columns, no_lookups, mode, weights, out, counter, tiles_a_turn)
    )


@nested
def _widen(values: Any, out: Any) -> None:
    for at in range(out.size):
        put(out, at, np.float64(item(values, at)))


@nested
def _one_sum(weights: Any) -> Any:
    return np.arange(len(weights) + 1), np.zeros(len(weights), np.int64), weights


@nested
def square(kernel: Any, in_single: bool, rows: Any) -> Any:
    """K[rows][:, rows], as float64."""
    (matrix, places, _, _, tiles_a_turn), double, single = kernel
    out = np.empty((len(rows), len(rows)))
    if len(matrix):
        own = taken(places, rows)
        for down in range(len(own)):
            line = item(own, down) * len(matrix)
            for across in range(len(own)):
                put(out, down * len(own) + across, item(matrix, line + item(own, across)))
    elif in_single:
        narrow = np.empty(out.shape, np.float32)
        _run(single, tiles_a_turn, _MIRROR, rows, single[4], rows, narrow)
        _widen(narrow, out)
    else:
        _run(double, tiles_a_turn, _MIRROR, rows, double[4], rows, out)
    return out


@nested
def add_product(kernel: Any, in_single: bool, rows: Any, weights: Any, columns: Any, total: Any) -> None:
    """total += weights @ K[rows][:, columns]. Neighbouring columns that are equal are worked out once."""
    (matrix, places, linear_width, _, tiles_a_turn), double, single = kernel
    if len(matrix) or not len(rows):
        for at in range(len(rows)):
            line, weight = places[rows[at]] * len(matrix), weights[at]
            for column in range(len(columns)):
                value = item(matrix, line + item(places, item(columns, column)))
                put(total, column, item(total, column) + weight * value)
        return
    distinct, owners, count = np.empty_like(columns), np.empty_like(columns), 0
    for at in range(len(columns)):
        count += at == 0 or columns[at] != columns[at - 1]
        distinct[count - 1], owners[at] = columns[at], count - 1
    out = np.empty((count, 1))
    if linear_width:
        w = np.zeros((1, linear_width))
        collapse(double[2], rows, _one_sum(weights), w)
        out = project(double[2], distinct[:count], w)
    elif in_single:
        narrow = np.empty(out.shape, np.float32)
        _run(single, tiles_a_turn, _SUM, rows, _one_sum(weights.astype(np.float32)), distinct[:count], narrow)
        _widen(narrow, out)
    else:
        _run(double, tiles_a_turn, _SUM, rows, _one_sum(weights), distinct[:count], out)
    for at in range(len(total)):
        put(total, at, item(total, at) + item(out, item(owners, at)))


@nested
def taken(values: Any, positions: Any) -> Any:
    """values[positions], which Numba's own indexing takes far longer to compile."""
    out = np.empty(len(positions), values.dtype)
    for at in range(len(out)):
        put(out, at, item(values, item(positions, at)))
    return out
