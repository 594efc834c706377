"""A missing number (NaN) is replaced by the median of its column in the training rows."""

from functools import partial

import numpy as np
from scipy import sparse

from kernelsvm.allowance import take_memory
from kernelsvm.arrays import Array
from kernelsvm.errors import Invalid
from kernelsvm.kernels import Rows
from kernelsvm.kernels.engine.views import dense
from kernelsvm.kernels.extremes import column_blocks
from kernelsvm.threads import run_all


def has_missing(rows: Rows) -> bool:
    return bool(np.count_nonzero(np.isnan(rows.numbers.data if rows.is_sparse else rows.numbers)))


def column_medians(rows: Rows) -> Array:
    """Of the numbers that are there, or 0 if none is; (d,)."""
    numbers, (n_rows, width) = rows.numbers, rows.numbers.shape
    if rows.is_sparse:
        filled = np.bincount(numbers.indices, minlength=width)
    else:
        filled = np.count_nonzero(numbers, axis=0)
    # A column that is mostly zeros has median 0, which spares sorting wide, sparse rows.
    wanted, medians = np.flatnonzero(2 * filled >= n_rows), np.zeros(width)

    def find(some: Array) -> None:
        columns = np.array(dense(numbers[:, some]).T, order="C")
        columns.sort(axis=1)  # NaN goes last.
        known, each = n_rows - np.isnan(columns).sum(axis=1), np.arange(len(some))
        medians[some] = np.nan_to_num(columns[each, (known - 1) // 2] / 2 + columns[each, known // 2] / 2)

    run_all([partial(find, some) for some in column_blocks(wanted, numbers)])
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
