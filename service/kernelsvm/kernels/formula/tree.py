"""A formula's typed tree: each node is a number or a vector, and depends on x, y, both or neither."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from kernelsvm.kernels.engine.terms import FUNCTIONS

METRICS = ("dot", "sqdist", "dist", "l1")
REDUCTIONS = ("norm", "sum", "prod", "mean")
ARITY = dict.fromkeys((*METRICS, "min", "max"), 2) | dict.fromkeys((*REDUCTIONS, *FUNCTIONS), 1)


@dataclass(frozen=True)
class Node:
    """`kind` is "number", "row" (`value`: x or y), its "item" or "slice", "neg", an operator or a call."""

    kind: str
    children: tuple["Node", ...] = ()
    value: Any = None
    at: int = field(default=0, compare=False)  # offset in the text
    is_vector: bool = field(init=False, compare=False)
    sides: frozenset[str] = field(init=False, compare=False)
    depth: int = field(init=False, compare=False)

    def __post_init__(self) -> None:
        collapses = self.kind in ("item", "overlap", *METRICS, *REDUCTIONS)
        is_vector = self.kind == "row" or (not collapses and any(child.is_vector for child in self.children))
        sides = (
            {self.value} if self.kind == "row" else {side for child in self.children for side in child.sides}
        )
        object.__setattr__(self, "is_vector", is_vector)
        object.__setattr__(self, "sides", frozenset(sides))
        object.__setattr__(self, "depth", 1 + max((child.depth for child in self.children), default=0))

    @property
    def is_plain_vector(self) -> bool:
        return self.kind in ("row", "slice")

    def walk(self) -> Iterator["Node"]:
        yield self
        for child in self.children:
            yield from child.walk()


def simplified(node: Node) -> Node:
    """The same value, with spelled-out distances and dot products as metrics, which run far faster."""
    node = Node(node.kind, tuple(map(simplified, node.children)), node.value, node.at)

    def call(kind: str, *children: Node) -> Node:
        return Node(kind, children, at=node.at)

    match node:
        case Node("norm", (vector,)):
            return call(
                "sqrt", call("sqdist", *vector.children) if _is_difference(vector) else _squares(vector)
            )
        case Node("dist", (a, b)):
            return call("sqrt", call("sqdist", a, b))
        case Node("**", (Node("sqrt", (Node("sqdist" | "sum") as inner,)), Node("number", value=2.0))) if (
            inner.kind == "sqdist" or _is_square(inner.children[0])
        ):
            return inner
        case Node("dot", (a, b)) if a == b and _is_difference(a):
            return call("sqdist", *a.children)
        case Node("sum", (Node("**", (vector, _)) as power,)) if _is_square(power) and _is_difference(vector):
            return call("sqdist", *vector.children)
        case Node("sum", (Node("abs", (vector,)),)) if _is_difference(vector):
            return call("l1", *vector.children)
        case Node("sum", (Node("*", (a, b)),)) if a == b and _is_difference(a):
            return call("sqdist", *a.children)
        case Node("sum", (Node("*" | "min" as kind, (a, b)),)) if a.is_vector and b.is_vector:
            return call("overlap" if kind == "min" else "dot", a, b)
    return node


def _is_difference(node: Node) -> bool:
    return node.kind == "-" and all(child.is_vector for child in node.children)


def _is_square(node: Node) -> bool:
    return node.kind == "**" and node.children[1] == Node("number", value=2.0)


def _squares(vector: Node) -> Node:
    if vector.is_plain_vector:
        return Node("dot", (vector, vector), at=vector.at)
    return Node("sum", (Node("**", (vector, Node("number", value=2.0)), at=vector.at),), at=vector.at)


def reads_raw_numbers(node: Node) -> bool:
    """Whether a simplified formula uses more of its rows than their distances and dot products."""
    if node.kind in METRICS and all(child.is_plain_vector for child in node.children):
        return False
    return node.kind == "row" or any(map(reads_raw_numbers, node.children))
