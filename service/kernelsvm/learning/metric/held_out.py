"""How well a kernel matrix predicts a batch's rows from one another, and the gradient of that."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from scipy.linalg import get_lapack_funcs

from kernelsvm.arrays import Array

# A regression's loss is quadratic up to the root of this many mean squares, and linear beyond.
_KNEE = 2.0
_LAPACK_ROWS = 64


class Batch(NamedTuple):
    rows: Array  # (b,) Positions in the sample.
    groups: Array | None  # A row is predicted without its group. None where no two rows share one.
    n_past: int  # If above 0, only the rows after so many are predicted, and from those alone.


class Residuals(NamedTuple):
    values: Array  # The predicted rows' targets, less their predictions.
    back: Callable[[Array], Array]  # From d loss / d values to d loss / d matrix.


def residuals(matrix: Array, targets: Array, batch: Batch) -> Residuals:
    """`matrix` is the kernel plus the ridge. The gradient is symmetric."""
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
            gradient = (inverse * (pulled * values).sum(axis=1)) @ inverse
        else:
            pulled = factors @ slopes
            gradient = inverse @ (_both_ways(pulled, values) * together) @ inverse
        gradient -= _both_ways(inverse @ pulled, solved)
        return gradient

    return Residuals(values, back)


def _of_the_future(matrix: Array, targets: Array, n_past: int) -> Residuals:
    across, inverse = matrix[n_past:, :n_past], _inverse(matrix[:n_past, :n_past])
    solved = inverse @ targets[:n_past]

    def back(slopes: Array) -> Array:
        pulled = np.vstack([inverse @ (across.T @ slopes), -slopes])
        return _both_ways(pulled, np.vstack([solved, np.zeros_like(slopes)]))

    return Residuals(targets[n_past:] - across @ solved, back)


def _both_ways(a: Array, b: Array) -> Array:
    """(a b' + b a') / 2."""
    return np.hstack([a, b]) @ (np.hstack([b, a]).T / 2)


def _inverse(matrix: Array) -> Array:
    """Of a positive definite matrix. Raises LinAlgError where rounding has made it otherwise."""
    root = _inverse_root(matrix)
    return root.T @ root


def _inverse_root(matrix: Array) -> Array:
    """L^-1 for matrix = L L', by halves. Products are quicker than SciPy's LAPACK, and release the GIL."""
    if len(matrix) <= _LAPACK_ROWS:
        factor, invert = get_lapack_funcs(("potrf", "trtri"), (matrix,))
        root, failed = factor(matrix, lower=True)
        if failed:
            raise np.linalg.LinAlgError
        return np.asarray(invert(root, lower=True, overwrite_c=True)[0])
    half, out = len(matrix) // 2, np.zeros_like(matrix)
    out[:half, :half] = first = _inverse_root(matrix[:half, :half])
    across = matrix[half:, :half] @ first.T
    out[half:, half:] = second = _inverse_root(matrix[half:, half:] - across @ across.T)
    out[half:, :half] = -second @ (across @ first)
    return out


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
