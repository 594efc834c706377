"""Kernels made of kernels. Each of these operations keeps Mercer's conditions."""

import operator
from dataclasses import dataclass, replace
from functools import reduce
from typing import Any, Self

import numpy as np

from kernelsvm.arrays import Array, Rows
from kernelsvm.errors import Invalid
from kernelsvm.kernels import parameters as rules
from kernelsvm.kernels.alignment import affordable_rows, aligned_weights, drawn_rows
from kernelsvm.kernels.base import Invariance, Kernel, Sample
from kernelsvm.kernels.budget import reserve, spend
from kernelsvm.kernels.builtin.histograms import NegativeCount
from kernelsvm.kernels.engine.operands import Operand
from kernelsvm.kernels.engine.program import Program
from kernelsvm.kernels.engine.terms import Graph, Term
from kernelsvm.kernels.engine.views import View
from kernelsvm.kernels.parameters import BadParameter, parameter
from kernelsvm.kernels.scope import Scope

MAX_PARTS = 100
# Weights are learned from at most this many rows, kernel values held at once, and arithmetic operations.
_LEARNING_ROWS = 1000
_LEARNING_CELLS = 1e7
_LEARNING_OPERATIONS = 4e9


def _part(value: Any) -> Kernel:
    if not isinstance(value, Kernel):
        raise rules.must("a kernel", value)
    if value.precomputed:
        raise BadParameter("", "cannot be precomputed: combine the matrices before you send them.")
    return value


def _weights(value: Any) -> Any:
    if not isinstance(value, str):
        return rules.list_of(rules.not_negative)(value)
    if value != "learn":
        raise rules.must('a list of numbers, or "learn"', value)
    return value


def _alone(part: Kernel, scope: Scope, rows: Rows) -> Operand:
    try:
        return Operand(Program(part.lower(replace(scope, graph=Graph()))), rows)
    except NegativeCount as error:
        raise NegativeCount(f"X {error.message}", field="X") from None


def inverse_roots(diagonal: Array) -> Array:
    """1 / sqrt(k(x, x)), the factor that normalises a row; 0 for a row at the origin of feature space."""
    if not (np.isfinite(diagonal) & (diagonal >= 0)).all():
        row = int(np.argmin(np.isfinite(diagonal) & (diagonal >= 0)))
        message = f"The kernel cannot be normalised: k(x, x) is {diagonal[row]:g} for row {row}."
        raise Invalid(message, code="kernel_not_finite", field="kernel")
    return np.divide(1, np.sqrt(diagonal), out=np.zeros_like(diagonal), where=diagonal > 0)


@dataclass(frozen=True, kw_only=True)
class _Composite(Kernel):
    family = "algebra"

    @property
    def positive_semidefinite(self) -> bool:
        return all(part.positive_semidefinite for part in self.parts)

    @property
    def invariance(self) -> Invariance:
        """Parts that vary may cancel, so only what all of them have is proved."""
        stationary = all(part.invariance.stationary for part in self.parts)
        isotropic = all(part.invariance.isotropic and part.columns is None for part in self.parts)
        return Invariance(stationary or None, isotropic or None)


@dataclass(frozen=True, kw_only=True)
class _OfMany(_Composite):
    kernels: tuple[Kernel, ...] = parameter(rules.list_of(_part, MAX_PARTS), "The parts.")

    @property
    def parts(self) -> tuple[Kernel, ...]:
        return self.kernels

    def scoped(self, scope: Scope) -> list[tuple[Kernel, Scope]]:
        return [(part, scope.inside(f"kernels[{at}]")) for at, part in enumerate(self.kernels)]

    def resolved(self, scope: Scope, sample: Sample) -> Self:
        return replace(self, kernels=tuple(part.resolve(own, sample) for part, own in self.scoped(scope)))


@dataclass(frozen=True, kw_only=True)
class Sum(_OfMany):
    type = "sum"
    definition = "sum of weights[i] * kernels[i](x, y)"

    weights: Any = parameter(
        _weights, 'One per part, 0 or more; or "learn", to fit them to the labels. Unset: all 1.', None
    )

    def __post_init__(self) -> None:
        super().__post_init__()
        if isinstance(self.weights, tuple) and len(self.weights) != len(self.kernels):
            complaint = f"needs one weight for each of {len(self.kernels)} kernels, got {len(self.weights)}."
            raise BadParameter("weights", complaint)

    def resolved(self, scope: Scope, sample: Sample) -> Self:
        settled = super().resolved(scope, sample)
        weights = settled._learned(scope, sample) if self.weights == "learn" else self.weights
        return replace(settled, weights=weights or (1.0,) * len(self.kernels))

    def _learned(self, scope: Scope, sample: Sample) -> tuple[float, ...]:
        place = f"{scope.path}.weights"
        if sample.labels is None:
            raise Invalid(
                f'{place} is "learn", which needs training labels, and there are none here. Give numbers, '
                "such as those that /kernel/check or a model's card shows for labelled rows.",
                code="no_labels",
                field=place,
            )
        if not scope.mostly_zero:
            width = sum(len(own.select(part.columns).features) for part, own in self.scoped(scope))
            reserve(len(sample.rows) * width, f"Learning {place}", "Send fewer rows, or give the weights.")
        parts = [_alone(part, own, sample.rows) for part, own in self.scoped(scope)]
        count = affordable_rows(_LEARNING_ROWS, len(parts), _LEARNING_CELLS)
        count = affordable_rows(count, sum(part.cost for part in parts), _LEARNING_OPERATIONS)
        some = drawn_rows(len(sample.rows), count, sample.labels)
        spend(sum(part.program.work(part.rows, part.rows, (len(some), len(some))) for part in parts))
        grams = [part.block(some, part, some) for part in parts]
        for at, gram in enumerate(grams):
            if not np.isfinite(gram).all():
                i, j = some[np.argwhere(~np.isfinite(gram))[0]]
                message = f"{scope.path}.kernels[{at}] is not finite for X rows {i} and {j}. Scale the rows."
                raise Invalid(message, code="kernel_not_finite", field=place)
        return aligned_weights(grams, sample.labels.take(some))

    def term(self, scope: Scope) -> Term:
        weighted = zip(self.scoped(scope), self.weights, strict=True)
        return reduce(operator.add, (part.lower(own) * weight for (part, own), weight in weighted))


@dataclass(frozen=True, kw_only=True)
class Product(_OfMany):
    type = "product"
    definition = "product of kernels[i](x, y)"

    def term(self, scope: Scope) -> Term:
        return reduce(operator.mul, (part.lower(own) for part, own in self.scoped(scope)))


@dataclass(frozen=True, kw_only=True)
class _OfOne(_Composite):
    kernel: Kernel = parameter(_part, "The inner kernel.")

    @property
    def parts(self) -> tuple[Kernel, ...]:
        return (self.kernel,)

    def resolved(self, scope: Scope, sample: Sample) -> Self:
        return replace(self, kernel=self.kernel.resolve(scope.inside("kernel"), sample))

    def inner(self, scope: Scope) -> Term:
        return self.kernel.lower(scope.inside("kernel"))


@dataclass(frozen=True, kw_only=True)
class Power(_OfOne):
    type = "power"
    definition = "kernel(x, y)^exponent"

    exponent: int = parameter(rules.whole_number(100), "A positive whole number.")

    def term(self, scope: Scope) -> Term:
        return self.inner(scope) ** self.exponent


@dataclass(frozen=True, kw_only=True)
class Exp(_OfOne):
    type = "exp"
    definition = "exp(kernel(x, y))"

    def term(self, scope: Scope) -> Term:
        return self.inner(scope).apply("exp")


@dataclass(frozen=True, kw_only=True)
class Normalized(_OfOne):
    type = "normalized"
    definition = "kernel(x, y) / sqrt(kernel(x, x) * kernel(y, y))"

    def term(self, scope: Scope) -> Term:
        alone = Program(self.inner(replace(scope, graph=Graph())))

        def read(rows: Rows) -> Array:
            return inverse_roots(Operand(alone, rows).diagonal())[:, None]

        factors = View(("normalising", self.kernel, scope.chosen), 1, read)
        return self.inner(scope) * scope.graph.left(factors) * scope.graph.right(factors)
