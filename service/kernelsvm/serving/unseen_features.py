"""svmlight features beyond a model's last. Its training rows were 0 there, so they count, as in LIBSVM."""

from typing import NamedTuple

import numpy as np
from scipy import sparse

from kernelsvm.arrays import Array, Matrix, Rows
from kernelsvm.errors import Notice
from kernelsvm.learning import Model
from kernelsvm.serving.loaded_model import LoadedModel
from kernelsvm.tables import Table


class Widened(NamedTuple):
    model: Model
    rows: list[Rows]
    warnings: tuple[Notice, ...] = ()


def with_unseen_features(loaded: LoadedModel, *sent: tuple[Table, Rows]) -> Widened:
    """The model, and each table's encoded rows, with a column for each such feature that occurs."""
    model, rows = loaded.model, [each for _, each in sent]
    found = [(table, table.beyond) for table, _ in sent if table.beyond is not None and table.beyond.nnz]
    if not found:
        return Widened(model, rows)
    first = found[0][0]
    last = first.n_columns - 1 + (first.first_index or 0)
    has = f"{first.field} has features beyond index {last}, the model's last."
    if not loaded.encoding.open_ended or not all(k.ignores_zero_columns for k in model.space.kernel.walk()):
        return Widened(model, rows, (Notice("ignored_columns", f"{has} They were ignored."),))
    unseen = np.unique(np.concatenate([beyond.indices for _, beyond in found]))
    first.limits.check_shape(first.field, 1, first.n_columns + len(unseen))
    notice = Notice("unseen_features", f"{has} They count, as features that were 0 in every training row.")
    rows = [_with_columns(each, table.beyond, unseen) for table, each in sent]
    return Widened(model.widened(len(unseen)), rows, (notice,))


def _with_columns(rows: Rows, beyond: Matrix | None, unseen: Array) -> Rows:
    more = sparse.csr_array((len(rows), len(unseen)))
    if beyond is not None:
        more = sparse.csr_array(
            (beyond.data, np.searchsorted(unseen, beyond.indices), beyond.indptr), more.shape
        )
    return Rows(sparse.hstack([sparse.csr_array(rows.numbers), more], "csr"))
