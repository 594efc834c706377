"""Permutation importance (Breiman, 2001): what a metric loses when one column is shuffled among the rows."""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from kernelsvm.allowance import Scratch, check_wanted, take_memory
from kernelsvm.arrays import Array, Rows
from kernelsvm.errors import Invalid
from kernelsvm.kernels.budget import spend
from kernelsvm.learning import Model
from kernelsvm.learning.preprocessing.splicing import differing_cells, with_column_of
from kernelsvm.learning.scoring.evaluation import Scored
from kernelsvm.learning.scoring.metrics import LOWER_IS_BETTER, Outcome
from kernelsvm.trust.columns import may_be_read

# Each column is shuffled over so many rows: once among a sample of many rows, or repeatedly among few.
_SHUFFLED_ROWS, _MOST_ROUNDS = 3000, 10
_WORK_A_CELL, _WORK_A_CALL = 100, 3e6
SCORE_CHANGE = "score_change"


class Importances(NamedTuple):
    metric: str
    losses: Array  # (n_columns,) Positive where shuffling does harm.

    def listed(self, names: list[Any]) -> list[dict[str, Any]]:
        losses = self.losses[: len(names)]
        harms = np.maximum(losses, 0)
        shares = harms / (harms.sum() or 1.0)
        return [
            {"column": names[at], "importance": float(losses[at]), "share": float(shares[at])}
            for at in np.argsort(-losses, kind="stable").tolist()
        ]


def permutation_importances(
    model: Model, rows: Rows, scored: Scored, answer: Callable[[Rows], Outcome]
) -> Importances:
    """`answer` gives the outcome of any rows, in the terms of `scored`."""
    if len(rows) < 2:
        raise Invalid("importances shuffles rows, so it needs at least two. Send more.", field="importances")
    random, layout = np.random.default_rng(0), model.space.layout
    some = np.sort(random.permutation(len(rows))[:_SHUFFLED_ROWS])
    take_memory(80 * rows.numbers.size * len(some) / len(rows))
    rows, scored, is_read = model.complete(rows.take(some)), scored.take(some), may_be_read(model)
    metric, n_rounds = scored.headline() or SCORE_CHANGE, min(_SHUFFLED_ROWS // len(rows), _MOST_ROUNDS)
    losses, loss_of = np.zeros(layout.n_columns), _loss(metric, scored)
    row_work = model.work(rows, 1) + _WORK_A_CELL * rows.numbers.size / len(rows)
    for turn in range(n_rounds):
        donors = rows.take(random.permutation(len(rows)))
        down, across = differing_cells(rows, donors, layout)
        down, across = down[is_read[across]], across[is_read[across]]
        columns, counts = np.unique(across, return_counts=True)
        if not turn:
            spend(n_rounds * (len(down) * row_work + len(columns) * _WORK_A_CALL))
        # Only the rows that the shuffle changes are predicted again, which spares most of a sparse table.
        by_column = np.split(down[np.argsort(across, kind="stable")], np.cumsum(counts))
        for column, changed in zip(columns.tolist(), by_column, strict=False):
            check_wanted()
            with Scratch():
                again = answer(with_column_of(rows.take(changed), donors.take(changed), layout, column))
            losses[column] += loss_of(_with_rows(scored.outcome, changed, again)) / n_rounds
    return Importances(metric, np.nan_to_num(losses))


def _loss(metric: str, scored: Scored) -> Callable[[Outcome], float]:
    if metric == SCORE_CHANGE:
        return lambda outcome: float(abs(np.asarray(outcome.scores) - scored.outcome.scores).mean())
    before, sign = scored.measure(metric), 1 if metric in LOWER_IS_BETTER else -1
    return lambda outcome: sign * (scored._replace(outcome=outcome).measure(metric) - before)


def _with_rows(outcome: Outcome, positions: Array, theirs: Outcome) -> Outcome:
    parts: list[Any] = [None if each is None else each.copy() for each in outcome]
    for own, new in zip(parts, theirs, strict=True):
        if own is not None:
            own[positions] = new
    return Outcome(*parts)
