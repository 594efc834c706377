"""The cells below a header, from a delimited file or a sheet, made into a table."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Any

import numpy as np

from kernelsvm.allowance import take_memory
from kernelsvm.arrays import Array
from kernelsvm.errors import shown
from kernelsvm.lazy import cached_property
from kernelsvm.tables.files.grids.record import Record
from kernelsvm.tables.files.reading import Reading
from kernelsvm.tables.notation.numerals import BAD, parse_numeral, parse_numerals
from kernelsvm.tables.table import Table

_TOTALS = {"total", "totals", "grand total", "sum", "summe", "gesamt", "totale", "totaal"}
_MAX_JUDGED_COLUMNS = 60
_BYTES_A_TEXT = 72


@dataclass(frozen=True)
class Grid:
    """Stripped strings in one chunked Arrow array, column after column, so that a column costs nothing."""

    cells: Any
    width: int

    @classmethod
    def of_records(cls, records: Sequence[Record], width: int, reading: Reading) -> "Grid":
        """Short records end in empty cells."""
        import pyarrow as pa

        # A workbook stores a repeated text once, and padding costs a file nothing.
        n_bytes = sum(width + sum(map(len, record.cells)) for record in records)
        reading.require_within_limit(n_bytes)
        take_memory(3 * n_bytes + len(records) * (24 * width + 80))
        rows = [r.cells if len(r.cells) == width else (r.cells + [""] * width)[:width] for r in records]
        cells = rows[0] if len(rows) == 1 else list(chain.from_iterable(zip(*rows, strict=True)))
        return cls(pa.chunked_array([pa.array(cells, pa.string())]), width)

    @property
    def height(self) -> int:
        return len(self.cells) // self.width

    @cached_property
    def filled(self) -> Array:
        """(width, height)"""
        import pyarrow.compute as pc

        return pc.not_equal(self.cells, "").to_numpy().reshape(self.width, -1)

    def columns(self, positions: Array) -> Any:
        """End to end."""
        import pyarrow as pa

        height = self.height
        if (
            len(positions) > 1 and self.cells.num_chunks == 1
        ):  # From several, Arrow would first join them all.
            return self.cells.take((height * positions[:, None] + np.arange(height)).ravel())
        parts = [self.cells.slice(at * height, height) for at in positions.tolist()]
        return pa.chunked_array([chunk for part in parts for chunk in part.chunks], pa.string())

    def row(self, at: int) -> list[str]:
        """Of the first columns."""
        return [
            self.cells[each * self.height + at].as_py()
            for each in range(min(self.width, _MAX_JUDGED_COLUMNS))
        ]

    def only(self, rows: Array) -> "Grid":
        return self if rows.all() else Grid(self.cells.filter(np.tile(rows, self.width)), self.width)


def grid_table(
    grid: Grid,
    header: Sequence[str] | None,
    line_of: Callable[[int], int],
    reading: Reading,
    separator: str | None = None,
    stored: Array | None = None,
) -> Table:
    """`grid` still has its empty rows, notes and totals. `stored` is `Table.stored` for all of it."""
    reading.require_shape(grid.height, grid.width)
    are_rows = _rows(grid, header, line_of, reading)
    grid, lines = grid.only(are_rows), np.flatnonzero(are_rows)
    used, likeness = _used_columns(grid, header, reading.expected.n_columns), reading.expected.likeness
    if not header and separator and likeness and likeness([""] * grid.width, None) is not None:
        used = np.arange(grid.width)  # Lines as wide as a model's rows keep their empty first cells.

    def read_texts(positions: Sequence[int]) -> Any:
        return grid.columns(used[list(positions)])

    def read_column(at: int) -> list[str | None]:
        take_memory((texts := read_texts([at])).nbytes + _BYTES_A_TEXT * len(texts))
        return [cell or None for cell in texts.to_pylist()]

    return Table(
        reading.field,
        grid.height,
        len(used),
        _names(header, used) if header else None,
        read_column,
        textual=True,
        locate_row=lambda row: f"line {line_of(int(lines[row]))}",
        read_texts=read_texts,
        separator=separator,
        stored=None if stored is None else stored[used][:, are_rows],
        declared={0: "index"} if header and not header[used[0]] else {},
    )


def is_note(text: str) -> bool:
    """Whether it reads like a sentence, or like "Source: our books"."""
    return len(text.split()) > 2 or ": " in text


def _rows(grid: Grid, header: Sequence[str] | None, line_of: Callable[[int], int], reading: Reading) -> Array:
    """Which lines are rows. Where each gets an answer, only what follows the last is left out."""
    has_value, every_row = np.any(grid.filled, axis=0), reading.expected.every_row
    if every_row and (not reading.options.padded or (not has_value.any() and grid.width > 1)):
        return np.ones(grid.height, bool)
    if not has_value.any():
        raise reading.no_rows()
    end = _end(grid, header, has_value, reading)
    if has_value[end:].any():
        line = line_of(end + int(has_value[end:].argmax()))
        reading.warn(
            "lines_skipped", f"has notes from line {line} on, below its last row. They were skipped."
        )
    are_rows = (np.arange(grid.height) < end) & (has_value | every_row)
    if not every_row and (word := _totals_word(grid, are_rows, end - 1, reading)):
        reading.warn(
            "lines_skipped", f"ends in a row that says {shown(word)}, which was left out as a row of totals."
        )
        are_rows[end - 1] = False
    return are_rows


def _end(grid: Grid, header: Sequence[str] | None, has_value: Array, reading: Reading) -> int:
    """Just past the last row. Below an empty line, lone sentences in the first column are notes."""
    end = last = grid.height - int(has_value[::-1].argmax())
    first_column = int(grid.filled.any(axis=1).argmax())
    is_lone = ~np.any(grid.filled[first_column + 1 :], axis=0)
    likeness = reading.expected.likeness
    for at in range(last - 1, max(last - 50, 0), -1):
        if not has_value[at]:
            end = at - int(has_value[:at][::-1].argmax()) if has_value[:at].any() else end
            continue
        if not is_lone[at] or not is_note((cells := grid.row(at))[min(first_column, len(cells) - 1)]):
            break
        view = likeness(cells, header) if likeness else None
        if (view and view.known) or (grid.width == 1 and not (view and view.unreadable)):
            break
    return end


def _totals_word(grid: Grid, are_rows: Array, last: int, reading: Reading) -> str | None:
    """The word that marks the last row as totals: the row's only one, and found in no other row."""
    cells = grid.row(last)
    words = [at for at, cell in enumerate(cells) if parse_numeral(cell).flags & BAD]
    if (
        are_rows.sum() < 3
        or grid.width < 2
        or len(words) != 1
        or cells[words[0]].lower().rstrip(":") not in _TOTALS
    ):
        return None
    if grid.columns(np.array(words)).to_pylist().count(word := cells[words[0]]) > 1:
        return None
    if reading.expected.likeness:  # A model could score the row, so it takes proof that it adds up.
        for at in (at for at, cell in enumerate(cells) if cell and at != words[0]):
            *numbers, total = parse_numerals(grid.columns(np.array([at]))[: last + 1]).values
            if not np.isclose(np.nansum(numbers), total, rtol=0.01):
                return None
    return word


def _used_columns(grid: Grid, header: Sequence[str] | None, n_expected: int | None) -> Array:
    """All but the columns with neither name nor value. Without names, only those at the edges can go."""
    has_value = np.any(grid.filled, axis=1)
    if header:
        return np.flatnonzero(has_value | np.fromiter(map(bool, header), bool))
    first, end = int(has_value.argmax()), grid.width - int(has_value[::-1].argmax())
    return np.arange(n_expected) if n_expected and end <= n_expected <= grid.width else np.arange(first, end)


def _names(header: Sequence[str], used: Array) -> tuple[str, ...]:
    joined = "".join(header)
    if all(header) and joined.isprintable() and "  " not in joined:
        return tuple(header)
    return tuple(" ".join(header[at].split()) or f"column {place}" for place, at in enumerate(used.tolist()))
