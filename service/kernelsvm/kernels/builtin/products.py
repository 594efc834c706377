"""Kernels that are functions of the dot product."""

from dataclasses import dataclass, replace
from typing import Any, Self

import numpy as np

from kernelsvm.arrays import Matrix
from kernelsvm.kernels import parameters as rules
from kernelsvm.kernels.base import Features, Kernel, Sample
from kernelsvm.kernels.engine import codes
from kernelsvm.kernels.engine.terms import Term
from kernelsvm.kernels.engine.views import dense, row_sums
from kernelsvm.kernels.parameters import parameter
from kernelsvm.kernels.scope import Scope
from kernelsvm.kernels.widths import gamma_for


@dataclass(frozen=True, kw_only=True)
class Linear(Kernel):
    type = "linear"
    family = "dot_product"
    definition = "x . y"

    def term(self, scope: Scope) -> Term:
        return scope.graph.metric(codes.DOT, scope.vector())

    def feature_map(self, scope: Scope) -> Features:
        return Features(scope.vector(), are_columns=True)


@dataclass(frozen=True, kw_only=True)
class _ShiftedDot(Kernel):
    family = "dot_product"

    gamma: Any = parameter(
        rules.positive_or("scale", "auto"),
        "A number, scale or auto. Unset: scale; without a model, auto.",
        None,
    )
    coef0: float = parameter(rules.number, "Added to the scaled dot product.", 0.0)

    def resolved(self, scope: Scope, sample: Sample) -> Self:
        if isinstance(self.gamma, str | None):
            return replace(self, gamma=gamma_for(self.gamma, scope, sample))
        return self

    def shifted_dot(self, scope: Scope) -> Term:
        return scope.graph.metric(codes.DOT, scope.vector()) * self.gamma + self.coef0


@dataclass(frozen=True, kw_only=True)
class Polynomial(_ShiftedDot):
    type = "poly"
    definition = "(gamma * x . y + coef0)^degree"

    degree: int = parameter(rules.whole_number(100), "A positive whole number.", 3)

    def term(self, scope: Scope) -> Term:
        return self.shifted_dot(scope) ** self.degree

    @property
    def positive_semidefinite(self) -> bool:
        return self.coef0 >= 0


@dataclass(frozen=True, kw_only=True)
class Sigmoid(_ShiftedDot):
    type = "sigmoid"
    definition = "tanh(gamma * x . y + coef0)"

    def term(self, scope: Scope) -> Term:
        return self.shifted_dot(scope).apply("tanh")

    @property
    def positive_semidefinite(self) -> bool:
        return False


def _divide_rows(matrix: Matrix, divisors: Matrix) -> Matrix:
    return matrix * (1 / np.where(divisors > 1e-300, divisors, 1.0))


def unit_rows(matrix: Matrix) -> Matrix:
    # Squares overflow from 1e154, so first bring each row's largest value to 1.
    matrix = _divide_rows(matrix, dense(abs(matrix).max(axis=1).reshape(-1, 1)))
    return _divide_rows(matrix, np.sqrt(row_sums(matrix * matrix)))


@dataclass(frozen=True, kw_only=True)
class Cosine(Kernel):
    type = "cosine"
    family = "dot_product"
    definition = "x . y / (||x|| ||y||); 0 for a row of zeros"

    def term(self, scope: Scope) -> Term:
        vector = scope.vector()
        unit = vector.map("unit", unit_rows, vector.width, mostly_zero=vector.mostly_zero)
        return scope.graph.metric(codes.DOT, unit)
