import io

import numpy as np
import openpyxl

from kernelsvm.tables.files import FileOptions, FileRows


def read(data, *, names=(), n_columns=None, content_type="text/plain", **options):
    source = FileRows(
        data.encode() if isinstance(data, str) else data, "X", content_type, options=FileOptions(**options)
    )
    return source.read(names=names, n_columns=n_columns)


def cells(table):
    return [list(row) for row in zip(*map(table.read_column, range(table.n_columns)), strict=True)]


def values(table):
    """Like `cells`, with columns of numbers as floats."""
    numbers = map(table.read_numbers, range(table.n_columns))
    columns = [
        table.read_column(at) if found is None else [None if v != v else v for v in found.tolist()]
        for at, found in enumerate(numbers)
    ]
    return [list(row) for row in zip(*columns, strict=True)]


def codes(table):
    return [warning.code for warning in table.warnings]


def workbook(**sheets):
    book = openpyxl.Workbook(write_only=True)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(saved := io.BytesIO())
    return saved.getvalue()


def npy(array):
    np.save(saved := io.BytesIO(), array)
    return saved.getvalue()
