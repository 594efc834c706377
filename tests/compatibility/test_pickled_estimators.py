"""Estimators that users pickled with a release load, and answer as they did."""

import pickle
from pathlib import Path

import pytest
from sklearn.base import clone


@pytest.mark.parametrize(
    "path", sorted(Path(__file__).parent.glob("recorded/*.pickle")), ids=lambda p: p.stem
)
def test_a_pickled_estimator_answers_as_it_did(path):
    recorded = pickle.loads(path.read_bytes())
    assert len(recorded) >= 4
    for estimator, parameters, X, predictions in recorded:
        assert estimator.predict(X).tolist() == pytest.approx(predictions.tolist(), abs=1e-9)
        assert parameters.items() <= clone(estimator).get_params().items()
