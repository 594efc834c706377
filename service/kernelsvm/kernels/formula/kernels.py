"""The two kernels that are written as text: a formula of x and y, and a feature map of x."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np

from kernelsvm.arrays import ColumnRef
from kernelsvm.errors import shown
from kernelsvm.kernels import parameters as rules
from kernelsvm.kernels.base import Features, Invariance, Kernel
from kernelsvm.kernels.engine import codes
from kernelsvm.kernels.engine.terms import Term
from kernelsvm.kernels.engine.views import View, dense
from kernelsvm.kernels.formula import proofs
from kernelsvm.kernels.formula.lowering import Lowering
from kernelsvm.kernels.formula.parser import NAME, fault, parse
from kernelsvm.kernels.formula.tree import Node, reads_raw_numbers, simplified
from kernelsvm.kernels.parameters import BadParameter, checked, parameter
from kernelsvm.kernels.scope import Scope

MAX_FEATURES = 1000


def _text(value: Any) -> str:
    if not isinstance(value, str):
        raise rules.must("text", value)
    return value


def _params(value: Any) -> tuple[tuple[str, float], ...]:
    if not isinstance(value, Mapping | tuple):
        raise rules.must("an object of names and numbers", value)
    named = dict(value)
    for name in named:
        if not isinstance(name, str) or not re.fullmatch(NAME, name) or name in ("x", "y"):
            raise BadParameter("", f"cannot name {shown(name)}: use letters, digits and _, and not x or y.")
    return tuple((name, checked(rules.number, number, name)) for name, number in named.items())


def _subscripts(tree: Node) -> Iterator[ColumnRef]:
    for node in tree.walk():
        if node.kind == "item":
            yield node.value
        elif node.kind == "slice":
            start, stop = node.value[:2]
            yield from (end for end in (start, stop and stop - 1) if end is not None)


@dataclass(frozen=True, kw_only=True)
class _Written(Kernel):
    family = "custom"

    params: Any = parameter(_params, "Names for numbers in the text.", None)

    def tree(self, text: str, rows: tuple[str, ...]) -> Node:
        return simplified(parse(text, dict(self.params or ()), rows))

    def to_json(self) -> dict[str, Any]:
        return super().to_json() | ({} if self.params is None else {"params": dict(self.params)})


@dataclass(frozen=True, kw_only=True)
class Formula(_Written):
    type = "formula"
    definition = "any expression in x and y, such as 1 / (1 + sqdist(x, y) / s**2)"

    formula: str = parameter(_text, "The expression.")

    def __post_init__(self) -> None:
        super().__post_init__()
        tree = checked(partial(self.tree, rows=("x", "y")), self.formula, "formula")
        if tree.is_vector:
            complaint = "this is a vector, and a kernel is one number. Use sum, dot or sqdist."
            raise fault(self.formula, tree.at, complaint, "formula")

    def term(self, scope: Scope) -> Term:
        tree = self.tree(self.formula, ("x", "y"))
        return Lowering(self.formula, scope.inside("formula"), raw=reads_raw_numbers(tree)).term(tree)

    @property
    def positive_semidefinite(self) -> bool:
        return proofs.is_mercer(self.tree(self.formula, ("x", "y")))

    @property
    def subscripts(self) -> tuple[ColumnRef, ...]:
        return tuple(_subscripts(self.tree(self.formula, ("x", "y"))))

    @property
    def ignores_zero_columns(self) -> bool:
        is_whole = self.columns is None and not self.subscripts
        return is_whole and not reads_raw_numbers(self.tree(self.formula, ("x", "y")))

    @property
    def invariance(self) -> Invariance:
        tree = self.tree(self.formula, ("x", "y"))
        return Invariance(proofs.is_stationary(tree) or None, proofs.is_isotropic(tree) or None)


@dataclass(frozen=True, kw_only=True)
class FeatureMap(_Written):
    type = "feature_map"
    definition = "phi(x) . phi(y), where phi(x) is the list of features"

    features: tuple[str, ...] = parameter(
        rules.list_of(_text, MAX_FEATURES), "Expressions in x. A vector, such as x**2, adds all its elements."
    )

    def __post_init__(self) -> None:
        super().__post_init__()
        checked(rules.list_of(partial(self.tree, rows=("x",))), self.features, "features")

    @property
    def subscripts(self) -> tuple[ColumnRef, ...]:
        return tuple(ref for text in self.features for ref in _subscripts(self.tree(text, ("x",))))

    def feature_map(self, scope: Scope) -> Features:
        views = [
            Lowering(text, scope.inside(f"features[{at}]"), raw=True).view(self.tree(text, ("x",)))
            for at, text in enumerate(self.features)
        ]
        width = sum(view.width for view in views)
        phi = View(
            tuple(views),
            width,
            lambda rows: np.hstack([dense(view.read(rows)) for view in views]),
            work=sum(view.work for view in views),
        )
        return Features(phi, are_columns=False)

    def term(self, scope: Scope) -> Term:
        return scope.graph.metric(codes.DOT, self.feature_map(scope).view)
