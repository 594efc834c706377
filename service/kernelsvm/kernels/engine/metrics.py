"""Fills a tile with dot products or distances between rows of the left side and a panel of the right.

A panel is up to TILE_COLUMNS rows, transposed so that one feature of many rows loads as one vector.
Dense distances are sums of direct differences, so nothing cancels however far the data is from 0.
"""

import math
from typing import Any

from kernelsvm.compiling import inlined, not_inlined
from kernelsvm.kernels.engine import codes
from kernelsvm.kernels.engine.codes import FIRST_WEIGHT, KIND, LEFT_SIDE, RIGHT_SIDE, TILE_COLUMNS, WIDTH
from kernelsvm.kernels.engine.lanes import (
    absolute,
    any_less,
    fill,
    fma,
    if_less,
    item,
    lane,
    lane_count,
    load,
    load_four,
    put,
    store,
    transpose_eight,
)

# Sparse rows take a shortcut, such as |a|^2 + |b|^2 - 2 a.b.
# Under this share of what it started from, too many digits have cancelled.
_CANCELLED = 1e-4
# Up to this many features, a sparse panel has a line for each. Wider rows borrow lines as they need them.
_NARROW = 1024


@inlined
def _add_term(kind: int, total: Any, a: Any, b: Any, weight: Any) -> Any:
    if kind == codes.DOT:
        return fma(a, b, total)
    if kind == codes.OVERLAP:
        return total + if_less(a, b, a, b)
    difference = a - b
    if kind == codes.SQDIST:
        return fma(difference, difference, total)
    if kind == codes.WEIGHTED_SQDIST:
        return fma(difference * weight, difference, total)
    if kind == codes.L1:
        return total + absolute(difference)
    if kind == codes.WEIGHTED_L1:
        return fma(absolute(difference), weight, total)
    return total + if_less(0.0, a + b, difference * difference / (a + b), 0.0)


@inlined
def _eight_starts(rows: Any, first: int, pitch: int) -> Any:
    def start(at: int) -> int:
        return item(rows, min(first + at, len(rows) - 1)) * pitch

    return start(0), start(1), start(2), start(3), start(4), start(5), start(6), start(7)


@not_inlined
def pack_dense(metric: Any, side: Any, rows: Any, stride: int, panel: Any) -> None:
    """Lay `rows` out as [group of lanes][feature][lane]. Spare lanes repeat the last row."""
    lanes, width, dense = lane_count(panel), metric[WIDTH], side.dense
    for column in range(0, stride, 8):
        starts = _eight_starts(rows, column, dense.shape[1])
        target, first = (column - column % lanes) * width + column % lanes, metric[RIGHT_SIDE]
        for feature in range(0, width if width >= 8 else 0, 8):
            own = min(feature, width - 8)
            transpose_eight(dense, starts, first + own, panel, target + own * lanes, lanes)
        for feature in range(width if width < 8 else 0):
            for at in range(8):
                put(panel, target + feature * lanes + at, item(dense, starts[at] + first + feature))


@inlined
def _dense(
    kind: int, metric: Any, weights: Any, dense: Any, rows: Any, panel: Any, stride: int, out: Any
) -> None:
    lanes, width, last = lane_count(panel), metric[WIDTH], len(rows) - 1
    pitch, first, first_weight = dense.shape[1], metric[LEFT_SIDE], metric[FIRST_WEIGHT]
    for column in range(0, stride, lanes):
        # Four rows at once: enough independent sums to keep the multipliers busy.
        for row in range(0, len(rows), 4):
            a0 = item(rows, row) * pitch + first
            a1 = item(rows, min(row + 1, last)) * pitch + first
            a2 = item(rows, min(row + 2, last)) * pitch + first
            a3 = item(rows, min(row + 3, last)) * pitch + first
            t0 = t1 = t2 = t3 = fill(panel, 0)
            for feature in range(width):
                b = load(panel, column * width + feature * lanes)
                weight = (
                    item(weights, first_weight + feature) if kind >= codes.WEIGHTED_SQDIST else weights[0]
                )
                t0 = _add_term(kind, t0, fill(panel, item(dense, a0 + feature)), b, weight)
                t1 = _add_term(kind, t1, fill(panel, item(dense, a1 + feature)), b, weight)
                t2 = _add_term(kind, t2, fill(panel, item(dense, a2 + feature)), b, weight)
                t3 = _add_term(kind, t3, fill(panel, item(dense, a3 + feature)), b, weight)
            at = row * stride + column
            store(out, at, t0)
            store(out, at + stride, t1)
            store(out, at + 2 * stride, t2)
            store(out, at + 3 * stride, t3)


@not_inlined
def dense_tile(metric: Any, weights: Any, dense: Any, rows: Any, panel: Any, stride: int, out: Any) -> None:
    # Each branch gets a copy of the loop with its own term folded in.
    kind = metric[KIND]
    if kind == codes.SQDIST:
        _dense(codes.SQDIST, metric, weights, dense, rows, panel, stride, out)
    elif kind == codes.DOT:
        _dense(codes.DOT, metric, weights, dense, rows, panel, stride, out)
    elif kind == codes.L1:
        _dense(codes.L1, metric, weights, dense, rows, panel, stride, out)
    elif kind == codes.OVERLAP:
        _dense(codes.OVERLAP, metric, weights, dense, rows, panel, stride, out)
    elif kind == codes.CHI2:
        _dense(codes.CHI2, metric, weights, dense, rows, panel, stride, out)
    elif kind == codes.WEIGHTED_SQDIST:
        _dense(codes.WEIGHTED_SQDIST, metric, weights, dense, rows, panel, stride, out)
    else:
        _dense(codes.WEIGHTED_L1, metric, weights, dense, rows, panel, stride, out)


@inlined
def sparse_lines(width: int, longest: int) -> int:
    """Line 0 stays zero, for features that the panel's rows lack. Line 1 holds their metric with 0."""
    return 2 + (width if width <= _NARROW else min(width, longest * TILE_COLUMNS))


@inlined
def _line(narrow: bool, slots: Any, feature: int) -> int:
    return (feature + 2) * TILE_COLUMNS if narrow else item(slots, feature)


@inlined
def _weight(metric: Any, weights: Any, feature: int) -> Any:
    return item(weights, metric[FIRST_WEIGHT] + feature if metric[KIND] >= codes.WEIGHTED_SQDIST else 0)


@not_inlined
def pack_sparse(metric: Any, weights: Any, side: Any, rows: Any, panel: Any, slots: Any) -> None:
    """Scatter `rows` over the zeroed panel. For wide rows, `slots` notes each feature's line."""
    view, narrow, free = metric[RIGHT_SIDE], metric[WIDTH] <= _NARROW, 2 * TILE_COLUMNS
    kind = metric[KIND]
    for column in range(len(rows)):
        row = rows[column]
        alone = fill(panel, 0)
        for entry in range(side.starts[view, row], side.starts[view, row + 1]):
            feature = item(side.indices, entry)
            if not narrow and item(slots, feature) == 0:
                slots[feature] = free
                free += TILE_COLUMNS
            put(panel, _line(narrow, slots, feature) + column, item(side.values, entry))
            if kind > codes.SQDIST:
                value = fill(panel, item(side.values, entry))
                alone = _add_term(kind, alone, fill(panel, 0), value, _weight(metric, weights, feature))
        panel[TILE_COLUMNS + column] = lane(alone, 0) if kind > codes.SQDIST else side.norms[view, row]


@not_inlined
def unpack_sparse(metric: Any, side: Any, rows: Any, panel: Any, slots: Any) -> None:
    """Undo `pack_sparse`."""
    starts, used = side.starts[metric[RIGHT_SIDE]], sparse_lines(metric[WIDTH], 0) * TILE_COLUMNS
    if metric[WIDTH] > _NARROW:
        for row in rows:
            for entry in range(starts[row], starts[row + 1]):
                used = max(used, slots[side.indices[entry]] + TILE_COLUMNS)
                slots[side.indices[entry]] = 0
    for at in range(0, used, lane_count(panel)):
        store(panel, at, fill(panel, 0))


@not_inlined
def _merged(metric: Any, weights: Any, left: Any, a: int, right: Any, b: int) -> Any:
    """The metric of one pair of sparse rows, term by term."""
    i, i_end = left.starts[metric[LEFT_SIDE], a], left.starts[metric[LEFT_SIDE], a + 1]
    j, j_end = right.starts[metric[RIGHT_SIDE], b], right.starts[metric[RIGHT_SIDE], b + 1]
    kind, total = metric[KIND], fill(weights, 0)
    while i < i_end or j < j_end:
        at_i = left.indices[i] if i < i_end else metric[WIDTH]
        at_j = right.indices[j] if j < j_end else metric[WIDTH]
        feature = min(at_i, at_j)
        x = fill(weights, left.values[i] if at_i == feature else 0)
        y = fill(weights, right.values[j] if at_j == feature else 0)
        total = _add_term(kind, total, x, y, _weight(metric, weights, feature))
        i += at_i == feature
        j += at_j == feature
    return lane(total, 0)


@inlined
def _sparse_dots(
    narrow: bool, left: Any, starts: Any, rows: Any, panel: Any, slots: Any, stride: int, out: Any
) -> None:
    lanes, indices, values = lane_count(panel), left.indices, left.values
    whole = stride - stride % (4 * lanes)
    for column in range(0, whole, 4 * lanes):
        for position in range(len(rows)):
            row, four = item(rows, position), load_four(panel, 0)
            for entry in range(item(starts, row), item(starts, row + 1)):
                line = _line(narrow, slots, item(indices, entry))
                four = fma(item(values, entry), load_four(panel, line + column), four)
            store(out, position * stride + column, four)
    for column in range(whole, stride, lanes):
        for position in range(len(rows)):
            row, one = item(rows, position), load(panel, 0)
            for entry in range(item(starts, row), item(starts, row + 1)):
                line = _line(narrow, slots, item(indices, entry))
                one = fma(item(values, entry), load(panel, line + column), one)
            store(out, position * stride + column, one)


@inlined
def _dots_to_distances(norms: Any, rows: Any, panel: Any, stride: int, out: Any) -> bool:
    """Returns whether any cancelled, or is NaN because norms overflow. Those are left as -inf."""
    lowest = fill(panel, 0)
    for first in range(0, stride, lane_count(panel)):
        theirs = load(panel, TILE_COLUMNS + first)
        for position in range(len(rows)):
            both, at = theirs + item(norms, item(rows, position)), position * stride + first
            distances = fma(load(out, at), -2.0, both)
            distances = if_less(fma(both, _CANCELLED, -1e-37), distances, distances, -math.inf)
            store(out, at, distances)
            lowest = if_less(distances, lowest, distances, lowest)
    return any_less(lowest, fill(panel, 0))


@not_inlined
def _sparse_terms(
    metric: Any, weights: Any, left: Any, rows: Any, panel: Any, slots: Any, stride: int, out: Any
) -> None:
    """metric(0, b), corrected for each feature that a has. A value that cancelled is left as -inf."""
    kind, narrow, starts = metric[KIND], metric[WIDTH] <= _NARROW, left.starts[metric[LEFT_SIDE]]
    zero = load_four(panel, 0)
    for position in range(len(rows)):  # What runs past a row's stride is written over by the next row.
        row = item(rows, position)
        for column in range(0, stride, 4 * lane_count(panel)):
            added = replaced = zero
            for entry in range(item(starts, row), item(starts, row + 1)):
                feature = item(left.indices, entry)
                b, weight = (
                    load_four(panel, _line(narrow, slots, feature) + column),
                    _weight(metric, weights, feature),
                )
                added = _add_term(kind, added, zero + item(left.values, entry), b, weight)
                replaced = _add_term(kind, replaced, zero, b, weight)
            total = added + (load_four(panel, TILE_COLUMNS + column) - replaced)
            least = fma(absolute(replaced), _CANCELLED, -1e-37)
            store(out, position * stride + column, if_less(least, absolute(total), total, -math.inf))


@not_inlined
def sparse_tile(metric: Any, weights: Any, sides: Any, panel: Any, slots: Any, stride: int, out: Any) -> None:
    left, rows, right, columns = sides
    kind, view = metric[KIND], metric[LEFT_SIDE]
    if kind > codes.SQDIST:
        _sparse_terms(metric, weights, left, rows, panel, slots, stride, out)
    elif metric[WIDTH] <= _NARROW:
        _sparse_dots(True, left, left.starts[view], rows, panel, slots, stride, out)
    else:
        _sparse_dots(False, left, left.starts[view], rows, panel, slots, stride, out)
    if kind == codes.DOT or (
        kind == codes.SQDIST and not _dots_to_distances(left.norms[view], rows, panel, stride, out)
    ):
        return
    for position in range(len(rows)):
        for column in range(len(columns)):
            at = position * stride + column
            if item(out, at) == -math.inf:
                out[at] = _merged(metric, weights, left, rows[position], right, columns[column])
