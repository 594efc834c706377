"""A compiled scanner for a JSON list of equally long lists of numbers.

It gives the very floats that a JSON parser would, or gives up; a parser then takes over and words the error.
Every loop stops at a `}`, so the one that the caller vouches for stands in for a check of bounds.
"""

import math

import numpy as np
from numba import int64, njit, types, uint64

from kernelsvm.arrays import Array
from kernelsvm.compiling import compiled_with_gil

_OPEN, _CLOSE, _COMMA, _MINUS, _PLUS, _POINT, _ZERO, _LOWER_E, _UPPER_E, _SPACE = b"[],-+.0eE "
_IS_SPACE = np.array([byte in b" \t\n\r" for byte in range(256)])
_MAX_DIGITS = 19  # So many fit 64 bits.
_MAX_POWER = 280  # With so many digits, no overflow and no subnormal number.
_EXACT_TENS = np.array([float(10**power) for power in range(23)])

_inlined = njit(_nrt=False, error_model="numpy", forceinline=True)


def _leading_bits(power: int) -> tuple[int, int, int]:
    """10**power is just over (high + low / 2**64) * 2**scale, where the top bit of the 64 in high is set."""
    whole = (10 ** max(power, 0) << 1200) // 10 ** max(-power, 0)
    excess = whole.bit_length() - 128
    return *divmod(whole >> excess, 2**64), excess + 64 - 1200


_TENS = [_leading_bits(power) for power in range(-_MAX_POWER, _MAX_POWER + 1)]
_HIGH, _LOW = (np.array([ten[part] for ten in _TENS], np.uint64) for part in (0, 1))
_SCALE = np.array([ten[2] for ten in _TENS])


@_inlined
def _upper_product(a: int, b: int) -> int:
    """The upper 64 bits of a * b."""
    half, mask = uint64(32), uint64(2**32 - 1)
    first = (a >> half) * (b & mask) + ((a & mask) * (b & mask) >> half)
    second = (a & mask) * (b >> half) + (first & mask)
    return (a >> half) * (b >> half) + (first >> half) + (second >> half)


@_inlined
def _rounded(digits: int, power: int) -> float:
    """digits * 10**power to the nearest float, after Eisel and Lemire; NaN if that is too close to call."""
    scale = _SCALE[power + _MAX_POWER]
    for step in (32, 16, 8, 4, 2, 1):
        if not digits >> uint64(64 - step):
            digits <<= uint64(step)
            scale -= step
    high, carried = _HIGH[power + _MAX_POWER], _upper_product(digits, _LOW[power + _MAX_POWER])
    lower = digits * high + carried
    upper = _upper_product(digits, high) + uint64(lower < carried)
    # The true product lies less than 2 above these 128 bits, of which the float keeps 53.
    dropped = uint64(10) + (upper >> uint64(63))
    half = uint64(1) << (dropped - uint64(1))
    rest = upper & (half + half - uint64(1))
    if (rest == half and not lower) or (rest + uint64(1) == half and not ~lower):
        return math.nan
    return math.ldexp(float((upper >> dropped) + uint64(rest >= half)), scale + 64 + int64(dropped))


@_inlined
def _scaled(digits: int, power: int) -> float:
    if digits <= uint64(2**53) and abs(power) < len(_EXACT_TENS):
        # Both factors are exact, so there is only one rounding.
        whole, ten = float(int64(digits)), _EXACT_TENS[abs(power)]
        return whole / ten if power < 0 else whole * ten
    if abs(power) > _MAX_POWER:
        return math.nan
    return _rounded(digits, power) if digits else 0.0


@_inlined
def _byte(text: Array, at: int) -> int:
    return text[uint64(at)]  # An unsigned index needs no test for counting from the end.


@_inlined
def _past_spaces(text: Array, at: int) -> int:
    while _byte(text, at) <= _SPACE and _IS_SPACE[_byte(text, at)]:
        at += 1
    return at


@_inlined
def _digits(text: Array, at: int, digits: int) -> tuple[int, int]:
    """`digits` with those from `at` appended, and where they end."""
    while True:
        digit = uint64(_byte(text, at)) - uint64(_ZERO)
        if digit > uint64(9):
            return digits, at
        digits = digits * uint64(10) + digit
        at += 1


@_inlined
def _number(text: Array, at: int) -> tuple[float, int]:
    """The number at `at`, or NaN, and where it ends."""
    negative = _byte(text, at) == _MINUS
    first = at + negative
    digits, at = _digits(text, first, uint64(0))
    count, power, whole_end = at - first, 0, at
    if count != 1 and (count == 0 or _byte(text, first) == _ZERO):
        return math.nan, at
    if _byte(text, at) == _POINT:
        digits, at = _digits(text, at + 1, digits)
        power = whole_end + 1 - at
        if not power:
            return math.nan, at
        count -= power
    # Leading zeros, and a point among them, take no room.
    while count > _MAX_DIGITS and _byte(text, first) <= _ZERO:
        count -= _byte(text, first) == _ZERO
        first += 1
    if _byte(text, at) == _LOWER_E or _byte(text, at) == _UPPER_E:
        sign = _byte(text, at + 1)
        first = at + 1 + (sign == _MINUS) + (sign == _PLUS)
        exponent, at = _digits(text, first, uint64(0))
        if not 0 < at - first < 5:
            return math.nan, at
        power += -int64(exponent) if sign == _MINUS else int64(exponent)
    if count > _MAX_DIGITS:
        return math.nan, at
    value = _scaled(digits, power) if power or count > 15 else float(int64(digits))
    # -0 is an integer, and so has no sign; -0.0 has one.
    return -value if negative and (digits or at > whole_end) else value, at


@_inlined
def _row(text: Array, at: int, cells: Array, filled: int) -> tuple[int, int]:
    """Read the list at `at` into `cells`. Gives how many are then filled, or 0, and where it ends."""
    if _byte(text, at) != _OPEN:
        return 0, at
    while True:
        value, at = _number(text, _past_spaces(text, at + 1))
        if math.isnan(value):
            return 0, at
        cells[uint64(filled)] = value
        filled += 1
        at = _past_spaces(text, at)
        if _byte(text, at) != _COMMA:
            return filled if _byte(text, at) == _CLOSE else 0, at + 1


@compiled_with_gil
def _matrix(text: Array) -> tuple[Array, int]:
    commas = 0
    for at in range(len(text)):
        commas += _byte(text, at) == _COMMA
    cells = np.empty(commas + 1)
    at = filled = width = 0
    while True:
        before = filled
        filled, at = _row(text, _past_spaces(text, at + 1), cells, filled)
        width = width or filled
        if not filled or filled - before != width:
            return np.empty((0, 0)), 0
        at = _past_spaces(text, at)
        if _byte(text, at) != _COMMA:
            return cells[:filled].reshape(-1, width), at + 1 if _byte(text, at) == _CLOSE else 0


# Now, and so never during a request.
_matrix.compile((types.Array(types.uint8, 1, "C", readonly=True),))
_matrix.disable_compile()


def scan_matrix(data: bytes, start: int) -> tuple[Array, int] | None:
    """The rows that begin at `start`, inside an object, as finite float64; and where they end."""
    brace = data.find(b"}", start)
    if brace < 0 or data[start] != _OPEN:
        return None
    matrix, length = _matrix(np.frombuffer(data, np.uint8, brace + 1 - start, start))
    return (matrix, start + length) if length else None
