"""One column's values, checked in bulk. Only a column that fails is walked, to name the cells at fault."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any, Literal, TypeAlias

import numpy as np

from kernelsvm.arrays import Array
from kernelsvm.errors import FieldError, Invalid, shown
from kernelsvm.lazy import cached_property

Kind: TypeAlias = Literal["number", "boolean", "text", "missing", "nested"]

MAX_FAULTS = 20
_KINDS: dict[type, Kind] = {
    int: "number",
    float: "number",
    bool: "boolean",
    str: "text",
    type(None): "missing",
}


def kind_of(value: Any) -> Kind:
    return _KINDS.get(type(value), "nested")


def spelled(value: Any) -> str:
    """A cell in a message, in JSON's words. Containers are not printed: they may be of any size and depth."""
    match kind_of(value):
        case "missing":
            return "no value"
        case "boolean":
            return "true" if value else "false"
        case "nested":
            return "an object" if isinstance(value, dict) else "a list"
        case kind:
            return f"the {kind} {shown(value)}"


def refusal(faults: Iterable[FieldError], code: str) -> Invalid:
    """One error for the first few of `faults`, which is not empty."""
    first = list(islice(faults, MAX_FAULTS))
    return Invalid(first[0].message, code=code, errors=first)


@dataclass(frozen=True)
class Cells:
    """A column as it was sent. `locate(row)` gives a cell's field path and its place in words."""

    values: Sequence[Any]
    locate: Callable[[int], tuple[str, str]]

    @classmethod
    def listed(cls, values: Sequence[Any], field: str) -> "Cells":
        """A list that is a field of its own, such as `y`."""
        return cls(values, lambda row: (f"{field}[{row}]", f"{field}[{row}]"))

    @cached_property
    def types(self) -> frozenset[type]:
        return frozenset(map(type, self.values))

    @property
    def kinds(self) -> set[Kind]:
        return {_KINDS.get(each, "nested") for each in self.types}

    def take(self, rows: Array) -> "Cells":
        """Some of the cells, which still know their places."""
        return Cells([self.values[row] for row in rows.tolist()], lambda at: self.locate(int(rows[at])))

    def require(self, kinds: set[Kind], rule: str, code: str) -> None:
        if not self.kinds <= kinds:
            rows = (row for row, value in enumerate(self.values) if kind_of(value) not in kinds)
            raise self.refuse(rows, rule, code)

    def refuse(self, rows: Iterable[int], rule: str, code: str, remedy: str = "") -> Invalid:
        return refusal((self._fault(row, rule, remedy) for row in rows), code)

    def _fault(self, row: int, rule: str, remedy: str) -> FieldError:
        field, place = self.locate(row)
        return FieldError(
            field, f"{place} must be {rule}, got {spelled(self.values[row])}. {remedy}".rstrip()
        )

    def numbers(self) -> Array:
        """Finite float64 values, (n,); true and false count as 1 and 0."""
        self.require({"number", "boolean"}, "a number", "not_a_number")
        numbers = np.array(self.values, dtype=np.float64)
        if not (finite := np.isfinite(numbers)).all():
            raise self.refuse(np.flatnonzero(~finite).tolist(), "a finite number", "not_finite")
        return numbers

    def labels(self) -> Array:
        """The values with their JSON type kept, (n,): bool, int64, float64, or object for text."""
        self.require(
            {"number", "boolean", "text"}, "a label (a number, a text or a boolean)", "invalid_label"
        )
        kind = kind_of(self.values[0])
        self.require({kind}, f"a {kind} like the first label (labels are all of one type)", "mixed_labels")
        if kind != "number":
            return np.array(self.values, dtype=object if kind == "text" else bool)
        # Past these bounds two different labels would be stored as one.
        largest = 2**53 if float in self.types else 2**63 - 1
        if int in self.types and max(map(abs, self.values)) > largest:
            rows = [row for row, v in enumerate(self.values) if isinstance(v, int) and abs(v) > largest]
            if rows:
                raise self.refuse(rows, f"within ±{largest} (send larger labels as text)", "invalid_label")
        return self.numbers() if float in self.types else np.array(self.values, dtype=np.int64)
