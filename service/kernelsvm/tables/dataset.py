"""A table split into features, labels and weights: for training, or for testing a model."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from scipy import sparse

from kernelsvm.allowance import take_memory
from kernelsvm.arrays import UNRELATED, Array, ColumnRef, Relations, Rows
from kernelsvm.errors import Invalid, Notice, shown
from kernelsvm.tables.cells import Cells
from kernelsvm.tables.columns.column_types import Target
from kernelsvm.tables.columns.features import Encoded
from kernelsvm.tables.columns.inference import ColumnOptions, Need
from kernelsvm.tables.columns.number_reading import NumberReading
from kernelsvm.tables.columns.values import TrainingColumns, Values
from kernelsvm.tables.encoding import Encoding, report_gaps
from kernelsvm.tables.matching import find_name
from kernelsvm.tables.relations import as_column, group_codes, order_ranks
from kernelsvm.tables.table import Expected, Source, Table
from kernelsvm.tables.targets import (
    Labelling,
    class_labels,
    lookalikes,
    quantities,
    sent_labels,
    training_labels,
)

# A row's label and weight, and their checks; a column's description.
_BYTES_A_ROW, _BYTES_A_COLUMN = 150, 1000


@dataclass(frozen=True)
class Dataset:
    rows: Rows
    y: Array | None
    sample_weight: Array | None
    encoding: Encoding
    warnings: tuple[Notice, ...] = ()
    dropped_rows: Array | None = None  # Where the rows that were left out stood, in rising order.
    has_classes: bool = False  # The target is declared a category. This is not stored.
    relations: Relations = UNRELATED

    @classmethod
    def read(
        cls,
        source: Source,
        *,
        y: list[Any] | None = None,
        target: ColumnRef | None = None,
        sample_weight: list[Any] | ColumnRef | None = None,
        groups: list[Any] | ColumnRef | None = None,
        order_by: list[Any] | ColumnRef | None = None,
        ignore: Sequence[ColumnRef] = (),
        column_types: Mapping[ColumnRef, str] | None = None,
        missing: str = "impute",
        date_order: str | None = None,
        labelled: bool = True,
        needed: Sequence[ColumnRef | Need] = (),
        finds_text: bool = False,
        gram: bool = False,
        regression: bool = False,
    ) -> "Dataset":
        """Labels are `y` or the column `target`. Columns with no other role are the features.

        Unless `labelled`, no labels are read, and a `target` is only kept out of the features. The caller
        may know that the rows are a `gram` matrix, or that the labels are for a `regression`.
        """
        options = ColumnOptions(column_types or {}, date_order, needed, finds_text)
        names = [ref for ref in (target, sample_weight, groups, order_by, *ignore) if isinstance(ref, str)]
        table = source.read(Expected(None if y is None else len(y), names=names, gram=gram))
        take_memory(_BYTES_A_ROW * table.n_rows + _BYTES_A_COLUMN * table.n_columns)
        read = TrainingColumns(table)
        taken = dict.fromkeys(table.positions(ignore, "ignore"), "ignore")
        at = _claim(table, _only_target(y, target), "target", taken)
        labels, has_classes = None, False
        if labelled and at is not None:
            stated = options.chosen_types(table).get(at)
            stated = stated or ("category" if table.declared.get(at) in ("category", "coded") else None)
            labels, has_classes = training_labels(read, at, stated, regression), stated == "category"
        elif labelled:
            labels = sent_labels(_labels_beside(table, y))
        weights = _weights(read, sample_weight, taken)
        relations = _relations(read, groups, order_by, date_order, taken, labels)

        encoding = Encoding.fit(table, [p for p in range(table.n_columns) if p not in taken], options, read)
        if at is not None:
            encoding = replace(
                encoding, target=Target(table.name(at), at, labels.reading if labels else NumberReading())
            )
        encoded = encoding.features(table, encoding.own_positions, date_order, read)
        warnings = (*table.warnings, *encoding.warnings, *(lookalikes(labels.y) if labels else ()))
        data = cls(
            encoded.rows, None, weights, encoding, warnings, has_classes=has_classes, relations=relations
        )
        return data._completed(table, encoded, labels, missing)

    @classmethod
    def held_out(
        cls,
        encoding: Encoding,
        table: Table,
        *,
        y: list[Any] | None = None,
        target: ColumnRef | None = None,
        classes: Sequence[Any] | None = None,
        date_order: str | None = None,
        labelled: bool = True,
    ) -> "Dataset":
        """Rows to test a model on. Unless told otherwise, labels are where the training table had them.

        Without `classes` they are quantities. Unless `labelled`, they may be absent.
        """
        at = _claim(table, _only_target(y, target), "target", {})
        if at is None and y is None:
            at = remembered_target(table, encoding)
        labels = None
        if at is not None and classes:
            labels = class_labels(Values(table, at), classes)
        elif at is not None:
            labels = quantities(
                Values(table, at), encoding.target.reading if encoding.target else NumberReading()
            )
        elif labelled or y is not None or table.default_target:
            labels = sent_labels(_labels_beside(table, y), classes)
        match = encoding.match(table, at)
        encoded = encoding.features(table, match.positions, date_order)
        data = cls(encoded.rows, None, None, encoding, (*table.warnings, *match.notices(table)))
        return data._completed(table, encoded, labels, "impute")

    def _completed(self, table: Table, encoded: Encoded, labels: Labelling | None, missing: str) -> "Dataset":
        """With its labels, and without the rows that cannot be used."""
        kept = np.ones(table.n_rows, bool) if labels is None else labels.present
        gaps = {at: rows & kept for at, rows in encoded.gaps.items() if (rows & kept).any()}
        warnings = (*encoded.warnings, *_unlabelled(labels, missing), *report_gaps(table, gaps, missing))
        if missing == "drop" and gaps:
            kept = kept & ~np.any(list(gaps.values()), axis=0)
        if not kept.any():
            message = f'{warnings[-1].message} None is left: set missing to "impute", or ignore the column.'
            raise Invalid(message, code="no_rows", field="missing")
        take_memory(0 if kept.all() else 12 * self.rows.numbers.size)
        return replace(
            self,
            rows=self.rows if kept.all() else self.rows.take(np.flatnonzero(kept)),
            y=None if labels is None else labels.y[kept[labels.present]],
            sample_weight=None if self.sample_weight is None else self.sample_weight[kept],
            relations=self.relations.take(kept),
            warnings=self.warnings + warnings,
            dropped_rows=None if kept.all() else np.flatnonzero(~kept),
        )

    def to_state(self) -> dict[str, Any]:
        numbers = self.rows.numbers
        if self.rows.is_sparse:
            numbers = {"parts": (numbers.data, numbers.indices, numbers.indptr), "shape": numbers.shape}
        return {
            "numbers": numbers,
            "texts": [text.tolist() for text in self.rows.texts],
            "y": self.y.tolist() if self.y is not None and self.y.dtype == object else self.y,
            "sample_weight": self.sample_weight,
            "encoding": self.encoding.to_state(),
            "warnings": [list(notice) for notice in self.warnings],
            "dropped_rows": self.dropped_rows,
            **{name: each for name, each in self.relations._asdict().items() if each is not None},
        }

    def content(self) -> dict[str, Any]:
        """What a fit is given, without the readings: one of those depends on today's date."""
        state = self.to_state()
        for holder in (state["encoding"], *state["encoding"]["columns"]):
            holder.pop("reading", None)
        return state

    @classmethod
    def from_state(cls, state: dict[str, Any]) -> "Dataset":
        numbers, y = state["numbers"], state["y"]
        if isinstance(numbers, dict):
            numbers = sparse.csr_array(numbers["parts"], shape=numbers["shape"])
        return cls(
            Rows(numbers, tuple(np.array(text, dtype=object) for text in state["texts"])),
            np.array(y, dtype=object) if isinstance(y, list) else y,
            state["sample_weight"],
            Encoding.from_state(state["encoding"]),
            tuple(Notice(*notice) for notice in state["warnings"]),
            state["dropped_rows"],
            relations=Relations(*map(state.get, Relations._fields)),
        )


def _only_target(y: list[Any] | None, target: ColumnRef | None) -> ColumnRef | None:
    if y is not None and target is not None:
        raise Invalid("Give the labels as y or as the column target, not both.", field="target")
    return target


def remembered_target(table: Table, encoding: Encoding) -> int | None:
    if encoding.target is None or table.default_target:
        return None
    if encoding.target.name is not None and table.names:
        return find_name(table, encoding.target.name)
    return encoding.target.position if table.n_columns == encoding.source_width else None


def _claim(table: Table, ref: ColumnRef | None, field: str, taken: dict[int, str]) -> int | None:
    """The position of the column that the option `field` names, which is then noted in `taken`."""
    if ref is None:
        return None
    [position] = table.positions([ref], field)
    if taken.setdefault(position, field) != field:
        raise Invalid(f"{field} and {taken[position]} both name column {table.label(position)}.", field=field)
    return position


def _labels_beside(table: Table, y: list[Any] | None) -> Cells:
    if y is not None:
        return _one_a_row(table, y, "y")
    if table.default_target is None:
        message = "Labels are needed: give y, one label a row, or target, the column that holds them."
        raise Invalid(message, code="no_labels", field="y")
    return table.default_target


def _one_a_row(table: Table, given: list[Any], field: str) -> Cells:
    if len(given) != table.n_rows:
        message = f"{field} must have one value per row of {table.field} ({table.n_rows}), got {len(given)}."
        raise Invalid(message, code="wrong_length", field=field)
    return Cells.listed(given, field)


def _weights(
    read: TrainingColumns, given: list[Any] | ColumnRef | None, taken: dict[int, str]
) -> Array | None:
    table = read.table
    if isinstance(given, list):
        return _one_a_row(table, given, "sample_weight").numbers()
    if (at := _claim(table, given, "sample_weight", taken)) is None:
        return None
    values = read(at)
    weights = NumberReading.learn(values, read).numbers(values, values.marks)
    values.reject(~(weights >= 0), "a weight of 0 or more", "invalid_weight")
    return weights


def _relations(
    read: TrainingColumns,
    groups: list[Any] | ColumnRef | None,
    order_by: list[Any] | ColumnRef | None,
    date_order: str | None,
    taken: dict[int, str],
    labels: Labelling | None,
) -> Relations:
    """The column of `groups` is noted in `taken`. That of `order_by` may still be a feature."""
    table, found = read.table, {}
    for field, given in (("groups", groups), ("order_by", order_by)):
        if isinstance(given, list):
            _one_a_row(table, given, field)
            found[field] = as_column(given, field)
        elif given is not None:
            [at] = table.positions([given], field)
            found[field] = read, at
            if taken.get(at) != "ignore" and (field == "groups" or taken.get(at) == "target"):
                _claim(table, given, field, taken)
    needed = np.ones(table.n_rows, bool) if labels is None else labels.present
    return Relations(
        None if groups is None else group_codes(*found["groups"]),
        None if order_by is None else order_ranks(*found["order_by"], date_order, needed),
    )


def _unlabelled(labels: Labelling | None, missing: str) -> tuple[Notice, ...]:
    if labels is None or labels.present.all():
        return ()
    rows = np.flatnonzero(~labels.present).tolist()
    if missing == "error":
        raise labels.cells.refuse(
            rows, "a label", "missing_value", 'With missing "drop" the row is left out.'
        )
    message = (
        f"Rows left out for having no label: {len(rows)}, the first at {labels.cells.locate(rows[0])[1]}."
    )
    if isinstance(word := labels.cells.values[rows[0]], str) and word:
        message += f' If {shown(word)} is a class, give the target the type "category" in column_types.'
    return (Notice("unlabelled_rows", message),)
