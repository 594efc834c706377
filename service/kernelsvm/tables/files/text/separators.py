"""Which character parts the cells of a text file, and which quotes them."""

import re
from collections import Counter
from itertools import islice
from typing import NamedTuple

from kernelsvm.tables.files.options import ONE_COLUMN
from kernelsvm.tables.files.reading import Reading
from kernelsvm.tables.files.text.dialect import Dialect
from kernelsvm.tables.matching import folded
from kernelsvm.tables.notation.numerals import BAD, DOUBTFUL, POINT, is_bare_number, parse_numeral

# Of two that fit equally well the earlier wins: commas are the likelier to be inside cells.
_CANDIDATES = "\t;|,"
_SAMPLE_RECORDS = 60
# R quotes its names, and the row names that start each line below them.
_AS_R_WRITES = re.compile(
    r'"[^"\r\n]*"(?: "[^"\r\n]*")*(?:\r?\n"[^"\r\n]*" (?:"|\S+(?: |$))[^\r\n]*)+\s*', re.M
)
_IN_APOSTROPHES = re.compile(r"(?:^|[\t;|, ])'[^'\r\n]*'(?:$|[\t;|, \r])", re.M)


class _Fit(NamedTuple):
    """The shares of records that have the usual width, and of their cells that are numbers."""

    regular: float
    numeric: float


def find_dialect(head: str, separator: str | None, reading: Reading) -> Dialect:
    """Apostrophes are the quotes if they enclose cells on many lines, and never open one in vain."""
    if "'" in head and '"' not in head:
        lines = head.splitlines()[:_SAMPLE_RECORDS]
        if 5 * sum(bool(_IN_APOSTROPHES.search(line)) for line in lines) >= len(lines):
            dialect = Dialect(separator or _find_separator(head, "'", reading), False, "'")
            records = islice(dialect.records(head), _SAMPLE_RECORDS)
            if dialect.separator != ONE_COLUMN and not any(record.stray for record in records):
                return dialect
    return Dialect(separator or _find_separator(head, '"', reading))


def _find_separator(head: str, quote: str, reading: Reading) -> str:
    """The separator under which the first lines are most like a table."""
    if _AS_R_WRITES.fullmatch(head):
        return " "
    lines = [record.cells[0] for record in islice(Dialect(ONE_COLUMN).records(head), _SAMPLE_RECORDS)]
    if lines and _is_one_column(lines, reading):
        return ONE_COLUMN
    fits = {mark: _fit(head, Dialect(mark, quote=quote)) for mark in _CANDIDATES if mark in head}
    best = max(fits, key=lambda mark: fits[mark].regular, default=ONE_COLUMN)
    fit = fits.get(best, _Fit(0, 0))
    # Spaces are common inside cells, so they must also bring numbers to light.
    spaced = _fit(head, Dialect(" ", quote=quote))
    if spaced.regular >= max(fit.regular, 0.5) and spaced.numeric > (
        fit.numeric + 0.4 if fit.regular else 0.2
    ):
        return " "
    return best if fit.regular else ONE_COLUMN


def _is_one_column(lines: list[str], reading: Reading) -> bool:
    """Whether the commas and spaces that would pass for separators lie inside the cells of one column."""
    expected, (name, *cells) = reading.expected, lines
    if expected.decimal == "," and all(map(_may_have_decimal_comma, lines)):
        return True
    if not cells or any(mark in name for mark in _CANDIDATES):
        return False
    if expected.n_columns and len(expected.names) == 1 and folded(name) == folded(expected.names[0]):
        return True
    return all(" " not in cell and _may_have_decimal_comma(cell) for cell in cells)


def _may_have_decimal_comma(cell: str) -> bool:
    _, flags, unit = parse_numeral(cell)
    return not flags & BAD and flags & (POINT | DOUBTFUL) != POINT and (not unit or "," in cell)


def _fit(head: str, dialect: Dialect) -> _Fit:
    records = list(islice(dialect.records(head), _SAMPLE_RECORDS))
    records = [record for record in records if not record.is_comment] or records
    widths = Counter(len(record.cells) for record in records if len(record.cells) > 1)
    # A separator that neither opens the table nor runs through it is punctuation.
    if not widths or (
        len(records[0].cells) == 1 and widths.total() < min(len(records) / 2, len(records) - 2)
    ):
        return _Fit(0, 0)
    [(width, _)] = widths.most_common(1)
    usual = [record for record in records if len(record.cells) == width]
    torn = '"' in head and sum(any(cell.count('"') % 2 for cell in record.cells) for record in usual)
    cells = [cell for record in usual[-10:] for cell in record.filled[:50]]
    numbers = sum(map(is_bare_number, cells))
    return _Fit((len(usual) - torn / 2) / len(records), numbers / max(len(cells), 1))
