"""Many small classifiers in one compiled loop, as the pairs of many classes are."""

import math
import time
from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from kernelsvm.arrays import Array
from kernelsvm.compiling import compiled, nested, pasted
from kernelsvm.kernels.engine.calling import borrowed
from kernelsvm.kernels.engine.compression import frozen
from kernelsvm.kernels.engine.lanes import claim, offer_core
from kernelsvm.solver import selection
from kernelsvm.solver.compiled_descent import MOST_WORK, descend
from kernelsvm.solver.fitting import NO_MARGIN, warm_factor
from kernelsvm.solver.formulations import filled, margin_of
from kernelsvm.solver.hard_margin import MARGIN_FLOOR
from kernelsvm.solver.machines import Machines
from kernelsvm.solver.problem import Control, Gram, duality_gap, levels, suits_float32
from kernelsvm.threads import TURN_WORK, run_all, thread_count

_FIXED_WORK = 5e4  # Of a classifier, however small.
_TIGHTENINGS = 4


class Classifiers(NamedTuple):
    """Classifier t learns from entries starts[t] to starts[t + 1]. `costs` are by the kernel's rows."""

    starts: Array
    rows: Array
    signs: Array
    costs: Array
    nu: float | None


def fit_classifiers(
    gram: Gram,
    classifiers: Classifiers,
    chosen: Array,
    machines: Machines,
    control: Control,
    finish: Callable[[int], None],
) -> None:
    """Fit those `chosen`, from and into `machines`. `finish` takes any that leaves the usual course."""
    counter, sizes = np.zeros(1, np.int64), np.sqrt(abs(gram.diagonal))
    given = (
        *(frozen(each, np.int64) for each in (classifiers.starts, chosen)),
        frozen(classifiers.rows, np.int32),
        frozen(classifiers.signs, np.int8),
        frozen(classifiers.costs, np.float64),
        frozen(sizes, np.float64),
    )
    lengths = np.diff(classifiers.starts)[chosen]
    longest = int(lengths.max(initial=0))
    settings = (float(classifiers.nu or 0), float(control.tol), gram.indefinite)
    kernel, found = gram.for_compiled_code(), (*machines[1:], counter)

    def work() -> None:
        # Room for one classifier's rows, groups and numbers.
        room = np.empty(longest, np.int64), np.empty(longest, np.int8), np.empty((6, longest))
        try:
            while counter[0] < len(chosen) and not (control.deadline and time.monotonic() > control.deadline):
                if (unfinished := _fit_some(kernel, given, settings, found, room)) >= 0:
                    finish(unfinished)
                if control.progress:
                    control.progress(min(int(counter[0]) / len(chosen), 1.0))
        except BaseException:
            counter[0] = len(chosen)
            raise

    run_all([work] * (thread_count() if len(chosen) * _FIXED_WORK + lengths @ lengths * 20 > 4e6 else 1))


@compiled
def _fit_some(kernel: Any, given: Any, settings: Any, found: Any, room: Any) -> int:
    """For a moment, or until one is left unfinished. Returns that one, or -1."""
    kernel, (starts, chosen, rows, signs, costs, sizes) = borrowed(kernel), borrowed(given)
    coefficients, scores, at_bound, figures, counter = borrowed(found)
    room, (_, _, _, _, tiles_a_turn) = borrowed(room), kernel[0]
    work = offered = 0.0
    while work < MOST_WORK:
        position = claim(counter)
        if position >= len(chosen):
            break
        at = chosen[position]
        own = slice(starts[at], starts[at + 1])
        own_rows = room[0][: starts[at + 1] - starts[at]]
        for place in range(len(own_rows)):
            own_rows[place] = rows[starts[at] + place]
        machine = (coefficients[own], scores[own], at_bound[own], figures[at])
        is_done, spent = _fit_one(kernel, own_rows, signs[own], costs, sizes, settings, machine, room)
        if not is_done:
            return at
        work += spent + _FIXED_WORK
        if tiles_a_turn and work > offered + TURN_WORK:
            offered = work
            offer_core()
    return -1


@nested
def _start(rows: Any, signs: Any, costs: Any, nu: float, machine: Any, room: Any) -> Any:
    """The state and the linear term, as the formulations set them up; and where that gradient holds."""
    coefficients, scores, at_bound, figures = machine
    size, values = len(rows), room[2]
    beta, gradient, before, groups = values[0, :size], values[1, :size], values[2, :size], room[1][:size]
    lower, upper, linear = values[3, :size], values[4, :size], values[5, :size]
    total = 0.0
    for at in range(len(rows)):
        cost, total = costs[rows[at]], total + costs[rows[at]]
        lower[at], upper[at] = (0.0, cost) if signs[at] > 0 else (-cost, 0.0)
        groups[at], linear[at] = nu > 0 and signs[at] < 0, 0 if nu else -signs[at]
    if nu:
        positive, negative = filled(upper, nu * total / 2), filled(-lower, nu * total / 2)
        for at in range(len(rows)):
            beta[at], before[at], gradient[at] = positive[at] - negative[at], 0, 0
        return (beta, gradient, lower, upper, groups), linear, before
    factor = warm_factor(coefficients, lower, upper, at_bound)
    for at in range(len(rows)):
        bound, beta[at] = lower[at] + upper[at], factor * coefficients[at]
        beta[at] = bound if abs(beta[at]) >= abs(bound) * (1 - 1e-12) else beta[at]
        before[at], gradient[at] = beta[at], factor * (scores[at] - figures.bias) + linear[at]
    return (beta, gradient, lower, upper, groups), linear, before


@pasted
def _fit_one(
    kernel: Any, rows: Any, signs: Any, costs: Any, sizes: Any, settings: Any, machine: Any, room: Any
) -> Any:
    """Whether it is done, and the work. If not, `machine` is a point to go on from."""
    (nu, tol, indefinite), (coefficients, scores, at_bound, figures) = settings, machine
    state, linear, before = _start(rows, signs, costs, nu, machine, room)
    beta, gradient, lower, upper, _ = state
    largest = mean_cost = 0.0
    for row in rows:
        largest, mean_cost = max(largest, sizes[row]), mean_cost + costs[row] / len(rows)
    if abs(signs.sum()) == len(signs) or (indefinite and mean_cost == np.inf):
        return False, 0.0
    target, work, figures.iterations = tol, 0.0, 0
    # `tol` is in units of the score, which a nu classifier learns only by being solved.
    for _ in range(_TIGHTENINGS):
        steps, spent = descend(kernel, rows, state, before, target, suits_float32(mean_cost, largest**2))
        figures.iterations += steps
        gap, found, work = selection.extremes(state)[1], levels(state), work + spent
        unit = (found[0] - found[1]) / 2 if nu else 1.0
        if not tol * unit < gap <= target or unit <= 0:
            break
        target = max(tol * unit, gap / 100) / 2
    if math.isnan(gap) or (nu and not gap <= tol * unit):
        return False, work
    bias = -(found[0] + found[1]) / 2 / unit if nu else -found[0]
    greatest = heaviest = reach = squared_norm = objective = 0.0
    least = np.inf
    for at in range(len(rows)):
        size, own = abs(beta[at]) * sizes[rows[at]], gradient[at] - linear[at]
        greatest, heaviest, reach = max(greatest, abs(beta[at])), max(heaviest, size), reach + size
        squared_norm, objective = squared_norm + beta[at] * own, objective + beta[at] * (own / 2 + linear[at])
        coefficients[at], scores[at] = beta[at] / unit, own / unit + bias
        at_bound[at], least = abs(beta[at]) == upper[at] - lower[at], min(least, signs[at] * scores[at])
    figures.bias, figures.kkt_gap, figures.dual_objective = bias, gap / unit, objective / unit**2
    figures.margin = np.nan if indefinite else margin_of(squared_norm / unit**2, reach / unit, len(rows))
    is_done = max(gap, np.finfo(np.float64).eps * heaviest * largest) <= tol * unit
    if mean_cost == np.inf:
        is_done &= least > 0 and figures.margin > 2 * MARGIN_FLOOR * largest
        figures.duality_gap = max(squared_norm / 2 / least**2 + objective, 0.0)
    else:
        is_done &= not nu or unit > 2 * NO_MARGIN * greatest * largest**2
        figures.duality_gap = np.nan if indefinite else duality_gap(state, found) / unit**2
    figures.stop = 0 if is_done else figures.stop
    return is_done, work
