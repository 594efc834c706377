"""The compiled loops of screening. Each finds, for every pair, two bounds between which its merit must lie.

A stored vector y is kept as its length n from a centre c, and the whole numbers Y = round(L (y - c) / n).
A query's weights a, which are x for dot products and 2 (x - c) for distances, are rounded likewise to A.
Rounding moves each by at most h = sqrt(d) / 2, so A . Y is within 2 h L + h^2 of the unrounded product.
"""

import math
from typing import Any

import numpy as np

from kernelsvm.compiling import cached, compiled, inlined, not_inlined
from kernelsvm.kernels.engine.lanes import any_less, claim, fma, if_less, item, load, load_two, store
from kernelsvm.kernels.screening.integers import COUNT, add_products, as_doubles, no_sums

# L. By Cauchy and Schwarz, no sum of products passes 31 bits.
_LENGTH = 32767.0
# The squares of lengths between these stay far within float64.
_SHORTEST, _LONGEST = 1e-100, 1e100
# Covers what float64 rounds away, here and in the exact merit, for up to a million features.
_MARGIN = 1e-9
# Covers what `_SHORTEST` adds to the square of a length that is too short for the margin to do so.
_LEAST_ERROR = 1e-188
# A thread takes half a megabyte at a time. Shorter stretches are read from memory more slowly.
_LOADS_A_CLAIM = 2**13


@inlined
def _length(row: Any, centre: Any, weight: float) -> float:
    """Of row - weight * centre, or a little more."""
    total = 0.0
    for at in range(len(row)):
        total += (row[at] - weight * centre[at]) ** 2
    return math.sqrt(total) + _SHORTEST


@compiled
def round_rows(vectors: Any, centre: Any, panels: Any, lengths: Any) -> bool:
    """`panels` is (n / COUNT, d / 2, COUNT, 2). False if some row is too long, or not finite."""
    for row in range(len(vectors)):
        length = lengths[row] = _length(vectors[row], centre, 1.0)
        if not length + _length(vectors[row], centre, 0.0) < _LONGEST:
            return False
        for at in range(vectors.shape[1]):
            whole = np.rint((vectors[row, at] - centre[at]) * (_LENGTH / length))
            panels[row // COUNT, at // 2, row % COUNT, at % 2] = whole
    return True


@compiled
def _round_queries(queries: Any, centre: Any, is_distance: bool, floors: Any) -> Any:
    """A, and for each query the factor of n A . Y in its merits, their offset, and the offset's error."""
    n_queries, width = queries.shape
    padded = (n_queries + 3) // 4 * 4
    wholes, terms = np.zeros((padded, width + width % 2), np.int16), np.zeros((3, padded))
    weight, centre_length = 1.0 * is_distance, _length(centre, centre, 0.0)
    for query in range(n_queries):
        row = queries[query]
        length = _length(row, centre, weight)
        if not length < _LONGEST:
            floors[query] = math.inf
            continue
        product = 0.0
        for at in range(width):
            wholes[query, at] = np.rint((row[at] - weight * centre[at]) * (_LENGTH / length))
            product += row[at] * centre[at]
        terms[0, query] = (1 + weight) * length / _LENGTH**2
        terms[1, query] = -(length**2) if is_distance else product
        terms[2, query] = _MARGIN * length * (length if is_distance else centre_length) + _LEAST_ERROR
    return wholes.view(np.int32), terms


@inlined
def _replace_least(heap: Any, value: float) -> None:
    at = 0
    while 2 * at + 1 < len(heap):
        child = 2 * at + 1
        child += child + 1 < len(heap) and heap[child + 1] < heap[child]
        if heap[child] >= value:
            break
        heap[at], at = heap[child], child
    heap[at] = value


@compiled
def _make_room(floors: Any, found: Any) -> None:
    """Drop what has been beaten since. If that is too little, give up the queries with the most ties."""
    count, queries, places, uppers = found
    while True:
        kept, shares = 0, np.zeros(len(floors), np.int64)
        for at in range(count[0]):
            if uppers[at] >= floors[queries[at]]:
                queries[kept], places[kept], uppers[kept] = queries[at], places[at], uppers[at]
                shares[queries[at]] += 1
                kept += 1
        count[0] = kept
        if 2 * kept <= len(uppers):
            return
        floors[shares.argmax()] = math.inf


@not_inlined
def _note(query: int, first: int, bounds: Any, terms: Any, bars: Any, best: Any, found: Any) -> None:
    """For a panel in which some row may be among the query's best."""
    (floors, heaps), (count, queries, places, uppers) = best, found
    offset, error = terms[1, query], terms[2, query]
    for at in range(COUNT):
        upper = bounds[at] + offset + error
        if upper >= floors[query]:
            queries[count[0]], places[count[0]], uppers[count[0]] = query, first + at, upper
            count[0] += 1
            lower = bounds[COUNT + at] + offset - error
            if heaps.shape[1] and lower > heaps[query, 0]:
                _replace_least(heaps[query], lower)
                floors[query] = max(floors[query], heaps[query, 0])
    bars[query] = floors[query] - offset - error


@inlined
def _may_pass(
    sums: Any, lengths: Any, squares: Any, error: float, factor: float, bar: float, out: Any
) -> bool:
    products = as_doubles(sums)
    upper = fma((products + error) * lengths, factor, squares * (_MARGIN - 1))
    if not any_less(if_less(upper, bar, bar, bar), upper):
        return False
    store(out, 0, upper)
    store(out, COUNT, fma((products - error) * lengths, factor, squares * (-_MARGIN - 1)))
    return True


@compiled
def screen(
    stored: Any, first: int, queries: Any, is_distance: bool, counter: Any, best: Any, found: Any
) -> None:
    """Add to `found` each pair whose upper bound reaches its query's floor. Threads share `counter`.

    A floor rises to the least of the query's best lower bounds, and is infinite once it is given up.
    The rows are counted from `first`, and those whose length is NaN are passed over.
    """
    panels, centre, lengths = stored
    floors, n_pairs = best[0], (len(centre) + 1) // 2
    wholes, terms = _round_queries(queries, centre, is_distance, floors)
    factors, bars, bounds = terms[0], np.full(len(wholes), math.inf), np.empty(2 * COUNT)
    bars[: len(floors)] = floors - (terms[1] + terms[2])[: len(floors)]
    error = 1.01 * (math.sqrt(len(centre)) * _LENGTH + len(centre) / 4)
    step = max(_LOADS_A_CLAIM // n_pairs, 1)
    n_panels, weight = len(lengths) // COUNT, 1.0 * is_distance
    while True:
        start = claim(counter) * step
        if start >= n_panels:
            return
        for panel in range(start, min(start + step, n_panels)):
            own = load_two(lengths, panel * COUNT)
            if not any_less(own * 0.0, own):
                continue
            if found[0][0] + COUNT * len(wholes) > len(found[1]):
                _make_room(floors, found)
            squares, place = own * own * weight, first + panel * COUNT
            # Four queries at once, so that each load serves four sums.
            for query in range(0, len(wholes), 4):
                s0 = s1 = s2 = s3 = no_sums()
                for pair in range(n_pairs):
                    pairs, at = load(panels, (panel * n_pairs + pair) * COUNT), query * n_pairs + pair
                    s0 = add_products(s0, pairs, item(wholes, at))
                    s1 = add_products(s1, pairs, item(wholes, at + n_pairs))
                    s2 = add_products(s2, pairs, item(wholes, at + 2 * n_pairs))
                    s3 = add_products(s3, pairs, item(wholes, at + 3 * n_pairs))
                for each, sums in enumerate((s0, s1, s2, s3)):
                    at = query + each
                    if _may_pass(sums, own, squares, error, item(factors, at), item(bars, at), bounds):
                        _note(at, place, bounds, terms, bars, best, found)


@cached(nogil=True, fastmath={"contract"})
def exact_merits(queries: Any, owners: Any, vectors: Any, is_distance: bool) -> Any:
    """Of queries[owners[i]] and vectors[i], summed in the interpreter's order."""
    merits = np.empty(len(owners))
    for row in range(len(owners)):
        x, y, total = queries[owners[row]], vectors[row], 0.0
        if is_distance:
            for at in range(len(x)):
                difference = x[at] - y[at]
                total += difference * difference
        else:
            for at in range(len(x)):
                total += x[at] * y[at]
        merits[row] = -total if is_distance else total
    return merits
