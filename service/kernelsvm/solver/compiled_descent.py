"""The rounds of `decomposition` for one small problem, in compiled code: Python would outweigh each step.

It takes only the usual course. Whatever else happens (slow progress, rounding, a value that is not finite),
it stops at a feasible point, and `decomposition` goes on from there.
"""

import math
from typing import Any

import numpy as np

from kernelsvm.compiling import compiled, not_inlined, pasted
from kernelsvm.kernels.engine.calling import add_product, borrowed, square, taken
from kernelsvm.kernels.engine.lanes import fill, fma, item, lane, load
from kernelsvm.solver import selection, smo

# Up to this many variables, the whole matrix is worked out once, and is the one working set.
WHOLE_MATRIX = 256
_SET = 192
MOST_VARIABLES = 4096
_ROUNDS, _SINGLE_ROUNDS = 8, 3
# In operations: some hundredths of a second, after which the caller may look at its clock.
MOST_WORK = 4e8


@pasted
def _narrowed(state: Any, kept: Any) -> Any:
    beta, gradient, lower, upper, groups = state
    return (
        taken(beta, kept),
        taken(gradient, kept),
        taken(lower, kept),
        taken(upper, kept),
        taken(groups, kept),
    )


@pasted
def _round(kernel: Any, in_single: bool, rows: Any, whole: Any, target: float, work: float) -> Any:
    """Descend on a shrinking set of variables. Changes beta alone, and returns the steps and the work."""
    variables, working, iterations = np.arange(len(rows)), np.arange(0), 0
    state, (_, _, is_linear, cost, _) = _narrowed(whole, variables), kernel[0]
    ends, gap = selection.extremes(state)
    n_groups = 2 if ends[1, 0] < np.inf or ends[1, 1] > -np.inf else 1
    size = 0
    while gap > target and work < MOST_WORK:
        kept = selection.unsettled(state, ends, gap * selection.SETTLED_SLACK)
        if len(rows) > _SET and len(kept) <= selection.WORTH_SHRINKING * len(rows):
            working, state = selection.renumbered(working, kept, len(rows)), _narrowed(state, kept)
            variables, rows = taken(variables, kept), taken(rows, kept)
        size = selection.set_size(whole[0], _SET) if size < _SET else size
        working = selection.working_set(state, ends, working, size, n_groups)
        members, block_rows, split = selection.by_group(working, state[4], rows)
        block, budget = square(kernel, in_single, block_rows), int((MOST_WORK - work) / (20 * _SET)) + 1
        own_target = max(target / 2, gap * selection.SET_PRECISION) if len(rows) > size else target
        steps, moved, changes = smo.improve(block, state, members, split, own_target, budget)
        add_product(kernel, in_single, taken(rows, moved), changes, rows, state[1])
        work += (block.size + (8 if is_linear else len(moved)) * len(rows)) * cost + 20 * steps * len(block)
        ends, gap = selection.extremes(state)
        if not len(moved) or math.isnan(gap):
            break
        iterations += steps
        for at in moved:
            whole[0][variables[at]] = state[0][at]
    return iterations, work


@pasted
def _in_rounds(kernel: Any, rows: Any, state: Any, before: Any, tol: float, in_single: bool) -> Any:
    beta, iterations, work = state[0], 0, 0.0
    moved, changes = np.empty_like(rows), np.empty(len(rows))
    for attempt in range(_ROUNDS + 1):
        count = 0
        for at in range(len(rows)):
            moved[count], changes[count] = rows[at], beta[at] - before[at]
            count, before[at] = count + (changes[count] != 0), beta[at]
        add_product(kernel, np.bool_(False), moved[:count], changes[:count], rows, state[1])
        if attempt == _ROUNDS or not selection.extremes(state)[1] > tol or work >= MOST_WORK:
            break
        steps, work = _round(kernel, in_single and attempt < _SINGLE_ROUNDS, rows, state, 0.95 * tol, work)
        iterations += steps
    return iterations, work


@not_inlined
def _follow(block: Any, members: Any, before: Any, beta: Any, gradient: Any) -> None:
    """From the gradient at `before` to that at `beta`, which `before` then equals."""
    for first in range(0, len(block), smo.WIDTH):
        total = fill(block, 0)
        for line in range(len(members)):
            member = item(members, line)
            if member >= 0 and item(beta, member) != item(before, member):
                total = fma(
                    item(beta, member) - item(before, member), load(block, line * len(block) + first), total
                )
        for at in range(smo.WIDTH):
            if members[first + at] >= 0:
                gradient[members[first + at]] += lane(total, at)
    for at in range(len(beta)):
        before[at] = beta[at]


@pasted
def _at_once(kernel: Any, rows: Any, state: Any, before: Any, tol: float) -> Any:
    members, block_rows, split = selection.by_group(np.arange(len(rows)), state[4], rows)
    block, beta = square(kernel, np.bool_(False), block_rows), state[0]
    _follow(block, members, before, beta, state[1])
    steps, _, _ = smo.improve(block, state, members, split, 0.95 * tol, int(MOST_WORK / (20 * len(block))))
    _follow(block, members, before, beta, state[1])
    _, _, _, cost, _ = kernel[0]
    return steps, block.size * cost + 20 * steps * len(block)


@compiled
def descend(kernel: Any, rows: Any, state: Any, before: Any, tol: float, in_single: bool) -> Any:
    """Improve `state` in place towards a gap of `tol`. Returns the steps, and the work in operations.

    Its gradient comes in as that at `before`, which is kept up to date. It goes out as beta's, in float64.
    """
    kernel, rows, state, before = borrowed((kernel, rows, state, before))
    if len(rows) <= WHOLE_MATRIX:
        return _at_once(kernel, rows, state, before, tol)
    matrix, _, linear_width, _, _ = kernel[0]
    in_single = in_single and not len(matrix) and not linear_width
    return _in_rounds(kernel, rows, state, before, tol, in_single)
