"""Records a small store and its answers, for every later release to open.

When the stored format changes, add a recording and keep the old ones:

    python -m tests.storage.record_store tests/storage/recorded/NAME
    python -m tests.storage.record_store tests/storage/recorded/NAME-postgresql
"""

import json
import shutil
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing, nullcontext
from pathlib import Path

import numpy as np

from tests.exports.models import target_of
from tests.harness import Server
from tests.servers import Postgres, program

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

UNTIDY = {
    "size": [*range(19), 99999],
    "same": [5] * 20,
    "note": [f"{at} {'red apples' if at % 2 else 'green pears'} today" for at in range(20)],
    "day": [f"2024-01-{at + 1:02}" for at in range(20)],
}
WRITTEN = """km;share;born;v;y
1.250,5;85%;14.07.55 12:00+11:00;[0, 1];far
120;2%;17.05.85 03:00+11:00;[1, 0];near
"""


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
    "readings": (WRITTEN, [{"km": "1.250", "share": 85, "born": "14.07.55 12:00", "v": [0.1, 0.9]}]),
    "bounded": (
        {"X": UNTIDY, "y": [at % 2 for at in range(20)], "positive": 0, "probability": True},
        [{"size": size, "same": 7, "note": "RED APPLES", "day": "2030-01-01"} for size in (3, 60, 1e9)],
    ),
    "learned": ({"X": RECORDS, "target": "price", "task": "regression", "kernel": "learned"}, RECORDS[:3]),
    "learned-text": (
        {"X": UNTIDY, "y": [at % 3 for at in range(20)], "kernel": "learned"},
        [{"size": 3, "same": 5, "note": "red apples", "day": "2024-01-04"}],
    ),
    "sparse": ("+1 1:0.5 40:1\n-1 2:1\n+1 40:2\n-1 2:3 7:1\n", [[0.0] * 39 + [1.0]]),
}


# Name -> its options, and the options of a search. Each is made of RECORDS, and then changed.
COLLECTIONS = {
    "mixed": ({"keep": ["lift"], "column_types": {"town": "category"}}, {"explain_columns": True}),
    "screened": (
        {"kernel": "rbf", "scale": "auto", "ignore": ["note", "v"]},
        {"where": {"sold": {"gt": "2024-02-01"}}},
    ),
    "strings": ({"kernel": {"type": "spectrum", "columns": ["note"]}, "show": ["note"]}, {}),
    "of-a-model": ({"model": "gate:1"}, {"labels": "0"}),
}
ITEMS = [row | {"note": f"{row['town']} flat {at}", "v": [at, 1]} for at, row in enumerate(RECORDS)]

# These have held-out rows, and the options read those and the sample of training rows.
HELD_OUT, TRUST = ("table", "calibrated", "learned-text"), {"coverage": 0.5, "explain_columns": True}

# What must read the same later. The queued job changes none of it.
READS = ["/models/gate", "/models/gate/versions", "/models/gate@production", "/jobs?model=gate"]


def record(target, store, database_url):
    """On PostgreSQL the kinds of model are left out, since their files are the same."""
    server = Server(store, database_url=database_url)
    try:
        rows = {} if database_url else _train_each_kind(server)
        rows |= dict.fromkeys(["gate", "gate:1", "gate@production", "gate@candidate"], QUERY)
        sent = _live_a_little(server)
        asked = [{"model": ref, "X": rows[ref]} for ref in rows]
        asked += [each | TRUST for each in asked if each["model"] in HELD_OUT]
        searches, listings = _fill_collections(server)
        answers = [{"request": each, "reply": _json(server.post("/predict", each))} for each in asked]
    finally:
        server.stop()
    server = Server(store, database_url=database_url, no_worker=True)
    try:
        sent["cancelled"] = _send(server, "cancelled", "gate", wait=0)
        _json(server.post(f"/jobs/{sent['cancelled']['job_id']}/cancel"))
        sent["queued"] = _send(server, "queued", "again", wait=0)
        later = _json(server.request("PUT", "/collections/later", json={"X": ITEMS, "wait": 0}))["id"]
        reads = {path: _json(server.get(path)) for path in (*READS, *listings)}
    finally:
        server.stop()
    for folder in ("artifacts", "collections", "inputs"):
        shutil.copytree(store / folder, target / folder)
    name, dump = ("postgresql.sql", _dump_postgresql) if database_url else ("registry.sql", _dump_sqlite)
    (target / name).write_text("\n".join(dump(database_url or store)) + "\n", "utf-8")
    (target / "answers.json").write_text(json.dumps(answers, indent=1) + "\n")
    (target / "lifecycle.json").write_text(json.dumps({"sent": sent, "reads": reads}) + "\n")
    (target / "collections.json").write_text(json.dumps({"searches": searches, "queued": later}) + "\n")


def _train_each_kind(server):
    for name, (training, _) in MODELS.items():
        body = {"data": training} if isinstance(training, str) else {"json": training}
        _json(server.post("/train", params={"model": name, "wait": 200} | target_of(training), **body))
    return {name: rows for name, (_, rows) in MODELS.items()}


def _fill_collections(server):
    """Searches with their replies, and the paths that list what is stored."""
    searches, paths = [], []
    for name, (options, search) in COLLECTIONS.items():
        rows, path = X if "model" in options else ITEMS, f"/collections/{name}"
        _json(server.request("PUT", path, json={"X": rows, "wait": 200, **options}))
        _json(server.post(f"{path}/items", {"X": rows[:2], "ids": [4, "é"]}))
        _json(server.request("DELETE", f"{path}/items/2"))
        pairs = _json(server.post(f"{path}/duplicates", {"min_similarity": 0.99}))["job_id"]
        request = {"collection": name, "X": rows[2:4], **search}
        searches.append({"request": request, "reply": _json(server.post("/kernel/similarity", request))})
        paths += [path, f"{path}/items", f"{path}/duplicates/{pairs}"]
    return searches, paths


def _live_a_little(server):
    """Returns the requests that a later release must know again, by their keys."""
    sent = {key: _send(server, key, "gate") for key in ("first", "second")}
    sent["inactive"] = _send(server, "inactive", "gate", activate=False)
    for alias, version in (("production", 1), ("candidate", 3)):
        _json(server.request("PUT", f"/models/gate/aliases/{alias}", json={"version": version}))
    random = np.random.default_rng(0)
    noise = {"X": random.normal(size=(2000, 5)).tolist(), "y": random.integers(2, size=2000).tolist()}
    hopeless = {"model": "gate", "kernel": "linear", "C": 1e10, "timeout_seconds": 1, "wait": 200}
    assert server.post("/train", hopeless | noise).json()["code"] == "timed_out"
    sent["deleted"] = _send(server, "deleted", "again")
    _json(server.request("DELETE", "/models/again"))
    return sent


def _send(server, key, model, wait=200, **options):
    body = {"model": model, "X": X, "y": [f"{key}-{label}" for label in TWO], "C": 1000, **options}
    reply = _json(server.post("/train", body | {"wait": wait}, headers={"Idempotency-Key": key}))
    return {"body": body, "job_id": reply["job_id"]}


def _json(reply):
    reply.raise_for_status()
    return reply.json()


def _dump_sqlite(store):
    with closing(sqlite3.connect(store / "registry.sqlite")) as registry:
        return list(registry.iterdump())


def _dump_postgresql(url):
    """Plain SQL: no comments, and no commands that only psql knows."""
    command = [program("pg_dump"), "--inserts", "--no-owner", "--no-acl", url]
    lines = subprocess.run(command, check=True, capture_output=True, encoding="utf-8").stdout.split("\n")
    return [line for line in lines if line and not line.startswith(("--", "\\"))]


if __name__ == "__main__":
    recording = Path(sys.argv[1])
    with (
        tempfile.TemporaryDirectory() as scratch,
        Postgres() if recording.name.endswith("-postgresql") else nullcontext() as postgres,
    ):
        record(recording, Path(scratch), postgres.new_database() if postgres else "")
