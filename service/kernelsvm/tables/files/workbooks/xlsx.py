"""Surveys the sheets of an .xlsx workbook."""

import re
from collections import Counter
from collections.abc import Iterator
from xml.etree import ElementTree
from xml.parsers import expat

from kernelsvm.tables.files.workbooks.survey import Parts, Survey, style_looks

_ROW = re.compile(rb"""[\s"']r\s*=\s*["'][A-Za-z]*(\d{1,12})""")
_COLUMN = re.compile(rb"""[\s"']r\s*=\s*["']([A-Za-z]{1,12})\d""")
_UNPLACED = re.compile(rb"<(?:[^\s<>:]++:)?(?:c|row)(?=[\s/>])(?! r=)")
_SHARED = re.compile(rb"<(?:\w+:)?si[\s/>]")
_SHARED_CELL = re.compile(rb"""\st\s*=\s*["']s["'][^<>]*+>\s*+<(?:\w+:)?v\s*>\s*+(\d{1,12})""")


def survey_xlsx(parts: Parts) -> Iterator[Survey]:
    """Of every file that could be a sheet, whether or not the workbook lists it."""
    targets, names = parts.targets("workbook.xml"), {}
    for sheet in ElementTree.fromstring(parts.read("xl/workbook.xml")).iterfind("{*}sheets/{*}sheet"):
        link = next(value for key, value in sheet.attrib.items() if key.endswith("}id"))
        if (path := targets[link]) in names:
            raise ValueError("Two sheets share a file, which would be measured once and loaded twice.")
        names[path] = sheet.get("name")
    shared = (parts.read(path) for path in parts.members if path.endswith("sharedstrings.xml"))
    lengths = [list(map(len, _SHARED.split(xml)[1:])) for xml in shared]
    looks = _looks(parts.read("xl/styles.xml"))
    for path in parts.members:
        if b"sheetData" in (xml := parts.read(path)):
            survey = Survey(names.get(path), max(map(int, set(_ROW.findall(xml))), default=0))
            survey.width = max(map(_column_number, set(_COLUMN.findall(xml))), default=1)
            uses = Counter(map(int, _SHARED_CELL.findall(xml))).items()
            survey.text_bytes = sum(n * each[at] for each in lengths for at, n in uses if at < len(each))
            if looks or _UNPLACED.search(xml):  # Most sheets are spared this slower pass.
                _walk(xml, looks, survey)
            yield survey


def _looks(xml: bytes) -> dict[int, int]:
    styles = ElementTree.fromstring(xml or b"<none/>")
    codes = {
        int(f.attrib["numFmtId"]): f.get("formatCode", "") for f in styles.iterfind("{*}numFmts/{*}numFmt")
    }
    return style_looks([int(each.get("numFmtId", 0)) for each in styles.iterfind("{*}cellXfs/{*}xf")], codes)


def _walk(xml: bytes, looks: dict[int, int], survey: Survey) -> None:
    """A row or a cell that does not state its place follows the one before."""
    row = column = 0

    def start(tag: str, attributes: dict[str, str]) -> None:
        nonlocal row, column
        tag, place = tag.rpartition(":")[2], attributes.get("r")
        if tag == "row":
            row = int(place) if place else row + 1
        elif tag == "c":
            letters = (place or "").rstrip("0123456789")
            column = _column_number(letters[:12].encode()) if place else column + 1
            survey.height, survey.width = max(survey.height, row), max(survey.width, column)
            if look := looks.get(int(attributes.get("s", 0))):
                survey.looks[(int(place[len(letters) :]) if place else row) - 1, column - 1] = look

    def end(tag: str) -> None:
        nonlocal column
        if tag.rpartition(":")[2] == "row":
            column = 0

    parser = expat.ParserCreate()
    parser.StartElementHandler, parser.EndElementHandler = start, end
    parser.Parse(xml, True)


def _column_number(letters: bytes) -> int:
    return sum((letter - ord("A") + 1) * 26**place for place, letter in enumerate(letters.upper()[::-1]))
