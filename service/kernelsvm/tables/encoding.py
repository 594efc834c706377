"""How a table's columns become what kernels read. Fitted on training rows, kept with the model."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from functools import cached_property
from typing import Any, ClassVar

import numpy as np

from kernelsvm.errors import Notice
from kernelsvm.kernels.rows import Array, Column, Layout, Rows
from kernelsvm.tables.cells import Cells
from kernelsvm.tables.matching import Match, match_names, match_positions
from kernelsvm.tables.table import Table


@dataclass(frozen=True)
class NumberColumn:
    """A column that is one feature as it stands. `position` is its place in the training table."""

    type: ClassVar[str] = "number"
    name: str | None
    position: int

    @property
    def column(self) -> Column:
        return Column(self.name)

    def encode(self, cells: Cells) -> Array:
        return cells.numbers()


_COLUMN_TYPES = {NumberColumn.type: NumberColumn}


@dataclass(frozen=True)
class Encoding:
    """The `columns` that are read, out of the `source_width` that the training table had."""

    columns: tuple[NumberColumn, ...]
    source_width: int

    @classmethod
    def fit(cls, table: Table, positions: Sequence[int] | None = None) -> "Encoding":
        """An encoding of the columns at `positions`, or of all."""
        chosen = range(table.n_columns) if positions is None else positions
        return cls(tuple(NumberColumn(table.name(at), at) for at in chosen), table.n_columns)

    @cached_property
    def layout(self) -> Layout:
        return Layout.of([each.column for each in self.columns]) if self._names else Layout(len(self.columns))

    def encode(self, table: Table) -> tuple[Rows, tuple[Notice, ...]]:
        """Rows in this encoding's column order. Columns match by name where both sides have names."""
        positions, warnings = self._match(table)
        if table.matrix is not None:
            numbers = table.matrix if positions is None else np.ascontiguousarray(table.matrix[:, positions])
        else:
            pairs = zip(self.columns, positions or range(table.n_columns), strict=True)
            numbers = np.column_stack([column.encode(table.cells(at)) for column, at in pairs])
        return Rows(numbers), warnings

    def describe(self) -> list[dict[str, Any]]:
        """The model card's `columns`."""
        return [{"name": each.name, "position": each.position, "type": each.type} for each in self.columns]

    def to_state(self) -> dict[str, Any]:
        columns = [{"type": each.type, **asdict(each)} for each in self.columns]
        return {"columns": columns, "source_width": self.source_width}

    @classmethod
    def from_state(cls, state: dict[str, Any]) -> "Encoding":
        columns = (_COLUMN_TYPES[each.pop("type")](**each) for each in map(dict, state["columns"]))
        return cls(tuple(columns), state["source_width"])

    def _match(self, table: Table) -> Match:
        if self._names and table.names:
            return match_names(table, self._names)
        return match_positions(table, self._positions, self.source_width)

    @cached_property
    def _names(self) -> tuple[str, ...]:
        return tuple(each.name for each in self.columns if each.name is not None)

    @cached_property
    def _positions(self) -> list[int]:
        return [each.position for each in self.columns]
