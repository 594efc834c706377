"""What a caller may choose about a fit."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from numbers import Integral, Real
from typing import Any, TypeAlias

from kernelsvm.errors import Invalid, shown, suggestion
from kernelsvm.kernels import Kernel, parse_kernel
from kernelsvm.kernels.scaling import SCALES

TASKS = ("auto", "classification")
SOLVERS = ("auto", "block", "libsvm")

ClassWeight: TypeAlias = str | Mapping[Any, float] | None


@dataclass(frozen=True)
class FitOptions:
    """Checked when made. `C` is inf for a hard margin; `class_weight` is "balanced" or label to weight."""

    kernel: Kernel = field(default_factory=lambda: parse_kernel("rbf"))
    task: str = "auto"
    C: float = 1.0
    class_weight: ClassWeight = None
    scale: str = "auto"
    solver: str = "auto"
    tol: float = 1e-3
    seed: int = 0

    def __post_init__(self) -> None:
        _check_choice("task", self.task, TASKS)
        _check_choice("scale", self.scale, SCALES)
        _check_choice("solver", self.solver, SOLVERS)
        if not (_is_number(self.C) and self.C > 0):
            raise _refusal("C", 'a number above 0, or "inf" for a hard margin', self.C)
        # The gap starts at 2, so a looser tolerance could be met before anything is learned.
        if not (_is_number(self.tol) and 0 < self.tol <= 1):
            raise _refusal("tol", "above 0 and at most 1", self.tol)
        if not (_is_number(self.seed) and isinstance(self.seed, Integral) and 0 <= self.seed < 2**32):
            raise _refusal("seed", f"a whole number from 0 to {2**32 - 1}", self.seed)
        _check_class_weight(self.class_weight)

    @property
    def hard_margin(self) -> bool:
        return math.isinf(self.C)

    def to_state(self) -> dict[str, Any]:
        """Strict JSON. Weights become pairs, because a JSON key would turn the label 1 into "1"."""
        state = {option.name: getattr(self, option.name) for option in fields(self)}
        state |= {"kernel": self.kernel.to_json(), "C": "inf" if self.hard_margin else float(self.C)}
        if isinstance(self.class_weight, Mapping):
            state["class_weight"] = [[label, float(weight)] for label, weight in self.class_weight.items()]
        return state

    @classmethod
    def from_state(cls, state: Mapping[str, Any]) -> "FitOptions":
        options = {**state, "kernel": parse_kernel(state["kernel"]), "C": float(state["C"])}
        if isinstance(state["class_weight"], list):
            options["class_weight"] = dict(state["class_weight"])
        return cls(**options)


def _is_number(value: Any) -> bool:
    return isinstance(value, Real) and not isinstance(value, bool)


def _refusal(name: str, rule: str, value: Any, hint: str = "") -> Invalid:
    return Invalid(f"{name} must be {rule}, got {shown(value)}.{hint}", field=name)


def _check_choice(name: str, value: Any, choices: tuple[str, ...]) -> None:
    if value not in choices:
        raise _refusal(name, f"one of {', '.join(choices)}", value, suggestion(str(value), choices))


def _check_class_weight(class_weight: ClassWeight) -> None:
    if isinstance(class_weight, Mapping):
        for label, weight in class_weight.items():
            if not (_is_number(weight) and 0 <= weight < math.inf):
                message = f"class_weight of {shown(label)} must be a number above 0, got {shown(weight)}."
                raise Invalid(message, field="class_weight")
    elif class_weight not in (None, "balanced"):
        raise _refusal("class_weight", '"balanced" or an object from label to weight', class_weight)
