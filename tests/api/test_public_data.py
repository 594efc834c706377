"""The results of Hsu, Chang and Lin, "A Practical Guide to Support Vector Classification", over HTTP."""

import numpy as np
import pytest
from scipy.spatial.distance import cdist
from sklearn.datasets import load_svmlight_file

from kernelsvm.serving.loaded_model import load
from kernelsvm.serving.services import Services
from kernelsvm.settings import Settings


def read(path, n_features=None):
    X, y = load_svmlight_file(str(path), n_features=n_features)
    return {"X": X.toarray().tolist(), "y": y.astype(int).tolist()}


def percent_right(api, card, data):
    return 100 * np.mean(np.equal(api.predict(card, data["X"])["predictions"], data["y"]))


@pytest.mark.parametrize(
    ("train", "test", "scale", "C", "gamma", "percent", "objective"),
    [
        ("guide/svmguide1", "guide/svmguide1.t", "none", 1, 0.25, 66.925, -1061.5289),
        ("guide/svmguide1", "guide/svmguide1.t", "minmax", 1, 0.25, 96.15, -507.3070),
        ("guide/svmguide1", "guide/svmguide1.t", "minmax", 2, 2, 96.875, None),
        ("guide/heart_scale", "guide/heart_scale", "none", 1, 0.07, 100 * 234 / 270, -101.8551),
        ("bench/a9a", "bench/a9a.t", "none", 1, 0.05, 85.0869, None),  # By scikit-learn 1.9.1's SVC.
    ],
)
def test_known_results(api, data_dir, train, test, scale, C, gamma, percent, objective):
    card = api.train(kernel={"type": "rbf", "gamma": gamma}, C=C, scale=scale, **read(data_dir / train))
    assert percent_right(api, card, read(data_dir / test, card["n_features"])) == pytest.approx(
        percent, abs=0.05
    )
    if objective is not None:
        assert card["solver"]["dual_objective"] == pytest.approx(objective, rel=1e-4)


def test_the_true_gap_is_within_tol_at_a_huge_C(api, server, data_dir):
    data, C, gamma = read(data_dir / "guide/svmguide1"), 32768, 2**-9
    card = api.train(kernel={"type": "rbf", "gamma": gamma}, C=C, scale="standard", **data)
    expansion = load(Services(Settings(store=server.store)), card["model"]).model.expansion
    X, signs = np.array(data["X"]), 2.0 * np.array(data["y"]) - 1
    X, beta = (X - X.mean(axis=0)) / X.std(axis=0), np.zeros(len(X))
    beta[expansion.training_rows] = expansion.coefficients.toarray()[:, 0]
    gradient = np.exp(-gamma * cdist(X, X, "sqeuclidean")) @ beta - signs
    gap = gradient[beta > np.minimum(signs * C, 0)].max() - gradient[beta < np.maximum(signs * C, 0)].min()
    assert gap <= 1e-3
    assert card["solver"]["kkt_gap"] == pytest.approx(gap, abs=1e-6)
