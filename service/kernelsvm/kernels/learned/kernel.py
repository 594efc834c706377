"""`Learned` is what a caller asks for, and `Fitted` is what training makes of it."""

import operator
from dataclasses import dataclass, replace
from functools import reduce
from typing import Any, NamedTuple

import numpy as np

from kernelsvm.allowance import Scratch, take_memory
from kernelsvm.arrays import Array, Rows
from kernelsvm.errors import Invalid
from kernelsvm.kernels import parameters as rules
from kernelsvm.kernels.base import Invariance, Kernel
from kernelsvm.kernels.engine import codes
from kernelsvm.kernels.engine.terms import Term
from kernelsvm.kernels.engine.views import CELL_WORK, View
from kernelsvm.kernels.learned.curves import N_KNOTS, Curves
from kernelsvm.kernels.parameters import parameter
from kernelsvm.kernels.scope import Scope

# What each of the three distances adds up: weighted columns by L2 and by L1, and mixed columns by L2.
DISTANCES = (codes.SQDIST, codes.L1, codes.SQDIST)
_BYTES_A_CURVE = 32


def not_fitted() -> Invalid:
    message = (
        "The learned kernel has no values until /train fits it to labels. "
        "Train a model with it, and then compare rows by that `model`."
    )
    return Invalid(message, code="no_labels", field="kernel")


@dataclass(frozen=True, kw_only=True)
class Learned(Kernel):
    type = "learned"
    family = "learned"
    definition = (
        "sum of w * exp(-d(x, y)^q) over three distances d, and kernels for text, fitted to the labels"
    )
    is_learned = True

    budget_seconds: float | None = parameter(
        rules.positive, "The time for one fit. With less, it learns less and may approximate.", None
    )

    def term(self, scope: Scope) -> Term:
        raise not_fitted()

    @property
    def invariance(self) -> Invariance:
        return Invariance(False, False)

    def _own(self, scope: Scope) -> Scope:
        return scope


class Metric(NamedTuple):
    """k(x, y) = sum over i of weights[i] * exp(-D_i(u_i(x), u_i(y))^powers[i]), with D_i from `DISTANCES`.

    u_i(x) is curves(x) @ projection[:, ends[i - 1]:ends[i]]. The weight is 0 where that has no columns.
    """

    curves: Curves
    projection: Array  # (p, ends[-1])
    ends: Array  # (3,)
    weights: Array  # (3,)
    powers: Array  # (3,) Above 0 and at most 1, which keeps Mercer's conditions.
    # (d,) The number that stands for a gap in each feature, or 0 where training had none.
    gap_marks: Array

    @classmethod
    def empty(cls, gap_marks: Array) -> "Metric":
        curves, zeros = Curves(np.zeros(0, np.int64), *np.zeros((2, 0, N_KNOTS))), np.zeros(len(DISTANCES))
        return cls(curves, np.zeros((0, 0)), zeros.astype(np.int64), zeros, zeros + 1, gap_marks)

    def projection_of(self, part: int) -> Array:
        return self.projection[:, self.ends[part - 1] if part else 0 : self.ends[part]]

    def arrays(self) -> dict[str, Array]:
        own = self._asdict()
        return own.pop("curves")._asdict() | own

    @classmethod
    def of(cls, arrays: dict[str, Array]) -> "Metric":
        curves = Curves(*(arrays[name] for name in Curves._fields))
        return cls(curves, *(arrays[name] for name in cls._fields[1:]))


@dataclass(frozen=True, kw_only=True, eq=False)
class Fitted(Learned):
    """`metric` plus `others`. Its JSON is that of the request, as its curves hold training values."""

    metric: Metric
    others: Kernel | None  # For text, and for what is too wide for the metric. It names its own columns.

    def __post_init__(self) -> None:
        """`Learned` has checked the parameters."""

    @classmethod
    def of(cls, asked: Kernel, metric: Metric, others: Kernel | None) -> "Fitted":
        assert isinstance(asked, Learned)
        return cls(columns=asked.columns, budget_seconds=asked.budget_seconds, metric=metric, others=others)

    @property
    def parts(self) -> tuple[Kernel, ...]:
        return (self.others,) if self.others else ()

    @property
    def per_column(self) -> tuple[float, ...]:
        return ()

    def term(self, scope: Scope) -> Term:
        terms = [self.others.lower(replace(scope, chosen=None))] if self.others else []
        for at, kind in enumerate(DISTANCES):
            if weight := float(self.metric.weights[at]):
                scope.reads.scaled = True
                distance = scope.graph.metric(kind, self._view(at))
                terms.append((-(distance ** float(self.metric.powers[at]))).apply("exp") * weight)
        return reduce(operator.add, terms) if terms else scope.graph.constant(1.0)

    def _view(self, part: int) -> View:
        curves, projection = self.metric.curves, self.metric.projection_of(part)

        def read(rows: Rows) -> Array:
            with Scratch():
                take_memory(_BYTES_A_CURVE * len(rows) * len(projection))
                return curves(rows.numbers) @ projection

        work = CELL_WORK * len(projection) + projection.size
        return View(("learned", self, part), projection.shape[1], read, work=work)

    def to_json(self) -> dict[str, Any]:
        return Learned(columns=self.columns, budget_seconds=self.budget_seconds).to_json()
