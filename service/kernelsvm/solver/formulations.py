"""SVMs as instances of the one problem (Chang and Lin, "LIBSVM", ACM TIST 2011, section 2)."""

import math
from typing import NamedTuple

import numpy as np

from kernelsvm.kernels.rows import Array
from kernelsvm.solver.decomposition import measure, solve
from kernelsvm.solver.problem import Control, Gram, Problem, Solution, StopReason, duality_gap


class Machine(NamedTuple):
    """score(x) = sum of coefficients[i] * k(rows[i], x) + bias. `scores` are those of its own rows."""

    coefficients: Array
    bias: float
    converged: bool
    stop_reason: StopReason
    iterations: int
    kkt_gap: float
    dual_objective: float
    duality_gap: float | None
    margin: float | None
    scores: Array


def fit_classifier(gram: Gram, rows: Array, signs: Array, costs: Array, control: Control) -> Machine:
    """C-SVC: 0 <= alpha <= costs and signs . alpha = 0. Infinite costs make a hard margin."""
    problem = _classification(rows, signs, costs, np.zeros(len(rows)))
    return _classifier(gram, problem, solve(gram, problem, control))


def measure_classifier(
    gram: Gram,
    rows: Array,
    signs: Array,
    costs: Array,
    coefficients: Array,
    iterations: int,
    control: Control,
) -> Machine:
    """The true figures of a C-SVC that another solver fitted, its bias included."""
    problem = _classification(rows, signs, costs, coefficients)
    return _classifier(gram, problem, measure(gram, problem, iterations, control))


def _classification(rows: Array, signs: Array, costs: Array, start: Array) -> Problem:
    lower, upper = np.where(signs > 0, 0.0, -costs), np.where(signs > 0, costs, 0.0)
    rows = np.asarray(rows, np.int64)
    return Problem(
        rows, -signs.astype(float), lower, upper, np.array(start, float), np.zeros(len(rows), np.int8)
    )


def _classifier(gram: Gram, problem: Problem, solution: Solution) -> Machine:
    sums, bias = solution.gradient - problem.linear, -float(solution.levels[0])
    squared_norm = float(solution.beta @ sums)
    # Within the rounding of its own terms, w is 0.
    rounding = 1e-14 * float(abs(solution.beta) @ np.sqrt(abs(gram.diagonal[problem.rows]))) ** 2
    margin = 2 / math.sqrt(squared_norm) if squared_norm > rounding / len(sums) ** 0.5 else None
    gap: float | None
    if problem.is_unbounded:
        # Stretch w until every row clears the margin: that is a feasible primal point.
        least = float((-problem.linear * (sums + bias)).min())
        gap = max(squared_norm / (2 * least**2) + solution.objective, 0.0) if least > 0 else None
    else:
        gap = duality_gap(problem, solution)
    return Machine(
        solution.beta,
        bias,
        solution.stop_reason == "converged",
        solution.stop_reason,
        solution.iterations,
        solution.kkt_gap,
        solution.objective,
        None if gram.indefinite else gap,
        None if gram.indefinite else margin,
        sums + bias,
    )
