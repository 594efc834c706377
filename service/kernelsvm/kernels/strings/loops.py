"""The compiled loops. Each fills out[i, places[j]] for the strings `index[i]` of x and `other[j]` of y.

A set of strings is (points, starts): their code points end to end, and where each begins.
"""

import numpy as np

from kernelsvm.arrays import Array
from kernelsvm.compiling import compiled, inlined
from kernelsvm.kernels.engine.lanes import absolute, fill, fma, if_less, item, lane, load, store

Strings = tuple[Array, Array]

# This many strings of y meet one of x at a time, each in a lane of its own.
LANES = 8
_PADDING = -1.0  # Equals no code point.


@inlined
def _interleave(y: Strings, group: Array, tile: Array) -> int:
    """Put letter p of the group's string j at tile[p * LANES + j]. Returns the longest's length."""
    points, starts = y
    longest = 0
    for row in group:
        longest = max(longest, starts[row + 1] - starts[row])
    for at in range(longest * LANES):
        tile[at] = _PADDING
    for j, row in enumerate(group):
        for p in range(starts[row + 1] - starts[row]):
            tile[p * LANES + j] = points[starts[row] + p]
    return longest


@compiled
def aligned_runs(
    x: Strings, index: Array, y: Strings, other: Array, places: Array, longest: int, out: Array, degree: int
) -> None:
    """The weighted degree kernel. `longest` is the length of the longest of `other`.

    Where a run of matches has reached r <= degree letters, substrings of lengths 1 to r end, and their
    weights add up to r (2 degree + 1 - r) / (degree (degree + 1)).
    """
    points, starts = x
    tile = np.empty(longest * LANES)
    for first in range(0, len(other), LANES):
        group = other[first : first + LANES]
        length = _interleave(y, group, tile)
        for i, row in enumerate(index):
            run = total = fill(tile, 0.0)
            begin = starts[row]
            for p in range(min(length, starts[row + 1] - begin)):
                difference = absolute(load(tile, p * LANES) - item(points, begin + p))
                run = if_less(difference, 0.5, run + 1.0, 0.0)
                counted = if_less(run, degree, run, degree)
                total = fma(counted, (2 * degree + 1) - counted, total)
            for j in range(len(group)):
                out[i, places[first + j]] = lane(total, j) / (degree * (degree + 1))


@compiled
def gapped_matches(
    x: Strings,
    index: Array,
    y: Strings,
    other: Array,
    places: Array,
    longest: int,
    out: Array,
    k: int,
    decay: float,
) -> None:
    """The subsequence kernel over decay^2k, by the recursion of Lodhi et al. (JMLR 2002).

    Only gaps decay here, so that a small decay cannot round k(x, x) to 0. Entry p of level n of `prefixes`
    is their K'_n for the letters of x so far and the first p of y. Level 0 is all ones.
    """
    points, starts = x
    stride = (longest + 1) * LANES
    tile, prefixes = np.empty(stride), np.ones(k * stride)
    for first in range(0, len(other), LANES):
        group = other[first : first + LANES]
        length = _interleave(y, group, tile)
        for i, row in enumerate(index):
            total = zero = fill(tile, 0.0)
            for level in range(1, k):
                for p in range(length + 1):
                    store(prefixes, level * stride + p * LANES, zero)
            for letter in points[starts[row] : starts[row + 1]]:
                # From the top down, so that each level reads the one below as it was before this letter.
                for level in range(k, 0, -1):
                    below, carried = (level - 1) * stride, zero
                    for at in range(0, length * LANES, LANES):
                        difference = absolute(load(tile, at) - letter)
                        matched = if_less(difference, 0.5, load(prefixes, below + at), 0.0)
                        if level == k:
                            total = total + matched
                        else:
                            carried = fma(carried, decay, matched)
                            here = below + stride + at + LANES
                            store(prefixes, here, fma(load(prefixes, here), decay, carried))
            for j in range(len(group)):
                out[i, places[first + j]] = lane(total, j)


@compiled
def shared_grams(
    by_row: tuple[Array, Array, Array], index: Array, by_gram: tuple[Array, Array, Array], out: Array
) -> None:
    """Add by_row[index] @ by_gram to `out`. Both are CSR; a gram beyond `by_gram` is in none of its rows."""
    starts, grams, counts = by_row
    firsts, holders, other_counts = by_gram
    for i, row in enumerate(index):
        for at in range(starts[row], starts[row + 1]):
            gram, count = grams[at], counts[at]
            if gram + 1 < len(firsts):
                for found in range(firsts[gram], firsts[gram + 1]):
                    out[i, item(holders, found)] += count * item(other_counts, found)
