"""Cells under each reading that they may have. Every distinct spelling is parsed once."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

import numpy as np

from kernelsvm.allowance import take_memory
from kernelsvm.arrays import Array
from kernelsvm.errors import KernelSVMError, shown
from kernelsvm.lazy import cached_property
from kernelsvm.tables.cells import Cells
from kernelsvm.tables.notation.categories import NO_VALUE, tidied
from kernelsvm.tables.notation.dates import parse_date, parse_time
from kernelsvm.tables.notation.numerals import BAD, OTHER_MARK, Numerals, parse_numerals
from kernelsvm.tables.table import Table

_NUMBERS = {int, float, type(None)}
_PROBE_CELLS = 64
# For a cell's code and what is spread by it, and for a distinct spelling with all that is read in it.
_BYTES_A_CELL, _BYTES_A_SPELLING, _BYTES_A_CHARACTER = 32, 180, 8
# The decimal mark that usually goes with a separator.
_USUAL_MARKS: dict[str | None, str] = {",": ".", ";": ","}


def usual_mark(table: Table) -> str | None:
    return _USUAL_MARKS.get(table.separator)


def _as_text(value: Any) -> str:
    if isinstance(value, str):
        return value.strip()
    return "" if value is None or value != value else repr(value).lower()


class Values:
    """The columns of `table` at `positions`, end to end. Arrays have an entry a cell, unless they say not.

    Mostly there is one column. Those of a short, wide table are read many at a time.
    """

    def __init__(self, table: Table, *positions: int) -> None:
        self.table = table
        self.positions = positions
        self.position = positions[0]
        self.name = table.name(self.position)
        self._n_cells = table.n_rows * len(positions)
        self._moments: dict[int, Array] = {}

    @cached_property
    def cells(self) -> Cells:
        take_memory(16 * self._n_cells)
        return self.table.cells(*self.positions)

    @property
    def spellings(self) -> list[str]:
        """The distinct cells as text, so that JSON and files are read by the same rules."""
        return self._factors[0]

    def spread(self, per_spelling: Sequence[Any] | Array, dtype: type = np.float64) -> Array:
        return np.asarray(per_spelling, dtype=dtype)[self._factors[1]]

    @cached_property
    def _factors(self) -> tuple[list[str], Array]:
        texts = self.cells.values
        if self.cells.types != {str} or not self.table.textual:
            rule = "a number, a text, a boolean or null"
            self.cells.require({"number", "boolean", "text", "missing"}, rule, "invalid_cell")
            take_memory(self._n_cells * (8 if self.cells.types == {str} else 80))
            texts = list(map(_as_text, texts))
        distinct = dict.fromkeys(texts)
        take_memory(_BYTES_A_CELL * self._n_cells + _BYTES_A_SPELLING * len(distinct))
        take_memory(_BYTES_A_CHARACTER * sum(map(len, distinct)))
        codes = {text: code for code, text in enumerate(distinct)}
        return list(codes), np.fromiter(map(codes.__getitem__, texts), np.intp, len(texts))

    @cached_property
    def head(self) -> list[Any]:
        """The first cells, for a look that costs little."""
        if self.table.read_texts:
            return self.table.read_texts(self.positions)[:_PROBE_CELLS].to_pylist()
        return list(self.cells.values[:_PROBE_CELLS])

    @cached_property
    def texts(self) -> Array:
        """The strings as they were sent, and any other cell as it is spelt."""
        pairs = zip(self.cells.values, self.spread(self.spellings, object), strict=True)
        return np.array([cell if isinstance(cell, str) else spelling for cell, spelling in pairs], object)

    @cached_property
    def absent(self) -> Array:
        return self.spread([text.lower() in NO_VALUE for text in self.spellings], bool)

    @cached_property
    def stored_numbers(self) -> Array | None:
        """The numbers, if the source holds every cell as one, or as missing."""
        if self.table.textual:
            return None
        columns = [each for each in map(self.table.read_numbers, self.positions) if each is not None]
        if len(columns) == len(self.positions):
            return np.concatenate(columns)
        return np.array(self.cells.values, np.float64) if self.cells.types <= _NUMBERS else None

    @cached_property
    def numerals(self) -> Numerals:
        table = self.table
        take_memory(10 * self._n_cells)
        if self.stored_numbers is not None:
            return Numerals.stored(self.stored_numbers)
        if table.read_texts:
            parsed = parse_numerals(table.read_texts(self.positions))
            return (
                parsed if table.stored is None else parsed.stored_at(table.stored[[*self.positions]].ravel())
            )
        parsed = parse_numerals(self.spellings).take(self._factors[1])
        if self.cells.types.isdisjoint((int, float)):
            return parsed
        return parsed.stored_at(np.array([type(cell) in (int, float) for cell in self.cells.values]))

    @cached_property
    def marks(self) -> dict[str, int]:
        """For each decimal mark that some cell proves, how many do."""
        if self.stored_numbers is not None:
            return {}
        return {mark: n for mark in OTHER_MARK if (n := int(np.count_nonzero(self.numerals.proving(mark))))}

    @cached_property
    def blank(self) -> Array:
        """Where a column of numbers, dates or times has no value."""
        return np.isnan(self.numerals.values) & ~self.numerals.have(BAD)

    @cached_property
    def categories(self) -> list[str]:
        """For each spelling, the category that it names; empty if it is missing."""
        return list(map(tidied, self.spellings))

    @cached_property
    def times(self) -> Array:
        """Seconds since midnight, and the offset; (n, 2). NaN for a cell that is no time."""
        return self.spread(list(map(parse_time, self.spellings)))

    def moments(self, last_year: int) -> Array:
        """Each cell's `Moment`; (n, 6)."""
        if last_year not in self._moments:
            take_memory(160 * self._n_cells + _BYTES_A_SPELLING * len(self.spellings))
            self._moments[last_year] = self.spread([parse_date(text, last_year) for text in self.spellings])
        return self._moments[last_year]

    def reject(self, faulty: Array, rule: str, code: str, remedy: str = "") -> None:
        """Refuse the cells that are `faulty`, if there are any."""
        if faulty.any():
            raise self.cells.refuse(np.flatnonzero(faulty).tolist(), rule, code, remedy)

    def quoted(self, at: int) -> str:
        """A cell's place and content, to start a message."""
        return f"{self.cells.locate(at)[1]} holds {shown(self.cells.values[at])}"

    def setting(self, column_type: str) -> str:
        """The option that gives this column a type, for a message."""
        key = shown(self.name)[1:-1] if self.name else self.position
        return f'column_types {{"{key}": "{column_type}"}}'


class TrainingColumns:
    """Gives each column's `Values` once, so that learning and encoding share the parsing."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self._values: dict[int, Values] = {}

    def __call__(self, position: int) -> Values:
        if position not in self._values:
            self._values[position] = Values(self.table, position)
        return self._values[position]

    @cached_property
    def decimal(self) -> str | None:
        """The decimal mark of most columns of numbers that show one, whatever their role."""
        table, votes = self.table, Counter[str]()
        if table.decimal or table.matrix is not None:
            return table.decimal
        for at in range(table.n_columns):
            with suppress(KernelSVMError):  # A column that nobody reads may hold anything.
                if self._may_show_a_mark(at) and (marks := self(at).marks):
                    votes[max(marks, key=marks.__getitem__)] += 1
        return max((usual_mark(table) or ".", ".", ","), key=votes.__getitem__) if votes else None

    def _may_show_a_mark(self, position: int) -> bool:
        if (
            self.table.declared.get(position, "number") != "number"
            or self(position).stored_numbers is not None
        ):
            return False
        texts = [cell for cell in self(position).head if isinstance(cell, str)]
        return 10 * int(parse_numerals(texts).have(BAD).sum()) <= len(texts)
