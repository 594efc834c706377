"""Columns of text, from a delimited file or a sheet, made into a table."""

from collections.abc import Callable, Sequence
from typing import Any

from kernelsvm.errors import shown
from kernelsvm.tables.files.notation import Notation
from kernelsvm.tables.files.reading import Reading
from kernelsvm.tables.files.records import Record
from kernelsvm.tables.number_text import parse_number
from kernelsvm.tables.table import Table

_TOTALS = {"total", "totals", "grand total", "sum", "summe", "gesamt", "totale", "totaal"}


def columns_of(records: Sequence[Record], width: int, reading: Reading) -> list[Any]:
    """One Arrow array a column. Short records end in empty cells."""
    import pyarrow as pa

    # A workbook stores a repeated text once, and padding costs a file nothing.
    reading.require_within_limit(sum(width + sum(map(len, record.cells)) for record in records))
    rows = (r.cells if len(r.cells) == width else (r.cells + [""] * width)[:width] for r in records)
    return [pa.array(column, pa.string()) for column in zip(*rows, strict=True)]


def grid_table(
    columns: list[Any],
    header: Sequence[str] | None,
    line_of: Callable[[int], int],
    reading: Reading,
    separator: str | None = None,
) -> Table:
    """`columns` are Arrow arrays of stripped strings, with no row that is all empty."""
    reading.require_shape(len(columns[0]), len(columns))
    used = _used(columns, header, reading.n_columns)
    columns = [columns[at] for at in used]
    names = None
    if header:
        names = tuple(" ".join(header[at].split()) or f"column {place}" for place, at in enumerate(used))
    if word := _totals_word(columns):
        message = f"ends in a row that says {shown(word)}, which was left out as a row of totals."
        reading.warn("lines_skipped", message)
        columns = [column[:-1] for column in columns]

    def locate(row: int) -> str:
        return f"line {line_of(row)}"

    notation = Notation(columns, names, locate, reading, separator)
    return Table(
        reading.field,
        len(columns[0]),
        len(columns),
        names,
        lambda at: [cell or None for cell in columns[at].to_pylist()],
        textual=True,
        decimal=notation.decimal,
        locate_row=locate,
        number_reader=notation.numbers,
    )


def _used(columns: list[Any], header: Sequence[str] | None, n_expected: int | None) -> Sequence[int]:
    """All but the columns with neither name nor value. Without names, only those at the edges can go."""
    import pyarrow.compute as pc

    def has_value(at: int) -> bool:
        return bool(columns[at][0].as_py() or pc.any(pc.not_equal(columns[at], "")).as_py())

    used = [at for at in range(len(columns)) if (header and header[at]) or has_value(at)]
    if header:
        return used
    if n_expected and used[-1] < n_expected <= len(columns):
        return range(n_expected)
    return range(used[0], used[-1] + 1)


def _totals_word(columns: list[Any]) -> str | None:
    """The word that marks the last row as totals: the row's only one, and found in no other row."""
    import pyarrow.compute as pc

    last = [column[-1].as_py() for column in columns]
    words = [at for at, cell in enumerate(last) if all(parse_number(cell, mark) is None for mark in ".,")]
    if len(columns[0]) < 3 or len(columns) < 2 or len(words) != 1:
        return None
    word = last[words[0]]
    if word.lower().rstrip(":") in _TOTALS and pc.sum(pc.equal(columns[words[0]], word)).as_py() == 1:
        return word
    return None
