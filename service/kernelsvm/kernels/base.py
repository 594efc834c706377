"""What every kernel is: a frozen value that can describe its own arithmetic."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass, fields
from typing import Any, ClassVar, NamedTuple, Self

from kernelsvm.arrays import ColumnRef, Rows
from kernelsvm.kernels.alignment import Supervision
from kernelsvm.kernels.engine.terms import Term
from kernelsvm.kernels.engine.views import View
from kernelsvm.kernels.parameters import checked, column_list, parameter
from kernelsvm.kernels.scope import Scope

_NEVER_STATIONARY = ("dot_product", "histogram", "set", "string")


class Sample(NamedTuple):
    """The rows that settle a parameter such as gamma "median". Only a `training` sample settles defaults."""

    rows: Rows
    training: bool
    labels: Supervision | None = None


class Invariance(NamedTuple):
    """Whether a kernel depends on x - y alone, and on ||x - y|| alone. None means unproved."""

    stationary: bool | None = None
    isotropic: bool | None = None


class Features(NamedTuple):
    """A kernel's explicit feature map: k(x, y) = view(x) . view(y)."""

    view: View
    are_columns: bool


@dataclass(frozen=True, kw_only=True)
class Kernel(ABC):
    """A subclass declares its fields with `parameter`, writes `term`, and is listed in `catalogue`."""

    type: ClassVar[str]
    family: ClassVar[str]
    definition: ClassVar[str]
    precomputed: ClassVar[bool] = False
    is_learned: ClassVar[bool] = False

    columns: tuple[ColumnRef, ...] | None = parameter(
        column_list, "Read only these names or positions.", None
    )

    def __post_init__(self) -> None:
        for field in fields(self):
            value = getattr(self, field.name)
            if value is not None or field.default is not None:
                object.__setattr__(self, field.name, checked(field.metadata["rule"], value, field.name))

    @abstractmethod
    def term(self, scope: Scope) -> Term:
        """k(x, y), over the columns in `scope`. Called on a resolved kernel."""

    def resolved(self, scope: Scope, sample: Sample) -> Self:
        """This kernel with a number for every parameter that depends on the data."""
        return self

    def feature_map(self, scope: Scope) -> Features | None:
        return None

    @property
    def positive_semidefinite(self) -> bool:
        """Whether the construction proves Mercer's conditions. False means unknown."""
        return True

    @property
    def invariance(self) -> Invariance:
        """Over the columns that the kernel is given."""
        return Invariance(False, False) if self.family in _NEVER_STATIONARY else Invariance()

    @property
    def per_column(self) -> tuple[float, ...]:
        """A parameter that has one number for each column, or () if none has."""
        values = (getattr(self, field.name) for field in fields(self) if not self.parts)
        return next((v for v in values if isinstance(v, tuple) and v and isinstance(v[0], float)), ())

    @property
    def subscripts(self) -> tuple[ColumnRef, ...]:
        """The columns that its own text picks out, a slice's ends among them."""
        return ()

    @property
    def ignores_zero_columns(self) -> bool:
        """Whether more columns may follow, and change nothing where both rows are 0 in them."""
        is_built_in = self.family in ("distance", "dot_product", "histogram", "set", "algebra")
        return is_built_in and not self.per_column and self.columns is None

    @property
    def extrapolates(self) -> bool:
        """Whether it carries a trend on beyond the training rows, and so must read new rows unbounded."""
        return any(part.type in ("linear", "poly") for part in self.walk())

    @property
    def parts(self) -> tuple["Kernel", ...]:
        return ()

    def walk(self) -> Iterator["Kernel"]:
        yield self
        for part in self.parts:
            yield from part.walk()

    def lower(self, scope: Scope) -> Term:
        return self.term(self._own(scope))

    def resolve(self, scope: Scope, sample: Sample) -> Self:
        return self.resolved(self._own(scope), sample)

    def _own(self, scope: Scope) -> Scope:
        own = scope.select(self.columns)
        if self.columns is not None and all(each.family != "string" for each in self.walk()):
            own.refuse_text()
        return own

    def to_json(self) -> dict[str, Any]:
        own = {field.name: getattr(self, field.name) for field in fields(self)}
        own["columns"] = own.pop("columns")
        return {"type": self.type} | {name: _plain(value) for name, value in own.items() if value is not None}


def _plain(value: Any) -> Any:
    if isinstance(value, tuple):
        return [_plain(entry) for entry in value]
    return value.to_json() if isinstance(value, Kernel) else value
