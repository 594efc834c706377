"""What a caller may choose about a fit and its search, checked and parsed."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from typing import Any

from kernelsvm.errors import Invalid, shown, suggestion
from kernelsvm.kernels import Kernel, parse_kernel
from kernelsvm.kernels import parameters as rules
from kernelsvm.kernels.parameters import BadParameter, checked, parameter
from kernelsvm.options.kinds import is_number
from kernelsvm.options.training import FIT_OPTIONS, FitFields

MAX_VALUES = 100
DEFAULT_NOVELTY_NU = 0.1
# A stored job's fingerprint covers these, in this order. Any other option is stored only if it is not at its
# default, so that adding one does not turn a retry across an upgrade into a different request.
_ALWAYS_STORED = (
    *("kernel", "task", "C", "class_weight", "scale", "solver", "tol"),
    *("seed", "nu", "epsilon", "probability", "cv", "tune"),
)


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


@dataclass(frozen=True, kw_only=True)
class FitOptions(FitFields):
    """Checked when made. `C` is inf for a hard margin; `class_weight` is "balanced" or label to weight.

    `C` is None only for a learned kernel that has yet to choose it.
    """

    kernel: Kernel = field(default_factory=lambda: parse_kernel("rbf"))
    tune: Tuning | None = None

    def __post_init__(self) -> None:
        as_json = vars(self) | ({"C": "inf"} if math.inf == self.C else {})
        if self.probability in (0, 1):  # An estimator may be given either.
            as_json["probability"] = bool(self.probability)
        for name, option in FIT_OPTIONS.items():
            value = as_json[name]
            if not (option.test(value) or value is option.default):
                raise Invalid(f"{name} {option.complaint(value, shown)}", field=name)
        if self.C is not None or not (self.kernel.is_learned and self.reads_C):
            object.__setattr__(self, "C", float(self.C or 1))
        _check_class_weight(self.class_weight)
        self._refuse_idle_options()
        self._refuse_misfits()

    def _refuse_idle_options(self) -> None:
        """An option that the formulation would not read is a misunderstanding, and is named as one."""
        for name, given, task in (
            ("class_weight", self.class_weight is not None, "classification"),
            ("probability", self.probability, "classification"),
            ("positive", self.positive is not None, "classification"),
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

    def _refuse_misfits(self) -> None:
        """Of squared loss, and of the learned kernel."""
        if self.task == "novelty" and (self.kernel.is_learned or self.loss == "squared"):
            name, what = (
                ("kernel", "The learned kernel") if self.kernel.is_learned else ("loss", "Squared loss")
            )
            raise Invalid(f"{what} is fitted to labels, and novelty has none. Leave {name} out.", field=name)
        if self.loss == "squared" and (found := self._needs_hinge()):
            name, what = found
            raise Invalid(f'{what} needs loss "hinge", but loss is "squared". Leave one out.', field=name)
        if self.kernel.is_learned and self.scale != "auto":
            raise Invalid(
                "The learned kernel fits each column's scale itself. Leave scale out.", field="scale"
            )

    def _needs_hinge(self) -> tuple[str, str] | None:
        """The first option that only hinge loss has: its name, and what a message calls it."""
        given = {
            ("nu", "nu"): self.nu is not None,
            ("epsilon", "epsilon"): self.epsilon is not None,
            ("C", "A hard margin"): self.hard_margin,
            ("solver", 'solver "libsvm"'): self.solver == "libsvm",
        }
        return next((each for each, is_given in given.items() if is_given), None)

    @property
    def is_squared(self) -> bool:
        return self.loss == "squared" or (
            not self.loss and self.kernel.is_learned and not self._needs_hinge()
        )

    @property
    def loss_name(self) -> str:
        """`loss`, also where it was left unset."""
        return "squared" if self.is_squared else "hinge"

    def resolved(self, task: str) -> "FitOptions":
        """For this task, with the solver and novelty's nu filled in."""
        nu = DEFAULT_NOVELTY_NU if task == "novelty" and self.nu is None else self.nu
        return replace(self, task=task, nu=nu, solver=self.solver.replace("auto", "block"))

    @property
    def reads_C(self) -> bool:
        return not (self.task == "novelty" or (self.task == "classification" and self.nu is not None))

    @property
    def hard_margin(self) -> bool:
        return math.inf == self.C

    def to_state(self) -> dict[str, Any]:
        """Strict JSON. Weights become pairs, because a JSON key would turn the label 1 into "1"."""
        changed = [name for name, option in FIT_OPTIONS.items() if getattr(self, name) != option.default]
        state = {name: getattr(self, name) for name in (*_ALWAYS_STORED, *changed)}
        state |= {"kernel": self.kernel.to_json(), "C": "inf" if self.hard_margin else self.C}
        state["tune"] = self.tune and self.tune.to_json()
        if isinstance(self.class_weight, Mapping):
            state["class_weight"] = [[label, float(weight)] for label, weight in self.class_weight.items()]
        return state

    @classmethod
    def from_state(cls, state: Mapping[str, Any]) -> "FitOptions":
        weights = state["class_weight"]
        return cls.from_json(
            {**state, "class_weight": dict(weights) if isinstance(weights, list) else weights}
        )

    @classmethod
    def from_json(cls, given: Mapping[str, Any]) -> "FitOptions":
        kernel, tune = parse_kernel(given["kernel"]), Tuning.parse(given.get("tune"))
        return cls(**{**given, "kernel": kernel, "tune": tune})


def _refusal(name: str, rule: str, value: Any) -> Invalid:
    return Invalid(f"{name} must be {rule}, got {shown(value)}.", field=name)


def _check_class_weight(class_weight: Any) -> None:
    if isinstance(class_weight, Mapping):
        for label, weight in class_weight.items():
            if not (is_number(weight) and weight >= 0):
                message = f"class_weight of {shown(label)} must be a number above 0, got {shown(weight)}."
                raise Invalid(message, field="class_weight")
    elif class_weight not in (None, "balanced"):
        raise _refusal("class_weight", '"balanced" or an object from label to weight', class_weight)
