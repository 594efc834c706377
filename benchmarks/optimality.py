"""The KKT gap of a C-SVM, from a peer's kernel and nothing of ours but the coefficients."""

from collections.abc import Callable

import numpy as np

from kernelsvm.learning import Model
from kernelsvm.learning.tasks.voting import class_pairs

Kernel = Callable[[np.ndarray, np.ndarray], np.ndarray]  # Between the rows at two sets of positions.
_MOST_PAIRS = 400


def true_gap(model: Model, kernel: Kernel, y: np.ndarray, spread: float = 1.0) -> float:
    """The worst of all pairs, or of 400 random ones. A regression's targets were divided by `spread`."""
    weights, C, gaps = model.expansion.coefficients.tocsc(), model.options.C, []
    pairs = np.array(model.classes)[class_pairs(len(model.classes))]
    for function in np.random.default_rng(0).permutation(weights.shape[1])[:_MOST_PAIRS]:
        own = weights[:, [function]]
        support, beta = model.expansion.training_rows[own.indices], np.zeros(len(y))
        beta[support] = own.data / spread
        rows = np.flatnonzero(np.isin(y, pairs[:, function])) if model.classes else np.arange(len(y))
        batches = np.array_split(rows, 1 + len(rows) // 2000)
        sums = np.concatenate([kernel(batch, support) @ beta[support] for batch in batches])
        if model.classes:
            signs, beta = np.where(y[rows] == pairs[1, function], 1.0, -1.0), beta[rows]
            rising = (sums - signs)[beta < np.maximum(signs * C, 0)]
            falling = (sums - signs)[beta > np.minimum(signs * C, 0)]
        else:
            residual, epsilon, bound = sums - y / spread, model.epsilon / spread, C * (1 - 1e-15)
            rising = (residual + np.where(beta < 0, -epsilon, epsilon))[beta < bound]
            falling = (residual + np.where(beta > 0, epsilon, -epsilon))[beta > -bound]
        gaps.append(falling.max() - rising.min())
    return max(gaps)
