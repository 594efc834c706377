"""LIBSVM's own programs must give what /predict gives, but for the differences that the export states."""

import io
import json
import subprocess
import zipfile

import numpy as np
import pytest

from tests.exports.models import PLAIN, SIGNAL, TWO, X, exported, numeric, predicted, svmlight, trained
from tests.kernels.cases import RBF, sample
from tests.servers import program

PERIODS = {"day": 1, "week": 7, "year": 365.2425}


def feature(row, described):
    """As docs/export.md says to build it."""
    value = row[described["name"] or described["position"]]
    if "category" in described:
        return float((value or "") == described["category"])
    if value is None:
        return described["median"]
    if "element" in described:
        return value[described["element"]]
    if "feature" not in described:
        return float(value)
    days = (int(value[:2]) + int(value[3:]) / 60) / 24 if ":" in value else np.datetime64(value).astype(float)
    if described["feature"] == "days":
        return days
    cycle, wave = described["feature"].split("_")
    return getattr(np, wave)(2 * np.pi * (days / PERIODS[cycle] % 1))


def within_bounds(value, floor, low, high, ceiling):
    """As docs/kernels.md says."""
    value, reach = min(max(value, floor), ceiling), high / 2 - low / 2
    if value > high:
        return high + reach * np.log(1 + (value - high) / reach)
    return low - reach * np.log(1 + (low - value) / reach) if value < low else value


def run(reply, rows, folder):
    """key.json, and svm-predict's lines."""
    zipfile.ZipFile(io.BytesIO(reply.content)).extractall(folder)
    key = json.loads((folder / "key.json").read_text())
    assert json.loads(reply.headers["Kernelsvm-Warnings"]) == key["differences"]
    assert key["scaled"] == (folder / "svm.range").exists()
    features = np.array([[feature(row, each) for each in key["features"]] for row in rows])
    serial = " 0:0" * ("kernel_type precomputed" in (folder / "svm.model").read_text())
    for at, described in enumerate(key["features"]):
        features[:, at] = [
            within_bounds(value, *described["bounds"]) if "bounds" in described else value
            for value in features[:, at]
        ]
    (folder / "rows").write_text(svmlight(features, [f"0{serial}"] * len(rows)))

    def call(name, *arguments):
        ran = subprocess.run(
            [program(name), *arguments], cwd=folder, capture_output=True, text=True, check=True
        )
        return ran.stdout

    if key["scaled"]:
        (folder / "rows").write_text(call("svm-scale", "-r", "svm.range", "rows"))
    call("svm-predict", "-b", str(int(key["probability"])), "rows", "svm.model", "out")
    return key, [line.split() for line in (folder / "out").read_text().splitlines()]


def labels(key, words):
    meaning = {each["libsvm"]: each["label"] for each in key["labels"]}
    return [meaning[int(word)] for word in words]


def last_with_most_votes(ours):
    return [ours["classes"][-1 - at] for at in np.round(ours["scores"])[:, ::-1].argmax(axis=1)]


@pytest.mark.parametrize("kind", PLAIN)
def test_svm_predict_reproduces_every_formulation(server, model_of, kind, tmp_path):
    model, rows = model_of(kind), PLAIN[kind].rows
    ours, (key, lines) = (
        predicted(server, model, rows),
        run(exported(server, model, "libsvm"), rows, tmp_path),
    )
    if key["probability"]:
        order = [ours["classes"].index(label) for label in labels(key, lines.pop(0)[1:])]
        within = 1e-6 if len(order) == 2 else 0.005
        np.testing.assert_allclose(
            np.array(lines, float)[:, 1:], np.array(ours["probabilities"])[:, order], rtol=0, atol=within
        )
    theirs, expected = [line[0] for line in lines], ours["predictions"]
    if "ties_differ" in [each["code"] for each in key["differences"]]:
        votes = np.round(ours["scores"])
        tied = (votes == votes.max(axis=1, keepdims=True)).sum(axis=1) > 1
        assert tied.mean() < 0.25
        expected = [
            b if tie else a for a, b, tie in zip(expected, last_with_most_votes(ours), tied, strict=True)
        ]
    if "classes" in ours:
        assert labels(key, theirs) == expected
    else:
        # svm-scale prints six digits.
        within = (1e-5 if key["scaled"] else 1e-10) * max(np.ptp(expected), 1)
        np.testing.assert_allclose(np.array(theirs, float), expected, rtol=0, atol=within)


@pytest.mark.parametrize(
    ("kind", "formulation", "differences"),
    [
        ("hard-margin", "c_svc", []),
        ("nu-classes", "nu_svc", ["ties_differ"]),
        ("novelty", "one_class", ["needs_scaling"]),
        ("table", "epsilon_svr", ["features_differ", "needs_bounds", "needs_scaling"]),
        ("nu-regression", "nu_svr", []),
        ("calibrated", "c_svc", ["needs_probabilities"]),
        ("large-classes", "c_svc", ["labels_differ", "needs_scaling", "ties_differ"]),
        ("some-columns", "c_svc", ["features_differ", "needs_scaling"]),
    ],
)
def test_the_formulation_and_the_differences_are_stated(server, model_of, kind, formulation, differences):
    reply = exported(server, model_of(kind), "libsvm")
    assert zipfile.ZipFile(io.BytesIO(reply.content)).read("svm.model").split()[1].decode() == formulation
    assert [each["code"] for each in json.loads(reply.headers["Kernelsvm-Warnings"])] == differences


def test_tied_votes_go_where_the_warning_says(server, tmp_path):
    model = trained(server, numeric(np.arange(len(X)) % 12, kernel="linear", scale="none"))
    rows = sample(200, seed=2, spec=RBF).tolist()
    ours, (key, lines) = (
        predicted(server, model, rows),
        run(exported(server, model, "libsvm"), rows, tmp_path),
    )
    assert labels(key, [line[0] for line in lines]) == last_with_most_votes(ours) != ours["predictions"]


@pytest.mark.parametrize(
    ("case", "row"),
    [
        (numeric([3, 8], X=np.array([[-1.0], [1.0]]), kernel="linear", scale="none"), [0.0]),
        (
            numeric(None, X=np.array([[2.0], [2.0]]), kernel="linear", scale="none", task="novelty", nu=0.5),
            [2.0],
        ),
    ],
)
def test_a_score_of_exactly_zero_falls_on_the_same_side(server, case, row, tmp_path):
    model = trained(server, case)
    ours, (_, lines) = (
        predicted(server, model, [row]),
        run(exported(server, model, "libsvm"), [row], tmp_path),
    )
    assert (ours["scores"], ours["predictions"]) == ([0], [int(lines[0][0])])


@pytest.mark.parametrize(
    ("case", "reason"),
    [
        (numeric(TWO, kernel="matern"), "this model has matern"),
        (numeric(TWO, kernel={"type": "rbf", "gamma": [1, 2, 3, 4, 5]}), "a gamma for each column"),
        (numeric(TWO, probability=True, class_weight={"0": 3}), "class_weight"),
        (numeric(SIGNAL, X=np.column_stack([X, np.full(len(X), 1e20)]), scale="standard"), "column 5"),
    ],
)
def test_what_libsvm_would_get_wrong_is_refused_with_the_reason(server, case, reason):
    problem = exported(server, trained(server, case), "libsvm", 422).json()
    assert problem["code"] == "not_exportable"
    assert reason in problem["detail"] and "portable" in problem["detail"]
