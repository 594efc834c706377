"""The learned kernel's options, its seed and its budget, and tables that leave little to learn."""

import itertools
import pickle

import numpy as np
import pytest
from scipy import sparse
from sklearn.base import clone

from kernelsvm import KernelSVC, KernelSVR, threads
from kernelsvm.errors import Invalid
from kernelsvm.kernels import Layout, Rows
from kernelsvm.learning import FitOptions, fit
from kernelsvm.learning.metric import clock, learner

X = np.random.default_rng(0).normal(size=(60, 3))
Y = X[:, 0] * X[:, 1] + X[:, 0]


@pytest.fixture(autouse=True)
def few_steps(monkeypatch):
    monkeypatch.setattr(learner, "_N_STEPS", 12)
    monkeypatch.setattr(learner, "_N_TRIAL_STEPS", 2)


def fitted(X=X, y=Y, progress=None, **options):
    return fit(
        Rows(X), Layout(X.shape[1]), y, FitOptions.from_json({"kernel": "learned"} | options), None, progress
    )


def codes(model):
    return [each.code for each in model.warnings]


def test_the_seed_decides_and_the_threads_do_not(monkeypatch):
    rows = np.random.default_rng(0).normal(size=(900, 3))

    def predictions(seed, n_threads):
        monkeypatch.setattr(threads, "_cores", lambda: n_threads)
        return fitted(rows, rows[:, 0] * rows[:, 1], seed=seed).predict(Rows(X)).predictions.tolist()

    assert predictions(1, 1) == predictions(1, 3) != predictions(2, 3)


def test_progress_rises_through_learning_and_solving():
    heard = []
    fitted(progress=heard.append, cv=2)
    assert heard == sorted(heard)
    assert len(set(heard)) > 12
    assert 0 < heard[0] < 0.1 and 0.6 < heard[-1] <= 1


def test_a_short_budget_ends_learning_early_and_says_so(monkeypatch):
    class Clock:
        monotonic = itertools.count().__next__  # A second a step.

    monkeypatch.setattr(clock, "time", Clock)
    models = [fitted(kernel={"type": "learned", "budget_seconds": seconds}) for seconds in (10, 1000)]
    assert [codes(each) for each in models] == [["learning_unfinished"], []]
    assert Clock.monotonic() == (2 + 3) + (2 + 12)


def test_a_short_budget_takes_landmarks_for_many_rows():
    rows = np.random.default_rng(0).normal(size=(30_000, 3))
    model = fitted(rows, rows[:, 0] * rows[:, 1], kernel={"type": "learned", "budget_seconds": 3})
    assert "approximate_solver" in codes(model)
    assert len(model.support) < 1500
    assert model.scored(Rows(X), X[:, 0] * X[:, 1]).metrics()["r2"] > 0.9


def test_an_exact_solve_that_outlasts_the_budget_gives_way_to_landmarks(monkeypatch):
    monkeypatch.setattr("kernelsvm.solver.least_squares.exact._Search.stop_reason", lambda _: "deadline")
    model = fitted(kernel={"type": "learned", "budget_seconds": 100})
    assert (codes(model), model.report.solver["name"]) == (["approximate_solver"], "nystrom")
    assert model.report.metrics["train"]["r2"] > 0.9


@pytest.mark.parametrize(
    ("given", "loss", "C"),
    [
        ({}, "squared", None),
        ({"C": 1}, "squared", 1),
        ({"loss": "hinge"}, "hinge", None),
        ({"epsilon": 0.1, "C": 7}, "hinge", 7),
    ],
)
def test_it_chooses_loss_and_C_unless_they_are_given(given, loss, C):
    card = fitted(**given).summary()
    assert card["loss"] == loss
    assert card["C"] == C if C else card["C"] > 1
    assert card["metrics"]["train"]["r2"] > 0.6


def test_a_search_can_prefer_it_to_rbf():
    rows = np.random.default_rng(0).normal(size=(120, 20))
    card = fitted(
        rows,
        np.sin(2 * rows[:, 0]) + rows[:, 0],
        kernel="rbf",
        tune={"kernels": ["rbf", "learned"], "folds": 2},
    ).summary()
    assert (card["kernel"], card["loss"], card["importances"][0]["column"]) == (
        {"type": "learned"},
        "squared",
        0,
    )


def test_it_reads_only_its_columns():
    model = fitted(kernel={"type": "learned", "columns": [2, 0]})
    assert [each["column"] for each in model.importances] == [0, 2]
    assert (model.predict(Rows(X)).predictions == model.predict(Rows(X * [1, 0, 1])).predictions).all()


@pytest.mark.parametrize(
    ("options", "field"),
    [
        ({"task": "novelty"}, "kernel"),
        ({"scale": "none"}, "scale"),
        ({"kernel": {"type": "sum", "kernels": ["rbf", "learned"]}}, "kernel.kernels[1]"),
        ({"kernel": {"type": "learned", "budget_seconds": 0}}, "kernel.budget_seconds"),
        ({"kernel": {"type": "learned", "columns": [3]}}, "kernel.columns"),
        ({"kernel": {"type": "learned", "metric": {}}}, "kernel.metric"),
    ],
)
def test_what_it_cannot_do_is_refused(options, field):
    with pytest.raises(Invalid) as refusal:
        fitted(**options)
    assert refusal.value.errors[0].field == field


@pytest.mark.parametrize(
    ("rows", "y"),
    [
        ([[0], [1]], [0, 1]),
        ([[0, 0], [0, 1], [1, 0], [1, 1]], [0, 1, 1, 0]),
        ([[1, np.nan], [2, np.nan], [3, np.nan]], [5, 6, 7]),
        ([[np.nan], [4], [np.nan], [4]], [0, 1, 0, 1]),
        ([[0], [1], [2]] * 40, [0, 1, 0] * 40),
        ([[-1.7e308], [0], [1.7e308]], [0, 1, 2]),
        ([[0], [5e-324], [1e-323], [1]], [0, 0, 0, 1]),
    ],
)
def test_a_tiny_or_odd_table_is_learned(rows, y):
    rows = np.array(rows, float)
    assert fitted(rows, np.array(y), task="classification").predict(Rows(rows)).predictions.tolist() == y


def test_constant_columns_give_the_mean_and_a_constant_target_itself():
    flat = fitted(np.ones((4, 2)), np.array([1.5, 2, 3, 5.5]))
    np.testing.assert_allclose(flat.predict(Rows(X[:3, :2])).predictions, 3)
    assert [each["share"] for each in flat.importances] == [0, 0]
    assert (
        fitted(y=np.full(60, 2.5), task="regression").predict(Rows(X[:2])).predictions.tolist() == [2.5] * 2
    )


def test_sparse_rows_give_what_dense_ones_do():
    rows = np.where(X > 0, X, 0)
    rows[::7, 1] = np.nan
    own, other = (
        fitted(form(rows)).predict(Rows(form(rows))).predictions for form in (np.array, sparse.csr_array)
    )
    np.testing.assert_allclose(own, other, atol=1e-9)


def test_its_matrix_is_a_similarity():
    model = fitted()
    rows = Rows(np.vstack([X, 100 * X]))
    matrix = model.space.basis(rows).similarity()
    np.testing.assert_allclose(matrix.diagonal(), 1)
    assert matrix.min() > 0
    assert np.linalg.eigvalsh(matrix).min() > -1e-10


def test_the_estimators_take_it_and_keep_it():
    estimator = clone(KernelSVR("learned")).fit(X, Y)
    assert estimator.card_["C"] != 1
    assert estimator.feature_importances_.argsort().tolist() == [2, 1, 0]
    assert (pickle.loads(pickle.dumps(estimator)).predict(X + 1) == estimator.predict(X + 1)).all()
    assert not hasattr(KernelSVR().fit(X, Y), "feature_importances_")
    texts = KernelSVC("learned").fit(["good day", "good night", "bad day", "bad night"], [1, 1, 0, 0])
    assert texts.predict(["so good", "so bad"]).tolist() == [1, 0]
