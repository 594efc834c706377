"""The labels of a table's rows: sent beside it, or one of its columns."""

from collections.abc import Sequence
from typing import Any, NamedTuple
from unicodedata import normalize

import numpy as np

from kernelsvm.arrays import Array
from kernelsvm.errors import Invalid, Notice, shown
from kernelsvm.tables.cells import Cells
from kernelsvm.tables.columns.column_types import category_key
from kernelsvm.tables.columns.inference import FEW_CATEGORIES, are_numbers
from kernelsvm.tables.columns.values import Values, plain_number


class Labelling(NamedTuple):
    """`y` has a label for each row that is `present`; `cells` are the labels as sent, one for every row."""

    y: Array
    present: Array
    cells: Cells


def sent_labels(cells: Cells, classes: Sequence[Any] | None = None) -> Labelling:
    """Labels that have types of their own. Only null is missing: "NA" is a label like any other."""
    if not cells.types & {type(None), float}:
        return _checked(cells, cells, np.ones(len(cells.values), bool), classes)
    present = np.array([value is not None and value == value for value in cells.values])
    return _checked(cells, cells, present, classes)


def column_labels(values: Values, stated: str | None, classes: Sequence[Any] | None = None) -> Labelling:
    """Labels from a column. Those of a text file are numbers if all are plain numbers."""
    if stated == "number":
        return _quantities(values)
    if not values.table.textual:
        return sent_labels(values.cells, classes)
    if classes is None and stated is None and _are_quantities(values):
        return _quantities(values)
    present = ~values.absent
    if stated or classes:
        # A word for "missing" is a label where the caller or the model says so.
        known = [bool(text) and (classes is None or text in classes) for text in values.spellings]
        present |= values.spread(known, bool)
    labels: list[Any] = values.spellings
    if not classes or not isinstance(classes[0], str):
        numbers = [plain_number(text, values.table.decimal) for text in labels]
        are_plain = values.spread([number is not None for number in numbers], bool)
        if are_plain.any() and (are_plain | (values.blank if stated is None else ~present)).all():
            labels, present = numbers, are_plain
    read = Cells(values.spread(labels, object).tolist(), values.cells.locate)
    return _checked(read, values.cells, present, classes)


def lookalikes(y: Array) -> tuple[Notice, ...]:
    """Labels come back as they were sent, so near twins stay apart; but they are probably a slip."""
    seen: dict[str, str] = {}
    for label in sorted(set(y.tolist())) if y.dtype == object else ():
        if (twin := seen.setdefault(category_key(normalize("NFKC", label).strip(" .")), label)) != label:
            message = f"The labels {shown(twin)} and {shown(label)} count as two classes."
            return (Notice("similar_labels", f"{message} Spell them alike if they are one."),)
    return ()


def _are_quantities(values: Values) -> bool:
    """Whether the column is numbers however they are spelt. Codes, such as 01, are not."""
    numbers = values.parsed.values
    if len(np.unique(numbers[~np.isnan(numbers)])) <= FEW_CATEGORIES or not are_numbers(values):
        return False
    if (numbers % 1 > 0).any():
        return True
    is_code = (text[:1] == "0" and text[1:2].isdigit() for text in values.spellings)
    return bool(np.nanmax(abs(numbers)) < 2**53) and not any(is_code)


def _quantities(values: Values) -> Labelling:
    remedy = f"Correct it or leave it empty; if the labels are classes, set {values.setting('category')}."
    numbers = values.numbers(remedy)
    present = ~np.isnan(numbers)
    _require_some(values.cells, present)
    y = numbers[present]
    whole = (y % 1 == 0).all() and abs(y).max() <= 2**53
    return Labelling(y.astype(np.int64) if whole else y, present, values.cells)


def _checked(read: Cells, sent: Cells, present: Array, classes: Sequence[Any] | None) -> Labelling:
    _require_some(sent, present)
    kept = read if present.all() else read.take(np.flatnonzero(present))
    return Labelling((_as_classes(kept, classes) if classes else kept).labels(), present, sent)


def _require_some(cells: Cells, present: Array) -> None:
    if not present.any():
        field, place = cells.locate(0)
        message = f"No row has a label: there is none at {place}, nor further down."
        raise Invalid(message, code="no_labels", field=field)


def _as_classes(cells: Cells, classes: Sequence[Any]) -> Cells:
    """Spell labels as the model does: a file's `1` is the class 1 or "1", and its `TRUE` is true."""
    cells.require({"number", "boolean", "text"}, "a label (a number, a text or a boolean)", "invalid_label")
    by_meaning: dict[str, Any] = {}
    for label in classes:
        by_meaning.setdefault(_meaning(label), label)
    exact = {label for label in classes if isinstance(label, str)}
    spelt = {
        label: label if label in exact else by_meaning.get(_meaning(label), label)
        for label in set(cells.values)
    }
    return Cells([spelt[label] for label in cells.values], cells.locate)


def _meaning(label: Any) -> str:
    text = str(label).strip()
    number = plain_number(text)
    return text.casefold() if number is None else repr(number)
