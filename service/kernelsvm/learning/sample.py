"""Some of the training rows, which a model keeps: to explain a row against, and to test drift against."""

from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np
from scipy import sparse

from kernelsvm.arrays import Array, Rows
from kernelsvm.learning.expansion import matrix_from_state, matrix_state
from kernelsvm.learning.preprocessing.imputation import impute

MOST_ROWS, _LEAST_ROWS = 1000, 200
_MOST_CELLS, _CHARACTERS_A_CELL = 2**18, 8


class TrainingSample(NamedTuple):
    rows: Rows  # Drawn evenly, and in a random order. Nothing is missing.
    means: Array | None  # (n_features,) Of all the training rows. Only a linear model needs them.

    @classmethod
    def draw(cls, rows: Rows, counted: Array, medians: Array | None, seed: int) -> "TrainingSample":
        width = rows.numbers.size / len(rows)
        width += sum(mean for mean, _ in rows.text_lengths) / _CHARACTERS_A_CELL
        count = int(np.clip(_MOST_CELLS / max(width, 1), _LEAST_ROWS, MOST_ROWS))
        some = np.random.default_rng(seed).choice(counted, min(count, len(counted)), replace=False)
        return cls(impute(rows.take(some), medians), None)

    def widened(self, n_more: int) -> "TrainingSample":
        means = None if self.means is None else np.pad(self.means, (0, n_more))
        return TrainingSample(widened(self.rows, n_more), means)

    def to_state(self) -> dict[str, Any]:
        texts = [text.tolist() for text in self.rows.texts]
        return {"numbers": matrix_state(self.rows.numbers), "texts": texts, "means": self.means}

    @classmethod
    def from_state(cls, state: Mapping[str, Any]) -> "TrainingSample":
        texts = tuple(np.array(text, dtype=object) for text in state["texts"])
        means = None if state["means"] is None else np.asarray(state["means"])
        return cls(Rows(matrix_from_state(state["numbers"]), texts), means)


def widened(rows: Rows, n_more: int) -> Rows:
    """With so many more features, all 0."""
    own = sparse.csr_array(rows.numbers)
    return Rows(sparse.csr_array((own.data, own.indices, own.indptr), (own.shape[0], own.shape[1] + n_more)))
