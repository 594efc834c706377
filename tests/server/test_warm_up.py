"""No request and no fit waits for the compiler, and a warm prediction asks the database nothing."""

import subprocess
import sys
from pathlib import Path

import numpy as np
import sqlalchemy as sa

from kernelsvm.api.application import SERVICES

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


def compiled_by_requests(store):
    """In a new process: the loops that Numba had to compile or load after the warm-up."""
    import gc

    from numba.core.dispatcher import Dispatcher

    from kernelsvm.app import create_app
    from kernelsvm.server.serve import warm_up_requests
    from kernelsvm.settings import Settings

    def loops():
        found = (each for each in gc.get_objects() if issubclass(type(each), Dispatcher))
        return {(each.__name__, str(kinds)) for each in found for kinds in each.signatures}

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
    code = f"from {__name__.rpartition('.')[2]} import *; print(compiled_by_requests({str(server.store)!r}))"
    run = subprocess.run(
        [sys.executable, "-c", code], cwd=Path(__file__).parent, capture_output=True, text=True, check=False
    )
    assert run.stdout.strip() == "set()", run.stdout + run.stderr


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
