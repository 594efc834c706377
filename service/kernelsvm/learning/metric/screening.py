"""How likely each column is to bear on the labels, by tests that need no kernel."""

import math

import numpy as np
from scipy import sparse, special

from kernelsvm.arrays import Array, Matrix

_BINS = 6
# Under the alternative, p-values have the density a p^(a - 1), with this a (Pounds and Morris, 2003).
_SHAPE = 0.1
_LEAST_CHANCE = 0.1
_MOST_CONTRASTS = 8  # Of the labels, for products of two features.


def contrasts(targets: Array) -> Array:
    """Uncorrelated columns of unit variance that span the labels; a single one by its ranks."""
    if targets.shape[1] == 1:
        rising = np.sort(targets[:, 0])
        targets = np.searchsorted(rising, targets) + np.searchsorted(rising, targets, "right")
    return _orthonormal(targets.astype(np.float64)) * math.sqrt(len(targets))


def strongest(numbers: Matrix, labels: Array, count: int) -> Array:
    """The `count` features that correlate most with the `contrasts`; their positions, rising."""
    if sparse.issparse(numbers):
        squeezed = sparse.csr_array(
            (np.arcsinh(numbers.data), numbers.indices, numbers.indptr), numbers.shape
        )
        mean, squares = squeezed.mean(axis=0), (squeezed * squeezed).mean(axis=0)
    else:
        squeezed = np.arcsinh(numbers - np.median(numbers[:1000], axis=0))
        mean, squares = squeezed.mean(axis=0), np.einsum("ij,ij->j", squeezed, squeezed) / len(squeezed)
    variance, explained = squares - mean**2, sum((each @ squeezed) ** 2 for each in labels.T)
    strength = np.divide(explained, variance, out=np.full(len(mean), -1.0), where=variance > 1e-12 * squares)
    return np.sort(np.argsort(-strength, kind="stable")[:count])


def starting_weights(values: Array, slots: Array, columns: Array, labels: Array) -> Array:
    """For each curve, up to 1. The more columns look like noise, the more evidence one needs; (p,)."""
    distinct, member_of = np.unique(columns, return_inverse=True)
    if not labels.shape[1]:
        return np.ones(len(columns))
    lasts = np.flatnonzero(np.diff(slots, append=-1))  # Of each slot: its rank, if it has one.
    values, owners = values[:, lasts].astype(np.float64), member_of[lasts]
    in_pairs = _log_p_in_pairs(values, owners, labels[:, :_MOST_CONTRASTS])
    alone = [_log_p_alone(values[:, owners == at], labels) for at in range(len(distinct))]
    logs = np.minimum(np.minimum(np.add(alone, math.log(1.1)), in_pairs + math.log(11)), 0)
    odds, share = _SHAPE * np.exp(np.minimum((_SHAPE - 1) * logs, 50)), 0.5
    for _ in range(50):
        chances = share * odds / (share * odds + 1 - share)
        share = (chances.sum() + 1) / (len(chances) + 2)
    return np.maximum(chances / chances.max(), _LEAST_CHANCE)[member_of] ** 2


def _orthonormal(columns: Array) -> Array:
    centred = columns - columns.mean(axis=0)
    sizes, directions = np.linalg.eigh(centred.T @ centred)
    kept = sizes > 1e-9 * sizes[-1] + 1e-20
    return centred @ (directions[:, kept] / np.sqrt(sizes[kept]))


def _log_p(statistic: Array, freedom: int) -> Array:
    return np.log(np.maximum(special.chdtrc(max(freedom, 1), statistic), 1e-300))


def _log_p_alone(values: Array, labels: Array) -> float:
    """A chi-squared test of a column's features, and of its bins too if it is one number."""
    bins = np.searchsorted(np.sort(values[:, -1]), values[:, -1]) * _BINS // len(values)
    designs = [values, np.eye(_BINS)[bins]] if len(np.unique(values[:, -1])) > 2 else [values]
    bases = list(map(_orthonormal, designs))
    logs = [_log_p(((basis.T @ labels) ** 2).sum(), basis.shape[1] * labels.shape[1]) for basis in bases]
    return float(min(logs)) + math.log(len(logs))


def _log_p_in_pairs(values: Array, owners: Array, labels: Array) -> Array:
    """For each column, of its best product with another's feature, allowing for how many were tried."""
    centred = values - values.mean(axis=0)
    if 4 * values.shape[1] < len(
        values
    ):  # Single features explain part of the labels, which would blur the test.
        basis = _orthonormal(values)
        labels = labels - basis @ (basis.T @ labels)
    centred = centred.astype(np.float32)
    squares, statistics = centred**2, np.zeros((len(owners), len(owners)))
    for each in labels.T.astype(np.float32):
        sums, spreads = (centred.T * each) @ centred, (squares.T * each**2) @ squares
        statistics += np.divide(sums**2, spreads, out=np.zeros_like(sums), where=spreads > 0)
    statistics[owners[:, None] == owners] = 0
    best = np.zeros(owners.max() + 1)
    np.maximum.at(best, owners, statistics.max(axis=1))
    return _log_p(best, labels.shape[1]) + np.log(np.bincount(owners) * len(owners))
