"""A model's answers on a grid over a section."""

from typing import NamedTuple

import numpy as np
from scipy import sparse

from kernelsvm.arrays import Array
from kernelsvm.errors import Invalid
from kernelsvm.kernels.engine.views import dense
from kernelsvm.learning import Model
from kernelsvm.learning.tasks.voting import class_pairs
from kernelsvm.plots.section import Section, not_plottable, replaced

# About a second of arithmetic. A model that costs more gets a coarser grid.
_OPERATIONS = 1e10
_FEWEST_POINTS, _MOST_POINTS = 32**2, 280**2
_CURVE_POINTS = 800
_BATCH_CELLS = 2**21
_PADDING = 0.15
# matplotlib's own arithmetic overflows near the end of float64.
LARGEST = 1e150


class Surface(NamedTuple):
    """The grids are (nx,) for one column, and (ny, nx) for two."""

    ticks: list[Array]  # Along each column, in its own units.
    answers: Array  # Positions in `classes`, quantities, or 1 and -1.
    heights: Array  # A last axis holds the score or prediction; or, for over two classes, each one's lead.
    support: Array  # (n_support, n_columns)


def survey(model: Model, section: Section) -> Surface:
    support = dense(model.support.numbers[:, section.features])
    seen = np.vstack([support, section.typical[section.features]])
    if np.abs(seen).max() > LARGEST:
        raise not_plottable(f"These columns hold numbers beyond {LARGEST:g}, which no axis can show.")
    low, high = seen.min(axis=0), seen.max(axis=0)
    size = np.maximum(np.abs(high), np.abs(low))
    pad = _PADDING * np.where(high - low > np.maximum(1e-12 * size, 1 / LARGEST), high - low, size + 1)
    try:
        return _sample(model, section, low - pad, high + pad, support)
    except Invalid:
        # Histogram kernels, roots and logarithms have no value below 0.
        start = np.where(low >= 0, np.maximum(low - pad, low / 2), low - pad)
    try:
        return _sample(model, section, start, high + pad, support)
    except Invalid as error:
        reason = f"The kernel has no value on part of the plotted range ({error.code}). Try other columns."
        raise not_plottable(reason, "columns") from error


def _sample(model: Model, section: Section, low: Array, high: Array, support: Array) -> Surface:
    base = sparse.csr_array(section.typical[None]) if model.support.is_sparse else section.typical[None]
    cells = base.size + len(model.expansion.bias)
    cost = len(model.support) * (model.basis.cost + len(model.classes)) + 200 * cells
    n_points = np.clip(_OPERATIONS / cost, _FEWEST_POINTS, _MOST_POINTS)
    side = _CURVE_POINTS if len(low) == 1 else int(np.sqrt(n_points))
    ticks = [np.linspace(first, last, side) for first, last in zip(low, high, strict=True)]
    mesh = np.meshgrid(*ticks)
    points = np.column_stack([each.ravel() for each in mesh])
    answers, heights = [], []
    for some in np.array_split(points, min(len(points), 1 + len(points) * cells // _BATCH_CELLS)):
        values = model.expansion.values(replaced(base[np.zeros(len(some), np.intp)], section.features, some))
        answers.append(model.decide(values)[0])
        heights.append(values if len(model.classes) <= 2 else _leads(values, len(model.classes)))
    grid = np.concatenate(heights).clip(-LARGEST, LARGEST).reshape(*mesh[0].shape, -1)
    return Surface(ticks, np.concatenate(answers).reshape(mesh[0].shape), grid, support)


def _leads(values: Array, n_classes: int) -> Array:
    """Each class's least decision value against another: above 1, it is clear of all its margins."""
    first, second = class_pairs(n_classes)
    against = (np.hstack([values[:, second == at], -values[:, first == at]]) for at in range(n_classes))
    return np.column_stack([each.min(axis=1) for each in against])
