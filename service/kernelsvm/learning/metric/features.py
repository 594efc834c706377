"""The curves through which the learned kernel reads each feature: its z-score, its rank, and its gaps."""

import math
from typing import NamedTuple

import numpy as np

from kernelsvm.arrays import Array, Layout, Matrix
from kernelsvm.kernels.engine.views import dense
from kernelsvm.kernels.extremes import CEILING, FLOOR
from kernelsvm.kernels.learned.curves import N_KNOTS, Curves
from kernelsvm.kernels.scaling import is_constant, robust_bounds
from kernelsvm.kernels.widths import spaced

# z / sqrt(1 + (z / 5)^2) at these z: nearly straight among usual values, and never beyond 5.
_Z_KNOTS = np.array([-40, -16, -9, -6, -4.5, -3, -1.5, 1.5, 3, 4.5, 6, 9, 16, 40])
_Z_HEIGHTS = _Z_KNOTS / np.hypot(1, _Z_KNOTS / 5)
_LARGEST = 8e307  # Two knots' difference stays finite.


class Features(NamedTuple):
    curves: Curves
    slots: Array  # (p,) Curves of one slot add up to one coordinate.
    columns: Array  # (p,) Positions in the layout.


def gap_marks(numbers: Matrix, layout: Layout, medians: Array) -> Array:
    """For each feature that has gaps, a number so near its median that no real value is it; else 0.

    Gaps are filled with it, so rows stay finite and the kernel can still tell. A column's first feature
    speaks for the rest.
    """
    if isinstance(numbers, np.ndarray):
        has_gaps = np.isnan(numbers).any(axis=0)
    else:
        has_gaps = np.bincount(numbers.indices, np.isnan(numbers.data), len(medians)) > 0
    has_gaps &= np.diff(layout.owners, prepend=-1) > 0
    marks = np.where(abs(medians) > 1e-100, medians * (1 - math.pi * 1e-13), math.pi * 1e-113)
    return np.where(has_gaps, marks, 0.0)


def features_of(numbers: Matrix, layout: Layout, sources: Array, marks: Array) -> Features:
    """From complete rows. A feature that never varies gets no curve."""
    values = np.array(dense(numbers[:, sources]).T, order="C").clip(-_LARGEST, _LARGEST)
    bounds = robust_bounds(values.T, Layout(len(sources)), compress=False)
    is_plain = (layout.is_kind("indicator") | layout.is_kind("vector"))[sources]
    lines: list[tuple[int, Array, Array]] = []
    slots: list[int] = []
    for at, (source, own) in enumerate(zip(sources.tolist(), values, strict=True)):
        is_gap = (own == marks[source]) & (marks[source] != 0)
        known = np.sort(own[~is_gap])
        groups = [[_spike(marks[source])]] if 0 < len(known) < len(own) else []
        if len(known) and not is_constant(known[0], known[-1]):
            groups.append(_shapes(known, bounds[[FLOOR, CEILING], at], is_plain[at]))
        for group in groups:
            slots += [slots[-1] + 1 if slots else 0] * len(group)
            lines += [(source, *line) for line in group]
    used = np.array([line[0] for line in lines], np.int64)
    knots = np.array([_padded(own) for _, own, _ in lines]).reshape(-1, N_KNOTS)
    heights = np.array([_padded(own) for _, _, own in lines]).reshape(-1, N_KNOTS)
    curves = Curves(used, knots, heights)
    if len(used):
        _shrink_vectors(curves, layout)
        heights -= curves(numbers).mean(axis=0)[:, None]
    return Features(curves, np.array(slots, np.int64), layout.owners[used])


def _spike(mark: float) -> tuple[Array, Array]:
    return np.array([np.nextafter(mark, -np.inf), mark, np.nextafter(mark, np.inf)]), np.array(
        [0.0, 1.0, 0.0]
    )


def _shapes(rising: Array, limits: Array, is_plain: bool) -> list[tuple[Array, Array]]:
    """The knots and heights of a feature's curves. Together they have a deviation of about 1.4."""
    ends = rising[[0, -1]]
    if is_plain and (ends == (0, 1)).all():
        return [(ends, ends)]
    distinct = rising[np.append(True, np.diff(rising) > 0)]
    if len(distinct) == 2:
        return [_standard(rising, ends, np.array([0.0, 1.0]))]
    usual = rising.clip(*limits)
    size = abs(usual[[0, -1]]).max() or 1.0
    with np.errstate(over="ignore"):
        knots = ((usual / size).mean() + (usual / size).std() * _Z_KNOTS) * size
    knots, firsts = np.unique(knots.clip(-_LARGEST, _LARGEST), return_index=True)
    lines = [(knots, _Z_HEIGHTS[firsts])] if len(knots) > 1 else []
    if len(distinct) > N_KNOTS:
        # Where one value fills most rows, the others still need knots.
        drawn = (
            rising
            if 2 * len(distinct) > len(rising)
            else np.sort(np.append(_evenly(rising), _evenly(distinct)))
        )
        distinct = np.unique(_evenly(drawn))
    if not (is_plain and lines):
        lines.append(
            (distinct, (np.searchsorted(rising, distinct) + np.searchsorted(rising, distinct, "right")) / 2)
        )
    return [
        (knots, heights / math.sqrt(len(lines)))
        for knots, heights in (_standard(rising, *line) for line in lines)
    ]


def _evenly(rising: Array) -> Array:
    return rising[spaced(len(rising), N_KNOTS)]


def _standard(values: Array, knots: Array, heights: Array) -> tuple[Array, Array]:
    line = Curves(np.zeros(1, np.int64), knots[None], heights[None])
    return knots, heights / (line(values[:, None]).std() or 1.0)


def _padded(line: Array) -> Array:
    return np.append(line, np.full(N_KNOTS - len(line), line[-1]))


def _shrink_vectors(curves: Curves, layout: Layout) -> None:
    """A vector starts with the weight of a few columns, however long it is."""
    for own in layout.features_of("vector"):
        is_own = (curves.sources >= own.start) & (curves.sources < own.stop)
        curves.heights[is_own] *= min(1.0, math.sqrt(8 / max(is_own.sum(), 1)))
