"""A small application under the service's own gunicorn settings. Its requests wait for as long as told."""

import logging
import os
import threading
from unittest.mock import Mock

from flask import Flask, request

from kernelsvm.api.monitoring.metrics import COUNTS
from kernelsvm.server.serve import _Application
from kernelsvm.settings import Settings

app = Flask(__name__)
app.extensions[COUNTS] = Mock()
gate, arrived = threading.Semaphore(0), []


@app.route("/pid", methods=["GET", "POST"])
def pid():
    return str(os.getpid())


@app.post("/echo")
def echo():
    return request.get_data()


@app.get("/stream")
def stream():
    return (part for part in ("one", "two"))


@app.get("/wait")
def wait():
    arrived.append(True)
    return str(gate.acquire(timeout=60))


@app.get("/arrived")
def n_arrived():
    return str(len(arrived))


@app.get("/open")
def open_gate():
    gate.release(len(arrived))
    arrived.clear()
    return ""


if __name__ == "__main__":
    logging.basicConfig(level=logging.INFO)
    _Application(app, Settings.from_env(port=0)).run()
