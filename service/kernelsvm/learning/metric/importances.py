"""How much each column moves a learned model's scores, when its values are shuffled among the rows."""

from typing import Any

import numpy as np
from scipy import linalg

from kernelsvm.arrays import Rows
from kernelsvm.kernels import Coefficients, FeatureSpace
from kernelsvm.kernels.learned.kernel import Fitted
from kernelsvm.learning.metric.sample import MOST_FEATURES, aims_of, relative_weights
from kernelsvm.learning.preprocessing.splicing import with_column_of
from kernelsvm.learning.tasks.targets import Targets

# The scores are those of a fit to so many rows, since the model's own could take longer than its training.
_FITTED_ROWS, _SHUFFLED_ROWS = 1000, 200


def column_importances(
    space: FeatureSpace, rows: Rows, targets: Targets, ridge: float, seed: int
) -> list[dict[str, Any]]:
    """Shares of the mean squared change, largest first."""
    random, layout = np.random.default_rng(seed), space.layout
    order = random.permutation(targets.counted)
    some, probes = order[:_FITTED_ROWS], rows.take(order[-_SHUFFLED_ROWS:])
    basis = space.basis(rows.take(some))
    matrix = basis.square(np.arange(len(some))) + np.diag(ridge / relative_weights(targets.take(some)))
    aims = aims_of(targets.take(some))
    solved = linalg.cho_solve(linalg.cho_factor(matrix), aims - aims.mean(axis=0))
    coefficients, donors = Coefficients.of(solved), probes.take(np.roll(np.arange(len(probes)), 1))
    before = basis.weighted_sums(coefficients, probes, "float32")
    listed, read = _columns(space)
    changes = np.zeros(len(listed))
    for at in np.flatnonzero(np.isin(listed, read)):
        shuffled = with_column_of(probes, donors, layout, listed[at])
        after = basis.weighted_sums(coefficients, shuffled, "float32")
        changes[at] = ((after - before) ** 2).mean()
    shares = changes / changes.sum() if changes.any() else changes
    names = [layout.columns[at].name if layout.columns else None for at in listed]
    return [
        {"column": listed[at] if names[at] is None else names[at], "share": float(shares[at])}
        for at in np.argsort(-shares, kind="stable")
    ]


def _columns(space: FeatureSpace) -> tuple[list[int], list[int]]:
    """The positions to list, and of those the ones to measure. A very wide table lists only the latter."""
    kernel, layout = space.kernel, space.layout
    assert isinstance(kernel, Fitted)
    offered = list(dict.fromkeys(space.scope().select(kernel.columns).positions))
    read = set(layout.owners[kernel.metric.curves.sources].tolist())
    if layout.columns:
        offered = [at for at in offered if layout.columns[at].width or layout.columns[at].kind == "text"]
        read.update(at for at in offered if kernel.others and layout.columns[at].kind in ("text", "vector"))
    if len(offered) > MOST_FEATURES:
        return sorted(read), sorted(read)
    return offered, offered if kernel.others else sorted(read)
