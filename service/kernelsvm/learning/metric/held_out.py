"""How well a kernel matrix predicts a batch's rows from one another, and the gradient of that."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from scipy.linalg import get_lapack_funcs

from kernelsvm.arrays import Array

# A regression's loss is quadratic up to the root of this many mean squares, and linear beyond.
_KNEE = 2.0


class Batch(NamedTuple):
    rows: Array  # (b,) Positions in the sample.
    groups: Array | None  # A row is predicted without its group. None where no two rows share one.
    n_past: int  # If above 0, only the rows after so many are predicted, and from those alone.


class Residuals(NamedTuple):
    values: Array  # The predicted rows' targets, less their predictions.
    back: Callable[[Array], Array]  # From d loss / d values to d loss / d matrix.


def residuals(matrix: Array, targets: Array, batch: Batch) -> Residuals:
    """`matrix` is the kernel plus the ridge, and is overwritten. The gradient is symmetric."""
    if batch.n_past:
        return _of_the_future(matrix, targets, batch.n_past)
    inverse = _inverse(matrix)
    solved = inverse @ targets
    if batch.groups is None:  # The closed form of leave-one-out.
        factors = 1 / inverse.diagonal()[:, None]
        values = solved * factors
    else:
        together = batch.groups[:, None] == batch.groups
        factors = _inverse(inverse * together)
        values = factors @ solved

    def back(slopes: Array) -> Array:
        if batch.groups is None:
            pulled = slopes * factors
            spread = inverse * (pulled * values).sum(axis=1)
        else:
            pulled = factors @ slopes
            spread = inverse @ (pulled @ values.T * together)
        return _symmetric(spread @ inverse - inverse @ pulled @ solved.T)

    return Residuals(values, back)


def _of_the_future(matrix: Array, targets: Array, n_past: int) -> Residuals:
    across, inverse = matrix[n_past:, :n_past], _inverse(matrix[:n_past, :n_past].copy())
    solved = inverse @ targets[:n_past]

    def back(slopes: Array) -> Array:
        gradient = np.zeros_like(matrix)
        gradient[:, :n_past] = np.vstack([inverse @ (across.T @ slopes), -slopes]) @ solved.T
        return _symmetric(gradient)

    return Residuals(targets[n_past:] - across @ solved, back)


def _symmetric(matrix: Array) -> Array:
    return (matrix + matrix.T) / 2


def _inverse(matrix: Array) -> Array:
    """Of a positive definite matrix. Raises LinAlgError where rounding has made it otherwise."""
    factor, invert = get_lapack_funcs(("potrf", "trtri"), (matrix,))
    root, failed = factor(matrix.T, lower=True, overwrite_a=True)
    if failed:
        raise np.linalg.LinAlgError
    root = invert(root, lower=True, overwrite_c=True)[0]
    return root.T @ root


def quantity_loss(errors: Array, shares: Array) -> tuple[float, Array]:
    """The log of a robust mean square, and its gradient in `errors` (b, 1). `shares` (b, 1) add up to 1."""
    sizes = np.sqrt(errors**2 + _KNEE * (shares * errors**2).sum() + 1e-12)
    mean = (shares * sizes).sum()
    return 2 * float(np.log(mean)), 2 / mean * shares * errors * (1 / sizes + _KNEE * (shares / sizes).sum())


def class_loss(scores: Array, truth: Array, shares: Array) -> tuple[float, Array]:
    """The log of the mean cross-entropy of softmax(scores), and its gradient; (b, k). `truth` is one-hot."""
    shifted = scores - scores.max(axis=1, keepdims=True)
    logs = shifted - np.log(np.exp(shifted).sum(axis=1, keepdims=True))
    # The floor stops a batch that is already right from being chased further.
    mean = 0.01 - (shares * truth * logs).sum()
    return float(np.log(mean)), shares * (np.exp(logs) - truth) / mean
