"""A fitted model: what it predicts, what it says about itself, and how it is stored."""

from collections.abc import Mapping
from copy import deepcopy
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from kernelsvm.errors import Notice
from kernelsvm.kernels import Basis, FeatureSpace, Rows
from kernelsvm.kernels.rows import Array
from kernelsvm.learning.expansion import Expansion
from kernelsvm.learning.labels import Label, label_array
from kernelsvm.learning.options import FitOptions
from kernelsvm.learning.voting import class_scores, winners

# Class pairs grow with the square of the classes, so rows are scored in batches of this many pair values.
BATCH_CELLS = 2**21
# A card is read often, and whole. Beyond this many numbers it leaves `weights` out.
MAX_CARD_WEIGHTS = 250_000


class Prediction(NamedTuple):
    """Labels (n,), and scikit-learn's `decision_function`: (n,) for two classes, else (n, k)."""

    predictions: Array
    scores: Array


class Report(NamedTuple):
    """How the fit went, as JSON values."""

    n_samples: int
    metrics: dict[str, Any]
    solver: dict[str, Any]


@dataclass(frozen=True, eq=False)
class Model:
    """Immutable, and safe to share between threads. `expansion` has one function for each class pair."""

    options: FitOptions
    classes: list[Label]
    expansion: Expansion
    support_classes: Array  # (n_support,) Positions in `classes`.
    report: Report
    warnings: tuple[Notice, ...]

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

    def predict(self, rows: Rows) -> Prediction:
        scores = score_rows(self.expansion, len(self.classes), rows)
        return Prediction(self._labels[winners(scores)], scores)

    def summary(self) -> dict[str, Any]:
        """The model card's fields that come from the fit, as strict JSON."""
        summary = {
            "task": self.options.task,
            "kernel": self.space.kernel.to_json(),
            "C": self.options.to_state()["C"],
            "scale": self.space.scale,
            "classes": list(self.classes),
            "n_features": self.space.layout.n_features,
            "n_support_vectors": len(self.support),
            **deepcopy(self.report._asdict()),
            **self._hyperplanes(),
            "warnings": [notice._asdict() for notice in self.warnings],
        }
        if self.space.kernel.precomputed:
            # Without these, a caller could not send one value per support vector.
            summary["support_indices"] = self.expansion.training_rows.tolist()
        return summary

    def _hyperplanes(self) -> dict[str, Any]:
        """`bias` and `weights`, for each class pair. Where there are weights, score = weights . x + bias."""
        explicit = self.expansion.weights() if self.expansion.n_weights <= MAX_CARD_WEIGHTS else None
        weights, bias = explicit or (None, self.expansion.bias)
        pick = 0 if len(self.classes) == 2 else slice(None)
        return {"bias": bias[pick].tolist(), "weights": None if weights is None else weights[pick].tolist()}

    def to_state(self) -> dict[str, Any]:
        """Only dicts, lists, JSON values and numeric arrays."""
        return {
            "options": self.options.to_state(),
            "classes": list(self.classes),
            "expansion": self.expansion.to_state(),
            "support_classes": self.support_classes,
            "report": deepcopy(self.report._asdict()),
            "warnings": [list(notice) for notice in self.warnings],
        }

    @classmethod
    def from_state(cls, state: Mapping[str, Any]) -> "Model":
        return cls(
            FitOptions.from_state(state["options"]),
            list(state["classes"]),
            Expansion.from_state(state["expansion"]),
            np.asarray(state["support_classes"]),
            Report(**state["report"]),
            tuple(Notice(*notice) for notice in state["warnings"]),
        )


def score_rows(expansion: Expansion, n_classes: int, rows: Rows) -> Array:
    step = max(1, BATCH_CELLS // len(expansion.bias))
    if len(rows) <= step:
        return class_scores(expansion.values(rows), n_classes)
    batches = (rows.take(slice(start, start + step)) for start in range(0, len(rows), step))
    return np.concatenate([class_scores(expansion.values(batch), n_classes) for batch in batches])
