"""Which column of a new table is which of the columns that are expected."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from kernelsvm.errors import FieldError, Invalid, Notice, shown, suggestion
from kernelsvm.tables.cells import refusal
from kernelsvm.tables.table import Table

_MAX_LISTED = 10


class Match(NamedTuple):
    """For each expected column, its position in the table; None when the table is just those, in order."""

    positions: Sequence[int] | None
    warnings: tuple[Notice, ...] = ()


def match_names(table: Table, names: tuple[str, ...]) -> Match:
    """Find each name: as it is, or else without regard to letter case and padding."""
    if table.names == names:
        return Match(None)
    spare = {name: at for at, name in enumerate(table.names or ())}
    found = {name: spare.pop(name) for name in names if name in spare}
    alike = defaultdict(list)
    for name in spare:
        alike[_folded(name)].append(name)
    for name in names:
        if name not in found and len(alike[_folded(name)]) == 1:
            found[name] = spare.pop(alike[_folded(name)].pop())
    if len(found) < len(names):
        near = list(spare)[:1000]  # Looking for a near name is slow, and only a courtesy.
        raise refusal((_absent(table, name, near) for name in names if name not in found), "missing_column")
    return Match([found[name] for name in names], _ignored(table, list(spare.values())))


def match_positions(table: Table, positions: Sequence[int], source_width: int) -> Match:
    """Rows hold the expected columns alone, or all `source_width` columns that they were taken from."""
    if table.n_columns not in (len(positions), source_width):
        message = f"{table.field} must have {len(positions)} values a row, got {table.n_columns}."
        raise Invalid(message, code="wrong_width", field=table.field)
    warnings: tuple[Notice, ...] = ()
    if table.names:
        message = f"The columns of {table.field} were taken in order: the rows to match have no column names."
        warnings = (Notice("columns_by_position", message),)
    if table.n_columns == len(positions):
        return Match(None, warnings)
    return Match(positions, warnings + _ignored(table, sorted(set(range(source_width)) - set(positions))))


def _folded(name: str) -> str:
    return name.strip().casefold()


def _absent(table: Table, name: str, spare: list[str]) -> FieldError:
    hint = suggestion(name, spare).replace("Did you mean", "Is it misspelt as", 1)
    return FieldError(table.field, f"{table.field} needs a column {shown(name)}, and has none.{hint}")


def _ignored(table: Table, positions: list[int]) -> tuple[Notice, ...]:
    if not positions:
        return ()
    listed = ", ".join(map(table.label, positions[:_MAX_LISTED]))
    more = f" and {len(positions) - _MAX_LISTED} more" if len(positions) > _MAX_LISTED else ""
    return (Notice("ignored_columns", f"These columns of {table.field} were ignored: {listed}{more}."),)
