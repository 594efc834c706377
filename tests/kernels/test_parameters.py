"""Parameters and columns: how they are resolved, and how their errors name the place."""

import numpy as np
import pytest
from scipy.spatial.distance import pdist

from kernelsvm.errors import Invalid
from kernelsvm.kernels import Column, FeatureSpace, Layout, parse_kernel
from tests.kernels import oracle
from tests.kernels.cases import (
    KERNELS,
    RBF,
    assert_same,
    each,
    formula,
    rows_of,
    sample,
    similarity,
    space_of,
)

PEOPLE = Layout.of([Column("age"), Column("town", "indicator", 3), Column("pay")])


@pytest.mark.parametrize(
    ("spec", "field", "complaint"),
    [
        ("rfb", "kernel", "Did you mean 'rbf'"),
        (3, "kernel", "got 3"),
        ({"gamma": 1}, "kernel.type", "required"),
        ({"type": "rbf", "gama": 1}, "kernel.gama", "Did you mean 'gamma'"),
        ({"type": "rbf", "gamma": True}, "kernel.gamma", "got True"),
        ({"type": "rbf", "gamma": "mean"}, "kernel.gamma", "median"),
        ({"type": "rbf", "gamma": [1, -1]}, "kernel.gamma[1]", "got -1"),
        ({"type": "rbf", "gamma": [1, 1]}, "kernel.gamma", "each of 5 columns, got 2"),
        ({"type": "rbf", "sigma": 0}, "kernel.sigma", "above 0"),
        ({"type": "rbf", "sigma": 1, "gamma": 1}, "kernel.sigma", "Give one"),
        ({"type": "rbf", "columns": []}, "kernel.columns", "a list of 1"),
        ({"type": "rbf", "columns": [5]}, "kernel.columns", "the rows have 5"),
        ({"type": "rbf", "columns": ["age"]}, "kernel.columns", "use a position"),
        ({"type": "poly", "degree": 2.5}, "kernel.degree", "whole number"),
        ({"type": "power", "kernel": "rbf", "exponent": -1}, "kernel.exponent", "whole number"),
        ({"type": "power", "kernel": "rbf"}, "kernel.exponent", "required"),
        ({"type": "sum", "kernels": ["rbf"], "weights": [-1]}, "kernel.weights[0]", "0 or more"),
        ({"type": "sum", "kernels": ["rbf"], "weights": [1, 1]}, "kernel.weights", "got 2"),
        ({"type": "sum", "kernels": ["rbf", {**RBF, "gamma": -1}]}, "kernel.kernels[1].gamma", "got -1"),
        ({"type": "sum", "kernels": ["rbf", "precomputed"]}, "kernel.kernels[1]", "precomputed"),
        ({"type": "exp", "kernel": formula("x[7]")}, "kernel.kernel.formula", "column 7"),
        (formula("s", s="2"), "kernel.params.s", "finite number"),
    ],
)
def test_an_error_names_the_field_and_the_rule(spec, field, complaint):
    with pytest.raises(Invalid, match=complaint) as caught:
        similarity(spec, sample(3))
    assert caught.value.message.startswith(f"{field} ")
    assert [error.field for error in caught.value.errors] == [field]


@each(KERNELS)
def test_any_json_in_any_parameter_is_used_or_refused(spec):
    odd = [None, True, "", "x", 0, -1, 1e308, 1e-320, 10**400, [], {}, [[]], [None], [0] * 5, {"type": []}]
    for name in [*spec, "columns"]:
        for value in odd:
            try:
                assert np.isfinite(similarity({**spec, name: value}, sample(3))).all()
            except Invalid as error:
                assert error.errors


def test_nesting_is_limited():
    spec = "rbf"
    for _ in range(2000):
        spec = {"type": "exp", "kernel": spec}
    with pytest.raises(Invalid, match="nested too deeply"):
        parse_kernel(spec)


@pytest.mark.parametrize("compressed", [False, True], ids=["dense", "sparse"])
def test_gamma_by_name_follows_the_training_rows(compressed):
    X = sample(33, zeros=0.3)
    expected = {"scale": 1 / (5 * X.var()), "auto": 1 / 5, "median": 0.5 / np.median(pdist(X) ** 2)}
    for rule, gamma in expected.items():
        kernel = space_of({"type": "rbf", "gamma": rule}, rows_of(X, compressed)).kernel
        assert kernel.to_json()["gamma"] == pytest.approx(gamma, rel=1e-9)


@pytest.mark.parametrize("scale", ["auto", "minmax", "none"])
def test_constant_columns_are_not_divided_by_their_rounding_error(scale):
    for X in ([[0.1]] * 3, [[0.1, 1], [0.1, 2], [0.1, 3]]):
        basis = space_of("rbf", rows_of(X), scale).basis(rows_of(X))
        assert basis.similarity(rows_of(np.add(X, 1e-6))).diagonal() == pytest.approx(1)


@pytest.mark.parametrize("name", ["chi2", "intersection"])
@pytest.mark.parametrize("compressed", [False, True], ids=["dense", "sparse"])
def test_histogram_kernels_name_a_negative_cell(name, compressed):
    good, bad = sample(4), sample(4)
    bad[2, 3] = -0.5
    basis = space_of({"type": name, "columns": [3, 1]}, rows_of(good)).basis(rows_of(good))
    with pytest.raises(Invalid, match=r"X row 2, column 3 must be 0 or more .* got -0\.5"):
        basis.similarity(rows_of(bad, compressed))


def test_raw_columns_of_very_different_ranges_get_a_warning():
    rows = rows_of(sample(9) * [1, 1, 1e5, 1, 1])
    assert [notice.code for notice in space_of("rbf", rows, "none").warnings] == ["unscaled_columns"]
    assert space_of("rbf", rows, "auto").warnings == ()


@pytest.mark.parametrize(
    ("named", "by_feature"),
    [
        ({**RBF, "columns": ["pay", "town"]}, {**RBF, "columns": [4, 1, 2, 3]}),
        ({"type": "rbf", "gamma": [1, 0.2, 3]}, {"type": "rbf", "gamma": [1, 0.2, 0.2, 0.2, 3]}),
        (formula("x['age'] * y[\"age\"] + x[2] * y[2]"), formula("x[0] * y[0] + x[4] * y[4]")),
    ],
)
def test_a_column_stands_for_all_its_features(named, by_feature):
    X = sample(9)
    space = FeatureSpace.fit(parse_kernel(named), PEOPLE, rows_of(X), scale="none")
    assert_same(space.basis(rows_of(X)).similarity(), oracle.gram(by_feature, X, X))


def test_indicators_are_not_scaled():
    X = sample(9)
    space = FeatureSpace.fit(parse_kernel("linear"), PEOPLE, rows_of(X), scale="standard")
    expected = np.where([True, False, False, False, True], oracle.scaled(X, X, "standard"), X)
    assert_same(space.basis(rows_of(X)).similarity(), expected @ expected.T)
