"""Faults that users of other SVM libraries have met, each tried over HTTP and through the estimators."""

import numpy as np
import pytest
from sklearn.datasets import load_svmlight_file, make_classification
from sklearn.metrics import log_loss, recall_score
from sklearn.svm import SVC

from kernelsvm import KernelOneClassSVM, KernelSVC, KernelSVMWarning, KernelSVR

SIX = {"X": [[0], [1], [4], [5], [8], [9]], "y": list("aabbcc")}


def train(server, name, **fields):
    return server.post("/train", {"model": f"fault-{name}", **fields})


def clusters(sizes, seed, spread=1.0):
    y = np.repeat(list("abcd")[: len(sizes)], sizes)
    centres = np.repeat(np.eye(4)[: len(sizes)] * 3, sizes, axis=0)
    return centres + np.random.default_rng(seed).normal(0, spread, centres.shape), y


@pytest.mark.parametrize("options", [{}, {"nu": 0.5}, {"probability": True}, {"solver": "libsvm"}], ids=str)
def test_weights_that_empty_a_class_are_refused_by_its_name(server, options):
    reply = train(server, "emptied", **SIX, sample_weight=[0, 0, 1, 1, 1, 1], **options)
    assert reply.status_code == 422
    assert "class 'a'" in reply.json()["detail"]
    with pytest.raises(ValueError, match="class 'a'"):
        KernelSVC(**options).fit(SIX["X"], SIX["y"], [0, 0, 1, 1, 1, 1])


@pytest.mark.parametrize(
    ("kind", "task"),
    [(KernelSVC, "classification"), (KernelSVR, "regression"), (KernelOneClassSVM, "novelty")],
)
@pytest.mark.parametrize("weights", [[1, 1, -1, 1, 1, 1], [0] * 6], ids=["negative", "all-zero"])
def test_unusable_weights_are_refused_in_every_task(server, kind, task, weights):
    y = None if task == "novelty" else [0, 0, 1, 1, 2, 2]
    reply = train(server, "negative", X=SIX["X"], task=task, sample_weight=weights, **({"y": y} if y else {}))
    assert reply.status_code == 422
    assert "sample_weight" in reply.json()["detail"]
    with pytest.raises(ValueError, match="sample_weight"):
        kind().fit(SIX["X"], y, weights)


@pytest.mark.filterwarnings("ignore::kernelsvm.KernelSVMWarning")
@pytest.mark.parametrize("solver", ["block", "libsvm"])
@pytest.mark.parametrize("sizes", [(3, 3), (3, 3, 3), (2, 2), (2, 20), (10, 2, 10), (3, 3, 3, 3)], ids=str)
def test_with_tiny_classes_the_label_is_still_the_most_probable(sizes, solver, monkeypatch):
    original = SVC.fit

    def without_probability(self, *args, **named):
        assert getattr(self, "probability", False) is not True, "scikit-learn 1.11 removes this option"
        return original(self, *args, **named)

    monkeypatch.setattr(SVC, "fit", without_probability)
    for seed in range(5):
        fitted = KernelSVC(probability=True, solver=solver, random_state=seed).fit(*clusters(sizes, seed))
        rows = clusters([40] * len(sizes), seed + 1, spread=2)[0]
        probabilities = fitted.predict_proba(rows)
        assert (probabilities >= 0).all()
        np.testing.assert_allclose(probabilities.sum(axis=1), 1)
        assert fitted.predict(rows).tolist() == fitted.classes_[probabilities.argmax(axis=1)].tolist()


@pytest.mark.filterwarnings("ignore::kernelsvm.KernelSVMWarning")
@pytest.mark.parametrize("sizes", [(3, 3), (3, 3, 3), (2, 2), (2, 2, 2), (4, 4), (3, 7)], ids=str)
def test_calibration_on_a_few_clear_rows_does_not_reverse_the_labels(sizes):
    for seed in range(5):
        X, y = clusters(sizes, seed, spread=0.2)
        assert KernelSVC(probability=True, random_state=seed).fit(X, y).predict(X).tolist() == y.tolist()


def test_the_service_gives_probabilities_for_three_rows_a_class_and_names_a_class_of_one(server):
    X, y = clusters((3, 3, 3), 0)
    assert train(server, "tiny", X=X.tolist(), y=y.tolist(), probability=True).status_code == 201
    reply = server.post("/predict", {"model": "fault-tiny", "X": clusters((9, 9, 9), 1)[0].tolist()}).json()
    assert reply["predictions"] == [reply["classes"][at] for at in np.argmax(reply["probabilities"], axis=1)]
    refused = train(server, "tiny", X=X[:7].tolist(), y=y[:7].tolist(), probability=True)
    assert refused.status_code == 422
    assert "'c'" in refused.json()["detail"]


def assert_probabilities_keep_the_recall(X, y, X_test, y_test):
    plain, calibrated = (KernelSVC(class_weight="balanced", probability=on).fit(X, y) for on in (False, True))
    recall, probabilities = recall_score(y_test, plain.predict(X_test)), calibrated.predict_proba(X_test)
    assert recall > 0.7
    assert recall_score(y_test, calibrated.predict(X_test)) == pytest.approx(recall, abs=0.06)
    # The probabilities themselves stay true to the data: the weights enter only the choice of label.
    assert probabilities[:, 1].mean() == pytest.approx(y_test.mean(), abs=0.02)
    assert log_loss(y_test, probabilities) < log_loss(y_test, np.full(len(y_test), y.mean()))
    assert recall_score(y_test, probabilities.argmax(axis=1)) < recall - 0.15
    assert calibrated.predict(X_test).tolist() == (probabilities / np.bincount(y)).argmax(axis=1).tolist()


def test_probabilities_keep_the_recall_that_class_weights_bought():
    X, y = make_classification(6000, 6, weights=[0.9], class_sep=0.8, flip_y=0, random_state=0)
    assert_probabilities_keep_the_recall(X[:2000], y[:2000], X[2000:], y[2000:])


def test_probabilities_keep_the_recall_on_a9a_with_a_tenth_positive(data_dir):
    def cut(name, n_rows):
        X, y = load_svmlight_file(str(data_dir / "bench" / name), n_features=123)
        kept = np.r_[np.flatnonzero(y > 0)[: n_rows // 10], np.flatnonzero(y < 0)[: 9 * n_rows // 10]]
        return X[kept], (y[kept] > 0).astype(int)

    assert_probabilities_keep_the_recall(*cut("a9a", 6000), *cut("a9a.t", 6000))


@pytest.mark.parametrize("solver", ["block", "libsvm"])
def test_the_card_tells_how_many_training_rows_are_called_outliers(server, solver):
    rows = [[5], [5.1], [5.2]]
    card = train(server, "novelty", X=rows, task="novelty", nu=0.001, solver=solver).json()
    predictions = server.post("/predict", {"model": "fault-novelty", "X": rows}).json()["predictions"]
    share = predictions.count(-1) / 3
    assert card["metrics"]["train"]["outlier_share"] == pytest.approx(share)
    assert ("many_outliers" in [warning["code"] for warning in card["warnings"]]) == (share > 0)


def test_a_share_of_outliers_far_above_nu_is_a_warning():
    X = np.random.default_rng(0).normal(size=(40, 3))
    with pytest.warns(KernelSVMWarning, match="^many_outliers"):
        fitted = KernelOneClassSVM(nu=0.001, gamma=5, scale="standard").fit(X)
    assert fitted.card_["metrics"]["train"]["outlier_share"] == np.mean(fitted.predict(X) == -1)
