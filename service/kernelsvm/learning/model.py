"""A fitted model: what it predicts, what it says about itself, and how it is stored."""

from collections.abc import Callable, Mapping
from copy import deepcopy
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from kernelsvm.arrays import Array
from kernelsvm.errors import Invalid, Notice, shown
from kernelsvm.kernels import Basis, FeatureSpace, Rows
from kernelsvm.kernels.engine.views import dense
from kernelsvm.kernels.learned.kernel import Fitted
from kernelsvm.learning.calibration import Calibration
from kernelsvm.learning.expansion import Expansion
from kernelsvm.learning.options import FitOptions
from kernelsvm.learning.preprocessing.fences import range_notices
from kernelsvm.learning.preprocessing.imputation import impute
from kernelsvm.learning.sample import TrainingSample, widened
from kernelsvm.learning.scoring.conformal import Misses
from kernelsvm.learning.scoring.evaluation import Scored
from kernelsvm.learning.scoring.metrics import Outcome
from kernelsvm.learning.tasks.labels import Label, class_named, label_array
from kernelsvm.learning.tasks.voting import by_precedence, class_scores, winners

# A card is read often, and whole. Beyond this many numbers it leaves `weights` out.
MAX_CARD_WEIGHTS = 250_000
# And beyond this many classes, whatever grows with their square.
MAX_CARD_CLASSES = 100
FOREIGN_SOLVER = "imported"


class Prediction(NamedTuple):
    """Labels, quantities, or 1 and -1 for novelty; (n,).

    `scores` is scikit-learn's `decision_function`: (n, k) for over two classes, None for regression,
    else (n,). `probabilities` is (n, k), if the model has them.
    """

    predictions: Array
    scores: Array | None
    probabilities: Array | None


class Report(NamedTuple):
    """How the fit went, as JSON values."""

    n_samples: int
    metrics: dict[str, Any]
    solver: dict[str, Any]
    tuning: dict[str, Any] | None = None


@dataclass(frozen=True, eq=False)
class Model:
    """Immutable, and safe to share between threads.

    `expansion` has one function for each class pair, or else one: a novelty score, or a regression's
    prediction in the target's own units.
    """

    options: FitOptions
    classes: list[Label]  # Empty unless it classifies.
    expansion: Expansion
    support_targets: Array  # (n_support,) Positions in `classes`, quantities, or 1 for novelty.
    medians: Array | None  # (n_features,) What stands in for a missing number.
    epsilon: float | None  # A regression's tube, in the target's units.
    calibration: Calibration | None = None
    report: Report = field(default_factory=lambda: Report(0, {}, {}))
    warnings: tuple[Notice, ...] = ()
    fences: Array | None = None  # (2, n_features) Beyond these, a row is far outside the training range.
    positive: int | None = None  # The position of the class that training called positive.
    # Set for a model from LIBSVM, which goes by votes even if it has probabilities. A tie goes to the first
    # of these positions in `classes`; if there are none, to the best score.
    ties_go_to: tuple[int, ...] | None = None
    importances: list[dict[str, Any]] | None = None  # For a learned kernel, as the card shows them.
    sample: TrainingSample | None = None
    misses: Misses | None = None  # Of held-out rows, if training had any.

    @property
    def task(self) -> str:
        return self.options.task

    @property
    def is_foreign(self) -> bool:
        """Whether another program fitted it. Its file does not say with what options, or on what labels."""
        return self.report.solver.get("name") == FOREIGN_SOLVER

    @property
    def goes_by_probability(self) -> bool:
        """Whether probabilities choose a row's class, and not votes."""
        return self.calibration is not None and self.ties_go_to is None

    @property
    def space(self) -> FeatureSpace:
        return self.expansion.space

    @property
    def support(self) -> Rows:
        return self.expansion.support

    @property
    def basis(self) -> Basis:
        return self.expansion.basis

    @cached_property
    def _labels(self) -> Array:
        return label_array(self.classes)

    @cached_property
    def longest_label(self) -> int:
        """In characters; 0 unless the classes are text."""
        return max((len(label) for label in self.classes if isinstance(label, str)), default=0)

    def widened(self, n_more: int) -> "Model":
        """The same function, of rows that have so many more features, which were 0 in all training rows."""
        space, sample = self.space.widened(n_more), self.sample and self.sample.widened(n_more)
        expansion = replace(self.expansion, space=space, support=widened(self.support, n_more))
        medians = None if self.medians is None else np.pad(self.medians, (0, n_more))
        return replace(self, expansion=expansion, medians=medians, fences=None, sample=sample)

    def with_gaps(self, rows: Rows) -> Rows:
        """Undoes `complete` where that left a mark, as it does for a learned kernel."""
        kernel = self.space.kernel
        if not (isinstance(kernel, Fitted) and (marks := kernel.metric.gap_marks).any()):
            return rows
        numbers = dense(rows.numbers)
        return Rows(np.where((numbers == marks) & (marks != 0), np.nan, numbers), rows.texts)

    def range_notices(self, rows: Rows, place: Callable[[int], str]) -> tuple[Notice, ...]:
        return range_notices(rows, self.fences, self.space.layout, place)

    def complete(self, rows: Rows) -> Rows:
        """With each missing number (NaN) replaced by its column's training median."""
        return impute(rows, self.medians)

    def predict(
        self,
        rows: Rows,
        threshold: float | None = None,
        precision: str = "float64",
        positive: Label | None = None,
    ) -> Prediction:
        """With `threshold`, a row is given the positive class when that has at least this probability."""
        values, scores, probabilities = self.outcome_at(rows, threshold, self._positive(positive), precision)
        return Prediction(self._labels[values] if self.classes else values, scores, probabilities)

    def _positive(self, named: Label | None) -> int | None:
        if named is None:
            return self.positive
        if not self.classes:
            message = f"positive names a class, but this model is for {self.task}. Leave it out."
            raise Invalid(message, field="positive")
        return class_named(named, self.classes, "positive")

    def outcome_at(
        self, rows: Rows, threshold: float | None, positive: int | None, precision: str = "float64"
    ) -> Outcome:
        """`outcome`, by a threshold for the class at this position."""
        if threshold is not None:
            self._check_threshold(threshold)
        outcome = self.outcome(rows, precision)
        if threshold is None or outcome.probabilities is None:
            return outcome
        at = 1 if positive is None else positive
        return outcome._replace(values=np.where(outcome.probabilities[:, at] >= threshold, at, 1 - at))

    def work(self, rows: Rows, n_rows: int) -> float:
        """The operations of `predict` for `n_rows` such rows: the kernel, the votes and the coupling."""
        deciding = (550 if self.calibration else 50) * len(self.classes) ** 2
        return self.expansion.work(rows, n_rows) + n_rows * deciding

    def _check_threshold(self, threshold: float) -> None:
        if not 0 <= threshold <= 1:
            message = f"threshold must be a probability from 0 to 1, got {shown(threshold)}."
        elif len(self.classes) != 2:
            has = f"has {len(self.classes)}" if self.classes else f"is for {self.task}"
            message = f"threshold needs a model of two classes, but this one {has}. Leave it out."
        elif self.calibration is None:
            message = "threshold needs probabilities, and this model has none. Train with probability true."
        else:
            return
        raise Invalid(message, field="threshold")

    def outcome(self, rows: Rows, precision: str = "float64") -> Outcome:
        """`predict`, with positions in `classes` in place of labels."""
        batches = self.expansion.batches(self.complete(rows), precision)
        return Outcome.join([self.decide(values) for _, values in batches])

    def decide(self, values: Array) -> Outcome:
        """From the expansion's values; (n, n_functions)."""
        if self.task == "regression":
            return Outcome(values[:, 0])
        if self.task == "novelty":
            return Outcome(np.where(values[:, 0] < 0, -1, 1), values[:, 0])
        scores = class_scores(values, len(self.classes))
        probabilities = self.calibration.probabilities(values) if self.calibration else None
        return Outcome(winners(self.merits(scores, probabilities)), scores, probabilities)

    def merits(self, scores: Array, probabilities: Array | None) -> Array:
        """What chooses a row's class: the most votes, or else the class that it costs most to miss."""
        if self.calibration is None or probabilities is None or not self.goes_by_probability:
            return by_precedence(scores, self.ties_go_to)
        return probabilities * self.calibration.class_weights  # A plain argmax would undo the class weights.

    def scored(
        self, rows: Rows, y: Array | None, threshold: float | None = None, positive: Label | None = None
    ) -> Scored:
        at = self._positive(positive)
        return Scored.of(self.task, self.classes, y, self.outcome_at(rows, threshold, at), at)

    def summary(self) -> dict[str, Any]:
        """The model card's fields that come from the fit, as strict JSON."""
        summary = {
            "task": self.task,
            "kernel": self.space.kernel.to_json(),
            "loss": self.options.loss_name,
            "C": self.options.to_state()["C"] if self.options.reads_C else None,
            "nu": self.options.nu,
            "epsilon": self.epsilon,
            "probability": self.calibration is not None,
            "scale": self.space.scale,
            "classes": list(self.classes) or None,
            "positive": None if self.positive is None else self.classes[self.positive],
            "n_features": self.space.layout.n_features,
            "n_support_vectors": len(self.support),
            **deepcopy(self.report._asdict()),
            **self._hyperplanes(),
            "warnings": [notice._asdict() for notice in self.warnings],
        }
        if self.importances is not None:
            summary["importances"] = deepcopy(self.importances)
        if self.is_foreign:
            summary |= dict.fromkeys(("C", "nu", "epsilon"))
        if self.space.kernel.precomputed:
            # Without these, a caller could not send one value per support vector.
            summary["support_indices"] = self.expansion.training_rows.tolist()
        return summary

    def _hyperplanes(self) -> dict[str, Any]:
        """`bias` and `weights`, for each function. Where there are weights, score = weights . x + bias."""
        if len(self.classes) > MAX_CARD_CLASSES:
            return {"bias": None, "weights": None}
        explicit = self.expansion.weights() if self.expansion.n_weights <= MAX_CARD_WEIGHTS else None
        weights, bias = explicit or (None, self.expansion.bias)
        pick = 0 if len(bias) == 1 else slice(None)
        return {"bias": bias[pick].tolist(), "weights": None if weights is None else weights[pick].tolist()}

    def to_state(self) -> dict[str, Any]:
        """Only dicts, lists, JSON values and numeric arrays."""
        return {
            "options": self.options.to_state(),
            "classes": list(self.classes),
            "expansion": self.expansion.to_state(),
            "support_targets": self.support_targets,
            "medians": self.medians,
            "epsilon": self.epsilon,
            "calibration": self.calibration and self.calibration._asdict(),
            "report": deepcopy(self.report._asdict()),
            "warnings": [list(notice) for notice in self.warnings],
            "fences": self.fences,
            "positive": self.positive,
            "ties_go_to": self.ties_go_to,
            "importances": self.importances,
            "sample": self.sample and self.sample.to_state(),
            "misses": self.misses and self.misses._asdict(),
        }

    @classmethod
    def from_state(cls, state: Mapping[str, Any]) -> "Model":
        return cls(
            FitOptions.from_state(state["options"]),
            list(state["classes"]),
            Expansion.from_state(state["expansion"]),
            np.asarray(state["support_targets"]),
            None if state["medians"] is None else np.asarray(state["medians"]),
            state["epsilon"],
            state["calibration"] and Calibration.from_state(state["calibration"]),
            Report(**state["report"]),
            tuple(Notice(*notice) for notice in state["warnings"]),
            None if state.get("fences") is None else np.asarray(state["fences"]),
            state.get("positive"),
            state.get("ties_go_to"),
            state.get("importances"),
            TrainingSample.from_state(state["sample"]) if state.get("sample") else None,
            Misses.from_state(state["misses"]) if state.get("misses") else None,
        )
