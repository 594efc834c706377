"""The candidates of a search, and the refusals that need no fit."""

from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from kernelsvm.errors import Invalid, shown
from kernelsvm.kernels import Kernel
from kernelsvm.learning.options import FitOptions, Tuning
from kernelsvm.learning.prepared import Examples, Prepared
from kernelsvm.learning.scoring.metrics import METRICS
from kernelsvm.learning.tasks.targets import Targets
from kernelsvm.learning.validation.folds import Split, split_rows, testable_rows

DEFAULT_FOLDS = 5
DEFAULT_COSTS = tuple(2.0**power for power in range(-3, 10, 2))
# Multiples of the kernel's own default.
DEFAULT_GAMMA_FACTORS = tuple(4.0**power for power in range(-3, 3))


class Plan(NamedTuple):
    kernels: tuple[Kernel, ...]
    costs: tuple[float, ...]  # Rising.
    splits: list[Split]
    metric: str


@dataclass(eq=False)
class Trial:
    """One candidate, and how it has done on the folds so far."""

    kernel: Kernel
    C: float
    scores: dict[int, float | None] = field(default_factory=dict)  # By fold; None where undefined.
    state: str = "unfinished"
    error: Invalid | None = None
    cpu_seconds: float = 0.0  # On its last fold: the time taken, times the threads that it had.


def _has_gamma(kernel: Kernel) -> bool:
    return hasattr(kernel, "gamma")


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
    if tuning.gamma and not any(map(_has_gamma, kernels)):
        message = "tune.gamma is given, but no kernel has a gamma. List its variants in tune.kernels."
        raise Invalid(message, field="tune.gamma")
    if tuning.C and not options.reads_C:
        raise Invalid("nu takes the place of C in classification. Leave tune.C out.", field="tune.C")
    # A C that the caller chose stays, as a gamma does.
    costs = tuning.C or (DEFAULT_COSTS if options.reads_C and options.C == 1 else (options.C,))
    n_folds = tuning.folds or max(min(DEFAULT_FOLDS, len(testable_rows(targets))), 2)
    balanced = options.class_weight == "balanced"  # Plain accuracy would undo what the weights ask for.
    metric = tuning.metric or ("balanced_accuracy" if balanced else known[0])
    return Plan(kernels, costs, split_rows(targets, n_folds, options.seed, "tune"), metric)


def paths(examples: Examples, options: FitOptions, tuning: Tuning, plan: Plan) -> list[list[Trial]]:
    """For each kernel and gamma, its trials by rising C. The likeliest come first, in case time runs out."""
    ranked: list[tuple[float, Kernel]] = []
    for kernel in plan.kernels:
        variants = _variants(examples, replace(options, kernel=kernel), tuning)
        ranked += [(abs(at - len(variants) // 2), variant) for at, variant in enumerate(variants)]
    return [[Trial(kernel, C) for C in plan.costs] for _, kernel in sorted(ranked, key=lambda each: each[0])]


def _variants(examples: Examples, options: FitOptions, tuning: Tuning) -> list[Kernel]:
    kernel: Any = options.kernel
    if not _has_gamma(kernel):
        return [kernel]
    unset: dict[str, Any] = {"sigma": None} if hasattr(kernel, "sigma") else {}
    if tuning.gamma:
        return [replace(kernel, gamma=gamma, **unset) for gamma in tuning.gamma]
    is_open = isinstance(kernel.gamma, str) or kernel.gamma == type(kernel)().gamma
    if not is_open or getattr(kernel, "sigma", None):
        return [kernel]
    resolved: Any = Prepared.of(examples, options).space.kernel
    return [replace(kernel, gamma=resolved.gamma * factor) for factor in DEFAULT_GAMMA_FACTORS]
