import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
import requests

from tests.api.conftest import Caller
from tests.api.test_deletion import answers, delete
from tests.harness import wait_until

ROUTE = "/models/{name}/aliases/{alias}"


def two_versions(api, **options):
    """At x = 1, version 1 predicts 1 and version 2 predicts 2."""
    name = api.train(X=[[0], [1]], y=[0, 1], **options)["model"]
    api.train(model=name, X=[[0], [1]], y=[0, 2])
    return name


def put(api, name, alias, version, status=200):
    reply = api.server.request("PUT", f"/models/{name}/aliases/{alias}", json={"version": version})
    return api.checked(reply, "put", ROUTE, status)


def unalias(api, name, alias, status=200):
    return api.checked(
        api.server.request("DELETE", f"/models/{name}/aliases/{alias}"), "delete", ROUTE, status
    )


def test_an_alias_moves_only_when_told_and_says_what_to_roll_back_to(api):
    name = two_versions(api)
    assert put(api, name, "live", 1) == {
        "model": name,
        "alias": "live",
        "version": 1,
        "previous_version": None,
    }
    assert put(api, name, "live", 2)["previous_version"] == 1
    assert put(api, name, "live", 1)["previous_version"] == 2
    put(api, name, "audited", 1)
    api.train(model=name, X=[[0], [1]], y=[0, 3])
    first = api.get(f"/models/{name}/versions?limit=2", "/models/{name}/versions")
    cards = first["items"] + api.get(first["next"], "/models/{name}/versions")["items"]
    assert [(card["version"], card["aliases"]) for card in cards] == [
        (3, []),
        (2, []),
        (1, ["audited", "live"]),
    ]
    assert unalias(api, name, "live") == {
        "model": name,
        "alias": "live",
        "version": None,
        "previous_version": 1,
    }
    assert "Did you mean 'audited'" in unalias(api, name, "audit", 404)["detail"]
    api.post("/predict", {"model": f"{name}@live", "X": [[1]]}, 404)


def test_every_route_takes_an_alias(api):
    name = two_versions(api)
    put(api, name, "live", 1)
    ref = f"{name}@live"
    replies = [
        api.post("/predict", {"model": ref, "X": [[1]]}),
        api.post("/evaluate", {"model": ref, "X": [[0], [1]], "y": [0, 1]}),
        api.similarity(model=ref, X=[[1]]),
        api.get(f"/models/{ref}", "/models/{ref}"),
        api.get(f"/models/{name}%40live/support-vectors", "/models/{ref}/support-vectors"),
    ]
    assert {(reply["model"], reply["version"]) for reply in replies} == {(name, 1)}
    assert api.server.get(f"/models/{ref}/plot").content == api.server.get(f"/models/{name}:1/plot").content
    assert api.train(422, model=ref, X=[[0], [1]], y=[0, 1])["code"] == "invalid_model_name"


def test_what_an_alias_points_at_cannot_be_deleted(api):
    name = api.train(X=[[0, 0], [0, 1]], y=[0, 1])["model"]
    put(api, name, "live", 1)
    for ref in (name, f"{name}:1", f"{name}@live"):
        assert f"DELETE /models/{name}/aliases/live" in delete(api, ref, 409)["detail"]
    assert answers(api, f"{name}@live") == {1}
    unalias(api, name, "live")
    assert delete(api, name)["deleted_versions"] == [1]
    assert answers(api, f"{name}@live") == {None}


def test_a_mistaken_promotion_moves_nothing(api):
    name = two_versions(api)
    put(api, name, "live", 1)
    for version in (0, "2", 1.5, True, None, [2], 10**30):
        put(api, name, "live", version, 422)
    put(api, name, "live", 3, 404)
    for model in ("nobody", f"{name}:2", "%00"):
        put(api, model, "live", 2, 404)
        api.get(f"/models/{model}/versions", "/models/{name}/versions", 404)
    for alias in ("a@b", "%00", "-", "a" * 101):
        put(api, name, alias, 2, 422)
    path = f"/models/{name}/aliases/live"
    for body, status in (("", 400), ("{", 400), ("2", 422), ('{"verison": 2}', 422)):
        api.checked(api.server.request("PUT", path, data=body), "put", ROUTE, status)
    unalias(api, name, "live?version=2", 422)
    assert api.get(f"/models/{name}@live", "/models/{ref}")["version"] == 1


@pytest.mark.parametrize("damage", [lambda path: path.unlink(), lambda path: path.write_bytes(b"half")])
def test_a_damaged_version_is_not_promoted_even_where_it_is_loaded(api, server, damage):
    name = api.train(X=[[0, 0], [0, 1]], y=[0, 1])["model"]
    assert answers(api, name) == {1}
    damage(*server.store.glob(f"artifacts/{name}-*"))
    assert put(api, name, "live", 1, 409)["code"] == "damaged_artifact"
    assert delete(api, name)["deleted_versions"] == [1]


def test_promotions_under_load_fail_no_request_and_leave_no_stale_answer(api, server):
    name = two_versions(api)
    put(api, name, "live", 1)
    # While a promotion is under way, either version is right.
    period, stop, checked = {"version": 1, "callers": set()}, threading.Event(), []

    def predict(caller):
        with requests.Session() as session:  # Kept open, so that the callers are spread over both workers.
            session.trust_env = False
            while not stop.is_set():
                began = period
                reply = session.post(f"{server.url}/predict", json={"model": f"{name}@live", "X": [[1]]})
                assert reply.status_code == 200, reply.text
                version = reply.json()["version"]
                assert reply.json()["predictions"] == [version]
                if began is not None and began is period:
                    assert version == began["version"]
                    began["callers"].add(caller)
                    checked.append(version)

    with ThreadPoolExecutor(6) as pool:
        callers = [pool.submit(predict, caller) for caller in range(6)]
        try:
            for version in [2, 1] * 30:
                wait_until(lambda now=period: len(now["callers"]) == 6 or any(c.done() for c in callers))
                period = None
                put(api, name, "live", version)
                period = {"version": version, "callers": set()}
        finally:
            stop.set()
    for caller in callers:
        caller.result()
    print(f"{len(checked)} predictions were checked")
    assert set(checked) == {1, 2}


@pytest.mark.slow
def test_training_trims_old_versions_and_spares_the_aliased(server, start_server):
    api = Caller(start_server(workers=1, keep_versions=1))
    api.train(model="m", X=[[0], [1]], y=[0, 1])
    put(api, "m", "live", 1)
    for activate in (True, True, False, False):
        api.train(model="m", X=[[0], [1]], y=[0, 1], activate=activate)

    def kept():
        return [card["version"] for card in api.get("/models/m/versions", "/models/{name}/versions")["items"]]

    wait_until(lambda: kept() == [5, 3, 1] and len(list(api.server.store.glob("artifacts/*"))) == 3, 30)
