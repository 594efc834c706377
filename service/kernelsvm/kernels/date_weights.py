"""How much each part of a date counts beside a standardised number, which counts 1.

Most tables have a date, and it mostly says when a row was recorded. With its cycles it makes up to seven
features, which at full weight would drown the columns that matter.
"""

import math
from collections.abc import Iterator

import numpy as np

from kernelsvm.arrays import Array, Layout
from kernelsvm.kernels.alignment import Supervision

# The second is not 0, since a part may matter only together with another column.
_RELATED, _UNRELATED = 0.5, 0.15
_PART_BINS, _TARGET_BINS = 12, 4
# In standard deviations of the statistic, where part and labels are independent.
_CONVINCING = 4


def date_parts(layout: Layout) -> Iterator[slice]:
    """The features of each date's days, of each of its cycles, and of each time of day."""
    yield from layout.features_of("time")
    for own in layout.features_of("date"):
        yield slice(own.start, own.start + 1)
        yield from (slice(at, at + 2) for at in range(own.start + 1, own.stop, 2))


def part_weight(features: Array, labels: Supervision | None) -> float:
    """By a chi-squared test of the labels against days (n, 1), or a cycle's sine and cosine (n, 2)."""
    if labels is None:
        return _RELATED
    place = _binned(features[:, 0] if features.shape[1] == 1 else np.arctan2(*features.T), _PART_BINS)
    target = _codes(labels.values) if labels.are_classes else _binned(labels.values, _TARGET_BINS)
    counts = np.zeros((place.max() + 1, target.max() + 1))
    np.add.at(counts, (place, target), 1)
    expected = np.outer(counts.sum(axis=1), counts.sum(axis=0)) / len(place)
    freedom = (counts.shape[0] - 1) * (counts.shape[1] - 1)
    excess = ((counts - expected) ** 2 / expected).sum() - freedom
    return _RELATED if excess > _CONVINCING * math.sqrt(2 * freedom) else _UNRELATED


def _codes(values: Array) -> Array:
    return np.unique(values, return_inverse=True)[1]


def _binned(values: Array, n_bins: int) -> Array:
    """Bins of about equal size, counted from 0. Equal values share one."""
    return _codes(np.searchsorted(np.sort(values), values) * n_bins // len(values))
