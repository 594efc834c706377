import io
import zipfile
from typing import NamedTuple

import numpy as np
import openpyxl
from openpyxl.cell import WriteOnlyCell

from kernelsvm.tables import Expected, WithDecimal
from kernelsvm.tables.columns.number_reading import NumberReading
from kernelsvm.tables.columns.values import TrainingColumns
from kernelsvm.tables.files import FileOptions, FileRows
from kernelsvm.tables.notation.numerals import BAD


def read(data, *, names=(), n_columns=None, content_type="text/plain", decimal=None, **options):
    source = FileRows(
        data.encode() if isinstance(data, str) else data, "X", content_type, options=FileOptions(**options)
    )
    return WithDecimal(source, decimal).read(Expected(n_columns=n_columns, names=names))


def cells(table):
    return [list(row) for row in zip(*map(table.read_column, range(table.n_columns)), strict=True)]


def values(table):
    """Like `cells`, with columns of numbers as floats."""
    read = TrainingColumns(table)

    def column(own):
        if own.numerals.have(BAD).any() or "true" in own.spellings:
            return own.cells.values
        numbers = NumberReading.learn(own, read).numbers(own, own.marks)
        return [None if number != number else number for number in numbers.tolist()]

    columns = [column(read(at)) for at in range(table.n_columns)]
    return [list(row) for row in zip(*columns, strict=True)]


def codes(table):
    return [warning.code for warning in table.warnings]


class Shown(NamedTuple):
    """A sheet's cell with a number format."""

    value: object
    code: str


def _cell(sheet, value):
    if not isinstance(value, Shown):
        return value
    cell = WriteOnlyCell(sheet, value.value)
    cell.number_format = value.code
    return cell


def workbook(**sheets):
    book = openpyxl.Workbook(write_only=True)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append([_cell(sheet, value) for value in row])
    book.save(saved := io.BytesIO())
    return saved.getvalue()


def zipped(members):
    with zipfile.ZipFile(saved := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return saved.getvalue()


def unzipped(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def npy(array):
    np.save(saved := io.BytesIO(), array)
    return saved.getvalue()
