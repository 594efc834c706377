"""Class pairs' values from rows' kernel values, in compiled loops that pick the pairs they need."""

from collections.abc import Callable
from typing import Any

import numpy as np
from scipy import sparse

from kernelsvm.arrays import Array, Rows
from kernelsvm.compiling import compiled, inlined
from kernelsvm.kernels.engine.blocks import by_rows
from kernelsvm.kernels.engine.compression import frozen
from kernelsvm.kernels.engine.lanes import BYTES, fill, fma, item, lane, load
from kernelsvm.learning.expansion import Expansion

# Below this, all pairs of many rows at once are quicker.
LEAST_CLASSES = 40
_LANES = BYTES // 8
NO_PAIRS = (frozen([0, 0], np.int64), frozen([], np.int32), frozen([], np.float64), frozen([0], np.float64))


def has_many_pairs(expansion: Expansion) -> bool:
    return not expansion.by_class and len(expansion.bias) >= LEAST_CLASSES * (LEAST_CLASSES - 1) // 2


def in_blocks(
    expansion: Expansion, rows: Rows, function: Callable[[Array, Any, slice], Array], width: int = 0
) -> Array:
    """`function` gets some rows' kernel values, the pairs, and which rows. It holds `width` values a row."""
    by_pair, rows = sparse.csc_array(expansion.coefficients), expansion.against_support(rows)
    pairs = (
        frozen(by_pair.indptr, np.int64),
        frozen(by_pair.indices, np.int32),
        frozen(by_pair.data, np.float64),
        frozen(expansion.bias, np.float64),
    )
    basis = expansion.basis

    def of_block(some: slice) -> Array:
        return function(basis.tiles(rows.take(some), first=some.start)(slice(None), slice(None)), pairs, some)

    return np.concatenate(by_rows(of_block, (len(rows), max(len(basis), width))))


def own_pair_values(expansion: Expansion, n_classes: int, rows: Rows, codes: Array) -> Array:
    """For each row, the values of its own class's pair with each other class; (n, k)."""
    codes = frozen(codes, np.int64)
    return in_blocks(expansion, rows, lambda near, pairs, some: _own(near, pairs, codes[some], n_classes))


def decided(expansion: Expansion, rows: Rows, decide: Callable[[Array], Array]) -> Array:
    """`decide(expansion.values(rows))`, on all threads."""
    return in_blocks(expansion, rows, lambda near, pairs, _: decide(_all(near, pairs)), len(expansion.bias))


@inlined
def pair_value(similarities: Any, pairs: Any, n_classes: int, one: int, other: int) -> float:
    """For one row. It is positive for the later class."""
    starts, supports, coefficients, bias = pairs
    first, second = min(one, other), max(one, other)
    pair, total = first * (2 * n_classes - first - 1) // 2 + second - first - 1, 0.0
    for at in range(item(starts, pair), item(starts, pair + 1)):
        total += item(coefficients, at) * item(similarities, item(supports, at))
    return total + item(bias, pair)


@compiled
def _own(similarities: Any, pairs: Any, codes: Any, n_classes: int) -> Any:
    found = np.zeros((len(codes), n_classes))
    for row in range(len(codes)):
        for other in range(n_classes):
            if other != codes[row]:
                found[row, other] = pair_value(similarities[row], pairs, n_classes, codes[row], other)
    return found


@compiled
def _all(similarities: Any, pairs: Any) -> Any:
    """Each lane works on a row of its own."""
    starts, supports, coefficients, bias = pairs
    found, turned = np.empty((len(similarities), len(bias))), np.zeros((similarities.shape[1], _LANES))
    for top in range(0, len(found), _LANES):
        height = min(_LANES, len(found) - top)
        for support in range(len(turned)):
            for row in range(height):
                turned[support, row] = similarities[top + row, support]
        for pair in range(len(bias)):
            total = fill(turned, 0)
            for at in range(item(starts, pair), item(starts, pair + 1)):
                total = fma(item(coefficients, at), load(turned, item(supports, at) * _LANES), total)
            for row in range(height):
                found[top + row, pair] = lane(total, row) + item(bias, pair)
    return found


def warm_up_pair_values() -> None:
    _own(np.zeros((1, 1)), NO_PAIRS, frozen([0], np.int64), 2)
    _all(np.zeros((1, 1)), NO_PAIRS)
