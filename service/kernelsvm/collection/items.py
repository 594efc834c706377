"""Some items of a collection, column by column, and the arrays that they are stored as."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from scipy import sparse

from kernelsvm.allowance import take_memory
from kernelsvm.arrays import Array, Matrix, Rows
from kernelsvm.collection.texts import Texts


@dataclass(frozen=True)
class Items:
    """`numbers` and `texts` are those of `Rows`, with NaN for a gap.

    For each of the reading's fields, `cells` has its cells as JSON. `quantities` (q, n) has the numbers that
    a filter reads, for the fields that hold numbers or dates.
    """

    ids: Texts
    numbers: Matrix
    texts: tuple[Texts, ...]
    cells: tuple[Texts, ...]
    quantities: Array

    def __len__(self) -> int:
        return len(self.ids.codes)

    @property
    def is_sparse(self) -> bool:
        return bool(sparse.issparse(self.numbers))

    def rows(self, index: Array | slice = slice(None)) -> Rows:
        if not isinstance(index, slice):
            take_memory(len(index) * self._number_bytes / max(len(self), 1))
        return Rows(self.numbers[index], tuple(text.at(index) for text in self.texts))

    @property
    def _number_bytes(self) -> int:
        return int(12 * self.numbers.nnz if self.is_sparse else self.numbers.nbytes)

    def row_bytes(self) -> Array:
        """Roughly, the room that each item takes; (n,)."""
        sizes = 12.0 * np.diff(self.numbers.indptr) if self.is_sparse else 8.0 * self.numbers.shape[1]
        for column in (self.ids, *self.texts, *self.cells):
            sizes = sizes + 12 + np.diff(column.starts)[column.codes]
        return np.asarray(sizes + 8 * len(self.quantities))

    @classmethod
    def joined(cls, lots: Sequence[tuple["Items", Array | slice]]) -> "Items":
        """The items at these positions of each lot, in order. Nothing of the others is left in them."""

        def column(texts: Sequence[Texts]) -> Texts:
            return Texts.of(
                np.concatenate([own.at(index) for own, (_, index) in zip(texts, lots, strict=True)])
            )

        return cls(
            column([items.ids for items, _ in lots]),
            stacked([items.numbers[index] for items, index in lots]),
            tuple(map(column, zip(*(items.texts for items, _ in lots), strict=True))),
            tuple(map(column, zip(*(items.cells for items, _ in lots), strict=True))),
            np.hstack([items.quantities[:, index] for items, index in lots]),
        )

    def to_state(self) -> dict[str, Any]:
        numbers = self.numbers
        if sparse.issparse(numbers):
            numbers = {"parts": (numbers.data, numbers.indices, numbers.indptr), "shape": numbers.shape}
        return {
            "ids": tuple(self.ids),
            "numbers": numbers,
            "texts": list(map(tuple, self.texts)),
            "cells": list(map(tuple, self.cells)),
            "quantities": self.quantities,
        }

    @classmethod
    def from_state(cls, state: Mapping[str, Any]) -> "Items":
        numbers = state["numbers"]
        if isinstance(numbers, dict):
            numbers = sparse.csr_array(numbers["parts"], shape=numbers["shape"])
        texts, cells = (tuple(map(Texts._make, state[name])) for name in ("texts", "cells"))
        return cls(Texts(*state["ids"]), numbers, texts, cells, state["quantities"])


def stacked(matrices: Sequence[Matrix]) -> Matrix:
    if len(matrices) == 1:
        return matrices[0]
    return sparse.vstack(matrices, "csr") if sparse.issparse(matrices[0]) else np.concatenate(matrices)
