"""The lines below a header that do not fit it: notes, rows of another width, and stray quotes."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from kernelsvm.errors import FieldError, shown
from kernelsvm.tables.cells import refusal
from kernelsvm.tables.files.grids.grid import is_note
from kernelsvm.tables.files.grids.record import Record
from kernelsvm.tables.files.reading import Reading
from kernelsvm.tables.files.text.dialect import Dialect

_OFTEN_EMPTY = re.compile("note|comment|remark|memo", re.IGNORECASE)


def without_notes(records: list[Record], width: int, reading: Reading) -> list[Record]:
    """Comments go, and so do short notes that a blank line sets apart below the table."""
    kept = [r for r in records if not (r.is_comment and len(r.cells) != width)]
    end = len(kept)
    for at in range(len(kept) - 1, 0, -1):
        cells, above = kept[at].cells, kept[at - 1]
        if any(cells) and (len(cells) >= width or (len(cells) > 1 and not is_note(cells[0]))):
            break
        if any(cells) and (kept[at].line > above.end_line or not any(above.cells)):
            end = at
    if not (kept := kept[:end]):
        raise reading.no_rows()
    lines = {record.line for record in kept}
    if notes := [record for record in records if record.line not in lines and any(record.cells)]:
        reading.warn(
            "lines_skipped",
            f"has {len(notes)} line(s) that were skipped as notes, "
            f"the first being line {notes[0].line}: {shown(notes[0].filled[0])}.",
        )
    return kept


def require_width(
    records: Sequence[Record], model: Record, is_header: bool, text: str, dialect: Dialect, reading: Reading
) -> None:
    """`model` is the header, or else the first row. Empty cells at a row's end lose nothing."""
    width = len(model.cells)
    least = width - list(map(bool, reversed(model.cells))).index(True) if is_header else width
    rows = [record for record in records if any(record.cells)]
    ragged = [r for r in rows if len(r.cells) < least or any(r.cells[width:])]
    if ragged and is_header and dialect.separator != " ":
        n_filled = Counter(at for row in rows for at, cell in enumerate(row.cells) if cell)
        names = model.cells[:least]
        ragged = [r for r in ragged if not _omits_empty_cells(r, names, n_filled, len(rows) - 1, len(text))]

    def faults() -> Iterator[FieldError]:
        for record in ragged:
            remedy = "Mend the line (quote a value that holds the separator)"
            if record.stray or record.end > len(text):
                remedy = (
                    "Close its quote" if record.stray else "Check that the file is not cut off, mend the line"
                )
            yield FieldError(
                reading.field,
                f"{reading.field} line {record.line} must have {width} values like line {model.line}, got "
                f"{len(record.cells)}. {remedy}, or set separator (taken to be {shown(dialect.separator)}) "
                "or header (the line of the column names).",
            )

    if ragged:
        raise refusal(faults(), "ragged_rows")


def _omits_empty_cells(
    row: Record, names: list[str], n_filled: Counter[int], n_others: int, size: int
) -> bool:
    """Whether the columns that a short row lacks are ones that can be empty. If not, it lost a value."""
    if row.stray or len(row.cells) >= len(names) or (len(row.cells) == 1 and is_note(row.cells[0])):
        return False
    lacking = range(len(row.cells), len(names))
    if row.end > size:  # With no line end, the file may have been cut off.
        return n_others > 0 and all(2 * n_filled[at] <= n_others for at in lacking)
    return all(n_filled[at] < max(n_others, 1) or _OFTEN_EMPTY.search(names[at]) for at in lacking)


def warn_of_quotes(records: Sequence[Record], text: str, dialect: Dialect, reading: Reading) -> None:
    if dialect.quote not in text:
        return
    if stray := next((record for record in records if record.stray), None):
        message = (
            f"has quotes that enclose no whole cell, first on line {stray.line}. They were kept as text."
        )
        reading.warn("stray_quotes", message)
    for record in records:
        least = max(len(record.cells) - 1, 1)
        if any(
            "\n" in cell and cell.partition("\n")[2].count(dialect.separator) >= least
            for cell in record.cells
        ):
            reading.warn(
                "stray_quotes",
                f"line {record.line} opens a quote that takes in lines which look like rows. "
                "They were read as one cell; if they are rows, remove the quote.",
            )
            return
