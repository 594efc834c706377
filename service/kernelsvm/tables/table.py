"""Rows from any source, before anything is decided about what their columns mean."""

import re
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

import numpy as np

from kernelsvm.arrays import Array, Column, ColumnRef, Layout, Matrix
from kernelsvm.errors import Invalid, Notice, shown
from kernelsvm.tables.cells import Cells
from kernelsvm.tables.limits import DEFAULT_LIMITS, Limits
from kernelsvm.tables.number_text import all_numbers


@dataclass(frozen=True)
class Table:
    """At least one row and one column, sent as `field`.

    `read_column(position)` gives a column's values with their own types, and is called only for columns
    that are needed. `matrix`, if there is one, holds every cell as a finite float64 (CSR for svmlight), so
    that numeric data never goes column by column.

    In a `textual` table every cell is a stripped string or None, still to be interpreted, and numbers have
    the mark `decimal`. `declared` gives, by position, the types that the file states: number, category,
    text, date or boolean. `default_target` holds labels that are no column (svmlight's). `warnings` say
    what the reader guessed or skipped. `locate_row(row)` is the row's place in its file: "line 7".
    `number_reader` stands in for `read_numbers` where the source has a faster way. `limits` hold for its
    encoding too.
    """

    field: str
    n_rows: int
    n_columns: int
    names: tuple[str, ...] | None
    read_column: Callable[[int], Sequence[Any]]
    matrix: Matrix | None = None
    textual: bool = False
    decimal: str = "."
    warnings: tuple[Notice, ...] = ()
    declared: Mapping[int, str] | None = None
    default_target: Cells | None = None
    locate_row: Callable[[int], str] | None = None
    number_reader: Callable[[int], Array | None] | None = None
    limits: Limits = DEFAULT_LIMITS

    def __post_init__(self) -> None:
        if self.names and len(set(self.names)) < len(self.names):
            name = Counter(self.names).most_common(1)[0][0]
            message = f"Column names must differ, but {shown(name)} is there more than once."
            raise Invalid(message, code="duplicate_column", field="columns")

    def name(self, position: int) -> str | None:
        return self.names[position] if self.names else None

    def label(self, position: int) -> str:
        """A column as a message names it."""
        return shown(self.names[position]) if self.names else str(position)

    def place(self, row: int) -> str:
        """A row as a message names it."""
        return f"{self.field} {self.locate_row(row) if self.locate_row else f'row {row}'}"

    def cells(self, position: int) -> Cells:
        column = self.label(position)

        def locate(row: int) -> tuple[str, str]:
            return f"{self.field}[{row}][{column}]", f"{self.place(row)}, column {column}"

        return Cells(self.read_column(position), locate)

    def read_numbers(self, position: int) -> Array | None:
        """A column as float64 with NaN for missing, (n,); None unless each cell is a number or missing.

        Infinity is a number here, and a boolean is not. Strings count only in a textual table.
        """
        if self.number_reader:
            return self.number_reader(position)
        values = self.read_column(position)
        if self.textual:
            return all_numbers(values, self.decimal)
        if set(map(type, values)) <= {int, float, type(None)}:
            return np.array(values, dtype=np.float64)
        return None

    def positions(self, refs: Sequence[ColumnRef], field: str) -> list[int]:
        """Where the columns are that the option `field` names, by name or by position."""
        layout = Layout(self.n_columns, tuple(map(Column, self.names or ())))
        return list(dict.fromkeys(layout.position(self._resolved(ref), field) for ref in refs))

    def _resolved(self, ref: ColumnRef) -> ColumnRef:
        """A query string has only text: there "-1" is a position, unless it is a column's name."""
        if isinstance(ref, str) and re.fullmatch(r"-?[0-9]{1,18}", ref) and ref not in (self.names or ()):
            return int(ref)
        return ref


class Source(Protocol):
    """Rows as they arrived. What the reader expects settles a shape that could be read two ways.

    `names` are column names that the caller looks for: they help to find a file's header.
    """

    def read(
        self, *, n_rows: int | None = None, n_columns: int | None = None, names: Sequence[str] = ()
    ) -> Table: ...
