"""How a table's columns become what kernels read. Fitted on training rows, kept with the model."""

from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass, field
from functools import cache, cached_property, partial
from typing import Any, NamedTuple

import numpy as np
from scipy.sparse import issparse

from kernelsvm.arrays import Array, Layout, Matrix, Rows
from kernelsvm.errors import Invalid, Notice
from kernelsvm.tables.columns.column_types import (
    BY_TYPE,
    EncodedColumn,
    NumberColumn,
    TextColumn,
    UnusedColumn,
)
from kernelsvm.tables.columns.inference import ColumnOptions, TextNeed, decide, doubts, may_be_id
from kernelsvm.tables.columns.kernel_columns import text_positions
from kernelsvm.tables.columns.values import Values
from kernelsvm.tables.matching import Match, listed, match_names, match_positions
from kernelsvm.tables.table import Source, Table


def column_reader(table: Table) -> Callable[[int], Values]:
    """Gives each column's `Values` once, so that fitting and encoding share the parsing."""
    return cache(partial(Values, table))


class Encoded(NamedTuple):
    """`gaps` says, for each column that lacks values (by its position in the table), in which rows."""

    rows: Rows
    gaps: dict[int, Array]
    warnings: tuple[Notice, ...]


class Target(NamedTuple):
    """Where the training table had its labels."""

    name: str | None
    position: int


@dataclass(frozen=True)
class Encoding:
    """The feature `columns`, out of the `source_width` that the training table had.

    `sparse` says that it was a sparse matrix. `warnings` are those of fitting, and are not stored.
    """

    columns: tuple[EncodedColumn, ...]
    source_width: int
    target: Target | None = None
    sparse: bool = False
    warnings: tuple[Notice, ...] = field(default=(), compare=False)

    @classmethod
    def fit(
        cls,
        table: Table,
        positions: Sequence[int] | None = None,
        options: ColumnOptions | None = None,
        read: Callable[[int], Values] | None = None,
    ) -> "Encoding":
        """An encoding of the columns at `positions`, or of all."""
        features = range(table.n_columns) if positions is None else positions
        options, read = options or ColumnOptions(), read or column_reader(table)
        chosen = options.chosen_types(table)
        # A file's "text" or "number" says only how cells are stored: they may be categories, dates or ids.
        declared = {at: kind for at, kind in (table.declared or {}).items() if kind in ("category", "date")}
        stated, needed = declared | chosen, options.needed_positions(table, features)
        needs = [need for need in options.needed if isinstance(need, TextNeed)]
        texts = text_positions(table, features, needs, chosen, read)
        columns: list[EncodedColumn] = []
        warnings: list[Notice] = []
        for at in features:
            if at in texts:
                columns.append(TextColumn(table.name(at), at))
                continue
            if table.matrix is not None and at not in stated and not may_be_id(table.name(at)):
                columns.append(NumberColumn(table.name(at), at))
                continue
            keep = at in needed or chosen.get(at) == "number"
            columns.append(decide(read(at), stated.get(at), options.date_order, keep=keep))
            if at not in stated or isinstance(columns[-1], UnusedColumn):
                warnings += doubts(read(at), columns[-1])
        if all(isinstance(each, UnusedColumn) for each in columns):
            reasons = "".join(f" {notice.message}" for notice in warnings[:3])
            message = f"{table.field} has no column left to learn from, beside the target and those left out."
            raise Invalid(message + reasons, code="no_features", field=table.field)
        return cls(tuple(columns), table.n_columns, sparse=issparse(table.matrix), warnings=tuple(warnings))

    @cached_property
    def layout(self) -> Layout:
        if not self._names and self._all_numbers and len(self._used) == len(self.columns):
            return Layout(len(self.columns))
        return Layout.of([each.column for each in self.columns])

    def read(self, source: Source) -> Table:
        """New rows, read in the knowledge of what the training table looked like."""
        # A sparse file numbers its columns, so it has those too that training ignored.
        width = self.source_width if self.sparse else len(self.columns)
        return source.read(n_columns=width, names=self._names)

    def encode(
        self, table: Table, date_order: str | None = None, missing: str = "impute"
    ) -> tuple[Rows, tuple[Notice, ...]]:
        """Every row of `table`, with NaN for a missing number unless `missing` is "error"."""
        match = self.match(table)
        rows, gaps, warnings = self.features(table, match.positions, date_order)
        return rows, (*table.warnings, *match.warnings, *warnings, *report_gaps(table, gaps, missing))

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
        """Encode the columns at `positions` (None: all), which stand for this encoding's, in order."""
        if table.matrix is not None and self._all_numbers:
            return Encoded(Rows(_columns_of(table.matrix, positions)), {}, ())
        self._check_size(table)
        read = read or partial(Values, table)
        blocks: list[Array] = [np.empty((table.n_rows, 0))]
        texts: list[Array] = []
        gaps, warnings = {}, []
        for column, at in zip(self._used, positions or range(table.n_columns), strict=True):
            values = read(at)
            (texts if isinstance(column, TextColumn) else blocks).append(column.encode(values, date_order))
            if (missing := column.missing(values)).any():
                gaps[at] = missing
            if notice := column.notice(values):
                warnings.append(notice)
        numbers = np.empty((table.n_rows, self.layout.n_features))
        return Encoded(Rows(np.concatenate(blocks, axis=1, out=numbers), tuple(texts)), gaps, tuple(warnings))

    def _check_size(self, table: Table) -> None:
        if (n_cells := table.n_rows * self.layout.n_features) > table.limits.max_cells:
            widest = max(self._used, key=lambda each: each.column.width)
            raise table.limits.too_many_cells(
                table.field,
                f"Once encoded, {table.field} is {table.n_rows:,} x {self.layout.n_features:,}, "
                f"or {n_cells:,} cells",
                f"Its {self.layout.label(self.columns.index(widest))} alone makes {widest.column.width:,} "
                "features. Send fewer rows, or train with that column in ignore.",
            )

    def describe(self) -> list[dict[str, Any]]:
        """The model card's `columns`."""
        return [each.describe() for each in self.columns]

    def to_state(self) -> dict[str, Any]:
        return {
            "columns": [{"type": each.type, **asdict(each)} for each in self.columns],
            "source_width": self.source_width,
            "target": self.target and list(self.target),
            "sparse": self.sparse,
        }

    @classmethod
    def from_state(cls, state: dict[str, Any]) -> "Encoding":
        columns = (BY_TYPE[each.pop("type")](**each) for each in map(dict, state["columns"]))
        target = state.get("target")
        return cls(
            tuple(columns), state["source_width"], target and Target(*target), state.get("sparse", False)
        )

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


def _columns_of(matrix: Matrix, positions: Sequence[int] | None) -> Matrix:
    if positions is None or positions == list(range(matrix.shape[1])):
        return matrix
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
