"""Cells to features, by the readings that training stored. Every format and route comes through here."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from kernelsvm.arrays import Array, Rows
from kernelsvm.errors import Notice
from kernelsvm.tables.columns.column_types import BooleanColumn, EncodedColumn, NumberColumn, TextColumn
from kernelsvm.tables.columns.number_reading import NumberReading
from kernelsvm.tables.columns.values import Values
from kernelsvm.tables.table import Table

# Columns that are read alike are read together, up to this many cells at a time.
_BLOCK_CELLS = 1 << 16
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

    def __init__(self, columns: Sequence[EncodedColumn]) -> None:
        groups: dict[tuple[NumberReading, bool], _Alike] = {}
        self._others: list[tuple[int, EncodedColumn, slice]] = []
        self._n_features = 0
        for place, column in enumerate(columns):
            start, self._n_features = self._n_features, self._n_features + column.column.width
            if isinstance(column, NumberColumn):
                key = column.reading, isinstance(column, BooleanColumn)
                group = groups.get(key) or groups.setdefault(key, _Alike(*key, [], []))
                group.places.append(place)
                group.features.append(start)
            else:
                self._others.append((place, column, slice(start, self._n_features)))
        self._numbers = list(groups.values())

    def encode(
        self,
        table: Table,
        positions: Sequence[int],
        date_order: str | None,
        parsed: Callable[[int], Values] | None = None,
    ) -> Encoded:
        """The table has the columns at `positions`. Training has `parsed` them already."""
        numbers = np.empty((table.n_rows, self._n_features))
        gaps: dict[int, Array] = {}
        texts: list[Array] = []
        warnings: list[Notice] = []
        blocks = list(self._blocks(table, positions, parsed))
        # Training may have found one mark in some columns and the other in others.
        shown_marks: dict[str | None, set[str]] = defaultdict(set)
        for group, values, _ in blocks:
            shown_marks[group.reading.decimal].update(values.marks)
        for (reading, yes_no, *_), values, features in blocks:
            block = reading.numbers(values, shown_marks[reading.decimal], _REMEDY, yes_no)
            block = block.reshape(-1, table.n_rows)
            numbers[:, features] = block.T
            if (missing := np.isnan(block)).any():
                gaps |= {values.positions[at]: missing[at] for at in np.flatnonzero(missing.any(axis=1))}
            warnings += reading.notices(values)
        for place, column, own in self._others:
            values = parsed(positions[place]) if parsed else Values(table, positions[place])
            encoded = column.encode(values, date_order)
            if isinstance(column, TextColumn):
                texts.append(encoded)
            else:
                numbers[:, own] = encoded
            if (missing := column.missing(values, encoded)).any():
                gaps[values.position] = missing
            if notice := column.notice(values):
                warnings.append(notice)
        return Encoded(Rows(numbers, tuple(texts)), dict(sorted(gaps.items())), tuple(warnings))

    def _blocks(
        self, table: Table, positions: Sequence[int], parsed: Callable[[int], Values] | None
    ) -> Iterator[tuple[_Alike, Values, list[int]]]:
        step = 1 if parsed else max(1, _BLOCK_CELLS // table.n_rows)
        for group in self._numbers:
            for start in range(0, len(group.places), step):
                found = [positions[place] for place in group.places[start : start + step]]
                values = parsed(*found) if parsed else Values(table, *found)
                yield group, values, group.features[start : start + step]
