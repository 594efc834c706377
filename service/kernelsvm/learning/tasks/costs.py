"""What a margin violation costs on each row: C times its class weight times its sample weight."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from kernelsvm.arrays import Array
from kernelsvm.errors import Invalid, Notice
from kernelsvm.learning.options import FitOptions
from kernelsvm.learning.tasks.labels import Label, Labels, class_named, show_label, show_labels


def row_costs(weights: Array, options: FitOptions) -> Array:
    """The upper bound of each row's multiplier; (n,). A row that costs 0 takes no part in the fit."""
    if options.hard_margin:
        return np.where(weights > 0, np.inf, 0.0)
    with np.errstate(all="ignore"):
        costs = (options.C or 1.0) * weights  # Until a learned kernel has chosen C, the weights are checked.
        total = float(costs.sum())
    unusable = ~np.isfinite(costs) | ((costs == 0) & (weights > 0))
    if unusable.any():
        raise Invalid(
            f"C times the weights of row {unusable.argmax()} is outside the range of floating-point numbers. "
            "Bring C and the weights closer to 1.",
            field="C",
        )
    # The multipliers add up to this, and the objective holds its square.
    if options.nu is not None and not 1e-100 <= options.nu * total <= 1e100:
        raise Invalid(
            f"nu times the rows' total weight must be from 1e-100 to 1e100, got {options.nu * total:g}. "
            "Bring nu, C and the weights closer to 1.",
            field="nu",
        )
    return costs


def cost_notices(options: FitOptions, sample_weight: Array | None) -> list[Notice]:
    uneven = sample_weight is not None and len(np.setdiff1d(sample_weight, [0])) > 1
    if not (options.hard_margin and (uneven or options.class_weight)):
        return []
    message = "A hard margin allows no violations, so weights above 0 change nothing. Use a finite C."
    return [Notice("weights_ignored", message)]


def read_sample_weights(sample_weight: Array | None, n_rows: int) -> Array:
    if sample_weight is None:
        return np.ones(n_rows)
    weights = np.asarray(sample_weight, np.float64)
    if weights.shape != (n_rows,):
        message = f"sample_weight must hold one number for each of the {n_rows} rows, got {weights.size}."
        raise Invalid(message, field="sample_weight")
    wrong = ~np.isfinite(weights) | (weights < 0)
    if wrong.any():
        place = f"sample_weight[{wrong.argmax()}]"
        raise Invalid(f"{place} must be finite and at least 0, got {weights[wrong][0]:g}.", field=place)
    if not weights.any():
        message = "sample_weight is zero for every row, which leaves nothing to learn from."
        raise Invalid(message, field="sample_weight")
    return weights


def read_class_weights(class_weight: Any, labels: Labels, sample_weights: Array) -> Array:
    """One weight a class. As in scikit-learn's SVC, "balanced" counts rows and disregards their weights."""
    classes = labels.classes
    _refuse_emptied(classes, np.bincount(labels.codes, sample_weights), "sample_weight")
    if class_weight == "balanced":
        return balanced_weights(labels)
    weights = np.ones(len(classes))
    if isinstance(class_weight, Mapping):
        named: set[int] = set()
        for key, weight in class_weight.items():
            at = class_named(key, classes, "class_weight")
            if at in named:
                message = f"class_weight names class {show_label(classes[at])} twice. Keep one."
                raise Invalid(message, field="class_weight")
            named.add(at)
            weights[at] = weight
    _refuse_emptied(classes, weights, "class_weight")
    return weights


def balanced_weights(labels: Labels) -> Array:
    counts = np.bincount(labels.codes, minlength=len(labels.classes))
    return len(labels.codes) / (len(counts) * np.maximum(counts, 1))


def _refuse_emptied(classes: list[Label], weights: Array, option: str) -> None:
    emptied = [classes[at] for at in np.flatnonzero(weights == 0)]
    if emptied:
        raise Invalid(
            f"{option} is 0 for every row of class {show_labels(emptied)}, which leaves nothing to learn it "
            "from. Give it a weight above 0, or leave its rows out.",
            code="empty_class",
            field=option,
        )
