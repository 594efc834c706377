"""Turns a graph of terms into the interpreter's code, and rows into the arrays that the code reads."""

from functools import cached_property
from typing import Any

import numpy as np

from kernelsvm.allowance import take_memory
from kernelsvm.arrays import Array, Rows
from kernelsvm.kernels.budget import reserve, spend
from kernelsvm.kernels.engine import codes
from kernelsvm.kernels.engine.codes import Code, Packed
from kernelsvm.kernels.engine.compression import compressed, frozen
from kernelsvm.kernels.engine.terms import Lookup, Metric, Node, Term
from kernelsvm.kernels.engine.views import View, dense

# Sparse metrics other than dot and sqdist take several times the work for an entry. That pays for wide rows.
_SPARSE_ABOVE_WIDTH = 512
# In operations, as measured: a step of each kind, and a metric's work for each feature or sparse entry.
_STEP_WORK = {codes.EXP: 10, codes.TANH: 30, codes.LOG: 30, codes.SIN: 120, codes.COS: 120, codes.ACOS: 120}
_PLAIN_STEP_WORK = 4
_FEATURE_WORK = {codes.CHI2: 6}
_ENTRY_WORK = {codes.DOT: 2, codes.SQDIST: 2}
_MERGED_ENTRY_WORK = 80
_NARROW, _CELLS_A_CHARACTER, _BYTES_AN_ENTRY = 16, 4, 48
_FEWER_FEATURES = 'Send fewer rows, or use a kernel with fewer parts; for sparse rows, set scale to "none".'


def needed_nodes(nodes: list[Node], result: int) -> list[int]:
    needed = {result}
    for position in range(result, -1, -1):
        if position in needed:
            needed.update(nodes[position].inputs)
    return sorted(needed)


class Program:
    """One kernel, ready to run."""

    def __init__(self, term: Term) -> None:
        self.lookups: list[Lookup] = []
        self._dense: dict[View, int] = {}
        self._sparse: dict[View, int] = {}
        self._metrics: list[tuple[int, ...]] = []
        self._weights: list[Array] = [np.zeros(1)]
        result = term.settled()
        nodes = list(term.graph.nodes)
        order = needed_nodes(nodes, result)
        instructions = self._assemble(nodes, order)
        constants = [(nodes[position].scale, nodes[position].shift) for position in order]
        with np.errstate(over="ignore"):
            self.code = {
                dtype: Code(
                    instructions,
                    np.array(constants, dtype),
                    np.array(self._metrics, np.int64).reshape(-1, 6),
                    np.concatenate(self._weights).astype(dtype),
                    int(instructions[:, 1].max()) + 1,
                )
                for dtype in (np.float64, np.float32)
            }

    def _assemble(self, nodes: list[Node], order: list[int]) -> Array:
        """Instructions that reuse each register after its last reader, to keep tiles in the cache."""
        last_reader = {source: position for position in order for source in nodes[position].inputs}
        registers: dict[int, int] = {}
        free: list[int] = []
        instructions = []
        for position in order:
            node = nodes[position]
            operands = [registers[source] for source in node.inputs] or [self._source(node)]
            free += [registers.pop(source) for source in set(node.inputs) if last_reader[source] == position]
            registers[position] = free.pop() if free else len(registers)
            instructions.append((node.operation, registers[position], operands[0], operands[-1]))
        return np.array(instructions, np.int64)

    def _source(self, node: Node) -> int:
        source: Any = node.source
        if node.operation == codes.METRIC:
            self._metrics.append(self._metric(source))
            return len(self._metrics) - 1
        if node.operation == codes.LOOKUP:
            self.lookups.append(source)
            return len(self.lookups) - 1
        return 0 if node.operation == codes.CONSTANT else self._dense_column(source[0]) + source[1]

    def _dense_column(self, view: View) -> int:
        return self._dense.setdefault(view, sum(known.width for known in self._dense))

    def _metric(self, metric: Metric) -> tuple[int, ...]:
        kind, left, right, weights = metric
        is_sparse = left.mostly_zero and right.mostly_zero
        is_sparse &= kind in (codes.DOT, codes.SQDIST) or left.width > _SPARSE_ABOVE_WIDTH
        if is_sparse:
            sides = [self._sparse.setdefault(view, len(self._sparse)) for view in (left, right)]
        else:
            sides = [self._dense_column(view) for view in (left, right)]
        first_weight = sum(map(len, self._weights))
        self._weights.append(np.frombuffer(weights))
        return (kind, is_sparse, *sides, left.width, first_weight)

    @property
    def linear_width(self) -> int:
        """If the kernel is just a view's dot product with itself, that view's width; else 0."""
        if len(self.code[np.float64].instructions) > 1 or len(self._dense) + len(self._sparse) != 1:
            return 0
        return sum(row[codes.WIDTH] for row in self._metrics if row[codes.KIND] == codes.DOT)

    def pack(self, rows: Rows) -> Packed:
        """Read every view of `rows`, in float64. Values that are not finite show in the kernel's."""
        reserve(len(rows) * self._dense_width, "What the kernel reads of the rows", _FEWER_FEATURES)
        if self._sparse:
            take_memory(_BYTES_AN_ENTRY * len(self._sparse) * len(rows) * rows.mean_entries)
        with np.errstate(all="ignore"):
            blocks = [dense(view.read(rows)) for view in self._dense]
            parts = [compressed(view.read(rows)) for view in self._sparse]
        side_by_side = blocks[0] if len(blocks) == 1 else np.hstack([np.empty((len(rows), 0)), *blocks])
        if not parts:
            return Packed(frozen(side_by_side, np.float64), *_NOTHING_SPARSE[1:])
        own_starts, indices, values, norms = zip(*parts, strict=True)
        starts = np.array(own_starts) + np.cumsum([0, *map(len, values[:-1])])[:, None]
        return Packed(
            frozen(side_by_side, np.float64),
            frozen(starts, np.int64),
            frozen(np.concatenate(indices) if len(parts) > 1 else indices[0], np.int32),
            frozen(np.concatenate(values) if len(parts) > 1 else values[0], np.float64),
            frozen(norms, np.float64),
            int(np.diff(starts).max(initial=0)),
        )

    def cells_a_row(self, rows: Rows) -> float:
        """Roughly, the room that reading one such row takes, in numbers."""
        stays_sparse = rows.is_sparse and self._sparse and self._dense_width <= _NARROW
        characters = sum(mean for mean, _ in rows.text_lengths) * len(self.lookups)
        numbers = 2 * rows.mean_entries if stays_sparse else rows.numbers.shape[1]
        return numbers + self._dense_width + _CELLS_A_CHARACTER * characters

    def cost(self, packed: Packed) -> float:
        """Roughly, the arithmetic operations that one pair of such rows takes."""
        entries = len(packed.values) / max(packed.norms.size, 1)
        metrics = sum(2 * entries if row[codes.IS_SPARSE] else row[codes.WIDTH] for row in self._metrics)
        return metrics + 6 * len(self.code[np.float64].instructions) + sum(each.cost for each in self.lookups)

    @cached_property
    def _dense_width(self) -> int:
        return sum(view.width for view in self._dense)

    @cached_property
    def _rates(self) -> tuple[float, float, float]:
        """The operations for a row's views, for a pair, and for each of a pair's sparse entries."""
        steps = self.code[np.float64].instructions[:, 0].tolist()
        a_pair, an_entry = sum(_STEP_WORK.get(step, _PLAIN_STEP_WORK) for step in steps), 0
        for row in self._metrics:
            if row[codes.IS_SPARSE]:
                an_entry += _ENTRY_WORK.get(row[codes.KIND], _MERGED_ENTRY_WORK)
            else:
                a_pair += _FEATURE_WORK.get(row[codes.KIND], 1) * row[codes.WIDTH]
        return sum(view.work for view in (*self._dense, *self._sparse)), a_pair, an_entry

    @property
    def pair_work(self) -> float:
        """The operations for a pair of dense rows, with each step at its own price."""
        return self._rates[1]

    def spend_on_reading(self, rows: Rows) -> None:
        spend(len(rows) * (self._rates[0] + sum([each.row_work(rows) for each in self.lookups])))

    def work(self, rows: Rows, others: Rows, shape: tuple[int, int]) -> float:
        """The operations for a block of this shape between such rows. Unlike `cost`, it bounds the time."""
        (height, width), (_, a_pair, an_entry) = shape, self._rates
        if an_entry:
            a_pair += an_entry * (rows.mean_entries + others.mean_entries)
        looked_up = sum([each.pair_work(rows, others) for each in self.lookups])
        # A tile costs the same however little of it is filled.
        return height * width * (a_pair + looked_up) + codes.TILE_ROWS * (height + width) * a_pair


def in_single_precision(packed: Packed) -> Packed:
    with np.errstate(over="ignore"):
        return packed._replace(
            dense=frozen(packed.dense, np.float32),
            values=frozen(packed.values, np.float32),
            norms=frozen(packed.norms, np.float32),
        )


_NOTHING_SPARSE = Packed(
    frozen(np.empty((0, 0)), np.float64),
    frozen(np.empty((0, 0)), np.int64),
    frozen([], np.int32),
    frozen([], np.float64),
    frozen(np.empty((0, 0)), np.float64),
    0,
)
