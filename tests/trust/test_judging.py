"""Permutation importance, and the comparison of two models."""

import numpy as np
import pytest
from scipy import sparse, stats
from sklearn.inspection import permutation_importance
from sklearn.svm import SVC, SVR

from kernelsvm.arrays import Rows
from kernelsvm.learning.scoring.evaluation import Scored
from kernelsvm.learning.scoring.metrics import Outcome
from kernelsvm.trust.comparison import differences
from kernelsvm.trust.importances import permutation_importances
from tests.trust.conftest import served

RANDOM = np.random.default_rng(0)
X = RANDOM.normal(size=(1400, 4)) * (RANDOM.random((1400, 4)) < 0.7)
SIGNAL = 2 * X[:, 0] + X[:, 1] ** 2 + 0.2 * RANDOM.normal(size=len(X))


@pytest.mark.parametrize("stored", [np.asarray, sparse.csr_array])
@pytest.mark.parametrize(
    ("y", "peer", "metric"),
    [
        (SIGNAL > 1, SVC, "roc_auc"),
        (np.digitize(SIGNAL, [0, 2]), SVC, "accuracy"),
        (SIGNAL / SIGNAL.std(), SVR, "r2"),
    ],
)
def test_importances_are_scikit_learns(y, peer, metric, stored):
    model, rows = (
        served(X[:400], y[:400], scale="none", kernel={"type": "rbf", "gamma": 0.3}),
        Rows(stored(X[400:])),
    )
    found = permutation_importances(model, rows, model.scored(rows, y[400:]), model.outcome)
    fitted = peer(gamma=0.3).fit(X[:400], y[:400])
    theirs = permutation_importance(fitted, X[400:], y[400:], scoring=metric, random_state=0).importances_mean
    assert found.metric == metric
    np.testing.assert_allclose(found.losses, theirs, rtol=0.1, atol=0.015)
    assert [each["column"] for each in found.listed(list("abcd"))][:2] == ["a", "b"]


def quantities(truth, predicted):
    return Scored("regression", [], truth, Outcome(predicted))


def test_on_few_rows_the_interval_of_a_mean_is_the_paired_t_tests():
    truth, (first, second) = np.zeros(40), RANDOM.normal(size=(2, 40))
    [found] = (
        each
        for each in differences(quantities(truth, first), quantities(truth, second))
        if each.metric == "mae"
    )
    assert found.interval == pytest.approx(
        tuple(stats.ttest_rel(abs(first), abs(second)).confidence_interval())
    )


def test_intervals_hold_a_true_difference_of_zero_19_times_in_20():
    random, winners = np.random.default_rng(1), []
    for _ in range(600):
        truth = random.integers(2, size=200)
        shared = truth - 0.5 + 0.5 * random.normal(size=200)
        scores = shared + 0.3 * random.normal(size=(2, 200))
        rivals = (
            Scored("classification", [0, 1], truth, Outcome((each > 0) * 1, each), 1) for each in scores
        )
        winners.append([each.winner is not None for each in differences(*rivals)])
    np.testing.assert_allclose(np.mean(winners, axis=0), 0.05, atol=0.04)


def test_pairing_finds_a_small_steady_lead_and_lower_errors_win():
    truth, errors = RANDOM.normal(size=(2, 300))
    better, worse = quantities(truth, truth + 0.98 * errors), quantities(truth, truth + errors)
    assert [(each.metric, each.winner) for each in differences(better, worse)] == [
        ("r2", 0),
        ("mae", 0),
        ("rmse", 0),
    ]
    assert {each.winner for each in differences(worse, better)} == {1}
    assert {(each.value, each.winner) for each in differences(worse, worse)} == {(0, None)}
    assert {each.interval for each in differences(better.take(np.arange(19)), worse.take(np.arange(19)))} == {
        None
    }
