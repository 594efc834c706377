"""CSV and its kin. Arrow reads a regular file in bulk; any other is read record by record."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import islice
from typing import Any

from kernelsvm.errors import FieldError, shown
from kernelsvm.tables.cells import refusal
from kernelsvm.tables.files.grid import columns_of, grid_table
from kernelsvm.tables.files.heading import find_heading, head_size
from kernelsvm.tables.files.reading import Reading
from kernelsvm.tables.files.records import Dialect, Record
from kernelsvm.tables.files.separators import find_separator
from kernelsvm.tables.table import Table

_SEPARATOR_LINE = re.compile(r'"?sep=([^"\r\n])"?[,;\t]*(?=[\r\n])', re.IGNORECASE)
_HEAD_CHARACTERS = 1 << 17
_PIECE_CHARACTERS = 1 << 22
_ASCII_SPACES = " \t\v\f\x1c\x1d\x1e\x1f"
_MAX_COLUMNS = 100_000


def read_delimited(text: str, reading: Reading) -> Table:
    separator = reading.options.separator
    if stated := _SEPARATOR_LINE.match(text):
        separator, text = separator or stated[1], text[stated.end() :]
    cut = text.find("\n", _HEAD_CHARACTERS, 16 * _HEAD_CHARACTERS)
    dialect = Dialect(separator or find_separator(text[: cut if cut > 0 else 16 * _HEAD_CHARACTERS], reading))
    if dialect.separator != " " and len(text) > reading.limits.max_cells:
        reading.limits.check_values(reading.field, text.count(dialect.separator))
    head = _head(text, dialect, reading)
    header, start = find_heading(head, reading)
    if start == len(head):
        raise reading.no_rows()
    first = head[start]
    model = _uncommented(header, first) if header else first
    # Lines may be blank, or lie within a cell, so only the rows that are read can settle it.
    most_rows = reading.limits.max_cells // len(model.cells)

    @cache
    def records() -> list[Record]:
        found = list(islice(dialect.records(text, first.offset, first.line), most_rows + 1))
        reading.require_shape(len(found), len(model.cells))
        if any(record.stray for record in found):
            found = _line_by_line(dialect, text, found) or found
        return _without_notes(found, len(model.cells), reading)

    columns = None
    if len(head) == head_size(reading):
        columns = _in_bulk(text, first.offset, dialect.separator, len(model.cells))
    if columns is None:
        _require_width(records(), model, dialect, reading)
        _warn_of_quotes(records(), dialect, reading)
        columns = columns_of(records(), len(model.cells), reading)
    if reading.n_columns is not None:
        _warn_of_empty_rows(text, first, len(columns[0]), dialect.separator, reading)
    names = model.cells if header else None
    return grid_table(columns, names, lambda row: records()[row].line, reading, dialect.separator)


def _head(text: str, dialect: Dialect, reading: Reading) -> list[Record]:
    head = list(islice(dialect.records(text), head_size(reading)))
    for record in head:
        if len(record.cells) > _MAX_COLUMNS:
            message = f"line {record.line} has over {_MAX_COLUMNS} values. Send so wide a table as svmlight."
            raise reading.invalid("too_many_columns", message)
    if any(record.stray for record in head):
        return (_line_by_line(dialect, text, head) or head)[: head_size(reading)]
    return head


def _uncommented(header: Record, first: Record) -> Record:
    """NumPy writes its header as a comment."""
    name, *others = header.cells
    if name == "#" and len(others) == len(first.cells):
        return header._replace(cells=others)
    return header._replace(cells=[name.removeprefix("# "), *others])


def _line_by_line(dialect: Dialect, text: str, found: Sequence[Record]) -> list[Record] | None:
    """A writer that leaves stray quotes does not quote at all, if each line is then a whole row."""
    records = list(Dialect(dialect.separator, multiline=False).records(text, found[0].offset, found[0].line))
    return records if len({len(record.cells) for record in records}) == 1 else None


def _in_bulk(text: str, start: int, separator: str, width: int) -> list[Any] | None:
    """The columns, or None unless Arrow is sure to read what `Dialect.records` would."""
    import pyarrow as pa
    import pyarrow.compute as pc

    if separator == " " or not separator.isascii():
        return None
    pieces = []
    # A piece at a time, so that the copies on the way are small. Each but the first starts with a line end.
    while start < len(text):
        end = text.find("\n", start + _PIECE_CHARACTERS, max(len(text) - _PIECE_CHARACTERS, 0))
        end = end if end > 0 else len(text)
        if (piece := _read_piece(text[start:end], separator, width)) is None:
            return None
        pieces.append(piece)
        start = end
    columns = pa.concat_tables(pieces).columns
    filled = pc.not_equal(columns[0], "")
    for column in columns[1:]:
        if pc.all(filled).as_py():
            return columns
        filled = pc.or_(filled, pc.not_equal(column, ""))
    return [column.filter(filled) for column in columns]


def _read_piece(lines: str, separator: str, width: int) -> Any:
    """An Arrow table of stripped strings, or None."""
    import pyarrow as pa
    import pyarrow.compute as pc
    from pyarrow import csv

    if width > 1 and "#" in lines and ("\n#" in lines or "\r#" in lines):
        return None
    data = lines.encode()
    if b'"' in data:
        mark = rf"\x{ord(separator):02x}"
        cell = rf'(?:"(?:[^"\r\n]|"")*"| *(?:[^ "{mark}\r\n][^{mark}\r\n]*)?)'
        whole = pa.scalar(data, pa.large_binary())
        if not pc.match_substring_regex(whole, rf"\A{cell}(?:[{mark}\r\n]{cell})*\z").as_py():
            return None
    names = [str(at) for at in range(width)]
    try:
        table = csv.read_csv(
            pa.BufferReader(data),
            # What Arrow's own threads allocate cannot be given back to the system from this one.
            csv.ReadOptions(column_names=names, block_size=1 << 24, use_threads=False),
            csv.ParseOptions(delimiter=separator),
            csv.ConvertOptions(column_types=dict.fromkeys(names, pa.string()), check_utf8=False),
        )
    except pa.ArrowInvalid:
        return None
    if lines.isascii() and not any(space in lines for space in _ASCII_SPACES):
        return table
    return pa.table([pc.utf8_trim_whitespace(column) for column in table.columns], names)


def _without_notes(records: list[Record], width: int, reading: Reading) -> list[Record]:
    """Comments go, and so do notes that a blank line sets apart below the table."""
    kept = [r for r in records if not (r.is_comment and len(r.cells) != width)]
    end = len(kept)
    while end > 1 and len(kept[end - 1].cells) == 1 < width:
        end -= 1
    if end < len(kept) and kept[end].line > kept[end - 1].line + 1:
        kept = kept[:end]
    if not kept:
        raise reading.no_rows()
    if len(kept) < len(records):
        lines = {record.line for record in kept}
        note = next(record for record in records if record.line not in lines)
        reading.warn(
            "lines_skipped",
            f"has {len(records) - len(kept)} line(s) that were skipped as notes, "
            f"the first being line {note.line}: {shown(note.filled[0])}.",
        )
    return kept


def _require_width(records: Sequence[Record], model: Record, dialect: Dialect, reading: Reading) -> None:
    width = len(model.cells)
    # Empty cells at the end of a row lose nothing, whether the header or the row has them.
    least = (
        max(at for at, cell in enumerate(model.cells) if cell) + 1 if model.line < records[0].line else width
    )
    ragged = [r for r in records if len(r.cells) < least or any(r.cells[width:])]

    def faults() -> Iterator[FieldError]:
        for record in ragged:
            remedy = (
                "Close its quote"
                if record.stray
                else "Mend the line (quote a value that holds the separator)"
            )
            yield FieldError(
                reading.field,
                f"{reading.field} line {record.line} must have {width} values like line {model.line}, got "
                f"{len(record.cells)}. {remedy}, or set separator (taken to be {shown(dialect.separator)}) "
                "or header (the line of the column names).",
            )

    if ragged:
        raise refusal(faults(), "ragged_rows")


def _warn_of_quotes(records: Sequence[Record], dialect: Dialect, reading: Reading) -> None:
    if stray := next((record for record in records if record.stray), None):
        message = (
            f"has quotes that enclose no whole cell, first on line {stray.line}. They were kept as text."
        )
        reading.warn("stray_quotes", message)
    for record in records:
        least = max(len(record.cells) - 1, 1)
        if any(
            "\n" in cell and cell.partition("\n")[2].count(dialect.separator) >= least
            for cell in record.cells
        ):
            reading.warn(
                "stray_quotes",
                f"line {record.line} opens a quote that takes in lines which look like rows. "
                "They were read as one cell; if they are rows, remove the quote.",
            )
            return


def _warn_of_empty_rows(text: str, first: Record, n_rows: int, separator: str, reading: Reading) -> None:
    """Whoever lays predictions beside the file's lines must know that some lines have none."""
    tail = text[-_PIECE_CHARACTERS:]  # Stripping all of the text would copy it.
    end = len(text) - len(tail) + len(tail.rstrip(separator + " \t\r\n"))
    if text.count("\n", first.offset, end) < n_rows:
        return
    empty = re.compile(rf'\n[ \t"{re.escape(separator)}]*\r?\n').search(text, first.offset, end)
    if empty:
        line = first.line + text.count("\n", first.offset, empty.start()) + 1
        reading.warn("lines_skipped", f"has empty rows, first on line {line}. They were skipped.")
