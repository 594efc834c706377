"""Training rows reach no read key and no other user, and do not outlast their model."""

import json
import os
import stat

import pytest

from kernelsvm.app import create_app
from kernelsvm.settings import Settings
from tests.api.test_access import FULL, READ, bearer
from tests.defaults.conftest import codes

SECRET = "anna.secret@example.com"
ROWS = {"mail": [SECRET, "bo@example.com"] * 4, "size": ["1", "2", "3", "4", "5", SECRET, SECRET, "3"]}
BODY = {"X": ROWS, "y": [0, 1] * 4, "wait": 200}
# Only the fit finds the text too long, and its message quotes that.
FAILING = {"X": [SECRET * 100, "b c", "d e", "f g"], "y": [0, 1, 0, 1], "kernel": "subsequence", "wait": 200}


def test_a_read_key_sees_no_training_cell(server):
    card = server.post("/train", BODY | {"model": "private"}).json()
    failure = server.post("/train", FAILING | {"model": "private"}).json()
    client = create_app(Settings(store=server.store, api_keys=(FULL,), read_keys=(READ,))).test_client()
    jobs = f"/jobs/{card['job_id']}", f"/jobs/{failure['job_id']}", "/jobs?model=private"
    for path in ("/models/private", "/models?limit=1000", "/models/private/versions", *jobs):
        assert SECRET in client.get(path, headers=bearer(FULL)).text, path
        assert (
            SECRET not in (reply := client.get(path, headers=bearer(READ))).text and reply.status_code == 200
        )
    assert SECRET not in client.get("/v2/models/private", headers=bearer(READ)).text
    seen = client.get("/models/private", headers=bearer(READ)).json
    assert codes(seen) == codes(card) == ["numbers_as_categories"] and seen["columns"][0]["n_categories"] == 2
    assert client.get(jobs[1], headers=bearer(READ)).json["error"]["code"] == "text_too_long"


def open_to(store, bits):
    return [path.name for path in (store, *store.rglob("*")) if path.stat().st_mode & bits]


def holding(store, text):
    return [path.name for path in store.rglob("*") if path.is_file() and text.encode() in path.read_bytes()]


@pytest.fixture
def usual_umask():
    before = os.umask(0o022)
    yield
    os.umask(before)


@pytest.mark.slow
def test_a_store_is_its_owners_alone_and_keeps_nothing_of_a_deleted_model(usual_umask, start_server):
    server = start_server()
    for name, body in (
        ("other", BODY | {"X": list(range(8))}),
        ("gone", BODY),
        ("gone", BODY),
        ("gone", FAILING),
    ):
        assert "job_id" in server.post("/train", body | {"model": name}).json()
    assert open_to(server.store, 0o077) == [] and len(holding(server.store, SECRET)) > 2
    assert server.request("DELETE", "/models/gone").status_code == 200
    assert holding(server.store, SECRET) == []
    assert server.post("/predict", {"model": "other", "X": [[1]]}).status_code == 200


def test_an_open_store_is_closed_but_for_what_is_not_ours(usual_umask, tmp_path):
    create_app(Settings(store=tmp_path))
    (tmp_path / "artifacts").mkdir()
    (tmp_path / "notes.txt").write_text("")
    for path in (tmp_path, *tmp_path.iterdir()):
        path.chmod(0o755 if path.is_dir() else 0o644)
    create_app(Settings(store=tmp_path))
    assert open_to(tmp_path, 0o077) == [tmp_path.name, "notes.txt"]


def test_a_folder_that_is_set_up_for_a_group_stays_open_to_it(usual_umask, tmp_path):
    tmp_path.chmod(0o2770)
    create_app(Settings(store=tmp_path))
    assert stat.S_IMODE((tmp_path / "registry.sqlite").stat().st_mode) == 0o640


@pytest.mark.parametrize("agent", ["curl/8", "Mozilla/5.0", ""])
def test_on_loopback_without_keys_no_other_name_is_served(server, agent):
    def answer(host):
        reply = server.get("/models", headers={"Host": host, "User-Agent": agent})
        return reply.status_code, json.loads(reply.text).get("code")

    assert answer("other.example") == answer("other.example:8000") == (403, "host_not_allowed")
    assert answer("localhost:8000") == answer("127.0.0.1") == answer("[::1]:8000") == (200, None)


def test_a_program_may_use_any_name_where_the_operator_has_said_so(server):
    for settings in ({"allow_no_keys": True}, {"allowed_origins": ("http://svm:8000",)}):
        client = create_app(Settings(store=server.store, **settings)).test_client()
        assert client.get("/models", headers={"Host": "svm:8000"}).status_code == 200
