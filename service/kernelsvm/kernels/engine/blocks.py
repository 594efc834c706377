"""Passes over a large matrix, a block at a time: each stays in the cache, and threads share them."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from scipy import sparse

from kernelsvm.arrays import Array, Matrix
from kernelsvm.threads import run_all

T = TypeVar("T")
_BLOCK_CELLS = 2**17
_LEAST_LINES = 16


def by_rows(function: Callable[[slice], T], shape: tuple[int, ...]) -> list[T]:
    step = max(_BLOCK_CELLS // max(shape[1], 1), _LEAST_LINES)
    return run_all([partial(function, slice(top, top + step)) for top in range(0, max(shape[0], 1), step)])


def by_columns(function: Callable[[Array, Array], None], numbers: Matrix, features: Array) -> None:
    """`function` gets some of the features, and a dense copy of their columns as rows."""
    is_sparse = sparse.issparse(numbers)
    # To pick sparse columns takes a pass over all entries, so more are picked at once.
    step = max(_BLOCK_CELLS * (16 if is_sparse else 1) // max(numbers.shape[0], 1), _LEAST_LINES // 2)

    def visit(some: Array) -> None:
        is_run = some[-1] - some[0] == len(some) - 1
        own = numbers[:, some[0] : some[-1] + 1] if is_run else numbers[:, some]
        function(some, own.T.toarray(order="C") if is_sparse else own.T.copy())

    run_all([partial(visit, features[first : first + step]) for first in range(0, len(features), step)])
