"""How one file writes its numbers: the decimal mark, and units typed beside them."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any

from kernelsvm.arrays import Array
from kernelsvm.errors import shown
from kernelsvm.tables.files.reading import Reading
from kernelsvm.tables.number_text import MISSING_WORDS, OTHER_MARK, all_numbers, marks_shown, parse_number

_SAMPLE_CELLS = 4000
_WITH_UNIT = re.compile(r"[-(]?([$€£¥]) ?-?[\d.,]+\)?|-?[\d.,]+(?: ?([%$€£¥])| ([^\W\d_]{1,3}|°[CF]))")


def usual_mark(cells: Sequence[str]) -> str | None:
    """The decimal mark that most of `cells` show, if any shows one."""
    counts = Counter(marks_shown(cells))
    return max(".,", key=counts.__getitem__) if counts else None


class Notation:
    """`1,500` is read as the file's other numbers show; where none does, the caller is asked or told."""

    def __init__(
        self,
        columns: list[Any],
        names: Sequence[str] | None,
        locate: Callable[[int], str],
        reading: Reading,
        separator: str | None,
    ) -> None:
        self._columns, self._locate, self._reading = list(columns), locate, reading
        self._n_sampled = max(_SAMPLE_CELLS // len(columns), 8)
        self._doubts: dict[int, str] = {}
        for at in range(len(columns)):
            self._strip_unit(at, shown(names[at]) if names else str(at))
        first = [cell for column in self._columns for cell in column[: self._n_sampled].to_pylist()]
        self.decimal = reading.options.decimal or usual_mark(first) or self._search(separator)

    def numbers(self, position: int) -> Array | None:
        column = self._columns[position]
        values = all_numbers(column, self.decimal)
        if values is not None and position in self._doubts:
            raise self._reading.invalid(
                "ambiguous_decimal",
                f"{self._place(position, self._doubts[position])}, where the comma could mark decimals or "
                "thousands. Set decimal to ',' for decimals, or to '.' for thousands.",
            )
        if values is None and not self._reading.options.decimal:
            # A column pasted from elsewhere may have the other mark.
            return all_numbers(column, OTHER_MARK[self.decimal])
        return values

    def _search(self, separator: str | None) -> str:
        """The mark, when the first rows do not show it."""
        marked = [self._marked(column) for column in self._columns]
        if mark := usual_mark([cell for cells in marked for cell in cells]):
            return mark
        told = False
        for at, cells in enumerate(marked):
            cell = next((c for c in cells if parse_number(c) is not None and c[0].isdigit()), None)
            if cell and "," in cell and separator != ",":
                self._doubts[at] = cell
            elif cell and not told and ("," in cell or separator == ";"):
                told = True
                self._reading.warn(
                    "decimal_guessed",
                    f"{self._place(at, cell)}, which was read as {parse_number(cell):g}. "
                    "If the file has decimal commas, set decimal to ','.",
                )
        return "."

    def _marked(self, column: Any) -> list[str]:
        """Some of a column's cells that have a point or a comma, those that could tell which coming first."""
        import pyarrow.compute as pc

        cells = column.filter(pc.match_substring_regex(column, r"^[-+(]?[\d ]*[.,]\d"))
        telling = cells.filter(pc.invert(pc.match_substring_regex(cells, r"^[-+(]?[1-9]\d?\d?[.,]\d{3}\)?$")))
        return telling[: self._n_sampled].to_pylist() + cells[: self._n_sampled].to_pylist()

    def _place(self, position: int, cell: str) -> str:
        import pyarrow.compute as pc

        return f"{self._locate(pc.index(self._columns[position], cell).as_py())} has {shown(cell)}"

    def _strip_unit(self, position: int, label: str) -> None:
        import pyarrow.compute as pc

        column = self._columns[position]
        cells = [cell for cell in column[:8].to_pylist() if cell.lower() not in MISSING_WORDS]
        matches = [_WITH_UNIT.fullmatch(cell) for cell in cells]
        units = {match and (match[1] or match[2] or match[3]) for match in matches}
        if len(units) != 1 or not (unit := units.pop()):
            return
        bare = pc.utf8_trim_whitespace(pc.replace_substring(column, unit, "", max_replacements=1))
        if any(all_numbers(bare, mark) is not None for mark in OTHER_MARK):
            self._columns[position] = bare
            message = f"column {label} has {shown(unit)} beside its numbers, which were read without it."
            self._reading.warn("unit_removed", message)
