"""Models that LIBSVM and scikit-learn fitted must predict here as they do there."""

import io
import pickle
import re
import subprocess
import uuid
import warnings
import zipfile

import numpy as np
import pandas as pd
import pytest
from scipy import sparse
from sklearn.decomposition import PCA
from sklearn.model_selection import GridSearchCV
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import MaxAbsScaler, MinMaxScaler, RobustScaler, StandardScaler
from sklearn.svm import SVC, SVR, LinearSVC, NuSVC, NuSVR, OneClassSVM

import kernelsvm
from kernelsvm.client.converting import model_bytes
from kernelsvm.errors import Invalid, KernelSVMError
from tests.exports.models import exported, imported, predicted, svmlight
from tests.servers import program

pytestmark = pytest.mark.filterwarnings("ignore::kernelsvm.KernelSVMWarning")
RNG = np.random.default_rng(0)
X, NEW = (RNG.normal(size=(n, 4)) * [1, 10, 0.1, 3] + [0, 100, 0, -2] for n in (150, 400))
X[:, 2] *= X[:, 2] > 0
SIGNAL = X[:, 0] + X[:, 3] / 3 + RNG.normal(size=150)
# Not in order, and so noisy that votes often tie.
TWO, FIVE = np.where(SIGNAL > 0, -1, 1), np.array([7, -2, 30, 4, 0])[RNG.integers(0, 5, 150)]


@pytest.fixture
def svm(server):
    with kernelsvm.Client(server.url) as client:
        yield client


def name():
    return f"i{uuid.uuid4().hex}"


def run(folder, *words):
    return subprocess.run(
        [program(words[0]), *words[1:]], cwd=folder, capture_output=True, text=True, check=True
    ).stdout


@pytest.mark.parametrize(
    ("flags", "y"),
    [
        ("-s 0 -t 2", TWO),
        ("-s 0 -t 2 -c 30 -g 2", FIVE),
        ("-s 0 -t 2 -b 1", TWO),
        ("-s 0 -t 0 -b 1", np.array([5, 1, 3])[np.digitize(SIGNAL, [-1.5, 0])]),
        ("-s 1 -t 1 -d 2 -r 1", FIVE),
        ("-s 2 -t 2", TWO),
        ("-s 3 -t 3 -g 0.01", SIGNAL),
        ("-s 4 -t 2", SIGNAL),
    ],
)
@pytest.mark.parametrize("scaled", [False, True])
def test_a_libsvm_model_predicts_as_svm_predict_does(svm, tmp_path, flags, y, scaled):
    rows, new = (X, NEW) if scaled else ((each - X.mean(axis=0)) / X.std(axis=0) for each in (X, NEW))
    # A constant feature, and one that only new rows have.
    (tmp_path / "train").write_text(svmlight(np.insert(rows, 1, 1, axis=1), y))
    text = svmlight(np.column_stack([np.insert(new, 1, 1.5, axis=1), np.arange(400) % 2]), [0] * 400)
    (tmp_path / "new").write_text(text)
    if scaled:
        (tmp_path / "train").write_text(run(tmp_path, "svm-scale", "-l", "0", "-s", "ranges", "train"))
        (tmp_path / "new").write_text(run(tmp_path, "svm-scale", "-r", "ranges", "new"))
    run(tmp_path, "svm-train", *flags.split(), "train", "model")
    run(tmp_path, "svm-predict", "new", "model", "out")
    card = svm.import_model(tmp_path / "model", scaler=tmp_path / "ranges" if scaled else None, model=name())
    ours = svm.predict(text.encode(), model=card["model"])
    # svm-scale prints six digits.
    np.testing.assert_allclose(
        ours["predictions"], np.loadtxt(tmp_path / "out"), rtol=0, atol=1e-4 if scaled else 1e-9
    )
    if "-b" in flags:
        run(tmp_path, "svm-predict", "-b", "1", "new", "model", "out")
        header, *lines = (line.split()[1:] for line in (tmp_path / "out").read_text().splitlines())
        order = [card["classes"].index(int(label)) for label in header]
        np.testing.assert_allclose(
            np.array(ours["probabilities"])[:, order], np.array(lines, float), atol=0.005
        )


def with_probabilities(**options):
    return SVC(probability=True, random_state=0, **options)


@pytest.mark.parametrize(
    ("estimator", "y"),
    [
        (SVC(), TWO),
        (SVC(C=30, gamma=0.1), FIVE),
        (SVC(C=30, gamma=0.1, break_ties=True), FIVE),
        (make_pipeline(StandardScaler(), with_probabilities()), np.where(TWO > 0, "yes", "no")),
        (
            make_pipeline(RobustScaler(), MinMaxScaler((-2, 1)), NuSVC(kernel="poly", coef0=1)),
            FIVE.astype(str),
        ),
        (make_pipeline(StandardScaler(with_std=False), SVC(kernel="linear")), TWO > 0),
        (make_pipeline(MaxAbsScaler(), "passthrough", SVR(kernel="sigmoid", gamma=0.1)), SIGNAL),
        (GridSearchCV(make_pipeline(StandardScaler(with_mean=False), NuSVR()), {"nusvr__C": [1, 3]}), SIGNAL),
        (make_pipeline(MinMaxScaler(), OneClassSVM(nu=0.2)), None),
    ],
)
def test_a_scikit_learn_model_predicts_as_it_does_there_and_can_be_exported_again(svm, server, estimator, y):
    import onnxruntime

    with warnings.catch_warnings(action="ignore", category=FutureWarning):
        estimator.fit(X, y)
    card = svm.import_model(estimator, model=name())
    ours, theirs = svm.predict(NEW, model=card["model"]), estimator.predict(NEW)
    assert ours["predictions"] == pytest.approx(theirs.tolist(), abs=1e-9)
    if "scores" in ours:
        np.testing.assert_allclose(ours["scores"], estimator.decision_function(NEW), atol=1e-9)
    if card["probability"]:
        np.testing.assert_allclose(ours["probabilities"], estimator.predict_proba(NEW), atol=0.005)
    assert (card["C"], card["metrics"], card["solver"]["name"]) == (None, {}, "imported")
    again = imported(server, exported(server, card["model"]).content, model=name())
    assert predicted(server, again["model"], NEW.tolist())["predictions"] == ours["predictions"]
    graph = onnxruntime.InferenceSession(svm.export_model(card["model"], "onnx"))
    [found] = graph.run(["predictions"], {graph.get_inputs()[0].name: NEW})
    assert found.tolist() == pytest.approx(theirs.tolist(), abs=1e-9)


def test_a_scaler_may_come_apart_and_a_frames_names_are_kept(svm):
    frame, new = (pd.DataFrame(each, columns=list("abcd")) for each in (X, NEW))
    scaler = StandardScaler().fit(frame)
    estimator = SVC().fit(scaler.transform(frame), TWO)
    model = svm.import_model(estimator, scaler=scaler, model=name())["model"]
    assert (
        svm.predict(new[list("dcba")], model=model)["predictions"]
        == estimator.predict(scaler.transform(new)).tolist()
    )
    with pytest.raises(kernelsvm.ClientError, match="an imported model needs every value"):
        svm.predict({"a": 1, "b": None, "c": 1, "d": 1}, model=model)


def test_an_imported_model_can_be_plotted_and_may_have_no_support_vector(svm, server):
    model = svm.import_model(SVR().fit(X, SIGNAL), model=name())["model"]
    assert server.get(f"/models/{model}/plot").status_code == 200
    flat = SVR(epsilon=100).fit(X, SIGNAL)
    assert svm.import_model(flat, model=model)["n_support_vectors"] == 0
    assert svm.predict(NEW[:1], model=model)["predictions"] == pytest.approx(flat.intercept_)


def test_a_sparse_model_keeps_columns_that_no_support_vector_has():
    rows = sparse.hstack([sparse.random(80, 50, 0.1, rng=0), sparse.csr_matrix((80, 3))], "csr")
    estimator = make_pipeline(MaxAbsScaler(), SVC()).fit(rows, np.arange(80) % 2)
    new = sparse.random(20, 53, 0.2, "csr", rng=1)
    np.testing.assert_allclose(
        kernelsvm.load(model_bytes(estimator)).decision_function(new),
        estimator.decision_function(new),
        atol=1e-9,
    )


def test_our_own_libsvm_export_comes_back(server, svm):
    model = svm.train(X, np.where(TWO > 0, "a", "b"), model=name(), probability=True)["model"]
    back = svm.import_model(svm.export_model(model, "libsvm"))
    assert (back["model"], back["version"]) == (model, 2)
    first, second = (svm.predict(NEW, model=f"{model}:{version}") for version in (1, 2))
    assert first["predictions"] == second["predictions"]
    np.testing.assert_allclose(first["probabilities"], second["probabilities"], atol=1e-9)


@pytest.mark.parametrize(
    ("estimator", "message"),
    [
        (SVC(), "not fitted"),
        (LinearSVC().fit(X, TWO), "LinearSVC cannot be converted"),
        (make_pipeline(PCA(), SVC()).fit(X, TWO), "PCA cannot be converted"),
        (make_pipeline(MinMaxScaler(clip=True), SVC()).fit(X, TWO), "clip=True"),
        (SVC(kernel="precomputed").fit(np.eye(4), [0, 1, 0, 1]), "kernel must be one of"),
        ({"C": 1}, "a file or a fitted estimator"),
    ],
)
def test_what_cannot_be_converted_is_refused_by_name(estimator, message):
    with pytest.raises(Invalid, match=message):
        model_bytes(estimator)


def test_the_server_never_unpickles(server, tmp_path):
    class Trap:
        def __reduce__(self):
            return open, (str(tmp_path / "opened"), "w")

    assert "kernelsvm models import" in imported(server, pickle.dumps(Trap()), 415)["detail"]
    with pytest.raises(KernelSVMError, match="This is a pickle"):
        kernelsvm.load(pickle.dumps(Trap()))
    assert not (tmp_path / "opened").exists()


def members_of(estimator):
    archive = zipfile.ZipFile(io.BytesIO(model_bytes(estimator)))
    return {member: archive.read(member) for member in archive.namelist()}


def zipped(members):
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        for member, content in members.items():
            archive.writestr(member, content)
    return packed.getvalue()


SMALL = members_of(make_pipeline(StandardScaler(), SVC()).fit(X[:9], np.arange(9) % 3))


def test_a_model_saved_on_windows_reads_alike_and_one_cut_short_is_refused():
    text = SMALL["svm.model"]
    expected = kernelsvm.load(text).decision_function(NEW)
    assert (
        kernelsvm.load(b"\xef\xbb\xbf" + text.replace(b"\n", b"\r\n") + b"\r\n").decision_function(NEW)
        == expected
    ).all()
    for length in range(9, len(text), 7):
        with pytest.raises(Invalid, match="The LIBSVM model cannot be used"):
            kernelsvm.load(text[:length])


@pytest.mark.parametrize("member", SMALL)
def test_any_changed_word_gives_a_model_that_answers_or_a_refusal(member):
    pieces, n_refused, rng = re.split(rb'("\w+"|[-\w.]+)', SMALL[member]), 0, np.random.default_rng(0)
    for _ in range(150):
        changed, word = list(pieces), 1 + 2 * rng.integers(min(len(pieces) // 2, 60))
        changed[word] = rng.choice([b"", b"nan", b"-1", b"0", b"1e308", b'"y"', b"0:1", b"2.5", b"[]"])
        try:
            model = kernelsvm.load(zipped(SMALL | {member: b"".join(changed)}))
            assert np.isfinite(model.decision_function(np.ones((1, model.n_features_in_)))).all()
        except KernelSVMError:
            n_refused += 1
    assert 50 < n_refused < 150
