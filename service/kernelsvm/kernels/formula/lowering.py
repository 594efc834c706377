"""Typed tree -> terms, once the columns are known.

What depends on one row alone becomes a view, which NumPy works out once per row. A metric between two views
is one instruction. Other element-wise arithmetic between x and y is unrolled, column by column.
"""

import operator
from collections.abc import Callable
from functools import reduce
from typing import Any, NamedTuple

import numpy as np

from kernelsvm.arrays import Array, Rows
from kernelsvm.kernels.engine import codes
from kernelsvm.kernels.engine.terms import FUNCTIONS, Term
from kernelsvm.kernels.engine.views import CELL_WORK, View, dense, row_sums
from kernelsvm.kernels.formula.parser import fault
from kernelsvm.kernels.formula.tree import Node
from kernelsvm.kernels.scope import Scope


class OfRow(NamedTuple):
    side: str
    view: View


class OfPair(NamedTuple):
    width: int
    element: Callable[[int], Term]


# A number is held as a vector of width 1, which broadcasts.
Value = float | OfRow | OfPair

_OPERATORS: dict[str, Callable[..., Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "**": operator.pow,
    "neg": operator.neg,
}
NUMPY_TWINS: dict[str, Any] = (
    _OPERATORS
    | {name: twin for name, (_, twin) in FUNCTIONS.items()}
    | {"min": np.minimum, "max": np.maximum}
)
_METRICS = {"dot": codes.DOT, "sqdist": codes.SQDIST, "l1": codes.L1, "overlap": codes.OVERLAP}


def _on_terms(kind: str, *operands: Any) -> Term:
    if kind in ("min", "max"):
        term, other = operands if isinstance(operands[0], Term) else operands[::-1]
        return term.combine(codes.MINIMUM if kind == "min" else codes.MAXIMUM, other)
    return _OPERATORS[kind](*operands) if kind in _OPERATORS else operands[0].apply(kind)


def _width(value: Value) -> int:
    return 1 if isinstance(value, float) else value.view.width if isinstance(value, OfRow) else value.width


class Lowering:
    """Lowers one text. `scope.path` is the text's own field."""

    def __init__(self, text: str, scope: Scope, *, raw: bool) -> None:
        self.text = text
        self.scope = scope
        self.raw = raw

    def term(self, tree: Node) -> Term:
        with np.errstate(all="ignore"):
            result = self._element(self._value(tree), 0)
        return result if isinstance(result, Term) else self.scope.graph.constant(result)

    def view(self, tree: Node) -> View:
        """For a tree of x alone."""
        with np.errstate(all="ignore"):
            value = self._value(tree)
        if isinstance(value, OfRow):
            return value.view
        return View(("constant", value), 1, lambda rows: np.full((len(rows), 1), value))

    def _fault(self, node: Node, complaint: str) -> Exception:
        return fault(self.text, node.at, complaint, self.scope.path)

    def _value(self, node: Node) -> Value:
        if node.kind == "number":
            return float(node.value)
        if node.kind in ("row", "item", "slice"):
            return OfRow(next(iter(node.sides)), self._columns(node).vector(raw=self.raw))
        values = [self._value(child) for child in node.children]
        widths = [
            _width(value) for value, child in zip(values, node.children, strict=True) if child.is_vector
        ]
        if len(set(widths)) > 1:
            raise self._fault(node, f"these vectors have {widths[0]} and {widths[1]} elements.")
        if node.kind in _METRICS:
            return self._metric(node.kind, *values)
        if node.kind in ("sum", "prod", "mean"):
            total = self._reduce("*" if node.kind == "prod" else "+", values[0])
            return self._apply("/", total, float(widths[0])) if node.kind == "mean" else total
        value = self._apply(node.kind, *values)
        if isinstance(value, float) and not np.isfinite(value):
            raise self._fault(node, f"this comes to {value} whatever the rows.")
        return value

    def _columns(self, node: Node) -> Scope:
        if node.kind == "row":
            return self.scope
        if node.kind == "slice":
            scope = self.scope.only(self.scope.positions[slice(*node.value)])
            if not scope.chosen:
                raise self._fault(node, f"this slice holds none of the {len(self.scope.positions)} columns.")
            return scope
        position = self.scope.position(node.value, self.scope.path)
        scope = self.scope.only([position])
        if len(scope.features) != 1:
            raise self._fault(
                node, f"{scope.layout.label(position)} is not one number. Read it with a slice."
            )
        return scope

    def _element(self, value: Value, at: int) -> Term | float:
        at = min(at, _width(value) - 1)
        if isinstance(value, OfRow):
            return (self.scope.graph.left if value.side == "x" else self.scope.graph.right)(value.view, at)
        return value.element(at) if isinstance(value, OfPair) else value

    def _apply(self, kind: str, *values: Value) -> Value:
        width = max(map(_width, values))
        sides = {value.side for value in values if isinstance(value, OfRow)}
        if len(sides) > 1 or any(isinstance(value, OfPair) for value in values):
            if width == 1:
                return _single(_on_terms(kind, *(self._element(value, 0) for value in values)))
            return OfPair(width, lambda at: _on_terms(kind, *[self._element(value, at) for value in values]))
        if not sides:
            return float(NUMPY_TWINS[kind](*np.array(values)))
        operands: list[Any] = [value.view if isinstance(value, OfRow) else value for value in values]

        def read(rows: Rows) -> Array:
            return NUMPY_TWINS[kind](
                *[dense(each.read(rows)) if isinstance(each, View) else each for each in operands]
            )

        work = CELL_WORK * width + sum(each.work for each in operands if isinstance(each, View))
        return OfRow(sides.pop(), View((kind, *operands), width, read, work=work))

    def _reduce(self, kind: str, vector: Any) -> Value:
        if isinstance(vector, OfPair):
            return _single(reduce(_OPERATORS[kind], map(vector.element, range(vector.width))))
        function = row_sums if kind == "+" else lambda matrix: dense(matrix).prod(axis=1, keepdims=True)
        return OfRow(vector.side, vector.view.map(("reduce", kind), function, 1))

    def _metric(self, kind: str, a: Value, b: Value) -> Value:
        if isinstance(a, OfRow) and isinstance(b, OfRow):
            if a.side != b.side:
                x, y = sorted((a, b), key=lambda value: value.side)
                return _single(self.scope.graph.metric(_METRICS[kind], x.view, y.view))
            if kind == "dot" and a == b:
                return OfRow(a.side, a.view.squared_norms())
        if kind in ("dot", "overlap"):
            return self._reduce("+", self._apply("*" if kind == "dot" else "min", a, b))
        difference = self._apply("-", a, b)
        return self._reduce(
            "+", self._apply("abs", difference) if kind == "l1" else self._apply("**", difference, 2.0)
        )


def _single(term: Term) -> OfPair:
    return OfPair(1, lambda _: term)
