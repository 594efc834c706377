"""Which rows each fold holds out. Equal rows and groups stay together, and an order trains on the past."""

from itertools import pairwise
from typing import NamedTuple

import numpy as np
from scipy import sparse

from kernelsvm.arrays import Array, Layout, Rows
from kernelsvm.errors import Invalid
from kernelsvm.kernels.basis import first_duplicates
from kernelsvm.kernels.engine.views import dense
from kernelsvm.learning.examples import Examples
from kernelsvm.learning.tasks.targets import Targets

# A column of up to this many numbers is discrete, and so few different rows are too few to test on.
_FEW = 10
_PRIME = np.uint64(2**44 - 17)


class Split(NamedTuple):
    """Positions in the training rows, in rising order."""

    train: Array
    held_out: Array


def with_equal_rows_grouped(examples: Examples) -> Examples:
    """A copy that stays behind would tell a fold the answer."""
    rows, layout, targets = examples
    if rows.is_sparse:
        kept = rows.numbers
        rows = Rows(sparse.csr_array((_hashed(kept.data), kept.indices, kept.indptr), kept.shape), rows.texts)
    else:
        rows = Rows(_hashed(rows.numbers), rows.texts)
    first, own, groups = first_duplicates(rows), np.arange(len(rows)), targets.relations.groups
    distinct = np.flatnonzero(first == own)
    if len(distinct) == len(rows) or _repeat_by_nature(rows.take(distinct), layout, len(rows)):
        return examples
    if targets.classes:  # A class of one row and its copies could not be tested or calibrated at all.
        first = np.where(_alone_in_class(targets.values, first), own, first)
    if groups is not None:
        first = _joined(groups, first)
    return examples._replace(targets=targets._replace(relations=targets.relations._replace(groups=first)))


def _hashed(numbers: Array) -> Array:
    """By their bits, so that NaN equals NaN."""
    return (np.where(np.isnan(numbers), np.nan, numbers + 0.0).view(np.uint64) % _PRIME).astype(np.float64)


def _repeat_by_nature(distinct: Rows, layout: Layout, n_rows: int) -> bool:
    """Whether the columns allow fewer different rows than there are. New rows will then be repeats too."""
    if len(distinct) <= _FEW:
        return True
    n_possible, is_indicator = 1, layout.is_kind("indicator")
    for start, stop in pairwise(np.searchsorted(layout.owners, np.arange(layout.n_columns + 1)).tolist()):
        count = len(np.unique(dense(distinct.numbers[:, start:stop]), axis=0)) if stop > start else 1
        n_possible *= count
        if n_possible > n_rows or (count > _FEW and not is_indicator[start]):
            return False
    return not distinct.texts


def _joined(groups: Array, first_equal: Array) -> Array:
    """Groups that share a row become one, unless common rows would chain many of them together."""
    from scipy.sparse.csgraph import connected_components  # Slow to import, and seldom needed.

    size = int(groups.max()) + 1
    links = sparse.coo_array((np.ones(len(groups)), (groups, groups[first_equal])), (size, size))
    joined = connected_components(links, directed=False)[1][groups]
    limit = max(len(groups) / _FEW, 2 * np.bincount(groups).max())
    return np.where(np.bincount(joined)[joined] <= limit, joined, size + groups)


def _alone_in_class(codes: Array, groups: Array) -> Array:
    """For each row, whether its group holds all of its class."""
    pairs = np.unique(np.column_stack([codes, groups]), axis=0)
    return np.bincount(pairs[:, 0])[codes] == 1


def _testable(targets: Targets) -> tuple[Array, Array]:
    """The rows that can be held out, and their groups. One that holds all of a class stays in training."""
    rows, groups = targets.counted, targets.relations.groups
    groups = rows if groups is None else groups[rows]
    if not targets.classes:
        return rows, groups
    can_go = ~np.isin(groups, groups[_alone_in_class(targets.values[rows], groups)])
    return rows[can_go], groups[can_go]


def most_folds(targets: Targets) -> int:
    if (order := targets.relations.order) is not None:
        return len(np.unique(order[targets.counted])) - 1
    return len(np.unique(_testable(targets)[1]))


def split_rows(targets: Targets, n_folds: int, seed: int, field: str = "cv") -> list[Split]:
    (groups, order), counted = targets.relations, targets.counted
    if (most := most_folds(targets)) < n_folds:
        needed = "a row to hold out" if groups is None else "a group, or a row with its copies, to hold out"
        needed = needed if order is None else "a later value of order_by"
        raise Invalid(
            f"{field} needs {needed} for each of its {n_folds} folds, but there are {most}. "
            "Use fewer folds, or more rows.",
            code="too_few_rows",
            field=field,
        )
    if order is not None:
        return _past_and_next(targets, n_folds, seed, field)
    rows, groups = _testable(targets)
    folds = _dealt(groups, targets.values[rows] if targets.classes else None, n_folds, seed)
    held_out = (rows[folds == at] for at in range(n_folds))
    return [Split(np.setdiff1d(counted, some, assume_unique=True), some) for some in held_out]


def _dealt(groups: Array, codes: Array | None, n_folds: int, seed: int) -> Array:
    """Each row's fold. Groups are shuffled, and dealt by their rarest class, the largest first."""
    _, member_of, sizes = np.unique(groups, return_inverse=True, return_counts=True)
    rarest = np.zeros(len(sizes), np.intp)
    if codes is not None:
        by_class_size = np.argsort(np.bincount(codes)[codes], kind="stable")
        rarest = codes[by_class_size][np.unique(member_of[by_class_size], return_index=True)[1]]
    turns = np.random.default_rng(seed).permutation(len(sizes))
    turns = turns[np.lexsort((-sizes[turns], rarest[turns]))]
    return (np.argsort(turns) % n_folds)[member_of]


def _past_and_next(targets: Targets, n_folds: int, seed: int, field: str) -> list[Split]:
    """The rows are cut into n_folds + 1 periods of about equal size. Fold i trains up to period i.

    Of the groups that both sides of a cut have, a fold tests its share, and does not train on those.
    """
    (groups, order), rows = targets.relations, targets.counted
    assert order is not None
    _, times, counts = np.unique(order[rows], return_inverse=True, return_counts=True)
    groups, cuts = rows if groups is None else groups[rows], [0]
    for at in range(1, n_folds + 1):
        even = int(np.searchsorted(np.cumsum(counts), at * len(rows) / (n_folds + 1))) + 1
        cuts.append(min(max(even, cuts[-1] + 1), len(counts) - (n_folds + 1 - at)))
    periods, splits = np.searchsorted(cuts, times, "right") - 1, []
    turns = _dealt(groups, None, n_folds, seed)
    for at in range(n_folds):
        past = periods <= at
        tested = (periods == at + 1) & (~np.isin(groups, groups[past]) | (turns == at))
        splits.append(Split(rows[past & ~np.isin(groups, groups[tested])], rows[tested]))
    if not (splits := [split for split in splits if all(map(len, split))]):
        message = f"{field} finds no group to test on the past of others. Leave out groups or order_by."
        raise Invalid(message, code="too_few_rows", field=field)
    return splits
