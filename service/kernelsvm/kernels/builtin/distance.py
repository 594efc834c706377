"""Kernels that fall with the distance between two rows."""

import math
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Self

import numpy as np

from kernelsvm.arrays import Array, Matrix
from kernelsvm.kernels import parameters as rules
from kernelsvm.kernels.base import Invariance, Kernel, Sample
from kernelsvm.kernels.engine import codes
from kernelsvm.kernels.engine.terms import Term
from kernelsvm.kernels.engine.views import dense
from kernelsvm.kernels.parameters import BadParameter, parameter
from kernelsvm.kernels.scope import Scope
from kernelsvm.kernels.widths import gamma_for

_GAMMA = rules.one_or_each(rules.positive_or("scale", "auto", "median"), rules.not_negative)
_LENGTHS = rules.one_or_each(rules.length, rules.length)
_WEIGHTED = {codes.SQDIST: codes.WEIGHTED_SQDIST, codes.L1: codes.WEIGHTED_L1}


def _weighted(scope: Scope, metric: int, weights: Any, name: str) -> Term:
    """The metric times one weight, or with a weight on each column."""
    if np.ndim(weights) == 0:
        return scope.graph.metric(metric, scope.vector()) * weights
    return scope.graph.metric(_WEIGHTED[metric], scope.vector(), weights=scope.per_feature(weights, name))


def _in_lengths(scope: Scope, length_scale: Any) -> Term:
    return _weighted(scope, codes.SQDIST, 1 / np.square(length_scale), "length_scale")


@dataclass(frozen=True, kw_only=True)
class _Stationary(Kernel):
    family = "distance"
    is_euclidean: ClassVar[bool] = True

    @property
    def invariance(self) -> Invariance:
        return Invariance(True, True if self.is_euclidean and not self.per_column else None)


@dataclass(frozen=True, kw_only=True)
class RBF(_Stationary):
    type = "rbf"
    definition = "exp(-gamma * ||x - y||^2)"

    gamma: Any = parameter(
        _GAMMA, "A number, one per column, scale, auto or median. Unset: scale; without a model, auto.", None
    )
    sigma: Any = parameter(
        _LENGTHS, "In place of gamma = 1 / (2 sigma^2): a number, or one per column.", None
    )

    def __post_init__(self) -> None:
        super().__post_init__()
        # A model's card shows both, and must be good to send back.
        if self.sigma is not None and self.gamma not in (None, self._gamma_from_sigma()):
            raise BadParameter("sigma", "and gamma both set the width, and disagree. Give one of them.")

    def _gamma_from_sigma(self) -> Any:
        if isinstance(self.sigma, tuple):
            return tuple(0.5 / sigma**2 for sigma in self.sigma)
        return 0.5 / self.sigma**2

    def resolved(self, scope: Scope, sample: Sample) -> Self:
        if self.sigma is not None:
            return replace(self, gamma=self._gamma_from_sigma())
        if isinstance(self.gamma, str | None):
            return replace(self, gamma=gamma_for(self.gamma, scope, sample))
        return self

    def term(self, scope: Scope) -> Term:
        name = "gamma" if self.sigma is None else "sigma"
        return (-_weighted(scope, codes.SQDIST, self.gamma, name)).apply("exp")


@dataclass(frozen=True, kw_only=True)
class Laplacian(_Stationary):
    type = "laplacian"
    is_euclidean = False
    definition = "exp(-gamma * sum(|x - y|))"

    gamma: Any = parameter(_GAMMA, "A number, one per column, scale, auto or median.", "auto")

    def resolved(self, scope: Scope, sample: Sample) -> Self:
        if isinstance(self.gamma, str):
            return replace(self, gamma=gamma_for(self.gamma, scope, sample, codes.L1))
        return self

    def term(self, scope: Scope) -> Term:
        return (-_weighted(scope, codes.L1, self.gamma, "gamma")).apply("exp")


def _half_integer(value: Any) -> float:
    if rules.positive(value) % 1 != 0.5 or value > 10.5:
        raise rules.must("one of 0.5, 1.5, 2.5, ... 10.5 (the limit is the rbf kernel)", value)
    return float(value)


@dataclass(frozen=True, kw_only=True)
class Matern(_Stationary):
    type = "matern"
    definition = "p(t) * exp(-t), t = sqrt(2 nu) ||x - y|| / length_scale; p(t) = 1 + t for nu 1.5"

    length_scale: Any = parameter(_LENGTHS, "A number, or one per column.", 1.0)
    nu: float = parameter(_half_integer, "Smoothness: 0.5, 1.5, 2.5, ... 10.5.", 1.5)

    def term(self, scope: Scope) -> Term:
        # Rasmussen and Williams, Gaussian Processes for Machine Learning, equation 4.16.
        t = (_in_lengths(scope, self.length_scale) * (2 * self.nu)).apply("sqrt")
        order, decay = int(self.nu), (-t).apply("exp")
        polynomial: Term | float = 0.0
        for power in range(order, -1, -1):
            coefficient = 2**power * math.comb(order, power) / math.perm(2 * order, power)
            polynomial = coefficient if power == order else t * polynomial + coefficient
        return decay * polynomial


@dataclass(frozen=True, kw_only=True)
class RationalQuadratic(_Stationary):
    type = "rational_quadratic"
    definition = "(1 + ||x - y||^2 / (2 alpha length_scale^2))^-alpha"

    length_scale: Any = parameter(_LENGTHS, "A number, or one per column.", 1.0)
    alpha: float = parameter(rules.length, "The larger, the nearer to rbf.", 1.0)

    def term(self, scope: Scope) -> Term:
        return (_in_lengths(scope, self.length_scale) / (2 * self.alpha) + 1) ** -self.alpha


@dataclass(frozen=True, kw_only=True)
class Periodic(_Stationary):
    type = "periodic"
    is_euclidean = False
    definition = "exp(-2 sum(sin(pi (x - y) / periodicity)^2) / length_scale^2)"

    length_scale: float = parameter(rules.length, "Smaller is sharper.", 1.0)
    periodicity: Any = parameter(_LENGTHS, "The period: a number, or one per column.", 1.0)

    def term(self, scope: Scope) -> Term:
        period = self.periodicity
        if isinstance(period, tuple):
            period = scope.per_feature(period, "periodicity")

        def on_circle(matrix: Matrix) -> Array:
            angles = np.fmod(dense(matrix), period) * (2 * math.pi / period)
            return np.hstack([np.cos(angles), np.sin(angles)])

        # Two points of the unit circle, an angle a apart, are at a squared distance of 4 sin(a / 2)^2.
        vector = scope.vector(raw=True)
        circle = vector.map(("circle", self.periodicity), on_circle, 2 * vector.width)
        return (scope.graph.metric(codes.SQDIST, circle) * (-0.5 / self.length_scale**2)).apply("exp")
