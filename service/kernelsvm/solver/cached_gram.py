"""A whole kernel matrix that many fits share, where a value costs far more to compute than to read."""

from typing import Any

import numpy as np

from kernelsvm.arrays import Array
from kernelsvm.kernels import Basis
from kernelsvm.solver.columns import add_rows

MAX_MATRIX_BYTES = 300 * 2**20
_WORTH_CACHING = 100  # operations for each value


def is_worth_caching(basis: Basis) -> bool:
    return basis.cost >= _WORTH_CACHING and not basis.is_linear and 8 * len(basis) ** 2 <= MAX_MATRIX_BYTES


class CachedGram:
    cost = 4.0
    is_linear = False

    def __init__(self, basis: Basis, matrix: Array) -> None:
        self.indefinite, self.diagonal, self.first_equal = basis.indefinite, basis.diagonal, basis.first_equal
        self._matrix = matrix

    def block(self, index: Array, other_index: Array, dtype: Any = np.float64) -> Array:
        flat = index[:, None] * len(self._matrix) + other_index
        return self._matrix.take(flat).astype(dtype, copy=False)

    def square(self, index: Array, dtype: Any = np.float64) -> Array:
        return self.block(index, index, dtype)

    def product(self, index: Array, weights: Array, other_index: Array, dtype: Any = np.float64) -> Array:
        total = np.zeros(len(self._matrix))
        add_rows(self._matrix, index, weights, total)
        return total[other_index]
