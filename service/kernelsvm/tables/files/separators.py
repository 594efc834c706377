"""Which character parts the cells of a text file."""

from collections import Counter
from itertools import islice
from typing import NamedTuple

from kernelsvm.tables.files.options import ONE_COLUMN
from kernelsvm.tables.files.reading import Reading
from kernelsvm.tables.files.records import Dialect
from kernelsvm.tables.number_text import parse_number

# Of two that fit equally well the earlier wins: commas are the likelier to be inside cells.
_CANDIDATES = "\t;|,"
_SAMPLE_RECORDS = 60


class _Fit(NamedTuple):
    """The shares of records that have the usual width, and of their cells that are numbers."""

    regular: float
    numeric: float


def find_separator(head: str, reading: Reading) -> str:
    """The separator under which the first lines are most like a table."""
    lines = [record.cells[0] for record in islice(Dialect(ONE_COLUMN).records(head), _SAMPLE_RECORDS)]
    if lines and _is_one_column(lines, reading):
        return ONE_COLUMN
    fits = {mark: _fit(head, mark) for mark in _CANDIDATES if mark in head}
    best = max(fits, key=lambda mark: fits[mark].regular, default=ONE_COLUMN)
    fit = fits.get(best, _Fit(0, 0))
    # Spaces are common inside cells, so they must also bring numbers to light.
    spaced = _fit(head, " ")
    if spaced.regular >= max(fit.regular, 0.5) and spaced.numeric > (
        fit.numeric + 0.4 if fit.regular else 0.2
    ):
        return " "
    return best if fit.regular else ONE_COLUMN


def _is_one_column(lines: list[str], reading: Reading) -> bool:
    """Whether a name stands alone above cells whose commas and spaces would pass for separators."""
    name, *cells = lines
    if not cells or any(mark in name for mark in _CANDIDATES):
        return False
    sought = {each.casefold() for each in reading.names}
    if reading.n_columns == 1 and name.casefold() in sought:
        return True
    return all(" " not in cell and parse_number(cell, ",") is not None for cell in cells)


def _fit(head: str, separator: str) -> _Fit:
    records = list(islice(Dialect(separator).records(head), _SAMPLE_RECORDS))
    records = [record for record in records if not record.is_comment] or records
    widths = Counter(len(record.cells) for record in records if len(record.cells) > 1)
    # A separator that neither opens the table nor runs through it is punctuation.
    if not widths or (
        len(records[0].cells) == 1 and widths.total() < min(len(records) / 2, len(records) - 2)
    ):
        return _Fit(0, 0)
    [(width, _)] = widths.most_common(1)
    usual = [record for record in records if len(record.cells) == width]
    torn = sum(any(cell.count('"') % 2 for cell in record.cells) for record in usual)
    cells = [cell for record in usual[-10:] for cell in record.filled[:50]]
    numbers = sum(parse_number(cell) is not None or parse_number(cell, ",") is not None for cell in cells)
    return _Fit((len(usual) - torn / 2) / len(records), numbers / max(len(cells), 1))
