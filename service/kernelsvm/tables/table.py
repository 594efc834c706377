"""Rows from any source, before anything is decided about what their columns mean."""

import dataclasses
import re
from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Any, NamedTuple, Protocol

from kernelsvm.arrays import Array, Column, ColumnRef, Layout, Matrix
from kernelsvm.errors import Invalid, Notice, shown
from kernelsvm.tables.cells import Cells
from kernelsvm.tables.limits import DEFAULT_LIMITS, Limits


@dataclass(frozen=True)
class Table:
    """At least one row and one column, sent as `field`.

    `read_column(position)` gives a column's values with their own types, and is called only for columns
    that are needed. In a `textual` table they are stripped strings or None, still to be interpreted.
    """

    field: str
    n_rows: int
    n_columns: int
    names: tuple[str, ...] | None
    read_column: Callable[[int], Sequence[Any]]
    # Every cell as a finite float64 (CSR for svmlight), so that numeric data never goes column by column.
    matrix: Matrix | None = None
    textual: bool = False
    warnings: tuple[Notice, ...] = ()  # What the reader guessed or skipped.
    locate_row: Callable[[int], str] | None = None  # A row's place in its file: "line 7".
    limits: Limits = DEFAULT_LIMITS  # They hold for its encoding too.

    # Faster ways that a source may have. None from the first two sends the caller to `read_column`.
    read_numbers: Callable[[int], Array | None] = lambda _: None  # float64 with NaN for missing, (n,).
    read_vectors: Callable[[int], Array | None] = lambda _: None  # Likewise, (n, d).
    read_texts: Callable[[Sequence[int]], Any] | None = None  # Those columns end to end, in Arrow.

    # What the source says beyond its cells.
    decimal: str | None = None  # The decimal mark that the caller stated.
    separator: str | None = None
    stored: Array | None = None  # (n_columns, n_rows) Where a sheet holds a number, and not its text.
    # By position: number, category, text, date, boolean, duration, coded (stored as categories) or index.
    declared: Mapping[int, str] = dataclasses.field(default_factory=dict)
    date_orders: Mapping[int, str] = dataclasses.field(default_factory=dict)
    ordered: bool = True  # The keys of JSON objects have no order.
    default_target: Cells | None = None  # Labels that are no column: svmlight's.
    first_index: int | None = None  # The number that svmlight gave the first column.
    beyond: Matrix | None = None  # svmlight's features after those that were expected, CSR.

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

    def cells(self, *positions: int) -> Cells:
        """Of one column, or of several end to end."""

        def locate(at: int) -> tuple[str, str]:
            row, column = at % self.n_rows, self.label(positions[at // self.n_rows])
            return f"{self.field}[{row}][{column}]", f"{self.place(row)}, column {column}"

        columns = map(self.read_column, positions)
        return Cells(next(columns) if len(positions) == 1 else list(chain.from_iterable(columns)), locate)

    def positions(self, refs: Sequence[ColumnRef], field: str) -> list[int]:
        """Where the columns are that the option `field` names, by name or by position."""
        layout = Layout(self.n_columns, tuple(map(Column, self.names or ())))
        return list(dict.fromkeys(layout.position(resolved(ref, self.names or ()), field) for ref in refs))


def resolved(ref: ColumnRef, names: Collection[ColumnRef | None]) -> ColumnRef:
    """A query string has only text: there "-1" is a position, unless it is a column's name."""
    if isinstance(ref, str) and re.fullmatch(r"-?[0-9]{1,18}", ref) and ref not in names:
        return int(ref)
    return ref


class Likeness(NamedTuple):
    """How many of a line's cells a model's columns know, and how many they could not read."""

    known: int
    unreadable: int


class Expected(NamedTuple):
    """What the caller knows of the rows. It settles a shape that could be read in two ways."""

    n_rows: int | None = None
    n_columns: int | None = None
    names: Sequence[str] = ()  # They help to find a file's header.
    every_row: bool = False  # Each row gets an answer, so none may be left out.
    # A model's view of a line's cells, below this header or none. None if no row is as wide.
    likeness: Callable[[Sequence[str], Sequence[str] | None], Likeness | None] | None = None
    vectors: Collection[str | None] = ()  # The names of the columns whose cells are lists.
    decimal: str | None = None  # The mark that a model of one column has learned.
    first_index: int | None = None
    gram: bool = False  # The rows are kernel values.


ANYTHING = Expected()


class Source(Protocol):
    """Rows as they arrived."""

    def read(self, expected: Expected = ANYTHING) -> Table: ...


class WithDecimal(NamedTuple):
    """Rows whose decimal mark the caller has stated."""

    source: Source
    decimal: str

    def read(self, expected: Expected = ANYTHING) -> Table:
        return dataclasses.replace(self.source.read(expected), decimal=self.decimal)
