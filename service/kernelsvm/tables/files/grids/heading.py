"""What stands above the data: titles, the header, a row of units."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from kernelsvm.errors import Invalid, shown
from kernelsvm.lazy import cached_property
from kernelsvm.tables.files.grids.record import Record
from kernelsvm.tables.files.reading import Reading
from kernelsvm.tables.matching import folded
from kernelsvm.tables.notation.numerals import CURRENCIES, MISSING_WORDS, is_bare_number, parse_numeral
from kernelsvm.tables.table import Likeness

HEAD_RECORDS = 200
_MAX_ABOVE = 50
_MAX_JUDGED_COLUMNS = 60
_DATE_OR_AMOUNT = re.compile(r"\d{1,4}[-/.:]\d\d?[-/.:]\d[\d\sTZ:.+-]*|[-$€£¥]*\d[\d.,]* ?%?")
_SYMBOLS = {*CURRENCIES, "%"}


class Heading(NamedTuple):
    """`header` is None if there is none. `start` counts the records before the first row of data."""

    header: Record | None
    start: int


def head_size(reading: Reading) -> int:
    """How many of the first records `find_heading` needs."""
    return HEAD_RECORDS + min(int(reading.options.header or 0), 1 << 30)


def find_heading(head: Sequence[Record], reading: Reading) -> Heading:
    if not head:
        raise reading.no_rows()
    given = reading.options.header
    if type(given) is int:
        return _at_line(head, given, reading)
    judge = _Judge(head, reading)
    at = None if given is False else judge.header()
    if at is None and given:
        at = judge.first_row()
    first = min(judge.first_row(), judge.first_known_row) if at is None else at
    if first:
        reading.warn(
            "lines_skipped",
            f"starts at line {head[first].line}. What is above, from {shown(head[0].filled[0])} on, was "
            "skipped as a title. If that is wrong, set header to the line of the column names.",
        )
    if at is None:
        if given is None:
            message = f"was read as having no header. If line {head[first].line} names the columns, "
            reading.warn("no_header", message + "set header=true.")
        return Heading(None, first)
    if at + 2 < len(head) and judge.is_units(at + 1):
        message = f"line {head[at + 1].line} was skipped as a row of units. To read it as data, "
        reading.warn("lines_skipped", message + f"set header={head[at].line}.")
        return Heading(head[at], at + 2)
    return Heading(head[at], at + 1)


def _at_line(head: Sequence[Record], line: int, reading: Reading) -> Heading:
    for at, record in enumerate(head):
        if record.line == line:
            return Heading(record, at + 1)
    raise reading.invalid("no_header", f"has no column names on line {line}, where header says they are.")


def _is_missing(cell: str) -> bool:
    return cell.lower() in MISSING_WORDS


def _is_value(cell: str) -> bool:
    """Whether a cell that is not missing is a number or a date, and so no name."""
    return (
        bool(_DATE_OR_AMOUNT.fullmatch(cell)) or is_bare_number(cell) or parse_numeral(cell).unit in _SYMBOLS
    )


def _breadth(record: Record) -> int:
    # A row of group names repeats itself.
    return len(set(record.filled))


class _Judge:
    """Tells names from data by a model's columns, or by those that hold numbers or dates further down."""

    def __init__(self, head: Sequence[Record], reading: Reading) -> None:
        self.head, self.reading, self.expected = head, reading, reading.expected
        lower = head[len(head) // 2 :]
        self.width = max(len(record.filled) for record in lower)
        lower = [record for record in lower if self._is_wide(record)][-20:]
        self.valued = []
        for at in range(min(max(len(record.cells) for record in lower), _MAX_JUDGED_COLUMNS)):
            cells = [cell for cell in self._column(lower, at) if not _is_missing(cell)]
            if cells and 2 * sum(map(_is_value, cells)) >= len(cells):
                self.valued.append(at)
        self.sought = set(self.expected.names)

    def header(self) -> int | None:
        if (named := self._named()) is not None:
            return named
        if self.first_known_row == 0:
            return 0 if self._is_numbered(0) or self.reading.options.header else None
        at = self._wordy_header()
        return at if at is None or at < self.first_known_row or self.reading.options.header else None

    @cached_property
    def first_known_row(self) -> int:
        """The first record that the model, if there is one, could read as a row."""
        views = (self._likeness(record) for record in self.head[:_MAX_ABOVE])
        return next((at for at, view in enumerate(views) if view and not view.unreadable), len(self.head))

    def _likeness(self, record: Record, header: Record | None = None) -> Likeness | None:
        likeness = self.expected.likeness
        return likeness(record.cells, header.cells if header else None) if likeness else None

    def _named(self) -> int | None:
        """The record with most of the names that are sought, if only titles stand above it."""
        best, most = None, 0
        for at, record in enumerate(self.head[:_MAX_ABOVE]):
            if (count := self._n_sought(record)) > most:
                best, most = at, count
            if most == len(self.sought):
                break
        if best is None or not self._is_topmost(best, is_named=True):
            return None
        # A category that is spelt like one column's name makes no header.
        view = self._likeness(self.head[best]) if most < len(self.sought) else None
        return None if view and view.known and not view.unreadable else best

    def _wordy_header(self) -> int | None:
        top = self.head[:_MAX_ABOVE]
        wordy = [at for at, record in enumerate(top) if self._is_wide(record) and self._is_wordy(record)]
        if at := next((at for at in reversed(wordy) if self._is_topmost(at)), 0):
            return at
        first = self.first_row()
        if self._is_header(first):
            return first
        return first - 1 if first and self._heads(self.head[first - 1], self.head[first]) else None

    def _heads(self, above: Record, row: Record) -> bool:
        """Whether what looked like a title or a comment names the columns of the row right below."""
        if above.line + 1 < row.line or len(above.filled) < 2 or any(map(_is_value, above.filled)):
            return False
        if above.is_comment:
            return len(above.cells) - len(row.cells) in (0, int(above.cells[0] == "#"))
        # Too few names make a ragged table.
        return len(above.cells) == len(above.filled)

    def first_row(self) -> int:
        """The first record that is no title or comment."""
        for at, record in enumerate(self.head[:_MAX_ABOVE]):
            words, values = self._split(record)
            is_data = bool(values) and not words
            if record.is_comment:  # Or a row that starts with a colour or a rank: #ff0000, #1.
                is_data = is_data and len(record.cells) == len(self.head[-1].cells) and record.cells[0] != "#"
            if is_data or (self._is_wide(record) and not record.is_comment):
                return at
        return 0

    def is_units(self, at: int) -> bool:
        record = self.head[at]
        if (view := self._likeness(record, self.head[at - 1])) and (view.known or not view.unreadable):
            return False
        words, values = self._split(record)
        alone = len(words) == sum(not _is_missing(cell) for cell in record.filled) < len(record.cells)
        short = all(len(cell) <= 12 for cell in record.filled)
        return bool(words) and not values and (len(words) > 1 or alone) and short and not self._recurs(at)

    def _is_header(self, at: int) -> bool:
        record = self.head[at]
        words, values = self._split(record)
        if self.reading.options.header:
            return True
        if not self.valued:
            return self._is_header_of_text(at)
        if not words:
            return self._is_numbered(at)
        years = len(values) > 1 and all(v.isdecimal() and len(v) < 5 for v in values)
        if len(words) > len(values) or (years and all(int(b) - int(a) == 1 for a, b in pairwise(values))):
            return True
        raise self._ambiguous(
            at, f"above columns of numbers it has both {shown(words[0])} and {shown(values[0])}"
        )

    def _ambiguous(self, at: int, why: str) -> Invalid:
        message = f"line {self.head[at].line} could be column names or data: {why}."
        return self.reading.invalid("ambiguous_header", f"{message} Set header=true or header=false.")

    def _is_header_of_text(self, at: int) -> bool:
        reading = self.reading
        if (view := self._likeness(self.head[at])) and view.unreadable:
            return not view.known and at + 1 < len(self.head)
        # Rows for a model have its column names, which were not found, or none.
        if (
            self._recurs(at)
            or self.expected.n_columns is not None
            or self.expected.n_rows == len(self.head) - at
        ):
            return False
        message = f"line {self.head[at].line} was taken for column names. If it is data, set header=false."
        reading.warn("header_guessed", message)
        return True

    def _is_numbered(self, at: int) -> bool:
        """pandas names columns 0, 1, 2... Its index shows that, or else that no row is whole numbers."""
        record, below = self.head[at], self.head[at + 1 :]
        cells = record.filled
        if not below or any(cell != str(number) for number, cell in enumerate(cells)):
            return False
        if record.cells == ["", *cells] and len(cells) == self.expected.n_columns:
            return True
        if len(cells) < 3 or any(all(cell.lstrip("-").isdecimal() for cell in each.filled) for each in below):
            return False
        if self.first_known_row == at and not self.reading.options.header:
            raise self._ambiguous(at, "it counts from 0, as pandas numbers columns")
        message = f"line {record.line} was taken for column numbers. If it is data, set header=false."
        self.reading.warn("header_guessed", message)
        return True

    def _is_topmost(self, at: int, is_named: bool = False) -> bool:
        """Whether all that is above this record is too narrow to be part of the table."""
        for above, below in pairwise(self.head[: at + 1]):
            words, values = self._split(above)
            apart = below.line > above.line + 1 or self.head[at].line > self.head[0].line + at
            noted = len(above.filled) <= 2 and apart and not _is_value(above.filled[0])
            narrow = _breadth(above) < _breadth(self.head[at]) and (
                bool(words) or not values or len(above.filled) <= 2
            )
            # A model's names are proof enough, if what is above them is no row of its.
            view = self._likeness(above, self.head[at]) if is_named else None
            if not (above.is_comment or narrow or (noted and is_named) or (view and view.unreadable)):
                return False
        return self.valued != [] or at == self.first_row() or is_named

    @cached_property
    def _folded_names(self) -> dict[str, str]:
        return {folded(name): name for name in self.sought}

    def _n_sought(self, record: Record) -> int:
        found = self.sought.intersection(record.cells)
        # Folding is slow, and of no use for numbers.
        if len(found) < len(self.sought) and not all(map(is_bare_number, record.cells[:_MAX_JUDGED_COLUMNS])):
            words = (cell.lstrip("# ") for cell in record.filled if cell.strip("-.0123456789"))
            found |= {self._folded_names[key] for key in self._folded_names.keys() & map(folded, words)}
        is_whole = len(found) == len(self.sought)
        if not found or not ((is_whole and self.expected.likeness) or self._is_wide(record)):
            return 0
        # A name such as 0 may as well be a value, unless the whole row is such names.
        if is_whole and len(found) > 2:
            return len(found)
        if n_words := sum(not _is_value(name) for name in found):
            return len(found) if is_whole else n_words
        if not (is_whole and self.expected.likeness and record is self.head[0] and len(self.head) > 1):
            return 0
        is_row = self.first_known_row == 0 and record.cells[0] and max(map(len, found)) < 4
        if is_row and not self.reading.options.header:
            raise self._ambiguous(0, "the model's column names are small numbers")
        return len(found)

    def _is_wide(self, record: Record) -> bool:
        is_beside_index = len(record.cells) == self.width == 2 and not record.cells[0]
        return 2 * len(record.filled) > self.width or is_beside_index

    def _is_wordy(self, record: Record) -> bool:
        words, values = self._split(record)
        return 2 * len(words) > len(self.valued) and not values and not record.is_comment

    def _split(self, record: Record) -> tuple[list[str], list[str]]:
        """The words and the values that a record has in the columns of values."""
        cells = [record.cells[at] for at in self.valued if at < len(record.cells)]
        cells = [cell for cell in cells if not _is_missing(cell)]
        return [cell for cell in cells if not _is_value(cell)], [cell for cell in cells if _is_value(cell)]

    def _recurs(self, at: int) -> bool:
        """Whether one of a record's words is also further down its column, as a category is."""
        cells = enumerate(self.head[at].cells[:_MAX_JUDGED_COLUMNS])
        below = self.head[at + 1 :]
        return any(not _is_missing(cell) and cell in self._column(below, column) for column, cell in cells)

    @staticmethod
    def _column(records: Sequence[Record], at: int) -> list[str]:
        return [record.cells[at] for record in records if at < len(record.cells)]
