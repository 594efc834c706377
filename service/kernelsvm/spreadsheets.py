"""Cells of a CSV file that are safe to open in a spreadsheet: no text in them can start a formula."""

import json
import re
from typing import Any

# Where lists are separated by semicolons, a spreadsheet starts a new cell inside our quotes.
_FORMULA = re.compile(r'(^|[;\t\r\n])(?=[ "\0\xa0]*[=+\-@\uff1d\uff0b\uff0d\uff20])')
_NUMBER = re.compile(r"[+-]?([0-9]+([.,][0-9]*)?|[.,][0-9]+)([eE][+-]?[0-9]+)?")


def safe_cell(value: Any) -> Any:
    if value is None or type(value) in (int, float):
        return value
    text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False, default=str)
    return text if _NUMBER.fullmatch(text) else _FORMULA.sub(r"\1'", text)
