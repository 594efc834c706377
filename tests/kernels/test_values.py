"""Kernel values against their definitions, whatever the shape, storage or scaling of the rows."""

import math

import numpy as np
import pytest
from scipy import sparse
from sklearn.gaussian_process import kernels as gp
from sklearn.metrics import pairwise

from kernelsvm.errors import Invalid
from kernelsvm.kernels import Coefficients, FeatureSpace, describe_kernels, parse_kernel
from tests.kernels import cases, oracle
from tests.kernels.cases import (
    INDEFINITE,
    KERNELS,
    MERCER,
    SIGNED,
    assert_same,
    each,
    formula,
    rows_of,
    sample,
    similarity,
    space_of,
)


def test_the_list_of_kernels_covers_the_catalogue():
    listed = {spec["type"] for spec in KERNELS.values()}
    numeric = {entry["type"] for entry in describe_kernels() if entry["family"] != "string"}
    assert listed | {"precomputed", "learned"} == numeric


@each(KERNELS)
def test_values_equal_the_definition_on_both_sides_of_tile_edges(spec):
    # Few distinct rows keep the pair-by-pair oracle quick, and put equal rows in every tile.
    pool, rng = sample(17, spec=spec), np.random.default_rng(0)
    expected = oracle.gram(spec, pool, pool)
    for n_left, n_right in [(1, 1), (1, 130), (130, 1), (3, 33), (33, 65), (65, 3), (130, 130), (530, 1030)]:
        left, right = rng.integers(17, size=n_left), rng.integers(17, size=n_right)
        assert_same(similarity(spec, pool[left], pool[right]), expected[np.ix_(left, right)])


@each(KERNELS)
@pytest.mark.parametrize("sparse_sides", ["X", "Y", "XY", ""])
def test_sparse_and_empty_rows_give_the_same_values(spec, sparse_sides):
    X, Y = sample(7, 1, spec, zeros=0.5), sample(33, 2, spec, zeros=0.5)
    X[2] = Y[5] = 0
    right = rows_of(Y, "Y" in sparse_sides)
    basis = space_of(spec, right).basis(right)
    assert_same(basis.similarity(rows_of(X, "X" in sparse_sides)), oracle.gram(spec, X, Y))


@each(KERNELS)
def test_a_basis_with_itself_and_its_diagonal_equal_the_definition(spec):
    X = sample(12, 3, spec)
    basis, expected = space_of(spec, rows_of(X)).basis(rows_of(X)), oracle.gram(spec, X, X)
    assert_same(basis.similarity(), expected)
    assert_same(basis.diagonal, expected.diagonal())


@each(KERNELS)
@pytest.mark.parametrize("n_functions", [1, 3, 20])
def test_weighted_sums_equal_the_matrix_product(spec, n_functions):
    X, Y = sample(65, 4, spec), sample(130, 5, spec)
    weights = np.random.default_rng(0).normal(size=(130, n_functions))
    weights[abs(weights) < 1] = 0
    basis = space_of(spec, rows_of(Y)).basis(rows_of(Y))
    expected = basis.similarity(rows_of(X)) @ weights
    for form in (weights, sparse.csr_array(weights)):
        assert_same(basis.weighted_sums(Coefficients.of(form), rows_of(X)), expected)


@each(MERCER)
def test_normalize_gives_the_cosine_in_feature_space(spec):
    X, Y = sample(3, 6, spec), sample(9, 7, spec)
    expected = oracle.gram({"type": "normalized", "kernel": spec}, X, Y)
    assert_same(similarity(spec, X, Y, normalize=True), expected)


@each(MERCER)
def test_gram_matrices_are_positive_semidefinite(spec):
    eigenvalues = np.linalg.eigvalsh(similarity(spec, sample(65, 8, spec)))
    assert eigenvalues[0] >= -1e-10 * eigenvalues[-1]


@each(INDEFINITE)
def test_an_indefinite_kernel_is_never_called_proved(spec):
    X = sample(65, 8, spec)
    assert np.linalg.eigvalsh(similarity(spec, X))[0] < -1e-3
    assert not space_of({"type": "sum", "kernels": ["rbf", spec]}, rows_of(X)).positive_semidefinite


@each(KERNELS)
def test_json_and_state_round_trips_change_no_value(spec):
    X, Y = rows_of(sample(3, 9, spec)), rows_of(sample(9, 10, spec))
    assert parse_kernel(parse_kernel(spec).to_json()) == parse_kernel(spec)
    space = space_of(spec, Y, "auto")
    restored = FeatureSpace.from_state(space.to_state())
    np.testing.assert_array_equal(restored.basis(Y).similarity(X), space.basis(Y).similarity(X))


@each(KERNELS)
def test_auto_scaling_standardises_only_the_parts_that_do_not_read_raw_numbers(spec):
    X, Y = sample(4, 11, spec), sample(15, 12, spec)
    basis = space_of(spec, rows_of(Y), "auto").basis(rows_of(Y))
    assert_same(basis.similarity(rows_of(X)), oracle.gram(spec, X, Y, "auto"))


@each(SIGNED | INDEFINITE)
@pytest.mark.parametrize("scale", ["standard", "minmax"])
@pytest.mark.parametrize("compressed", [False, True], ids=["dense", "sparse"])
def test_explicit_scaling_applies_to_every_part(spec, scale, compressed):
    X, Y = sample(4, 13, spec, zeros=0.2), sample(15, 14, spec, zeros=0.2)
    basis = space_of(spec, rows_of(Y), scale).basis(rows_of(Y))
    assert_same(basis.similarity(rows_of(X, compressed)), oracle.gram(spec, X, Y, scale))


@pytest.mark.parametrize("seed", range(60))
def test_random_compositions_equal_the_definition(seed):
    spec = cases.random_composition(np.random.default_rng(seed))
    X, Y = sample(3, seed, zeros=0.1), sample(7, seed, zeros=0.1)
    scale, compressed = [("none", False), ("auto", False), ("none", True)][seed % 3]
    right = rows_of(Y, compressed)
    basis = space_of(spec, right, scale).basis(right)
    assert_same(basis.similarity(rows_of(X, compressed)), oracle.gram(spec, X, Y, scale))


@pytest.mark.parametrize("seed", range(150))
def test_random_formulas_equal_pythons_reading_of_them(seed):
    spec = formula(cases.random_formula(np.random.default_rng(seed)), s=1.7)
    X, Y = (sample(n_rows, seed, cases.RBF, zeros=0.2) for n_rows in (3, 9))
    right = rows_of(Y, compressed=seed % 3 == 0)
    basis = space_of(spec, right).basis(right)
    assert_same(basis.similarity(rows_of(X)), oracle.gram(spec, X, Y))
    assert_same(basis.diagonal, np.array([oracle.gram(spec, row[None], row[None]).item() for row in Y]))


SCIKIT_LEARN = {
    "rbf": pairwise.rbf_kernel,
    "laplacian": pairwise.laplacian_kernel,
    "linear": pairwise.linear_kernel,
    "cosine": pairwise.cosine_similarity,
    "chi2": pairwise.chi2_kernel,
    "poly": lambda X, Y: pairwise.polynomial_kernel(X, Y, coef0=0),  # SVC's coef0.
    "sigmoid": lambda X, Y: pairwise.sigmoid_kernel(X, Y, coef0=0),
    "matern": gp.Matern(),
    "rational_quadratic": gp.RationalQuadratic(),
    "periodic": lambda X, Y: math.prod(gp.ExpSineSquared()(X[:, [at]], Y[:, [at]]) for at in range(5)),
}


@pytest.mark.parametrize("name", SCIKIT_LEARN)
def test_defaults_are_scikit_learns(name):
    X, Y = sample(6, 15), sample(9, 16)
    assert_same(similarity(name, X, Y), SCIKIT_LEARN[name](X, Y))


@pytest.mark.parametrize("name", ["rbf", "laplacian", "matern", "rational_quadratic", "formula"])
@pytest.mark.parametrize("compressed", [False, True], ids=["dense", "sparse"])
@pytest.mark.parametrize("offset", [1e3, 1e6, 1e9])
def test_close_rows_far_from_the_origin_keep_their_distance(name, compressed, offset):
    spec = formula("exp(-dist(x, y))") if name == "formula" else {"type": name}
    near = np.random.default_rng(0).normal(size=(6, 40)) / 8
    X = np.vstack([near + offset, near[:1] + offset + 1e-6, near, -near - offset])
    rows = rows_of(X, compressed)
    space = FeatureSpace.unfitted(parse_kernel(spec), cases.Layout(40), rows)
    assert_same(space.basis(rows).similarity(rows), oracle.gram(spec, X, X))


def test_rbf_of_huge_neighbours_is_exact_beside_a_row_of_zero():
    values = similarity({"type": "rbf", "gamma": 1}, [[1e9], [0]], [[1e9 + 1], [0]])
    assert_same(values, np.array([[math.exp(-1), 0], [0, 1]]))


@pytest.mark.parametrize("spec", ["poly", "linear", {"type": "exp", "kernel": "linear"}])
def test_an_overflowing_value_is_refused(spec):
    with pytest.raises(Invalid, match=r"finite|overflow|too large"):
        similarity(spec, [[1e200]])


@pytest.mark.parametrize("name", [name for name in KERNELS if "per-column" not in name])
@pytest.mark.parametrize("scale", ["none", "standard"])
@pytest.mark.parametrize("compressed", [False, True], ids=["dense", "sparse"])
def test_wide_rows_that_are_mostly_zero_equal_the_definition(name, scale, compressed):
    spec, rng = KERNELS[name], np.random.default_rng(0)
    X = rng.uniform(0.2, 1, (12, 70)) * (rng.random((12, 70)) < 0.1)
    X[3 + np.arange(70) % 8, np.arange(70)] = 0.5  # No constant column.
    X[[0, -1]] = 0
    if name in cases.UNSIGNED:
        scale = "none"
    else:
        X[::2] *= -1
    right = rows_of(X[2:], compressed)
    basis = space_of(spec, right, scale).basis(right)
    expected = oracle.gram(spec, X[:4], X[2:], scale)
    assert_same(basis.similarity(rows_of(X[:4], compressed)), expected)
    assert_same(basis.weighted_sums(Coefficients.of(np.eye(10)), rows_of(X[:4])), expected)


@pytest.mark.parametrize(
    "spec",
    [
        *(KERNELS[name] for name in ["rbf", "laplacian", "chi2", "intersection", "tanimoto", "formula-min"]),
        *({"type": name, "gamma": np.linspace(0, 0.2, 600).tolist()} for name in ["rbf", "laplacian"]),
        formula("dot(x[:300], y[300:]) + dot(y[:300], x[300:]) + sqdist(x[1::2], y[1::2])"),
    ],
    ids=lambda spec: spec["type"],
)
def test_very_wide_sparse_rows_equal_the_definition(spec):
    rng = np.random.default_rng(0)
    pool = rng.uniform(size=(9, 600)) * (rng.random((9, 600)) < np.linspace(0, 0.1, 9)[:, None])
    left, right = rng.integers(9, size=33), rng.integers(9, size=130)
    rows = rows_of(pool[right], compressed=True)
    values = space_of(spec, rows).basis(rows).similarity(rows_of(pool[left], compressed=True))
    assert_same(values, oracle.gram(spec, pool, pool)[np.ix_(left, right)])
