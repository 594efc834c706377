"""Works out a gamma that was asked for by name: "scale", "auto" or "median"."""

import math

import numpy as np
from scipy import sparse

from kernelsvm.arrays import Array, Matrix, Rows
from kernelsvm.errors import Invalid
from kernelsvm.kernels.base import Sample
from kernelsvm.kernels.budget import spend
from kernelsvm.kernels.engine import codes
from kernelsvm.kernels.engine.blocks import by_rows
from kernelsvm.kernels.engine.operands import Operand
from kernelsvm.kernels.engine.program import Program
from kernelsvm.kernels.engine.terms import Graph
from kernelsvm.kernels.engine.views import CELL_WORK, View, dense
from kernelsvm.kernels.scaling import is_constant
from kernelsvm.kernels.scope import Scope

_MEDIAN_ROWS = 1000


def spaced(n_rows: int, count: int) -> Array:
    """At most `count` row numbers, spread evenly."""
    return np.linspace(0, n_rows - 1, min(n_rows, count)).round().astype(np.int64)


def gamma_for(rule: str | None, scope: Scope, sample: Sample, metric: int = codes.SQDIST) -> float:
    """The gamma for exp(-gamma * metric). Unset, it is "scale" in training and "auto" elsewhere."""
    view = scope.vector()
    owners = scope.layout.owners[scope.features]
    varies = ~scope.scaling.fixed[scope.features] if scope.scaling else np.ones(len(owners), bool)
    in_vectors = scope.layout.is_kind("vector")[scope.features]
    if rule == "auto" or (rule is None and not sample.training):
        # A vector counts as one number. The sum of its d absolute differences is about sqrt(d) lengths.
        sizes = np.unique(owners[in_vectors & varies], return_counts=True)[1]
        as_numbers = len(sizes) if metric == codes.SQDIST else float(np.sqrt(sizes).sum())
        # Without a model a category counts once, however many values the other rows happen to give it.
        others = owners[~in_vectors & varies]
        return 1 / (len(others if sample.training else np.unique(others)) + as_numbers or 1)
    with np.errstate(all="ignore"):
        if rule == "median":
            size = _median(view, sample.rows, metric) * (2 if metric == codes.SQDIST else 1)
        else:
            variance = _variance(view, sample.rows, in_vectors, varies) if varies.any() else 0.0
            size = int(varies.sum()) * (variance if metric == codes.SQDIST else math.sqrt(variance))
    if not math.isfinite(size) or 0 < size < 1e-300:
        place = f"{scope.path}.gamma"
        message = f"{place} cannot be worked out: the rows' spread is beyond float64. Scale them."
        raise Invalid(message, code="kernel_not_finite", field=place)
    return 1 / size if size else 1.0


def _variance(view: View, rows: Rows, in_vectors: Array, varies: Array) -> float:
    """Of all cells together, as scikit-learn takes it. Where a vector's elements lie is no variation."""
    spend(len(rows) * (view.work + CELL_WORK * (rows.mean_entries if rows.is_sparse else view.width)))
    if not (rows.is_sparse or in_vectors.any()):
        return _dense_variance(view, rows, slice(None) if varies.all() else np.flatnonzero(varies))
    matrix: Matrix = view.read(rows)
    if in_vectors.any():
        matrix = dense(matrix) - dense(matrix).mean(axis=0) * in_vectors
    if not varies.all():
        matrix = matrix[:, np.flatnonzero(varies)]
    if is_constant(matrix.min(), matrix.max()):
        return 0.0
    if not sparse.issparse(matrix):
        return float(matrix.var())
    cells = matrix.shape[0] * matrix.shape[1]
    mean = matrix.data.sum() / cells
    return float((((matrix.data - mean) ** 2).sum() + (cells - matrix.nnz) * mean**2) / cells)


def _dense_variance(view: View, rows: Rows, columns: Array | slice) -> float:
    def figures(some: slice) -> tuple[float, ...]:
        with np.errstate(all="ignore"):
            cells = dense(view.read(rows.take(some)))[:, columns]
            return cells.size, cells.min(), cells.max(), cells.mean(), cells.var()

    sizes, lows, highs, means, variances = np.array(by_rows(figures, rows.numbers.shape)).T
    if is_constant(lows.min(), highs.max()):
        return 0.0
    shares = sizes / sizes.sum()
    return float(shares @ (variances + (means - shares @ means) ** 2))


def _median(view: View, rows: Rows, metric: int) -> float:
    """Of the metric between rows that differ."""
    some = Operand(Program(Graph().metric(metric, view)), rows.take(spaced(len(rows), _MEDIAN_ROWS)))
    spend(some.program.work(some.rows, some.rows, (len(some.rows), len(some.rows))))
    values = some.block(some.everything, some, some.everything)[np.triu_indices(len(some.rows), 1)]
    return float(np.median(values[values != 0])) if values.any() else 0.0
