"""exp, log and tanh on `Lanes`, as polynomials: good to a few units in the last place."""

import math
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from llvmlite import ir
from numba.extending import intrinsic

from kernelsvm.compiling import inlined
from kernelsvm.kernels.engine.lanes import absolute, call_llvm, elementwise, if_less


class _Format(NamedTuple):
    bits: int
    mantissa_bits: int
    bias: int
    exp_polynomial: Sequence[float]
    log_terms: int


def _exp_polynomial(degree: int) -> list[float]:
    """Coefficients, lowest first, for exp on [-ln(2)/2, ln(2)/2]: its series, economised (Lanczos)."""
    reach = math.log(2) / 2
    # Only the terms after 1 + r are touched, so exp(0) is exactly 1.
    tail = [reach**power / math.factorial(power + 2) for power in range(20)]
    short = np.polynomial.chebyshev.cheb2poly(np.polynomial.chebyshev.poly2cheb(tail)[: degree - 1])
    return [1.0, 1.0, *(float(value) / reach**power for power, value in enumerate(short))]


_SINGLE = _Format(32, 23, 127, _exp_polynomial(5), 5)
_DOUBLE = _Format(64, 52, 1023, _exp_polynomial(11), 11)

# ln 2 in two parts. The first has so few bits that its product with any exponent is exact.
_LN2_HIGH = 0.693359375
_LN2_LOW = -2.1219444005469058276787854e-4


class _Emitter:
    """Shorthand for emitting IR on vectors like `x`."""

    def __init__(self, builder: Any, x: Any) -> None:
        self.builder = builder
        self.floats = x.type
        self.format = _SINGLE if x.type.element == ir.FloatType() else _DOUBLE
        self.integers = ir.VectorType(ir.IntType(self.format.bits), x.type.count)

    def number(self, value: Any) -> Any:
        return self.floats([value] * self.floats.count) if isinstance(value, float) else value

    def integer(self, value: int) -> Any:
        return self.integers([value] * self.integers.count)

    def fma(self, *values: Any) -> Any:
        return call_llvm(self.builder, "fmuladd", *map(self.number, values))

    def choose(self, a: Any, comparison: str, b: float, then: Any, otherwise: Any) -> Any:
        test = self.builder.fcmp_ordered(comparison, a, self.number(b))
        return self.builder.select(test, self.number(then), self.number(otherwise))

    def polynomial(self, x: Any, coefficients: Sequence[float]) -> Any:
        """By Estrin's scheme, whose steps can run side by side. Horner's must each wait for the last."""
        terms: list[Any] = list(coefficients)
        while len(terms) > 3:
            pairs = zip(terms[::2], terms[1::2], strict=False)
            terms = [self.fma(high, x, low) for low, high in pairs] + terms[len(terms) // 2 * 2 :]
            x = self.builder.fmul(x, x)
        total = terms[-1]
        for term in terms[-2::-1]:
            total = self.fma(total, x, term)
        return total


def _emit_exp(builder: Any, x: Any) -> Any:
    """2**n * exp(r), with n = round(x / ln 2). Past the clamps, 2**n has the bits of 0 or of infinity."""
    emit = _Emitter(builder, x)
    _, mantissa_bits, bias, polynomial, _ = emit.format
    low, high = -bias * math.log(2), (bias + 1) * math.log(2)
    x = emit.choose(x, "<", low, low, x)
    x = emit.choose(x, ">", high, high, x)
    rounder = 1.5 * 2.0**mantissa_bits + bias  # Adding it leaves n + bias in the lowest bits.
    shifted = emit.fma(x, 1 / math.log(2), rounder)
    n = builder.fsub(shifted, emit.number(rounder))
    if emit.format is _SINGLE:
        rest = emit.fma(n, -math.log(2), x)
    else:
        rest = emit.fma(n, -_LN2_LOW, emit.fma(n, -_LN2_HIGH, x))
    power = builder.shl(builder.bitcast(shifted, emit.integers), emit.integer(mantissa_bits))
    if emit.format is _SINGLE:
        series = emit.polynomial(rest, polynomial)
    else:  # Adding the largest terms last keeps the last digit.
        tail = emit.fma(builder.fmul(rest, rest), emit.polynomial(rest, polynomial[2:]), rest)
        series = builder.fadd(tail, emit.number(1.0))
    return builder.fmul(series, builder.bitcast(power, emit.floats))


def _emit_log(builder: Any, x: Any) -> Any:
    """n ln 2 + 2 atanh((m - 1) / (m + 1)), where x = m * 2**n and m is near 1."""
    emit = _Emitter(builder, x)
    _, mantissa_bits, bias, _, terms = emit.format
    tiny, lift = 2.0 ** (1 - bias), 2.0**mantissa_bits
    normal = emit.choose(x, "<", tiny, builder.fmul(x, emit.number(lift)), x)
    bits = builder.bitcast(normal, emit.integers)
    from_root_half = builder.sub(bits, builder.bitcast(emit.number(math.sqrt(0.5)), emit.integers))
    exponent = builder.ashr(from_root_half, emit.integer(mantissa_bits))
    m = builder.bitcast(builder.sub(bits, builder.shl(exponent, emit.integer(mantissa_bits))), emit.floats)
    narrow = builder.trunc(exponent, ir.VectorType(ir.IntType(32), x.type.count))
    n = builder.fsub(
        builder.sitofp(narrow, emit.floats), emit.choose(x, "<", tiny, float(mantissa_bits), 0.0)
    )
    s = builder.fdiv(builder.fsub(m, emit.number(1.0)), builder.fadd(m, emit.number(1.0)))
    series = emit.polynomial(builder.fmul(s, s), [2 / (2 * term + 1) for term in range(terms)])
    result = emit.fma(n, math.log(2), builder.fmul(s, series))
    result = emit.choose(x, "<", math.inf, result, x)
    return emit.choose(x, ">", 0.0, result, emit.choose(x, "==", 0.0, -math.inf, math.nan))


@intrinsic
def exp(typing: Any, x: Any) -> Any:
    return elementwise(_emit_exp, x)


@intrinsic
def log(typing: Any, x: Any) -> Any:
    return elementwise(_emit_log, x)


@inlined
def tanh(x: Any) -> Any:
    # Near 0 the form with exp cancels, and the series does not.
    square = x * x
    series = x * (1 + square * (-1 / 3 + square * (2 / 15 + square * (-17 / 315 + square * (62 / 2835)))))
    return if_less(absolute(x), 0.04, series, 1 - 2 / (exp(x + x) + 1))
