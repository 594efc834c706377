"""The labels of a table's rows: sent beside it, or one of its columns."""

from collections.abc import Collection, Sequence
from typing import Any, NamedTuple
from unicodedata import normalize

import numpy as np

from kernelsvm.arrays import Array
from kernelsvm.errors import Invalid, Notice, shown
from kernelsvm.tables.cells import Cells
from kernelsvm.tables.columns.inference import FEW_CATEGORIES, are_numbers
from kernelsvm.tables.columns.number_reading import NumberReading
from kernelsvm.tables.columns.values import TrainingColumns, Values
from kernelsvm.tables.notation.categories import NO_VALUE, by_value, category_key, plain_number
from kernelsvm.tables.notation.numerals import DOUBTFUL, PADDED, STORED

# Words that are no codes, though they are as short as one.
_SHORT_WORDS = {"NO", "OK", "NG", "ON", "UP", "IN", "HI", "LO", "GO"}
_REGIONS = {"EMEA", "APAC", "LATAM"}


class Labelling(NamedTuple):
    """`y` has a label for each row that is `present`; `cells` are the labels as sent, one for every row."""

    y: Array
    present: Array
    cells: Cells
    reading: NumberReading = NumberReading()


def sent_labels(cells: Cells, classes: Sequence[Any] | None = None) -> Labelling:
    """Labels that have types of their own. Only null is missing: "NA" is a label like any other."""
    if list in cells.types:
        rows = (row for row, label in enumerate(cells.values) if isinstance(label, list))
        raise cells.refuse(rows, "one label", "invalid_label", "A model cannot learn several labels a row.")
    if not cells.types & {type(None), float}:
        return _checked(cells, cells, np.ones(len(cells.values), bool), classes)
    present = np.array([value is not None and value == value for value in cells.values])
    return _checked(cells, cells, present, classes)


def training_labels(read: TrainingColumns, position: int, stated: str | None, regression: bool) -> Labelling:
    """Labels from a column. Those of a text file are numbers if all are plain numbers."""
    values, table = read(position), read.table
    is_duration = table.declared.get(position) == "duration"
    if stated == "number" or (not stated and (is_duration or (table.textual and _are_quantities(values)))):
        return quantities(values, NumberReading.learn(values, read, _remedy(values)))
    if not table.textual:
        return sent_labels(values.cells)
    words = set(values.spellings) if stated else {"NA"} if are_codes_like_na(values) else set()
    present = _labelled(values, words)
    decimal = "." if set(values.marks) == {"."} or values.numerals.have(STORED).any() else read.decimal or "."
    numbers = [plain_number(text, decimal) for text in values.spellings]
    are_plain = values.spread([number is not None for number in numbers], bool)
    if not are_plain.any() or not (are_plain | (~present if stated else values.blank)).all():
        if regression and are_numbers(values):
            return quantities(values, NumberReading.learn(values, read, _remedy(values)))
        return _spelt(values, values.spellings, present)
    if stated and len(by_value(filter(None, values.spellings))) > len(set(numbers) - {None}):
        return _spelt(values, values.spellings, present)  # Versions, such as 3.1 and 3.10.
    has_marks = values.marks or values.numerals.have(DOUBTFUL).any()
    reading = NumberReading(decimal if has_marks else read.decimal)
    return _spelt(values, numbers, are_plain)._replace(reading=reading)


def class_labels(values: Values, classes: Sequence[Any]) -> Labelling:
    """Labels from a column, to test a model that has these classes."""
    if not values.table.textual:
        return sent_labels(values.cells, classes)
    present, labels = _labelled(values, classes), values.spellings
    if not isinstance(classes[0], str):
        numbers = [plain_number(text, "," if "," in text else ".") for text in labels]
        are_plain = values.spread([number is not None for number in numbers], bool)
        if are_plain.any() and (are_plain | values.blank).all():
            return _spelt(values, numbers, are_plain, classes)
    return _spelt(values, labels, present, classes)


def _labelled(values: Values, words: Collection[Any]) -> Array:
    """A word for "missing" is a label if it is one of `words`."""
    return ~values.absent | values.spread([bool(text) and text in words for text in values.spellings], bool)


def are_codes_like_na(values: Values) -> bool:
    """Beside EU and AS, NA is North America. Beside MALE and FEMALE, or NO and YES, it is missing."""
    others = {text for text in values.spellings if text.lower() not in NO_VALUE}
    has_twin = any(len(text) == 2 and text not in _SHORT_WORDS for text in others) or others & _REGIONS
    return bool(has_twin) and all(text.isalpha() and text.isupper() for text in others)


def _spelt(
    values: Values, labels: list[Any], present: Array, classes: Sequence[Any] | None = None
) -> Labelling:
    """`labels` has one for each of the column's spellings."""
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
    numbers = values.numerals.values
    if len(np.unique(numbers[~np.isnan(numbers)])) <= FEW_CATEGORIES or not are_numbers(values):
        return False
    if (numbers % 1 > 0).any():
        return True
    return bool(np.nanmax(abs(numbers)) < 2**53) and not values.numerals.have(PADDED).any()


def _remedy(values: Values) -> str:
    return f"Correct it or leave it empty; if the labels are classes, set {values.setting('category')}."


def quantities(values: Values, reading: NumberReading) -> Labelling:
    numbers = reading.numbers(values, values.marks, _remedy(values))
    present = ~np.isnan(numbers)
    _require_some(values.cells, present)
    y = numbers[present]
    whole = (y % 1 == 0).all() and abs(y).max() <= 2**53
    return Labelling(y.astype(np.int64) if whole else y, present, values.cells, reading)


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
    text = normalize("NFC", str(label)).strip().strip("'")
    number = plain_number(text)
    return text.casefold() if number is None else repr(number)
