"""Surveys the sheets of an OpenDocument spreadsheet, which writes a run of equal rows or cells once."""

from collections.abc import Callable
from xml.parsers import expat

from kernelsvm.tables.files.workbooks.survey import PERCENT, Parts, Survey

_CELLS = ("table:table-cell", "table:covered-table-cell")
_LAYOUT = ("style-name", "-repeated", "-spanned", "validation-name")


def survey_ods(parts: Parts, check: Callable[[Survey], None]) -> list[Survey]:
    """`check` sees a sheet as it grows, before a run is spelt out."""
    walk, parser = _Walk(check), expat.ParserCreate()
    parser.StartElementHandler, parser.EndElementHandler = walk.start, walk.end
    parser.CharacterDataHandler = walk.characters
    parser.Parse(parts.read("content.xml"), True)
    return walk.sheets


class _Walk:
    def __init__(self, check: Callable[[Survey], None]) -> None:
        self.check = check
        self.sheets: list[Survey] = []
        self.rows = self.columns = range(0)
        self.cell: dict[str, str] | None = None
        self.shown: list[str] = []
        self.n_inner = 0  # The characters of the cell that are written as elements.

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        if self.cell is not None:
            if tag in _CELLS:
                raise ValueError("A cell holds a table.")
            self.n_inner += 1 + abs(int(attributes.get("text:c", 0)))
        elif tag == "table:table":
            self.sheets.append(Survey(attributes.get("table:name")))
            self.rows = range(0)
        elif tag == "table:table-row":
            self.rows, self.columns = (
                _after(self.rows, attributes.get("table:number-rows-repeated")),
                range(0),
            )
        elif tag in _CELLS:
            self.columns = _after(self.columns, attributes.get("table:number-columns-repeated"))
            self.cell, self.shown, self.n_inner = attributes, [], 0

    def characters(self, text: str) -> None:
        if self.cell is not None:
            self.shown.append(text)

    def end(self, tag: str) -> None:
        if tag not in _CELLS or self.cell is None:
            return
        cell, self.cell, shown, sheet = self.cell, None, "".join(self.shown).strip(), self.sheets[-1]
        if not (content := [len(value) + 1 for name, value in cell.items() if not name.endswith(_LAYOUT)]):
            return
        sheet.height, sheet.width = self.rows.stop, max(sheet.width, self.columns.stop)
        sheet.text_bytes += (sum(content) + len(shown) + self.n_inner) * len(self.rows) * len(self.columns)
        self.check(sheet)
        is_padded = shown.startswith("0") and shown.isdecimal() and 1 < len(shown) <= 20
        if look := PERCENT if cell.get("office:value-type") == "percentage" else len(shown) * is_padded:
            sheet.looks |= {(row, column): look for row in self.rows for column in self.columns}


def _after(before: range, count: str | None) -> range:
    return range(before.stop, before.stop + max(int(count or 1), 1))
