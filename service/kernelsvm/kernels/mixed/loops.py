"""The compiled loops. Each adds one column's part to out[i, j], for query i and the row positions[j]."""

from typing import Any

import numpy as np

from kernelsvm.compiling import cached, compiled
from kernelsvm.kernels.engine.lanes import absolute, fma, if_less, item, load_two, put, store

_LANES = 16
# So many rows of a few hundred numbers stay in the cache while every query meets them.
_ROWS_AT_A_TIME = 32


@compiled
def add_nearness(queries: Any, stored: Any, positions: Any, rate: float, weight: float, out: Any) -> None:
    """weight / (1 + rate * |x - y|), and 0 where either is NaN."""
    count = len(positions)
    whole = count - count % _LANES
    own, last = np.zeros(whole + _LANES), np.zeros(_LANES)
    for at in range(count):
        own[at] = stored[positions[at]]
    for row, query in enumerate(queries):
        if query != query:
            continue
        last[: count - whole] = out[row, whole:]
        for at in range(0, whole + _LANES, _LANES):
            near = 1.0 / fma(absolute(load_two(own, at) - query), rate, 1.0)
            near = if_less(0.0, near, near, 0.0)
            if at < whole:
                store(out, row * count + at, fma(near, weight, load_two(out, row * count + at)))
            else:
                store(last, 0, fma(near, weight, load_two(last, 0)))
        out[row, whole:] = last[: count - whole]


@compiled
def add_matches(queries: Any, stored: Any, positions: Any, weight: float, out: Any) -> None:
    own = stored[positions]
    for row, query in enumerate(queries):
        line = out[row]
        for at in range(len(own)):
            line[at] += weight if own[at] == query else 0.0


@cached(nogil=True, fastmath={"reassoc", "contract"})
def add_products(queries: Any, stored: Any, positions: Any, weight: float, out: Any) -> None:
    for start in range(0, len(positions), _ROWS_AT_A_TIME):
        for row in range(len(queries)):
            for at in range(start, min(start + _ROWS_AT_A_TIME, len(positions))):
                x, y, total = queries[row], stored[positions[at]], 0.0
                for feature in range(len(x)):
                    total += x[feature] * y[feature]
                out[row, at] += weight * total


@compiled
def add_shared_grams(ends: Any, queries: Any, stored: Any, positions: Any, out: Any) -> None:
    """Query i has the grams and weights from ends[i] to ends[i + 1]. `positions` rise."""
    keys, weights = queries
    grams, starts, holders, factors = stored
    low, span = positions[0], positions[-1] + 1 - positions[0]
    sums, own = np.zeros(span), factors[positions]
    for row in range(len(ends) - 1):
        for at in range(ends[row], ends[row + 1]):
            gram, weight = np.searchsorted(grams, keys[at]), weights[at]
            if gram < len(grams) and grams[gram] == keys[at]:
                rows = holders[starts[gram] : starts[gram + 1]]
                for each in range(np.searchsorted(rows, low), np.searchsorted(rows, low + span)):
                    place = item(rows, each) - low
                    put(sums, place, item(sums, place) + weight)
        line = out[row]
        if span == len(positions):
            for at in range(span):
                line[at] += sums[at] * own[at]
        else:
            for at in range(len(positions)):
                line[at] += sums[positions[at] - low] * own[at]
        sums[:] = 0
