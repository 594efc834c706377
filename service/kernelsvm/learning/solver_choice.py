"""Whether the exact solver will finish in time, judged from two small fits."""

import math
import time
from collections.abc import Sequence

import numpy as np

from kernelsvm.errors import Invalid, Notice
from kernelsvm.kernels import Basis
from kernelsvm.learning.tasks.subproblems import Subproblem
from kernelsvm.solver import Control, fit_machine

PILOT_ROWS = 16_000
# For each pair of rows and each operation of its kernel value: far more than a usual fit takes.
_SLOW_SECONDS = 1e-9
# Of the time allowed. The rest is for error in the estimate, and for storing the model.
_USABLE_SHARE = 0.8


def too_slow_notice(basis: Basis, parts: Sequence[Subproblem], tol: float, seconds: float) -> Notice | None:
    """A notice if the Nystrom solver should take over. `seconds` is the time for one fit of all the parts."""
    largest = max(parts, key=lambda part: len(part.rows))
    if len(largest.rows) < 2 * PILOT_ROWS or basis.indefinite or largest.hard_margin:
        return None
    if sum(len(part.rows) ** 2 for part in parts) * basis.cost * _SLOW_SECONDS < seconds:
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


def _estimate(basis: Basis, parts: Sequence[Subproblem], largest: Subproblem, control: Control) -> float:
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
    return took * sum((len(np.unique(basis.first_equal[part.rows])) / sizes[1]) ** power for part in parts)
