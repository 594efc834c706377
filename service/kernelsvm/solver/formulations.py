"""The five SVMs as instances of the one problem (Chang and Lin, "LIBSVM", ACM TIST 2011, sections 2 and 4).

`rows` index the kernel. Costs and weights are above 0.
"""

import math
from typing import Any, NamedTuple

import numpy as np

from kernelsvm.arrays import Array
from kernelsvm.compiling import compiled_with_gil
from kernelsvm.errors import Invalid
from kernelsvm.solver.problem import Gram, Problem, Solution, StopReason, duality_gap


class Machine(NamedTuple):
    """score(x) = sum of coefficients[i] * k(rows[i], x) + bias. The arrays have one entry for each row."""

    coefficients: Array
    bias: float
    converged: bool
    stop_reason: StopReason
    iterations: int
    kkt_gap: float | None
    dual_objective: float
    duality_gap: float | None
    margin: float | None
    scores: Array
    at_bound: Array
    epsilon: float | None = None  # The tube that nu regression found.


@compiled_with_gil
def filled(bounds: Any, total: float) -> Any:
    """Values up to `bounds` that add up to `total`, with as few as possible above 0."""
    values, before = np.empty(len(bounds)), 0.0
    for at in range(len(bounds)):
        values[at], before = min(max(total - before, 0.0), bounds[at]), before + bounds[at]
    return values


@compiled_with_gil
def margin_of(squared_norm: float, reach: float, n_rows: int) -> float:
    """2 / ||w||, or NaN if w is 0 within the rounding of its terms, whose lengths add up to `reach`."""
    return 2 / math.sqrt(squared_norm) if squared_norm > 1e-14 * reach * reach / math.sqrt(n_rows) else np.nan


def _problem(
    rows: Array, linear: Array, bounds: Array, start: Array | None = None, *, by_sign: bool = False
) -> Problem:
    """Each variable lies between 0 and its signed bound. `by_sign` fixes the sum of each sign apart."""
    return Problem(
        np.asarray(rows, np.int64),
        np.asarray(linear, float),
        np.minimum(bounds, 0.0),
        np.maximum(bounds, 0.0),
        np.zeros(len(rows)) if start is None else start,
        ((bounds < 0) & by_sign).astype(np.int8),
    )


class Formulation:
    """A `problem`, and the way from its variables to a machine and back."""

    problem: Problem
    copies = 1  # Variables for each row.

    def variables(self, coefficients: Array) -> Array:
        return np.array(coefficients, float)

    def unit(self, solution: Solution) -> float:
        """What the variables are divided by to give coefficients."""
        return 1.0

    def machine(self, gram: Gram, solution: Solution) -> Machine:
        problem, unit = self.problem, self.unit(solution)
        by_row = solution.beta.reshape(self.copies, -1)
        coefficients, bias = by_row.sum(axis=0) / unit, -float(solution.levels.mean()) / unit
        sums = (solution.gradient - problem.linear)[: len(coefficients)] / unit
        gap = duality_gap(problem.state(solution.beta, solution.gradient), solution.levels)
        return Machine(
            coefficients,
            bias,
            solution.stop_reason == "converged",
            solution.stop_reason,
            solution.iterations,
            solution.kkt_gap / unit,
            solution.objective / unit**2,
            None if gram.indefinite or problem.is_unbounded else gap / unit**2,
            None,
            sums + bias,
            (abs(by_row) == (problem.upper - problem.lower).reshape(by_row.shape)).any(axis=0),
        )


class _Classifier(Formulation):
    def machine(self, gram: Gram, solution: Solution) -> Machine:
        machine = super().machine(gram, solution)
        if gram.indefinite:
            return machine
        squared_norm = float(machine.coefficients @ (machine.scores - machine.bias))
        reach = float(abs(machine.coefficients) @ np.sqrt(abs(gram.diagonal[self.problem.rows])))
        if not math.isnan(margin := margin_of(squared_norm, reach, len(machine.scores))):
            machine = machine._replace(margin=margin)
        if self.problem.is_unbounded and (least := float((-self.problem.linear * machine.scores).min())) > 0:
            # Stretch w until every row clears the margin: that is a feasible primal point.
            machine = machine._replace(duality_gap=max(squared_norm / 2 / least**2 + solution.objective, 0.0))
        return machine


class Classification(_Classifier):
    """0 <= alpha <= costs and signs . alpha = 0. Infinite costs make a hard margin."""

    def __init__(self, rows: Array, signs: Array, costs: Array) -> None:
        self.problem = _problem(rows, -signs, signs * costs)


class NuClassification(_Classifier):
    """0 <= alpha <= weights, and each class's alphas add up to nu / 2 of all the weight."""

    def __init__(self, rows: Array, signs: Array, weights: Array, nu: float) -> None:
        self._total = nu * float(weights.sum())
        sides = (signs > 0, signs < 0)
        largest_nu = 2 * min(float(weights[side].sum()) for side in sides) / float(weights.sum())
        if nu > largest_nu * (1 + 1e-12):
            message = f"nu must be at most twice the smaller class's share, {largest_nu:.6g}, got {nu:g}."
            raise Invalid(message, code="nu_infeasible", field="nu")
        start = np.zeros(len(rows))
        for side in sides:
            start[side] = signs[side] * filled(weights[side], self._total / 2)
        self.problem = _problem(rows, np.zeros(len(rows)), signs * weights, start, by_sign=True)

    def variables(self, coefficients: Array) -> Array:
        return coefficients * (self._total / abs(coefficients).sum())

    def unit(self, solution: Solution) -> float:
        """Half the margin, in units of the score."""
        return float(solution.levels[0] - solution.levels[1]) / 2


class _Regression(Formulation):
    """Two variables a row, alpha and -alpha*. Its coefficient is their sum."""

    copies = 2

    def variables(self, coefficients: Array) -> Array:
        return np.concatenate([np.maximum(coefficients, 0), np.minimum(coefficients, 0)])


class Regression(_Regression):
    """Errors within `epsilon` are free."""

    def __init__(self, rows: Array, targets: Array, costs: Array, epsilon: float) -> None:
        linear = np.concatenate([epsilon - targets, -epsilon - targets])
        self.problem = _problem(np.tile(rows, 2), linear, np.concatenate([costs, -costs]))


class NuRegression(_Regression):
    """The alphas add up to nu / 2 of all the costs, and so do the alpha*s. That settles the tube."""

    def __init__(self, rows: Array, targets: Array, costs: Array, nu: float) -> None:
        start = filled(costs, nu * float(costs.sum()) / 2)
        bounds, start = np.concatenate([costs, -costs]), np.concatenate([start, -start])
        self.problem = _problem(np.tile(rows, 2), -np.tile(targets, 2), bounds, start, by_sign=True)

    def machine(self, gram: Gram, solution: Solution) -> Machine:
        epsilon = max(float(solution.levels[1] - solution.levels[0]) / 2, 0.0)
        return super().machine(gram, solution)._replace(epsilon=epsilon)


class Novelty(Formulation):
    """0 <= alpha <= weights, adding up to nu of all the weight (Schoelkopf et al., 2001)."""

    def __init__(self, rows: Array, weights: Array, nu: float) -> None:
        self.problem = _problem(
            rows, np.zeros(len(rows)), weights, filled(weights, nu * float(weights.sum()))
        )
