"""The columns of a model, as reasons and importances name them."""

from collections.abc import Iterator

import numpy as np

from kernelsvm.arrays import Array, ColumnRef, Layout
from kernelsvm.errors import Invalid
from kernelsvm.kernels import Kernel
from kernelsvm.kernels.learned.kernel import Fitted
from kernelsvm.kernels.scope import Scope
from kernelsvm.learning import Model


def column_names(layout: Layout) -> list[ColumnRef]:
    """Or positions among the features' columns, where they have none."""
    if not layout.columns:
        return list(range(layout.n_features))
    return [at if each.name is None else each.name for at, each in enumerate(layout.columns)]


def may_be_read(model: Model) -> Array:
    """For each column, False if the kernel is known not to read it; (n_columns,)."""
    is_read = np.zeros(model.space.layout.n_columns, bool)
    for positions in _read_by(model.space.kernel, model.space.scope()):
        is_read[positions] = True
    return is_read


def _read_by(kernel: Kernel, scope: Scope) -> Iterator[Array]:
    if isinstance(kernel, Fitted):  # Its other parts name their columns among all.
        yield scope.layout.owners[kernel.metric.curves.sources]
    else:
        scope = scope.select(kernel.columns)
        if not kernel.parts:
            yield np.asarray(scope.positions, np.intp)
    for part in kernel.parts:
        yield from _read_by(part, scope)


def require_columns(model: Model, field: str) -> None:
    if model.space.kernel.precomputed:
        raise Invalid(
            f"{field} needs the rows' own columns, and a precomputed kernel sees only similarities. "
            "Train again on the rows, with the kernel as a formula or a plugin.",
            code="needs_retraining",
            field=field,
        )
