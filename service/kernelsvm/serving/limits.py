"""Refuses what is over one of the operator's limits, before the work or the memory is spent."""

import math
from collections.abc import Iterable
from typing import Any

from kernelsvm.errors import OverLimit
from kernelsvm.kernels import Rows, budget
from kernelsvm.learning import FitOptions
from kernelsvm.learning.tasks.targets import read_targets
from kernelsvm.settings import Settings, variable
from kernelsvm.tables import Dataset, Encoding
from kernelsvm.tables.columns.column_types import CategoryColumn, VectorColumn

# About the room that a number takes in JSON.
CHARACTERS_A_CELL = 16


class Budget:
    """Within `with`, kernels on this thread keep to the limits on cells and on a request's work."""

    def __init__(self, settings: Settings, remedy: str = "Send fewer rows at a time.") -> None:
        self._max_cells, self._remedy = settings.max_cells, remedy
        self.max_work: float = settings.max_request_work
        self._spent = 0.0

    def __enter__(self) -> None:
        self._token = budget.CURRENT.set(self)

    def __exit__(self, *_: object) -> None:
        budget.CURRENT.reset(self._token)

    def spend(self, operations: float) -> None:
        self._spent += operations
        if self._spent > self.max_work:
            raise OverLimit(
                f"The request would take at least {self._spent:,.0f} operations, and the limit is "
                f"{self.max_work:,} ({variable('max_request_work')}). {self._remedy}",
                code="too_much_work",
            )

    def reserve(self, n_cells: int, what: str, remedy: str) -> None:
        if n_cells > self._max_cells:
            raise OverLimit(
                f"{what} would take {n_cells:,} cells, and the limit is {self._max_cells:,} "
                f"({variable('max_cells')}). {remedy}",
                code="too_many_cells",
            )


def cell_limit(settings: Settings) -> Budget:
    """For a fit, whose work is limited by time."""
    cells_only = Budget(settings)
    cells_only.max_work = math.inf
    return cells_only


def check_timeout(settings: Settings, timeout_seconds: float | None, advice: str = "") -> None:
    if timeout_seconds is not None and timeout_seconds > settings.max_fit_seconds:
        raise OverLimit(
            f"timeout_seconds is {timeout_seconds:,g}, and the limit is {settings.max_fit_seconds:,} "
            f"({variable('max_fit_seconds')}). Lower it{advice}.",
            code="timeout_too_long",
            field="timeout_seconds",
        )


def check_fit(
    settings: Settings, dataset: Dataset, options: FitOptions, timeout_seconds: float | None
) -> None:
    check_timeout(settings, timeout_seconds, '; solver "nystrom" needs the least time')
    if len(dataset.rows) <= settings.max_classes:
        return
    targets, _ = read_targets(dataset.y, len(dataset.rows), options, dataset.sample_weight)
    if len(targets.classes) > settings.max_classes:
        raise OverLimit(
            f"y holds {len(targets.classes):,} classes, and the limit is {settings.max_classes:,} "
            f"({variable('max_classes')}). Check that it is not an id, merge the rare classes, "
            'or for quantities set task to "regression".',
            code="too_many_classes",
            field="y",
        )


def check_collection_size(settings: Settings, n_items: int) -> None:
    if n_items > settings.max_collection_items:
        raise OverLimit(
            f"The collection would hold {n_items:,} items, and the limit is "
            f"{settings.max_collection_items:,} ({variable('max_collection_items')}). Delete some.",
            code="too_many_items",
        )


def text_cells(values: Iterable[Any]) -> int:
    """What the texts among `values` count for, beyond one number each."""
    return sum(len(value) // CHARACTERS_A_CELL for value in values if isinstance(value, str))


def decoded_size(encoding: Encoding, rows: Rows) -> tuple[int, int]:
    """What rows count for once they are cells again: each of them, and their texts on top."""
    categories = [each.categories for each in encoding.columns if isinstance(each, CategoryColumn)]
    words = [each.name for each in encoding.columns] + [max(each, key=len, default="") for each in categories]
    n_numbers = sum(each.size if isinstance(each, VectorColumn) else 1 for each in encoding.columns)
    return n_numbers + text_cells(words), sum(map(text_cells, rows.texts))


def check_reply_size(settings: Settings, n_rows: int, n_columns: int, remedy: str, n_more: int = 0) -> None:
    if (n_cells := n_rows * n_columns + n_more) > settings.max_reply_cells:
        raise OverLimit(
            f"The reply would hold {n_rows:,} rows that count as {n_cells:,} numbers, and the limit is "
            f"{settings.max_reply_cells:,} ({variable('max_reply_cells')}). {remedy}",
            code="reply_too_large",
        )
