"""Excel workbooks. A sheet's cells become text, and then go the way of a CSV's."""

import datetime
import io
import re
import unicodedata
import zipfile
from collections import Counter
from typing import Any
from xml.parsers import expat

from kernelsvm.errors import Invalid, UnsupportedFormat, shown, suggestion
from kernelsvm.tables.files.grid import columns_of, grid_table
from kernelsvm.tables.files.heading import HEAD_RECORDS, find_heading, head_size
from kernelsvm.tables.files.notation import usual_mark
from kernelsvm.tables.files.reading import Reading
from kernelsvm.tables.files.records import Record
from kernelsvm.tables.number_text import parse_number
from kernelsvm.tables.table import Table

_ROW = re.compile(rb"""[\s"']r\s*=\s*["'][A-Za-z]*(\d{1,12})""")
_COLUMN = re.compile(rb"""[\s"']r\s*=\s*["']([A-Za-z]{1,12})\d""")
_UNPLACED = re.compile(rb"<(?:[^\s<>:]++:)?(?:c|row)(?=[\s/>])(?! r=)")
_SHARED = re.compile(rb"<(?:\w+:)?si[\s/>]")
_SHARED_CELL = re.compile(rb"""\st\s*=\s*["']s["'][^<>]*+>\s*+<(?:\w+:)?v\s*>\s*+(\d{1,12})""")
_BYTES_PER_CELL = 48  # Empty or not, in the parser and then in Python.


def read_workbook(data: bytes, reading: Reading) -> Table:
    from python_calamine import CalamineWorkbook, SheetVisibleEnum

    with reading.parsing("an xlsx workbook"):
        _require_modest_workbook(data, reading)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        shown_sheets = [s.name for s in book.sheets_metadata if s.visible == SheetVisibleEnum.Visible]
        wanted = shown_sheets if reading.options.sheet is None else [_named(book.sheet_names, reading)]
        sheets = {name: book.get_sheet_by_name(name).to_python(skip_empty_area=False) for name in wanted}
    rows = _chosen({name: rows for name, rows in sheets.items() if rows}, reading)
    decimal = _decimal(rows, reading)
    records = [Record(line, [_text(cell, decimal) for cell in row]) for line, row in enumerate(rows, 1)]
    records = [record for record in records if any(record.cells)]
    header, start = find_heading(records[: head_size(reading)], reading)
    body = records[start:]
    if not body:
        raise reading.no_rows()
    columns = columns_of(body, len(body[0].cells), reading)
    return grid_table(columns, header.cells if header else None, lambda row: body[row].line, reading)


def _require_modest_workbook(data: bytes, reading: Reading) -> None:
    """A sheet is loaded as a full rectangle, so one far cell in a small file could exhaust memory."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if "xl/workbook.xml" not in archive.namelist():
            message = f"{reading.field} is a zip archive but no xlsx workbook. Send the table as CSV or xlsx."
            raise UnsupportedFormat(message, field=reading.field)
        reading.require_within_limit(sum(part.file_size for part in archive.infolist()))
        n_cells, lengths, uses = 0, [], Counter[bytes]()
        for part in archive.infolist():
            xml = archive.read(part)
            if part.filename.lower().endswith("sharedstrings.xml"):
                lengths = list(map(len, _SHARED.split(xml)[1:]))
            if b"sheetData" in xml:
                height, width = _extent(xml)
                reading.require_shape(height, width)
                n_cells += height * width
                uses.update(_SHARED_CELL.findall(xml))
        reading.require_within_limit(n_cells * _BYTES_PER_CELL)
        # A text that repeats is stored once, and copied into each of its cells.
        reading.require_within_limit(
            sum(count * lengths[int(at)] for at, count in uses.items() if int(at) < len(lengths))
        )


def _extent(xml: bytes) -> tuple[int, int]:
    """A sheet's rows and columns. A row or a cell that does not state its place follows the one before."""
    height = max(map(int, set(_ROW.findall(xml))), default=0)
    width = max(map(_column_number, set(_COLUMN.findall(xml))), default=1)
    row = column = 0

    def start(tag: str, attributes: dict[str, str]) -> None:
        nonlocal row, column, height, width
        tag, place = tag.rpartition(":")[2], attributes.get("r")
        if tag == "row":
            row = int(place) if place else row + 1
        elif tag == "c":
            column = _column_number(place.rstrip("0123456789")[:12].encode()) if place else column + 1
            height, width = max(height, row), max(width, column)

    def end(tag: str) -> None:
        nonlocal column
        if tag.rpartition(":")[2] == "row":
            column = 0

    if _UNPLACED.search(xml):  # Few programs write such sheets, so most are spared this slower pass.
        parser = expat.ParserCreate()
        parser.StartElementHandler, parser.EndElementHandler = start, end
        parser.Parse(xml, True)
    return height, width


def _column_number(letters: bytes) -> int:
    return sum((letter - ord("A") + 1) * 26**place for place, letter in enumerate(letters.upper()[::-1]))


def _named(names: list[str], reading: Reading) -> str:
    sheet = str(reading.options.sheet)
    by_key = {str(at): name for at, name in enumerate(names)} | {name.casefold(): name for name in names}
    if sheet.casefold() not in by_key:
        message = f"sheet must be one of {shown(names, 200)} or a position from 0, got {shown(sheet)}."
        raise Invalid(message + suggestion(sheet, names), code="unknown_sheet", field="sheet")
    return by_key[sheet.casefold()]


def _chosen(sheets: dict[str, list[list[Any]]], reading: Reading) -> list[list[Any]]:
    """The sheet with most of the names that are sought; of several, the largest."""
    if not sheets:
        raise reading.no_rows()
    sought = {name.casefold() for name in reading.names}

    def merit(name: str) -> tuple[int, int]:
        rows = sheets[name]
        found = (sought.intersection(str(cell).strip().casefold() for cell in row) for row in rows[:50])
        return max(map(len, found)), len(rows) * len(rows[0])

    name = max(sheets, key=merit)
    if len(sheets) > 1:
        message = (
            f"has the sheets {shown(list(sheets), 200)}, and {shown(name)} was read. For another, set sheet."
        )
        reading.warn("sheet_guessed", message)
    return sheets[name]


def _decimal(rows: list[list[Any]], reading: Reading) -> str:
    """The mark of the numbers that are stored as text. True numbers are then written with it too."""
    texts = [cell for row in rows[: 10 * HEAD_RECORDS] for cell in row if isinstance(cell, str)]
    if mark := reading.options.decimal or usual_mark(texts):
        return mark
    if doubtful := next((text for text in texts if "," in text and parse_number(text) is not None), None):
        message = f"has the text {shown(doubtful)}. If that comma marks decimals, set decimal to ','."
        reading.warn("decimal_guessed", message)
    return "."


def _text(cell: Any, decimal: str) -> str:
    match cell:
        case str():
            return unicodedata.normalize("NFC", cell.strip())
        case bool():
            return "true" if cell else "false"
        case float():
            text = repr(cell).removesuffix(".0")
            # A fourth decimal keeps 1.234 from being taken for thousands.
            return (text + "0" if text[-4:-3] == "." and "e" not in text else text).replace(".", decimal)
        case datetime.date() | datetime.time():
            return cell.isoformat()
        case datetime.timedelta():
            return _text(cell.total_seconds(), decimal)
    return str(cell)
