"""Screening may pass too many pairs, and never too few."""

import math

import numpy as np
import pytest

from kernelsvm.kernels import FeatureSpace, Layout, Rows, parse_kernel
from kernelsvm.kernels.screening.ranking import Ranking
from kernelsvm.kernels.screening.screen import Rounded, exact_merits, screen

RANKED = [
    "linear",
    "cosine",
    "rbf",
    "matern",
    "rational_quadratic",
    "sigmoid",
    "1 / (1 + sqdist(x, y))",
    "exp(-dist(x, y) / 3)",
    "-sqdist(x, y)",
    "max(0, 1 - dist(x, y) / 4)",
    "exp(-sqdist(x, y)) + 2 * exp(-dist(x, y))",
    "exp(-sqdist(x, y)) / (1 + dist(x, y))",
    "(1 + sqdist(x, y)) ^ -1.5",
    "-log(1 + sqdist(x, y))",
    "exp(dot(x, y) / 9)",
]
UNRANKED = [
    "laplacian",
    "poly",
    "dist(x, y)",
    "-dot(x, y)",
    "dot(x, y) ^ 2",
    "abs(dot(x, y))",
    "cos(dist(x, y))",
    "1 / (1 - sqdist(x, y))",
    "1 / dot(x, y)",
    "sqdist(x, y) * exp(-sqdist(x, y))",
    "exp(-sqdist(x, y)) - exp(-2 * sqdist(x, y))",
    "(1 - sqdist(x, y)) * (2 - sqdist(x, y))",
    "-abs(sqdist(x, y) - 1)",
    "dot(x, y) - sqdist(x, y)",
    "dot(x, y) * x[0]",
    "dot(x[:2], y[1:3])",
    "0 * dot(x, y)",
]
ROWS = Rows(np.random.default_rng(0).normal(size=(40, 7)))


def ranking_of(spec):
    space = FeatureSpace.unfitted(parse_kernel(spec), Layout(7), ROWS)
    return space, Ranking.of(space.kernel, space.scope())


@pytest.mark.parametrize("spec", UNRANKED)
def test_a_kernel_that_may_rank_otherwise_is_not_screened(spec):
    assert ranking_of(spec)[1] is None


@pytest.mark.parametrize("spec", RANKED)
def test_a_screened_kernel_rises_with_the_merit_and_has_the_interpreters_values(spec):
    space, ranking = ranking_of(spec)
    vectors = ranking.read(ROWS)
    merits = exact_merits(vectors, np.zeros(40, int), vectors, is_distance=ranking.is_distance)
    values = ranking.values(merits)
    np.testing.assert_allclose(values, space.basis(ROWS).similarity(ROWS.take(slice(1)))[0], rtol=1e-14)
    assert (np.diff(values[np.argsort(merits)]) >= 0).all()
    for value in np.sort(values)[[-1, -5, -20]]:
        if value > values.min():
            assert merits[values < value].max() <= ranking.merit_below(value) < merits[values >= value].min()


def awkward(name, rng, shape):
    plain = rng.normal(size=shape)
    return {
        "plain": plain,
        "far from the origin": plain + 1e9,
        "tiny": plain * 1e-120,
        "huge": plain * 1e80,
        "of all lengths": plain * 10.0 ** rng.integers(-8, 8, (shape[0], 1)),
        "one column dominates": plain * np.r_[1e7, np.ones(shape[1] - 1)],
        "closer than float32 tells": np.sign(rng.normal(size=(shape[0], 1))) + 1e-10 * plain,
        "few values": rng.integers(0, 2, shape).astype(float),
        # Every element is rounded by nearly half a step, and all the same way.
        "worst for rounding": np.ones(shape) * (1 + 1e-7 * plain[:, :1]) * np.sign(plain[:, :1]),
    }[name]


@pytest.mark.parametrize("is_distance", [False, True])
@pytest.mark.parametrize("width", [1, 2, 33, 400])
@pytest.mark.parametrize(
    "name",
    [
        "plain",
        "far from the origin",
        "tiny",
        "huge",
        "of all lengths",
        "one column dominates",
        "closer than float32 tells",
        "few values",
        "worst for rounding",
    ],
)
def test_no_true_neighbour_is_dropped(name, width, is_distance):
    rng = np.random.default_rng(width)
    queries, rows = np.split(awkward(name, rng, (1209, width)), [9])
    wanted = rng.random(len(rows)) < 0.8
    stored = [(at, Rounded.of(rows[at : at + 500]).only(wanted[at : at + 500])) for at in (0, 500, 1000)]
    merits = np.array(
        [exact_merits(queries, np.full(len(rows), at), rows, is_distance=is_distance) for at in range(9)]
    )
    merits[:, ~wanted] = -np.inf
    fifth = np.sort(merits, axis=1)[:, -5, None]
    floor = np.nextafter(fifth.min(), -np.inf)
    for count, least, needed in ((5, -math.inf, merits >= fifth), (0, floor, merits > floor)):
        found, passed = (
            screen(stored, queries, count, least, is_distance=is_distance),
            np.zeros(merits.shape, bool),
        )
        passed[found.queries, found.places] = True
        assert not len(found.given_up) and not passed[:, ~wanted].any() and passed.sum() == len(found.places)
        assert passed[needed].all()
        if name in ("plain", "huge") and count and width > 2:
            assert passed.sum() < 9 * 30


def test_only_a_query_with_too_many_ties_is_given_up_and_it_is_still_answered(local):
    rng = np.random.default_rng(0)
    rows, queries = (
        np.vstack([rng.normal(size=(100, 2)) + 9, np.zeros((290_000, 2))]),
        np.array([[9, 9], [0.1, 0]]),
    )
    assert screen([(0, Rounded.of(rows))], queries, 3, -math.inf, is_distance=True).given_up.tolist() == [1]
    local.put(rows, kernel="rbf")
    near, tied = ([each["id"] for each in line] for line in local.search(queries, top_k=3)["neighbors"])
    assert (near, tied) == (np.argsort(((rows - 9) ** 2).sum(axis=1))[:3].tolist(), [100, 101, 102])


def test_rows_beyond_the_bounds_are_searched_without_them(local):
    local.put([[1, 0], [0, 1], [1e120, 0]], kernel="linear")
    assert local.found([[1, 0.5]]) == [2, 0, 1]
    local.delete([2])
    local.put([[1, 0], [0, 1]], kernel="linear")
    assert [line[0]["id"] for line in local.search([[0, 1], [1e150, 1], [1, 2]])["neighbors"]] == [1, 0, 1]


def test_more_queries_than_are_screened_at_once(local):
    rows = np.random.default_rng(0).normal(size=(700, 4))
    local.put(rows, kernel="rbf")
    assert [line[0]["id"] for line in local.search(rows, top_k=4)["neighbors"]] == list(range(700))
