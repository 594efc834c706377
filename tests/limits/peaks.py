"""The memory that a request really takes in a web worker, beside what it claims."""

import threading
import time
from pathlib import Path
from typing import NamedTuple

import psutil

from kernelsvm.serving.memory.ledger import Ledger
from kernelsvm.serving.memory.sizes import Shares
from kernelsvm.settings import Settings

_ENOUGH_TO_TRIM = b" " * 2**24


class Peak(NamedTuple):
    reply: object
    used_bytes: int
    claimed_bytes: int


def ledger_of(server, **settings):
    """`settings` must give it the server's memory."""
    settings = Settings(store=server.store, **settings)
    return Ledger(settings, Shares.of(settings))


def web_workers(server):
    master = psutil.Process(server.process.pid)
    return [child for child in master.children() if child.cmdline() == master.cmdline()]


def measure(server, request, method="POST", **settings):
    """For a server with one web worker. The system's own high-water mark misses no peak, however brief."""
    [worker], ledger = web_workers(server), ledger_of(server, **settings)
    server.post("/predict", data=_ENOUGH_TO_TRIM)
    while ledger.claimed_bytes()["requests"]:
        time.sleep(0.01)
    Path(f"/proc/{worker.pid}/clear_refs").write_text("5")
    before, claims, done = worker.memory_info().rss, [0], threading.Event()

    def watch():
        while not done.wait(0.002):
            claims.append(ledger.claimed_bytes()["requests"])

    (watcher := threading.Thread(target=watch)).start()
    try:
        reply = server.request(
            method if request.body else "GET", request.path, data=request.body, headers=request.headers
        )
    finally:
        done.set()
        watcher.join()
    highest = Path(f"/proc/{worker.pid}/status").read_text().partition("VmHWM:")[2].split()[0]
    return Peak(reply, 1024 * int(highest) - before, max(claims))
