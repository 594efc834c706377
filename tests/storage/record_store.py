"""Records a small store and its answers, for every later release to open.

When the stored format changes, add a recording and keep the old ones:

    python -m tests.storage.record_store tests/storage/recorded/NAME
"""

import json
import shutil
import sqlite3
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from tests.harness import Server

X = [[0, 0.5], [0.2, 3], [1, 0], [1.5, 2.5], [0.4, 1], [2, 1]]
QUERY = [[0.1, 0.7], [1.2, 2.0]]
TWO = [False, True, True, False, False, True]
FORMULA = {"type": "formula", "formula": "1 / (1 + sqdist(x, y) / s**2)", "params": {"s": 2}}
SUM = {
    "type": "sum",
    "kernels": [FORMULA, {"type": "poly", "degree": 2, "columns": [0]}],
    "weights": [1, 0.5],
}


def dot(rows):
    return [[a[0] * b[0] + a[1] * b[1] for b in X] for a in rows]


# Name -> what to train on, and the rows to predict.
MODELS = {
    "three-classes": ({"X": X, "y": ["é", "NA", "c"] * 2, "C": 10}, QUERY),
    "composed": ({"X": X, "y": TWO, "kernel": SUM, "scale": "minmax"}, QUERY),
    "named": ({"X": X, "columns": ["z", "a"], "y": TWO, "kernel": "linear"}, [{"a": 0.7, "z": 0.1}]),
    "precomputed": ({"X": dot(X), "y": [1, 2, 2, 1, 1, 2], "kernel": "precomputed"}, dot(QUERY)),
}


def record(target, store):
    server, answers = Server(store), []
    try:
        for name, (training, rows) in MODELS.items():
            server.post("/train", {"model": name, "wait": 200, **training}).raise_for_status()
            request = {"model": name, "X": rows}
            answers.append({"request": request, "reply": server.post("/predict", request).json()})
    finally:
        server.stop()
    shutil.copytree(store / "artifacts", target / "artifacts")
    with closing(sqlite3.connect(store / "registry.sqlite")) as registry:
        (target / "registry.sql").write_text("\n".join(registry.iterdump()) + "\n", "utf-8")
    (target / "answers.json").write_text(json.dumps(answers, indent=1) + "\n")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        record(Path(sys.argv[1]), Path(folder))
