"""From the graph's two inputs to the features that kernels read, as `tables.Encoding` and imputation do."""

import math
from collections.abc import Iterator
from itertools import accumulate, groupby
from typing import NamedTuple

import numpy as np
import onnx
from onnx import TensorProto, helper

from kernelsvm.arrays import Array
from kernelsvm.errors import Notice
from kernelsvm.exports.onnx_graph.builder import DOUBLE, Builder
from kernelsvm.tables import Encoding
from kernelsvm.tables.columns.column_types import (
    CYCLE_DAYS,
    CategoryColumn,
    DateColumn,
    EncodedColumn,
    NumberColumn,
    TimeColumn,
    VectorColumn,
)

NUMBERS, CATEGORIES = "numbers", "categories"


class Inputs(NamedTuple):
    """The columns of each input, in the training table's order. An input without any is left out."""

    numbers: list[EncodedColumn]
    categories: list[EncodedColumn]

    @classmethod
    def of(cls, encoding: Encoding) -> "Inputs":
        numeric = NumberColumn | VectorColumn | DateColumn | TimeColumn
        return cls(
            [each for each in encoding.columns if isinstance(each, numeric)],
            [each for each in encoding.columns if isinstance(each, CategoryColumn)],
        )

    def described(self) -> list[onnx.ValueInfoProto]:
        both = (NUMBERS, DOUBLE, self.numbers), (CATEGORIES, TensorProto.STRING, self.categories)
        return [
            helper.make_tensor_value_info(name, kind, ["n", sum(map(_n_inputs, own))])
            for name, kind, own in both
            if own
        ]

    def differences(self) -> Iterator[Notice]:
        if self.categories:
            message = (
                'A category must be spelt exactly as on the card, and a missing one as "". The service also '
                "overlooks letter case and spaces; here such a value counts as none of the known categories."
            )
            yield Notice("exact_categories", message)
        if not all(isinstance(each, NumberColumn | VectorColumn) for each in self.numbers):
            message = (
                "Give a date as days since 1970-01-01 UTC, and a time as the part of the day that has passed."
            )
            yield Notice("dates_as_numbers", message)

    def features(self, op: Builder, medians: Array | None) -> str:
        """(n, n_features), with nothing missing."""
        places = {
            each.position: start
            for columns in self
            for each, start in zip(columns, accumulate(map(_n_inputs, columns), initial=0), strict=False)
        }
        blocks = []
        in_order = sorted((*self.numbers, *self.categories), key=lambda each: each.position)
        for are_plain, run in groupby(in_order, lambda each: isinstance(each, NumberColumn)):
            if are_plain:
                blocks.append(op("Gather", NUMBERS, [places[each.position] for each in run], axis=1))
            else:
                blocks += [block for each in run for block in _encoded(op, each, places[each.position])]
        features = op("Concat", *blocks, axis=1)
        return features if medians is None else op("Where", op("IsNaN", features), medians, features)


def _n_inputs(column: EncodedColumn) -> int:
    return column.size if isinstance(column, VectorColumn) else 1


def _encoded(op: Builder, column: EncodedColumn, place: int) -> list[str]:
    if isinstance(column, VectorColumn):
        return [op("Gather", NUMBERS, list(range(place, place + column.size)), axis=1)]
    if isinstance(column, CategoryColumn):
        cells = op("Gather", CATEGORIES, [place], axis=1)
        return [op.number(op("Equal", cells, np.array(column.categories, object)))]
    cells = op("Gather", NUMBERS, [place], axis=1)
    if isinstance(column, DateColumn):
        turns = [op("Div", cells, CYCLE_DAYS[cycle]) for cycle in column.cycles]
        return [cells, *(part for each in turns for part in _on_circle(op, each))]
    return _on_circle(op, cells)


def _on_circle(op: Builder, turns: str) -> list[str]:
    """Rounded to 12 places, as the service does."""
    angle = op("Mul", op("Sub", turns, op("Floor", turns)), 2 * math.pi)
    return [op("Div", op("Round", op("Mul", op(wave, angle), 1e12)), 1e12) for wave in ("Sin", "Cos")]
