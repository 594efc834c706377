"""Refuses a reply that would be too large, before it is computed."""

from collections.abc import Iterable
from typing import Any

from kernelsvm.errors import OverLimit
from kernelsvm.kernels import Rows
from kernelsvm.settings import Settings, variable
from kernelsvm.tables import Encoding
from kernelsvm.tables.column_types import CategoryColumn

# About the room that a number takes in JSON.
CHARACTERS_A_CELL = 16


def text_cells(values: Iterable[Any]) -> int:
    """What the texts among `values` count for, beyond one number each."""
    return sum(len(value) // CHARACTERS_A_CELL for value in values if isinstance(value, str))


def decoded_size(encoding: Encoding, rows: Rows) -> tuple[int, int]:
    """What rows count for once they are cells again: each of them, and their texts on top."""
    categories = [each.categories for each in encoding.columns if isinstance(each, CategoryColumn)]
    words = [each.name for each in encoding.columns] + [max(each, key=len, default="") for each in categories]
    return len(encoding.columns) + text_cells(words), sum(map(text_cells, rows.texts))


def check_reply_size(settings: Settings, n_rows: int, n_columns: int, remedy: str, n_more: int = 0) -> None:
    if (n_cells := n_rows * n_columns + n_more) > settings.max_reply_cells:
        raise OverLimit(
            f"The reply would hold {n_rows:,} rows that count as {n_cells:,} numbers, and the limit is "
            f"{settings.max_reply_cells:,} ({variable('max_reply_cells')}). {remedy}",
            code="reply_too_large",
        )
