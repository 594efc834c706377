"""What a simplified formula's tree proves about it. False always means unknown.

A vector has a property if each of its elements does. The rules are those of Berg, Christensen and Ressel,
Harmonic Analysis on Semigroups, chapter 3.
"""

import math
from collections import Counter
from collections.abc import Iterator

import numpy as np

from kernelsvm.kernels.formula.lowering import NUMPY_TWINS
from kernelsvm.kernels.formula.tree import Node

Factors = list[tuple[Node, int]]  # Each with its power, 1 or -1.


def is_mercer(node: Node) -> bool:
    """Symmetric and positive semidefinite, on all rows where it is finite."""
    if not node.sides:
        return _constant(node) >= 0
    match node:
        case Node("+" | "sum" | "mean" | "prod", children):
            return all(map(is_mercer, children))
        case Node("*" | "/" | "neg"):
            return _is_mercer_product(node)
        case Node("dot", (a, b)):
            return _are_mirrored(a, b)
        case Node("cos", (angle,)):
            return _is_mirrored_difference(_scaled(angle)[1])
        case Node("exp", (exponent,)):
            return _exponentiates(exponent)
        case Node("**", (base, exponent)) if not exponent.sides:
            power = _constant(exponent)
            return _floor(base) > 0 if power < 0 else power.is_integer() and is_mercer(base)
    return False


def is_stationary(node: Node) -> bool:
    """A function of x - y."""
    if node.kind in ("-", "sqdist", "l1") and _are_mirrored(*node.children):
        return _scaled(node.children[0])[1].kind in ("row", "item", "slice")
    return node.kind != "row" and all(map(is_stationary, node.children))


def is_isotropic(node: Node) -> bool:
    """A function of ||x - y||."""
    if node.kind == "sqdist" and _are_mirrored(*node.children):
        return _scaled(node.children[0])[1].kind == "row"
    return node.kind != "row" and all(map(is_isotropic, node.children))


def _constant(node: Node) -> float:
    """The value of a tree that reads no row."""
    if node.kind == "number":
        return float(node.value)
    with np.errstate(all="ignore"):
        return float(NUMPY_TWINS[node.kind](*np.array([_constant(child) for child in node.children])))


def _swapped(node: Node) -> Node:
    if node.kind == "row":
        return Node("row", value="y" if node.value == "x" else "x")
    return Node(node.kind, tuple(map(_swapped, node.children)), node.value)


def _are_mirrored(a: Node, b: Node) -> bool:
    """Whether they are f(x) and f(y)."""
    return len(a.sides) == 1 and _swapped(a) == b


def _is_mirrored_difference(node: Node) -> bool:
    return node.kind == "-" and _are_mirrored(*node.children)


def _factors(node: Node, power: int = 1) -> Iterator[tuple[Node, int]]:
    if node.kind in ("*", "/"):
        yield from _factors(node.children[0], power)
        yield from _factors(node.children[1], power if node.kind == "*" else -power)
    elif node.kind == "neg":
        yield Node("number", value=-1.0), 1
        yield from _factors(node.children[0], power)
    else:
        yield node, power


def _split(node: Node) -> tuple[float, Factors]:
    """A product's constant, and its other factors."""
    factors = list(_factors(node))
    with np.errstate(all="ignore"):
        constant = np.prod([np.float64(_constant(f)) ** power for f, power in factors if not f.sides])
    return float(constant), [(factor, power) for factor, power in factors if factor.sides]


def _scaled(node: Node) -> tuple[float, Node]:
    """c and f, for c * f."""
    constant, factors = _split(node)
    return (constant, factors[0][0]) if [power for _, power in factors] == [1] else (1.0, node)


def _is_mercer_product(node: Node) -> bool:
    """Products of kernels are kernels, and so are f(x) f(y) and 1 / (c + a distance)."""
    constant, factors = _split(node)
    of_x = Counter((_swapped(factor), power) for factor, power in factors if factor.sides == {"x"})
    of_y = Counter((factor, power) for factor, power in factors if factor.sides == {"y"})
    of_both = ((factor, power) for factor, power in factors if len(factor.sides) == 2)
    return (
        constant >= 0
        and of_x == of_y
        and all(is_mercer(factor) if power > 0 else _floor(factor) > 0 for factor, power in of_both)
    )


def _exponentiates(node: Node) -> bool:
    """Whether exp(node) is a kernel: so for a kernel, for minus a distance, and for sums of those."""
    constant, core = _scaled(node)
    if not node.sides or (constant < 0 and _floor(core) >= 0):
        return True
    if constant > 0 and core.kind in ("+", "sum", "mean"):
        return all(map(_exponentiates, core.children))
    if constant > 0 and core.kind == "-":
        return _exponentiates(core.children[0]) and _floor(core.children[1]) >= 0
    return is_mercer(node)


def _floor(node: Node) -> float:
    """For a distance (conditionally negative definite, and never negative), a bound below it; else NaN."""
    if not node.sides:
        return value if (value := _constant(node)) >= 0 else math.nan
    constant, core = _scaled(node)
    if core is not node:
        return constant * _floor(core) if constant > 0 else math.nan
    match node:
        case Node("sqdist" | "l1", (a, b)) if _are_mirrored(a, b):
            return 0.0
        case Node("abs", (inner,)) | Node("**", (inner, Node("number", value=2.0))) if (
            _is_mirrored_difference(_scaled(inner)[1])
        ):
            return 0.0
        case Node("+" | "sum" | "mean", children):
            return sum(map(_floor, children))
        case Node("sqrt", (inner,)):
            return math.sqrt(_floor(inner))
        case Node("**", (inner, exponent)) if not exponent.sides and 0 < _constant(exponent) <= 1:
            return float(_floor(inner) ** _constant(exponent))
        case Node("log", (inner,)) if (floor := _floor(inner)) >= 1:
            return math.log(floor)
    return math.nan
