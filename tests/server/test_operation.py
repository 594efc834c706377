"""The service under load, and on hosts that are not kind to it."""

import json
import os
import resource
import shutil
import socket
import subprocess
import sys
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from http.client import HTTPConnection, HTTPException, HTTPResponse
from pathlib import Path
from urllib.parse import urlsplit

import numpy as np
import pytest

from kernelsvm.serving.memory.sizes import MIB
from tests.harness import Server, wait_until
from tests.limits.bodies import Request, Table
from tests.limits.peaks import ledger_of, measure, web_workers

pytestmark = pytest.mark.slow
RANDOM = np.random.default_rng(0)
LINE = {"model": "line", "X": [[0], [1]], "y": [0, 1], "wait": 200}
# Each takes two cores for ten seconds or more.
HEAVY = {
    "/kernel/similarity": {"X": RANDOM.normal(size=(80_000, 20)).round(2).tolist(), "top_k": 1},
    "/predict": {"model": "slow", "X": RANDOM.normal(size=(200_000, 2)).round(2).tolist()},
}


def noise(n_rows, width=10):
    return {
        "X": RANDOM.normal(size=(n_rows, width)).round(3).tolist(),
        "y": RANDOM.integers(2, size=n_rows).tolist(),
    }


@pytest.fixture(scope="module")
def service(tmp_path_factory):
    """One web worker with one slot."""
    # pytest's folders have too long a path for a socket.
    with tempfile.TemporaryDirectory() as temporary:
        server = Server(tmp_path_factory.mktemp("store"), workers=1, web_threads=1, TMPDIR=temporary)
        server.temporary = Path(temporary)
        try:
            assert server.post("/train", LINE).status_code == 201
            formula = " + ".join(f"cos({k} * (x[0] - y[0]))" for k in range(1, 9))
            reply = server.post("/train", noise(3000, 2) | {"model": "slow", "kernel": formula, "wait": 200})
            assert reply.status_code == 201, reply.text
            yield server
        finally:
            server.stop()


def address(server):
    return urlsplit(server.url).hostname, urlsplit(server.url).port


def send(server, path, body):
    connection, data = socket.create_connection(address(server), 120), json.dumps(body).encode()
    head = f"POST {path} HTTP/1.1\r\nHost: localhost\r\nContent-Length: {len(data)}\r\n\r\n"
    connection.sendall(head.encode() + data)
    return connection


def processor_seconds(server):
    return sum(sum(worker.cpu_times()[:2]) for worker in web_workers(server))


@contextmanager
def at_work(server, path):
    """Hangs up at the end."""
    before = processor_seconds(server)
    with send(server, path, HEAVY[path]) as connection:
        wait_until(lambda: processor_seconds(server) > before + 1.5)
        yield connection


@pytest.mark.parametrize("path", HEAVY)
def test_work_stops_when_its_caller_hangs_up(service, path):
    n_gone = service.log.count("client_gone")
    with at_work(service, path):
        before = processor_seconds(service)
    wait_until(lambda: service.log.count("client_gone") > n_gone, 60)
    assert processor_seconds(service) - before < 2


def test_a_caller_that_only_closes_its_sending_side_gets_its_answer(service):
    with send(service, "/predict", HEAVY["/predict"] | {"X": [[0, 0]] * 20_000}) as connection:
        connection.shutdown(socket.SHUT_WR)
        (reply := HTTPResponse(connection)).begin()
        assert (reply.status, len(json.load(reply)["predictions"])) == (200, 20_000)


def test_health_routes_answer_while_every_slot_is_taken_and_more_requests_wait(service):
    with at_work(service, "/kernel/similarity") as working, ExitStack() as waiting:
        others = [
            waiting.enter_context(send(service, "/predict", {"model": "line", "X": [[1]]})) for _ in range(7)
        ]
        for path in (
            "/healthz",
            "/readyz",
            "/metrics",
            "/ping",
            "/health",
            "/v2/health/live",
            "/v2/health/ready",
        ):
            assert service.get(path).status_code == 200
        for connection in (working, *others):
            connection.setblocking(False)
            with pytest.raises(BlockingIOError):
                connection.recv(1)


def test_a_fit_is_waited_for_with_one_slot_and_holds_neither_that_nor_its_memory(service):
    ledger = ledger_of(service)
    ledger.folder = service.temporary
    with ThreadPoolExecutor(1) as pool:
        waiting = pool.submit(
            service.post, "/train", noise(100_000) | {"model": "long", "C": 1000, "wait": 200}
        )
        [job] = wait_until(lambda: service.get("/jobs?state=running").json()["items"])
        assert service.post("/predict", {"model": "line", "X": [[1]]}).status_code == 200
        wait_until(lambda: (claimed := ledger.claimed_bytes())["fits"] and not claimed["requests"])
        service.post(f"/jobs/{job['id']}/cancel")
    assert waiting.result().json()["code"] == "cancelled"


def test_a_small_fit_does_not_wait_for_two_long_ones(service):
    long = noise(100_000) | {"model": "long", "C": 1000, "wait": 0}
    jobs = [service.post("/train", long).json()["job_id"] for _ in range(3)]
    try:
        for job in jobs[:2]:
            service.wait_for_job(job, ["running"])
        assert service.post("/train", noise(200) | {"model": "small", "wait": 100}).status_code == 201
        assert [service.get(f"/jobs/{job}").json()["state"] for job in jobs] == [
            "running",
            "running",
            "queued",
        ]
    finally:
        for job in reversed(jobs):
            service.post(f"/jobs/{job}/cancel")


def test_a_fit_finishes_in_its_time_beside_predictions_and_other_programs(service):
    done = threading.Event()

    def predict():
        connection = HTTPConnection(*address(service))
        while not done.is_set():
            connection.request("POST", "/predict", '{"model": "line", "X": [[1]]}')
            connection.getresponse().read()
        connection.close()

    with ThreadPoolExecutor(8) as pool, ExitStack() as load:
        load.callback(done.set)
        for _ in os.sched_getaffinity(0):
            load.callback(
                load.enter_context(subprocess.Popen([sys.executable, "-c", "while True: pass"])).kill
            )
        clients = [pool.submit(predict) for _ in range(8)]
        fit = noise(20_000) | {
            "model": "beside",
            "C": 10,
            "solver": "block",
            "timeout_seconds": 120,
            "wait": 200,
        }
        assert service.post("/train", fit).status_code == 201
    assert [client.exception() for client in clients] == [None] * 8


def test_fits_go_on_after_the_temporary_folder_has_been_emptied(service):
    assert list(service.temporary.glob("*/listener-*"))
    for path in service.temporary.iterdir():
        shutil.rmtree(path) if path.is_dir() else path.unlink()
    assert service.post("/train", LINE).status_code == 201


def test_a_connection_outlasts_the_two_seconds_that_gunicorn_would_give_it(service):
    connection = HTTPConnection(*address(service))
    for pause_seconds in (3.5, 0):
        connection.request("GET", "/healthz")
        assert connection.getresponse().read() == b'{"status":"ok"}'
        time.sleep(pause_seconds)
    connection.close()


def test_many_categories_take_memory_for_a_block_of_rows(start_server):
    server, kinds = start_server(workers=1), np.char.add("kind", (np.arange(100_000) % 900).astype(str))
    body = {"X": {"kind": kinds[:2700].tolist()}, "y": [0, 1] * 1350, "wait": 200}
    assert server.post("/train", body).json()["n_features"] == 900
    measure(server, Request("/predict", Table({"kind": kinds[:1000]}).csv(), {}))
    reply, used_bytes, _ = measure(server, Request("/predict", Table({"kind": kinds}).csv(), {}))
    assert reply.json()["predictions"] == [0, 1] * 50_000
    assert used_bytes < 60 * MIB  # All the indicators at once are 687 MiB.


def test_a_solver_keeps_fewer_kernel_values_where_memory_is_short(start_server):
    server = start_server(workers=1, memory_bytes=1400 * MIB)
    reply = server.post("/train", noise(18_000, 40) | {"loss": "squared", "solver": "block", "wait": 200})
    assert reply.status_code == 201, reply.text
    assert reply.json()["solver"]["peak_memory_bytes"] < 600 * MIB  # All of them would take 620 MiB.


def test_the_port_is_free_soon_after_the_master_is_killed(start_server):
    server = start_server()
    connection = HTTPConnection(*address(server), timeout=5)

    def is_free():
        with suppress(OSError, HTTPException):
            connection.request("GET", "/healthz")
            connection.getresponse().read()
        with suppress(OSError), socket.create_server(address(server)):
            return True
        return False

    wait_until(lambda: len(web_workers(server)) == 2)
    assert not is_free()
    server.process.kill()
    wait_until(is_free, 10)  # An orphan that went on listening would hold it for 35 seconds.
    connection.close()


def test_more_connections_than_open_files_are_served_in_turn(tmp_path):
    server = Server(tmp_path, launcher=["prlimit", "--nofile=1024:1024"], workers=1)
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    try:
        before = wait_until(lambda: server.get("/healthz").ok and web_workers(server))
        connections = [HTTPConnection(*address(server), timeout=60) for _ in range(1200)]
        for connection in connections:
            connection.connect()
        for connection in connections:
            connection.request("GET", "/healthz")
        for connection in connections:
            assert connection.getresponse().read() == b'{"status":"ok"}'
            connection.close()
        assert web_workers(server) == before
    finally:
        server.stop()
