"""Starts the service on empty stores. Imports happen once and each start is a fork, which saves seconds."""

import multiprocessing
import os
import re
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import requests

from kernelsvm.kernels import warm_up
from kernelsvm.server.serve import serve
from kernelsvm.serving.services import Services
from kernelsvm.settings import Settings
from kernelsvm.usecases.models import list_models
from tests.harness import wait_until

FORK = multiprocessing.get_context("fork")


def serve_with_four_workers(store):
    log = store.with_suffix(".log")
    log.touch()

    def run():
        with log.open("a") as file:
            os.dup2(file.fileno(), sys.stderr.fileno())
        serve(Settings(store=store, port=0, workers=4))

    def train(url):
        with requests.Session() as session:
            session.trust_env = False
            return session.post(f"{url}/train", json={"X": [[0], [1]], "y": [0, 1], "wait": 0}).status_code

    master = FORK.Process(target=run)
    master.start()
    try:
        wait_until(lambda: log.read_text().count("Booting worker") >= 4 or not master.is_alive())
        urls = re.findall(r"Listening at: (\S+)", log.read_text())
        with ThreadPoolExecutor(8) as pool:
            assert list(pool.map(train, urls * 8)) == [202] * 8, log.read_text()
    finally:
        master.terminate()
        master.join()
    assert not re.search("locked|ERROR|Traceback", log.read_text()), log.read_text()


def open_from_four_processes(store):
    together = FORK.Barrier(4)

    def run():
        together.wait()
        assert list_models(Services(Settings(store=store)), 0, 10).total == 0

    processes = [FORK.Process(target=run) for _ in range(4)]
    for process in processes:
        process.start()
    for process in processes:
        process.join()
    assert [process.exitcode for process in processes] == [0] * 4


if __name__ == "__main__":
    scenario, folder, rounds = sys.argv[1:]
    warm_up()
    for at in range(int(rounds)):
        globals()[scenario](Path(folder) / str(at))
