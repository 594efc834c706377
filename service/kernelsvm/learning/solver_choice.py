"""The time that a fit has, and whether the exact solver will finish in it."""

import math
import time
from typing import NamedTuple

import numpy as np

from kernelsvm.errors import Invalid, Notice
from kernelsvm.kernels import Basis
from kernelsvm.learning.options import FitOptions
from kernelsvm.learning.tasks.subproblems import Subproblem, Subproblems
from kernelsvm.solver import Control, fit_machine
from kernelsvm.solver.least_squares.sizing import exact_seconds

PILOT_ROWS = 16_000
# For each pair of rows and each operation of its kernel value: far more than a usual fit takes.
_SLOW_SECONDS = 1e-9
# Of the time allowed. The rest is for error in the estimate, and for storing the model.
_USABLE_SHARE = 0.8
LEARNING_SHARE = 0.5  # Of a learned kernel's time.
_USUAL_SOLVING_SECONDS = 180.0  # For a learned kernel that has no budget.


class Allowance(NamedTuple):
    """The seconds to learn a kernel in, and to solve squared loss in; and when an exact solve must end."""

    learning: float
    solving: float
    deadline: float | None  # On `time.monotonic`.

    @classmethod
    def of(cls, options: FitOptions, seconds: float) -> "Allowance":
        seconds *= _USABLE_SHARE
        if not options.kernel.is_learned:
            return cls(0.0, seconds, None)
        if (budget := getattr(options.kernel, "budget_seconds", None)) is None:
            return cls(
                seconds * LEARNING_SHARE, min(seconds * (1 - LEARNING_SHARE), _USUAL_SOLVING_SECONDS), None
            )
        seconds = min(seconds, budget * _USABLE_SHARE)
        return cls(seconds * LEARNING_SHARE, seconds * (1 - LEARNING_SHARE), time.monotonic() + 0.9 * budget)


OUT_OF_BUDGET = Notice(
    "approximate_solver",
    'The exact fit did not end in time, so solver "nystrom" fitted an approximation. '
    "Raise kernel.budget_seconds.",
)


def too_large_notice(basis: Basis, parts: Subproblems, allowance: Allowance) -> Notice | None:
    """For squared loss: a notice if landmarks should take over."""
    estimate = exact_seconds(int(parts.sizes[0]), len(parts), basis.cost)
    if basis.indefinite or estimate <= max(allowance.solving, 0.5):
        return None
    return Notice(
        "approximate_solver",
        f"The exact fit would take {estimate:,.1f} s or so, and has {allowance.solving:,.1f} s, so solver "
        '"nystrom" fitted an approximation. For the exact model, set solver to "block" and allow the time.',
    )


def too_slow_notice(basis: Basis, parts: Subproblems, tol: float, seconds: float) -> Notice | None:
    """A notice if the Nystrom solver should take over. `seconds` is the time for one fit of all the parts.

    That is judged from two small fits.
    """
    largest = parts[int(parts.sizes.argmax())]
    if len(largest.rows) < 2 * PILOT_ROWS or basis.indefinite or largest.hard_margin:
        return None
    if (parts.sizes**2.0).sum() * basis.cost * _SLOW_SECONDS < seconds:
        return None
    try:
        estimate = _estimate(basis, parts, largest, Control(tol, time.monotonic() + seconds / 10))
    except Invalid:  # A sample can be unfit where the whole is not. The real fit will tell.
        return None
    if estimate <= seconds * _USABLE_SHARE:
        return None
    return Notice(
        "approximate_solver",
        f'The exact fit would take {estimate:,.0f} s or so, and has {seconds:,.0f} s, so solver "nystrom" '
        'fitted an approximation. For the exact model, raise timeout_seconds or set solver to "block".',
    )


def _estimate(basis: Basis, parts: Subproblems, largest: Subproblem, control: Control) -> float:
    """Time follows distinct rows times support vectors, and the latter grow as they do between the pilots."""
    order, sizes, supports = np.random.default_rng(0).permutation(len(largest.rows)), [], []
    for n_rows in (PILOT_ROWS // 4, PILOT_ROWS):
        some = np.sort(order[:n_rows])
        pilot = largest._replace(
            rows=largest.rows[some], targets=largest.targets[some], costs=largest.costs[some]
        )
        began = time.monotonic()
        machine = fit_machine(basis, pilot.formulation(), control)
        took, first_equal = time.monotonic() - began, basis.first_equal[pilot.rows]
        sizes.append(len(np.unique(first_equal)))
        supports.append(max(len(np.unique(first_equal[machine.coefficients != 0])), 1))
    growth = math.log(supports[1] / supports[0]) / math.log(4) if machine.converged else 1.0
    power = 1 + min(max(growth, 0.0), 1.0)
    distinct = parts.sizes.copy()
    for at in np.flatnonzero(parts.sizes > PILOT_ROWS // 4).tolist():
        distinct[at] = len(np.unique(basis.first_equal[parts[at].rows]))
    return took * float(((distinct / sizes[1]) ** power).sum())
