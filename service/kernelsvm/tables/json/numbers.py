"""A JSON body whose rows of numbers go from bytes to an array, without a Python object each."""

import re
import secrets
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import orjson

from kernelsvm.arrays import Array
from kernelsvm.tables.json.scanner import scan_matrix
from kernelsvm.tables.limits import DEFAULT_LIMITS, Limits

# Below this, the parser alone is as quick.
_SCAN_FROM_BYTES = 1024
_ROWS_FIELD = re.compile(rb'"([XY])"\s*+:\s*+(?=\[\s*+\[)')
# Takes the place of the rows while the rest is parsed. No caller can know it, and so none can send it.
_STAND_IN = secrets.token_hex(16)


@dataclass(frozen=True, eq=False)
class NumberRows:
    """Stands for the list of lists that `text` spells."""

    matrix: Array
    text: memoryview

    @cached_property
    def lists(self) -> list[list[int | float]]:
        """For a column that is needed as it was sent: a label 1 is not 1.0, and a long id has no float."""
        return orjson.loads(self.text)

    def __eq__(self, other: object) -> bool:
        return self.lists == other


def load_object(data: bytes, limits: Limits = DEFAULT_LIMITS) -> dict[str, Any]:
    """`orjson.loads` for a text that starts with `{`, except that X and Y may come as `NumberRows`."""
    if len(data) >= _SCAN_FROM_BYTES and (body := _with_number_rows(data, limits)):
        return body
    limits.check_json("The body", data)
    return orjson.loads(data)


def _with_number_rows(data: bytes, limits: Limits) -> dict[str, Any] | None:
    if len(data) > 2 * limits.max_cells:  # A shorter text has no room for too many numbers.
        limits.check_json("The body", data)
    found: dict[str, NumberRows] = {}
    rest, end = [], 0
    while (match := _ROWS_FIELD.search(data, end)) and (field := match[1].decode()) not in found:
        if (scanned := scan_matrix(data, match.end())) is None:
            break
        rest += [data[end : match.end()], f'"{_STAND_IN}{field}"'.encode()]
        matrix, end = scanned
        found[field] = NumberRows(matrix, memoryview(data)[match.end() : end])
    if not found:
        return None
    limits.check_json("The body", others := b"".join([*rest, data[end:]]))
    try:
        body = orjson.loads(others)
    except orjson.JSONDecodeError:
        return None
    # The pattern also finds a key that is nested, or that a later one overrides. The parser knows better.
    return body | found if all(body.get(field) == _STAND_IN + field for field in found) else None
