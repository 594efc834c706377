"""Stores written by earlier releases must open, and answer as they did."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import numpy as np
import psycopg
import pytest

from kernelsvm.app import create_app
from kernelsvm.jobs.cleanup import sweep
from kernelsvm.settings import Settings
from tests.collection.local import Local

RECORDED = sorted((Path(__file__).parent / "recorded").iterdir())
WITH_JOBS = [recording for recording in RECORDED if (recording / "lifecycle.json").exists()]
WITH_COLLECTIONS = [recording for recording in RECORDED if (recording / "collections.json").exists()]
# The recordings grow older, and their jobs must not be swept for that.
CENTURY_SECONDS = 100 * 365 * 86400


@pytest.fixture
def restored(recording, tmp_path, request):
    """The settings that open a copy of the recording."""
    store = tmp_path / "store"
    shutil.copytree(recording, store, ignore=shutil.ignore_patterns("*.sql", "*.json"))
    if (recording / "registry.sql").exists():
        with closing(sqlite3.connect(store / "registry.sqlite")) as registry:
            registry.executescript((recording / "registry.sql").read_text("utf-8"))
        return {"store": store}
    url = request.getfixturevalue("database_url")
    with psycopg.connect(url) as registry:
        registry.execute((recording / "postgresql.sql").read_text("utf-8"))
    return {"store": store, "database_url": url}


def as_then(now, then):
    """`now` without the fields that a later release has added."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {name: as_then(now[name], then[name]) for name in now.keys() & then.keys()}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(as_then, now, then))
    return now


def assert_same_trust(reply, expected):
    assert reply.get("label_sets") == expected.get("label_sets")
    np.testing.assert_allclose(reply.get("intervals", 0), expected.get("intervals", 0), atol=1e-9)
    baselines = (
        [each["baseline"] for each in own.get("column_explanations", ())] for own in (reply, expected)
    )
    np.testing.assert_allclose(*baselines, atol=1e-6)


@pytest.mark.parametrize("recording", RECORDED, ids=lambda path: path.name)
def test_a_recorded_store_answers_as_it_did(recording, restored):
    client = create_app(Settings(**restored)).test_client()
    for answer in json.loads((recording / "answers.json").read_text()):
        reply, expected = client.post("/predict", json=answer["request"]).json, answer["reply"]
        for name in ("scores", "probabilities") if "scores" in expected else ("predictions",):
            np.testing.assert_allclose(reply.get(name, 0), expected.get(name, 0), rtol=0, atol=1e-9)
        if "scores" in expected:  # Labels. As JSON, because True == 1 in Python.
            assert json.dumps(reply["predictions"]) == json.dumps(expected["predictions"])
        assert_same_trust(reply, expected)
        assert client.get(f"/models/{answer['request']['model']}").json["version"] == expected["version"]


@pytest.mark.parametrize("recording", WITH_JOBS, ids=lambda path: path.name)
def test_a_recorded_store_keeps_its_history_and_keys_and_runs_its_queue(recording, restored, start_server):
    recorded = json.loads((recording / "lifecycle.json").read_text())
    server = start_server(**restored, workers=1, keep_jobs_seconds=CENTURY_SECONDS)

    queued = recorded["sent"]["queued"]
    assert server.wait_for_job(queued["job_id"])["version"] == 2  # Version 1 was deleted.
    reply = server.post("/predict", {"model": "again", "X": queued["body"]["X"]}).json()
    assert reply["predictions"] == queued["body"]["y"]

    for key, sent in recorded["sent"].items():
        retry = server.post("/train", sent["body"], headers={"Idempotency-Key": key}).json()
        assert retry.get("job_id") == sent["job_id"], retry
    for path, then in recorded["reads"].items():
        # A sweep may have rewritten a collection's files since.
        then = {name: value for name, value in then.items() if name != "size_bytes"}
        assert as_then(server.get(path).json(), then) == then
    if recording in WITH_COLLECTIONS:
        queued = json.loads((recording / "collections.json").read_text())["queued"]
        assert server.wait_for_job(queued)["result"]["n_items"] == 6


def near(value):
    if isinstance(value, dict):
        return {name: near(each) for name, each in value.items()}
    if isinstance(value, list):
        return list(map(near, value))
    return pytest.approx(value, abs=1e-12) if isinstance(value, float) else value


@pytest.mark.parametrize("recording", WITH_COLLECTIONS, ids=lambda path: path.name)
def test_recorded_collections_answer_as_they_did_and_again_once_rewritten(recording, restored):
    local = Local(Settings(**restored, keep_jobs_seconds=CENTURY_SECONDS))
    for _ in range(2):
        for search in json.loads((recording / "collections.json").read_text())["searches"]:
            reply = local.call("POST", "/kernel/similarity", json=search["request"])
            assert as_then(reply, search["reply"]) == near(search["reply"])
        sweep(local.services, grace_seconds=0)
