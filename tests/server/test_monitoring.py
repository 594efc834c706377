"""Metrics, logs and health, on the real service."""

import json
import logging
import os
import re
import signal
import socket
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlsplit

import pytest
from prometheus_client.parser import text_string_to_metric_families

from kernelsvm.api.application import SERVICES
from kernelsvm.app import create_app
from kernelsvm.settings import Settings
from tests.api.conftest import Caller
from tests.harness import Server, is_running, wait_until
from tests.servers import Postgres

FULL, READ = "full-0123456789abcdef", "read-0123456789abcdef"
AS_FULL, AS_READ = ({"Authorization": f"Bearer {key}"} for key in (FULL, READ))
TRAIN = {"model": "watched", "X": [[0], [1]], "y": [0, 1], "wait": 200}
ROWS = {"model": "watched", "X": [[0], [1], [2]]}
TRAINER_READY = r"Training worker ready \(pid (\d+)\)"
WELL = {"database": "ok", "store": "ok", "training_worker": "ok"}


@pytest.fixture(scope="module")
def service(tmp_path_factory):
    temporary = tmp_path_factory.mktemp("temporary")
    running = Server(tmp_path_factory.mktemp("watched"), api_keys=FULL, read_keys=READ, TMPDIR=temporary)
    running.temporary = temporary
    try:
        assert running.post("/train", TRAIN, headers=AS_FULL | {"X-Request-ID": "fit-1"}).status_code == 201
        yield running
    finally:
        running.stop()


def scrape(service):
    """Each sample's value, by its name and its labels' values in the order of the labels' names."""
    families = text_string_to_metric_families(service.get("/metrics", headers=AS_READ).text)
    samples = [sample for family in families for sample in family.samples]
    return {
        (
            each.name.removeprefix("kernelsvm_"),
            *(value for _, value in sorted(each.labels.items())),
        ): each.value
        for each in samples
    }


def web_workers(service):
    return [
        pid for pid in map(int, re.findall(r"Booting worker with pid: (\d+)", service.log)) if is_running(pid)
    ]


def test_500_calls_count_as_500_across_recycled_workers_and_leave_no_files(service):
    def files():
        return {path for folder in (service.store, service.temporary) for path in folder.rglob("*")}

    def predict(_):
        reply = service.post("/predict", ROWS, headers=AS_READ)
        ids.add(reply.headers["X-Request-ID"])
        return reply.status_code

    before, earlier, ids = files(), scrape(service), set()
    # More generations than there are slots for counts.
    for number in (signal.SIGKILL, signal.SIGHUP, signal.SIGTERM, signal.SIGKILL, signal.SIGHUP):
        with ThreadPoolExecutor(8) as pool:
            assert list(pool.map(predict, range(100))) == [200] * 100
        old = set(web_workers(service))
        for pid in [service.process.pid] if number == signal.SIGHUP else old:
            os.kill(pid, number)
        wait_until(lambda old=old: len(now := web_workers(service)) == 2 and old.isdisjoint(now))
    for _ in range(4):  # Whichever worker answers.
        added = {key: value - earlier.get(key, 0) for key, value in scrape(service).items()}
        assert added["requests_total", "POST", "/predict", "200"] == 500
        assert added["request_duration_seconds_count", "POST", "/predict"] == 500
        assert added["predicted_rows_total",] == 1500
    assert files() <= before
    assert len(ids) == 500  # No worker repeats the ids of one that was forked before it.


def test_the_histogram_holds_the_time_that_the_log_gives(service):
    [seconds] = [line["seconds"] for line in service.records if line.get("status") == 201]
    found = scrape(service)
    assert found["request_duration_seconds_sum", "POST", "/train"] == pytest.approx(seconds, abs=1e-6)
    buckets = {float(key[1]): n for key, n in found.items() if "bucket" in key[0] and key[3] == "/train"}
    assert len(buckets) > 10
    assert buckets == {bound: seconds <= bound for bound in buckets}


def test_metrics_count_jobs_and_workers_and_hold_no_text_of_a_caller(service):
    for method, path in (("GET", "/models/private"), ("GET", "/private"), ("PATCH", "/predict")):
        service.request(method, path, headers=AS_READ)
    wait_until(lambda: scrape(service)["jobs", "succeeded"] == 1)
    found = scrape(service)
    assert (found["jobs", "queued"], found["training_workers",], found["dependency_up", "store"]) == (0, 1, 1)
    assert found["requests_total", "GET", "/models/{ref}", "404"] >= 1
    assert found["requests_total", "other", "unmatched", "405"] == 1
    assert not re.search("private|watched|PATCH", str(found))


@pytest.mark.parametrize("given", [None, "", "two words", 'a"b', "é", "x" * 129])
def test_a_request_without_a_sane_id_gets_a_new_one(service, given):
    ids = {
        service.get(path, headers={"X-Request-ID": given}).headers["X-Request-ID"]
        for path in ("/", "/models")
    }
    assert len(ids) == 2
    assert all(re.fullmatch("[0-9a-f]{32}", each) for each in ids)


def test_changes_and_failures_are_logged_as_json_with_their_ids_and_no_key(service):
    def line_for(request_id):
        return [line for line in service.records if line.get("request_id") == request_id]

    forged = '/models/a%0A{"level":"ERROR"}%E2%80%A8%1B%FF'
    failed = service.get(f"{forged}?key={FULL}", headers={"Authorization": f"Bearer {FULL}0"})
    quiet = service.get("/models", headers=AS_READ | {"X-Request-ID": "Root=1-ab/c+d"})
    address = urlsplit(service.url)
    with socket.create_connection((address.hostname, address.port)) as mistyped:
        mistyped.sendall(f"GET /models HTTP/1.1\r\nHost: a\r\nAuthorization Bearer {FULL}\r\n\r\n".encode())
        reply = mistyped.makefile("rb").read().decode()
    assert reply.startswith("HTTP/1.1 400")
    assert "0123456789abcdef" not in service.log + reply

    [change], [failure] = line_for("fit-1"), line_for(failed.headers["X-Request-ID"])
    assert {"route": "/train", "status": 201, "location": "/models/watched:1"}.items() < change.items()
    assert (failure["code"], failure["path"][:11]) == ("invalid_key", "/models/a\n{")
    assert (quiet.headers["X-Request-ID"], line_for("Root=1-ab/c+d")) == ("Root=1-ab/c+d", [])
    assert len(service.log.splitlines()) == len(service.records)
    assert "gunicorn.error" in {line["logger"] for line in service.records}


def test_the_access_log_has_every_request(tmp_path, caplog):
    with caplog.at_level(logging.INFO, "kernelsvm"):
        create_app(Settings(store=tmp_path, access_log=True)).test_client().get("/healthz")
    assert "GET /healthz 200" in caplog.messages


NOISE = r"""
import logging, sys, threading, warnings
from kernelsvm.server.logs import configure_logging
configure_logging("info", sys.argv[1])
from dbos._logger import dbos_logger, init_logger
init_logger()
text = "one\ntwo\u2028\x1b\ud800"
dbos_logger.info("chatter")
dbos_logger.warning(text)
warnings.warn(text)
thread = threading.Thread(target=int, args=(text,))
thread.start()
thread.join()
raise ValueError(text)
"""


def test_libraries_warnings_and_crashes_each_make_one_record():
    def lines(log_format):
        ran = subprocess.run([sys.executable, "-c", NOISE, log_format], capture_output=True, text=True)
        assert "\x1b" not in ran.stderr
        return ran.stderr.splitlines()

    records = list(map(json.loads, lines("auto")))
    assert [record["logger"] for record in records[:2]] == ["dbos", "py.warnings"]
    assert ["ValueError" in record.get("exception", "") for record in records] == [False, False, True, True]
    margin = [line for line in lines("text") if not line.startswith(" ")]
    assert [re.match(r"\S+Z \[\d+\] \[(\w+)\]", line)[1] for line in margin] == ["WARNING"] * 2 + [
        "ERROR"
    ] * 2


@pytest.mark.slow
def test_a_dead_training_worker_shows_until_it_has_been_restarted(service):
    api, master = Caller(service), service.process.pid
    wait_until(lambda: api.get("/readyz") == {"status": "ok", "checks": WELL})
    os.kill(master, signal.SIGSTOP)  # It would start another at once.
    try:
        os.kill(int(service.wait_for_log(TRAINER_READY)), signal.SIGKILL)
        without = {"status": "degraded", "checks": WELL | {"training_worker": "down"}}
        wait_until(lambda: api.get("/readyz") == without, 20)  # Sooner than its heartbeat would tell.
        assert scrape(service)["training_workers",] == 0
        assert api.get("/healthz") == {"status": "ok"}
    finally:
        os.kill(master, signal.SIGCONT)
    service.wait_for_log(TRAINER_READY, 2)
    wait_until(lambda: api.get("/readyz") == {"status": "ok", "checks": WELL})


@pytest.mark.slow
def test_a_replica_that_can_predict_stays_ready_without_its_database(start_server):
    with Postgres() as postgres:
        url = postgres.new_database()
        warm, cold = start_server(database_url=url, workers=1), start_server(database_url=url, no_worker=True)
        assert warm.post("/train", TRAIN).status_code == 201
        assert warm.post("/predict", ROWS).status_code == 200
        wait_until(lambda: cold.get("/readyz").json()["checks"] == WELL)
        assert "Training worker" not in cold.log

        postgres.kill()
        checks = {"database": "down", "store": "ok", "training_worker": "unknown"}
        assert Caller(warm).get("/readyz") == {"status": "degraded", "checks": checks}
        assert Caller(cold).get("/readyz", status=503) == {"status": "unavailable", "checks": checks}
        assert [each.post("/predict", ROWS).status_code for each in (warm, cold)] == [200, 503]
        assert cold.get("/healthz").status_code == 200
        found = scrape(warm)
        assert found["dependency_up", "database"] == 0
        assert not {("training_workers",), ("jobs", "queued")} & set(found)

        postgres.start()
        wait_until(lambda: cold.get("/readyz").json()["status"] == "ok")
        for each in (warm, cold):
            each.stop()
            assert each.records


def test_a_hung_database_holds_one_thread_and_no_reply(tmp_path, monkeypatch):
    app, released = create_app(Settings(store=tmp_path)), threading.Event()
    monkeypatch.setattr(app.extensions[SERVICES].database, "ping", lambda: released.wait() and None)
    try:
        for _ in range(20):
            assert app.test_client().get("/readyz").json["checks"]["database"] == "down"
        assert [thread.name for thread in threading.enumerate()].count("database") == 1
    finally:
        released.set()
    wait_until(lambda: app.test_client().get("/readyz").json["checks"]["database"] == "ok")


def test_a_store_that_is_gone_shows(tmp_path):
    client = create_app(Settings(store=tmp_path / "store")).test_client()
    wait_until(lambda: client.get("/readyz").json["checks"]["store"] == "ok")
    (tmp_path / "store").rename(tmp_path / "elsewhere")
    reply = client.get("/readyz")
    assert (reply.status_code, reply.json["checks"]["store"]) == (503, "down")


def test_the_series_of_server_errors_exist_before_the_first_one(tmp_path):
    text = create_app(Settings(store=tmp_path)).test_client().get("/metrics").text
    for status in (429, 500, 503):
        assert f'kernelsvm_requests_total{{method="POST",route="/predict",status="{status}"}} 0.0' in text
