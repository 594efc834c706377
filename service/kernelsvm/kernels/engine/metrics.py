"""Fills a tile with dot products or distances between rows of the left side and a panel of the right.

A panel is up to TILE_COLUMNS rows, transposed so that one feature of many rows loads as one vector.
Dense distances are sums of direct differences, so nothing cancels however far the data is from 0.
"""

from typing import Any

from kernelsvm.kernels.engine import codes
from kernelsvm.kernels.engine.codes import FIRST_WEIGHT, KIND, LEFT_SIDE, RIGHT_SIDE, TILE_COLUMNS, WIDTH
from kernelsvm.kernels.engine.lanes import (
    absolute,
    any_less,
    fill,
    fma,
    if_less,
    inner,
    item,
    lane,
    lane_count,
    load,
    outlined,
    store,
)

# Sparse rows take |a|^2 + |b|^2 - 2 a.b. Under this share of the norms, too many digits have cancelled.
_CANCELLED = 1e-4


@inner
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


@outlined
def pack_dense(metric: Any, side: Any, rows: Any, stride: int, panel: Any) -> None:
    """Lay `rows` out as [group of lanes][feature][lane]. Spare lanes repeat the last row."""
    lanes, width, dense = lane_count(panel), metric[WIDTH], side.dense
    for column in range(stride):
        source = rows[min(column, len(rows) - 1)] * dense.shape[1] + metric[RIGHT_SIDE]
        target = panel[(column - column % lanes) * width + column % lanes :]
        for feature in range(width):
            target[feature * lanes] = item(dense, source + feature)


@inner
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


@outlined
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


@outlined
def pack_sparse(metric: Any, side: Any, rows: Any, panel: Any, slots: Any) -> None:
    """Give each feature that `rows` use a line of the zeroed panel, and note its offset in `slots`.

    Line 0 stays zero for all other features, and line 1 holds the rows' squared norms.
    """
    view, free = metric[RIGHT_SIDE], 2 * TILE_COLUMNS
    for column in range(len(rows)):
        row = rows[column]
        panel[TILE_COLUMNS + column] = side.norms[view, row]
        for entry in range(side.starts[view, row], side.starts[view, row + 1]):
            feature = side.indices[entry]
            if slots[feature] == 0:
                slots[feature] = free
                free += TILE_COLUMNS
            panel[slots[feature] + column] = side.values[entry]


@outlined
def unpack_sparse(metric: Any, side: Any, rows: Any, panel: Any, slots: Any) -> None:
    """Undo `pack_sparse`, in time that follows the entries and not the panel's size."""
    starts = side.starts[metric[RIGHT_SIDE]]
    for column in range(len(rows)):
        for entry in range(starts[rows[column]], starts[rows[column] + 1]):
            panel[slots[side.indices[entry]] + column] = 0
    for row in rows:
        for entry in range(starts[row], starts[row + 1]):
            slots[side.indices[entry]] = 0


@outlined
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
        weight = weights[metric[FIRST_WEIGHT] + feature if kind >= codes.WEIGHTED_SQDIST else 0]
        total = _add_term(kind, total, x, y, weight)
        i += at_i == feature
        j += at_j == feature
    return lane(total, 0)


@inner
def _sparse_dots(
    left: Any, begin: int, end: int, panel: Any, slots: Any, stride: int, out: Any, at: int
) -> None:
    lanes, column = lane_count(panel), 0
    while column + 4 * lanes <= stride:
        t0 = t1 = t2 = t3 = fill(panel, 0)
        for entry in range(begin, end):
            a, line = item(left.values, entry), item(slots, item(left.indices, entry)) + column
            t0 = fma(a, load(panel, line), t0)
            t1 = fma(a, load(panel, line + lanes), t1)
            t2 = fma(a, load(panel, line + 2 * lanes), t2)
            t3 = fma(a, load(panel, line + 3 * lanes), t3)
        store(out, at + column, t0)
        store(out, at + column + lanes, t1)
        store(out, at + column + 2 * lanes, t2)
        store(out, at + column + 3 * lanes, t3)
        column += 4 * lanes
    while column < stride:
        total = fill(panel, 0)
        for entry in range(begin, end):
            line = item(slots, item(left.indices, entry)) + column
            total = fma(item(left.values, entry), load(panel, line), total)
        store(out, at + column, total)
        column += lanes


@outlined
def sparse_tile(
    metric: Any,
    weights: Any,
    left: Any,
    rows: Any,
    right: Any,
    columns: Any,
    panel: Any,
    slots: Any,
    stride: int,
    out: Any,
) -> None:
    kind, view, lanes = metric[KIND], metric[LEFT_SIDE], lane_count(panel)
    for position in range(len(rows)):
        row, at = rows[position], position * stride
        if kind > codes.SQDIST:
            for column in range(stride):
                other = columns[min(column, len(columns) - 1)]
                out[at + column] = _merged(metric, weights, left, row, right, other)
            continue
        _sparse_dots(left, left.starts[view, row], left.starts[view, row + 1], panel, slots, stride, out, at)
        if kind == codes.DOT:
            continue
        for first in range(0, stride, lanes):
            norms = load(panel, TILE_COLUMNS + first) + left.norms[view, row]
            distances = fma(load(out, at + first), -2.0, norms)
            distances = if_less(-1.0, distances, distances, -1.0)  # Norms that overflow leave a NaN.
            store(out, at + first, distances)
            if any_less(distances, norms * _CANCELLED):
                for column in range(first, min(first + lanes, len(columns))):
                    if out[at + column] < lane(norms, column - first) * _CANCELLED:
                        out[at + column] = _merged(metric, weights, left, row, right, columns[column])
