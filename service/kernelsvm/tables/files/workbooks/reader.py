"""A sheet's cells become the text that they show, and then go the way of a CSV's."""

import datetime
import io
import unicodedata
import zipfile
from collections.abc import Callable
from typing import Any

import numpy as np

from kernelsvm.allowance import take_memory
from kernelsvm.errors import Invalid, UnsupportedFormat, shown, suggestion
from kernelsvm.tables.files.grids.grid import Grid, grid_table
from kernelsvm.tables.files.grids.heading import find_heading, head_size
from kernelsvm.tables.files.grids.record import Record
from kernelsvm.tables.files.reading import Reading
from kernelsvm.tables.files.workbooks.ods import survey_ods
from kernelsvm.tables.files.workbooks.survey import PERCENT, Parts, Survey
from kernelsvm.tables.files.workbooks.xls import XlsBook, workbook_stream
from kernelsvm.tables.files.workbooks.xlsb import survey_xlsb
from kernelsvm.tables.files.workbooks.xlsx import survey_xlsx
from kernelsvm.tables.matching import folded
from kernelsvm.tables.notation.numerals import duration_text
from kernelsvm.tables.table import Table

ZIP, COMPOUND_FILE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_MAIN_PARTS = {"xl/workbook.xml", "xl/workbook.bin", "content.xml"}
_BYTES_PER_CELL = 48  # Empty or not, in the parser and then in Python.
_COPIES, _BYTES_A_ROW = 5, 400  # With each cell's text, and its record.

Sheet = tuple[list[list[Any]], Survey]


def is_workbook(archive: zipfile.ZipFile) -> bool:
    return not _MAIN_PARTS.isdisjoint(archive.namelist())


def read_workbook(data: bytes, reading: Reading) -> Table:
    with reading.parsing("a workbook"):
        sheets = (_compound_sheets if data.startswith(COMPOUND_FILE) else _zipped_sheets)(data, reading)
    rows, survey = _chosen({name: sheet for name, sheet in sheets.items() if sheet[0]}, reading)
    take_memory(_BYTES_A_ROW * len(rows))
    records = [Record(line, list(map(_text, row))) for line, row in enumerate(rows, 1)]
    for (row, column), look in survey.looks.items():
        if 0 <= row < len(rows) and 0 <= column < len(rows[row]) and type(rows[row][column]) in (int, float):
            records[row].cells[column] = _as_shown(rows[row][column], look)
    head = [record for record in records if any(record.cells)][: head_size(reading)]
    header, start = find_heading(head, reading)
    first = head[start - 1].line if header else head[start].line - 1
    if first == len(rows):
        raise reading.no_rows()
    grid = Grid.of_records(records[first:], len(rows[0]), reading)
    stored = np.array([[type(cell) in (int, float) for cell in row] for row in rows[first:]]).T
    return grid_table(
        grid, header.cells if header else None, lambda row: first + row + 1, reading, None, stored
    )


def _size_check(reading: Reading) -> Callable[[Survey], None]:
    """For each sheet, perhaps several times as it grows. The limit holds for all of them together."""
    sizes: dict[int, tuple[Survey, int]] = {}
    total = 0

    def check(survey: Survey) -> None:
        nonlocal total
        reading.require_shape(survey.height, survey.width)
        size = max(survey.height * survey.width * _BYTES_PER_CELL, survey.text_bytes)
        total += (added := size - sizes.get(id(survey), (survey, 0))[1])
        sizes[id(survey)] = survey, size
        reading.require_within_limit(total)
        take_memory(_COPIES * added)

    return check


def _zipped_sheets(data: bytes, reading: Reading) -> dict[str, Sheet]:
    from python_calamine import CalamineWorkbook, SheetVisibleEnum

    check, surveys = _size_check(reading), {}
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        reading.require_within_limit(sum(each.file_size for each in archive.infolist()))
        parts = Parts(archive)
        # calamine tries each format in turn, so none may go unmeasured.
        if len(kinds := _MAIN_PARTS & parts.members.keys()) != 1:
            raise ValueError("A workbook has one format.")
        survey_all = {"xl/workbook.xml": survey_xlsx, "xl/workbook.bin": survey_xlsb}.get(kinds.pop())
        for survey in survey_all(parts) if survey_all else survey_ods(parts, check):
            check(survey)
            surveys[survey.name] = survey
    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    visible = [sheet.name for sheet in book.sheets_metadata if sheet.visible == SheetVisibleEnum.Visible]
    return {
        name: (book.get_sheet_by_name(name).to_python(skip_empty_area=False), surveys.get(name, Survey(name)))
        for name in _wanted(book.sheet_names, visible, reading)
    }


def _compound_sheets(data: bytes, reading: Reading) -> dict[str, Sheet]:
    if (stream := workbook_stream(data)) is None:
        message = f"{reading.field} is a password-protected workbook or another Office document."
        raise UnsupportedFormat(f"{message} Save the table as CSV or xlsx.", field=reading.field)
    book, check = XlsBook(stream), _size_check(reading)
    return {name: book.sheet(name, check) for name in _wanted(book.names, book.visible, reading)}


def _wanted(names: list[str], visible: list[str], reading: Reading) -> list[str]:
    if reading.options.sheet is None:
        return visible
    sheet = str(reading.options.sheet)
    by_key = {str(at): name for at, name in enumerate(names)} | {name.casefold(): name for name in names}
    if sheet.casefold() not in by_key:
        message = f"sheet must be one of {shown(names, 200)} or a position from 0, got {shown(sheet)}."
        raise Invalid(message + suggestion(sheet, names), code="unknown_sheet", field="sheet")
    return [by_key[sheet.casefold()]]


def _chosen(sheets: dict[str, Sheet], reading: Reading) -> Sheet:
    """The sheet with most of the names that are sought; of several, the largest."""
    if len(sheets) < 2:
        if not sheets:
            raise reading.no_rows()
        return sheets.popitem()[1]
    sought = set(map(folded, reading.expected.names))

    def merit(name: str) -> tuple[int, int]:
        rows = sheets[name][0]
        found = (sought.intersection(folded(str(cell)) for cell in row) for row in rows[:50])
        return max(map(len, found)), len(rows) * len(rows[0])

    name = max(sheets, key=merit)
    message = (
        f"has the sheets {shown(list(sheets), 200)}, and {shown(name)} was read. For another, set sheet."
    )
    reading.warn("sheet_guessed", message)
    return sheets[name]


def _text(cell: Any) -> str:
    match cell:
        case str():
            return unicodedata.normalize("NFC", cell.strip())
        case bool():
            return "true" if cell else "false"
        case float():
            return repr(cell).removesuffix(".0")
        case datetime.date() | datetime.time():
            return cell.isoformat()
        case datetime.timedelta():
            return duration_text(cell.total_seconds())
    return str(cell)


def _as_shown(number: float, look: int) -> str:
    """With all its digits. A sheet keeps 15, and 100 * 0.57 has more."""
    if look == PERCENT:
        return f"{100 * number:.15g}%"
    text = _text(number)
    return text.zfill(look) if text.isdecimal() else text
