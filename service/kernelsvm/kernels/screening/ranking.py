"""Recognises a kernel that ranks pairs as one dot product or one Euclidean distance does.

A pair's *merit* is then x . y, or -||x - y||^2, and the kernel is a function of it that never falls.
"""

import math
from typing import NamedTuple

import numpy as np

from kernelsvm.arrays import Array, Layout, Rows
from kernelsvm.kernels.base import Kernel
from kernelsvm.kernels.builtin.distance import Matern
from kernelsvm.kernels.engine import codes
from kernelsvm.kernels.engine.operands import Operand
from kernelsvm.kernels.engine.program import Program, needed_nodes
from kernelsvm.kernels.engine.terms import Graph, Node, Term
from kernelsvm.kernels.engine.views import View, dense
from kernelsvm.kernels.scope import Scope

# Screening takes no row so long that its merits could pass this.
_MOST_MERIT = 1e205
_GRID, _ROUNDS = 256, 5


class Ranking:
    def __init__(self, view: View, is_distance: bool, of_metric: Program) -> None:
        self.view, self.is_distance, self._of_metric = view, is_distance, of_metric

    @classmethod
    def of(cls, kernel: Kernel, scope: Scope) -> "Ranking | None":
        """None unless the kernel's arithmetic proves it, and its rows are dense."""
        term = kernel.lower(scope)
        result = term.settled()
        nodes = list(term.graph.nodes)
        steps = {at: nodes[at] for at in needed_nodes(nodes, result)}
        sources = [node for node in steps.values() if not node.inputs and node.operation != codes.CONSTANT]
        if len(sources) != 1 or sources[0].operation != codes.METRIC:
            return None
        kind, view, other_view, _ = sources[0].source
        if kind not in (codes.DOT, codes.SQDIST) or view != other_view or view.mostly_zero:
            return None
        is_distance = kind == codes.SQDIST
        # Matern falls, although one of its two factors rises.
        if not isinstance(kernel, Matern) and not _rises(steps, is_distance):
            return None
        return cls(view, is_distance, _of_metric(steps))

    def read(self, rows: Rows) -> Array:
        """The vectors that merits are taken between; (n, width)."""
        with np.errstate(all="ignore"):
            return dense(self.view.read(rows))

    def values(self, merits: Array) -> Array:
        """The kernel's, by the same instructions as anywhere else; (n,) -> (n,)."""
        metrics = Operand(self._of_metric, Rows((-merits if self.is_distance else merits)[:, None]))
        return metrics.block(metrics.everything[:1], metrics, metrics.everything).ravel()

    def merit_below(self, value: float) -> float:
        """A merit at and under which the kernel is less than `value`, and nearly the greatest such."""
        low, high = map(_ordinal, (-_MOST_MERIT, 0.0 if self.is_distance else _MOST_MERIT))
        found = -math.inf
        for _ in range(_ROUNDS):
            grid = [low + (high - low) * step // _GRID for step in range(_GRID + 1)]
            merits = np.copysign(np.abs(grid).view(np.float64), grid)
            below = np.flatnonzero(self.values(merits) < value)
            if not len(below):
                break
            low, high, found = grid[below[-1]], grid[min(below[-1] + 1, _GRID)], float(merits[below[-1]])
        return found


def _ordinal(number: float) -> int:
    """Counts the floats from 0, so that a search by halves covers every size alike."""
    return int(np.float64(abs(number)).view(np.int64)) * (-1 if number < 0 else 1)


def _of_metric(steps: dict[int, Node]) -> Program:
    """The same steps, reading the metric from the right side's only column."""
    graph, copies = Graph(), dict[int, Term]()
    for at, node in steps.items():
        if node.operation == codes.METRIC:
            copies[at] = graph.right(Scope(Layout(1), None, False).vector())
        else:
            copies[at] = graph.add(node._replace(inputs=tuple(copies[each].node for each in node.inputs)))
    return Program(copies[max(steps)])


class _Trend(NamedTuple):
    """How a step moves as the merit rises (1, 0 or -1), and the range of its values."""

    slope: int
    low: float
    high: float

    def times(self, factor: float) -> "_Trend":
        ends = (self.low * factor, self.high * factor) if factor else (0.0, 0.0)
        return _Trend(self.slope * int(np.sign(factor)), min(ends), max(ends))


def _rises(steps: dict[int, Node], is_distance: bool) -> bool:
    trends: dict[int, _Trend] = {}
    for at, node in steps.items():
        trend: _Trend | None
        with np.errstate(all="ignore"):
            if node.operation == codes.METRIC:
                trend = _Trend(-1, 0.0, math.inf) if is_distance else _Trend(1, -math.inf, math.inf)
            elif node.operation == codes.CONSTANT:
                trend = _Trend(0, node.shift, node.shift)
            elif len(node.inputs) == 1:
                slope, low, high = trends[node.inputs[0]].times(node.scale)
                trend = _unary(node.operation, _Trend(slope, low + node.shift, high + node.shift))
            else:
                trend = _binary(node.operation, *(trends[each] for each in node.inputs))
        if trend is None or not trend.low <= trend.high:
            return False
        trends[at] = trend
    return trends[max(steps)].slope == 1


_RISING = {codes.IDENTITY: np.positive, codes.EXP: np.exp, codes.TANH: np.tanh}
_RISING_FROM_ZERO = {codes.LOG: np.log, codes.SQRT: np.sqrt, codes.ABS: np.abs}
_RISING_IN_BOTH = {codes.ADD: np.add, codes.MINIMUM: np.minimum, codes.MAXIMUM: np.maximum}


def _unary(operation: int, x: _Trend) -> _Trend | None:
    if function := _RISING.get(operation) or (x.low >= 0 and _RISING_FROM_ZERO.get(operation)):
        return _Trend(x.slope, float(function(x.low)), float(function(x.high)))
    if operation == codes.RECIPROCAL and x.low >= 0:
        return _Trend(-x.slope, float(np.reciprocal(abs(x.high))), float(np.reciprocal(abs(x.low))))
    return None


def _binary(operation: int, a: _Trend, b: _Trend | None) -> _Trend | None:
    if b and operation == codes.SUBTRACT:
        operation, b = codes.ADD, b.times(-1)
    elif b and operation == codes.DIVIDE:
        operation, b = codes.MULTIPLY, _unary(codes.RECIPROCAL, b)
    if b is None or a.slope * b.slope < 0:
        return None
    function = np.multiply if operation == codes.MULTIPLY else _RISING_IN_BOTH[operation]
    if operation == codes.MULTIPLY and min(a.low, b.low) < 0:
        return None
    return _Trend(a.slope or b.slope, float(function(a.low, b.low)), float(function(a.high, b.high)))
