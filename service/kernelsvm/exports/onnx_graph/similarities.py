"""The kernel between new rows and the support vectors, whose side of each term is worked out here."""

from collections.abc import Callable
from functools import partial

import numpy as np

from kernelsvm.arrays import Array, Matrix
from kernelsvm.exports.onnx_graph.builder import Builder
from kernelsvm.exports.onnx_graph.terms import evaluated, summed
from kernelsvm.kernels import Rows
from kernelsvm.kernels.engine import codes
from kernelsvm.kernels.engine.terms import Metric, Node
from kernelsvm.kernels.engine.views import View

# |x|^2 + |y|^2 - 2 x.y is many times faster than differences, and errs by the rounding of those norms.
# Under exp, and with scaled norms below this, that stays near 1e-12.
_SHORTCUT_NORM = 1e4


class Similarities:
    """k(support, rows); (n, n_support). As in `Basis`, a support vector is the kernel's x."""

    def __init__(
        self, op: Builder, nodes: dict[int, Node], view: Callable[[View], str], support: Rows
    ) -> None:
        self._op, self._nodes, self._view, self._support = op, nodes, view, support
        self._stored: dict[View, Array] = {}

    def value(self) -> str:
        return evaluated(self._op, self._nodes, self._source)

    def _of_support(self, view: View) -> Array:
        if view not in self._stored:
            self._stored[view] = self._op.filled(read(view, self._support))
        return self._stored[view]

    def _source(self, at: int, node: Node) -> str:
        op = self._op
        if node.operation == codes.LEFT:
            return op.constant(self._of_support(node.source[0])[:, node.source[1]])
        if node.operation == codes.RIGHT:
            return op("Gather", self._view(node.source[0]), [node.source[1]], axis=1)
        metric: Metric = node.source
        vectors, rows = self._of_support(metric.left), self._view(metric.right)
        if metric.kind == codes.DOT:
            return op.product(rows, vectors.T)
        if metric.kind in (codes.SQDIST, codes.WEIGHTED_SQDIST) and (
            quick := self._shortcut(at, vectors, rows)
        ):
            return quick
        # A row at a time, or the differences would take n x n_support x d numbers.
        stored = op.constant(vectors)
        return op.scan(partial(summed, b=stored, metric=metric, keep=False), [rows])

    def _shortcut(self, at: int, vectors: Array, rows: str) -> str | None:
        op, weights = self._op, self._nodes[at].source.weights
        readers = [node for node in self._nodes.values() if at in node.inputs]
        if not readers or any(node.operation != codes.EXP or node.scale > 0 for node in readers):
            return None
        with np.errstate(all="ignore"):
            centre, roots = vectors.mean(axis=0), np.sqrt(np.frombuffer(weights)) if weights else 1.0
            centred = (vectors - centre) * roots
            norms = (centred * centred).sum(axis=1)
            if not norms.max() * max(-node.scale for node in readers) <= _SHORTCUT_NORM:
                return None
        rows = op("Mul", op("Sub", rows, centre), roots)
        both = op("Add", op.total(op("Mul", rows, rows), 1), norms)
        return op("Add", both, op.product(rows, -2 * centred.T))


def read(view: View, rows: Rows) -> Matrix:
    with np.errstate(all="ignore"):
        return view.read(rows)
