"""Stores written by earlier releases must open, and answer as they did."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import numpy as np
import pytest

from kernelsvm.app import create_app
from kernelsvm.settings import Settings

RECORDED = sorted((Path(__file__).parent / "recorded").iterdir())


@pytest.mark.parametrize("recording", RECORDED, ids=lambda path: path.name)
def test_a_recorded_store_answers_as_it_did(recording, tmp_path):
    shutil.copytree(recording / "artifacts", tmp_path / "artifacts")
    with closing(sqlite3.connect(tmp_path / "registry.sqlite")) as registry:
        registry.executescript((recording / "registry.sql").read_text("utf-8"))
    client = create_app(Settings(store=tmp_path)).test_client()
    for answer in json.loads((recording / "answers.json").read_text()):
        reply, expected = client.post("/predict", json=answer["request"]).json, answer["reply"]
        for name in ("scores", "probabilities") if "scores" in expected else ("predictions",):
            np.testing.assert_allclose(reply.get(name, 0), expected.get(name, 0), rtol=0, atol=1e-9)
        if "scores" in expected:  # Labels. As JSON, because True == 1 in Python.
            assert json.dumps(reply["predictions"]) == json.dumps(expected["predictions"])
        assert client.get(f"/models/{expected['model']}").json["version"] == expected["version"]
