"""The compiled interpreter: runs a kernel's code tile by tile, and stores the values or sums them."""

from typing import Any

import numpy as np

from kernelsvm.compiling import compiled, inlined, not_inlined
from kernelsvm.kernels.engine import codes
from kernelsvm.kernels.engine.arithmetic import binary, unary
from kernelsvm.kernels.engine.codes import IS_SPARSE, TILE, TILE_COLUMNS, TILE_ROWS, WIDTH, Code, Packed
from kernelsvm.kernels.engine.lanes import (
    BYTES,
    claim,
    fill,
    fma,
    item,
    lane_count,
    load,
    load_four,
    offer_core,
    put,
    store,
    transpose_eight,
)
from kernelsvm.kernels.engine.metrics import (
    dense_tile,
    pack_dense,
    pack_sparse,
    sparse_lines,
    sparse_tile,
    unpack_sparse,
)


@compiled
def _aligned_zeros(size: int, like: Any) -> Any:
    """Zeros that start on a cache line: a vector that straddles two loads at half the speed."""
    spare = np.zeros(size + BYTES, like.dtype)
    skip = (BYTES - np.int64(spare.ctypes.data) % BYTES) // spare.itemsize
    return spare[skip : skip + size]


@compiled
def _panel_offsets(metrics: Any, longest: int) -> Any:
    """Where each metric's panel (column 0) and slots (column 1) begin; the last row is the total."""
    offsets = np.zeros((len(metrics) + 1, 2), np.int64)
    for at in range(len(metrics)):
        width, is_sparse = metrics[at, WIDTH], metrics[at, IS_SPARSE]
        lines = sparse_lines(width, longest) if is_sparse else width
        offsets[at + 1, 0] = offsets[at, 0] + lines * TILE_COLUMNS
        offsets[at + 1, 1] = offsets[at, 1] + (width if is_sparse else 0)
    return offsets


@inlined
def _spread_rows(dense: Any, column: int, rows: Any, stride: int, out: Any) -> None:
    for row in range(len(rows)):
        value = fill(out, dense[rows[row], column])
        for at in range(0, stride, lane_count(out)):
            store(out, row * stride + at, value)


@inlined
def _spread_columns(dense: Any, column: int, columns: Any, n_rows: int, stride: int, out: Any) -> None:
    for at in range(stride):
        out[at] = dense[columns[min(at, len(columns) - 1)], column]
    for row in range(1, n_rows):
        for at in range(0, stride, lane_count(out)):
            store(out, row * stride + at, load(out, at))


@inlined
def _look_up(table: Any, top: int, n_rows: int, start: int, stride: int, out: Any) -> None:
    for row in range(n_rows):
        line = table[min(top + row, len(table) - 1)]  # A diagonal comes as a single line.
        for at in range(stride):
            out[row * stride + at] = line[min(start + at, len(line) - 1)]


@not_inlined
def _accumulate(tile: Any, top: int, n_rows: int, stride: int, coefficients: Any, sums: Any) -> None:
    starts, targets, values = coefficients
    if len(sums) == stride == TILE_COLUMNS and starts[top + n_rows] - starts[top] == n_rows:
        # One sum with a weight for every row, as in a solver's step: it can stay in registers.
        for column in range(0, TILE_COLUMNS, 4 * lane_count(tile)):
            total = load_four(sums, column)
            for row in range(n_rows):
                weight = item(values, item(starts, top) + row)
                total = fma(weight, load_four(tile, row * TILE_COLUMNS + column), total)
            store(sums, column, total)
        return
    for row in range(n_rows):
        for at in range(item(starts, top + row), item(starts, top + row + 1)):
            value, line = item(values, at), item(targets, at) * TILE_COLUMNS
            for column in range(0, stride, lane_count(tile)):
                term = load(tile, row * stride + column)
                store(sums, line + column, fma(value, term, load(sums, line + column)))


@not_inlined
def _store(tile: Any, n_rows: int, n_columns: int, stride: int, out: Any, corner: int) -> None:
    lanes = lane_count(tile)
    whole = n_columns - n_columns % lanes
    for row in range(n_rows):
        target = corner + row * out.shape[1]
        for column in range(0, whole, lanes):
            store(out, target + column, load(tile, row * stride + column))
        for column in range(whole, n_columns):
            out.flat[target + column] = tile[row * stride + column]


@not_inlined
def _store_transposed(tile: Any, n_rows: int, n_columns: int, stride: int, out: Any, corner: int) -> None:
    pitch, whole_rows, whole_columns = out.shape[1], n_rows - n_rows % 8, n_columns - n_columns % 8
    starts = (0, stride, 2 * stride, 3 * stride, 4 * stride, 5 * stride, 6 * stride, 7 * stride)
    for column in range(0, whole_columns, 8):
        for row in range(0, whole_rows, 8):
            transpose_eight(tile, starts, row * stride + column, out, corner + column * pitch + row, pitch)
    for column in range(n_columns):
        for row in range(whole_rows if column < whole_columns else 0, n_rows):
            put(out, corner + column * pitch + row, item(tile, row * stride + column))


@inlined
def _close_up(tile: Any, n_rows: int, n_columns: int, stride: int) -> None:
    for row in range(1, n_rows):
        for column in range(n_columns):
            put(tile, row * n_columns + column, item(tile, row * stride + column))


@inlined
def _open_out(tile: Any, n_rows: int, n_columns: int, stride: int) -> None:
    for row in range(n_rows - 1, 0, -1):
        for column in range(n_columns):
            put(tile, row * stride + column, item(tile, row * n_columns + column))


@inlined
def _run_code(code: Any, sides: Any, lookups: Any, corner: Any, stride: int, scratch: Any) -> None:
    """Leave one tile's values, `stride` to a row, in the last instruction's register."""
    left, rows, right, columns = sides
    registers, panels, slots, offsets = scratch
    # With a column or two, as for one new row, arithmetic would spend most lanes on padding.
    is_narrow = len(columns) <= 2
    size = len(rows) * (len(columns) if is_narrow else stride)
    for step in range(len(code.instructions)):
        operation, out = code.instructions[step, 0], registers[code.instructions[step, 1]]
        first, second = code.instructions[step, 2], code.instructions[step, 3]
        if operation >= codes.IDENTITY:
            unary(operation, registers[first], code.constants[step, 0], code.constants[step, 1], size, out)
        elif operation >= codes.ADD:
            binary(operation, registers[first], registers[second], size, out)
        elif operation == codes.METRIC:
            metric, panel = code.metrics[first], panels[offsets[first, 0] :]
            if metric[IS_SPARSE]:
                own = slots[offsets[first, 1] :]
                sparse_tile(metric, code.weights, sides, panel, own, stride, out)
            else:
                dense_tile(metric, code.weights, left.dense, rows, panel, stride, out)
        elif operation == codes.LEFT:
            _spread_rows(left.dense, first, rows, stride, out)
        elif operation == codes.RIGHT:
            _spread_columns(right.dense, first, columns, len(rows), stride, out)
        elif operation == codes.LOOKUP:
            _look_up(lookups[first], corner[0], len(rows), corner[1], stride, out)
        else:
            for at in range(0, len(rows) * stride, lane_count(out)):
                store(out, at, fill(out, code.constants[step, 1]))
        if is_narrow and operation < codes.ADD:
            _close_up(out, len(rows), len(columns), stride)
    if is_narrow:
        _open_out(registers[code.instructions[-1, 1]], len(rows), len(columns), stride)


@inlined
def _stride(n_columns: int, like: Any) -> int:
    return n_columns + -n_columns % lane_count(like)


@not_inlined
def _run_panel(
    code: Any,
    sides: Any,
    lookups: Any,
    start: int,
    mode: int,
    coefficients: Any,
    scratch: Any,
    sums: Any,
    out: Any,
    n_tiles: int,
    tiles_a_turn: int,
) -> int:
    """All the tiles of the columns from `start`. Returns the tiles since the core was last offered."""
    left, rows, right, chunk = sides
    stride, tile = _stride(len(chunk), out), scratch[0][code.instructions[-1, 1]]
    begin = start if mode >= codes.DIAGONAL else 0
    end = start + len(chunk) if mode == codes.DIAGONAL else len(rows)
    for top in range(begin, end, TILE_ROWS):
        n_tiles += 1
        if n_tiles == tiles_a_turn:
            n_tiles = 0
            offer_core()
        band = rows[top : min(top + TILE_ROWS, end)]
        _run_code(code, (left, band, right, chunk), lookups, (top, start), stride, scratch)
        if mode == codes.ACCUMULATE:
            _accumulate(tile, top, len(band), stride, coefficients, sums)
        elif mode != codes.DIAGONAL:
            _store(tile, len(band), len(chunk), stride, out, top * out.shape[1] + start)
            if mode == codes.MIRROR and top >= start + len(chunk):
                _store_transposed(tile, len(band), len(chunk), stride, out, start * out.shape[1] + top)
        else:
            for row in range(len(band)):
                out[0, top + row] = tile[row * stride + top + row - start]
    return n_tiles


@compiled
def evaluate(
    plain_code: Any,
    plain_left: Any,
    rows: Any,
    plain_right: Any,
    columns: Any,
    lookups: Any,
    mode: int,
    coefficients: Any,
    out: Any,
    counter: Any,
    tiles_a_turn: int,
) -> None:
    """Evaluate k(left[rows[i]], right[columns[j]]). Threads that share `counter` share the columns.

    STORE sets out[i, j], and so does MIRROR, from half of a symmetric block.
    DIAGONAL sets out[0, j] where i = j. ACCUMULATE sets out[j, t] to the sum over i of
    coefficients[i, t] * k, with the coefficients as CSR (starts, targets, values).
    Unless `tiles_a_turn` is 0, the thread offers its core to others after every so many tiles.
    """
    # Numba takes tens of microseconds to recognise a named tuple, so they arrive as plain ones.
    code, left, right = Code(*plain_code), Packed(*plain_left), Packed(*plain_right)
    metrics = code.metrics
    offsets = _panel_offsets(metrics, right.longest)
    panels, slots = _aligned_zeros(offsets[-1, 0], out), np.zeros(offsets[-1, 1], np.int32)
    registers = _aligned_zeros(code.n_registers * TILE, out).reshape(code.n_registers, TILE)
    sums = _aligned_zeros(out.shape[1] * TILE_COLUMNS if mode == codes.ACCUMULATE else 0, out)
    scratch, n_tiles = (registers, panels, slots, offsets), 0
    # For a diagonal, all of a panel's block is worked out. A sparse panel is too dear to clear that often.
    step = lane_count(out) if mode == codes.DIAGONAL and not offsets[-1, 1] else TILE_COLUMNS
    while True:
        start = claim(counter) * step
        if start >= len(columns):
            return
        chunk = columns[start : start + step]
        stride = _stride(len(chunk), out)
        for at in range(len(metrics)):
            panel = panels[offsets[at, 0] :]
            if metrics[at, IS_SPARSE]:
                pack_sparse(metrics[at], code.weights, right, chunk, panel, slots[offsets[at, 1] :])
            else:
                pack_dense(metrics[at], right, chunk, stride, panel)
        sides = (left, rows, right, chunk)
        n_tiles = _run_panel(
            code, sides, lookups, start, mode, coefficients, scratch, sums, out, n_tiles, tiles_a_turn
        )
        if mode == codes.ACCUMULATE:
            for column in range(len(chunk)):
                for target in range(out.shape[1]):
                    out[start + column, target] = sums[target * TILE_COLUMNS + column]
            sums[:] = 0
        for at in range(len(metrics)):
            if metrics[at, IS_SPARSE]:
                unpack_sparse(metrics[at], right, chunk, panels[offsets[at, 0] :], slots[offsets[at, 1] :])
