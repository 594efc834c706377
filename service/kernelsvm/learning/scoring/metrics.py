"""How well predictions match the truth. Each row counts once, whatever its weight.

Written in NumPy, because a fit runs in a fresh process and importing scikit-learn would take it a second.
"""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

import numpy as np

from kernelsvm.arrays import Array
from kernelsvm.learning.tasks.labels import Label

# The single figures that need no probabilities. A task's first is its usual one.
METRICS = {
    "classification": ("accuracy", "balanced_accuracy", "macro_f1", "roc_auc", "average_precision"),
    "regression": ("r2", "mae", "rmse"),
}
RANKING_METRICS = ("roc_auc", "average_precision")
LOWER_IS_BETTER = frozenset({"mae", "rmse", "log_loss"})
_N_BINS = 15


class Outcome(NamedTuple):
    """`values` are positions in `classes`, quantities, or 1 and -1 for novelty; (n,)."""

    values: Array
    scores: Array | None = None
    probabilities: Array | None = None

    @classmethod
    def join(cls, outcomes: Sequence["Outcome"]) -> "Outcome":
        if len(outcomes) == 1:
            return outcomes[0]
        values, *others = zip(*outcomes, strict=True)
        return cls(
            np.concatenate(values), *(None if part[0] is None else np.concatenate(part) for part in others)
        )

    def take(self, index: Array) -> "Outcome":
        return Outcome(self.values[index], *(None if each is None else each[index] for each in self[1:]))


def class_recalls(truth: Array, predicted: Array, n_classes: int = 0) -> Array:
    """The share of each class's rows that were given that class; NaN for a class with no rows."""
    with np.errstate(invalid="ignore"):
        return np.bincount(truth, truth == predicted, n_classes) / np.bincount(truth, minlength=n_classes)


def _f1(truth: Array, predicted: Array, n_classes: int = 0) -> Array:
    """For each class; NaN for one that is neither present nor predicted."""
    both = np.bincount(np.concatenate([truth, predicted]), minlength=n_classes)
    with np.errstate(invalid="ignore"):
        return 2 * np.bincount(truth, truth == predicted, len(both)) / both


def _area(positive: Array, scores: Array) -> float:
    """The chance that a positive row outscores a negative one, a tie counting half."""
    negatives, positives = np.sort(scores[~positive]), scores[positive]
    beaten = np.searchsorted(negatives, positives, "left") + np.searchsorted(negatives, positives, "right")
    return float(beaten.mean()) / 2 / len(negatives) if len(negatives) and len(positives) else math.nan


def _average_precision(positive: Array, scores: Array) -> float:
    """The mean, over the positive rows, of the precision among all rows that score at least as high."""
    positives = np.sort(scores[positive])
    found = len(positives) - np.searchsorted(positives, positives)
    flagged = len(scores) - np.searchsorted(np.sort(scores), positives)
    return float((found / flagged).mean()) if len(positives) else math.nan


def _ranking(
    figure: Callable[[Array, Array], float], truth: Array, outcome: Outcome, positive: int | None = None
) -> float:
    """For `positive` against the rest. Unset, for the second of two classes, or the mean of those present."""
    scores = outcome.scores
    if scores is None:
        return math.nan
    if scores.ndim == 1:
        return figure(truth == 0, -scores) if positive == 0 else figure(truth == 1, scores)
    scores = scores if outcome.probabilities is None else outcome.probabilities
    chosen = np.unique(truth[truth < scores.shape[1]]) if positive is None else [positive]
    return float(np.mean([figure(truth == at, scores[:, at]) for at in chosen]))


def _log_loss(truth: Array, outcome: Outcome) -> float:
    """A class that the model never saw has probability 0, and so no finite loss."""
    if outcome.probabilities is None or truth.max() >= outcome.probabilities.shape[1]:
        return math.nan
    given = outcome.probabilities[np.arange(len(truth)), truth]
    return -float(np.log(np.maximum(given, np.finfo(float).eps)).mean())


def _root_mean_square(values: Array) -> float:
    size = float(abs(values).max())
    return size and size * math.sqrt(np.mean((values / size) ** 2))


def _r2(truth: Array, outcome: Outcome) -> float:
    if not np.ptp(truth):
        return math.nan
    ratio = _root_mean_square(truth - outcome.values) / _root_mean_square(truth - truth.mean())
    return 1 - ratio * ratio


_FIGURES: dict[str, Callable[[Array, Outcome], Any]] = {
    "accuracy": lambda truth, outcome: np.mean(truth == outcome.values),
    "balanced_accuracy": lambda truth, outcome: np.nanmean(class_recalls(truth, outcome.values)),
    "macro_f1": lambda truth, outcome: np.nanmean(_f1(truth, outcome.values)),
    "roc_auc": partial(_ranking, _area),
    "log_loss": _log_loss,
    "outlier_share": lambda _, outcome: np.mean(outcome.values < 0),
    "r2": _r2,
    "mae": lambda truth, outcome: abs(truth - outcome.values).mean(),
    "rmse": lambda truth, outcome: _root_mean_square(truth - outcome.values),
}


def finite_or_none(figure: float) -> float | None:
    """None where the figure has no meaning, or no place in strict JSON."""
    return float(figure) if math.isfinite(figure) else None


def measure(metric: str, truth: Array, outcome: Outcome, positive: int | None = None) -> float | None:
    """None where these rows leave it undefined."""
    if metric == "average_precision":
        return finite_or_none(_ranking(_average_precision, truth, outcome, positive))
    return finite_or_none(_FIGURES[metric](truth, outcome))


def task_metrics(
    task: str, classes: Sequence[Label], truth: Array, outcome: Outcome, positive: int | None = None
) -> dict[str, Any]:
    """All that the outcome allows, as strict JSON. `truth` is in the terms of `outcome.values`."""
    if task == "novelty":
        return {"outlier_share": measure("outlier_share", truth, outcome)}
    if task == "regression":
        mean, median = (Outcome(np.full(len(truth), centre(truth))) for centre in (np.mean, np.median))
        baseline = {name: measure(name, truth, median if name == "mae" else mean) for name in METRICS[task]}
        figures = {name: measure(name, truth, outcome) for name in METRICS[task]}
        return figures | {"baseline": baseline, "residuals": _histogram(truth - outcome.values)}
    k, positive = len(classes), 1 if positive is None and len(classes) == 2 else positive
    unread = dict.fromkeys(RANKING_METRICS, outcome.scores) | {"log_loss": outcome.probabilities}
    names = [name for name in (*METRICS[task], "log_loss") if unread.get(name, truth) is not None]
    commonest = Outcome(np.full(len(truth), np.bincount(truth).argmax()), np.zeros((len(truth), k)))
    confusion = np.bincount(truth * k + outcome.values, minlength=k * k).reshape(k, k)
    return {
        **{name: measure(name, truth, outcome, positive) for name in names},
        **_precision_and_recall(confusion, positive),
        "positive": None if positive is None else classes[positive],
        "baseline": {name: measure(name, truth, commonest, positive) for name in names if name != "log_loss"},
        "classes": list(classes),
        "f1": [finite_or_none(figure) for figure in _f1(truth, outcome.values, k)],
        "confusion_matrix": confusion.tolist(),
    }


def _histogram(residuals: Array) -> dict[str, list[float]]:
    """Equal bins around 0, of a round width. The outer two also take whatever lies beyond them."""
    reach = float(np.clip(np.quantile(abs(residuals), 0.99), 1e-300, 1e300))
    width = float(f"{2 * reach / _N_BINS:.2g}")
    bins = np.rint(residuals.clip(-2 * reach, 2 * reach) / width).clip(-(_N_BINS // 2), _N_BINS // 2)
    counts = np.bincount(bins.astype(np.intp) + _N_BINS // 2, minlength=_N_BINS)
    edges = [float(f"{width * (at - _N_BINS / 2):.6g}") for at in range(_N_BINS + 1)]
    return {"edges": edges, "counts": counts.tolist()}


def _precision_and_recall(confusion: Array, positive: int | None) -> dict[str, float | None]:
    """Of `positive`, or the means over the classes present. One that is never given has precision 0."""
    hits, given, present = confusion.diagonal(), confusion.sum(axis=0), confusion.sum(axis=1)
    chosen = np.flatnonzero(present) if positive is None else [positive]
    with np.errstate(invalid="ignore"):
        precisions, recalls = hits / np.maximum(given, 1), hits / present
    return {
        "precision": finite_or_none(precisions[chosen].mean()),
        "recall": finite_or_none(recalls[chosen].mean()),
    }
