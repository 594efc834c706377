import numpy as np
import pytest
from scipy import sparse

from kernelsvm.errors import Invalid
from kernelsvm.kernels import FeatureSpace, Layout, Rows, parse_kernel
from kernelsvm.kernels.search import ClassMeans, Neighbors, WeightedMeans, sweep

RNG = np.random.default_rng(0)
# Several tiles each way, the last of them narrower than most counts.
SHAPE = (131, 8195)
MATRICES = {
    "random": RNG.normal(size=SHAPE),
    "tied": RNG.integers(0, 300, SHAPE).astype(float),
    "rising": np.sort(RNG.integers(0, 3000, SHAPE)).astype(float),
    "flat": np.zeros(SHAPE),
}


def search(kernel, X, Y, count, normalize=False):
    rows, others = Rows(X), Rows(Y)
    basis = FeatureSpace.unfitted(parse_kernel(kernel), Layout(Y.shape[1]), others).basis(others, "Y")
    found = Neighbors(len(rows), count)
    sweep(basis.tiles(rows, normalize), (len(rows), len(others)), [found], count)
    return found


@pytest.mark.parametrize("count", [1, 40, 4100, SHAPE[1]])
@pytest.mark.parametrize("name", MATRICES)
def test_neighbors_equal_brute_force(name, count):
    matrix, found = MATRICES[name], Neighbors(SHAPE[0], count)
    sweep(lambda down, across: matrix[down, across], SHAPE, [found], count)
    expected = np.argsort(-matrix, axis=1, kind="stable")[:, :count]
    np.testing.assert_array_equal(found.indices, expected)
    np.testing.assert_array_equal(found.values, np.take_along_axis(matrix, expected, axis=1))


@pytest.mark.parametrize("stored", [np.asarray, sparse.csr_array])
def test_each_tile_is_normalised_by_its_own_rows(stored):
    X, Y = (np.random.default_rng(count).normal(size=(count, 5)) for count in SHAPE)
    cosines = X @ Y.T / np.outer(np.linalg.norm(X, axis=1), np.linalg.norm(Y, axis=1))
    found = search("linear", stored(X), stored(Y), 5, normalize=True)
    np.testing.assert_array_equal(found.indices, np.argsort(-cosines)[:, :5])
    np.testing.assert_allclose(found.values, -np.sort(-cosines)[:, :5], atol=1e-12)


def test_averages_add_up_across_tiles():
    matrix, codes, values = MATRICES["tied"], np.arange(SHAPE[1]) % 7, MATRICES["random"][0]
    by_class, weighted = ClassMeans(SHAPE[0], codes), WeightedMeans(SHAPE[0], values)
    sweep(lambda down, across: matrix[down, across], SHAPE, [by_class, weighted])
    np.testing.assert_allclose(by_class.means.T, [matrix[:, codes == at].mean(axis=1) for at in range(7)])
    np.testing.assert_allclose(weighted.estimates, matrix @ values / matrix.sum(axis=1), atol=1e-14)


@pytest.mark.parametrize(
    ("kernel", "value", "place"), [("linear", 1e200, "X row 130 and Y row 8000"), ("chi2", -1, "X row 130,")]
)
def test_errors_count_rows_from_the_first(kernel, value, place):
    X, Y = np.ones((SHAPE[0], 1)), np.ones((SHAPE[1], 1))
    X[130], Y[8000] = value, abs(value)
    with pytest.raises(Invalid, match=place):
        search(kernel, X, Y, 1)
