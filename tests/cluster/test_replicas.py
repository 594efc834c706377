"""Two real API replicas and a worker, on a PostgreSQL that these tests may stop and freeze."""

import os
import signal
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress

import psycopg
import pytest

from tests.cluster.conftest import Cluster
from tests.harness import descendants, wait_until
from tests.servers import Postgres

pytestmark = pytest.mark.slow
LEASE_SECONDS = 3
X = [[0], [1], [2], [3]]


@pytest.fixture(scope="module")
def database():
    with Postgres() as running:
        yield running


@pytest.fixture(scope="module")
def running(database, tmp_path_factory):
    with Cluster(tmp_path_factory.mktemp("shared"), database.new_database()) as cluster:
        yield cluster


@pytest.fixture(scope="module")
def apis(running):
    """All start at once on an empty database. `m` has versions 1 to 3, and each predicts its own number."""
    *apis, _ = running.start(apis=2, workers=1, lease_seconds=LEASE_SECONDS)
    for number in (1, 2, 3):
        train(apis[0], "m", number)
    return apis


def train(api, name, label):
    reply = api.post("/train", {"model": name, "X": X, "y": [label, label, 0, 0]})
    if reply.status_code == 202:
        assert api.wait_for_job(reply.json()["job_id"])["state"] == "succeeded"
    assert reply.ok, reply.text


def promote(api, number):
    reply = api.request("PUT", "/models/m/aliases/live", json={"version": number})
    assert reply.status_code == 200, reply.text


def ask(api, ref="m@live"):
    return api.post("/predict", {"model": ref, "X": X[:1]})


def answer(api, ref="m@live"):
    """The version that answered, and whether it warned that it may be stale."""
    reply = ask(api, ref)
    assert reply.status_code == 200, reply.text
    body = reply.json()
    assert body["predictions"] == [body["version"]]
    return body["version"], "stale_reference" in [warning["code"] for warning in body["warnings"]]


def answers(apis, ref="m@live", count=20):
    """Enough requests, and enough of them at once, to reach every web process."""
    with ThreadPoolExecutor(8) as pool:
        return set(pool.map(lambda api: answer(api, ref), apis * count))


def test_every_replica_searches_a_change_once_it_has_returned(apis):
    def found(api):
        reply = api.post("/kernel/similarity", {"collection": "c", "X": [[99]]}).json()
        return tuple(each["id"] for each in reply["neighbors"][0])

    assert apis[0].request("PUT", "/collections/c", json={"X": [[0]], "wait": 200}).status_code == 201
    with ThreadPoolExecutor(8) as pool:
        for at in range(1, 9):
            assert apis[at % 2].post("/collections/c/items", {"X": [[at]], "ids": [at]}).ok
            assert set(pool.map(found, apis * 6)) == {(at, at - 1)}
            assert apis[at % 2].request("DELETE", f"/collections/c/items/{at - 1}").ok
            assert set(pool.map(found, apis * 6)) == {(at,)}


def live_leases(cluster):
    with psycopg.connect(cluster.database_url) as connection:
        query = "SELECT count(*) FROM leases WHERE ends_at > extract(epoch FROM clock_timestamp())"
        return connection.execute(query).fetchone()[0]


@contextmanager
def frozen(server):
    os.kill(server.process.pid, signal.SIGSTOP)
    children = descendants(server.process.pid)

    def tell(number):
        for pid in (*children, server.process.pid):
            with suppress(ProcessLookupError):
                os.kill(pid, number)

    tell(signal.SIGSTOP)
    try:
        yield
    finally:
        tell(signal.SIGCONT)


@contextmanager
def killed(server):
    server.kill()
    try:
        yield
    finally:
        server.start()


def check_that_changes_show_on_the_other(first, second):
    for number, (trainer, other) in enumerate([(first, second), (second, first)], 1):
        train(trainer, "shared", number)
        assert answers([other], "shared") == {(number, False)}
    assert answers([second], "shared") == {(2, False)}
    assert first.request("DELETE", "/models/shared:2").ok
    assert answers([second], "shared") == {(1, False)}
    assert first.request("DELETE", "/models/shared").ok
    assert {ask(second, "shared").status_code for _ in range(10)} == {404}


def test_a_model_trained_or_deleted_through_one_api_shows_on_the_other(apis):
    check_that_changes_show_on_the_other(*apis)


def test_replicas_that_share_no_folder_serve_each_others_models_from_s3(database, s3, tmp_path):
    with Cluster(s3.new_store(), database.new_database(), workers=1, **s3.env) as cluster:
        starts = {"first": cluster.api, "second": cluster.api, "worker": cluster.worker}
        with ThreadPoolExecutor() as pool:
            first, second, _ = pool.map(lambda name: starts[name](download_folder=tmp_path / name), starts)
        check_that_changes_show_on_the_other(first, second)


def test_promotions_under_load_fail_no_request_and_leave_no_stale_version(apis):
    promote(apis[0], 1)
    wanted, begun, returned = [1 + turn % 3 for turn in range(25)], 0, 0
    done = threading.Event()

    def load(api):
        pinned = 0
        while not done.is_set():
            oldest = returned
            version, _ = answer(api)
            possible = wanted[oldest : begun + 1]
            assert version in possible
            pinned += len(possible) == 1
        return pinned

    with ThreadPoolExecutor(4) as pool:
        clients = [pool.submit(load, api) for api in apis * 2]
        try:
            for begun in range(1, len(wanted)):
                promote(apis[begun % 2], wanted[begun])
                returned = begun
                assert [answer(api)[0] for api in apis * 2] == [wanted[begun]] * 4
        finally:
            done.set()
        assert all(client.result() > 0 for client in clients)


def test_a_frozen_replica_is_waited_for_until_its_lease_ends_and_never_serves_stale_unwarned(running, apis):
    first, second = apis
    promote(first, 1)
    wait_until(lambda: answers(apis) == {(1, False)} and live_leases(running) == 4)
    with ThreadPoolExecutor(6) as pool, frozen(second):
        started = time.monotonic()
        promote(first, 2)
        assert time.monotonic() - started < 3 * LEASE_SECONDS
        assert live_leases(running) == 2
        # These wait in the socket, and so race the renewal when it thaws.
        waiting = [pool.submit(answer, second) for _ in range(6)]
        assert answers([first]) == {(2, False)}
    assert (1, False) not in {request.result() for request in waiting}
    wait_until(lambda: answers(apis) == {(2, False)})


@pytest.mark.parametrize("outage", [killed, frozen])
def test_loaded_models_serve_with_a_warning_through_a_database_outage(running, database, apis, outage):
    first, second = apis
    promote(first, 3)
    wait_until(lambda: answers(apis) == {(3, False)} and live_leases(running) == 4)
    with outage(database), ThreadPoolExecutor(4) as pool:
        wait_until(lambda: answers(apis) == {(3, True)})
        unknown = [pool.submit(ask, api, "never-seen") for api in apis]
        listed = [pool.submit(api.get, "/models") for api in apis]
        # Were each to try the frozen database for its 3 s, these would take five minutes.
        started = time.monotonic()
        assert {answer(api) for api in apis * 50} == {(3, True)}
        assert time.monotonic() - started < 60
        for path, more in {"/evaluate": {"y": [3, 3, 0, 0]}, "/kernel/similarity": {"Y": X}}.items():
            warnings = first.post(path, {"model": "m@live", "X": X} | more).json()["warnings"]
            assert [warning["code"] for warning in warnings].count("stale_reference") == 1
        for request in unknown + listed:
            assert (request.result().status_code, request.result().json()["code"]) == (
                503,
                "store_unavailable",
            )
    assert second.get("/models").ok
    wait_until(lambda: answers(apis) == {(3, False)})
    promote(second, 1)
    assert answers(apis) == {(1, False)}
    assert database.password not in first.log + second.log


def test_no_request_fails_on_a_connection_from_before_a_restart(database, apis):
    with ThreadPoolExecutor(8) as pool:
        assert all(pool.map(lambda api: api.get("/models").ok, apis * 20))
        database.stop()
        database.start()
        assert all(pool.map(lambda api: api.get("/models").ok, apis * 20))


def test_a_replica_that_stops_hands_its_leases_back(running, apis):
    leaving = running.api(workers=1, lease_seconds=600)
    assert answer(leaving, "m:1")[0] == 1
    with psycopg.connect(running.database_url, autocommit=True) as connection:
        long = "SELECT 1 FROM leases WHERE ends_at > extract(epoch FROM clock_timestamp()) + 60"
        wait_until(lambda: connection.execute(long).fetchall())
        leaving.stop()
        assert not connection.execute(long).fetchall()
