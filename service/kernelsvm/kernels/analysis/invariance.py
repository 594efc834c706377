"""Stationarity and isotropy by experiment: move or turn seeded rows, and see if the kernel notices."""

from collections.abc import Callable

import numpy as np

from kernelsvm.arrays import Array, Rows
from kernelsvm.errors import Invalid
from kernelsvm.kernels.analysis.samples import SPREADS, sample_rows
from kernelsvm.kernels.base import Invariance
from kernelsvm.kernels.diagnosis import ROUNDING
from kernelsvm.kernels.scope import Scope
from kernelsvm.kernels.space import FeatureSpace

_ROWS = 12
_MAX_CELLS = 200_000
_MAX_WIDTH = 1_000_000


def invariance_of(space: FeatureSpace, seed: int) -> Invariance:
    """What the construction leaves open is sampled. None where no experiment can be made."""
    stationary, isotropic = space.kernel.invariance
    if any(part.family == "string" for part in space.kernel.walk()):
        return Invariance(False, False)
    if space.kernel.precomputed or space.layout.n_features > _MAX_WIDTH:
        return Invariance(stationary, isotropic)
    rng = np.random.default_rng([seed, 1])
    features = np.unique(Scope(space.layout, None, False).select(space.kernel.columns).features)

    def moved(numbers: Array) -> Array:
        return numbers + rng.uniform(0.5, 2, numbers.shape[1]) * abs(numbers).max()

    def reflected(numbers: Array) -> Array:
        """Reflections make up every rotation, and one needs no square matrix."""
        normal = np.zeros(numbers.shape[1])
        normal[features] = rng.normal(size=len(features))
        return numbers - np.outer(numbers @ normal, normal) * (2 / (normal @ normal))

    if stationary is None:
        stationary = _is_unchanged(space, moved, seed)
    if isotropic is None:
        isotropic = stationary and _is_unchanged(space, reflected, seed)
    return Invariance(stationary, isotropic)


def _is_unchanged(space: FeatureSpace, change: Callable[[Array], Array], seed: int) -> bool | None:
    count, verdict = max(2, min(_ROWS, _MAX_CELLS // max(space.layout.n_features, 1))), None
    for spread in SPREADS:
        for rows in sample_rows(space.layout, count, spread, seed):
            try:
                before = space.basis(rows).similarity()
                after = space.basis(Rows(change(rows.numbers), rows.texts)).similarity()
            except Invalid:  # These rows are outside the kernel's domain.
                continue
            size = max(abs(before).max(), abs(after).max()) or 1.0
            # Against how much the values vary, or else a very wide kernel would pass any test.
            if abs(after / size - before / size).max() > ROUNDING * np.ptp(before / size) + 1e-11:
                return False
            verdict = True
            break
    return verdict
