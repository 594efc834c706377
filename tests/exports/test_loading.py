"""`kernelsvm.load` and the joblib export give an estimator that answers as /predict does."""

import io
import pickle

import joblib
import numpy as np
import pandas as pd
import pytest
from sklearn.base import clone, is_classifier

import kernelsvm
from kernelsvm.errors import Invalid
from tests.exports.models import EVERY, exported, predicted

pytestmark = pytest.mark.filterwarnings("ignore::kernelsvm.KernelSVMWarning")
FRAME = pd.DataFrame(
    {"size": [1.0, 2, 8, 9, None, 7], "colour": ["red", "red", "blue", "blue", "red", "blue"]}
)
LABELS = ["small", "small", "large", "large", "small", "large"]


@pytest.mark.parametrize("kind", EVERY)
def test_every_kind_of_model_answers_alike_from_each_kind_of_file(server, model_of, kind):
    model, rows = model_of(kind), EVERY[kind].rows
    served = predicted(server, model, rows)
    [stored] = server.store.glob(f"artifacts/{model}-*.joblib")
    pickled = io.BytesIO(exported(server, model, "joblib").content)
    for estimator in (
        kernelsvm.load(stored),
        kernelsvm.load(exported(server, model).content),
        joblib.load(pickled),
    ):
        given = rows.encode() if isinstance(rows, str) else rows
        assert estimator.predict(given).tolist() == served["predictions"]
        if "probabilities" in served:
            np.testing.assert_allclose(estimator.predict_proba(given), served["probabilities"], rtol=1e-12)


@pytest.fixture(scope="module")
def saved(server, tmp_path_factory):
    path = tmp_path_factory.mktemp("saved") / "sizes.joblib"
    with kernelsvm.Client(server.url) as svm:
        path.write_bytes(
            svm.export_model(svm.train(FRAME, LABELS, model="sizes-to-load", C=5)["model"], "joblib")
        )
    return path


def test_it_takes_the_users_own_columns(saved, tmp_path):
    estimator = kernelsvm.load(saved)
    FRAME.to_csv(tmp_path / "rows.csv", index=False)
    for rows in (
        FRAME[["colour", "size"]],
        FRAME.to_dict("records"),
        FRAME.to_numpy(),
        tmp_path / "rows.csv",
    ):
        assert estimator.predict(rows).tolist() == LABELS
    assert estimator.score(FRAME, LABELS) == 1 and estimator.feature_names_in_.tolist() == ["size", "colour"]
    with pytest.warns(kernelsvm.KernelSVMWarning, match="^unseen_category"):
        estimator.predict({"size": 1, "colour": "green"})
    with pytest.raises(ValueError, match="needs a column 'colour'"):
        estimator.predict(FRAME[["size"]])


def test_it_is_an_estimator_that_can_be_pickled_cloned_and_fitted_again(saved):
    estimator = joblib.load(saved)
    assert isinstance(estimator, kernelsvm.KernelSVC) and is_classifier(estimator) and estimator.C == 5
    assert b"kernelsvm.loading" not in (pickled := pickle.dumps(estimator))
    assert pickle.loads(pickled).predict(FRAME).tolist() == LABELS
    for fresh in (clone(estimator), estimator):
        refitted = pickle.loads(pickle.dumps(fresh.fit([[0], [1], [5], [6]], [0, 0, 1, 1])))
        assert refitted.predict([[0.5], [5.5]]).tolist() == [0, 1]


def test_a_pickle_of_something_else_is_no_model(tmp_path):
    joblib.dump({"format": 1, "state": {}}, tmp_path / "other.joblib")
    with pytest.raises(Invalid, match=r"other\.joblib holds no kernelsvm model"):
        kernelsvm.load(tmp_path / "other.joblib")
