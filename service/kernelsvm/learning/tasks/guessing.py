"""Whether the numbers in y are classes or quantities, where the caller does not say."""

import numpy as np

from kernelsvm.arrays import Array
from kernelsvm.errors import Notice
from kernelsvm.learning.options import FitOptions

# Up to the first, different whole numbers may be any codes. Beyond the second they are quantities.
_FEW_CLASSES, _MOST_CLASSES = 10, 100


def guess_task(y: Array, options: FitOptions) -> tuple[str, list[Notice]]:
    if isinstance(y[0], str) or y.dtype == bool:
        return "classification", []
    distinct, counts = np.unique(y.astype(np.float64), return_counts=True)
    count, whole = len(distinct), bool((distinct == distinct.round()).all())
    if whole and count <= _MOST_CLASSES:
        if options.probability or options.class_weight is not None or options.positive is not None:
            return "classification", []
        if options.epsilon is not None:
            return "regression", []
        are_classes = _are_classes(distinct, counts)
        is_close = count > 4 and not (count <= _FEW_CLASSES and _are_numbered(distinct))
        is_close &= are_classes or len(y) >= 2 * count
    else:
        are_classes, is_close = False, 1 < count <= min(500 if whole else 10, len(y) / 5)
    task, other = ("classification", "regression") if are_classes else ("regression", "classification")
    message = (
        f"y holds {count} different {'whole ' if whole else ''}numbers, so the task was taken to be {task}. "
        f'If {other} was meant, set task to "{other}".'
    )
    return task, [Notice("task_guessed", message)] if is_close else []


def _are_classes(distinct: Array, counts: Array) -> bool:
    recur = counts.mean() >= 1.5
    if len(distinct) <= _FEW_CLASSES:
        return len(distinct) <= 4 or recur or _are_numbered(distinct)
    return recur and _are_numbered(distinct, gaps=len(distinct) // 5) and not _has_tail(counts)


def _are_numbered(distinct: Array, gaps: int = 0) -> bool:
    """A run from 0 or 1 is how people number classes."""
    return bool(distinct[0] in (0, 1) and distinct[-1] - distinct[0] < len(distinct) + gaps)


def _has_tail(counts: Array) -> bool:
    """A quantity's histogram falls away smoothly. Neighbouring classes differ in size at random."""
    sizes = np.log(counts) - np.log(counts).mean()
    return bool(counts.max() >= 8 * counts.min() and sizes[1:] @ sizes[:-1] > 0.5 * sizes @ sizes)
