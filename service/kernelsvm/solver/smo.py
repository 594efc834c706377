"""SMO with second-order selection, on one working set whose block of the kernel is at hand."""

from typing import Any

import numpy as np

from kernelsvm.compiling import compiled, inlined, not_inlined
from kernelsvm.kernels.engine.lanes import fill, fma, if_less, lane, largest, load, load_double, store

WIDTH = 8  # float64 lanes; each group's part of a working set is padded to a multiple of it


@inlined
def _best_lane(values: Any, positions: Any) -> tuple[float, int]:
    """The largest value, and its position."""
    best, at = largest(values)
    return best, int(lane(positions, at))


@inlined
def _move_and_scan(state: Any, block: Any, i: int, j: int, step: float, begin: int, end: int) -> Any:
    """Add step * (K[i] - K[j]) to the gradient. Return the gap, and the variable that most wants to rise."""
    gradient, cannot_rise, cannot_fall, _, numbers = state
    steepest = highest = fill(gradient, -np.inf)
    where = fill(gradient, begin)
    for at in range(begin, end, WIDTH):
        difference = load_double(block, i * len(block) + at) - load_double(block, j * len(block) + at)
        g = fma(step, difference, load(gradient, at))
        store(gradient, at, g)
        rising, falling = load(cannot_rise, at) - g, load(cannot_fall, at) + g
        where = if_less(steepest, rising, load(numbers, at), where)
        steepest = if_less(steepest, rising, rising, steepest)
        highest = if_less(highest, falling, falling, highest)
    descent, position = _best_lane(steepest, where)
    return descent + largest(highest)[0], position


@inlined
def _partner(state: Any, block: Any, i: int, begin: int, end: int, flat: float) -> Any:
    """The variable whose fall, with i's rise, lowers the objective most; and twice that gain."""
    gradient, _, cannot_fall, diagonal, numbers = state
    best = where = fill(gradient, 0)
    own_gradient, own_diagonal = gradient[i], diagonal[i]
    for at in range(begin, end, WIDTH):
        slope = load(gradient, at) + load(cannot_fall, at) - own_gradient
        slope = if_less(0.0, slope, slope, 0.0)
        curvature = fma(load_double(block, i * len(block) + at), -2.0, load(diagonal, at) + own_diagonal)
        gain = slope * slope / if_less(flat, curvature, curvature, flat)
        where = if_less(best, gain, load(numbers, at), where)
        best = if_less(best, gain, gain, best)
    return _best_lane(best, where)


@not_inlined
def _optimise(block: Any, own: Any, split: int, target: float, budget: int) -> int:
    """Improve beta and its gradient in place until the gap is within `target`; return the steps taken.

    `own` has them as its first lines, then the bounds, then four to work in. Variables before `split` are one
    group, and the rest another.
    """
    beta, gradient, lower, upper, size, flat = own[0], own[1], own[2], own[3], len(block), 1e-200
    diagonal, cannot_rise, cannot_fall, numbers = own[4], own[5], own[6], own[7]
    for at in range(size):
        diagonal[at], numbers[at] = block[at, at], at
        cannot_rise[at] = 0.0 if beta[at] < upper[at] else -np.inf
        cannot_fall[at] = 0.0 if beta[at] > lower[at] else -np.inf
        # Stands in for a curvature that is 0 (equal rows) or negative (an indefinite kernel).
        flat = max(flat, 1e-15 * abs(diagonal[at]))
    flat = flat if flat > 1e-200 else 1e-12
    state = (gradient, cannot_rise, cannot_fall, diagonal, numbers)
    i, j, step = 0, 0, 0.0
    for iteration in range(budget):
        gap, first = _move_and_scan(state, block, i, j, step, 0, split)
        begin, end = 0, split
        if split < size:
            other_gap, other_first = _move_and_scan(state, block, i, j, step, split, size)
            if other_gap > gap:
                gap, first, begin, end = other_gap, other_first, split, size
        if not gap > target:
            return iteration
        i = first
        gain, j = _partner(state, block, i, begin, end, flat)
        if not gain > 0:
            return iteration
        curvature = max(diagonal[i] + diagonal[j] - 2.0 * block[i, j], flat)
        room_i, room_j = upper[i] - beta[i], beta[j] - lower[j]
        step = min((gradient[j] - gradient[i]) / curvature, room_i, room_j)
        # A variable that comes within rounding of its bound must sit on it, or it would count as free.
        reach = step * (1 + 1e-14)
        beta[i] = upper[i] if reach >= room_i else min(beta[i] + step, upper[i])
        beta[j] = lower[j] if reach >= room_j else max(beta[j] - step, lower[j])
        for at in (i, j):
            cannot_rise[at] = 0.0 if beta[at] < upper[at] else -np.inf
            cannot_fall[at] = 0.0 if beta[at] > lower[at] else -np.inf
    return budget


@compiled
def improve(block: Any, state: Any, members: Any, split: int, target: float, budget: int) -> Any:
    """Optimise `members` of `state` (-1 is padding). Returns the steps, who moved, and by how much."""
    whole, gradient, lower, upper, _ = state
    own = np.zeros((8, len(members)))
    for at, member in enumerate(members):
        if member >= 0:
            own[0, at], own[1, at] = whole[member], gradient[member]
            own[2, at], own[3, at] = lower[member], upper[member]
    steps = _optimise(block, own, split, target, budget)
    moved, changes, total = np.empty(len(members), np.int64), np.empty(len(members)), 0
    for at, member in enumerate(members):
        if member >= 0 and own[0, at] != whole[member]:
            moved[total], changes[total] = member, own[0, at] - whole[member]
            whole[member] = own[0, at]
            total += 1
    return steps, moved[:total], changes[:total]
