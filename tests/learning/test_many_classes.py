"""Class pairs that are solved in a batch, against scikit-learn and against the same pairs one by one."""

import json
import time

import numpy as np
import pytest
from scipy.optimize import minimize
from scipy.special import expit
from sklearn.svm import SVC, NuSVC

from kernelsvm import threads
from kernelsvm.errors import Invalid
from kernelsvm.kernels import Layout, Rows, parse_kernel
from kernelsvm.learning import FitOptions, training
from kernelsvm.learning.calibration import Calibration
from kernelsvm.learning.many_classes import pairs
from kernelsvm.learning.many_classes.tournament import tournament_winners
from kernelsvm.learning.prepared import Prepared
from kernelsvm.learning.tasks import fits
from kernelsvm.learning.tasks.coupling import couple
from kernelsvm.learning.tasks.targets import read_targets
from kernelsvm.solver import Control, fit_machine
from tests.learning.problems import train, warning_codes

# Pairs of one working set, of several, and of too many rows for a batch.
SIZES = {"tiny": [1, 2, 3, 5, 8, 13, 21, 7], "middling": [150, 400, 30, 700], "large": [4200, 20, 300]}


def clusters(sizes, spread=0.8, seed=0, width=5):
    rng = np.random.default_rng(seed)
    y = rng.permutation(np.repeat(np.arange(len(sizes)), sizes))
    return rng.normal(size=(len(sizes), width))[y] + spread * rng.normal(size=(len(y), width)), y


def prepared(X, y, kernel="rbf", weights=None, **given):
    options = FitOptions(kernel=parse_kernel(kernel), scale="none", **given)
    rows, layout = Rows(X), Layout(X.shape[1])
    examples, options, _ = training._read(rows, layout, y, options, weights, training.UNRELATED)
    return Prepared.of(examples, options), options


def pair_values(model, X):
    return model.expansion.values(Rows(X))


@pytest.mark.parametrize("sizes", SIZES)
@pytest.mark.parametrize("kernel", [{"type": "rbf", "gamma": 0.3}, {"type": "linear"}], ids=["rbf", "linear"])
def test_every_pair_agrees_with_scikit_learn(sizes, kernel):
    X, y = clusters(SIZES[sizes])
    weights = np.random.default_rng(1).uniform(0.5, 2, len(y))
    model = train(X, y, kernel, weights, C=3, scale="none", tol=1e-7)
    reference = SVC(kernel=kernel["type"], gamma=0.3, C=3, tol=1e-7, decision_function_shape="ovo")
    expected = -reference.fit(X, y, weights).decision_function(X[:200])
    np.testing.assert_allclose(pair_values(model, X[:200]), expected, atol=2e-3)


@pytest.mark.parametrize("sizes", [[9, 10, 12, 14], [150, 200, 260]])
def test_nu_pairs_agree_with_scikit_learn(sizes):
    X, y = clusters(sizes)
    model = train(X, y, {"type": "rbf", "gamma": 0.3}, nu=0.5, scale="none", tol=1e-7)
    reference = NuSVC(nu=0.5, gamma=0.3, tol=1e-9, decision_function_shape="ovo").fit(X, y)
    np.testing.assert_allclose(pair_values(model, X), -reference.decision_function(X), atol=1e-4)


@pytest.mark.parametrize("options", [{"C": 0.01}, {"C": 5}, {"C": np.inf}, {"nu": 0.3}], ids=str)
@pytest.mark.parametrize("sizes", [[9, 10, 12, 14], [150, 200, 260]])
def test_a_pairs_figures_are_those_of_a_fit_of_it_alone(sizes, options):
    ready, options = prepared(*clusters(sizes), {"type": "rbf", "gamma": 2}, **options)
    parts, machines = ready.solve(options, Control(1e-9))
    for at in range(len(parts)):
        batched, alone = machines.get(at), fit_machine(ready.basis, parts[at].formulation(), Control(1e-9))
        assert batched.converged and batched.kkt_gap <= 1e-9
        for name in ("coefficients", "scores", "bias", "dual_objective", "margin", "duality_gap"):
            np.testing.assert_allclose(getattr(batched, name), getattr(alone, name), atol=1e-6, err_msg=name)
        np.testing.assert_array_equal(batched.at_bound, alone.at_bound)


@pytest.mark.parametrize(("spread", "has_matrix"), [(0.01, False), (30, True)])
def test_a_costly_kernels_matrix_is_made_only_for_many_support_vectors(monkeypatch, spread, has_matrix):
    made, make = [], fits.CachedGram.of
    monkeypatch.setattr(fits.CachedGram, "of", lambda basis: made.append(1) or make(basis))
    X, y = clusters([300] * 5, spread, width=3)
    X = X @ np.random.default_rng(0).normal(size=(3, 120))
    model = train(X, y, scale="none", tol=1e-7)
    reference = SVC(tol=1e-7, decision_function_shape="ovo").fit(X, y)
    assert bool(made) == has_matrix
    np.testing.assert_allclose(pair_values(model, X), -reference.decision_function(X), atol=1e-4)


def test_small_pairs_of_wide_rows_share_a_linear_kernels_matrix(monkeypatch):
    made, make = [], fits.CachedGram.of
    monkeypatch.setattr(fits.CachedGram, "of", lambda basis: made.append(1) or make(basis))
    X, y = clusters([30] * 6, spread=5, width=150)
    model = train(X, y, "linear", scale="none", tol=1e-7)
    reference = SVC(kernel="linear", tol=1e-7, decision_function_shape="ovo").fit(X, y)
    assert made
    np.testing.assert_allclose(pair_values(model, X), -reference.decision_function(X), atol=1e-4)


def test_small_pairs_run_no_python_each(monkeypatch):
    monkeypatch.setattr(fits, "fit_machine", None)
    assert train(*clusters([4] * 60)).report.solver["converged"]


def test_the_gap_of_a_pair_that_the_batch_gave_up_on_is_true(monkeypatch):
    X, y = clusters([150, 160, 170], spread=3, width=2)
    alone = []
    monkeypatch.setattr(fits, "fit_machine", lambda *given: alone.append(1) or fit_machine(*given))
    ready, options = prepared(X, y, {"type": "rbf", "gamma": 0.5}, C=1e5)
    parts, machines = ready.solve(options, Control())
    assert alone and machines.converged.all()
    for at in range(len(parts)):
        rows, signs, beta = parts[at].rows, parts[at].targets, machines.get(at).coefficients
        gradient = np.exp(-0.5 * ((X[rows, None] - X[rows]) ** 2).sum(axis=2)) @ beta - signs
        rises, falls = beta < np.maximum(signs * 1e5, 0), beta > np.minimum(signs * 1e5, 0)
        assert gradient[falls].max() - gradient[rises].min() <= 1e-3


@pytest.mark.parametrize("sizes", ["tiny", "middling"])
def test_a_start_from_a_smaller_cost_gives_the_same_answer(sizes):
    X, y = clusters(SIZES[sizes])
    (ready, low), (_, high) = prepared(X, y, C=0.05), prepared(X, y, C=4)
    first = ready.solve(low, Control(1e-8))
    kept = first.machines.coefficients.copy()
    warm, cold = ready.solve(high, Control(1e-8), first), ready.solve(high, Control(1e-8))
    np.testing.assert_allclose(warm.machines.scores, cold.machines.scores, atol=1e-5)
    np.testing.assert_array_equal(first.machines.coefficients, kept)


def test_a_passed_deadline_leaves_the_pairs_unconverged():
    ready, options = prepared(*clusters([5] * 20))
    assert not ready.solve(options, Control(deadline=time.monotonic() - 1)).machines.converged.any()


@pytest.mark.parametrize(("kernel", "third"), [("linear", 1), ("rbf", 2), ("rbf", 2 + 1e-7)])
def test_the_pair_that_has_no_hard_margin_is_named(kernel, third):
    X, y = np.array([[0.0], [2], [third], [7], [8], [12]]), ["a", "a", "b", "c", "c", "d"]
    with pytest.raises(Invalid, match="Classes 'a' and 'b': No hard margin"):
        train(X, y, kernel, C=np.inf)


def test_the_number_of_threads_changes_no_bit(monkeypatch):
    X, y = clusters([40] * 20 + [300] * 3)
    found = []
    for count in (1, 3):
        monkeypatch.setattr(threads, "_cores", lambda count=count: count)
        found.append(train(X, y).expansion.coefficients.toarray())
    np.testing.assert_array_equal(*found)


def test_a_looked_up_kernel_is_solved_a_few_classes_at_a_time(monkeypatch):
    monkeypatch.setattr(fits, "_GROUP_ROWS", 25)
    monkeypatch.setattr(fits, "is_worth_caching", lambda *_, **__: False)
    X, y = clusters([10, 3, 40, 12, 9, 14, 2, 20])
    gram, weights = np.exp(-((X[:, None] - X) ** 2).sum(axis=2)), np.arange(len(y)) % 7
    model = train(gram, y, "precomputed", weights * 1.0, tol=1e-8)
    used = np.flatnonzero(weights)
    reference = SVC(kernel="precomputed", tol=1e-8, decision_function_shape="ovo")
    reference.fit(gram[np.ix_(used, used)], y[used], weights[used])
    np.testing.assert_allclose(
        pair_values(model, gram), -reference.decision_function(gram[:, used]), atol=1e-5
    )


@pytest.mark.parametrize(("spread", "C"), [(0.3, 1), (2, 1), (30, 100), (2, 1e-6)])
def test_the_tournament_finds_the_class_that_all_pairs_vote_for(spread, C):
    X, y = clusters([6] * 45, spread)
    model, rows = train(X, y, C=C), Rows(clusters([10] * 45, spread, seed=1)[0])
    np.testing.assert_array_equal(tournament_winners(model.expansion, 45, rows), model.outcome(rows).values)
    assert model.report.metrics["train"]["accuracy"] == np.mean(model.outcome(Rows(X)).values == y)


@pytest.mark.parametrize("kernel", ["rbf", "linear", "precomputed"])
def test_the_shortcuts_for_many_classes_change_no_probability_or_metric(monkeypatch, kernel):
    X, y = clusters([7] * 43)
    X = X @ X.T if kernel == "precomputed" else X
    options = {"probability": True, "class_weight": {"3": 5}, "task": "classification"}
    short = train(X, y, kernel, **options)
    monkeypatch.setattr(pairs, "LEAST_CLASSES", 44)
    plain = train(X, y, kernel, **options)
    found, expected = (model.outcome(Rows(X)).probabilities for model in (short, plain))
    np.testing.assert_allclose(found, expected, atol=1e-8)
    assert short.report.metrics == plain.report.metrics


@pytest.mark.parametrize("k", [3, 4, 30, 200])
@pytest.mark.parametrize(("order", "noise"), [(0, 0), (0, 1), (0, 100), (3, 1), (100, 0), (100, 30)])
def test_coupling_equals_the_solution_by_elimination(k, order, noise):
    rng, (first, second) = np.random.default_rng(0), np.triu_indices(k, 1)
    strength = order * rng.normal(size=(4, k))
    odds = strength[:, second] - strength[:, first] + noise * rng.normal(size=(4, len(first)))
    second_wins = expit(odds).clip(1e-7, 1 - 1e-7)
    for own, found in zip(second_wins, couple(second_wins, k), strict=True):
        wins = np.zeros((k, k))
        wins[second, first], wins[first, second] = own, 1 - own
        form = np.diag((wins**2).sum(axis=0)) - wins * wins.T
        system = np.block([[form, np.ones((k, 1))], [np.ones(k), 0]])
        np.testing.assert_allclose(found, np.linalg.solve(system, np.eye(k + 1)[k])[:k], atol=1e-12, rtol=0)


@pytest.mark.parametrize("n_classes", [100, 101])
def test_the_card_of_very_many_classes_leaves_out_what_grows_with_their_square(n_classes):
    X, y = clusters([3] * n_classes)
    model = train(X, y, "linear", cv=2, task="classification")
    card, is_whole = model.summary(), n_classes == 100
    shown = [card["bias"], card["weights"], *(each["confusion_matrix"] for each in card["metrics"].values())]
    assert [each is not None for each in shown] == [is_whole] * 4
    assert ("pairs_not_shown" in warning_codes(model)) != is_whole
    assert is_whole or len(json.dumps(card)) < 10_000
    assert len(model.scored(Rows(X), y).metrics()["confusion_matrix"]) == n_classes


def test_each_pairs_sigmoid_is_the_one_of_least_cross_entropy():
    rng = np.random.default_rng(0)
    y, weights = rng.integers(3, size=150), rng.uniform(0.5, 2, 150)
    against = np.sign(y[:, None] - np.arange(3)) + rng.normal(size=(150, 3))
    found = Calibration.fit(against, read_targets(y, 150, FitOptions(), weights)[0])
    for pair, (first, second) in enumerate([(0, 1), (0, 2), (1, 2)]):
        own = np.isin(y, (first, second))
        values, is_second = against[own, first + second - y[own]], y[own] == second
        shares = weights[own] / weights[own].mean()
        high, low = shares[is_second].sum(), shares[~is_second].sum()
        aims = np.where(is_second, (high + 1) / (high + 2), 1 / (low + 2))

        def loss(line, values=values, aims=aims, shares=shares):
            odds = line[0] * values + line[1]
            return shares @ (np.logaddexp(0, odds) - aims * odds)

        np.testing.assert_allclose(
            [found.slopes[pair], found.intercepts[pair]], minimize(loss, [1, 0]).x, atol=1e-4
        )
