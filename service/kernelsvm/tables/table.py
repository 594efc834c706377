"""Rows from any source, before anything is decided about what their columns mean."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from kernelsvm.errors import Invalid, shown
from kernelsvm.kernels.rows import Column, ColumnRef, Layout, Matrix
from kernelsvm.tables.cells import Cells


@dataclass(frozen=True)
class Table:
    """At least one row and one column, sent as `field`.

    `read_column(position)` gives a column's values with their own types, and is called only for columns
    that are needed. Where every cell is a finite number, `matrix` holds them all as float64, so that
    numeric data never goes column by column.
    """

    field: str
    n_rows: int
    n_columns: int
    names: tuple[str, ...] | None
    read_column: Callable[[int], Sequence[Any]]
    matrix: Matrix | None = None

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

    def cells(self, position: int) -> Cells:
        column = self.label(position)

        def locate(row: int) -> tuple[str, str]:
            return f"{self.field}[{row}][{column}]", f"{self.field} row {row}, column {column}"

        return Cells(self.read_column(position), locate)

    def positions(self, refs: Sequence[ColumnRef], field: str) -> list[int]:
        """Where the columns are that the option `field` names, by name or by position."""
        layout = Layout(self.n_columns, tuple(map(Column, self.names or ())))
        return [layout.position(ref, field) for ref in dict.fromkeys(refs)]


class Source(Protocol):
    """Rows as they arrived. What the reader expects settles a shape that could be read two ways."""

    def read(self, *, n_rows: int | None = None, n_columns: int | None = None) -> Table: ...
