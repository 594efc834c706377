"""How a table's columns become what kernels read. Fitted on training rows, kept with the model."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

import numpy as np
from scipy import sparse

from kernelsvm.allowance import take_memory
from kernelsvm.arrays import Array, Layout, Matrix, Rows
from kernelsvm.errors import Invalid, Notice
from kernelsvm.tables.columns.choosing import choose_columns
from kernelsvm.tables.columns.column_types import (
    EncodedColumn,
    NumberColumn,
    Target,
    UnusedColumn,
    VectorColumn,
    column_from_state,
    column_to_state,
)
from kernelsvm.tables.columns.features import Encoded, Encoder
from kernelsvm.tables.columns.inference import ColumnOptions
from kernelsvm.tables.columns.number_reading import NumberReading
from kernelsvm.tables.columns.values import TrainingColumns, Values
from kernelsvm.tables.matching import Match, folded, listed, match_names, match_positions
from kernelsvm.tables.notation.numerals import MISSING_WORDS
from kernelsvm.tables.table import Expected, Likeness, Source, Table

_JUDGED_CELLS = 60


@dataclass(frozen=True)
class Encoding:
    """The feature `columns`, out of the `source_width` that the training table had."""

    columns: tuple[EncodedColumn, ...]
    source_width: int
    target: Target | None = None
    sparse: bool = False  # The training table was a sparse matrix.
    first_index: int | None = 1  # Of svmlight's features. None leaves it to each file.
    open_ended: bool = False  # Features beyond `source_width` are zeros in the training rows, and count.
    warnings: tuple[Notice, ...] = field(default=(), compare=False)  # Of fitting. They are not stored.

    @classmethod
    def fit(
        cls,
        table: Table,
        positions: Sequence[int] | None = None,
        options: ColumnOptions | None = None,
        read: TrainingColumns | None = None,
    ) -> "Encoding":
        """An encoding of the columns at `positions`, or of all."""
        features = range(table.n_columns) if positions is None else positions
        return cls.of(
            table, *choose_columns(read or TrainingColumns(table), features, options or ColumnOptions())
        )

    @classmethod
    def of(cls, table: Table, columns: Sequence[EncodedColumn], warnings: Sequence[Notice]) -> "Encoding":
        is_sparse = sparse.issparse(table.matrix)
        if all(isinstance(each, UnusedColumn) for each in columns):
            reasons = "".join(f" {notice.message}" for notice in warnings[:3])
            message = f"{table.field} has no column left to learn from, beside those with another role."
            raise Invalid(message + reasons, code="no_features", field=table.field)
        first_index = 1 if table.first_index is None else table.first_index
        is_open = is_sparse and not table.names and all(isinstance(each, NumberColumn) for each in columns)
        return cls(tuple(columns), table.n_columns, None, is_sparse, first_index, is_open, tuple(warnings))

    @cached_property
    def layout(self) -> Layout:
        if not self._names and self._all_numbers and len(self._used) == len(self.columns):
            return Layout(len(self.columns))
        return Layout.of([each.column for each in self.columns])

    def read(self, source: Source, *, every_row: bool = True, gram: bool = False) -> Table:
        """New rows, read in the knowledge of what the training table looked like."""
        # A sparse file numbers its columns, so it has those too that training ignored.
        width = self.source_width if self.sparse else len(self.columns)
        only = self._used[0] if len(self._used) == 1 else None
        expected = Expected(
            n_columns=width,
            names=self._names,
            every_row=every_row,
            likeness=self._likeness,
            vectors=self._vectors,
            decimal=only.reading.decimal if isinstance(only, NumberColumn) else None,
            first_index=self.first_index,
            gram=gram,
        )
        table = source.read(expected)
        if isinstance(only, VectorColumn) and not table.names and table.n_columns == only.size > 1:
            return _as_vectors(table)
        return table

    def _likeness(self, cells: Sequence[str], header: Sequence[str] | None) -> Likeness | None:
        if header and self._names:
            columns = [self._by_name.get(folded(name)) for name in header[:_JUDGED_CELLS]]
        elif shape := self.own_positions if len(cells) == len(self._used) else self._shapes.get(len(cells)):
            columns = list(map(self._by_position.get, shape[:_JUDGED_CELLS]))
        else:
            return None
        pairs = zip(columns, cells, strict=False)
        verdicts = [each.knows(cell) for each, cell in pairs if each and cell.lower() not in MISSING_WORDS]
        return Likeness(verdicts.count(True), verdicts.count(False))

    def encode(
        self, table: Table, date_order: str | None = None, missing: str = "impute", echoed: Sequence[int] = ()
    ) -> tuple[Rows, tuple[Notice, ...]]:
        """Every row of `table`, with NaN for a missing number unless `missing` is "error"."""
        match = self.match(table)
        rows, gaps, warnings = self.features(table, match.positions, date_order)
        return rows, (
            *table.warnings,
            *match.notices(table, echoed),
            *warnings,
            *report_gaps(table, gaps, missing),
        )

    def match(self, table: Table, target: int | None = None) -> Match:
        """Columns match by name where both sides have names. The one at `target` is no feature."""
        if self._names and table.names:
            return match_names(table, self._names, target)
        return match_positions(table, self.own_positions, self._shapes, target)

    def features(
        self,
        table: Table,
        positions: Sequence[int] | None,
        date_order: str | None = None,
        read: Callable[[int], Values] | None = None,
    ) -> Encoded:
        """Encode the columns at `positions` (None: all), which stand for this encoding's, in order.

        Training has `read` them already, and gets dense rows. Others may be sparse.
        """
        if table.matrix is not None and self._all_numbers:
            return Encoded(Rows(_columns_of(table.matrix, positions)), {}, ())
        is_sparse = read is None and self._sparse_encoder.saves_room(table.n_rows)
        encoder = self._sparse_encoder if is_sparse else self._encoder
        self._check_size(table, encoder.width)
        return encoder.encode(table, positions or range(table.n_columns), date_order, read)

    def _check_size(self, table: Table, width: int) -> None:
        if (n_cells := table.n_rows * width) > table.limits.max_cells:
            widest = max(self._used, key=lambda each: each.column.width)
            raise table.limits.too_many_cells(
                table.field,
                f"Once encoded, {table.field} is {table.n_rows:,} x {width:,}, or {n_cells:,} cells",
                f"Its {self.layout.label(self.columns.index(widest))} alone makes {widest.column.width:,} "
                "features. Send fewer rows, or train with that column in ignore.",
            )

    def describe(self) -> list[dict[str, Any]]:
        """The model card's `columns`."""
        return [each.describe() for each in self.columns]

    def to_state(self) -> dict[str, Any]:
        target = self.target
        return {
            "columns": list(map(column_to_state, self.columns)),
            "source_width": self.source_width,
            "target": target and [target.name, target.position],
            "sparse": self.sparse,
            "reading": {
                "target": target and dict(vars(target.reading)),
                "first_index": self.first_index,
                "open_ended": self.open_ended,
            },
        }

    @classmethod
    def from_state(cls, state: dict[str, Any]) -> "Encoding":
        reading, target = state["reading"], state["target"]
        return cls(
            tuple(map(column_from_state, state["columns"])),
            state["source_width"],
            target and Target(target[0], target[1], NumberReading(**reading["target"])),
            state["sparse"],
            reading["first_index"],
            reading["open_ended"],
        )

    @cached_property
    def _encoder(self) -> Encoder:
        return Encoder(self._used)

    @cached_property
    def _sparse_encoder(self) -> Encoder:
        return Encoder(self._used, is_sparse=True)

    @cached_property
    def _vectors(self) -> set[str | None]:
        return {each.name for each in self._used if isinstance(each, VectorColumn)}

    @cached_property
    def _by_name(self) -> dict[str, EncodedColumn]:
        return {folded(each.name or ""): each for each in self._used}

    @cached_property
    def _by_position(self) -> dict[int, EncodedColumn]:
        return {each.position: each for each in self._used}

    @cached_property
    def _used(self) -> list[EncodedColumn]:
        return [each for each in self.columns if not isinstance(each, UnusedColumn)]

    @cached_property
    def _all_numbers(self) -> bool:
        return all(isinstance(each, NumberColumn) for each in self._used)

    @cached_property
    def _names(self) -> tuple[str, ...]:
        return tuple(each.name for each in self._used if each.name is not None)

    @cached_property
    def own_positions(self) -> list[int]:
        """Where the training table had the columns that are used."""
        return [each.position for each in self._used]

    @cached_property
    def _shapes(self) -> dict[int, Sequence[int]]:
        """By width, the training columns that rows without names may hold, beside just those used."""
        whole = range(self.source_width)
        unlabelled = [at for at in whole if not self.target or at != self.target.position]
        return {len(shape): shape for shape in (whole, unlabelled, [each.position for each in self.columns])}


def _as_vectors(table: Table) -> Table:
    """Rows of bare numbers, for a model whose one column is a vector."""
    numbers = table.matrix
    if not isinstance(numbers, np.ndarray):
        columns = [NumberColumn(None, at) for at in range(table.n_columns)]
        numbers = Encoder(columns).encode(table, range(table.n_columns), None).rows.numbers
    one = Table(
        table.field, table.n_rows, 1, None, lambda _: numbers.tolist(), read_vectors=lambda _: numbers
    )
    return replace(one, warnings=table.warnings, locate_row=table.locate_row, limits=table.limits)


def _columns_of(matrix: Matrix, positions: Sequence[int] | None) -> Matrix:
    if positions is None or positions == list(range(matrix.shape[1])):
        return matrix
    take_memory(8 * len(matrix) * len(positions) if isinstance(matrix, np.ndarray) else 24 * matrix.nnz)
    return matrix.take(positions, axis=1) if isinstance(matrix, np.ndarray) else matrix[:, positions]


def report_gaps(table: Table, gaps: dict[int, Array], missing: str) -> tuple[Notice, ...]:
    """Say what becomes of missing values, or refuse them if `missing` is "error"."""
    if not gaps:
        return ()
    first = min(gaps, key=lambda at: np.argmax(gaps[at]))
    if missing == "error":
        remedy = 'Fill it in; training can also set missing to "impute" or "drop".'
        Values(table, first).reject(gaps[first], "given", "missing_value", remedy)
    counts = listed([f"{int(rows.sum())} in column {table.label(at)}" for at, rows in gaps.items()])
    found = f"Values are missing ({counts}), the first at {table.place(int(np.argmax(gaps[first])))}."
    if missing == "drop":
        count = int(np.any(list(gaps.values()), axis=0).sum())
        return (Notice("dropped_rows", f"{found} Rows left out for that: {count}."),)
    filled = (
        "A missing number or date takes the training median; a missing category matches no named one; "
        "a missing text is empty."
    )
    return (Notice("missing_values", f"{found} {filled}"),)
