"""A whole kernel matrix that many fits share, where a value costs far more to compute than to read."""

from typing import Any

import numpy as np

from kernelsvm.arrays import Array
from kernelsvm.kernels import Basis
from kernelsvm.solver.columns import add_rows
from kernelsvm.solver.problem import finite

MAX_MATRIX_BYTES = 300 * 2**20
_WORTH_CACHING = 100  # operations for each value


def is_worth_caching(basis: Basis, *, in_whole_blocks: bool = False) -> bool:
    """A linear kernel needs few values, unless the fits work out their matrices `in_whole_blocks`."""
    fits = 8 * len(basis) ** 2 <= MAX_MATRIX_BYTES
    return fits and basis.cost >= _WORTH_CACHING and (in_whole_blocks or not basis.is_linear)


class CachedGram:
    """`matrix` is between the `rows` of the basis, or all of them. It serves for no other row."""

    cost = 4.0
    is_linear = looks_up = False

    def __init__(self, basis: Basis, matrix: Array, rows: Array | None = None) -> None:
        self.indefinite, self.diagonal = basis.indefinite, basis.diagonal
        self._basis, self._matrix, self._places = basis, matrix, np.arange(len(basis))
        if rows is not None:
            self._places[rows] = np.arange(len(rows))
        self.first_equal = basis.first_equal if rows is None else np.arange(len(basis))

    @classmethod
    def of(cls, basis: Basis, rows: Array | None = None) -> "CachedGram":
        return cls(basis, finite(basis.square(np.arange(len(basis)) if rows is None else rows)), rows)

    def block(self, index: Array, other_index: Array, dtype: Any = np.float64) -> Array:
        flat = self._places[index, None] * len(self._matrix) + self._places[other_index]
        return self._matrix.take(flat).astype(dtype, copy=False)

    def square(self, index: Array, dtype: Any = np.float64) -> Array:
        return self.block(index, index, dtype)

    def product(self, index: Array, weights: Array, other_index: Array, dtype: Any = np.float64) -> Array:
        total = np.zeros(len(self._matrix))
        add_rows(self._matrix, self._places[index], weights, total)
        return total[self._places[other_index]]

    def for_compiled_code(self) -> Any:
        (_, _, _, _, tiles_a_turn), *sides = self._basis.for_compiled_code()
        return (self._matrix, self._places, 0, self.cost, tiles_a_turn), *sides
