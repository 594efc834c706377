"""A score as a baseline plus a part for each column: Shapley values (Strumbelj and Kononenko, 2014).

A *path* starts at a training row, and takes over the explained row's columns one at a time, in a random
order. Each step's change in the score goes to its column, so every path adds up. It is walked in both orders,
which makes it exact for effects of up to two columns together.
"""

from typing import NamedTuple

import numpy as np

from kernelsvm.allowance import Scratch, check_wanted, take_memory
from kernelsvm.arrays import Array, Rows
from kernelsvm.errors import Invalid
from kernelsvm.kernels.budget import spend
from kernelsvm.kernels.engine.views import dense
from kernelsvm.learning import Model
from kernelsvm.learning.preprocessing.splicing import differing_cells, spliced, stored_like
from kernelsvm.learning.tasks.voting import class_scores
from kernelsvm.trust.columns import may_be_read

_LEAST_STARTS, _MOST_STARTS = 16, 64
_WORK_A_ROW = 2e9  # What a row may take before it gets fewer starts.
_WORK_A_CELL, _WORK_A_CALL = 100, 5e6
_BLOCK_CELLS = 2**19
_MATCHED_FEATURES = 200
_ROUNDING = 1e-13


class Contributions(NamedTuple):
    baselines: Array  # (n,)
    parts: Array  # (n, n_columns) With the baseline, each row's add up to its score.


def column_contributions(
    model: Model, rows: Rows, reference: Rows, scores: Array, chosen: Array
) -> Contributions:
    """Of the `scores` (n,). Over two classes, those are for the `chosen` class of each row.

    The baseline is the mean score of the `reference` rows, which are some of the training rows.
    """
    rows, layout = model.complete(rows), model.space.layout
    take_memory(8 * len(rows) * layout.n_columns)
    if len(model.classes) <= 2 and (exact := _of_linear_model(model, rows, reference)):
        return exact
    paths = _Paths(model, reference)
    spend(len(rows) * paths.work(rows))
    found = Contributions(paths.start_scores.mean(axis=0)[chosen], np.zeros((len(rows), layout.n_columns)))
    for at, parts in enumerate(found.parts):
        check_wanted()
        with Scratch():
            columns, own = paths.walk(rows.take(slice(at, at + 1)), chosen[at])
        if own.any():  # The largest takes up the rounding.
            own[abs(own).argmax()] += scores[at] - found.baselines[at] - own.sum()
        parts[columns] = own
    return found


def _of_linear_model(model: Model, rows: Rows, reference: Rows) -> Contributions | None:
    """w_j (x_j - mean_j), added up over each column's features."""
    if not model.space.weighs_columns or (explicit := model.expansion.weights()) is None:
        return None
    space, layout, (own, bias) = model.space, model.space.layout, explicit
    weights = np.bincount(space.scope().select(space.kernel.columns).features, own[0], layout.n_features)
    means = model.sample.means if model.sample else None
    means = np.asarray(reference.numbers.mean(axis=0)).ravel() if means is None else means
    parts, step = np.zeros((len(rows), layout.n_columns)), _BLOCK_CELLS // layout.n_features + 1
    columns, firsts = np.unique(layout.owners, return_index=True)
    take_memory(64 * min(len(rows), step) * layout.n_features)
    for first in range(0, len(rows), step):
        terms = (dense(rows.numbers[first : first + step]) - means) * weights
        parts[first : first + step, columns] = np.add.reduceat(terms, firsts, axis=1) + 0.0
    return Contributions(np.full(len(rows), weights @ means + bias[0]), parts)


class _Paths:
    """They depend on the model and on one row, and never on the rows that came with it."""

    def __init__(self, model: Model, reference: Rows) -> None:
        self._model, self._layout, self._is_read = model, model.space.layout, may_be_read(model)
        self._reference = reference
        self._cells_a_row = reference.numbers.size / len(reference) + len(reference.texts) + 1
        affordable = _WORK_A_ROW / (2 * self._path_work(reference))
        count = int(np.clip(affordable, _LEAST_STARTS, _MOST_STARTS))
        self._starts = reference.take(_representatives(reference, count))
        self._n_rounds = count // len(self._starts)
        self.start_scores = self._scores(self._starts)

    def work(self, rows: Rows) -> float:
        """The operations for one such row."""
        return _WORK_A_CALL + 2 * self._n_rounds * len(self._starts) * self._path_work(rows)

    def _path_work(self, rows: Rows) -> float:
        entries = rows.mean_entries + self._reference.mean_entries + len(rows.texts)
        n_steps = max(min(entries, self._is_read.sum()), 1)
        return float(n_steps * (self._model.work(rows, 1) + _WORK_A_CELL * self._cells_a_row))

    def walk(self, row: Rows, function: int) -> tuple[Array, Array]:
        """The columns in which the row differs from any start, and their contributions."""
        row, n_starts = stored_like(row, self._starts), len(self._starts)
        copies = row.take(np.zeros(n_starts, np.intp))
        starts, places = differing_cells(copies, self._starts, self._layout)
        starts, places = starts[self._is_read[places]], places[self._is_read[places]]
        columns, slots = np.unique(places, return_inverse=True)
        if not len(columns):
            return columns, np.zeros(0)
        n_paths = 2 * self._n_rounds * n_starts
        take_memory(24 * n_paths * len(columns) + 8 * self._layout.n_columns + 200 * len(places))
        # turns[p, s] is the step at which path p takes over column s. The last slot is for all other columns.
        forward = np.tile(np.arange(len(columns)), (n_paths // 2, 1))
        forward = np.random.default_rng(0).permuted(forward, axis=1)
        turns = np.vstack([forward, len(columns) - 1 - forward])
        turns = np.pad(turns, ((0, 0), (0, 1)), constant_values=len(columns))
        slot_of = np.full(self._layout.n_columns, len(columns))
        slot_of[columns] = np.arange(len(columns))

        paths = (np.arange(0, n_paths, n_starts)[:, None] + starts).ravel()
        slots = np.tile(slots, n_paths // n_starts)
        order = np.lexsort((turns[paths, slots], paths))
        paths, slots = paths[order], slots[order]

        def scores_after(steps: Array) -> Array:
            own, reached = paths[steps], turns[paths[steps], slots[steps]]
            with Scratch():
                take_memory(48 * len(steps) * self._cells_a_row)
                mixed = spliced(
                    self._starts.take(own % n_starts),
                    row.take(np.zeros(len(steps), np.intp)),
                    self._layout,
                    lambda step, column: turns[own[step], slot_of[column]] <= reached[step],
                )
                return self._scores(mixed)[:, function]

        n_blocks = min(
            int(len(paths) * (self._cells_a_row + row.numbers.size) / _BLOCK_CELLS) + 1, len(paths)
        )
        after = np.concatenate(list(map(scores_after, np.array_split(np.arange(len(paths)), n_blocks))))
        is_first = np.diff(paths, prepend=-1) > 0
        changes = after - np.where(is_first, self.start_scores[paths % n_starts, function], np.roll(after, 1))
        changes[abs(changes) <= _ROUNDING * abs(after)] = 0
        return columns, np.bincount(slots, changes, len(columns)) / n_paths

    def _scores(self, rows: Rows) -> Array:
        """(n, k) for over two classes, else (n, 1)."""
        k = len(self._model.classes)
        try:
            batches = self._model.expansion.batches(rows)
            return np.concatenate([class_scores(values, k) if k > 2 else values for _, values in batches])
        except Invalid as error:
            if error.code != "kernel_not_finite":
                raise
            message = "explain_columns mixes a row's columns with a training row's, and for one such mixture "
            raise Invalid(f"{message}the kernel is not finite.", code=error.code, field="kernel") from None


def _representatives(rows: Rows, count: int) -> Array:
    """Rows whose features have nearly the means and spreads of all, by herding (Chen, Welling, Smola, 2010).

    So many random rows would be off by several times as much, and every contribution with them.
    """
    if len(rows) <= count:
        return np.arange(len(rows))
    filled = np.asarray((rows.numbers != 0).sum(axis=0)).ravel()
    values = dense(rows.numbers[:, np.sort(np.argsort(-filled, kind="stable")[:_MATCHED_FEATURES])])
    take_memory(64 * values.size)
    values = values / np.maximum(abs(values).max(axis=0), 1e-300)
    scores = ((values - values.mean(axis=0)) / np.maximum(values.std(axis=0), 1e-300)).clip(-4, 4)
    traits = np.hstack([scores, abs(scores)])
    traits -= traits.mean(axis=0)
    sizes, total, chosen = (traits**2).sum(axis=1), np.zeros(traits.shape[1]), []
    for _ in range(count):
        chosen.append(best := int(np.argmin(sizes + 2 * traits @ total)))
        total, sizes[best] = total + traits[best], np.inf
    return np.array(chosen)
