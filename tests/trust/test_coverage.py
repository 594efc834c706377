"""Held-out rows, and the intervals and label sets that come from them."""

import numpy as np
import pytest

from kernelsvm.arrays import Layout, Relations, Rows
from kernelsvm.errors import Invalid
from kernelsvm.learning import FitOptions, fit
from kernelsvm.learning.scoring.conformal import Misses
from kernelsvm.learning.validation import probes
from kernelsvm.trust.coverage import label_sets, misses_for
from tests.trust.conftest import served

N_TRAINED, N_TESTED = 900, 6000
RANDOM = np.random.default_rng(0)
X = RANDOM.uniform(-2, 2, (N_TRAINED + N_TESTED, 3))
# The noise grows with the signal.
QUANTITY = np.exp(X[:, 0]) * (1 + 0.3 * RANDOM.normal(size=len(X)))
NOISY = X[:, 0] + X[:, 1] + 0.8 * RANDOM.normal(size=len(X))
LEARNED = {"kernel": "learned"}


def covered(model, y, coverage, rows=None):
    rows, misses = Rows(X[N_TRAINED:] if rows is None else rows), misses_for(model, coverage)
    if not model.classes:
        low, high = misses.intervals(model.predict(rows).predictions, coverage).T
        return (low <= y) & (y <= high)
    return np.array(
        [own in found for own, found in zip(y, label_sets(model, rows, misses.limit(coverage)), strict=True)]
    )


@pytest.mark.parametrize(
    ("y", "options"),
    [
        (QUANTITY, {"cv": 5}),
        (QUANTITY, LEARNED),
        (NOISY > 0, {"cv": 5}),
        (NOISY > 2, {"probability": True, "class_weight": "balanced"}),
        (NOISY > 0, {"cv": 3, "tune": {"C": [0.01, 100], "gamma": [0.01, 1]}}),
        (np.digitize(NOISY, [-1.5, 0, 1.5]), {"cv": 5}),
        (np.digitize(NOISY, [-1.5, 0, 1.5]), {"probability": True}),
        (np.digitize(NOISY, [-1.5, 0, 1.5]), LEARNED),
        (NOISY > 0, LEARNED | {"loss": "hinge"}),
    ],
)
def test_the_truth_is_covered_as_often_as_promised(y, options):
    model = served(X[:N_TRAINED], y[:N_TRAINED], **options)
    for coverage in (0.5, 0.9):
        error = np.sqrt(coverage * (1 - coverage) * (1 / len(model.misses.rising) + 1 / N_TESTED))
        assert covered(model, y[N_TRAINED:], coverage).mean() == pytest.approx(coverage, abs=3 * error)


def test_intervals_widen_where_the_errors_do():
    hits = covered(served(X[:N_TRAINED], QUANTITY[:N_TRAINED], cv=5), QUANTITY[N_TRAINED:], 0.9)
    quarters = np.digitize(X[N_TRAINED:, 0], [-1, 0, 1])
    np.testing.assert_allclose(np.bincount(quarters, hits) / np.bincount(quarters), 0.9, atol=0.06)


def test_the_limit_is_the_order_statistic_of_the_textbook():
    misses = Misses.of_quantities(np.arange(1.0, 20), np.zeros(19))
    assert misses.intervals(np.array([100.0]), 0.9).tolist() == [pytest.approx([82, 118])]
    assert misses.intervals(np.array([0.0]), 0.95).tolist() == [pytest.approx([-19, 19])]
    with pytest.raises(Invalid, match="needs 99 held-out rows, and this model has 19"):
        misses.limit(0.99)


def test_sets_grow_with_coverage_and_start_with_the_prediction():
    model, rows = served(X[:N_TRAINED], np.digitize(NOISY, [-1, 1])[:N_TRAINED], cv=5), Rows(X[-500:])
    narrow, wide = (list(label_sets(model, rows, model.misses.limit(each))) for each in (0.8, 0.99))
    assert all(some == more[: len(some)] for some, more in zip(narrow, wide, strict=True))
    assert np.mean(model.predict(rows).predictions == [each[0] for each in wide]) > 0.99
    assert sum(map(len, narrow)) < sum(map(len, wide)) < 3 * len(rows)


@pytest.mark.parametrize(("n_rows", "width"), [(150, 25), (2400, 10)])
def test_a_learned_kernel_does_not_flatter_itself_on_noise(n_rows, width):
    random = np.random.default_rng(1)
    model = served(random.normal(size=(n_rows, width)), random.random(n_rows) < 0.5, **LEARNED)
    metrics = model.report.metrics
    assert metrics["held_out"]["accuracy"] < 0.5 + 1.5 / np.sqrt(metrics["held_out"]["n_samples"])
    assert metrics["held_out"]["n_samples"] == len(model.misses.rising) >= 100
    assert len(model.support) == n_rows


def test_holding_rows_out_does_not_change_the_model():
    rows, options = Rows(X[:2100]), FitOptions.from_json(LEARNED)
    plain = fit(rows, Layout(3), QUANTITY[:2100], options).predict(Rows(X[-50:])).predictions
    model = served(rows, QUANTITY[:2100], **LEARNED)
    assert model.misses and model.predict(Rows(X[-50:])).predictions.tolist() == plain.tolist()


def test_a_group_is_held_out_whole():
    random = np.random.default_rng(2)
    groups = np.repeat(np.arange(120), 5)
    rows = random.normal(size=(120, 4))[groups] + random.normal(0, 0.01, (600, 4))
    y = (random.random(120) < 0.5)[groups]
    apart, together = (served(rows, y, relations=each, **LEARNED) for each in (None, Relations(groups)))
    assert apart.report.metrics["held_out"]["accuracy"] > 0.95
    assert together.report.metrics["held_out"]["accuracy"] < 0.75


def test_a_large_table_spares_its_held_out_rows_the_second_solve(monkeypatch):
    for name, value in {"_SPARING_ROWS": 1000, "_MOST_ANSWERS": 90}.items():
        monkeypatch.setattr(probes, name, value)
    model = served(X[:3000], QUANTITY[:3000], **LEARNED)
    held_out = np.setdiff1d(np.arange(3000), model.expansion.training_rows)
    errors = model.predict(Rows(X[held_out])).predictions - QUANTITY[held_out]
    assert len(held_out) == model.report.metrics["held_out"]["n_samples"] == 90
    assert model.report.metrics["held_out"]["mae"] == pytest.approx(abs(errors).mean())


def test_a_fit_that_is_short_of_time_holds_no_rows_out_and_says_what_to_do(monkeypatch):
    monkeypatch.setattr(probes.Pace, "allows", lambda *_: False)
    model = served(X[:100], QUANTITY[:100], **LEARNED)
    assert "held_out" not in model.report.metrics
    with pytest.raises(Invalid, match='Train it again with "cv": 5'):
        misses_for(model, 0.9)
