"""What the learned kernel finds in generated tables, judged on new rows."""

import numpy as np
import pytest
from sklearn.ensemble import HistGradientBoostingRegressor

from tests.defaults.conftest import Fitted, days


def learned(columns, y, table=None, **options):
    return Fitted(columns, y, table, **{"kernel": "learned"} | options)


def shares(model):
    return {each["column"]: each["share"] for each in model.card["importances"]}


def named(X):
    return {f"x{at}": column for at, column in enumerate(X.T)}


def halves(columns, y, n_training):
    sides = slice(n_training), slice(n_training, None)
    return [({name: each[some] for name, each in columns.items()}, y[some]) for some in sides]


def test_it_beats_boosting_and_shrugs_off_fifty_columns_of_noise():
    rng = np.random.default_rng(0)
    X = rng.uniform(size=(1500, 55))  # Friedman's first problem.
    y = (
        10 * np.sin(np.pi * X[:, 0] * X[:, 1])
        + 20 * (X[:, 2] - 0.5) ** 2
        + X[:, 3:5] @ [10, 5]
        + rng.normal(size=1500)
    )
    errors = []
    for width in (5, 55):
        training, test = halves(named(X[:, :width]), y, 500)
        errors.append((model := learned(*training)).evaluate(*test)["rmse"])
    boosted = HistGradientBoostingRegressor().fit(X[:500, :5], y[:500]).predict(X[500:, :5])
    assert errors[0] < 0.8 * np.sqrt(np.mean((boosted - y[500:]) ** 2))
    assert errors[1] < 1.1 * errors[0]
    found = shares(model)
    assert next(iter(found)) == "x3"
    assert sum(found[f"x{at}"] for at in range(5, 55)) < 0.1
    assert list(found.values()) == sorted(found.values(), reverse=True)
    assert (len(found), sum(found.values())) == (55, pytest.approx(1))


@pytest.mark.parametrize(("n_together", "width"), [(2, 30), (3, 6)])
def test_columns_that_matter_only_together_are_found(n_together, width):
    X = np.random.default_rng(0).uniform(-1, 1, (1200, width))
    training, test = halves(named(X), X[:, -1] + np.sign(X[:, :n_together].prod(axis=1)), 700)
    assert learned(*training).evaluate(*test)["r2"] > 0.6


def every_kind(rng, n_rows):
    """For each kind of column: its cells, and the labels that only it tells."""
    number, kind, day, vector = (
        rng.lognormal(0, 3, n_rows),
        rng.integers(6, size=n_rows),
        rng.integers(140, size=n_rows),
        rng.normal(size=(n_rows, 5)),
    )
    is_gap, mood, hour = rng.random(n_rows) < 0.4, rng.integers(2, size=n_rows), rng.integers(24, size=n_rows)
    words = [f"order {rng.integers(9999)} was {('dreadful', 'splendid')[at]} for us all" for at in mood]
    return {
        "number": (number, abs(np.log(number)) < 2),
        "kind": (np.array(list("abcdef"))[kind], kind % 2 == 0),
        "day": (days(day), day % 7 >= 5),
        "hour": (np.array([f"{each:02}:00" for each in hour]), (hour > 20) | (hour < 5)),
        "gaps": (np.where(is_gap, None, rng.integers(3, size=n_rows)), is_gap),
        "vector": (vector, vector[:, 0] > vector[:, 3]),
        "text": (np.array(words), mood == 1),
    }


@pytest.mark.parametrize("telling", every_kind(np.random.default_rng(0), 1))
def test_it_reads_every_kind_of_column_and_names_the_one_that_matters(telling):
    kinds = every_kind(np.random.default_rng(0), 400)
    training, test = halves({name: cells for name, (cells, _) in kinds.items()}, kinds[telling][1], 180)
    model = learned(*training)
    assert model.accuracy(*test) > 0.93
    assert shares(model).keys() == kinds.keys()
    assert shares(model)[telling] > 0.8


def test_wild_values_and_units_change_little():
    rng = np.random.default_rng(0)
    X = rng.normal(size=(400, 3))
    y, spoiled = X[:, 0] + np.sin(2 * X[:, 1]), X * [1e200, 1e-200, 1] + [0, 0, 1e9]
    spoiled[[3, 9], 0], spoiled[5, 1] = [1.7e308, -1.7e308], 99999
    y[7] = 1e12
    training, test = halves(named(spoiled), y, 180)
    assert learned(*training).evaluate(*test)["r2"] > 0.8


@pytest.mark.parametrize(("width", "shift"), [(100, 0.4), (450, 0.25)])
def test_many_faint_columns_and_few_rows_do_not_mislead_it(monkeypatch, width, shift):
    monkeypatch.setattr("kernelsvm.learning.metric.learner.MOST_FEATURES", 30)
    rng = np.random.default_rng(0)
    y = rng.integers(2, size=700)
    training, test = halves(named(rng.normal(size=(700, width)) + shift * y[:, None]), y, 180)
    assert learned(*training).accuracy(*test) > Fitted(*training).accuracy(*test) - 0.02


def test_groups_keep_it_from_learning_who_a_row_belongs_to():
    rng = np.random.default_rng(0)
    person, dose = np.repeat(np.arange(30), 6), rng.normal(size=180)
    columns = {"height": rng.normal(size=30)[person], "weight": rng.normal(size=30)[person], "dose": dose}
    y = dose + 1.5 * rng.normal(size=30)[person]
    plain, grouped = learned(columns, y), learned(columns, y, {"groups": person.tolist()})
    assert shares(plain)["dose"] < 0.5 < shares(grouped)["dose"]
    assert "no_folds" not in [each["code"] for each in grouped.card["warnings"]]


def test_cv_learns_the_kernel_anew_so_random_labels_score_as_chance():
    rng = np.random.default_rng(0)
    metrics = learned(named(rng.normal(size=(90, 40))), rng.integers(2, size=90), cv=3).card["metrics"]
    assert metrics["train"]["accuracy"] > 0.8
    assert metrics["cv"]["roc_auc"] < 0.65


def test_weights_decide_what_it_learns():
    rng = np.random.default_rng(0)
    X, is_first = rng.normal(size=(160, 2)), np.arange(160) < 80
    y = np.where(is_first, X[:, 0], X[:, 1])
    for weights, telling in ((np.where(is_first, 1e6, 1e3), "x0"), (np.where(is_first, 0, 1e-6), "x1")):
        assert shares(learned(named(X), y, {"sample_weight": weights.tolist()}))[telling] > 0.95


@pytest.mark.parametrize("seed", range(3))
def test_balanced_weights_keep_the_recall_of_a_very_rare_class(seed):
    rng = np.random.default_rng(seed)
    y = np.append(np.arange(5000) < 30, np.arange(2000) < 1000)
    X = rng.normal(size=(7000, 20)) + np.outer(y, np.arange(20) == 0) * 2
    training, test = halves(named(np.maximum(X, 0.5) ** 2), y.astype(int), 5000)
    found = learned(*training, class_weight="balanced").evaluate(*test)["balanced_accuracy"]
    assert found > 0.78  # The classes are two deviations apart, so the best rule gets 0.84.
