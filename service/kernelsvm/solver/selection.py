"""Scans over the active variables: the KKT gap, the next working set, and the variables that have settled.

`state` is (beta, gradient, lower, upper, groups). `ends` holds, for each of two groups, the least gradient
that can rise and the greatest that can fall.
"""

from typing import Any

import numpy as np

from kernelsvm.compiling import compiled_with_gil, inlined
from kernelsvm.solver.smo import WIDTH

_LEAST_SET = 32
# A variable has settled if it is further from violating than this share of the gap.
SETTLED_SLACK = 1 / 8
# Dropping the settled variables pays if at most this share is left.
WORTH_SHRINKING = 0.85
# A working set is solved to this share of the gap. The rest will move, so a finer answer would be wasted.
SET_PRECISION = 1 / 7


@compiled_with_gil
def extremes(state: Any) -> Any:
    """`ends` and the KKT gap, which is NaN if a gradient is not finite."""
    beta, gradient, lower, upper, groups = state
    least0 = least1 = np.inf
    greatest0 = greatest1 = -np.inf
    finite = True
    for at in range(len(beta)):
        finite &= abs(gradient[at]) < np.inf
        rising = gradient[at] if beta[at] < upper[at] else np.inf
        falling = gradient[at] if beta[at] > lower[at] else -np.inf
        if groups[at]:
            least1, greatest1 = min(least1, rising), max(greatest1, falling)
        else:
            least0, greatest0 = min(least0, rising), max(greatest0, falling)
    gap = max(greatest0 - least0, greatest1 - least1, 0.0) if finite else np.nan
    return np.array(((least0, greatest0), (least1, greatest1))), gap


@inlined
def _replace_least(keys: Any, members: Any, key: float, member: int) -> None:
    """In a heap whose least key is first."""
    at = 0
    while 2 * at + 1 < len(keys):
        child = 2 * at + 1
        if child + 1 < len(keys) and keys[child + 1] < keys[child]:
            child += 1
        if keys[child] >= key:
            break
        keys[at], members[at] = keys[child], members[child]
        at = child
    keys[at], members[at] = key, member


@compiled_with_gil
def _worst_violators(state: Any, ends: Any, taken: Any, count: int) -> Any:
    """Up to `count` for each direction of each group, with -1 in the places left over."""
    beta, gradient, lower, upper, groups = state
    keys, members = np.zeros((4, count)), np.full((4, count), -1)
    for at in range(len(beta)):
        group = groups[at]
        # Scatter ties, such as the start's: neighbouring rows are often alike, and make a poor working set.
        nudge = 1 + 1e-15 * ((at * 2654435761) & 0xFFFFFF)
        rise = (ends[group, 1] - gradient[at]) * nudge if beta[at] < upper[at] else 0.0
        fall = (gradient[at] - ends[group, 0]) * nudge if beta[at] > lower[at] else 0.0
        heap, key = (2 * group, rise) if rise > fall else (2 * group + 1, fall)
        if key > keys[heap, 0] and not taken[at]:
            _replace_least(keys[heap], members[heap], key, at)
    return members.ravel()


@compiled_with_gil
def working_set(state: Any, ends: Any, last: Any, size: int, n_groups: int) -> Any:
    """The worst violators, then half a set from the `last`, free variables first: that damps zigzagging."""
    beta, _, lower, upper, _ = state
    if len(beta) <= size:
        return np.arange(len(beta))
    taken, kept, n_kept = np.zeros(len(beta), np.bool_), np.empty(size // 2, np.int64), 0
    for wanted_free in (True, False):
        for at in last:
            if n_kept < len(kept) and (lower[at] < beta[at] < upper[at]) == wanted_free:
                taken[at], kept[n_kept] = True, at
                n_kept += 1
    chosen, total = np.empty(size, np.int64), 0
    for part in (_worst_violators(state, ends, taken, (size - n_kept) // (2 * n_groups)), kept[:n_kept]):
        for at in part:
            if at >= 0:
                chosen[total] = at
                total += 1
    return chosen[:total]


@compiled_with_gil
def set_size(beta: Any, largest: int) -> int:
    """A few times the support vectors so far. Where they stay few, a full set's block would be wasted."""
    count = 0
    for value in beta:
        count += value != 0
    return min(max(4 * count // 16 * 16, _LEAST_SET), largest)


@compiled_with_gil
def by_group(working: Any, groups: Any, rows: Any) -> Any:
    """The set group by group, each padded with -1 to whole vectors; its rows; and where group 1 starts."""
    members, total, split = np.full(len(working) + 2 * WIDTH, -1), 0, 0
    kernel_rows = np.full(len(members), rows[working[0]])
    for group in range(2):
        split = total
        for at in working:
            if groups[at] == group:
                members[total], kernel_rows[total] = at, rows[at]
                total += 1
        total += -total % WIDTH
    return members[:total], kernel_rows[:total], split


@compiled_with_gil
def renumbered(working: Any, kept: Any, n_variables: int) -> Any:
    """Those of the set that are among `kept`, by their places there."""
    places, found, total = np.full(n_variables, -1), np.empty(len(working) + 1, np.int64), 0
    for place, at in enumerate(kept):
        places[at] = place
    for at in working:
        found[total] = places[at]
        total += places[at] >= 0
    return found[:total]


@compiled_with_gil
def unsettled(state: Any, ends: Any, slack: float) -> Any:
    """The variables that are in a violating pair, or within `slack` of being in one."""
    beta, gradient, lower, upper, groups = state
    kept, total = np.empty(len(beta) + 1, np.int64), 0
    for at in range(len(beta)):
        rises, falls = beta[at] < upper[at], beta[at] > lower[at]
        kept[total] = at
        total += (
            (rises & falls)
            | (rises & (gradient[at] <= ends[groups[at], 1] + slack))
            | (falls & (gradient[at] >= ends[groups[at], 0] - slack))
        )
    return kept[:total]
