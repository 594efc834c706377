"""The columns whose cells are stored as they were sent, to be returned or filtered on."""

import re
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
from kernelsvm.tables.notation.categories import NO_VALUE, plain_number
from kernelsvm.tables.targets import are_codes_like_na

NULL = "null"
# From here on, float64 holds only some whole numbers.
EXACT_BELOW = 2**53
QUANTITIES = (NumberColumn, DateColumn, TimeColumn)
# As programs write them. Nan and Null are names.
_GAP_WORDS = {"NaN", *NO_VALUE, *map(str.upper, NO_VALUE)}
_is_code = re.compile(r"\+[\d ]+|0\d+").fullmatch


def name_of(column: EncodedColumn) -> str:
    return str(column.position) if column.name is None else column.name


@dataclass(frozen=True)
class Field:
    column: EncodedColumn
    is_kept: bool  # Neighbours come with it, and a read key may see it.
    has_na: bool = False  # In a file, NA and its like are values here, and no gaps.

    @classmethod
    def kept(cls, read: TrainingColumns, position: int, options: ColumnOptions) -> "Field":
        """Whatever does not read as numbers or dates throughout is text, unless its type was given."""
        stated, place = options.chosen_types(read.table).get(position), (read.table.name(position), position)
        column: EncodedColumn = NumberColumn(*place) if stated == "number" else TextColumn(*place)
        try:
            found = decide(read, position, stated, options.date_order, keep=True)
            if isinstance(found, QUANTITIES):
                quantities(found, read.table, position, options.date_order)
                column = found
            return cls(
                column, True, bool(stated) or (column is not found and are_codes_like_na(read(position)))
            )
        except Invalid:
            if stated:
                raise
            return cls(column, True)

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
            gaps = _GAP_WORDS if table.textual and not self.has_na else ()
            return [NULL if cell in gaps else as_json(cell) for cell in cells], None
        numbers = quantities(self.column, table, position, date_order)
        if table.textual and isinstance(self.column, NumberColumn):
            cells = list(map(self._typed, cells, numbers.tolist()))
        pairs = zip(cells, np.isnan(numbers).tolist(), strict=True)
        return [NULL if is_gap else as_json(cell) for cell, is_gap in pairs], numbers

    def _typed(self, text: str | None, number: float) -> Any:
        """A file's cell as JSON would have it. A code, such as 007 or +47123, keeps its spelling."""
        if text is None or _is_code(text):
            return text
        if abs(number) >= EXACT_BELOW:
            return plain_number(text) or number
        return (
            (bool if isinstance(self.column, BooleanColumn) else int)(number)
            if number.is_integer()
            else number
        )

    def to_state(self) -> dict[str, Any]:
        return {"column": column_to_state(self.column), "is_kept": self.is_kept, "has_na": self.has_na}

    @classmethod
    def from_state(cls, state: Mapping[str, Any]) -> "Field":
        return cls(column_from_state(state["column"]), state["is_kept"], state["has_na"])


def quantities(column: EncodedColumn, table: Table, position: int, date_order: str | None) -> Array:
    """Numbers, or days; (n,)."""
    if isinstance(column, TimeColumn):
        return column.reading.days(Values(table, position))
    return np.asarray(Encoder([column]).encode(table, [position], date_order).rows.numbers[:, 0])


def as_json(cell: Any) -> str:
    return str(cell) if type(cell) is int else orjson.dumps(cell, str).decode()
