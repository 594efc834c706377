"""CSV and its kin. Arrow reads a regular file in bulk; any other is read record by record."""

import re
import sys
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cache, partial
from itertools import dropwhile, islice
from typing import Any

from kernelsvm.allowance import check_wanted, take_memory
from kernelsvm.tables.files.grids.grid import Grid, grid_table
from kernelsvm.tables.files.grids.heading import find_heading, head_size
from kernelsvm.tables.files.grids.record import Record
from kernelsvm.tables.files.reading import Reading
from kernelsvm.tables.files.text.dialect import Dialect
from kernelsvm.tables.files.text.lines import require_width, warn_of_quotes, without_notes
from kernelsvm.tables.files.text.separators import find_dialect
from kernelsvm.tables.notation.numerals import is_bare_number
from kernelsvm.tables.table import Table

_SEPARATOR_LINE = re.compile(r'"?sep=([^"\r\n])"?[,;\t]*(?=[\r\n])', re.IGNORECASE)
_FILLED_LINE = re.compile(r"[^\r\n]+")
_HEAD_CHARACTERS = 1 << 17
_PIECE_CHARACTERS = 1 << 22
_COPIES_OF_A_PIECE = 6
_ASCII_SPACES = " \t\v\f\x1c\x1d\x1e\x1f"
_MAX_COLUMNS = 100_000
_BYTES_A_RECORD, _BYTES_A_CELL = 400, 64


def read_delimited(text: str, reading: Reading) -> Table:
    separator = reading.options.separator
    if stated := _SEPARATOR_LINE.match(text):
        take_memory(sys.getsizeof(text))
        separator, text = separator or stated[1], text[stated.end() :]
    if "\r" in text and "\r\r\n" in text:  # Python's csv writes it into a file that Windows opened as text.
        take_memory(sys.getsizeof(text))
        text = text.replace("\r\r\n", "\r\n")
    cut = text.find("\n", _HEAD_CHARACTERS, 16 * _HEAD_CHARACTERS)
    dialect = find_dialect(text[: cut if cut > 0 else 16 * _HEAD_CHARACTERS], separator, reading)
    if dialect.separator != " " and len(text) > reading.limits.max_cells:
        reading.limits.check_values(reading.field, text.count(dialect.separator))
    head = _with_row_names(_head(text, dialect, reading), text, dialect)
    header, start = find_heading(head, reading)
    first = head[min(start, len(head) - 1)]
    model = _uncommented(header, first) if header else first
    width = len(model.cells)
    # Empty rows may stand between the heading and the first value, but titles keep theirs.
    if header:
        below = head[start - 1].end, head[start - 1].end_line
    else:
        below = (first.offset, first.line) if start else (0, 1)
    # Lines may be blank, or lie within a cell, so only the rows that are read can settle it.
    most_rows = reading.limits.max_cells // width

    def lines(dialect: Dialect) -> list[Record]:
        """A blank line is a row only in a table of one column."""
        found = dropwhile(lambda r: not (header or r.cells), dialect.records(text, *below, empty=True))
        shaped = (r for r in found if len(r.cells) > 1 or any(r.cells) or width == 1)
        kept = _kept(islice(shaped, most_rows + 1))
        while kept and not kept[-1].cells and len(kept) <= most_rows:
            kept.pop()
        return kept

    @cache
    def records() -> list[Record]:
        reading.require_shape(len(found := lines(dialect)), width)
        if any(record.stray for record in found):
            found = _if_regular(lines(replace(dialect, multiline=False))) or found
        return without_notes(found, width, reading)

    grid = _in_bulk(text, below[0], dialect, width) if len(head) == head_size(reading) else None
    line_of: Callable[[int], int] = partial(_line_in_bulk, text, *below)
    if grid is None:
        line_of = [record.line for record in records()].__getitem__
        require_width(records(), model, bool(header), text, dialect, reading)
        warn_of_quotes(records(), text, dialect, reading)
        grid = Grid.of_records(records(), width, reading)
    names = model.cells if header else None
    return grid_table(grid, names, line_of, reading, dialect.separator)


def _kept(records: Iterable[Record]) -> list[Record]:
    kept = []
    for record in records:
        take_memory(_BYTES_A_RECORD + _BYTES_A_CELL * len(record.cells) + record.end - record.offset)
        kept.append(record)
    return kept


def _line_in_bulk(text: str, offset: int, line: int, row: int) -> int:
    """There each line that is not blank is a row. `line` is the one at `offset`."""
    span = offset, next(islice(_FILLED_LINE.finditer(text, offset), row, None)).start()
    return line + text.count("\n", *span) + text.count("\r", *span) - text.count("\r\n", *span)


def _head(text: str, dialect: Dialect, reading: Reading) -> list[Record]:
    head = list(islice(dialect.records(text), head_size(reading)))
    for record in head:
        if len(record.cells) > _MAX_COLUMNS:
            message = f"line {record.line} has over {_MAX_COLUMNS} values. Send so wide a table as svmlight."
            raise reading.invalid("too_many_columns", message)
    if any(record.stray for record in head):
        line_by_line = replace(dialect, multiline=False).records(text, head[0].offset, head[0].line)
        return (_if_regular(_kept(line_by_line)) or head)[: head_size(reading)]
    return head


def _with_row_names(head: list[Record], text: str, dialect: Dialect) -> list[Record]:
    """R's `write.table` starts each row with its name, and gives that column no name in the header."""
    if len(head) < 2 or any(len(record.cells) != len(head[0].cells) + 1 for record in head[1:]):
        return head
    header, *rows = head
    labels = [row.cells[0] for row in rows]
    is_quoted = text.startswith('"', header.offset) and all(text.startswith('"', row.offset) for row in rows)
    # Unquoted, a decimal comma or a space in a value would look the same.
    is_plain = dialect.separator in "\t;" or (dialect.separator == " " and all(map(str.isdecimal, labels)))
    is_plain = is_plain and len(header.cells) > 1
    is_header = not header.is_comment and not any(map(is_bare_number, header.cells))
    # Below a title comes a line of names, while R's first row has a number: its name, if nothing else.
    is_row = any(is_bare_number(cell) for cell in rows[0].filled) and any(row.cells[-1] for row in rows)
    if (is_quoted or is_plain) and is_header and is_row and len(set(labels)) == len(rows):
        return [header._replace(cells=["", *header.cells]), *rows]
    return head


def _uncommented(header: Record, first: Record) -> Record:
    """NumPy writes its header as a comment."""
    name, *others = header.cells
    if name == "#" and len(others) == len(first.cells):
        return header._replace(cells=others)
    return header._replace(cells=[name.removeprefix("# "), *others])


def _if_regular(records: list[Record]) -> list[Record] | None:
    """A writer that leaves stray quotes does not quote at all, if each line is then a whole row."""
    return records if len({len(record.cells) for record in records if any(record.cells)}) == 1 else None


def _in_bulk(text: str, start: int, dialect: Dialect, width: int) -> Grid | None:
    """None unless Arrow is sure to read what `Dialect.records` would."""
    import pyarrow as pa

    separator = dialect.separator
    if separator == " " or not separator.isascii() or dialect.quote != '"':
        return None
    if width == 1 and any(text.find(blank, max(start - 1, 0)) >= 0 for blank in ("\n\n", "\n\r", "\r\r")):
        return None
    pieces = []
    take_memory(_COPIES_OF_A_PIECE * min(len(text), 2 * _PIECE_CHARACTERS))
    # A piece at a time, so that the copies on the way are small. Each but the first starts with a line end.
    while start < len(text):
        end = text.find("\n", start + _PIECE_CHARACTERS, max(len(text) - _PIECE_CHARACTERS, 0))
        end = end if end > 0 else len(text)
        if (piece := _read_piece(text[start:end], separator, width)) is None:
            return None
        # Arrow's cells, their copy without empty rows, and the flags of both.
        take_memory(2 * piece.nbytes + piece.num_rows * (4 * width + 24))
        check_wanted()
        pieces.append(piece)
        start = end
    chunks = [chunk for column in pa.concat_tables(pieces).columns for chunk in column.chunks]
    return Grid(pa.chunked_array(chunks, pa.string()), width)


def _read_piece(lines: str, separator: str, width: int) -> Any:
    """An Arrow table of stripped strings, or None."""
    import pyarrow as pa
    import pyarrow.compute as pc
    from pyarrow import csv

    if width > 1 and "#" in lines and (lines.startswith("#") or "\n#" in lines or "\r#" in lines):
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
