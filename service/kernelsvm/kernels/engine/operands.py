"""Blocks, diagonals and weighted sums of kernel values, between rows that a program has read."""

import math
from dataclasses import dataclass, field
from functools import partial
from typing import Any

import numpy as np
from scipy import sparse

from kernelsvm import allowance
from kernelsvm.arrays import Array, Matrix, Rows
from kernelsvm.kernels.engine import codes
from kernelsvm.kernels.engine.calling import side_of
from kernelsvm.kernels.engine.compression import frozen
from kernelsvm.kernels.engine.linear import collapse, project
from kernelsvm.kernels.engine.program import Program, in_single_precision
from kernelsvm.kernels.engine.terms import Side
from kernelsvm.kernels.engine.tiles import evaluate
from kernelsvm.lazy import cached_property
from kernelsvm.threads import SHORT_TURNS, TURN_WORK, run_all, thread_count

# Waking a thread takes about as long as this many operations.
_WORTH_A_THREAD = 4e6
# Looked-up values are held for this many pairs at a time.
_LOOKUP_PAIRS = 1 << 20
_LOOKUP_BAND = 512  # rows
# The operations between two looks at whether a request is still wanted.
_UNINTERRUPTED_WORK = 1e9


@dataclass(frozen=True, eq=False)
class Coefficients:
    """An (n, n_sums) matrix as CSR: the weight of each of n rows in each sum."""

    starts: Array
    targets: Array
    values: Array
    n_sums: int
    _plain: dict[Any, tuple[Array, Array, Array]] = field(default_factory=dict)

    @classmethod
    def of(cls, matrix: Matrix) -> "Coefficients":
        """From a dense or sparse (n, n_sums) matrix, or a vector for a single sum."""
        if matrix.ndim == 1:
            return cls(np.arange(len(matrix) + 1), np.zeros(len(matrix), np.int64), matrix, 1)
        rows = sparse.csr_array(matrix)
        return cls(rows.indptr.astype(np.int64), rows.indices.astype(np.int64), rows.data, rows.shape[1])

    def plain(self, dtype: Any) -> tuple[Array, Array, Array]:
        if dtype not in self._plain:
            arrays = frozen(self.starts, np.int64), frozen(self.targets, np.int64), frozen(self.values, dtype)
            self._plain[dtype] = arrays
        return self._plain[dtype]


_NO_COEFFICIENTS = Coefficients.of(np.zeros(0))


class Operand:
    """Rows as one program reads them. In each method `self` is the kernel's x, and `other` its y."""

    def __init__(
        self, program: Program, rows: Rows, basis: "Operand | None" = None, *, is_paid: bool = False
    ) -> None:
        """Without a `basis` that they will be compared with, the rows are one.

        The work of reading them is announced, unless it `is_paid` for with the other blocks of a request.
        """
        if not is_paid:
            program.spend_on_reading(rows)
        self.program = program
        self.rows = rows
        self.is_basis = basis is None
        self.states: list[Any] = []
        for at, lookup in enumerate(program.lookups):
            self.states.append(lookup.read(rows, basis.states[at] if basis else None))
        self.everything = frozen(np.arange(len(rows)), np.int64)
        self._double = program.pack(rows)

    @cached_property
    def cost(self) -> float:
        return self.program.cost(self._double)

    @cached_property
    def _pair_work(self) -> float:
        return max(self.cost, self.program.pair_work)

    @cached_property
    def _single(self) -> codes.Packed:
        return in_single_precision(self._double)

    def packed(self, dtype: Any) -> codes.Packed:
        return self._double if dtype is np.float64 else self._single

    def block(self, index: Array, other: "Operand", other_index: Array, dtype: Any = np.float64) -> Array:
        """k(self[index], other[other_index]); (len(index), len(other_index))."""
        out = np.empty((len(index), len(other_index)), dtype)
        for part in self._parts(len(index), len(other_index)):
            self._run(codes.STORE, index[part], other, other_index, _NO_COEFFICIENTS, out[part])
        return out

    def square(self, index: Array, dtype: Any) -> Array:
        """`block` of some rows with themselves, for a kernel that is known to be symmetric."""
        out = np.empty((len(index), len(index)), dtype)
        if not self.program.lookups:
            self._run(codes.MIRROR, index, self, index, _NO_COEFFICIENTS, out)
            return out
        for top in range(0, len(index), _LOOKUP_BAND):
            band = self.block(index[top : top + _LOOKUP_BAND], self, index[top:], dtype)
            out[top:, top : top + _LOOKUP_BAND], out[top : top + _LOOKUP_BAND, top:] = band.T, band
        return out

    def sums(
        self,
        index: Array,
        coefficients: Coefficients,
        other: "Operand",
        other_index: Array,
        dtype: Any = np.float64,
    ) -> Array:
        """k(self[index], other[other_index]).T @ coefficients, by tiles; (len(other_index), n_sums)."""
        out = np.empty((len(other_index), coefficients.n_sums), dtype)
        for part in self._parts(len(other_index), len(index)):
            self._run(codes.ACCUMULATE, index, other, other_index[part], coefficients, out[part])
        return out

    def collapsed(self, index: Array, coefficients: Coefficients) -> Array:
        """For a linear program: coefficients.T @ self[index]; (n_sums, width)."""
        w = np.zeros((coefficients.n_sums, self.program.linear_width))
        collapse(tuple(self._double), frozen(index, np.int64), coefficients.plain(np.float64), w)
        return w

    def projected(self, index: Array, w: Array) -> Array:
        """For a linear program: self[index] @ w.T."""
        return project(tuple(self._double), frozen(index, np.int64), w)

    @cached_property
    def sides(self) -> tuple[Any, ...]:
        """As `calling` takes them, in float64 and in float32."""
        return tuple(
            side_of(self.program.code[dtype], self.packed(dtype)) for dtype in (np.float64, np.float32)
        )

    @property
    def tiles_a_turn(self) -> int:
        return math.ceil(TURN_WORK / (codes.TILE * self._pair_work)) if SHORT_TURNS.is_set() else 0

    def diagonal(self) -> Array:
        """k(x, x); (n,)."""
        out = np.empty((1, len(self.rows)))
        self._run(codes.DIAGONAL, self.everything, self, self.everything, _NO_COEFFICIENTS, out)
        return out[0]

    def _parts(self, length: int, pairs_each: int) -> list[slice]:
        step = max(_LOOKUP_PAIRS // max(pairs_each, 1) if self.program.lookups else length, 1)
        if step * pairs_each * self._pair_work > _UNINTERRUPTED_WORK and allowance.CURRENT.get():
            least = codes.TILE_ROWS if self.program.lookups else codes.TILE_COLUMNS * thread_count()
            step = min(step, least * math.ceil(_UNINTERRUPTED_WORK / (least * pairs_each * self._pair_work)))
        return [slice(start, start + step) for start in range(0, length, step)]

    def _look_up(self, mode: int, index: Array, other: "Operand", other_index: Array, dtype: Any) -> Array:
        if not self.program.lookups:
            return np.empty((0, 0, 0), dtype)
        tables = []
        for lookup, own, theirs in zip(self.program.lookups, self.states, other.states, strict=True):
            left, right = Side(own, index, self.is_basis), Side(theirs, other_index, other.is_basis)
            tables.append(
                lookup.diagonal(left)[None] if mode == codes.DIAGONAL else lookup.block(left, right)
            )
        with np.errstate(over="ignore"):
            return np.array(tables, dtype, order="C")

    def _run(
        self, mode: int, index: Array, other: "Operand", other_index: Array, weights: Coefficients, out: Array
    ) -> None:
        allowance.check_wanted()
        dtype = out.dtype.type
        task = partial(
            evaluate,
            tuple(self.program.code[dtype]),
            tuple(self.packed(dtype)),
            index if index is self.everything else frozen(index, np.int64),
            tuple(other.packed(dtype)),
            frozen(other_index, np.int64),
            self._look_up(mode, index, other, other_index, dtype),
            mode,
            weights.plain(dtype),
            out,
            np.zeros(1, np.int64),
            self.tiles_a_turn,
        )
        height = codes.TILE_COLUMNS if mode == codes.DIAGONAL else len(index)
        worth = min(
            height * len(other_index) * self.cost / _WORTH_A_THREAD, len(other_index) / codes.TILE_COLUMNS
        )
        if worth < 2:
            task()
        else:
            run_all([task] * min(int(worth), thread_count()))
