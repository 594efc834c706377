import json

import numpy as np
import pytest
from sklearn.datasets import make_friedman1, make_moons
from sklearn.impute import SimpleImputer
from sklearn.model_selection import GridSearchCV
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC, SVR

from kernelsvm.errors import Invalid
from kernelsvm.kernels import Layout, Rows, parse_kernel
from kernelsvm.learning import FitOptions, Model, Tuning, check, fit
from kernelsvm.learning.splits import split_rows
from kernelsvm.learning.tasks.targets import read_targets

MOONS = make_moons(400, noise=0.3, random_state=0)


def tuned(X, y, tune, **options):
    return fit(Rows(X), Layout(X.shape[1]), y, FitOptions(tune=Tuning.parse(tune), **options))


def splits(y):
    return split_rows(read_targets(y, len(y), FitOptions(), None)[0], 5, 0)


def assert_same_table(tuning, reference, sign=1):
    results = reference.cv_results_
    expected = {
        tuple(each.values()): score
        for each, score in zip(results["params"], results["mean_test_score"], strict=True)
    }
    complete = [trial for trial in tuning["trials"] if trial["state"] == "complete"]
    assert 5 <= len(complete) < len(tuning["trials"])
    for trial in complete:
        assert trial["score"] == pytest.approx(
            sign * expected[trial["C"], trial["kernel"]["gamma"]], abs=1e-4
        )
    assert tuning["best"]["score"] == pytest.approx(sign * reference.best_score_, abs=1e-4)


@pytest.mark.parametrize("n_noise_columns", [0, 150], ids=["computed", "shared distances"])
def test_scores_equal_a_grid_search_that_imputes_and_scales_in_each_fold(n_noise_columns):
    rng = np.random.default_rng(0)
    X, y = MOONS
    X = np.hstack([X, X @ rng.normal(size=(2, n_noise_columns))])
    X[rng.random(X.shape) < 0.03] = np.nan
    grid = {"C": [0.01, 0.1, 1, 10], "gamma": [each / X.shape[1] for each in (0.01, 0.3, 3, 300)]}
    pipeline = make_pipeline(SimpleImputer(strategy="median"), StandardScaler(), SVC(tol=1e-7))
    reference = GridSearchCV(
        pipeline, {f"svc__{name}": values for name, values in grid.items()}, cv=splits(y)
    )
    card = tuned(X, y, grid, tol=1e-7).summary()
    assert_same_table(card["tuning"], reference.fit(X, y))
    assert (card["C"], card["kernel"]) == (card["tuning"]["best"]["C"], card["tuning"]["best"]["kernel"])


def test_a_regression_takes_the_least_error():
    X, y = make_friedman1(300, 5, noise=1, random_state=0)
    grid = {"C": [0.1, 1, 10, 100], "gamma": [0.01, 0.3, 3]}
    reference = GridSearchCV(
        SVR(epsilon=0.5, tol=1e-7), grid, cv=splits(y), scoring="neg_mean_absolute_error"
    )
    model = tuned(X, y, grid | {"metric": "mae"}, scale="none", epsilon=0.5, tol=1e-7)
    assert_same_table(model.summary()["tuning"], reference.fit(X, y), sign=-1)


def test_kernels_compete_and_one_that_fails_only_warns():
    model = tuned(*MOONS, {"kernels": ["linear", "rbf", "intersection"]})
    assert model.space.kernel.type == "rbf"
    assert "trials_failed" in [notice.code for notice in model.warnings]
    card = Model.from_state(model.to_state()).summary()
    assert json.loads(json.dumps(card, allow_nan=False)) == model.summary()


def test_when_every_trial_fails_so_does_the_fit():
    with pytest.raises(Invalid, match="must be 0 or more"):
        tuned(*MOONS, {"kernels": ["intersection"]})


def test_what_the_caller_fixed_stays_fixed():
    trials = tuned(*MOONS, True, kernel=parse_kernel({"type": "rbf", "sigma": 2})).summary()["tuning"][
        "trials"
    ]
    assert {json.dumps(trial["kernel"]) for trial in trials} == {'{"type": "rbf", "sigma": 2.0}'}
    assert {trial["C"] for trial in tuned(*MOONS, True, C=7).summary()["tuning"]["trials"]} == {7}


@pytest.mark.parametrize("n_ticks", [1, 80, 160])
def test_a_search_that_runs_out_of_time_gives_its_best_so_far(monkeypatch, n_ticks):
    ticks = iter(range(10**9))
    monkeypatch.setattr("time.monotonic", lambda: float(next(ticks)))
    model = tuned(*MOONS, {"budget_seconds": n_ticks})
    tuning = model.summary()["tuning"]
    assert not tuning["finished"]
    assert "search_unfinished" in [notice.code for notice in model.warnings]
    assert (tuning["best"] is None) == (n_ticks == 1)
    assert model.summary()["C"] == (tuning["best"] or {"C": 1})["C"]


@pytest.mark.parametrize(
    ("tune", "options", "words"),
    [
        ({"C": [1, -1]}, {}, "tune.C[1] must be above 0"),
        ({"gama": [1]}, {}, "'gamma'"),
        ({"kernels": [{"type": "rbf", "gamma": 0}]}, {}, "tune.kernels[0].gamma"),
        ({"kernels": ["linear"], "gamma": 1}, {}, "no kernel has a gamma"),
        ({"metric": "r2"}, {}, "for classification"),
        ({"folds": 1}, {}, "tune.folds"),
        ({"C": [1]}, {"nu": 0.5}, "Leave tune.C out"),
        (True, {"task": "novelty"}, "novelty"),
        ("yes", {}, "tune must be true"),
    ],
)
def test_a_wrong_search_is_refused_before_any_fit(tune, options, words):
    X, y = MOONS
    with pytest.raises(Invalid) as refusal:
        check(Rows(X), Layout(2), y, FitOptions(tune=Tuning.parse(tune), **options))
    assert words in refusal.value.message
