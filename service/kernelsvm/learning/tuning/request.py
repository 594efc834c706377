"""What a caller may choose about a search."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import Any

from kernelsvm.errors import suggestion
from kernelsvm.kernels import Kernel, parse_kernel
from kernelsvm.kernels import parameters as rules
from kernelsvm.kernels.parameters import BadParameter, checked, parameter

MAX_VALUES = 100


def _values(value: Any) -> tuple[float, ...]:
    listed = value if rules.is_list(value) else [value]
    return tuple(sorted(set(rules.list_of(rules.positive, MAX_VALUES)(listed))))


def _kernels(value: Any) -> tuple[Kernel, ...]:
    return tuple(dict.fromkeys(rules.list_of(lambda each: parse_kernel(each, ""), MAX_VALUES)(value)))


def _folds(value: Any) -> int:
    if value not in range(2, MAX_VALUES + 1):
        raise rules.must(f"a whole number from 2 to {MAX_VALUES}", value)
    return int(value)


def _metric(value: Any) -> str:
    if not isinstance(value, str):
        raise rules.must("a metric's name, such as accuracy or r2", value)
    return value


@dataclass(frozen=True)
class Tuning:
    """None leaves the choice to the search."""

    C: tuple[float, ...] | None = parameter(_values, "The costs to try.", None)
    gamma: tuple[float, ...] | None = parameter(_values, "The widths to try.", None)
    kernels: tuple[Kernel, ...] | None = parameter(_kernels, "The kernels to try.", None)
    folds: int | None = parameter(_folds, "The number of folds.", None)
    metric: str | None = parameter(_metric, "What to compare by.", None)
    budget_seconds: float = parameter(rules.positive, "When to settle for the best so far.", 20.0)

    @classmethod
    def parse(cls, value: Any) -> "Tuning | None":
        """From `tune` as it is sent: true, false, or an object."""
        if value is None or isinstance(value, bool):
            return cls() if value else None
        try:
            return cls._from_object(value)
        except BadParameter as error:
            code = "invalid" if error.code == BadParameter.code else error.code
            raise BadParameter(error.within("tune").path, error.complaint, code) from None

    @classmethod
    def _from_object(cls, value: Any) -> "Tuning":
        known = {field.name: field.metadata["rule"] for field in fields(cls)}
        if not isinstance(value, Mapping):
            raise rules.must(f"true, or an object with any of {', '.join(known)}", value)
        for name in map(str, value):
            if name not in known:
                hint = suggestion(name, known) or f" It takes {', '.join(known)}."
                raise BadParameter(name[:60], f"is not an option of tune.{hint}", "unknown_option")
        given = {name: each for name, each in value.items() if each is not None}
        return cls(**{name: checked(known[name], each, name) for name, each in given.items()})

    def to_json(self) -> dict[str, Any]:
        return vars(self) | {"kernels": self.kernels and [kernel.to_json() for kernel in self.kernels]}
