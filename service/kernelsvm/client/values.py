"""Python's, NumPy's and pandas' values as JSON, with nothing lost on the way."""

import json
import re
import sys
from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import date, time, timedelta
from decimal import Decimal
from typing import Any
from uuid import UUID

import numpy as np
import orjson

_BUILT_INS: dict[Any, Any] = {int: int, float: float, Mapping: dict, Sequence: list}


def is_pandas(value: Any, *kinds: str) -> bool:
    """pandas is no dependency, but whoever holds one of its values has imported it."""
    pandas = sys.modules.get("pandas")
    return pandas is not None and isinstance(value, tuple(getattr(pandas, kind) for kind in kinds))


def to_json(value: Any) -> bytes:
    with suppress(TypeError):
        text = orjson.dumps(value, default=_simpler, option=orjson.OPT_PASSTHROUGH_DATETIME)
        # orjson writes infinity as null. That would pass for a missing value, where the server should refuse.
        if b"null" not in text:
            return text
    return json.dumps(plain(value), separators=(",", ":")).encode()


def plain(value: Any) -> Any:
    """In JSON's own types throughout, with None for each kind of missing value."""
    if value is None or type(value) in (str, int, bool):
        return value
    if type(value) is float:
        return None if value != value else value
    if type(value) is list:
        return list(map(plain, value))
    if type(value) is dict:
        return {plain(name): plain(item) for name, item in value.items()}
    return plain(_simpler(value))


def in_seconds(values: Any) -> Any:
    """Labels and weights are no cells: a duration among them is a plain number."""
    if getattr(getattr(values, "dtype", None), "kind", "O") not in "mO":
        return values
    items = _simpler(values) if hasattr(values, "dtype") else values
    if not isinstance(items, list | tuple):
        return values
    items = (_from_numpy(each) if isinstance(each, np.timedelta64) else each for each in items)
    return [each.total_seconds() if isinstance(each, timedelta) else each for each in items]


def _simpler(value: Any) -> Any:
    if isinstance(value, np.ndarray | np.generic):
        return _from_numpy(value)
    if hasattr(value, "tolist"):  # A Series, an Index, a Categorical.
        return value.tolist()
    if (pandas := sys.modules.get("pandas")) and (value is pandas.NA or value is pandas.NaT):
        return None
    if isinstance(value, date | time):
        return value.isoformat()
    if isinstance(value, timedelta):
        seconds = value.total_seconds()  # In ISO 8601, as the server spells a duration in Parquet.
        return f"{'-' * (seconds < 0)}PT{np.format_float_positional(abs(seconds), trim='-')}S"
    if isinstance(value, Decimal):
        return float(value)
    if isinstance(value, UUID) or is_pandas(value, "Period"):
        return str(value)
    if is_pandas(value, "Interval"):  # pandas turns (0, 9] into (0.0, 9.0] if its column has a gap.
        return re.sub(r"\.0\b", "", str(value))
    if isinstance(value, bytes):
        return value.decode(errors="replace")
    if isinstance(value, str):
        return str.__str__(value)  # An enumeration's value, not its name.
    for kind, built_in in _BUILT_INS.items():
        if isinstance(value, kind):
            return built_in(value)
    raise TypeError(f"A {type(value).__name__} cannot be sent. Give numbers, text, dates, lists or arrays.")


def _from_numpy(value: Any) -> Any:
    if value.dtype.kind in "Mm":  # Nanoseconds would come out as bare integers.
        return value.astype(f"{value.dtype.kind}8[us]").tolist()
    if value.dtype.kind == "c":
        raise TypeError("Complex numbers cannot be sent.")
    return (value.astype(np.float64) if value.dtype.kind == "f" else value).tolist()
