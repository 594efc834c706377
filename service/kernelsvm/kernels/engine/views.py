"""What a kernel reads of each row alone: chosen columns, scaled or not, and functions of them."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field

import numpy as np
from scipy import sparse

from kernelsvm.errors import OverLimit
from kernelsvm.kernels.rows import Array, Matrix, Rows

MAX_DENSIFIED_CELLS = 250_000_000


@dataclass(frozen=True)
class View:
    """Rows -> (n, width). Views with equal keys hold equal values, so a program reads them once."""

    key: Hashable
    width: int = field(compare=False)
    read: Callable[[Rows], Matrix] = field(compare=False)
    mostly_zero: bool = field(default=False, compare=False)
    # The same view but for a shift, which no distance sees. It keeps the zeros that centring would fill.
    uncentred: "View | None" = field(default=None, compare=False)

    def map(
        self, name: Hashable, function: Callable[[Matrix], Matrix], width: int, *, mostly_zero: bool = False
    ) -> "View":
        return View((name, self.key), width, lambda rows: function(self.read(rows)), mostly_zero)

    def squared_norms(self) -> "View":
        return self.map("squared norms", lambda matrix: row_sums(matrix * matrix), 1)


def row_sums(matrix: Matrix) -> Array:
    """(n, d), dense or sparse -> (n, 1)."""
    return np.asarray(matrix.sum(axis=1)).reshape(-1, 1)


def dense(matrix: Matrix) -> Array:
    if not sparse.issparse(matrix):
        return matrix
    n_rows, n_columns = matrix.shape
    if n_rows * n_columns > MAX_DENSIFIED_CELLS:
        raise OverLimit(
            f"This kernel or scaling needs every cell of the {n_rows:,} x {n_columns:,} sparse rows, and the "
            f'limit is {MAX_DENSIFIED_CELLS:,}. Use scale "none" and a kernel of distances or dot products.'
        )
    return matrix.toarray()
