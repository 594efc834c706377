"""Rows made ready once, that others are compared with: training rows, support vectors, or a search's Y."""

import math
import re
from collections.abc import Callable, Iterator
from functools import cached_property
from typing import Any, TypeAlias

import numpy as np

from kernelsvm.allowance import Scratch
from kernelsvm.arrays import Array, Matrix, Rows
from kernelsvm.errors import Invalid
from kernelsvm.kernels.builtin.algebra import inverse_roots
from kernelsvm.kernels.builtin.histograms import NegativeCount
from kernelsvm.kernels.engine.operands import Coefficients, Operand
from kernelsvm.kernels.engine.program import Program
from kernelsvm.kernels.engine.views import row_sums

Tiles: TypeAlias = Callable[[slice, slice], Array]

PRECISIONS = {"float64": np.float64, "float32": np.float32}
# A linear kernel's sums are taken through a dense w, up to this length.
_MAX_LINEAR_WIDTH = 2**20
# New rows are read so many numbers at a time, but enough rows to fill a tile for each of a few threads.
BLOCK_CELLS, LEAST_BLOCK_ROWS = 2**19, 128
_BYTES_A_LETTER, _LETTERS_A_STRING = 24, 4
_NO_MATRIX, _NO_PLACES = np.empty((0, 0)), np.arange(0)


def not_finite(place: str, value: float) -> Invalid:
    return Invalid(
        f"The kernel is not finite ({value}) for {place}. Scale the rows or lower the kernel's parameters; "
        "in a formula, look for a division by 0, or a root or logarithm of a negative number.",
        code="kernel_not_finite",
        field="kernel",
    )


def counted_from(first: int, error: Invalid) -> Invalid:
    """An error that names a row of a block, with that row's place among all the rows."""
    if not first:
        return error
    message = re.sub(r"(?<=\brow )\d+", lambda row: str(first + int(row[0])), error.message, count=1)
    return type(error)(message, code=error.code, field=error.errors[0].field if error.errors else None)


class Basis:
    """Immutable and safe to share between threads. `indefinite` says that the kernel was shown to be so."""

    def __init__(self, program: Program, rows: Rows, field: str, *, indefinite: bool = False) -> None:
        self.rows = rows
        self.indefinite = indefinite
        self._program = program
        self._field = field
        self._own = self._read(rows, field, None)
        self.is_linear = 0 < program.linear_width <= _MAX_LINEAR_WIDTH
        self._last_collapsed: tuple[Coefficients, Array] | None = None

    def __len__(self) -> int:
        return len(self.rows)

    def _read(self, rows: Rows, field: str, basis: Operand | None) -> Operand:
        try:
            return Operand(self._program, rows, basis, is_paid=basis is not None)
        except NegativeCount as error:
            raise NegativeCount(f"{field} {error.message}", field=field) from None

    def blocks(self, rows: Rows, most_rows: float = math.inf) -> Iterator[tuple[int, Rows]]:
        """New rows, a few megabytes at a time, each block with the place of its first row."""
        self._program.spend_on_reading(rows)
        step = LEAST_BLOCK_ROWS
        if len(rows) > step:
            step = max(int(BLOCK_CELLS / (1 + self._program.cells_a_row(rows))), step)
        step = int(min(step, most_rows))
        for first in range(0, max(len(rows), 1), step):
            with Scratch():
                yield first, rows if len(rows) <= step else rows.take(slice(first, first + step))

    @property
    def cost(self) -> float:
        """Roughly, the arithmetic operations in one kernel value."""
        return self._own.cost

    @cached_property
    def first_equal(self) -> Array:
        """For each row, the first one that equals it; (n_basis,)."""
        return first_duplicates(self.rows)

    @cached_property
    def diagonal(self) -> Array:
        """k(b, b); (n_basis,)."""
        values = self._own.diagonal()
        if not np.isfinite(values).all():
            row = int(np.argmin(np.isfinite(values)))
            raise not_finite(f"{self._field} row {row} with itself", values[row])
        return values

    @cached_property
    def _inverse_roots(self) -> Array:
        return inverse_roots(self.diagonal)

    def bytes_beyond(self, numbers: Matrix) -> int:
        """Roughly, the memory that it holds apart from these numbers, which it was made from."""
        shared = numbers if isinstance(numbers, np.ndarray) else numbers.data
        own = self.rows.numbers.data if self.rows.is_sparse else self.rows.numbers
        arrays = (own, self._own.everything, *self._own.packed(np.float64)[:-1])
        letters = sum(_LETTERS_A_STRING + mean for mean, _ in self.rows.text_lengths) * len(self)
        n_bytes = _BYTES_A_LETTER * letters * len(self._program.lookups)
        return int(n_bytes) + sum(each.nbytes for each in arrays if not np.may_share_memory(each, shared))

    def at(self, positions: Array, rows: Rows, first: int = 0) -> Array:
        """k(rows, basis[positions]), which may not be finite. Errors count the rows from `first`."""
        try:
            left = self._read(rows, "X", self._own)
        except Invalid as error:
            raise counted_from(first, error) from None
        return left.block(left.everything, self._own, positions)

    def similarity(self, rows: Rows | None = None, normalize: bool = False, field: str = "X") -> Array:
        """k(rows, basis); (n_rows, n_basis). Without `rows`, the basis with itself."""
        return self.tiles(rows, normalize, field)(slice(None), slice(None))

    def tiles(
        self, rows: Rows | None = None, normalize: bool = False, field: str = "X", first: int = 0
    ) -> Tiles:
        """`similarity`, a part at a time. The rows are read once, and errors count them from `first`."""
        own_roots = self._inverse_roots if normalize else None
        try:
            left = self._own if rows is None else self._read(rows, field, self._own)
            roots = None if own_roots is None else (inverse_roots(left.diagonal()), own_roots)
        except Invalid as error:
            raise counted_from(first, error) from None

        def tile(down: slice, across: slice) -> Array:
            index, own_index = left.everything[down], self._own.everything[across]
            values = left.block(index, self._own, own_index)
            if not np.isfinite(values).all():
                i, j = np.argwhere(~np.isfinite(values))[0]
                place = f"{field} row {first + index[i]} and {self._field} row {own_index[j]}"
                raise not_finite(place, values[i, j])
            if roots:
                values *= roots[0][down, None]
                values *= roots[1][across]
            return values

        return tile

    def weighted_sums(
        self, coefficients: Coefficients, rows: Rows, precision: str = "float64", first: int = 0
    ) -> Array:
        """k(rows, basis) @ coefficients, tile by tile; (n_rows, n_sums), as float64."""
        try:
            return self._sums(coefficients, self._read(rows, "X", self._own), PRECISIONS[precision])
        except Invalid as error:
            raise counted_from(first, error) from None

    def sums_work(self, coefficients: Coefficients, rows: Rows, n_rows: int) -> float:
        """The operations of `weighted_sums` for `n_rows` such rows."""
        if self._collapses(coefficients):
            return self._program.work(rows, rows, (n_rows, coefficients.n_sums))
        return self._program.work(rows, self.rows, (n_rows, len(self))) + 4 * n_rows * len(
            coefficients.values
        )

    def _collapses(self, coefficients: Coefficients) -> bool:
        return self.is_linear and coefficients.n_sums * self._program.linear_width <= 16 * _MAX_LINEAR_WIDTH

    def _sums(self, coefficients: Coefficients, other: Operand, dtype: Any) -> Array:
        index = other.everything
        if self._collapses(coefficients):
            sums = other.projected(index, self._collapsed(coefficients))
        else:
            sums = self._own.sums(self._own.everything, coefficients, other, index, dtype)
        if np.count_nonzero(np.isfinite(sums)) == sums.size:
            return sums.astype(np.float64, copy=False)
        if dtype is not np.float64:
            return self._sums(coefficients, other, np.float64)
        row, column = np.argwhere(~np.isfinite(sums))[0]
        raise not_finite(f"X row {row}", sums[row, column])

    def _collapsed(self, coefficients: Coefficients) -> Array:
        """A model asks with the same coefficients every time."""
        last = self._last_collapsed
        if last is None or last[0] is not coefficients:
            last = self._last_collapsed = (
                coefficients,
                self._own.collapsed(self._own.everything, coefficients),
            )
        return last[1]

    def block(self, index: Array, other_index: Array, dtype: Any = np.float64) -> Array:
        """K[index][:, other_index] of the basis with itself. For solvers: nothing is checked."""
        return self._own.block(index, self._own, other_index, dtype)

    def square(self, index: Array, dtype: Any = np.float64) -> Array:
        """`block(index, index)`, computing only half of it."""
        return self._own.square(index, dtype)

    @property
    def looks_up(self) -> bool:
        """Whether its values need Python, so that compiled code can only read them from a matrix."""
        return bool(self._program.lookups)

    def for_compiled_code(self) -> Any:
        """A `source` and its two sides, as `engine/calling.py` defines them."""
        width = self._program.linear_width if self.is_linear else 0
        return (_NO_MATRIX, _NO_PLACES, width, float(self.cost), self._own.tiles_a_turn), *self._own.sides

    def product(self, index: Array, weights: Array, other_index: Array, dtype: Any = np.float64) -> Array:
        """weights @ K[index][:, other_index], never held whole. For solvers: nothing is checked."""
        if self.is_linear:
            return self._own.projected(other_index, self._own.collapsed(index, Coefficients.of(weights)))[
                :, 0
            ]
        return self._own.sums(index, Coefficients.of(weights), self._own, other_index, dtype)[:, 0]


def first_duplicates(rows: Rows) -> Array:
    """For each row, the first row that equals it (usually itself); (n,)."""
    numbers, own = rows.numbers, np.arange(len(rows))
    mix = np.random.default_rng(0).uniform(1, 2, numbers.shape[1])
    with np.errstate(all="ignore"):
        keys = numbers @ mix if rows.is_sparse else np.einsum("ij,j->i", numbers, mix)
    for text in rows.texts:
        seen: dict[str, int] = {}
        keys = keys + np.array([seen.setdefault(value, len(seen)) for value in text]) * np.pi
    order = np.argsort(keys)
    starts = np.flatnonzero(np.concatenate([[True], keys[order[1:]] != keys[order[:-1]]]))
    first = np.empty_like(own)
    first[order] = np.repeat(np.minimum.reduceat(order, starts), np.diff(starts, append=len(own)))
    # Equal keys only suggest equal rows.
    suspects = np.flatnonzero(first != own)
    differ = row_sums(numbers[suspects] != numbers[first[suspects]]).ravel() > 0
    for text in rows.texts:
        differ |= text[suspects] != text[first[suspects]]
    first[suspects[differ]] = suspects[differ]
    return first
