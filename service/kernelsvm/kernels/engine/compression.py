"""Matrices as CSR arrays. SciPy's own conversion takes several passes, and most of a short request's time."""

from typing import Any

import numpy as np
from scipy import sparse

from kernelsvm.arrays import Array, Matrix
from kernelsvm.compiling import compiled
from kernelsvm.kernels.engine.lanes import item, put


def frozen(array: Any, dtype: Any) -> Array:
    """A read-only, C-contiguous view: one type for Numba, wherever the array came from."""
    view = np.ascontiguousarray(array, dtype)
    view = view.view() if view.flags.aligned else view.copy()
    view.setflags(write=False)
    return view


@compiled
def _compress(matrix: Any) -> Any:
    n_rows, width = matrix.shape
    total = 1  # Each cell is written, and kept only if it is not 0, so one place is spare.
    for at in range(matrix.size):
        total += item(matrix, at) != 0
    starts, indices, values = np.zeros(n_rows + 1, np.int64), np.empty(total, np.int32), np.empty(total)
    kept = 0
    for row in range(n_rows):
        for feature in range(width):
            value = item(matrix, row * width + feature)
            put(indices, kept, np.int32(feature))
            put(values, kept, value)
            kept += value != 0
        starts[row + 1] = kept
    return starts, indices[:kept], values[:kept]


@compiled
def _squared_norms(starts: Any, values: Any) -> Any:
    norms = np.empty(len(starts) - 1)
    for row in range(len(norms)):
        total = 0.0
        for at in range(starts[row], starts[row + 1]):
            total += item(values, at) ** 2
        norms[row] = total
    return norms


def compressed(matrix: Matrix) -> tuple[Array, Array, Array, Array]:
    """Starts, indices and values, with each row's features once and in order; and the squared norms."""
    if sparse.issparse(matrix):
        matrix = sparse.csr_array(matrix)
        if not matrix.has_canonical_format:
            matrix = matrix.copy()
            matrix.sum_duplicates()
        starts, indices, values = matrix.indptr, matrix.indices, matrix.data
    else:
        starts, indices, values = _compress(frozen(matrix, np.float64))
    return starts, indices, values, _squared_norms(frozen(starts, np.int64), frozen(values, np.float64))
