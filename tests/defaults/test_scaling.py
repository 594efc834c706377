"""Wild values, constants, dates and units must not spoil a model that is trained with no options."""

import numpy as np
import pytest
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC

from kernelsvm.tables.files import FileRows
from tests.defaults.conftest import Fitted, codes, days, listed
from tests.exports.models import svmlight

STEPS = np.linspace(0, 1, 200)


def noise(seed, n=200):
    return np.random.default_rng(seed).normal(size=n)


@pytest.mark.parametrize("kernel", ["rbf", "linear", "laplacian", "poly"])
@pytest.mark.parametrize("wild", [99999, -1e12])
def test_one_wild_value_costs_nothing(kernel, wild):
    def accuracy(x):
        return Fitted({"x": x, "noise": noise(0)}, STEPS > 0.5, kernel=kernel).accuracy(
            {"x": STEPS, "noise": noise(1)}, STEPS > 0.5
        )

    assert accuracy(np.append(STEPS[:-1], wild)) >= accuracy(STEPS) - 0.02


def test_one_wild_target_costs_nothing():
    model = Fitted({"x": STEPS}, np.append(2 * STEPS[:-1] + 0.01, 99999))
    assert model.predict({"x": [0.25]}).predictions[0] == pytest.approx(0.51, abs=0.06)


def test_many_equal_rows_with_one_extreme_target_are_no_slip():
    x, y = np.append(STEPS, [1.5] * 10), np.append(STEPS, [-200] * 10)
    assert Fitted({"x": x}, y, C=10).predict({"x": [1.5]}).predictions[0] < -150
    copied = Fitted({"x": np.tile(STEPS, 4)}, np.tile(np.append(STEPS[:-1], 99999), 4))
    assert copied.predict({"x": [0.5]}).predictions[0] == pytest.approx(0.5, abs=0.05)


def test_a_heavy_tail_still_tells_its_rows_apart():
    income, later = np.exp(2 * noise(0, 1500)), np.exp(2 * noise(1, 4000))
    model = Fitted({"income": income, "noise": noise(2, 1500)}, np.digitize(income, [1, 60]))
    assert (
        model.evaluate({"income": later, "noise": noise(3, 4000)}, np.digitize(later, [1, 60]))[
            "balanced_accuracy"
        ]
        > 0.9
    )


def test_extreme_targets_that_the_features_explain_are_learned():
    y = np.where(STEPS > 0.97, 1000, 0) + STEPS
    assert (
        Fitted({"x": STEPS}, y, C=100, kernel={"type": "rbf", "gamma": 50})
        .predict({"x": [0.99]})
        .predictions[0]
        > 800
    )


@pytest.mark.parametrize(
    "pressure", [np.full(200, 101325.0), np.float32(1013.25) + np.arange(200) % 2 * 2.0**-14]
)
def test_a_constant_column_has_no_effect(pressure):
    x, later = noise(0), noise(1)
    model, without = Fitted({"x": x, "p": pressure}, x > 0, tol=1e-10), Fitted({"x": x}, x > 0, tol=1e-10)
    for value in (101320, 0):
        found = model.predict({"x": later, "p": np.full(200, value)}).scores
        np.testing.assert_allclose(found, without.predict({"x": later}).scores, atol=1e-7)


def test_an_irrelevant_date_does_not_make_a_model_expire():
    x, later = noise(0), noise(1)
    model = Fitted({"x": x, "day": days(np.arange(200) // 4)}, x > 0)
    assert model.accuracy({"x": later, "day": days(230 + np.arange(200) // 4)}, later > 0) > 0.9


def test_a_date_that_matters_is_learned():
    day = np.random.default_rng(0).integers(0, 364, 600)
    weekend = day % 7 >= 5
    model = Fitted({"day": days(day[:400]), "noise": noise(0, 400)}, weekend[:400])
    assert model.accuracy({"day": days(day[400:] + 364), "noise": noise(1)}, weekend[400:]) > 0.95


def test_benzene_is_predicted_from_the_sensors_as_well_with_its_dates_as_without(data_dir):
    header, *lines = (data_dir / "tables/AirQualityUCI.csv").read_bytes().splitlines()
    past, following = (FileRows(b"\n".join([header, *lines[at : at + 2000]])) for at in (0, 2000))
    others = ["CO(GT)", "NMHC(GT)", "NOx(GT)", "NO2(GT)", "T", "RH", "AH"]
    dated, undated = (
        Fitted(past, table={"target": "C6H6(GT)", "ignore": ignore}).evaluate(following)["r2"]
        for ignore in (others, [*others, "Date", "Time"])
    )
    assert dated > 0.9 and dated > undated - 0.03


def test_time_that_has_passed_is_no_novelty(train):
    temp, seconds = 20 + noise(0, 300), np.arange(300)
    model = train(listed({"time": days(seconds, "2024-01-01T08:00:00"), "temp": temp}), task="novelty")
    later = model.ask(listed({"time": days(seconds, "2024-01-02T08:00:00"), "temp": temp}))
    assert np.mean(np.array(later["predictions"]) < 0) == pytest.approx(0.1, abs=0.03)
    assert codes(later) == []
    assert model.labels({"time": "2024-01-02T08:00:00", "temp": 99999}) == [-1]


def test_a_constant_is_new_only_where_it_changes_by_much(train):
    model = train(listed({"x": noise(0), "errors": np.zeros(200), "p": np.full(200, 101325)}), task="novelty")
    rows = {"x": [0.3] * 4, "errors": [0, 0, 500, 0], "p": [101325, 101320, 101325, 50000]}
    assert model.labels(rows) == [1, 1, -1, -1]


def test_rows_that_fill_a_small_grid_are_normal(train):
    pairs = [[0, 0], [0, 1], [1, 0], [1, 1]]
    assert train(pairs * 50, task="novelty").labels([*pairs, [3, 3]]) == [1, 1, 1, 1, -1]


def test_sparse_rows_are_scaled_as_dense_ones_are_and_stay_sparse():
    X = np.column_stack([noise(0), 10_000 * noise(1)])
    y = (X[:, 0] > 0) * 1
    as_file, as_json = (
        Fitted(FileRows(svmlight(X, y).encode()), cv=5),
        Fitted({"a": X[:, 0], "b": X[:, 1]}, y, cv=5),
    )
    assert as_file.card["metrics"]["cv"]["accuracy"] == pytest.approx(
        as_json.card["metrics"]["cv"]["accuracy"], abs=0.02
    )
    assert as_json.card["metrics"]["cv"]["accuracy"] > 0.95 and as_file.model.support.is_sparse
    assert Fitted(FileRows(svmlight((X > 0) * 1.0, y).encode())).card["scale"] == "none"


def test_an_explicit_scale_takes_wild_values_as_scikit_learn_does():
    X = np.column_stack([np.append(STEPS[:-1], 99999), noise(0)])
    ours = Fitted({"a": X[:, 0], "b": X[:, 1]}, STEPS > 0.5, scale="standard", tol=1e-7)
    theirs = SVC(tol=1e-7).fit(scaled := StandardScaler().fit_transform(X), STEPS > 0.5)
    np.testing.assert_allclose(
        ours.predict({"a": X[:, 0], "b": X[:, 1]}).scores, theirs.decision_function(scaled), atol=1e-3
    )


def test_a_row_far_outside_the_training_range_is_named_with_its_column(train, similarity):
    model = train(listed({"x": np.append(STEPS[:-1], 99999), "z": noise(0)}), y=(STEPS > 0.5).tolist())
    assert codes(model.ask({"x": [-0.2, 1.3], "z": [3.5, None]})) == ["missing_values"]
    rows = {"x": [0.5, 99999], "z": [0, 0]}
    replies = (
        model.ask(rows),
        model.ask(rows, route="/evaluate", y=[True, False]),
        similarity(rows, model=model.card["model"]),
    )
    for [warning] in (reply["warnings"] for reply in replies):
        assert warning["code"] == "out_of_range"
        assert warning["message"].startswith("X row 1 lies far outside the training range in column 'x'.")
    sparse = train("0 1:1 2:5\n1 1:2 2:7\n0 1:1.5 2:6\n")
    assert "line 2 lies far outside the training range in column 1" in str(
        sparse.ask("0 1:1 2:5\n0 1:1 2:50\n")
    )


def test_float32_gives_way_where_it_would_change_labels(train):
    X = np.random.default_rng(0).normal(size=(40, 2)) + np.repeat([[1e9], [-1e9]], 20, axis=0)
    model = train(X.tolist(), y=(X[:, 0] % 2 > 1).tolist(), scale="none", gamma=1, C=100)
    assert model.labels(X.tolist(), precision="float32") == model.labels(X.tolist())


def problem(seed, n_rows):
    """A few columns of any distribution, and labels that depend on them smoothly, with some noise."""
    design, rng = np.random.default_rng(seed), np.random.default_rng([seed, n_rows])
    draws = rng.standard_normal, rng.random, lambda n: rng.exponential(size=n), lambda n: rng.poisson(6, n)
    X = np.column_stack([draws[design.integers(4)](n_rows) for _ in range(design.integers(2, 7))])
    Z = np.argsort(np.argsort(X + rng.random(X.shape) * 1e-6, axis=0), axis=0) / n_rows - 0.5
    signal = Z @ design.normal(size=X.shape[1]) + 4 * design.normal() * Z[:, 0] * Z[:, 1]
    return {f"c{at}": column * 1.0 for at, column in enumerate(X.T)}, signal + 0.05 * rng.normal(
        size=n_rows
    ) > 0


def with_wild_values(past, later, rng):
    def spoilt(column):
        return np.where(rng.random(len(column)) < 0.01, rng.choice([99999, -9999, 1e9]), column)

    return {name: spoilt(column) for name, column in past.items()}, later


def with_constant(past, later, rng):
    value = rng.choice([0, 1, 101325])
    return past | {"k": np.full(600, value)}, later | {"k": np.full(3000, value - 5)}


def with_date(past, later, rng):
    start, span = (
        ("2024-01-01T00:00", 1440 * rng.integers(3, 900))
        if rng.random() < 0.5
        else ("2024-01-01", rng.integers(20, 900))
    )
    return past | {"at": days(rng.integers(0, span, 600), start)}, later | {
        "at": days(rng.integers(0, 2 * span, 3000), start)
    }


def with_other_unit(past, later, rng):
    factor, offset = 10.0 ** rng.integers(-6, 7), rng.choice([0, 273.15])
    return (rows | {"c0": (rows["c0"] + offset) * factor} for rows in (past, later))


@pytest.mark.parametrize("change", [with_wild_values, with_constant, with_date, with_other_unit])
@pytest.mark.parametrize("seed", range(12))
def test_held_out_accuracy_stays_within_two_points(change, seed):
    (past, y), (later, truth) = problem(seed, 600), problem(seed, 3000)
    changed_past, changed_later = change(past, later, np.random.default_rng(seed))
    clean = Fitted(past, y).accuracy(later, truth)
    assert clean > 0.8
    assert Fitted(changed_past, y).accuracy(changed_later, truth) == pytest.approx(clean, abs=0.02)
