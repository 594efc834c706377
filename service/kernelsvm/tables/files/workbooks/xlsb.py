"""Surveys the sheets of an .xlsb workbook, whose files are runs of binary records."""

import struct
from collections.abc import Iterator

from kernelsvm.tables.files.workbooks.survey import Parts, Survey, style_looks

_ROW, _SHARED_TEXT, _FORMAT, _STYLE, _SHEET, _CELL_STYLES = 0, 19, 44, 47, 156, 617
_PLACED_CELLS = (*range(1, 12), 62)  # These start with their column. The short ones follow the cell before.
_SHORT_CELLS = range(12, 19)
_SHARED_CELLS = (7, 18)


def survey_xlsb(parts: Parts) -> Iterator[Survey]:
    targets, looks = parts.targets("workbook.bin"), _looks(parts.read("xl/styles.bin"))
    lengths = [
        len(body) for kind, body in _records(parts.read("xl/sharedStrings.bin")) if kind == _SHARED_TEXT
    ]
    for kind, body in _records(parts.read("xl/workbook.bin")):
        if kind == _SHEET and (link := _text(body, 8)):
            survey = Survey(_text(body, 12 + 2 * len(link)))
            if not (sheet := parts.read(targets.pop(link))):
                raise ValueError("A sheet is missing.")
            _walk(sheet, looks, lengths, survey)
            yield survey


def _walk(sheet: bytes, looks: dict[int, int], lengths: list[int], survey: Survey) -> None:
    row, column = 0, -1
    for kind, body in _records(sheet):
        if kind == _ROW:
            row, column = _whole(body, 0), -1
        elif kind in _PLACED_CELLS or kind in _SHORT_CELLS:
            column, start = (column + 1, 0) if kind in _SHORT_CELLS else (_whole(body, 0), 4)
            survey.height, survey.width = max(survey.height, row + 1), max(survey.width, column + 1)
            if look := looks.get(_whole(body, start) & 0xFFFFFF):
                survey.looks[row, column] = look
            if kind in _SHARED_CELLS:
                survey.text_bytes += lengths[_whole(body, start + 4)]


def _looks(styles: bytes) -> dict[int, int]:
    codes: dict[int, str] = {}
    format_ids: list[int] = []
    for kind, body in _records(styles):
        if kind == _FORMAT:
            codes[struct.unpack_from("<H", body)[0]] = _text(body, 2)
        elif kind == _CELL_STYLES:  # Those before belong to named styles.
            format_ids.clear()
        elif kind == _STYLE:
            format_ids.append(struct.unpack_from("<H", body, 2)[0])
    return style_looks(format_ids, codes)


def _records(data: bytes) -> Iterator[tuple[int, bytes]]:
    """Each is its type and its size, seven bits to a byte, and then so many bytes."""
    at = 0

    def number(most_bytes: int) -> int:
        nonlocal at
        value = 0
        for place in range(most_bytes):
            value, at = value | (data[at] & 0x7F) << 7 * place, at + 1
            if data[at - 1] < 0x80:
                break
        return value

    while at < len(data):
        kind, size = number(2), number(4)
        if (at := at + size) > len(data):
            raise ValueError("A record is cut short.")
        yield kind, data[at - size : at]


def _whole(body: bytes, start: int) -> int:
    return int(struct.unpack_from("<I", body, start)[0])


def _text(body: bytes, start: int) -> str:
    (length,) = struct.unpack_from("<i", body, start)
    return body[start + 4 : start + 4 + 2 * max(length, 0)].decode("utf-16-le", "replace")
