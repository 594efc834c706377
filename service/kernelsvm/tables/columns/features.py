"""Cells to features, by the readings that training stored. Every format and route comes through here."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import nullcontext
from typing import NamedTuple

import numpy as np
from scipy import sparse

from kernelsvm.allowance import Scratch, check_wanted, take_memory
from kernelsvm.arrays import Array, Matrix, Rows
from kernelsvm.errors import Notice
from kernelsvm.tables.columns.column_types import (
    BooleanColumn,
    CategoryColumn,
    EncodedColumn,
    NumberColumn,
    TextColumn,
)
from kernelsvm.tables.columns.number_reading import NumberReading
from kernelsvm.tables.columns.values import Values
from kernelsvm.tables.table import Table

# Columns that are read alike are read together, up to this many cells at a time.
_BLOCK_CELLS = 1 << 16
# New rows are kept sparse from this many cells, if that makes them so many times as narrow.
SPARSE_FROM_CELLS, _SPARSE_GAIN = 1 << 18, 4
_REMEDY = "Correct it, or leave it empty if it is not known."


class Encoded(NamedTuple):
    """`gaps` says, for each column that lacks values (by its position in the table), in which rows."""

    rows: Rows
    gaps: dict[int, Array]
    warnings: tuple[Notice, ...]


class _Alike(NamedTuple):
    """Columns of numbers with one reading: their places among the columns, and among the features."""

    reading: NumberReading
    yes_no: bool
    places: list[int]
    features: list[int]


class Encoder:
    """For the columns that a model uses."""

    def __init__(self, columns: Sequence[EncodedColumn], *, is_sparse: bool = False) -> None:
        """If it `is_sparse`, it gives CSR, and a category takes the room of one number."""
        self._is_sparse = is_sparse
        groups: dict[tuple[NumberReading, bool], _Alike] = {}
        self._others: list[tuple[int, EncodedColumn, slice]] = []
        self._features: list[int] = []  # For each stored number. A category's is its first.
        self.n_features = 0
        for place, column in enumerate(columns):
            start, width = len(self._features), column.column.width
            n_stored = min(width, 1) if is_sparse and isinstance(column, CategoryColumn) else width
            self._features += range(self.n_features, self.n_features + n_stored)
            self.n_features += width
            if isinstance(column, NumberColumn):
                key = column.reading, isinstance(column, BooleanColumn)
                group = groups.get(key) or groups.setdefault(key, _Alike(*key, [], []))
                group.places.append(place)
                group.features.append(start)
            else:
                self._others.append((place, column, slice(start, start + n_stored)))
        self._numbers, self.width = list(groups.values()), len(self._features)

    def saves_room(self, n_rows: int) -> bool:
        return n_rows * self.n_features >= SPARSE_FROM_CELLS and self.n_features >= _SPARSE_GAIN * self.width

    def encode(
        self,
        table: Table,
        positions: Sequence[int],
        date_order: str | None,
        parsed: Callable[[int], Values] | None = None,
    ) -> Encoded:
        """The table has the columns at `positions`. Training has `parsed` them already."""
        take_memory(table.n_rows * self.width * (20 if self._is_sparse else 9))
        numbers = np.empty((table.n_rows, self.width))
        codes: dict[int, Array] = {}
        gaps: dict[int, Array] = {}
        texts: list[Array] = []
        warnings: list[Notice] = []
        blocks = list(self._blocks(table, positions, parsed))
        # Training may have found one mark in some columns and the other in others.
        shown_marks: dict[str | None, set[str]] = defaultdict(set)
        for group, values, _ in blocks:
            check_wanted()
            shown_marks[group.reading.decimal].update(values.marks)
        for (reading, yes_no, *_), values, features in blocks:
            block = reading.numbers(values, shown_marks[reading.decimal], _REMEDY, yes_no)
            block = block.reshape(-1, table.n_rows)
            numbers[:, features] = block.T
            if (missing := np.isnan(block)).any():
                gaps |= {values.positions[at]: missing[at] for at in np.flatnonzero(missing.any(axis=1))}
            warnings += reading.notices(values)
        for place, column, own in self._others:
            check_wanted()
            with nullcontext() if parsed or isinstance(column, TextColumn) else Scratch():
                values = parsed(positions[place]) if parsed else Values(table, positions[place])
                take_memory(table.n_rows * (own.stop - own.start) * (1 if column.type == "category" else 24))
                if self._is_sparse and isinstance(column, CategoryColumn) and column.categories:
                    codes[own.start] = column.codes(values)
                    encoded = codes[own.start][:, None] >= 0
                else:
                    encoded = column.encode(values, date_order)
                if isinstance(column, TextColumn):
                    texts.append(encoded)
                else:
                    numbers[:, own] = encoded
                if (missing := column.missing(values, encoded)).any():
                    gaps[values.position] = missing
                if notice := column.notice(values):
                    warnings.append(notice)
        rows = Rows(self._spread(numbers, codes) if self._is_sparse else numbers, tuple(texts))
        return Encoded(rows, dict(sorted(gaps.items())), tuple(warnings))

    def _spread(self, numbers: Array, codes: dict[int, Array]) -> Matrix:
        """Each stored number goes to its feature, and a category's 1 to its code's."""
        kind = np.int32 if max(numbers.size, self.n_features) < 2**31 else np.int64
        indices = np.tile(np.array(self._features, kind), (len(numbers), 1))
        for at, own in codes.items():
            indices[:, at] += own.clip(min=0)
        starts = np.arange(len(numbers) + 1, dtype=kind) * self.width
        matrix = sparse.csr_array((numbers.ravel(), indices.ravel(), starts), (len(numbers), self.n_features))
        matrix.eliminate_zeros()
        return matrix

    def _blocks(
        self, table: Table, positions: Sequence[int], parsed: Callable[[int], Values] | None
    ) -> Iterator[tuple[_Alike, Values, list[int]]]:
        step = 1 if parsed else max(1, _BLOCK_CELLS // table.n_rows)
        for group in self._numbers:
            for start in range(0, len(group.places), step):
                found = [positions[place] for place in group.places[start : start + step]]
                values = parsed(*found) if parsed else Values(table, *found)
                yield group, values, group.features[start : start + step]
