"""Fits a formulation, from nothing or from an earlier machine; or measures another solver's answer."""

from dataclasses import replace
from typing import Any

import numpy as np

from kernelsvm.arrays import Array
from kernelsvm.compiling import compiled_with_gil
from kernelsvm.errors import Invalid
from kernelsvm.solver.decomposition import measure, solve
from kernelsvm.solver.formulations import Formulation, Machine
from kernelsvm.solver.problem import Control, Gram, Problem, Solution

# A nu classifier's margin under this share of the gradient's terms is rounding.
NO_MARGIN = 1e-11


def fit_machine(
    gram: Gram, formulation: Formulation, control: Control, start: Machine | None = None
) -> Machine:
    """`start` is a machine for the same kernel, rows and targets, with costs in the same proportions."""
    problem = formulation.problem if start is None else _warm(formulation, start)
    solution = solve(gram, problem, control)
    allowed = 20 * solution.iterations + 1_000_000  # A margin that vanishes would be chased for ever.
    # The tolerance is meant in units of the score, and a nu classifier learns its unit only by being solved.
    while solution.stop_reason == "converged":
        wanted = control.tol * formulation.unit(solution)
        tol = max(wanted, solution.kkt_gap / 100) / 2
        if solution.kkt_gap <= wanted or tol <= _floor(gram, problem, solution) / 1000:
            break
        resumed = problem._replace(start=solution.beta, start_gradient=solution.gradient)
        finer = solve(
            gram, resumed, replace(control, tol=tol, iteration_limit=max(allowed - solution.iterations, 1))
        )
        solution = finer._replace(iterations=solution.iterations + finer.iterations)
    return _machine(gram, formulation, solution, control)


def measure_machine(
    gram: Gram, formulation: Formulation, coefficients: Array, iterations: int, control: Control
) -> Machine:
    """The true figures of coefficients that another solver found, the bias included."""
    problem, beta = formulation.problem, formulation.variables(coefficients)
    return _machine(gram, formulation, measure(gram, _from(problem, beta), iterations, control), control)


def _floor(gram: Gram, problem: Problem, solution: Solution) -> float:
    return NO_MARGIN * float(abs(solution.beta).max() * abs(gram.diagonal[problem.rows]).max())


def checked_unit(gram: Gram, formulation: Formulation, solution: Solution) -> float:
    unit = formulation.unit(solution)
    if unit != 1 and unit <= _floor(gram, formulation.problem, solution):
        message = "The classes overlap too much for this nu: no margin is left. Raise nu, or use C."
        raise Invalid(message, code="nu_too_small", field="nu")
    return unit


def _machine(gram: Gram, formulation: Formulation, solution: Solution, control: Control) -> Machine:
    unit = checked_unit(gram, formulation, solution)
    if solution.stop_reason == "converged" and solution.kkt_gap > control.tol * unit:
        solution = solution._replace(stop_reason="precision")
    return formulation.machine(gram, solution)


def _from(problem: Problem, beta: Array) -> Problem:
    """Start at `beta`. A variable that rescaling left within rounding of its bound goes back onto it."""
    bounds = problem.lower + problem.upper
    return problem._replace(start=np.where(abs(beta) >= abs(bounds) * (1 - 1e-12), bounds, beta))


def _warm(formulation: Formulation, start: Machine) -> Problem:
    """Start from a multiple of an earlier answer, whose gradient is known without a single kernel value."""
    problem = formulation.problem
    if problem.start.any() or not start.coefficients.any():  # A nu problem's sums allow no multiple.
        return problem
    beta = formulation.variables(start.coefficients)
    factor = warm_factor(beta, problem.lower, problem.upper, start.at_bound)
    sums = np.tile(start.scores - start.bias, formulation.copies)
    return _from(problem, factor * beta)._replace(start_gradient=factor * sums + problem.linear)


@compiled_with_gil
def warm_factor(beta: Any, lower: Any, upper: Any, was_at_bound: Any) -> float:
    """Where most support vectors sit at their bound, they tend to follow it up. Free ones tend to stay."""
    factor, n_used = np.inf, 0
    for at in range(len(beta)):
        if beta[at]:
            factor, n_used = min(factor, (upper[at] - lower[at]) / abs(beta[at])), n_used + 1
    return factor if factor < np.inf and np.count_nonzero(was_at_bound) >= 0.8 * n_used else min(factor, 1.0)
