from itertools import combinations
from math import comb

import numpy as np
import pytest
from scipy import sparse
from sklearn.svm import SVC

from kernelsvm.arrays import Rows
from kernelsvm.trust.contributions import column_contributions
from tests.trust.conftest import served

RANDOM = np.random.default_rng(0)
X = RANDOM.normal(size=(1500, 4)) * [1, 10, 0.1, 1] + [0, 50, 1, 0]
SIGNAL = X[:, 0] * X[:, 3] + np.sin(X[:, 1] / 10) + 10 * X[:, 2] - 10
NEW = Rows(X[:12] + 0.05)
TARGETS = {
    "two classes": (SIGNAL > -1, {}),
    "three classes": (np.digitize(SIGNAL, [-1.5, 0]), {}),
    "calibrated": (np.digitize(SIGNAL, [-1.5, 0]), {"probability": True}),
    "regression": (1e5 * SIGNAL, {}),
    "novelty": (None, {"task": "novelty"}),
}


def scores_of(model, rows):
    """(n, 1), or (n, k) for over two classes."""
    found = model.outcome(rows)
    return (found.values if found.scores is None else found.scores).reshape(len(rows), -1)


def explained(model, rows):
    scores = scores_of(model, rows)
    chosen, own = scores.argmax(axis=1), scores.max(axis=1)
    return *column_contributions(model, rows, model.sample.rows, own, chosen), own


def shapley(model, row, background):
    """By the definition: every subset of the columns, with the others from each background row."""
    width, function = len(row), scores_of(model, Rows(row[None])).argmax()

    def worth(subset):
        mixed = np.where(np.isin(np.arange(width), subset), row, background)
        return scores_of(model, Rows(mixed))[:, function].mean()

    return [
        sum(
            (worth([*subset, at]) - worth(subset)) / (width * comb(width - 1, size))
            for size in range(width)
            for subset in combinations(set(range(width)) - {at}, size)
        )
        for at in range(width)
    ]


@pytest.mark.parametrize("kernel", ["rbf", "linear", "1 / (1 + sqdist(x, y))", "learned"])
@pytest.mark.parametrize("task", TARGETS)
def test_contributions_add_up_to_the_score(task, kernel):
    y, options = TARGETS[task]
    if kernel == "learned" and task in ("novelty", "calibrated"):
        kernel = "laplacian"
    model = served(X[:200], None if y is None else y[:200], kernel=kernel, **options)
    baselines, parts, scores = explained(model, NEW)
    np.testing.assert_allclose(baselines + parts.sum(axis=1), scores, rtol=0, atol=1e-6)
    assert (parts != 0).any(axis=1).all()


def test_a_linear_model_gets_weight_times_distance_from_the_training_mean():
    y = SIGNAL > -1
    model = served(X, y, kernel="linear", scale="standard", tol=1e-8)
    standard = (X - X.mean(axis=0)) / X.std(axis=0)
    peer = SVC(kernel="linear", tol=1e-8).fit(standard, y)
    baselines, parts, _ = explained(model, Rows(X[:50]))
    np.testing.assert_allclose(parts, peer.coef_ * standard[:50], atol=1e-4)
    np.testing.assert_allclose(parts, model.summary()["weights"] * (X[:50] - X.mean(axis=0)), atol=1e-12)
    np.testing.assert_allclose(baselines, scores_of(model, Rows(X)).mean(), atol=1e-12)


def test_effects_of_two_columns_together_are_exact_on_a_small_table():
    model = served(X[:30], SIGNAL[:30], kernel={"type": "poly", "degree": 2, "coef0": 1}, scale="standard")
    exact = [shapley(model, row, X[:30]) for row in NEW.numbers]
    np.testing.assert_allclose(explained(model, NEW)[1], exact, atol=1e-9)


@pytest.mark.parametrize("task", ["two classes", "three classes", "regression"])
def test_they_are_near_the_shapley_values_over_all_training_rows(task):
    model = served(X, TARGETS[task][0])
    exact = np.array([shapley(model, row, X) for row in NEW.numbers])
    assert np.linalg.norm(explained(model, NEW)[1] - exact) < 0.15 * np.linalg.norm(exact)


@pytest.mark.parametrize(
    "kernel",
    [
        {"type": "rbf", "columns": [0, 2, 3]},
        {"type": "linear", "columns": [3, 0, 2]},
        {"type": "learned", "columns": [0, 2, 3]},
        {"type": "sum", "kernels": [{"type": "rbf", "columns": [0, 3]}, {"type": "linear", "columns": [2]}]},
        "exp(-(x[0] - y[0])**2 - (x[3] - y[3])**2) + x[2] * y[2]",
    ],
    ids=str,
)
def test_an_unread_column_gets_exactly_zero(kernel):
    baselines, parts, scores = explained(served(X[:200], SIGNAL[:200], kernel=kernel), NEW)
    assert not parts[:, 1].any() and parts[:, [0, 2, 3]].all()
    np.testing.assert_allclose(baselines + parts.sum(axis=1), scores, atol=1e-9)


def test_a_row_gets_one_answer_alone_or_among_others_and_dense_or_sparse():
    wide = sparse.random_array((150, 60), density=0.1, rng=np.random.default_rng(1), format="csr")
    model = served(wide, wide[:, :10].sum(axis=1))
    together = explained(model, Rows(wide[:5]))[1]
    np.testing.assert_allclose(explained(model, Rows(wide[3:4].toarray()))[1], together[3:4], atol=1e-12)
    densely = served(wide.toarray(), wide[:, :10].sum(axis=1), scale="none")
    sparsely = served(wide, wide[:, :10].sum(axis=1), scale="none")
    np.testing.assert_allclose(
        *(explained(each, Rows(wide[:5]))[1] for each in (densely, sparsely)), atol=1e-3
    )


def test_rows_of_weight_zero_are_in_no_sample_and_no_baseline():
    weights = (np.arange(300) % 3 > 0).astype(float)
    model = served(X[:300], SIGNAL[:300], sample_weight=weights, kernel="linear")
    assert {*map(tuple, model.sample.rows.numbers)} == {*map(tuple, X[:300][weights > 0])}
    np.testing.assert_allclose(model.sample.means, X[:300][weights > 0].mean(axis=0))
