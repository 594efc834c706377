import numpy as np
import pytest

from kernelsvm.learning.tasks.voting import class_pairs, class_scores
from kernelsvm.trust import support_terms
from kernelsvm.trust.support_terms import explain
from tests.kernels import oracle
from tests.kernels.cases import KERNELS, RBF, each, rows_of, sample
from tests.learning.problems import problem, train

N_ROWS, COUNT = 24, 3
SCORE = np.random.default_rng(0).normal(size=N_ROWS)
TASKS = {
    "two classes": (SCORE > 0, {}),
    "four classes": (SCORE.argsort() % 4, {}),
    "regression": (1000 + 50 * SCORE, {}),
    "novelty": (None, {"task": "novelty", "nu": 0.4}),
}


def assert_explained(model, rows, gram):
    """`gram` holds the rows' kernel values against every training row, worked out independently."""
    expansion, answer = model.expansion, model.predict(rows)
    for at, found in enumerate(explain(model, rows, COUNT)):
        function, sign = 0, 1
        if found.pair:
            assert model.classes[found.pair[0]] == answer.predictions[at]
            function = class_pairs(len(model.classes)).T.tolist().index(sorted(found.pair))
            sign = np.sign(found.pair[0] - found.pair[1])
        else:
            assert found.score == (answer.predictions if answer.scores is None else answer.scores)[at]
        multipliers, similarities = (
            expansion.coefficients.toarray()[:, function],
            gram[at, expansion.training_rows],
        )
        terms = sign * multipliers * similarities
        assert len(found.positions) == min(COUNT, np.count_nonzero(multipliers))
        assert found.similarities == pytest.approx(similarities[found.positions], abs=1e-9)
        assert found.contributions == pytest.approx(terms[found.positions], abs=1e-6)
        assert np.abs(found.contributions) == pytest.approx(
            -np.sort(-abs(terms))[: len(found.positions)], abs=1e-6
        )
        assert found.rest == pytest.approx(np.delete(terms, found.positions).sum(), abs=1e-6)
        assert found.bias + terms.sum() == pytest.approx(found.score, abs=1e-6)
    assert at == len(rows) - 1


@each(KERNELS)
def test_explanations_add_up_for_every_task(spec):
    X, new = sample(N_ROWS, spec=spec), sample(4, 1, spec)
    gram = oracle.gram(spec, new, X, "auto")
    for y, options in TASKS.values():
        assert_explained(train(X, y, spec, **options), rows_of(new), gram)


@pytest.mark.parametrize("task", TASKS)
@pytest.mark.parametrize(
    "way", [{"solver": "nystrom"}, {"solver": "libsvm"}, {"nu": 0.3}, {"compressed": True}], ids=str
)
def test_explanations_add_up_however_it_was_fitted(task, way, monkeypatch):
    monkeypatch.setattr(support_terms, "_BATCH_CELLS", 50)
    X, new, (y, options) = sample(N_ROWS), sample(9, 1), TASKS[task]
    model = train(X, y, RBF, scale="none", **options | way)
    assert_explained(model, rows_of(new, "compressed" in way), oracle.gram(RBF, new, X))


@pytest.mark.parametrize("task", TASKS)
def test_precomputed_explanations_add_up(task):
    X, (y, options) = sample(N_ROWS), TASKS[task]
    gram = oracle.gram(RBF, sample(4, 1), X)
    assert_explained(train(oracle.gram(RBF, X, X), y, "precomputed", **options), rows_of(gram), gram)


def test_the_winner_is_the_prediction_when_probabilities_choose_it():
    (X, y), new = problem(60, 3), sample(30, 1)
    model = train(X, y, RBF, probability=True, class_weight={"0": 4})
    answer = model.predict(rows_of(new))
    assert (answer.predictions != answer.scores.argmax(axis=1)).any()
    assert_explained(model, rows_of(new), oracle.gram(RBF, new, X, "auto"))


def test_single_precision_explains_its_own_score():
    model, rows = train(*problem()), rows_of(sample(9, 1))
    totals = [one.bias + one.rest + sum(one.contributions) for one in explain(model, rows, 2, "float32")]
    assert totals == pytest.approx(model.predict(rows, precision="float32").scores, abs=1e-12)


def test_values_whose_sum_overflows_still_rank_the_classes():
    assert class_scores(np.array([[-1e308, -1e308, 1.0]]), 3).argsort().tolist() == [[1, 2, 0]]
