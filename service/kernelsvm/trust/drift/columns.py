"""How far each column has moved, as the shares of rows that have each of its *traits*.

A number's traits are lying above each of several quantiles. A category's are its values, and a text's are its
length and its words. A column's statistic adds up the squared z-scores of its traits' changes.
"""

import re
import zlib
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from scipy import sparse

from kernelsvm.allowance import Scratch, check_wanted, take_memory
from kernelsvm.arrays import Array, Layout, Rows
from kernelsvm.kernels.budget import spend
from kernelsvm.kernels.engine.views import dense

_MOST_CUTS, _MOST_TRAITS = 15, 8192
_BLOCK_TRAITS = 1024
_WORD_BUCKETS, _READ_CHARACTERS = 256, 2000
# Long runs of letters, such as DNA or text without spaces, count in pieces.
_WORDS = re.compile(r"\w{1,12}\b|\w{3}")
_EXPECTED_ROWS = 5  # A trait that fewer rows should have says little, and counts for less.


class ColumnStatistics(NamedTuple):
    own: Array  # (n_columns,) Of the true split, in standard deviations over all splits.
    largest: Array  # (n_splits,) Over the columns.
    distances: Array  # (n_columns,) The largest change in a trait's share.


def column_statistics(rows: Rows, layout: Layout, are_new: Array) -> ColumnStatistics:
    """`are_new` is 1 or 0 for each split and row, the true split first; (n_splits, n)."""
    n_new, n_columns = are_new[0].sum(), layout.n_columns
    n_old, splits = len(rows) - n_new, are_new.astype(np.float32)  # It counts, which float32 does exactly.
    found = ColumnStatistics(np.zeros(n_columns), np.full(len(splits), -1.0), np.zeros(n_columns))
    for traits, owners in _traits(rows, layout):
        check_wanted()
        spend(len(splits) * traits.size)
        with Scratch():
            take_memory(traits.shape[1] * (4 * len(rows) + 40 * len(splits)))
            totals, counts = traits.sum(axis=0), (splits @ traits.astype(np.float32)).astype(np.float64)
            changes, shares = counts / n_new - (totals - counts) / n_old, totals / len(rows)
            variances = (shares * (1 - shares) + _EXPECTED_ROWS / min(n_new, n_old)) * (1 / n_new + 1 / n_old)
            columns, firsts = np.unique(owners, return_index=True)
            sums = np.add.reduceat(changes**2 / variances, firsts, axis=1)
            scores = (sums - sums.mean(axis=0)) / np.sqrt(sums.var(axis=0) + 0.1)
        found.own[columns] = scores[0]
        found.distances[columns] = np.maximum.reduceat(abs(changes[0]), firsts)
        np.maximum(found.largest, scores.max(axis=1), out=found.largest)
    return found


def _traits(rows: Rows, layout: Layout) -> Iterator[tuple[Array, Array]]:
    """Blocks of whole columns: which rows have each trait, (n, t), and each trait's column, rising, (t,)."""
    numbers = sparse.csc_array(rows.numbers) if rows.is_sparse else rows.numbers
    features = np.flatnonzero(np.asarray((numbers != 0).sum(axis=0)).ravel())
    n_cuts, is_indicator = _MOST_TRAITS // max(len(features), 1), layout.is_kind("indicator")
    n_cuts = min(max(n_cuts, 1), _MOST_CUTS)
    owners = layout.owners[features]
    blocks = np.searchsorted(owners, owners) * n_cuts // _BLOCK_TRAITS
    for some in np.split(features, np.flatnonzero(np.diff(blocks)) + 1):
        with Scratch():
            take_memory(len(rows) * len(some) * (24 + 3 * n_cuts))
            values, own = dense(numbers[:, some]), layout.owners[some]
            traits, sources = _above_cuts(values, n_cuts)
            categories = np.unique(own[is_indicator[some]])
            # A rare or a new category sets no indicator.
            others = [~values[:, own == at].any(axis=1) for at in categories]
            traits, own = np.column_stack([traits, *others]), np.append(own[sources], categories)
            if len(order := np.argsort(own, kind="stable")):
                yield traits[:, order], own[order]
    for at, texts in zip(layout.text_positions, rows.texts, strict=True):
        lengths = np.fromiter(map(len, texts), float, len(texts))
        traits = np.hstack([_above_cuts(lengths[:, None], _MOST_CUTS)[0], _words(texts)])
        yield traits, np.full(traits.shape[1], at)


def _above_cuts(values: Array, n_cuts: int) -> tuple[Array, Array]:
    """The traits of numbers, and each one's feature. A value that many rows share has a cut on both sides."""
    rising = np.sort(values, axis=0)
    cuts = rising[np.arange(1, n_cuts + 1) * len(values) // (n_cuts + 1)]
    is_first = np.vstack([np.ones(values.shape[1], bool), cuts[1:] != cuts[:-1]])
    is_shared = (rising[:, None] == cuts).sum(axis=0) > len(values) // (2 * _MOST_CUTS) + 1
    above, from_here = is_first & (cuts < rising[-1]), is_first & is_shared & (cuts > rising[0])
    (_, first), (_, second) = np.nonzero(above), np.nonzero(from_here)
    traits = np.hstack([values[:, first] > cuts[above], values[:, second] >= cuts[from_here]])
    return traits, np.append(first, second)


def _words(texts: Array) -> Array:
    has = np.zeros((len(texts), _WORD_BUCKETS), bool)
    for own, text in zip(has, texts, strict=True):
        words = set(_WORDS.findall(text[:_READ_CHARACTERS].casefold()))
        own[[zlib.crc32(word.encode(errors="replace")) % _WORD_BUCKETS for word in words]] = True
    return has
