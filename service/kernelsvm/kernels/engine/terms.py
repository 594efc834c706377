"""Arithmetic on pairs of rows, recorded as a graph. A kernel describes itself with these terms."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol

import numpy as np

from kernelsvm.arrays import Array, Rows
from kernelsvm.errors import OverLimit
from kernelsvm.kernels.engine import codes
from kernelsvm.kernels.engine.views import View

MAX_STEPS = 20_000
_DISTANCES = (codes.SQDIST, codes.L1, codes.WEIGHTED_SQDIST, codes.WEIGHTED_L1)

# name -> (instruction, the same function for NumPy)
FUNCTIONS: dict[str, tuple[int, Callable[..., Any]]] = {
    "exp": (codes.EXP, np.exp),
    "log": (codes.LOG, np.log),
    "sqrt": (codes.SQRT, np.sqrt),
    "abs": (codes.ABS, np.abs),
    "tanh": (codes.TANH, np.tanh),
    "sin": (codes.SIN, np.sin),
    "cos": (codes.COS, np.cos),
    "acos": (codes.ACOS, np.arccos),
}


class Side(NamedTuple):
    """Some rows of one side of a block."""

    state: Any  # What `Lookup.read` made of all the side's rows.
    positions: Array
    is_basis: bool


class Lookup(Protocol):
    """Kernel values that come from outside the interpreter, a block at a time."""

    cost: float  # Of one value, in arithmetic operations.

    def read(self, rows: Rows, basis_state: Any) -> Any:
        """Prepare rows, once. They meet only themselves and the basis; its state is None if they are it."""

    def row_work(self, rows: Rows) -> float:
        """The operations that `read` takes for one such row."""

    def pair_work(self, rows: Rows, others: Rows) -> float:
        """`cost`, for these very rows."""

    def block(self, left: Side, right: Side) -> Array: ...

    def diagonal(self, side: Side) -> Array: ...


class Metric(NamedTuple):
    kind: int
    left: View
    right: View
    weights: bytes  # float64, one per feature, for the weighted kinds


class Node(NamedTuple):
    operation: int
    inputs: tuple[int, ...] = ()  # positions of earlier nodes
    source: Any = None  # a Metric, a (View, column) or a Lookup
    scale: float = 1.0
    shift: float = 0.0


class Graph:
    """Nodes in the order they were made. Equal nodes are one, so parts of a kernel share their distances."""

    def __init__(self) -> None:
        self.nodes: dict[Node, int] = {}

    def add(self, node: Node) -> "Term":
        if len(self.nodes) >= MAX_STEPS:
            raise OverLimit(
                f"The kernel takes over {MAX_STEPS:,} steps for each pair of rows. Element-wise arithmetic "
                "between x and y takes steps for every column; dot, sqdist, dist and l1 take one in all.",
                code="kernel_too_large",
                field="kernel",
            )
        return Term(self, self.nodes.setdefault(node, len(self.nodes)))

    def constant(self, value: float) -> "Term":
        return self.add(Node(codes.CONSTANT, shift=value))

    def left(self, view: View, column: int = 0) -> "Term":
        return self.add(Node(codes.LEFT, source=(view, column)))

    def right(self, view: View, column: int = 0) -> "Term":
        return self.add(Node(codes.RIGHT, source=(view, column)))

    def lookup(self, lookup: Lookup) -> "Term":
        return self.add(Node(codes.LOOKUP, source=lookup))

    def metric(
        self, kind: int, left: View, right: View | None = None, weights: Array | None = None
    ) -> "Term":
        right = right or left
        if kind in _DISTANCES and left == right and left.split:
            far, positions, rest = left.split
            own = None if weights is None else np.asarray(weights)[positions]
            return self.metric(kind, far, weights=own) + self.metric(kind, rest, weights=weights)
        if kind in _DISTANCES and left == right and left.uncentred:
            left = right = left.uncentred
        packed = b"" if weights is None else np.asarray(weights, np.float64).tobytes()
        return self.add(Node(codes.METRIC, source=Metric(kind, left, right, packed)))


@dataclass(frozen=True)
class Term:
    """scale * node + shift. The constants ride along until an instruction can take them for free."""

    graph: Graph
    node: int
    scale: float = 1.0
    shift: float = 0.0

    def _unary(self, operation: int) -> "Term":
        return self.graph.add(Node(operation, (self.node,), scale=self.scale, shift=self.shift))

    def settled(self) -> int:
        """The node that holds this very value."""
        return self.node if (self.scale, self.shift) == (1, 0) else self._unary(codes.IDENTITY).node

    def combine(self, operation: int, other: "Term | float") -> "Term":
        other = other if isinstance(other, Term) else self.graph.constant(other)
        return self.graph.add(Node(operation, (self.settled(), other.settled())))

    def apply(self, function: str) -> "Term":
        return self._unary(FUNCTIONS[function][0])

    def _unshifted(self) -> "Term":
        # Multiplying out (t - 1e9) * c, or adding two shifts, would round differently from what was written.
        return Term(self.graph, self.settled()) if self.shift else self

    def __add__(self, other: "Term | float") -> "Term":
        if isinstance(other, Term):
            return self.combine(codes.ADD, other)
        term = self._unshifted()
        return Term(self.graph, term.node, term.scale, float(other))

    def __mul__(self, other: "Term | float") -> "Term":
        if isinstance(other, Term):
            return self.combine(codes.MULTIPLY, other)
        term = self._unshifted()
        return Term(self.graph, term.node, term.scale * float(other))

    __radd__ = __add__
    __rmul__ = __mul__

    def __neg__(self) -> "Term":
        return Term(self.graph, self.node, -self.scale, -self.shift)

    def __sub__(self, other: "Term | float") -> "Term":
        return self.combine(codes.SUBTRACT, other) if isinstance(other, Term) else self + -other

    def __rsub__(self, other: float) -> "Term":
        return -self + other

    def __truediv__(self, other: "Term | float") -> "Term":
        if isinstance(other, Term) or other == 0:
            return self.combine(codes.DIVIDE, other)
        return self * (1 / other)

    def __rtruediv__(self, other: float) -> "Term":
        return self._unary(codes.RECIPROCAL) * other

    def __pow__(self, exponent: "Term | float") -> "Term":
        if not isinstance(exponent, Term) and float(exponent).is_integer() and abs(exponent) <= 2**20:
            return self._integer_power(int(exponent))
        if exponent == 0.5:
            return self.apply("sqrt")
        return (self.apply("log") * exponent).apply("exp")

    def __rpow__(self, base: float) -> "Term":
        return (self * float(np.log(base))).apply("exp")

    def _integer_power(self, exponent: int) -> "Term":
        if exponent < 0:
            return 1 / self._integer_power(-exponent)
        if exponent < 2:
            return self if exponent else self.graph.constant(1.0)
        half = self._integer_power(exponent // 2)
        return half * half * self if exponent % 2 else half * half
