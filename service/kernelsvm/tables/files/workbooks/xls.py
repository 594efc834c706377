"""Excel 97's .xls. xlrd reads it, because it gives the number formats, and loads one sheet at a time."""

import datetime
import io
import re
from collections.abc import Callable
from typing import Any

from kernelsvm.tables.files.workbooks.survey import Survey, look_of

_ELAPSED = re.compile(r"\[[hms]+\]", re.IGNORECASE)


def workbook_stream(data: bytes) -> bytes | None:
    """Out of the compound file that holds it; None for another kind of document."""
    from xlrd.compdoc import CompDoc

    document = CompDoc(data, io.StringIO())
    # xlrd would follow a chain of short sectors round a loop until memory ran out.
    seen: set[int] = set()
    for entry in document.dirlist:
        is_short = (
            entry.name.lower() in ("workbook", "book") and entry.tot_size < document.min_size_std_stream
        )
        sector = entry.first_SID if is_short else -1
        while sector >= 0:
            if sector in seen:
                raise ValueError("A chain of sectors has a loop.")
            seen.add(sector)
            sector = document.SSAT[sector]
    for name in ("Workbook", "Book"):
        memory, start, size = document.locate_named_stream(name)
        if memory:
            return bytes(memory[start : start + size])
    return None


class XlsBook:
    def __init__(self, stream: bytes) -> None:
        import xlrd

        if stream.startswith(xlrd.XLS_SIGNATURE):
            raise ValueError("A compound file holds another, whose chains nobody has checked.")
        self._book = xlrd.book.open_workbook_xls(
            file_contents=stream,
            formatting_info=True,
            on_demand=True,
            ragged_rows=True,
            logfile=io.StringIO(),
        )
        formats = self._book.format_map
        self._codes = [formats[style.format_key].format_str or "" for style in self._book.xf_list]
        self.names: list[str] = self._book.sheet_names()
        self.visible = [
            name for name, hidden in zip(self.names, self._book._sheet_visibility, strict=True) if not hidden
        ]

    def sheet(self, name: str, check: Callable[[Survey], None]) -> tuple[list[list[Any]], Survey]:
        """Its cells, in the types that calamine gives."""
        sheet = self._book.sheet_by_name(name)
        # Any number of sheets can point at the same records, so those count too.
        n_bytes = self._book._position - self._book._sh_abs_posn[sheet.number]
        check(survey := Survey(name, sheet.nrows, sheet.ncols, n_bytes))
        rows = [[self._value(cell) for cell in row] for row in sheet.get_rows()]
        for at, row in enumerate(sheet.get_rows()):
            looks = (look_of(self._codes[cell.xf_index]) for cell in row)
            survey.looks |= {(at, column): look for column, look in enumerate(looks) if look}
        self._book.unload_sheet(name)
        return [row + [""] * (sheet.ncols - len(row)) for row in rows], survey

    def _value(self, cell: Any) -> Any:
        import xlrd

        if cell.ctype in (xlrd.XL_CELL_DATE, xlrd.XL_CELL_NUMBER) and _ELAPSED.search(
            self._codes[cell.xf_index]
        ):
            return datetime.timedelta(milliseconds=round(cell.value * 86_400_000))
        if cell.ctype == xlrd.XL_CELL_DATE and 0 <= cell.value < 2_957_004:  # Up to the year 9999.
            moment = xlrd.xldate_as_datetime(cell.value, self._book.datemode)
            return moment.time() if cell.value < 1 else moment if cell.value % 1 else moment.date()
        if cell.ctype == xlrd.XL_CELL_BOOLEAN:
            return bool(cell.value)
        return "" if cell.ctype == xlrd.XL_CELL_ERROR else cell.value
