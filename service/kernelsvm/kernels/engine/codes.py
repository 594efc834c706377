"""The interpreter's instruction set and the shapes of its arguments."""

from typing import NamedTuple

from kernelsvm.arrays import Array

# A tile is TILE_ROWS x TILE_COLUMNS kernel values, small enough to stay in the first-level cache.
TILE_ROWS = 16
TILE_COLUMNS = 64
TILE = TILE_ROWS * TILE_COLUMNS

# An instruction is (operation, target register, first, second), with two constants (scale, shift).
# Sources: `first` is a metric, a column of either side's dense values, or a lookup table.
METRIC, LEFT, RIGHT, LOOKUP, CONSTANT = range(5)
# Of two registers.
ADD, SUBTRACT, MULTIPLY, DIVIDE, MINIMUM, MAXIMUM = range(5, 11)
# Of scale * register + shift.
IDENTITY, EXP, LOG, SQRT, ABS, TANH, RECIPROCAL, SIN, COS, ACOS = range(11, 21)

# A metric is a sum over features of a term in a and b, and for the weighted ones w.
DOT, SQDIST, L1, OVERLAP, CHI2, WEIGHTED_SQDIST, WEIGHTED_L1 = range(7)
# The fields of a metric. The two sides are first columns in `Packed.dense`, or rows of `Packed.starts`.
KIND, IS_SPARSE, LEFT_SIDE, RIGHT_SIDE, WIDTH, FIRST_WEIGHT = range(6)

# What becomes of a finished tile.
STORE, ACCUMULATE, DIAGONAL, MIRROR = range(4)


class Code(NamedTuple):
    instructions: Array  # (n, 4); the last one's target holds the kernel's value
    constants: Array  # (n, 2)
    metrics: Array  # (m, 6)
    weights: Array  # of all weighted metrics, end to end
    n_registers: int


class Packed(NamedTuple):
    """All that a program reads of n rows: its dense views side by side, and its v sparse views as CSR."""

    dense: Array  # (n, total width)
    starts: Array  # (v, n + 1), into `indices` and `values`
    indices: Array
    values: Array
    norms: Array  # (v, n), squared
    longest: int  # the most entries in one sparse row
