import numpy as np
import pytest
from scipy import sparse, stats
from scipy.spatial.distance import cdist

from kernelsvm.arrays import Column, Layout, Rows
from kernelsvm.kernels import FeatureSpace, parse_kernel
from kernelsvm.trust.drift.testing import Pool, drift_of
from tests.trust.conftest import served


def compared(reference, new, layout=None, kernel="rbf", ignored=()):
    reference, new = (each if isinstance(each, Rows) else Rows(each) for each in (reference, new))
    layout = layout or Layout(new.numbers.shape[1])
    space = FeatureSpace.fit(parse_kernel(kernel), layout, reference)
    return drift_of(space, Pool.of(reference, new, layout, list(ignored)))


def one_hot(codes, known):
    return (codes[:, None] == known).astype(float)


def test_the_mmd_is_the_unbiased_one_of_the_formula():
    random = np.random.default_rng(0)
    old, new = random.normal(size=(40, 3)), random.normal(0.7, 1, (25, 3))
    space = FeatureSpace.unfitted(parse_kernel({"type": "rbf", "gamma": 0.3}), Layout(3), Rows(old))

    def mean(a, b):
        gram = np.exp(-0.3 * cdist(a, b, "sqeuclidean"))
        return (gram.sum() - len(a)) / (len(a) * (len(a) - 1)) if a is b else gram.mean()

    both = np.vstack([old, new])
    square = (mean(old, old) + mean(new, new) - 2 * mean(old, new)) / (2 - 2 * mean(both, both))
    assert drift_of(space, Pool.of(Rows(old), Rows(new), Layout(3), [])).mmd == pytest.approx(square**0.5)


@pytest.mark.parametrize("kind", ["normal", "heavy tails", "rare categories"])
def test_p_values_are_uniform_where_nothing_has_changed(kind):
    random, p_values, n_named = np.random.default_rng(1), [], 0
    for _ in range(300):
        rows, layout = random.standard_t(1.5 if kind == "heavy tails" else 100, (140, 6)), None
        if kind == "rare categories":  # Many of the new rows' were never seen.
            codes = random.zipf(1.3, len(rows))
            rows = np.hstack([rows[:, :1], one_hot(codes, known := np.unique(codes[:100]))])
            layout = Layout.of([Column("a"), Column("b", "indicator", len(known))])
        found = compared(rows[:100], rows[100:], layout)
        p_values.append(found.p_value)
        n_named += found.column_p_values.min() <= 0.05
        assert found.column_p_values.min() >= found.p_value
    assert 0.02 <= np.mean(np.array(p_values) <= 0.05) <= 0.085 and n_named <= 0.07 * 300
    assert stats.kstest(p_values, "uniform").pvalue > 0.001


@pytest.mark.parametrize("kernel", ["rbf", "learned"])
def test_half_a_deviation_in_one_of_ten_columns_is_found_and_named_from_300_rows(kernel):
    random = np.random.default_rng(2)
    X = random.normal(size=(1200, 10))
    model, n_others = served(X, X[:, 0] + X[:, 1] > 0, kernel=kernel), 0
    for at in range(10):  # The learned kernel hardly reads the last eight.
        new = Rows(random.normal(size=(300, 10)) + 0.5 * np.eye(10)[at])
        found = drift_of(model.space, Pool.of(model.sample.rows, new, Layout(10), []))
        assert found.p_value <= 0.01 and found.column_p_values[at] <= 0.01
        assert found.distances.argmax() == at
        n_others += (found.column_p_values <= 0.05).sum() - 1
    assert n_others <= 2


def test_a_change_in_how_columns_go_together_is_found_though_no_column_moved():
    old = np.random.default_rng(3).multivariate_normal([0, 0], [[1, 0.9], [0.9, 1]], 300)
    found = compared(old, np.column_stack([old[:, 0], old[::-1, 1]]))
    assert found.p_value <= 0.002 and found.column_p_values.tolist() == [1, 1]


@pytest.mark.parametrize("change", ["spread", "gaps", "a constant", "a new category", "words"])
def test_other_changes_name_their_column(change):
    random = np.random.default_rng(4)
    numbers, codes = random.normal(size=(800, 3)), random.integers(3, size=800)
    texts = np.array([" ".join(random.choice(list("abcdefgh"), 3)) for _ in codes], object)
    numbers[:, 2], late = 7.0, slice(500, None)
    if change == "spread":
        numbers[late, 0] *= 1.8
    elif change == "gaps":
        numbers[late, 1][::3] = np.median(numbers[:500, 1])
    elif change == "a constant":
        numbers[late, 2][::10] = 6.0
    elif change == "a new category":
        codes[late][::10] = 9
    else:
        texts[late][::4] = "x y z"
    rows = Rows(np.hstack([numbers, one_hot(codes, np.arange(3))]), (texts,))
    layout = Layout.of([*map(Column, "abc"), Column("d", "indicator", 3), Column("e", "text", 0)])
    sides = rows.take(slice(500)), rows.take(late), layout, {"type": "rbf", "columns": list("abcd")}
    at = ["spread", "gaps", "a constant", "a new category", "words"].index(change)
    assert np.flatnonzero(compared(*sides).column_p_values <= 0.05).tolist() == [at]
    assert compared(*sides, ignored=[at]).p_value > 0.05


def test_the_distance_is_near_kolmogorov_and_smirnovs():
    random = np.random.default_rng(5)
    old, new = random.normal(size=(600, 2)), random.normal([0.8, 0], [1, 3], (400, 2))
    np.testing.assert_allclose(compared(old, new).distances, stats.ks_2samp(old, new).statistic, atol=0.03)


def test_wide_sparse_rows_name_their_column():
    rows = sparse.random_array((500, 20_000), density=0.002, rng=np.random.default_rng(6), format="lil")
    rows[300::4, 12_345] = 1
    rows = sparse.csr_array(rows)
    assert np.flatnonzero(compared(rows[:300], rows[300:]).column_p_values <= 0.05).tolist() == [12_345]


def test_equal_and_constant_rows_do_not_drift():
    same = np.random.default_rng(7).normal(size=(50, 2))
    for old, new in ((same, same), (np.ones((9, 2)), np.ones((4, 2))), (np.zeros((9, 2)), np.zeros((2, 2)))):
        found = compared(old, new)
        assert (found.p_value, found.mmd, found.distances.max()) == (1, 0, 0)
