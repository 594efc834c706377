"""A model's machines: one for each pair of classes (each class, under squared loss), or else one."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from kernelsvm import solver
from kernelsvm.arrays import Array
from kernelsvm.compiling import compiled
from kernelsvm.learning.options import FitOptions
from kernelsvm.learning.tasks.costs import row_costs
from kernelsvm.learning.tasks.labels import Label, show_label
from kernelsvm.learning.tasks.targets import Targets
from kernelsvm.learning.tasks.voting import class_pairs

Progress: TypeAlias = Callable[[float], None]

DEFAULT_EPSILON_DEVIATIONS = 0.1


class Subproblem(NamedTuple):
    """What one machine learns."""

    task: str
    rows: Array  # Positions in the training rows; all cost more than 0.
    targets: Array  # Signs, or quantities in the machine's units.
    costs: Array
    nu: float | None
    epsilon: float  # In the machine's units.

    @property
    def hard_margin(self) -> bool:
        return bool(np.isinf(self.costs[0]))

    @property
    def lacks_a_class(self) -> bool:
        """A fold may, where it keeps groups together or trains on the past."""
        return self.task == "classification" and abs(self.targets.sum()) == len(self.targets)

    def formulation(self) -> solver.Formulation:
        rows, targets, costs, nu = self.rows, self.targets, self.costs, self.nu
        if nu is None:
            if self.task == "regression":
                return solver.Regression(rows, targets, costs, self.epsilon)
            return solver.Classification(rows, targets, costs)
        if self.task == "novelty":
            return solver.Novelty(rows, costs, nu)
        kind = solver.NuRegression if self.task == "regression" else solver.NuClassification
        return kind(rows, targets, costs, nu)

    def tolerance(self, tol: float) -> float:
        """Novelty scores grow with nu times the rows. Where that is under 1, `tol` would swamp them."""
        if self.task == "novelty" and self.nu:
            return tol * min(1.0, self.nu * float(self.costs.sum()))
        return tol


@dataclass(frozen=True, eq=False)
class Subproblems:
    """End to end, as `Machines` are. A function, in the caller's units, is centre + spread * score."""

    task: str
    starts: Array
    rows: Array
    targets: Array
    costs: Array  # For each training row.
    nu: float | None
    epsilon: float = 0.0
    centre: float = 0.0
    spread: float = 1.0
    # For class pairs: the classes, and each training row's.
    classes: list[Label] = field(default_factory=list)
    codes: Array = field(default_factory=lambda: np.arange(0))

    def __len__(self) -> int:
        return len(self.starts) - 1

    def __getitem__(self, at: int) -> Subproblem:
        own = slice(self.starts[at], self.starts[at + 1])
        rows, targets = self.rows[own].astype(np.int64), self.targets[own].astype(float)
        return Subproblem(self.task, rows, targets, self.costs[rows], self.nu, self.epsilon)

    @cached_property
    def sizes(self) -> Array:
        return np.diff(self.starts)

    @property
    def class_sizes(self) -> Array:
        return np.bincount(self.codes[self.costs > 0], minlength=len(self.classes))

    @property
    def has_one_class(self) -> bool:
        return bool(self.classes) and np.count_nonzero(self.class_sizes) == 1

    def rows_of(self, pairs: Array) -> Array:
        """The training rows that any of these pairs learns from."""
        return np.flatnonzero(
            np.isin(self.codes, class_pairs(len(self.classes))[:, pairs]) & (self.costs > 0)
        )

    def name(self, pair: int) -> str:
        first, second = (show_label(self.classes[at]) for at in class_pairs(len(self.classes))[:, pair])
        return f"Classes {first} and {second}"


def subproblems_of(targets: Targets, options: FitOptions) -> Subproblems:
    """Class pairs come in `class_pairs` order."""
    costs = row_costs(targets.weights, options)
    rows, values, k = np.flatnonzero(costs), targets.values, len(targets.classes)
    whole = Subproblems(targets.task, np.array([0, len(rows)]), rows, values[rows], costs, options.nu)
    if targets.task == "regression":
        return _in_machine_units(whole, targets, options)
    if targets.task == "novelty":
        return whole
    if options.is_squared and k > 2:
        signs = np.where(values[rows] == np.arange(k)[:, None], np.int8(1), np.int8(-1)).ravel()
        # At half size, the difference of two aims at -1 and 1, as a pair's own machine does.
        return replace(
            whole, starts=np.arange(k + 1) * len(rows), rows=np.tile(rows, k), targets=signs, spread=0.5
        )
    starts, rows, signs = _pair_rows(*targets.by_class(rows))
    return replace(whole, starts=starts, rows=rows, targets=signs, classes=targets.classes, codes=values)


@compiled
def _pair_rows(members: Any, class_starts: Any) -> Any:
    """From each class's rows, each pair's, in rising order; and their signs."""
    k = len(class_starts) - 1
    starts, pair = np.zeros(k * (k - 1) // 2 + 1, np.int64), 0
    rows, signs = np.empty(len(members) * (k - 1), np.int32), np.empty(len(members) * (k - 1), np.int8)
    for first in range(k):
        for second in range(first + 1, k):
            i, i_end, j, j_end = (
                class_starts[first],
                class_starts[first + 1],
                class_starts[second],
                class_starts[second + 1],
            )
            starts[pair + 1] = starts[pair] + i_end - i + j_end - j
            for at in range(starts[pair], starts[pair + 1]):
                is_first = j == j_end or (i < i_end and members[i] < members[j])
                rows[at], signs[at] = members[i if is_first else j], -1 if is_first else 1
                i, j = i + is_first, j + (not is_first)
            pair += 1
    return starts, rows, signs


def _in_machine_units(whole: Subproblems, targets: Targets, options: FitOptions) -> Subproblems:
    centre, deviation = targets.mean_and_deviation()
    values = np.clip(whole.targets, *targets.limits)
    epsilon = DEFAULT_EPSILON_DEVIATIONS * deviation if options.epsilon is None else options.epsilon
    # Any tube wider than the targets gives the same flat model, and a far wider one would round them away.
    epsilon = min(epsilon, float(np.ptp(values)))
    if options.scale == "none" and not options.is_squared:
        return replace(whole, targets=values, epsilon=epsilon)
    spread = deviation or 1.0
    return replace(
        whole, targets=(values - centre) / spread, epsilon=epsilon / spread, centre=centre, spread=spread
    )


def warm_up_pairs() -> None:
    _pair_rows(np.arange(2), np.arange(3))
