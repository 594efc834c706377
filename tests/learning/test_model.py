"""The fitted model: storing it, sharing it, and what it reports."""

import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import joblib
import numpy as np
import pytest

from kernelsvm import threads
from kernelsvm.errors import Invalid
from kernelsvm.kernels import Layout, Rows, parse_kernel
from kernelsvm.learning import FitOptions, Model, expansion, fit
from kernelsvm.learning import model as model_module
from tests.kernels.cases import KERNELS, RBF, each, rows_of, sample, similarity
from tests.learning.problems import predictions, problem, quantities, scores, train, warning_codes


def is_plain(value):
    if type(value) is dict:
        return all(type(key) is str and is_plain(item) for key, item in value.items())
    if type(value) in (list, tuple):
        return all(map(is_plain, value))
    if type(value) is np.ndarray:
        return value.dtype.kind in "biuf"
    return value is None or type(value) in (bool, int, float, str)


def assert_survives_storage(model, X, path):
    assert is_plain(model.to_state())
    joblib.dump(model.to_state(), path)
    restored = Model.from_state(joblib.load(path, mmap_mode="r"))
    np.testing.assert_equal(restored.predict(rows_of(X)), model.predict(rows_of(X)))
    assert json.loads(json.dumps(restored.summary(), allow_nan=False)) == model.summary()


@each(KERNELS)
@pytest.mark.parametrize("compressed", [False, True], ids=["dense", "sparse"])
def test_a_stored_model_answers_identically(spec, compressed, tmp_path):
    X, y = problem(30, 3, spec=spec)
    model = train(X, ["abc"[code] for code in y], spec, compressed=compressed)
    assert_survives_storage(model, sample(9, 1, spec), tmp_path / "model")


def test_a_stored_precomputed_model_answers_identically(tmp_path):
    X, y = problem()
    gram = similarity(RBF, X)
    assert_survives_storage(train(gram, y, "precomputed"), gram, tmp_path / "model")


@pytest.mark.parametrize(
    ("y", "options"),
    [
        (quantities(60)[1], {"cv": 3}),
        (quantities(60)[1], {"nu": 0.5}),
        (quantities(60)[1], {"epsilon": 1e6}),
        (None, {"task": "novelty"}),
        (problem(60, 3)[1], {"probability": True, "class_weight": {0: 3}}),
    ],
)
def test_every_task_survives_storage_with_its_medians(y, options, tmp_path):
    unseen = sample(9, 1)
    unseen[::2, 1] = np.nan
    assert_survives_storage(train(sample(60), y, **options), unseen, tmp_path / "model")


def test_threads_that_share_a_model_get_the_same_answers():
    model = train(*problem(300, 4))
    batches = [sample(1 + 40 * at, at) for at in range(16)]
    with ThreadPoolExecutor(4) as pool:
        together = list(pool.map(lambda X: scores(model, X), batches))
    for X, found in zip(batches, together, strict=True):
        np.testing.assert_array_equal(found, scores(model, X))


@pytest.mark.parametrize(("n_classes", "shape"), [(2, (0,)), (3, (0, 3))])
def test_no_rows_get_no_predictions(n_classes, shape):
    assert scores(train(*problem(60, n_classes)), np.empty((0, 5))).shape == shape


def test_working_in_batches_changes_no_answer(monkeypatch):
    X, y = problem(80, 4)
    model = train(X, y, "linear")
    whole = scores(model, X)
    monkeypatch.setattr(expansion, "BATCH_CELLS", 45)
    np.testing.assert_allclose(scores(model, X), whole, atol=1e-12)


def test_each_pair_has_weights_and_a_bias_that_favour_its_second_class():
    X, y = problem(90, 3)
    options = {"scale": "none", "tol": 1e-8}
    card = train(X, y, "linear", **options).summary()
    for at, pair in enumerate([(0, 1), (0, 2), (1, 2)]):
        alone = train(X[np.isin(y, pair)], y[np.isin(y, pair)], "linear", **options)
        np.testing.assert_allclose(X @ card["weights"][at] + card["bias"][at], scores(alone, X), atol=1e-6)


def test_too_many_weights_are_left_off_the_card_with_a_warning():
    X = np.zeros((2, model_module.MAX_CARD_WEIGHTS + 1))
    X[0, 0] = X[1, -1] = 1
    model = train(X, [0, 1], "linear", compressed=True)
    assert (model.summary()["weights"], warning_codes(model)) == (
        None,
        ["kernel_too_narrow", "weights_not_shown"],
    )


def test_the_card_resolves_what_was_left_to_defaults():
    card = train(*problem()).summary()
    assert (card["task"], card["scale"], card["solver"]["name"]) == ("classification", "standard", "block")
    assert card["kernel"] == {"type": "rbf", "gamma": pytest.approx(1 / 5)}
    assert (card["n_samples"], card["n_features"], card["weights"], card["warnings"]) == (60, 5, None, [])


def test_a_fit_that_misses_its_tolerance_says_so_and_what_to_try():
    model = train(*problem(), scale="none", solver="libsvm", tol=1e-12)
    assert not model.summary()["solver"]["converged"]
    assert 'scale "standard"' in dict(model.warnings)["not_converged"]


@pytest.mark.parametrize("options", [{}, {"cv": 2, "probability": True}])
def test_progress_rises_to_one(options, monkeypatch):
    monkeypatch.setattr(threads, "_cores", lambda: 1)  # Threads that report together would count as one.
    heard = []
    train(*problem(12_000, 6), progress=heard.append, C=10, **options)
    assert len(set(heard)) >= 5
    assert heard == sorted(heard)
    assert heard[-1] == pytest.approx(1)


def test_importing_the_package_leaves_scikit_learn_unloaded():
    script = "import sys, kernelsvm.learning; sys.exit('sklearn' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0


def test_rounding_that_hides_the_gap_is_named_as_the_cause():
    X, y = problem()
    assert (
        "round by more than tol" in dict(train(X + 1e9, y, "linear", scale="none").warnings)["not_converged"]
    )


def test_weights_beyond_float64_leave_the_card_strict_json():
    X, y = problem()
    card = train(X * 1e-310, y, "linear").summary()
    assert json.loads(json.dumps(card, allow_nan=False))["weights"] is None


def test_train_accuracy_is_right_when_scores_are_tiny():
    X, y = problem()
    model = train(X, y, C=1e-30)
    assert model.summary()["metrics"]["train"]["accuracy"] == np.mean(predictions(model, X) == y) > 0.5


@pytest.mark.parametrize(("kernel", "bad"), [("chi2", -1.0), ("poly", 1e200)])
def test_an_error_names_its_row_in_any_batch(monkeypatch, kernel, bad):
    monkeypatch.setattr(expansion, "BATCH_CELLS", 9)
    X = np.random.default_rng(0).uniform(size=(30, 2))
    model = fit(Rows(X), Layout(2), np.arange(30) % 3, FitOptions(kernel=parse_kernel(kernel)))
    X = X.copy()
    X[20, 1] = bad
    with pytest.raises(Invalid, match="X row 20"):
        model.predict(Rows(X))
