"""Ids. Each is kept as text, so the number 7, a file's 7 and the 7 in a path are one item."""

import re
import unicodedata
from collections import Counter
from typing import Any

from kernelsvm.allowance import take_memory
from kernelsvm.errors import shown
from kernelsvm.tables.cells import Cells

Id = str | int

_LONGEST = 1000
_RULE = f"an id: a whole number, or a text of 1 to {_LONGEST:,} characters"
_is_whole = re.compile(r"0|-?[1-9][0-9]{0,19}").fullmatch
# JavaScript and spreadsheets round whole numbers with more digits.
_SAFE_DIGITS = 15
_JSON_WHOLES = range(-(2**63), 2**64)


def id_texts(cells: Cells) -> list[str]:
    take_memory(160 * len(cells.values))
    texts = list(map(_as_text, cells.values))
    if not all(texts):
        raise cells.refuse((row for row, text in enumerate(texts) if not text), _RULE, "invalid_id")
    return texts


def _as_text(cell: Any) -> str:
    """Empty for what is no id."""
    if type(cell) is str:
        text = cell.strip() if cell.isascii() else unicodedata.normalize("NFC", cell).strip()
        return text if len(text) <= _LONGEST else ""
    # A larger float may stand for several whole numbers.
    is_whole = type(cell) is int or (type(cell) is float and cell.is_integer() and abs(cell) < 2**53)
    return str(int(cell)) if is_whole else ""


def refuse_repeats(texts: list[str], cells: Cells) -> None:
    if len(set(texts)) < len(texts):
        repeated = next(text for text, count in Counter(texts).items() if count > 1)
        first = texts.index(repeated)
        remedy = f"{cells.locate(first)[1]} has the id {shown(repeated)} too. Keep one of them."
        raise cells.refuse([texts.index(repeated, first + 1)], "an id of its own", "duplicate_id", remedy)


def are_numbers(cells: Cells, *, textual: bool) -> bool:
    """Whether replies should give them as numbers. A `textual` file has no other way to write one."""
    if not textual:
        return str not in cells.types
    return all(_is_whole(text) and len(text) <= _SAFE_DIGITS for text in map(_as_text, cells.values))


def as_sent(text: str, *, numbers: bool) -> Id:
    return int(text) if numbers and _is_whole(text) and int(text) in _JSON_WHOLES else text
