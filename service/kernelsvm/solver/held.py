"""A kernel matrix held whole, for many fits to share where a value costs far more to compute than to read."""

from typing import Any

import numpy as np

from kernelsvm.kernels import Basis
from kernelsvm.kernels.rows import Array
from kernelsvm.solver.columns import add_rows

MAX_MATRIX_BYTES = 300 * 2**20
_WORTH_HOLDING = 100  # operations for each value


def is_worth_holding(basis: Basis) -> bool:
    return basis.cost >= _WORTH_HOLDING and not basis.is_linear and 8 * len(basis) ** 2 <= MAX_MATRIX_BYTES


class HeldGram:
    cost = 4.0
    is_linear = False

    def __init__(self, basis: Basis, matrix: Array) -> None:
        self.indefinite, self.diagonal, self.twins = basis.indefinite, basis.diagonal, basis.twins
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
