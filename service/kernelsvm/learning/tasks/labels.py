"""Labels as the caller wrote them, and as the positions 0..k-1 that the mathematics uses."""

import json
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from kernelsvm.arrays import Array
from kernelsvm.errors import Invalid, Notice, shown, suggestion

Label: TypeAlias = bool | int | float | str


class Labels(NamedTuple):
    """The sorted `classes`, and for each row the position of its class; (n,)."""

    classes: list[Label]
    codes: Array

    @classmethod
    def of(cls, y: Array) -> "Labels":
        if y.dtype != object:
            distinct, codes = np.unique(y, return_inverse=True)
            return cls(distinct.tolist(), codes)
        # Hashing is many times faster than NumPy's sort of Python objects.
        values = y.tolist()
        classes = sorted(set(values))
        position = {label: at for at, label in enumerate(classes)}
        return cls(classes, np.fromiter(map(position.__getitem__, values), np.intp, len(values)))


def label_array(classes: Sequence[Label]) -> Array:
    """An array whose `tolist` gives the same values and types. NumPy's own strings drop trailing NULs."""
    return np.array(classes, dtype=object if isinstance(classes[0], str) else None)


def show_label(label: Any) -> str:
    """A label for a message, with booleans as JSON spells them."""
    return json.dumps(label) if isinstance(label, bool) else shown(label)


def show_labels(labels: Sequence[Label], at_most: int = 10) -> str:
    listed = ", ".join(map(show_label, labels[:at_most]))
    return listed if len(labels) <= at_most else f"{listed} and {len(labels) - at_most} more"


def class_named(name: Any, classes: list[Label], option: str) -> int:
    """Its position. JSON keys, queries and flags are text, so "1" and "true" name the classes 1 and true."""
    label = name
    if isinstance(name, str) and not isinstance(classes[0], str):
        with suppress(ValueError):
            label = json.loads(name.lower()) if len(name) < 100 else name
    elif isinstance(classes[0], str) and isinstance(name, bool | int | float):
        label = json.dumps(name)
    if label in classes:
        return classes.index(label)
    hint = suggestion(str(name), (each for each in classes if isinstance(each, str)))
    raise Invalid(
        f"{option} names {show_label(name)}, but the classes are {show_labels(classes)}.{hint}",
        code="unknown_class",
        field=option,
    )


def read_classes(y: Array) -> Labels:
    """The classes in `y`, refusing labels that no classifier can be fitted to."""
    labels = Labels.of(y)
    if len(labels.classes) < 2:
        message = f"y must hold at least two classes, but it has one class: {show_labels(labels.classes)}."
        raise Invalid(message, code="one_class", field="y")
    return labels


def label_notices(labels: Labels) -> list[Notice]:
    n_rows, n_classes = len(labels.codes), len(labels.classes)
    if n_rows <= 20 or 2 * n_classes <= n_rows:
        return []
    message = (
        f"y has {n_classes} classes in {n_rows} rows, too few rows a class to learn from. "
        "Check that it holds the labels, not an id or a measurement."
    )
    return [Notice("many_classes", message)]
