"""What a caller may choose about a fit."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from numbers import Integral, Real
from typing import Any, TypeAlias

from kernelsvm.errors import Invalid, shown, suggestion
from kernelsvm.kernels import Kernel, parse_kernel
from kernelsvm.kernels.scaling import SCALES
from kernelsvm.learning.tuning.request import Tuning

TASKS = ("auto", "classification", "regression", "novelty")
SOLVERS = ("auto", "block", "libsvm", "nystrom")
MAX_FOLDS = 100
DEFAULT_NOVELTY_NU = 0.1

ClassWeight: TypeAlias = str | Mapping[Any, float] | None


@dataclass(frozen=True)
class FitOptions:
    """Checked when made. `C` is inf for a hard margin; `class_weight` is "balanced" or label to weight.

    `nu` selects the nu formulation, `epsilon` is in the target's units, and `cv` is a number of folds.
    """

    kernel: Kernel = field(default_factory=lambda: parse_kernel("rbf"))
    task: str = "auto"
    C: float = 1.0
    class_weight: ClassWeight = None
    scale: str = "auto"
    solver: str = "auto"
    tol: float = 1e-3
    seed: int = 0
    nu: float | None = None
    epsilon: float | None = None
    probability: bool = False
    cv: int | None = None
    tune: Tuning | None = None

    def __post_init__(self) -> None:
        _check_choice("task", self.task, TASKS)
        _check_choice("scale", self.scale, SCALES)
        _check_choice("solver", self.solver, SOLVERS)
        if not (_is_number(self.C) and self.C > 0):
            raise _refusal("C", 'a number above 0, or "inf" for a hard margin', self.C)
        # The gap starts at 2, so a looser tolerance could be met before anything is learned.
        if not (_is_number(self.tol) and 0 < self.tol <= 1):
            raise _refusal("tol", "above 0 and at most 1", self.tol)
        if not (_is_whole(self.seed) and 0 <= self.seed < 2**32):
            raise _refusal("seed", f"a whole number from 0 to {2**32 - 1}", self.seed)
        if not (self.nu is None or (_is_number(self.nu) and 0 < self.nu <= 1)):
            raise _refusal("nu", "above 0 and at most 1", self.nu)
        if not (self.epsilon is None or (_is_number(self.epsilon) and 0 <= self.epsilon < math.inf)):
            raise _refusal("epsilon", "a finite number of at least 0", self.epsilon)
        if not (self.cv is None or (_is_whole(self.cv) and 2 <= self.cv <= MAX_FOLDS)):
            raise _refusal("cv", f"a number of folds from 2 to {MAX_FOLDS}", self.cv)
        if self.probability not in (True, False):
            raise _refusal("probability", "true or false", self.probability)
        _check_class_weight(self.class_weight)
        self._refuse_idle_options()

    def _refuse_idle_options(self) -> None:
        """An option that the formulation would not read is a misunderstanding, and is named as one."""
        for name, given, task in (
            ("class_weight", self.class_weight is not None, "classification"),
            ("probability", self.probability, "classification"),
            ("epsilon", self.epsilon is not None, "regression"),
        ):
            if given and self.task not in ("auto", task):
                raise Invalid(
                    f"{name} applies only to {task}, but the task is {self.task}. "
                    f'Leave it out, or set task to "{task}".',
                    field=name,
                )
        if self.nu is not None and self.epsilon is not None:
            raise Invalid("nu works out epsilon from the rows, so give only one of them.", field="epsilon")
        if not self.reads_C and self.C != 1:
            raise Invalid(f"nu takes the place of C in {self.task}. Leave C out, got {self.C:g}.", field="C")
        if self.task == "regression" and self.hard_margin:
            raise _refusal("C", "finite for regression", self.C)

    def resolved(self, task: str) -> "FitOptions":
        """For this task, with the solver and novelty's nu filled in."""
        nu = DEFAULT_NOVELTY_NU if task == "novelty" and self.nu is None else self.nu
        return replace(self, task=task, nu=nu, solver=self.solver.replace("auto", "block"))

    @property
    def reads_C(self) -> bool:
        return not (self.task == "novelty" or (self.task == "classification" and self.nu is not None))

    @property
    def hard_margin(self) -> bool:
        return math.isinf(self.C)

    def to_state(self) -> dict[str, Any]:
        """Strict JSON. Weights become pairs, because a JSON key would turn the label 1 into "1"."""
        state = {option.name: getattr(self, option.name) for option in fields(self)}
        state |= {"kernel": self.kernel.to_json(), "C": "inf" if self.hard_margin else float(self.C)}
        state["tune"] = self.tune and self.tune.to_json()
        if isinstance(self.class_weight, Mapping):
            state["class_weight"] = [[label, float(weight)] for label, weight in self.class_weight.items()]
        return state

    @classmethod
    def from_state(cls, state: Mapping[str, Any]) -> "FitOptions":
        options = {**state, "kernel": parse_kernel(state["kernel"]), "C": float(state["C"])}
        options["tune"] = Tuning.parse(state["tune"])
        if isinstance(state["class_weight"], list):
            options["class_weight"] = dict(state["class_weight"])
        return cls(**options)


def _is_number(value: Any) -> bool:
    return isinstance(value, Real) and not isinstance(value, bool)


def _is_whole(value: Any) -> bool:
    return _is_number(value) and isinstance(value, Integral)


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
