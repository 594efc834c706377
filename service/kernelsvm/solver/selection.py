"""Scans over the active variables: the KKT gap, the worst violators, and those that have settled."""

from typing import Any

import numpy as np

from kernelsvm.kernels.engine.lanes import entry, inner


@entry
def extremes(beta: Any, gradient: Any, lower: Any, upper: Any, groups: Any) -> Any:
    """For each of two groups: the least gradient that can rise, and the greatest that can fall; (2, 2)."""
    least0 = least1 = np.inf
    greatest0 = greatest1 = -np.inf
    for at in range(len(beta)):
        rising = gradient[at] if beta[at] < upper[at] else np.inf
        falling = gradient[at] if beta[at] > lower[at] else -np.inf
        if groups[at]:
            least1, greatest1 = min(least1, rising), max(greatest1, falling)
        else:
            least0, greatest0 = min(least0, rising), max(greatest0, falling)
    return np.array(((least0, greatest0), (least1, greatest1)))


def gap_of(ends: Any) -> float:
    return max(float(ends[0, 1] - ends[0, 0]), float(ends[1, 1] - ends[1, 0]), 0.0)


@inner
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


@entry
def worst_violators(
    beta: Any, gradient: Any, lower: Any, upper: Any, groups: Any, ends: Any, kept: Any, count: int
) -> Any:
    """Up to `count` for each direction of each group, leaving out those in `kept`."""
    keys, members = np.zeros((4, count)), np.full((4, count), -1)
    taken = np.zeros(len(beta), np.bool_)
    for at in kept:
        taken[at] = True
    for at in range(len(beta)):
        group = groups[at]
        # Scatter ties, such as the start's: neighbouring rows are often alike, and make a poor working set.
        nudge = 1 + 1e-15 * ((at * 2654435761) & 0xFFFFFF)
        rise = (ends[group, 1] - gradient[at]) * nudge if beta[at] < upper[at] else 0.0
        fall = (gradient[at] - ends[group, 0]) * nudge if beta[at] > lower[at] else 0.0
        heap, key = (2 * group, rise) if rise > fall else (2 * group + 1, fall)
        if key > keys[heap, 0] and not taken[at]:
            _replace_least(keys[heap], members[heap], key, at)
    found, total = members.ravel(), 0
    for member in found:
        found[total] = member
        total += member >= 0
    return found[:total]


@entry
def unsettled(beta: Any, gradient: Any, lower: Any, upper: Any, groups: Any, ends: Any, slack: float) -> Any:
    """Whether each variable is in a violating pair, or within `slack` of being in one."""
    keep = np.empty(len(beta), np.bool_)
    for at in range(len(beta)):
        rises, falls = beta[at] < upper[at], beta[at] > lower[at]
        keep[at] = (
            (rises & falls)
            | (rises & (gradient[at] <= ends[groups[at], 1] + slack))
            | (falls & (gradient[at] >= ends[groups[at], 0] - slack))
        )
    return keep
