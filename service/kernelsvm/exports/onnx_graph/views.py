"""What a kernel reads of each new row. A view's key says how it was made, and is replayed as operators."""

import math
from dataclasses import replace
from typing import Any

import numpy as np

from kernelsvm.arrays import Array
from kernelsvm.exports.files import not_exportable
from kernelsvm.exports.onnx_graph.builder import Builder
from kernelsvm.exports.onnx_graph.terms import OPERATORS, apply, evaluated, lowered, summed
from kernelsvm.kernels import Kernel
from kernelsvm.kernels.engine import codes
from kernelsvm.kernels.engine.terms import Graph, Node
from kernelsvm.kernels.engine.views import View
from kernelsvm.kernels.extremes import bounded
from kernelsvm.kernels.learned.curves import Curves
from kernelsvm.kernels.scope import Scope


class Views:
    """Called with a view, gives its (n, width) value for the graph's rows."""

    def __init__(self, op: Builder, features: str, scope: Scope) -> None:
        self._op, self._features, self._scope = op, features, scope
        self._known: dict[Any, str] = {}

    def __call__(self, view: View) -> str:
        return self._value(view.key)

    def zeros(self) -> str:
        """(n, 1). Adding it gives a value that no row enters a line for each row."""
        op = self._op
        return op("Expand", 0.0, op("Concat", op("Shape", self._features, end=1), [1], axis=0))

    def _value(self, key: Any) -> str:
        if key not in self._known:
            self._known[key] = self._made(key)
        return self._known[key]

    def _made(self, key: Any) -> str:
        op = self._op
        match key:
            case ("columns", None):
                return self._features
            case ("columns", _):
                return op("Gather", self._features, self._within(key).features, axis=1)
            case ("scaled" | "divided" as how, inner):
                return self._scaled(self._value(inner), self._within(inner).features, how == "scaled")
            case ("counts", inner):
                return self._value(inner)
            case ("unit", inner):
                rows = self._value(inner)
                rows = self._divided(rows, op("ReduceMax", op("Abs", rows), [1]))
                return self._divided(rows, op("Sqrt", op.total(op("Mul", rows, rows), 1)))
            case ("squared norms", inner):
                return op.total(op("Mul", self._value(inner), self._value(inner)), 1)
            case ("empty", inner):
                return op.number(op("Equal", self._value(inner), 0.0))
            case (("circle", period), inner):
                if isinstance(period, tuple):
                    period = self._within(inner).per_feature(period, "periodicity")
                angles = op("Mul", op("Mod", self._value(inner), period, fmod=1), 2 * math.pi / period)
                return op("Concat", op("Cos", angles), op("Sin", angles), axis=1)
            case (("reduce", kind), inner):
                return op("ReduceSum" if kind == "+" else "ReduceProd", self._value(inner), [1])
            case ("normalising", kernel, chosen):
                return self._inverse_roots(kernel, chosen)
            case ("learned", kernel, part):
                return op.product(self._value(("curves", kernel)), kernel.metric.projection_of(part))
            case ("curves", kernel):
                return self._curves(kernel.metric.curves)
            case ("constant", value):
                return op("Add", self.zeros(), float(value))
            case (View(), *_):
                return op("Concat", *map(self, key), axis=1)
            case (str() as name, *operands) if name in OPERATORS:
                values = (self(each) if isinstance(each, View) else np.float64(each) for each in operands)
                return apply(op, OPERATORS[name], *values)
        raise not_exportable(f"ONNX has no form of what this kernel reads of a row ({key[0]}).")

    def _scaled(self, rows: str, features: Array, centred: bool) -> str:
        op, scaling, zero = self._op, self._scope.scaling, np.zeros(len(features))
        assert scaling is not None
        if scaling.bounds is not None:
            floor, low, high, ceiling = bounds = scaling.bounds[:, features]
            clipped = op("Min", op("Max", rows, floor), ceiling)
            inner, reach = op("Min", op("Max", clipped, low), high), high / 2 - low / 2
            beyond = op("Sub", clipped, inner)
            tail = op("Mul", op("Log", op("Add", op("Div", op("Abs", beyond), reach), 1.0)), reach)
            rows, zero = op("Add", inner, op("Mul", op("Sign", beyond), tail)), bounded(zero, bounds)
        shift = scaling.centre[features] if centred else zero
        return op("Div", op("Sub", rows, shift), scaling.spread[features])

    def _curves(self, curves: Curves) -> str:
        """A curve's first height, plus the part of each segment's rise that lies left of x."""
        op, (sources, knots, heights) = self._op, curves
        rows = op("Unsqueeze", op("Gather", self._features, sources, axis=1), [2])
        passed = op("Sub", op("Min", op("Max", rows, knots[:, :-1]), knots[:, 1:]), knots[:, :-1])
        shares = op("Div", passed, np.where(np.diff(knots) > 0, np.diff(knots), 1.0))
        return op("Add", op.total(op("Mul", shares, np.diff(heights)), 2, keep=False), heights[:, 0])

    def _within(self, key: Any) -> Scope:
        """The columns at the root of a chain of views."""
        return replace(self._scope, chosen=key[1]) if key[0] == "columns" else self._within(key[1])

    def _divided(self, rows: str, sizes: str) -> str:
        return self._op("Div", rows, self._op("Where", self._op("Greater", sizes, 1e-300), sizes, 1.0))

    def _inverse_roots(self, kernel: Kernel, chosen: tuple[int, ...] | None) -> str:
        op, nodes = self._op, lowered(kernel, replace(self._scope, chosen=chosen, graph=Graph()))

        def with_itself(_: int, node: Node) -> str:
            if node.operation == codes.METRIC:
                return summed(op, self(node.source.left), self(node.source.right), node.source)
            return op("Gather", self(node.source[0]), np.array([node.source[1]]), axis=1)

        diagonal = op("Add", self.zeros(), evaluated(op, nodes, with_itself))
        return op("Where", op("Equal", diagonal, 0.0), 0.0, op("Reciprocal", op("Sqrt", diagonal)))
