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
RECORDS = [
    {
        "town": town,
        "rooms": rooms,
        "lift": at % 2 == 0,
        "sold": f"2024-0{at + 1}-15",
        "at": f"1{at}:30",
        "price": price,
    }
    for at, (town, rooms, price) in enumerate(
        [
            ("Oslo", 2, 3.5),
            ("Bergen", None, 2.5),
            ("Oslo", 4, 6.1),
            ("Bergen", 1, None),
            ("Oslo", 3, 5),
            ("Bergen", 3, 4),
        ]
    )
]


def dot(rows):
    return [[a[0] * b[0] + a[1] * b[1] for b in X] for a in rows]


# Name -> what to train on, and the rows to predict.
MODELS = {
    "three-classes": ({"X": X, "y": ["é", "NA", "c"] * 2, "C": 10}, QUERY),
    "composed": ({"X": X, "y": TWO, "kernel": SUM, "scale": "minmax"}, QUERY),
    "named": ({"X": X, "columns": ["z", "a"], "y": TWO, "kernel": "linear"}, [{"a": 0.7, "z": 0.1}]),
    "precomputed": ({"X": dot(X), "y": [1, 2, 2, 1, 1, 2], "kernel": "precomputed"}, dot(QUERY)),
    "table": ({"X": RECORDS, "target": "price", "task": "regression", "cv": 2}, RECORDS[:3]),
    "calibrated": ({"X": X, "y": TWO, "probability": True, "tune": {"C": [1, 4], "folds": 2}}, QUERY),
    "novelty": ({"X": X, "task": "novelty", "nu": 0.5}, QUERY),
    "nystrom": ({"X": X, "y": TWO, "nu": 0.5, "solver": "nystrom"}, QUERY),
    "text": ({"X": ["abab", "aba", "ééb", "béé"], "y": [0, 0, 1, 1], "kernel": "spectrum"}, ["bab", "ééé"]),
    "sparse": ("+1 1:0.5 40:1\n-1 2:1\n+1 40:2\n-1 2:3 7:1\n", [[0.0] * 39 + [1.0]]),
}


def record(target, store):
    server, answers = Server(store), []
    try:
        for name, (training, rows) in MODELS.items():
            body = {"data": training} if isinstance(training, str) else {"json": training}
            server.post("/train", params={"model": name, "wait": 200}, **body).raise_for_status()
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
