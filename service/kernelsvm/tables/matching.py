"""Which column of a new table is which of the columns that are expected."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from kernelsvm.arrays import ColumnRef
from kernelsvm.errors import FieldError, Invalid, Notice, shown, suggestion
from kernelsvm.tables.cells import refusal
from kernelsvm.tables.table import Table

_MAX_LISTED = 10


class Match(NamedTuple):
    """For each expected column, its position in the table; None when the table is just those, in order."""

    positions: Sequence[int] | None
    spare: Sequence[int] = ()
    warnings: tuple[Notice, ...] = ()

    def notices(self, table: Table, echoed: Sequence[int] = ()) -> tuple[Notice, ...]:
        """A spare column that is `echoed` has its use."""
        if not (labels := [table.label(at) for at in self.spare if at not in echoed]):
            return self.warnings
        message = f"These columns of {table.field} were ignored: {listed(labels)}."
        return (*self.warnings, Notice("ignored_columns", message))


def match_names(table: Table, names: tuple[str, ...], target: int | None = None) -> Match:
    """Find each name: as it is, or else without regard to letter case, spaces and underscores."""
    if table.names == names and target is None:
        return Match(None)
    spare = {name: at for at, name in enumerate(table.names or ()) if at != target}
    found = {name: spare.pop(name) for name in names if name in spare}
    alike = defaultdict(list)
    for name in spare:
        alike[folded(name)].append(name)
    for name in names:
        if name not in found and len(alike[folded(name)]) == 1:
            found[name] = spare.pop(alike[folded(name)].pop())
    if len(found) < len(names):
        near = list(spare)[:1000]  # Looking for a near name is slow, and only a courtesy.
        raise refusal((_absent(table, name, near) for name in names if name not in found), "missing_column")
    if spare and not table.ordered:
        _refuse_respelt_keys(table, found, spare)
    return Match([found[name] for name in names], list(spare.values()))


def _refuse_respelt_keys(table: Table, found: dict[str, int], spare: dict[str, int]) -> None:
    """Alone, such an object would be read by its own spelling. Among others it would lose the value."""
    used = {folded(name): at for name, at in found.items()}
    for name, at in spare.items():
        if (twin := used.get(folded(name))) is not None:
            pairs = zip(table.read_column(twin), table.read_column(at), strict=True)
            if any(own is None and other is not None for own, other in pairs):
                message = f"{table.field} spells one column as {table.label(twin)} and as {shown(name)}."
                raise Invalid(f"{message} Spell it one way.", code="duplicate_column", field=table.field)


def find_name(table: Table, name: str) -> int | None:
    try:
        return (match_names(table, (name,)).positions or [0])[0]
    except Invalid:
        return None


def match_positions(
    table: Table, positions: Sequence[int], shapes: Mapping[int, Sequence[int]], target: int | None = None
) -> Match:
    """Rows hold the training columns at `positions` alone, or the one of `shapes` that is as wide."""
    if not table.names and target is None and table.n_columns == len(positions):
        return Match(None)
    offered = [at for at in range(table.n_columns) if at != target]
    if table.declared.get(0) == "index" and target != 0 and len(offered) - 1 in (len(positions), *shapes):
        del offered[0]
    warnings: tuple[Notice, ...] = ()
    if not table.ordered and len(offered) > 1:
        offered = _by_number(table, offered)
    elif table.names:
        message = f"The columns of {table.field} were taken in order: the rows to match have no column names."
        warnings = (Notice("columns_by_position", message),)
    shape = positions if len(offered) == len(positions) else shapes.get(len(offered))
    if shape is None:
        beside = "" if target is None else " beside the target"
        message = f"{table.field} must have {len(positions)} values a row{beside}, got {len(offered)}."
        raise Invalid(message, code="wrong_width", field=table.field)
    places = dict(zip(shape, offered, strict=True))
    found = [places.pop(position) for position in positions]
    return Match(found, list(places.values()), warnings)


def _by_number(table: Table, offered: list[int]) -> list[int]:
    """Objects' keys have no order, unless they are positions, as pandas writes for numbered columns."""
    numbers = {str(number): number for number in range(table.n_columns)}
    if all(table.name(at) in numbers for at in offered):
        return sorted(offered, key=lambda at: numbers[table.name(at) or ""])
    message = (
        f"{table.field} has objects, whose keys have no order, and the rows to match have no column names. "
        "Send lists, or put the keys in order with columns."
    )
    raise Invalid(message, code="unordered_columns", field=table.field)


def echo(table: Table, refs: Sequence[ColumnRef], field: str = "keep") -> dict[str, list[Any]]:
    """The columns that `refs` name, as they were sent, by name (or by position, where they have none)."""
    columns = {}
    for at in table.positions(refs, field):
        cells = table.cells(at)
        cells.require({"number", "boolean", "text", "missing"}, "a single value", "invalid_cell")
        columns[table.name(at) or str(at)] = [None if cell != cell else cell for cell in cells.values]
    return columns


def listed(items: Sequence[str]) -> str:
    more = f" and {len(items) - _MAX_LISTED} more" if len(items) > _MAX_LISTED else ""
    return ", ".join(items[:_MAX_LISTED]) + more


def folded(name: str) -> str:
    return re.sub(r"[\s_']+", "", unicodedata.normalize("NFKC", name)).casefold()


def _absent(table: Table, name: str, spare: list[str]) -> FieldError:
    hint = suggestion(name, spare).replace("Did you mean", "Is it misspelt as", 1)
    return FieldError(table.field, f"{table.field} needs a column {shown(name)}, and has none.{hint}")
