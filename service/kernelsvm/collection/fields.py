"""The columns whose cells are stored as they were sent, to be returned or filtered on."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
import orjson

from kernelsvm.allowance import take_memory
from kernelsvm.arrays import Array
from kernelsvm.errors import Invalid
from kernelsvm.tables import ColumnOptions, Table
from kernelsvm.tables.columns.column_types import (
    BooleanColumn,
    DateColumn,
    EncodedColumn,
    NumberColumn,
    TextColumn,
    TimeColumn,
    column_from_state,
    column_to_state,
)
from kernelsvm.tables.columns.features import Encoder
from kernelsvm.tables.columns.inference import decide
from kernelsvm.tables.columns.values import TrainingColumns, Values
from kernelsvm.tables.notation.categories import plain_number

NULL = "null"
# From here on, float64 holds only some whole numbers.
EXACT_BELOW = 2**53
QUANTITIES = (NumberColumn, DateColumn, TimeColumn)


def name_of(column: EncodedColumn) -> str:
    return str(column.position) if column.name is None else column.name


@dataclass(frozen=True)
class Field:
    column: EncodedColumn
    is_kept: bool  # Neighbours come with it, and a read key may see it.

    @classmethod
    def kept(cls, read: TrainingColumns, position: int, options: ColumnOptions) -> "Field":
        """Whatever does not read as numbers or dates throughout is text, unless its type was given."""
        stated = options.chosen_types(read.table).get(position)
        column: EncodedColumn = TextColumn(read.table.name(position), position)
        try:
            found = decide(read, position, stated, options.date_order, keep=True)
            if isinstance(found, QUANTITIES):
                quantities(found, read.table, position, options.date_order)
                column = found
        except Invalid:
            if stated:
                raise
        return cls(column, is_kept=True)

    @property
    def name(self) -> str:
        return name_of(self.column)

    @property
    def is_quantity(self) -> bool:
        return isinstance(self.column, QUANTITIES)

    def read(
        self, table: Table, position: int | None, date_order: str | None
    ) -> tuple[list[str], Array | None]:
        """Each cell as JSON, and as a quantity if it is one. Without a `position` they are all gaps."""
        if position is None:
            return [NULL] * table.n_rows, np.full(table.n_rows, np.nan) if self.is_quantity else None
        take_memory(120 * table.n_rows)
        cells = table.read_column(position)
        if not self.is_quantity:
            return list(map(as_json, cells)), None
        numbers = quantities(self.column, table, position, date_order)
        spell = _number if isinstance(self.column, NumberColumn) else lambda cell, _: cell
        spell = (lambda _, number: bool(number)) if isinstance(self.column, BooleanColumn) else spell
        pairs = zip(cells, numbers.tolist(), strict=True)
        return [
            NULL if math.isnan(number) else as_json(spell(cell, number)) for cell, number in pairs
        ], numbers

    def to_state(self) -> dict[str, Any]:
        return {"column": column_to_state(self.column), "is_kept": self.is_kept}

    @classmethod
    def from_state(cls, state: Mapping[str, Any]) -> "Field":
        return cls(column_from_state(state["column"]), state["is_kept"])


def quantities(column: EncodedColumn, table: Table, position: int, date_order: str | None) -> Array:
    """Numbers, or days; (n,)."""
    if isinstance(column, TimeColumn):
        return column.reading.days(Values(table, position))
    return np.asarray(Encoder([column]).encode(table, [position], date_order).rows.numbers[:, 0])


def _number(cell: Any, number: float) -> int | float:
    """A long whole number keeps every digit."""
    if abs(number) < EXACT_BELOW:
        return int(number) if number.is_integer() else number
    whole = plain_number(cell) if isinstance(cell, str) else cell
    return whole if type(whole) is int and float(whole) == number else number


def as_json(cell: Any) -> str:
    return str(cell) if type(cell) is int else orjson.dumps(cell, str).decode()
