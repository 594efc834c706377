"""On a wide table, a plain Gaussian kernel joins the learned one, by as much as unseen rows call for.

With few rows for its features, a metric fits chance. And it reads only so many features.
"""

from dataclasses import replace
from itertools import product
from typing import NamedTuple

import numpy as np
from scipy import linalg

from kernelsvm.arrays import Array, Rows
from kernelsvm.errors import Invalid
from kernelsvm.kernels import FeatureSpace
from kernelsvm.kernels.base import Sample
from kernelsvm.kernels.builtin.algebra import Sum
from kernelsvm.kernels.builtin.distance import RBF
from kernelsvm.kernels.learned.kernel import Fitted
from kernelsvm.kernels.scaling import Scaling
from kernelsvm.kernels.scope import Scope
from kernelsvm.learning.metric.sample import MOST_FEATURES, aims_of, relative_weights
from kernelsvm.learning.splits import Split, split_rows
from kernelsvm.learning.tasks.targets import Targets

_LEAST_FEATURES, _ROWS_A_FEATURE = 32, 8
_FITTED_ROWS, _TESTED_ROWS = 1000, 1000
_SHARES, _RIDGES = (0.25, 0.6, 0.9, 0.99), (0.01, 0.1, 1.0)
_LEAST_GAIN = 1.0  # In standard errors.


def blending_split(n_features: int, targets: Targets, seed: int) -> Split | None:
    """The rows to learn from and those to blend by; None for a table that needs no blending."""
    n_rows = len(targets.values)
    if n_features <= 1.5 * MOST_FEATURES and (
        n_features < _LEAST_FEATURES or n_rows >= _ROWS_A_FEATURE * n_features
    ):
        return None
    try:
        return split_rows(targets, max(5, n_rows // _TESTED_ROWS), seed)[-1]
    except Invalid:  # Too few rows or groups to hold any out.
        return None


class Blend(NamedTuple):
    plain: FeatureSpace
    share: float
    ridge: float

    def joined(self, learned: Fitted) -> FeatureSpace:
        scope, rest = self.plain.scope(), 1 - self.share
        texts = [learned.others] if learned.others else []
        others = Sum(kernels=(*texts, self.plain.kernel), weights=(*[rest] * len(texts), self.share))
        metric = learned.metric._replace(weights=rest * learned.metric.weights)
        kernel = replace(learned, metric=metric, others=others)
        return FeatureSpace(kernel, scope.layout, scope.scaling, mostly_zero=scope.mostly_zero)


def choose_blend(
    space: FeatureSpace, ridge: float, rows: Rows, targets: Targets, split: Split
) -> Blend | None:
    """`space` was learned on `split.train`, with this ridge. None unless a blend clearly does better."""
    plain = _gaussian(space, rows, targets)
    some, n_fitted = (
        np.append(split.train[:_FITTED_ROWS], split.held_out[:_TESTED_ROWS]),
        min(len(split.train), _FITTED_ROWS),
    )
    grams = [
        each.basis(rows.take(some)).block(np.arange(len(some)), np.arange(n_fitted))
        for each in (space, plain)
    ]
    aims, weights = aims_of(targets)[some], relative_weights(targets)[some]
    choices = [(0.0, ridge), *product(_SHARES, _RIDGES)]
    errors = np.array(
        [_errors((1 - share) * grams[0] + share * grams[1], own, aims, weights) for share, own in choices]
    )
    gains = errors[0] - errors[best := errors.sum(axis=1).argmin()]
    is_better = gains.sum() > _LEAST_GAIN * np.sqrt(len(gains)) * gains.std()
    return Blend(plain, *choices[best]) if is_better else None


def _gaussian(space: FeatureSpace, rows: Rows, targets: Targets) -> FeatureSpace:
    """Over the learned kernel's numbers, scaled as for any kernel."""
    layout, own = space.layout, space.scope().select(space.kernel.columns)
    scaling = Scaling.automatic(rows.numbers, layout, targets.supervision, extrapolates=False, novelty=False)
    columns = None if own.chosen is None else np.unique(layout.owners[own.features]).tolist()
    kernel = RBF(gamma="median", columns=columns).resolve(
        Scope(layout, scaling, own.mostly_zero), Sample(rows, training=True)
    )
    return FeatureSpace(replace(kernel, gamma=2 * kernel.gamma), layout, scaling, mostly_zero=own.mostly_zero)


def _errors(gram: Array, ridge: float, aims: Array, weights: Array) -> Array:
    """Each tested row's weighted squared error. `gram` is all rows against the fitted ones, which come first.

    Scores are first stretched to fit best, as a fit to all the rows would shrink them less.
    """
    n_fitted = gram.shape[1]
    aims = aims - np.average(aims[:n_fitted], 0, weights[:n_fitted])
    factors = linalg.cho_factor(gram[:n_fitted] + np.diag(ridge / weights[:n_fitted]))
    roots = np.sqrt(weights[n_fitted:, None])
    scores, truth = (
        roots * (gram[n_fitted:] @ linalg.cho_solve(factors, aims[:n_fitted])),
        roots * aims[n_fitted:],
    )
    stretch = np.clip(np.vdot(scores, truth) / (np.vdot(scores, scores) or 1.0), 0.5, 2)
    return ((truth - stretch * scores) ** 2).sum(axis=1)
