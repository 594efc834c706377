"""No request and no fit waits for the compiler, and a warm prediction asks the database nothing."""

import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import sqlalchemy as sa

from kernelsvm.api.application import SERVICES
from kernelsvm.learning.options import Tuning

X = np.random.default_rng(0).random((60, 4)).round(3)
THREE, TWO = (np.arange(60) % 3).tolist(), (np.arange(60) % 2).tolist()
WORDS = [{"word": "".join("acgt"[int(4 * cell)] for cell in row) * 2} for row in X * 0.99]
SPARSE = np.eye(60, 200).tolist()
NUMERIC = [
    "rbf",
    "linear",
    "poly",
    "laplacian",
    "chi2",
    {"type": "formula", "formula": "exp(-dist(x, y))"},
]
FITS = [
    *({"kernel": kernel, "y": THREE} for kernel in NUMERIC),
    *({"kernel": kernel, "y": TWO, "X": WORDS} for kernel in ("spectrum", "subsequence", "weighted_degree")),
    {"y": TWO, "X": SPARSE, "scale": "none"},
    {"y": THREE, "probability": True},
    {"y": TWO, "solver": "nystrom"},
    {"y": X[:, 0].tolist(), "task": "regression"},
    {"task": "novelty"},
]


def loops():
    import gc

    from numba.core.dispatcher import Dispatcher

    found = (each for each in gc.get_objects() if issubclass(type(each), Dispatcher))
    return {(each.__name__, str(kinds)) for each in found for kinds in each.signatures}


def printed(call):
    """What the call returns in a new process."""
    code = f"from {__name__.rpartition('.')[2]} import *; print({call})"
    paths = {"PYTHONPATH": os.pathsep.join([str(Path(__file__).parent), str(Path(__file__).parents[2])])}
    return subprocess.run(
        [sys.executable, "-c", code], env=os.environ | paths, stdout=subprocess.PIPE, text=True, check=True
    ).stdout.strip()


def compiled_by_fits():
    from kernelsvm.learning.training import warm_up_training
    from tests.learning.problems import train

    warm_up_training()
    before, rng = loops(), np.random.default_rng(0)
    for n_rows, width, n_classes in ((60, 4, 2), (200, 4, 45), (1500, 4, 3), (2500, 200, 2), (600, 200, 5)):
        rows, y = rng.normal(size=(n_rows, width)), np.arange(n_rows) % n_classes
        rows[:, 0] += 2 * y
        for options in ({}, {"nu": 0.6}, {"probability": True}, {"kernel": "linear", "C": 0.01}):
            train(rows, y, task="classification", **options)
        train(rows, rows[:, 0], nu=0.3)
        train(rows * (rows > 1), None, compressed=True, task="novelty")
    train(X, THREE, tune=Tuning(C=(1, 10)))
    return loops() - before


def compiled_by_requests(store):
    """The loops that Numba had to compile or load after the warm-up."""
    from kernelsvm.app import create_app
    from kernelsvm.server.serve import warm_up_requests
    from kernelsvm.settings import Settings

    client = create_app(Settings(store=store)).test_client()
    warm_up_requests()
    before = loops()
    assert before
    for at, fit in enumerate(FITS):
        given = {"X": X.tolist()} | fit
        model = {"model": f"warm{at}", "X": given["X"]}
        for route, body in (
            ("/train", given | model | {"wait": 200}),
            ("/predict", model | {"X": given["X"][:1]}),
            ("/predict", model | {"X": given["X"] * 40, "precision": "float32"}),
            ("/predict", model | {"explain": 2}),
            ("/evaluate", model | {"y": fit.get("y")}),
            ("/kernel/similarity", model),
            ("/kernel/similarity", model | {"against": "support_vectors", "top_k": 2}),
            ("/kernel/check", {"X": given["X"], "kernel": fit.get("kernel", "rbf")}),
        ):
            reply = client.post(route, json=body)
            assert reply.status_code in (200, 201), (route, at, reply.text)
    assert client.post("/predict?model=warm0", data="1,2,3,4\n5,6,7,8\n").status_code == 200
    mixed = [
        word | {"n": row[0], "v": row, "c": "ab"[at % 2]}
        for at, (word, row) in enumerate(zip(WORDS, X.tolist(), strict=True))
    ]
    for rows, kernel in (
        (mixed, None),
        (WORDS, "spectrum"),
        (SPARSE, "cosine"),
        *((X.tolist(), each) for each in NUMERIC),
    ):
        assert (
            client.put("/collections/warm", json={"X": rows, "kernel": kernel, "wait": 200}).status_code
            == 201
        )
        search = {"collection": "warm", "explain_columns": kernel is None}
        for route, body in (
            *(("/collections/warm/items", {"X": rows[:1], "ids": [at]}) for at in range(4)),
            ("/kernel/similarity", search | {"X": rows * 5}),
            ("/kernel/similarity", search | {"ids": [1], "min_similarity": 0.5, "where": {"id": {"ne": 2}}}),
        ):
            assert (reply := client.post(route, json=body)).status_code == 200, (kernel, reply.text)
    return loops() - before


def test_nothing_compiles_in_a_request(server):
    assert printed(f"compiled_by_requests({str(server.store)!r})") == "set()"


def test_nothing_compiles_in_a_fit():
    assert printed("compiled_by_fits()") == "set()"


def test_a_warm_prediction_makes_no_query(client):
    def predict():
        statements.clear()
        assert client.post("/predict", json={"model": "unasked", "X": [[0]]}).status_code == 200
        return len(statements)

    def note(*arguments):
        statements.append(arguments)

    statements, engine = [], client.application.extensions[SERVICES].database.engine
    client.post("/train", json={"model": "unasked", "X": [[0], [1]], "y": [0, 1], "wait": 200})
    sa.event.listen(engine, "before_cursor_execute", note)
    try:
        assert predict() > 0
        assert predict() == 0
    finally:
        sa.event.remove(engine, "before_cursor_execute", note)
