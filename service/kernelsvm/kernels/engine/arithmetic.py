"""Applies one arithmetic instruction to a whole tile."""

import math
from typing import Any

from kernelsvm.compiling import inlined, not_inlined
from kernelsvm.kernels.engine import codes
from kernelsvm.kernels.engine.functions import exp, log, tanh
from kernelsvm.kernels.engine.lanes import absolute, fma, if_less, lane_count, load, load_two, sqrt, store


@inlined
def _combine(operation: int, a: Any, b: Any) -> Any:
    if operation == codes.ADD:
        return a + b
    if operation == codes.SUBTRACT:
        return a - b
    if operation == codes.MULTIPLY:
        return a * b
    if operation == codes.DIVIDE:
        return a / b
    # A NaN on either side must come through, to be reported.
    either = if_less(a, b, a, b) if operation == codes.MINIMUM else if_less(b, a, a, b)
    return if_less(a, math.inf, either, if_less(0.0, a, either, a))


@not_inlined
def binary(operation: int, first: Any, second: Any, size: int, out: Any) -> None:
    for at in range(0, size, lane_count(out)):
        store(out, at, _combine(operation, load(first, at), load(second, at)))


@inlined
def _cheap(operation: int, x: Any) -> Any:
    if operation == codes.SQRT:
        return sqrt(x)
    if operation == codes.ABS:
        return absolute(x)
    if operation == codes.RECIPROCAL:
        return 1.0 / x
    return x


@not_inlined
def unary(operation: int, source: Any, scale: Any, shift: Any, size: int, out: Any) -> None:
    """out = operation(scale * source + shift). It may run past `size`, within the register."""
    lanes = lane_count(out)
    if operation == codes.EXP:
        for at in range(0, size, 2 * lanes):
            store(out, at, exp(fma(load_two(source, at), scale, shift)))
    elif operation == codes.LOG:
        for at in range(0, size, 2 * lanes):
            store(out, at, log(fma(load_two(source, at), scale, shift)))
    elif operation == codes.TANH:
        for at in range(0, size, lanes):
            store(out, at, tanh(fma(load(source, at), scale, shift)))
    else:
        for at in range(0, size, lanes):
            store(out, at, _cheap(operation, fma(load(source, at), scale, shift)))
    if operation == codes.SIN:
        for at in range(size):
            out[at] = math.sin(out[at])
    elif operation == codes.COS:
        for at in range(size):
            out[at] = math.cos(out[at])
    elif operation == codes.ACOS:
        # Rounding can push the cosine of a row with itself just past 1.
        slack = 1 + (1e-12 if out.itemsize == 8 else 1e-5)
        for at in range(size):
            x = out[at]
            out[at] = math.acos(math.copysign(1.0, x) if 1 < abs(x) <= slack else x)
