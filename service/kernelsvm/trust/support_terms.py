"""A prediction as a sum: the bias, and each support vector's multiplier times its similarity to the row."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from kernelsvm.arrays import Array
from kernelsvm.kernels import Rows
from kernelsvm.kernels.search import best_first
from kernelsvm.learning.model import Model
from kernelsvm.learning.tasks.voting import pair_numbers

_BATCH_CELLS = 2**19


class Explanation(NamedTuple):
    """score = bias + rest + sum(contributions). The lists are in falling order of a contribution's size."""

    score: float
    bias: float
    rest: float
    pair: list[int] | None  # Over two classes: the winner, whom a positive score favours, and the runner-up.
    positions: list[int]  # Among the model's support vectors.
    similarities: list[float]
    contributions: list[float]


class _Decisions(NamedTuple):
    """For each row, which of the model's functions is explained, its value, and the sign to show it with."""

    functions: Array
    values: Array
    signs: Array
    pairs: Array


def explaining_bytes(model: Model, n_rows: int, count: int) -> int:
    """Every row's decision, a batch of terms, and one row's explanation as objects."""
    n_support = len(model.support)
    return 160 * n_rows + 64 * min(n_rows * n_support, _BATCH_CELLS + n_support) + 500 * min(count, n_support)


def explain(model: Model, rows: Rows, count: int, precision: str = "float64") -> Iterator[Explanation]:
    """For each row, the `count` support vectors that weigh most."""
    expansion, rows = model.expansion, model.complete(rows)
    parts = [_decisions(model, values) for _, values in expansion.batches(rows, precision)]
    functions, values, signs, pairs = map(np.concatenate, zip(*parts, strict=True))
    scores, biases = (signs * values).tolist(), (signs * expansion.bias[functions]).tolist()
    for at, (positions, similarities, contributions) in enumerate(_terms(model, rows, functions, count)):
        shown = (signs[at] * contributions).tolist()
        # Taken from the score, so that the parts add up to it however its own sum was rounded.
        rest = scores[at] - biases[at] - sum(shown)
        pair = pairs[at].tolist() or None
        yield Explanation(
            scores[at], biases[at], rest, pair, positions.tolist(), similarities.tolist(), shown
        )


def _decisions(model: Model, values: Array) -> _Decisions:
    n_rows, n_classes = len(values), len(model.classes)
    if n_classes <= 2:
        return _Decisions(
            np.zeros(n_rows, np.intp), values[:, 0], np.ones(n_rows), np.empty((n_rows, 0), int)
        )
    _, scores, probabilities = model.decide(values)
    pairs = best_first(model.merits(np.asarray(scores), probabilities), 2)
    functions = pair_numbers(n_classes)[pairs[:, 0], pairs[:, 1]]
    signs = np.where(pairs[:, 0] > pairs[:, 1], 1.0, -1.0)
    return _Decisions(functions, values[np.arange(n_rows), functions], signs, pairs)


def _terms(model: Model, rows: Rows, functions: Array, count: int) -> Iterator[tuple[Array, Array, Array]]:
    """Each row's greatest terms: positions, similarities and contributions."""
    expansion, n_support = model.expansion, len(model.support)
    if not n_support:
        yield from [(np.empty(0, np.intp), np.empty(0), np.empty(0))] * len(rows)
        return
    for first, block in expansion.basis.blocks(
        expansion.against_support(rows), max(_BATCH_CELLS // n_support, 1)
    ):
        similarities = expansion.basis.tiles(block, first=first)(slice(None), slice(None))
        multipliers = expansion.multipliers(functions[first : first + len(block)])
        contributions = similarities * multipliers
        # A support vector of other class pairs takes no part, even where this pair has too few to list.
        best = best_first(np.where(multipliers != 0, abs(contributions), -1.0), min(count, n_support))
        for at, n_own in enumerate(np.count_nonzero(multipliers, axis=1)):
            chosen = best[at, :n_own]
            yield chosen, similarities[at, chosen], contributions[at, chosen]
