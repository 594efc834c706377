"""Kernel matrices that a fold's trials share, where a value costs much more to compute than to read."""

import threading
from dataclasses import replace
from typing import Any

import numpy as np

from kernelsvm.kernels import Basis, FeatureSpace, parse_kernel
from kernelsvm.kernels.distance import RBF
from kernelsvm.kernels.rows import Array
from kernelsvm.learning.prepared import Prepared
from kernelsvm.solver import Gram
from kernelsvm.solver.columns import add_rows

MAX_MATRIX_BYTES = 300 * 2**20
_WORTH_HOLDING = 100  # operations for each value
_SQUARED_DISTANCE = parse_kernel({"type": "formula", "formula": "sqdist(x, y)"})


class _HeldGram:
    cost = 4.0

    def __init__(self, basis: Basis, matrix: Array) -> None:
        self.indefinite, self.diagonal, self.twins = basis.indefinite, basis.diagonal, basis.twins
        self._matrix = matrix

    def block(self, index: Array, other_index: Array, dtype: Any = np.float64) -> Array:
        flat = index[:, None] * len(self._matrix) + other_index
        return self._matrix.take(flat).astype(dtype, copy=False)

    def product(self, index: Array, weights: Array, other_index: Array, dtype: Any = np.float64) -> Array:
        total = np.zeros(len(self._matrix))
        add_rows(self._matrix, index, weights, total)
        return total[other_index]


class FoldGrams:
    """For one fold. A matrix serves every C, and an RBF kernel's distances serve every gamma."""

    def __init__(self, scale: str) -> None:
        self._scale = scale
        self._distances: dict[Any, Array] = {}
        self._lock = threading.Lock()

    def of(self, prepared: Prepared, n_fits: int) -> Gram:
        basis, kernel = prepared.basis, prepared.space.kernel
        if n_fits < 2 or basis.cost < _WORTH_HOLDING or 8 * len(basis) ** 2 > MAX_MATRIX_BYTES:
            return basis
        if not isinstance(kernel, RBF) or isinstance(kernel.gamma, tuple):
            return _HeldGram(basis, basis.similarity())
        matrix = self._squared_distances(prepared) * -kernel.gamma
        return _HeldGram(basis, np.exp(matrix, out=matrix))

    def _squared_distances(self, prepared: Prepared) -> Array:
        columns, rows = prepared.space.kernel.columns, prepared.rows
        with self._lock:
            if columns not in self._distances:
                kernel = replace(_SQUARED_DISTANCE, columns=columns)
                space = FeatureSpace.fit(kernel, prepared.space.layout, rows, self._scale)
                self._distances = {columns: space.basis(rows).similarity()}
            return self._distances[columns]
