"""The check that a plugin's author runs in their own tests."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from kernelsvm.arrays import Array
from kernelsvm.errors import KernelSVMError
from kernelsvm.kernels.catalogue import KERNELS
from kernelsvm.kernels.plugins.adapter import BLOCK_ROWS, Plugged, adapt
from kernelsvm.kernels.plugins.interface import KernelPlugin

# Relative to the greatest value. It admits a distance worked out as the root of |x|^2 + |y|^2 - 2 x.y.
_TOLERANCE = 1e-6


def check_kernel_plugin(
    plugin: type[KernelPlugin],
    parameters: Mapping[str, Any] | None = None,
    *,
    X: ArrayLike | None = None,
    positive_semidefinite: bool = True,
) -> None:
    """Raise AssertionError, with the reason, unless `plugin` keeps the rules that the service relies on.

    It is tried with `parameters` over the defaults, on `X` or else on seeded rows of several widths.
    """
    samples = _samples() if X is None else [np.array(X, np.float64)[:BLOCK_ROWS]]
    if samples[0].ndim != 2 or len(samples[0]) < 2:
        raise ValueError(f"X must be a matrix of 2 rows or more, got shape {samples[0].shape}.")
    try:
        kernel = adapt(plugin)(**(parameters or {}))
        if kernel.type in KERNELS:
            raise AssertionError(f"A built-in kernel has the name {kernel.type!r}. Choose another.")
        for rows in samples:
            gram = _consistent_gram(kernel, np.abs(rows) if plugin.raw and X is None else rows)
            if positive_semidefinite:
                _check_mercer(gram, rows.shape[1])
    except (KernelSVMError, TypeError) as error:
        raise AssertionError(str(error)) from error


def _samples() -> list[Array]:
    """Each has a row of zeros and a repeated row, where kernels tend to divide 0 by 0."""
    rng = np.random.default_rng(0)
    clouds = [spread * rng.normal(size=(60, width)) for width in (1, 2, 7) for spread in (0.3, 2)]
    return [np.vstack([rows, rows[0], np.zeros_like(rows[0])]) for rows in clouds]


def _consistent_gram(kernel: Plugged, rows: Array) -> Array:
    gram = kernel.call(rows.copy(), rows.copy()).copy()
    if not np.isfinite(gram).all():
        i, j = np.argwhere(~np.isfinite(gram))[0]
        raise AssertionError(f"k(x, y) must be finite, got {gram[i, j]} for x = {rows[i]}, y = {rows[j]}.")
    half, slack = len(rows) // 2, _TOLERANCE * np.abs(gram).max()
    for left, right in np.s_[:, :], np.s_[:1, :], np.s_[:, -1:], np.s_[:half, half:], np.s_[::-1, :half]:
        again = kernel.call(rows[left].copy(), rows[right].copy())
        if not np.abs(again - gram[left, right]).max() <= slack:
            raise AssertionError(
                "k(x, y) must depend on x and y alone, but it changed between calls. "
                "Draw no random numbers, and take no statistic of the block."
            )
    i, j = np.unravel_index(np.abs(gram - gram.T).argmax(), gram.shape)
    if abs(gram[i, j] - gram[j, i]) > slack:
        raise AssertionError(
            f"k must be symmetric, got {gram[i, j]} and {gram[j, i]} for x = {rows[i]}, y = {rows[j]}."
        )
    return gram


def _check_mercer(gram: Array, width: int) -> None:
    eigenvalues = np.linalg.eigvalsh(gram)
    if eigenvalues[0] < -_TOLERANCE * np.abs(eigenvalues).max():
        raise AssertionError(
            f"k must be positive semidefinite, got the eigenvalue {eigenvalues[0]:.3g} on rows of {width} "
            "column(s). If that is meant, pass positive_semidefinite=False."
        )
