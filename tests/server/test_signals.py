"""A reload or a stop under load: what the service has accepted, it answers."""

import http.client
import json
import signal
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlsplit

import pytest

from tests.harness import wait_until
from tests.server.test_serve import endless_fit

pytestmark = pytest.mark.slow
ROW = json.dumps({"model": "steady", "X": [[1]]}).encode()


def connect(service):
    """A connection that has been answered once, and so is surely accepted."""
    connection = http.client.HTTPConnection(urlsplit(service.url).netloc, timeout=120)
    connection.request("GET", "/healthz")
    connection.getresponse().read()
    return connection


def predict_until(service, done, statuses, reconnect):
    connection = connect(service)
    while not done.is_set():
        connection.request("POST", "/predict", ROW)
        reply = connection.getresponse()
        statuses.append((reply.status, json.loads(reply.read())["predictions"]))
        if reply.will_close and not reconnect:
            return


@pytest.mark.parametrize("number", [signal.SIGHUP, signal.SIGTERM], ids=lambda number: number.name)
def test_accepted_requests_finish(start_server, number):
    service, done, statuses = start_server(stop_timeout_seconds=20), threading.Event(), []
    assert service.post("/train", {"model": "steady", "X": [[0], [1]], "y": [0, 1], "wait": 200}).ok
    with ThreadPoolExecutor(5) as pool:
        try:
            # It would wait for far longer than a worker that is stopping may live.
            waiting = pool.submit(service.post, "/train", endless_fit(wait=200))
            wait_until(lambda: service.get("/jobs").json()["total"] == 2)
            load = [
                pool.submit(predict_until, service, done, statuses, number == signal.SIGHUP) for _ in range(4)
            ]
            wait_until(lambda: len(statuses) > 200)
            uploading = connect(service)
            uploading.request("POST", "/predict", ROW[:5], {"Content-Length": len(ROW)})

            service.process.send_signal(number)
            service.wait_for_log("Handling signal")
            time.sleep(2)  # Past the time for which an idle connection is kept.
            uploading.send(ROW[5:])
            assert json.load(uploading.getresponse())["predictions"] == [1]
            assert waiting.result().status_code == 202
        finally:
            done.set()
    for each in load:
        each.result()
    assert statuses == [(200, [1])] * len(statuses)
    if number == signal.SIGTERM:
        assert service.process.wait(60) == 0
    else:
        assert service.log.count("Booting worker") == 4
        assert service.get(waiting.result().headers["Location"]).json()["state"] == "running"
    assert "ERROR" not in {line["level"] for line in service.records}
