"""Finds rows that are equal, which every kernel treats alike."""

import numpy as np

from kernelsvm.kernels.engine.views import row_sums
from kernelsvm.kernels.rows import Array, Rows


def first_twins(rows: Rows) -> Array:
    """For each row, the first row that equals it (usually itself); (n,)."""
    numbers, own = rows.numbers, np.arange(len(rows))
    mix = np.random.default_rng(0).uniform(1, 2, numbers.shape[1])
    with np.errstate(all="ignore"):
        keys = numbers @ mix if rows.is_sparse else np.einsum("ij,j->i", numbers, mix)
    for text in rows.texts:
        seen: dict[str, int] = {}
        keys = keys + np.array([seen.setdefault(value, len(seen)) for value in text]) * np.pi
    order = np.argsort(keys)
    starts = np.flatnonzero(np.concatenate([[True], keys[order[1:]] != keys[order[:-1]]]))
    first = np.empty_like(own)
    first[order] = np.repeat(np.minimum.reduceat(order, starts), np.diff(starts, append=len(own)))
    # Equal keys only suggest equal rows.
    suspects = np.flatnonzero(first != own)
    differ = row_sums(numbers[suspects] != numbers[first[suspects]]).ravel() > 0
    for text in rows.texts:
        differ |= text[suspects] != text[first[suspects]]
    first[suspects[differ]] = suspects[differ]
    return first
