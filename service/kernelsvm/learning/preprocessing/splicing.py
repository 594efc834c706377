"""Rows that take some of their columns from other rows. A column's features always move together."""

from collections.abc import Callable
from typing import TypeAlias

import numpy as np
from scipy import sparse

from kernelsvm.arrays import Array, Layout, Matrix, Rows
from kernelsvm.kernels.engine.views import dense

# From positions of rows and of columns, which broadcast, to whether each such cell is meant.
CellTest: TypeAlias = Callable[[Array, Array], Array]


def stored_like(rows: Rows, example: Rows) -> Rows:
    """Dense or sparse, as `example` is."""
    if rows.is_sparse == example.is_sparse:
        return rows
    return Rows(sparse.csr_array(rows.numbers) if example.is_sparse else dense(rows.numbers), rows.texts)


def stacked(first: Rows, second: Rows) -> Rows:
    parts = [first.numbers, stored_like(second, first).numbers]
    numbers = sparse.vstack(parts, "csr") if first.is_sparse else np.vstack(parts)
    return Rows(numbers, tuple(map(np.concatenate, zip(first.texts, second.texts, strict=True))))


def spliced(rows: Rows, donors: Rows, layout: Layout, is_donated: CellTest) -> Rows:
    """Each row, with some cells of the donor that has its position. Both are stored alike."""
    each = np.arange(len(rows))
    if rows.is_sparse:
        own = _only(rows.numbers, layout, lambda *cell: ~is_donated(*cell))
        numbers = own + _only(donors.numbers, layout, is_donated)
    else:
        numbers = np.where(is_donated(each[:, None], layout.owners), donors.numbers, rows.numbers)
    texts = zip(layout.text_positions, donors.texts, rows.texts, strict=True)
    return Rows(
        numbers, tuple(np.where(is_donated(each, np.array(at)), theirs, own) for at, theirs, own in texts)
    )


def with_column_of(rows: Rows, donors: Rows, layout: Layout, position: int) -> Rows:
    return spliced(rows, donors, layout, lambda _, columns: columns == position)


def differing_cells(rows: Rows, others: Rows, layout: Layout) -> tuple[Array, Array]:
    """The rows and the columns of the cells in which each row differs from the one at its position."""
    down, across = (rows.numbers != others.numbers).nonzero()
    cells = [down.astype(np.int64) * layout.n_columns + layout.owners[across]]
    for at, own, theirs in zip(layout.text_positions, rows.texts, others.texts, strict=True):
        cells.append(np.flatnonzero(own != theirs) * layout.n_columns + at)
    down, across = np.divmod(np.unique(np.concatenate(cells)), layout.n_columns)
    return down, across


def _only(matrix: Matrix, layout: Layout, is_kept: CellTest) -> Matrix:
    down = np.repeat(np.arange(matrix.shape[0]), np.diff(matrix.indptr))
    data = matrix.data * is_kept(down, layout.owners[matrix.indices])
    return sparse.csr_array((data, matrix.indices, matrix.indptr), matrix.shape)
