"""The columns of a model, as reasons and importances name them."""

import numpy as np

from kernelsvm.arrays import Array, ColumnRef, Layout
from kernelsvm.errors import Invalid
from kernelsvm.kernels.learned.kernel import Fitted
from kernelsvm.learning import Model


def column_names(layout: Layout) -> list[ColumnRef]:
    """Or positions among the features' columns, where they have none."""
    if not layout.columns:
        return list(range(layout.n_features))
    return [at if each.name is None else each.name for at, each in enumerate(layout.columns)]


def may_be_read(model: Model) -> Array:
    """For each column, False if the kernel is known not to read it; (n_columns,)."""
    space, kernel = model.space, model.space.kernel
    is_read = np.zeros(space.layout.n_columns, bool)
    if isinstance(kernel, Fitted) and not kernel.others:
        is_read[space.layout.owners[kernel.metric.curves.sources]] = True
    else:
        is_read[list(space.scope().select(kernel.columns).positions)] = True
    return is_read


def require_columns(model: Model, field: str) -> None:
    if model.space.kernel.precomputed:
        raise Invalid(
            f"{field} needs the rows' own columns, and a precomputed kernel sees only similarities. "
            "Train again on the rows, with the kernel as a formula or a plugin.",
            code="needs_retraining",
            field=field,
        )
