"""Under scale "auto", wild values are clipped for the fit where no scaling would bound them."""

from collections.abc import Callable

import numpy as np
from scipy import sparse

from kernelsvm.arrays import Array, Layout, Rows
from kernelsvm.kernels import Basis
from kernelsvm.kernels.extremes import CEILING, FLOOR, are_bounded
from kernelsvm.kernels.scaling import robust_bounds
from kernelsvm.kernels.widths import spaced
from kernelsvm.learning.tasks.targets import Targets

_PROBES = 50


def clipped(rows: Rows, bounds: Array) -> Rows:
    """Sparse rows keep their zeros."""
    if not are_bounded(bounds).any():
        return rows
    numbers, (floor, ceiling) = rows.numbers, bounds[[FLOOR, CEILING]]
    if not rows.is_sparse:
        return Rows(np.clip(numbers, floor, ceiling), rows.texts)
    data = np.clip(numbers.data, floor[numbers.indices], ceiling[numbers.indices])
    return Rows(sparse.csr_array((data, numbers.indices, numbers.indptr), numbers.shape), rows.texts)


def usual_limits(targets: Targets) -> tuple[float, float] | None:
    """The range of a regression's usual targets, if a few beyond it would set their deviation."""
    bounds = robust_bounds(targets.values[targets.counted, None], Layout(1), compress=False)
    return (float(bounds[FLOOR, 0]), float(bounds[CEILING, 0])) if are_bounded(bounds).any() else None


def without_wild_targets(targets: Targets, basis_of_rows: Callable[[], Basis]) -> Targets:
    """Extreme targets are real, and are kept, if their rows lie together: the features then explain them."""
    if (limits := usual_limits(targets)) is None:
        return targets
    basis, values, counted = basis_of_rows(), targets.values, targets.counted
    is_extreme = (values < limits[0]) | (values > limits[1])
    extremes = counted[is_extreme[counted]]
    n_together, first = 0, basis.first_equal[counted]
    n_copies = np.unique(first, return_counts=True)[1]
    for row in (probes := extremes[spaced(len(extremes), _PROBES)]):
        nearness = 2 * basis.block(np.array([row]), counted)[0] - basis.diagonal[counted]
        copies = (first == basis.first_equal[row]) & (values[counted] == values[row])
        # A row and its copies are one witness, unless they are far more than other rows have.
        nearness[copies if copies.sum() <= 3 * np.median(n_copies) else counted == row] = -np.inf
        n_together += is_extreme[counted[nearness.argmax()]]
    return targets if 2 * n_together > len(probes) else targets._replace(limits=limits)
