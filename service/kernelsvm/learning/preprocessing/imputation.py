"""A missing number (NaN) is replaced by the median of its column in the training rows."""

from functools import reduce

import numpy as np
from scipy import sparse

from kernelsvm.allowance import take_memory
from kernelsvm.arrays import Array
from kernelsvm.errors import Invalid
from kernelsvm.kernels import Rows
from kernelsvm.kernels.engine.blocks import by_columns, by_rows
from kernelsvm.kernels.engine.views import dense


def has_missing(rows: Rows) -> bool:
    return bool(np.count_nonzero(np.isnan(rows.numbers.data if rows.is_sparse else rows.numbers)))


def column_medians(rows: Rows) -> Array:
    """Of the numbers that are there, or 0 if none is; (d,)."""
    numbers, (n_rows, width) = rows.numbers, rows.numbers.shape
    if rows.is_sparse:
        filled = np.bincount(numbers.indices, minlength=width)
    else:
        filled = reduce(np.add, by_rows(lambda some: np.count_nonzero(numbers[some], axis=0), numbers.shape))
    medians = np.zeros(width)

    def find(some: Array, columns: Array) -> None:
        if (is_gap := np.isnan(columns)).any():
            columns.sort(axis=1)  # NaN goes last.
            known, each = n_rows - is_gap.sum(axis=1), np.arange(len(some))
            low, high = columns[each, (known - 1) // 2], columns[each, known // 2]
        else:
            columns.partition(n_rows // 2, axis=1)
            low, high = columns[:, : (n_rows + 1) // 2].max(axis=1), columns[:, n_rows // 2]
        medians[some] = np.nan_to_num(low / 2 + high / 2)

    # A column that is mostly zeros has median 0, which spares sorting wide, sparse rows.
    by_columns(find, numbers, np.flatnonzero(2 * filled >= n_rows))
    return medians


def impute(rows: Rows, medians: Array | None) -> Rows:
    """`rows` itself if nothing is missing. A precomputed kernel has no `medians`, nor a LIBSVM model."""
    if not has_missing(rows):
        return rows
    numbers = rows.numbers
    take_memory(numbers.size * (24 if rows.is_sparse else 9))
    if medians is None:
        row, column = np.argwhere(np.isnan(dense(numbers)))[0]
        place = f"X[{row}][{column}]"
        raise Invalid(
            f"{place} is missing, and a precomputed kernel or an imported model needs every value.",
            field=place,
        )
    if not rows.is_sparse:
        return Rows(np.where(np.isnan(numbers), medians, numbers), rows.texts)
    data = np.where(np.isnan(numbers.data), medians[numbers.indices], numbers.data)
    filled = sparse.csr_array((data, numbers.indices.copy(), numbers.indptr.copy()), shape=numbers.shape)
    filled.eliminate_zeros()
    return Rows(filled, rows.texts)
