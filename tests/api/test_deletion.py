import pytest

XOR = {"X": [[0, 0], [0, 1], [1, 0], [1, 1]], "y": [0, 1, 1, 0]}


def delete(api, ref, status=200):
    return api.checked(api.server.request("DELETE", f"/models/{ref}"), "delete", "/models/{ref}", status)


def answers(api, ref):
    """The versions that answer over enough connections to reach every worker; None for a 404."""
    replies = [api.server.post("/predict", {"model": ref, "X": [[0, 1]]}) for _ in range(12)]
    assert {reply.status_code for reply in replies} <= {200, 404}
    return {reply.json().get("version") for reply in replies}


def test_deleting_the_active_version_falls_back_to_the_last_that_was_active(api):
    for activate in (True, False, True):
        api.train(model="receding", activate=activate, **XOR)
    assert answers(api, "receding") == answers(api, "receding:3") == {3}
    assert delete(api, "receding:3") == {"model": "receding", "deleted_versions": [3], "active_version": 1}
    assert (answers(api, "receding"), answers(api, "receding:3")) == ({1}, {None})
    assert delete(api, "receding:1")["active_version"] is None
    assert (answers(api, "receding"), answers(api, "receding:2")) == ({None}, {2})
    assert delete(api, "receding")["deleted_versions"] == [2]


def test_a_bare_name_deletes_every_version_and_file_and_frees_no_number(api, server):
    cards = [api.train(model=name, **XOR) for name in ("doomed", "doomed", "doomed2")]
    assert len(list(server.store.glob("artifacts/doomed-*"))) == 2
    assert delete(api, "doomed")["deleted_versions"] == [1, 2]
    assert not list(server.store.glob("artifacts/doomed-*"))
    assert "doomed" not in [card["model"] for card in api.get("/models?limit=1000")["items"]]
    assert answers(api, "doomed2") == {1}
    job = api.get(f"/jobs/{cards[0]['job_id']}", "/jobs/{id}")
    assert (job["state"], job["version"], job["result"]) == ("succeeded", 1, None)
    assert delete(api, "doomed", 404)["code"] == "model_not_found"
    assert api.train(model="doomed", **XOR)["version"] == 3


@pytest.mark.parametrize(
    ("suffix", "status"), [(":0", 404), (":99", 404), (":", 404), ("@live", 404), ("?version=1", 422)]
)
def test_a_mistaken_reference_deletes_nothing(api, suffix, status):
    card = api.train(**XOR)
    delete(api, card["model"] + suffix, status)
    assert api.predict(card, [[0, 1]])["version"] == 1
