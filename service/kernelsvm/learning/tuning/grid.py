"""The candidates of a search, and the refusals that need no fit."""

from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

import numpy as np

from kernelsvm.errors import Invalid, shown
from kernelsvm.kernels import Kernel
from kernelsvm.kernels.builtin.algebra import Sum
from kernelsvm.learning.examples import Examples
from kernelsvm.learning.options import FitOptions, Tuning
from kernelsvm.learning.prepared import Prepared
from kernelsvm.learning.preprocessing.wild_values import usual_limits
from kernelsvm.learning.scoring.metrics import METRICS
from kernelsvm.learning.splits import Split, most_folds, split_rows
from kernelsvm.learning.tasks.targets import Targets

DEFAULT_FOLDS = 5
DEFAULT_COSTS = tuple(2.0**power for power in range(-3, 10, 2))
# Multiples of the kernel's own default.
DEFAULT_GAMMA_FACTORS = tuple(4.0**power for power in range(-3, 3))
# A class is rare if the largest has this many times its rows.
_RARE = 5


class Plan(NamedTuple):
    kernels: tuple[Kernel, ...]
    costs: tuple[float, ...]  # Rising.
    splits: list[Split]
    metric: str
    balances: bool  # Whether it tries class_weight "balanced".


@dataclass(eq=False)
class Trial:
    """One candidate, and how it has done on the folds so far."""

    kernel: Kernel
    C: float
    is_balanced: bool = False  # By the search's own choice.
    scores: dict[int, float | None] = field(default_factory=dict)  # By fold; None where undefined.
    state: str = "unfinished"
    error: Invalid | None = None
    cpu_seconds: float = 0.0  # On its last fold: the time taken, times the threads that it had.


def _with_gamma(kernel: Kernel) -> Any:
    """The kernel, or the only part of a sum, that has a gamma. None if there is none such."""
    found = [
        part for part in (kernel.parts if isinstance(kernel, Sum) else [kernel]) if hasattr(part, "gamma")
    ]
    return found[0] if len(found) == 1 else None


def plan_search(targets: Targets, options: FitOptions, tuning: Tuning) -> Plan:
    if targets.task not in METRICS:
        raise Invalid(
            "tune needs labels to compare by, and novelty has none. Choose nu and gamma.", field="tune"
        )
    known = METRICS[targets.task]
    if tuning.metric not in (None, *known):
        message = (
            f"tune.metric must be one of {', '.join(known)} for {targets.task}, got {shown(tuning.metric)}."
        )
        raise Invalid(message, field="tune.metric")
    kernels = tuning.kernels or (options.kernel,)
    if any(kernel.precomputed != options.kernel.precomputed for kernel in kernels):
        message = "tune.kernels cannot mix precomputed with other kernels: they read different rows."
        raise Invalid(message, field="tune.kernels")
    if tuning.gamma and not any(map(_with_gamma, kernels)):
        message = "tune.gamma is given, but no kernel has a gamma. List its variants in tune.kernels."
        raise Invalid(message, field="tune.gamma")
    if tuning.C and not options.reads_C:
        raise Invalid("nu takes the place of C in classification. Leave tune.C out.", field="tune.C")
    # A C that the caller chose stays, as a gamma does.
    costs = tuning.C or (DEFAULT_COSTS if options.reads_C and options.C in (None, 1) else (options.C,))
    n_folds = tuning.folds or max(min(DEFAULT_FOLDS, most_folds(targets)), 2)
    metric = tuning.metric or _fitting_metric(targets, options)
    may_balance = _has_rare_class(targets) and options.class_weight is None and metric != "accuracy"
    balances = may_balance and not options.hard_margin
    return Plan(kernels, costs, split_rows(targets, n_folds, options.seed, "tune"), metric, balances)


def _has_rare_class(targets: Targets) -> bool:
    """One with too few rows for every fold would only add noise to the scores."""
    counts = np.bincount(targets.values[targets.counted]) if targets.classes else np.zeros(1)
    return bool(((counts >= DEFAULT_FOLDS) & (_RARE * counts < counts.max())).any())


def _fitting_metric(targets: Targets, options: FitOptions) -> str:
    if not targets.classes:
        return "mae" if options.scale == "auto" and usual_limits(targets) else "r2"
    if options.class_weight == "balanced":  # Plain accuracy would undo what the weights ask for.
        return "balanced_accuracy"
    if not _has_rare_class(targets):
        return "accuracy"
    # Among many classes, recall alone would give up much of the common ones for a few rare rows.
    return "balanced_accuracy" if len(targets.classes) == 2 else "macro_f1"


def paths(examples: Examples, options: FitOptions, tuning: Tuning, plan: Plan) -> list[list[Trial]]:
    """For each kernel and gamma, its trials by rising C. The likeliest come first, in case time runs out."""
    ranked: list[tuple[float, Kernel]] = []
    for kernel in plan.kernels:
        variants = _variants(examples, replace(options, kernel=kernel), tuning)
        ranked += [(abs(at - len(variants) // 2), variant) for at, variant in enumerate(variants)]
    ranked.sort(key=lambda each: each[0])
    found = [[Trial(kernel, C, plan.balances) for C in plan.costs] for _, kernel in ranked]
    # Without weights a rare class is mostly missed, and slowly so. That is tried only on the likeliest.
    return found + [
        [Trial(kernel, C) for C in plan.costs] for rank, kernel in ranked if plan.balances and not rank
    ]


def _variants(examples: Examples, options: FitOptions, tuning: Tuning) -> list[Kernel]:
    kernel: Any = options.kernel
    if (part := _with_gamma(kernel)) is None:
        return [kernel]
    gammas = tuning.gamma
    if gammas is None:
        is_open = isinstance(part.gamma, str) or part.gamma == type(part)().gamma
        if not is_open or getattr(part, "sigma", None):
            return [kernel]
        usual = _with_gamma(Prepared.of(examples, options).space.kernel).gamma
        gammas = tuple(usual * factor for factor in DEFAULT_GAMMA_FACTORS)
    varied = [
        replace(part, gamma=gamma, **({"sigma": None} if hasattr(part, "sigma") else {})) for gamma in gammas
    ]
    if part is kernel:
        return varied
    return [replace(kernel, kernels=[new if old is part else old for old in kernel.parts]) for new in varied]
