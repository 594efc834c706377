"""How well predictions match the truth."""

import numpy as np

from kernelsvm.kernels.rows import Array


def class_recalls(truth: Array, predicted: Array, n_classes: int) -> Array:
    """The share of each class's rows that were given that class. Every class must occur in `truth`."""
    return np.bincount(truth, truth == predicted, n_classes) / np.bincount(truth, minlength=n_classes)


def classification_metrics(truth: Array, predicted: Array, n_classes: int) -> dict[str, float]:
    """From positions in `classes`; each row counts once, whatever its weight."""
    return {
        "accuracy": float(np.mean(truth == predicted)),
        "balanced_accuracy": float(class_recalls(truth, predicted, n_classes).mean()),
    }
