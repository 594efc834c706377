"""The example in docs/plugins.md, installed and served beside plugins that are wrong in various ways."""

import json
import os
import re
import subprocess
import tomllib
from itertools import combinations
from pathlib import Path

import numpy as np
import pytest
from sklearn.svm import SVC

from kernelsvm import KernelParameter, KernelPlugin, check_kernel_plugin
from tests.harness import Server
from tests.servers import program

PAGE = (Path(__file__).parents[2] / "docs/plugins.md").read_text()
FAULTY = """
from kernelsvm import KernelPlugin

class Shadow(KernelPlugin):
    name, formula = "linear", "0"
    def block(self, X, Y):
        return 0 * X @ Y.T

class Crashing(Shadow):
    name = "crashing"
    def block(self, X, Y):
        raise SystemExit

class Scribbling(Shadow):
    name = "scribbling"
    def block(self, X, Y):
        values = X @ Y.T
        X[:] = Y[:] = 0
        return values
"""
FAULTY_POINTS = {
    "linear": "faulty:Shadow",
    "crashing": "faulty:Crashing",
    "scribbling": "faulty:Scribbling",
    "misnamed": "faulty:Crashing",
    "absent": "no_such_module:Kernel",
    "exiting": "exiting:Kernel",
}


def blocks(language):
    return re.findall(rf"^```{language}\n(.*?)^```", PAGE, re.S | re.M)


def install(folder, name, points, **modules):
    info = folder / f"{name}-1.0.dist-info"
    info.mkdir()
    (info / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {name}\nVersion: 1.0\n")
    groups = (
        f"[{group}]\n" + "".join(f"{a} = {b}\n" for a, b in each.items()) for group, each in points.items()
    )
    (info / "entry_points.txt").write_text("".join(groups))
    for module, source in modules.items():
        (folder / f"{module}.py").write_text(source)


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    points = tomllib.loads(blocks("toml")[0])["project"]["entry-points"]
    install(folder, "anova_kernel", points, anova_kernel=blocks("python")[0])
    install(
        folder, "faulty", {"kernelsvm.kernels": FAULTY_POINTS}, faulty=FAULTY, exiting="raise SystemExit(3)"
    )
    return folder


@pytest.fixture(scope="module")
def plugged(site, tmp_path_factory):
    running = Server(tmp_path_factory.mktemp("store"), workers=1, PYTHONPATH=site)
    yield running
    running.stop()


def naive_anova(X, Y, gamma, order):
    squares = (X[:, None] - Y) ** 2
    return sum(np.exp(-gamma * squares[..., some].sum(-1)) for some in combinations(range(X.shape[1]), order))


def test_the_documented_check_and_calls_work(site, plugged, monkeypatch):
    with monkeypatch.context() as patch:
        patch.syspath_prepend(site)
        exec(blocks("python")[1], {})
    program("curl")
    env = os.environ | {"no_proxy": "*"}
    calls = blocks("sh")[0].replace("localhost:8000", plugged.url).replace("/train", "/train?wait=200")
    replies = subprocess.run(
        ["bash", "-ec", calls], env=env, check=True, capture_output=True, text=True
    ).stdout
    assert json.loads(replies[json.JSONDecoder().raw_decode(replies)[1] :])["predictions"] == [1, 0]


def test_a_composition_trains_as_scikit_learn_does_on_the_naive_matrix(plugged):
    X = np.random.default_rng(0).normal(size=(300, 4))
    y = (X[:, 0] * X[:, 1] > 0).astype(int)
    parts = [{"type": "anova", "gamma": 0.5, "order": 2, "columns": [0, 1, 2]}, "scribbling"]
    body = {"X": X.tolist(), "y": y.tolist(), "kernel": {"type": "sum", "kernels": parts}, "scale": "none"}
    trained = plugged.post("/train", body | {"model": "mixed", "tol": 1e-7, "wait": 200})
    assert trained.status_code == 201, trained.text
    gram = naive_anova(X[:, :3], X[:, :3], 0.5, 2) + X @ X.T
    asked = {"model": "mixed", "X": X.tolist()}
    np.testing.assert_allclose(
        plugged.post("/kernel/similarity", asked).json()["similarity"], gram, atol=1e-12
    )
    expected = SVC(kernel="precomputed", tol=1e-7).fit(gram, y).decision_function(gram)
    np.testing.assert_allclose(plugged.post("/predict", asked).json()["scores"], expected, atol=1e-4)
    cosines = plugged.post("/kernel/similarity", asked | {"normalize": True}).json()["similarity"]
    np.testing.assert_allclose(
        cosines, gram / np.sqrt(np.outer(gram.diagonal(), gram.diagonal())), atol=1e-12
    )
    assert plugged.get("/models/mixed/plot").status_code == 200


def test_a_collection_is_searched_by_a_plugin(plugged):
    X = np.random.default_rng(0).normal(size=(30, 3))
    kernel = {"type": "anova", "gamma": 0.5, "order": 2}
    assert plugged.request(
        "PUT", "/collections/c", json={"X": X[:20].tolist(), "kernel": kernel, "wait": 200}
    ).ok
    assert plugged.post("/collections/c/items", {"X": X[20:].tolist(), "ids": list(range(20, 30))}).ok
    [found] = plugged.post(
        "/kernel/similarity", {"collection": "c", "X": X[:1].tolist(), "top_k": 30}
    ).json()["neighbors"]
    assert {each["id"]: each["similarity"] for each in found} == pytest.approx(
        dict(enumerate(naive_anova(X[:1], X, 0.5, 2)[0]))
    )


def test_a_plugin_is_tuned_and_its_model_fails_clearly_without_it(plugged):
    X = np.random.default_rng(0).normal(size=(30, 2))
    body = {"X": X.tolist(), "y": (X[:, 0] > 0).tolist(), "kernel": "anova", "tune": {"gamma": [0.1, 3]}}
    card = plugged.post("/train", body | {"model": "orphan", "wait": 200}).json()
    assert card["kernel"]["gamma"] in (0.1, 3)

    from kernelsvm.app import create_app
    from kernelsvm.settings import Settings

    bare = create_app(Settings(store=plugged.store)).test_client()
    problem = bare.post("/predict", json={"model": "orphan", "X": [[0, 0]]}).json
    assert (problem["status"], problem["code"]) == (503, "kernel_unavailable")
    assert "'anova'" in problem["detail"]
    assert bare.get("/models/orphan").json["kernel"]["type"] == "anova"


def test_broken_plugins_are_logged_and_left_out(plugged):
    listed = {each["type"]: each for each in plugged.get("/kernels").json()["kernels"]}
    assert {name for name in listed if listed[name]["family"] == "plugin"} == {
        "anova",
        "crashing",
        "scribbling",
    }
    assert [each["name"] for each in listed["anova"]["parameters"]] == ["gamma", "order", "columns"]
    assert set(re.findall(r"plugin '(\w+)' .* left out", plugged.log)) == {
        "linear",
        "misnamed",
        "absent",
        "exiting",
    }
    assert plugged.post("/kernel/similarity", {"X": [[2]], "kernel": "linear"}).json()["similarity"] == [[4]]


@pytest.mark.parametrize("route", ["/kernel/similarity", "/train"])
@pytest.mark.parametrize(
    ("kernel", "status", "words"),
    [
        ("absent", 422, "failed to load"),
        ("anvoa", 422, "Did you mean 'anova'"),
        ({"type": "anova", "gamma": 0}, 422, "kernel.gamma must be above 0"),
        ({"type": "anova", "order": 1.5}, 422, "kernel.order must be a whole number"),
        ({"type": "anova", "order": 3}, 422, "only 2 columns"),
        ("crashing", 500, "crashing plugin raised SystemExit"),
    ],
)
def test_faults_name_their_cause(plugged, route, kernel, status, words):
    labels = {"y": [0, 1], "wait": 200} if route == "/train" else {}
    reply = plugged.post(route, {"X": [[0, 1], [1, 0]], "kernel": kernel} | labels)
    assert reply.status_code == status
    assert words in reply.json()["detail"]


def plugin(block, **declared):
    return type(
        "Tried", (KernelPlugin,), {"name": "tried", "formula": "k", "block": staticmethod(block)} | declared
    )


def dot(X, Y):
    return X @ Y.T


@pytest.mark.parametrize(
    ("tried", "words"),
    [
        (plugin(lambda X, Y: -dot(X, Y)), "positive semidefinite"),
        (plugin(lambda X, Y: dot(X, Y + 1)), "symmetric"),
        (plugin(lambda X, Y: dot(X, Y) / X.var()), "x and y alone"),
        (plugin(lambda X, Y: dot(X, Y) / dot(X, Y)), "finite"),
        (plugin(lambda X, Y: dot(Y, X)), "shape"),
        (plugin(lambda X, Y: dot(X, Y) + 0j), "real numbers"),
        (plugin(dot, name="rbf"), "built-in"),
        (plugin(dot, name="My kernel"), "name must"),
        (plugin(dot, parameters={"columns": KernelParameter("")}), "cannot be a parameter"),
        (plugin(dot, parameters={"s": KernelParameter("", default=0, above=0)}), "default of s"),
        (plugin(dot, parameters={"s": KernelParameter("")}), "'s'"),
        (dot, "subclass"),
    ],
)
def test_the_check_refutes(tried, words):
    with pytest.raises(AssertionError, match=words):
        check_kernel_plugin(tried)


def test_the_check_can_admit_an_indefinite_kernel():
    assert check_kernel_plugin(plugin(lambda X, Y: -dot(X, Y)), positive_semidefinite=False) is None
