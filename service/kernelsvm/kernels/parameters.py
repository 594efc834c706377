"""The rules that kernel parameters follow. Each takes a JSON value and returns it in its frozen form."""

import math
from collections.abc import Callable
from dataclasses import MISSING, field
from numbers import Real
from typing import Any, cast

import numpy as np

from kernelsvm.errors import Invalid, shown

Rule = Callable[[Any], Any]


class BadParameter(Invalid):
    """`complaint` continues a sentence that starts with `path`."""

    code = "invalid_kernel"

    def __init__(self, path: str, complaint: str, code: str | None = None) -> None:
        super().__init__(f"{path} {complaint}", field=path, code=code)
        self.path = path
        self.complaint = complaint

    def within(self, outer: str) -> "BadParameter":
        dot = "." if outer and self.path and not self.path.startswith("[") else ""
        return BadParameter(f"{outer}{dot}{self.path}", self.complaint, self.code)

    def __reduce__(self) -> Any:
        return BadParameter, (self.path, self.complaint, self.code)


def parameter(rule: Rule, description: str, default: Any = MISSING) -> Any:
    """A kernel's field. With a default of None it may be left unset."""
    return field(default=default, metadata={"rule": rule, "description": description})


def checked(rule: Rule, value: Any, path: str) -> Any:
    try:
        return rule(value)
    except BadParameter as error:
        raise error.within(path) from None


def must(be: str, value: Any) -> BadParameter:
    return BadParameter("", f"must be {be}, got {shown(value)}.")


def number(value: Any) -> float:
    if isinstance(value, bool) or not isinstance(value, Real) or not abs(cast(float, value)) <= 1.7e308:
        raise must("a finite number", value)
    return float(value)


def positive(value: Any) -> float:
    if number(value) <= 0:
        raise must("above 0", value)
    return float(value)


def not_negative(value: Any) -> float:
    if number(value) < 0:
        raise must("0 or more", value)
    return float(value)


def length(value: Any) -> float:
    """A width, whose square and its inverse must be numbers too."""
    if not 1e-150 <= positive(value) <= 1e150:
        raise must("between 1e-150 and 1e150", value)
    return float(value)


def whole_number(highest: int) -> Rule:
    def rule(value: Any) -> int:
        if not 1 <= number(value) <= highest or value != math.floor(value):
            raise must(f"a whole number from 1 to {highest}", value)
        return int(value)

    return rule


def is_list(value: Any) -> bool:
    return isinstance(value, list | tuple) or (isinstance(value, np.ndarray) and value.ndim == 1)


def list_of(each: Rule, longest: int = 1_000_000) -> Rule:
    def rule(value: Any) -> tuple[Any, ...]:
        if not is_list(value) or not 1 <= len(value) <= longest:
            raise must(f"a list of 1 to {longest:,} items", value)
        return tuple(checked(each, entry, f"[{at}]") for at, entry in enumerate(value))

    return rule


def one_or_each(single: Rule, each: Rule) -> Rule:
    """One value, or a list with one for each column."""
    return lambda value: list_of(each)(value) if is_list(value) else single(value)


def positive_or(*words: str) -> Rule:
    def rule(value: Any) -> float | str:
        if isinstance(value, str) and value not in words:
            raise must(f"a number above 0 or one of {', '.join(words)}", value)
        return value if isinstance(value, str) else positive(value)

    return rule


def _column(value: Any) -> str | int:
    if isinstance(value, bool) or not isinstance(value, str | int | np.integer):
        raise must("a column's name or position", value)
    return value if isinstance(value, str) else int(value)


def column_list(value: Any) -> tuple[str | int, ...]:
    return list_of(_column)(value if is_list(value) else [value])
