"""The options of collections."""

from kernelsvm.options.kinds import (
    COLUMN,
    Option,
    any_list,
    choice,
    column_list,
    flag,
    is_column,
    is_number,
    kernel_option,
    number,
    text,
)
from kernelsvm.options.reading import COLUMN_OPTIONS, ROW_OPTIONS
from kernelsvm.options.training import SCALES

CELLS = {"title": "Cells", "type": "object"}
ID = {"type": ["string", "integer"]}

ID_OPTIONS = {
    "id": Option("The column of ids.", "a column's name or position", is_column, COLUMN),
    "ids": any_list("In place of id: one id a row, a text or a whole number.", ID),
}

# Keywords of `Roles`.
ROLE_OPTIONS = {
    **ID_OPTIONS,
    "keep": column_list("Columns that neighbours come with, and that are not compared."),
    "show": column_list("Columns that neighbours come with, and that are compared too."),
    **COLUMN_OPTIONS,
    "date_order": ROW_OPTIONS["date_order"],
}

COMPARISON_OPTIONS = {
    "kernel": kernel_option("Unset: the columns choose it."),
    "scale": choice("How a named kernel's numbers are scaled. Unset: none.", SCALES, title="Scale"),
    "model": text("In place of `kernel`: a model, whose columns, scaling and kernel are copied."),
}

TIMEOUT = number("When to stop the job. Unset: the server's setting.", 0, 1e7, above=True)
WHERE = Option(
    'Only the items that meet these conditions: {"kind": "tea", "price": {"lt": 20}}.',
    "an object from column to condition",
    lambda value: isinstance(value, dict),
    {"type": "object"},
    title="Filter",
)


def min_similarity(description: str, *, required: bool = False) -> Option:
    return Option(description, "a number", is_number, {"type": "number"}, required=required)


SEARCH_OPTIONS = {
    "collection": text("In place of Y: a collection, with its own columns and kernel."),
    "ids": any_list("In place of X: items of the collection. Each is left out of its own answer.", ID),
    "min_similarity": min_similarity("Only the items that are at least this similar."),
    "where": WHERE,
    "explain_columns": flag("Give each column's part in each match."),
}

DUPLICATES_OPTIONS = {
    "min_similarity": min_similarity("Pairs that are at least this similar.", required=True),
    "where": WHERE,
    "date_order": ROW_OPTIONS["date_order"],
    "timeout_seconds": TIMEOUT,
}
