"""What a kernel reads of each row alone: chosen columns, scaled or not, and functions of them."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field

import numpy as np
from scipy import sparse

from kernelsvm.arrays import Array, Matrix, Rows
from kernelsvm.kernels.budget import reserve

# The operations that one pass of NumPy over a cell is worth.
CELL_WORK = 100


@dataclass(frozen=True)
class View:
    """Rows -> (n, width). Views with equal keys hold equal values, so a program reads them once."""

    key: Hashable
    width: int = field(compare=False)
    read: Callable[[Rows], Matrix] = field(compare=False)
    mostly_zero: bool = field(default=False, compare=False)
    # The same view but for a shift, which no distance sees. It keeps the zeros that centring would fill.
    uncentred: "View | None" = field(default=None, compare=False)
    work: float = field(default=0.0, compare=False)  # Of reading one row, where it does not stay sparse.
    # For distances between rows that are mostly zeros: the columns that lie far from 0, which the sparse
    # shortcut would cancel on; their positions; and the view with those columns set to 0.
    split: "tuple[View, Array, View] | None" = field(default=None, compare=False)

    def map(
        self, name: Hashable, function: Callable[[Matrix], Matrix], width: int, *, mostly_zero: bool = False
    ) -> "View":
        work = self.work + (0 if mostly_zero else CELL_WORK * width)
        return View((name, self.key), width, lambda rows: function(self.read(rows)), mostly_zero, work=work)

    def squared_norms(self) -> "View":
        return self.map("squared norms", lambda matrix: row_sums(matrix * matrix), 1)


def row_sums(matrix: Matrix) -> Array:
    """(n, d), dense or sparse -> (n, 1)."""
    return np.asarray(matrix.sum(axis=1)).reshape(-1, 1)


def dense(matrix: Matrix) -> Array:
    if not sparse.issparse(matrix):
        return matrix
    reserve(
        matrix.shape[0] * matrix.shape[1],
        "Filling out the sparse rows for this kernel or scaling",
        'Use scale "none" and a kernel of distances or dot products.',
    )
    return matrix.toarray()
