"""A list of numbers in one cell: a real list, or one that Python or NumPy printed into a text file."""

import re
from typing import Any

_BETWEEN = re.compile(r"\s*[,;]\s*|\s+")
_NUMBERS = {int, float, bool, type(None)}


def parse_vector(cell: Any) -> list[Any] | None:
    """Its numbers, of which some may be None or NaN; None if the cell is no vector."""
    if isinstance(cell, list):
        return cell if cell and set(map(type, cell)) <= _NUMBERS else None
    if not isinstance(cell, str) or not (text := cell.strip()).startswith("[") or not text.endswith("]"):
        return None
    words = _BETWEEN.split(text[1:-1].strip())
    try:
        return [None if word in ("null", "None") else float(word) for word in words]
    except ValueError:
        return None
