"""The service that is to be crashed, on one host or as a cluster. It signals only processes of its own."""

import os
import re
import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import psutil

from tests.cluster.processes import Worker
from tests.harness import Server, wait_until


def is_alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False


def children(processes, recursive=False):
    found = []
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            found += process.children(recursive)
    return [child for child in found if is_alive(child)]


def send(processes, number):
    """Whether any was alive to get the signal."""
    hit = False
    for process in filter(is_alive, processes):
        with suppress(psutil.NoSuchProcess):
            process.send_signal(number)
            hit = True
    return hit


class Service:
    """One `kernelsvm serve`, or with a PostgreSQL two APIs and two workers, each as on a host of its own."""

    def __init__(self, folder, postgres=None):
        self.store, self._folder, self._postgres = folder / "store", folder, postgres
        self._running, self._seen = {}, set()
        self._parts, self._settings = {"serve": Server}, {}
        if postgres:
            self._parts = {"api-1": Server, "api-2": Server, "worker-1": Worker, "worker-2": Worker}
            url = postgres.new_database()
            self._settings = {"database_url": url, "no_worker": True, "worker_timeout_seconds": 5}

    @property
    def apis(self):
        return [part for part in list(self._running.values()) if isinstance(part, Server)]

    def start(self):
        """Start whatever is not running, as a supervisor would."""
        if self._postgres:
            self._postgres.start()
        live = {name for name, part in self._running.items() if part.process.poll() is None}
        with ThreadPoolExecutor() as pool:
            list(pool.map(self._start, self._parts.keys() - live))

    def stop(self):
        self.everything()
        with ThreadPoolExecutor() as pool:
            list(pool.map(lambda part: part.stop(), self._running.values()))
        for name in self._running:
            self._keep_log(name)
        self._running = {}

    def web_workers(self):
        masters = [psutil.Process(api.process.pid) for api in self.apis]
        return [each for master in masters for each in children([master]) if _is_fork(each, master)]

    def job_workers(self):
        logs = "".join(part.log for part in self._running.values())
        ready = set(map(int, re.findall(r"Training worker ready \(pid (\d+)", logs)))
        return [each for each in self.everything() if each.pid in ready]

    def fits(self):
        return children(children(self.job_workers()))

    def everything(self):
        """Parents first. All are remembered, so that one which outlives its parent can be found."""
        ours = _families(self._running.values())
        self._seen.update(ours)
        return ours + _families([self._postgres] if self._postgres else [])

    def kill(self, victims):
        """kill -9, as if at one instant. Whether any of them was still alive."""
        if len(victims) > 1:  # Frozen first, so that none sees another die, or starts a new process.
            send(victims, signal.SIGSTOP)
            victims = victims + children(victims, recursive=True)
        hit = send(victims, signal.SIGKILL)
        wait_until(lambda: not any(map(is_alive, victims)))
        for part in self._running.values():
            if part.process.pid in {victim.pid for victim in victims}:
                part.process.wait()  # Until its last thread has ended, `start` would take it for running.
        return hit

    def left_behind(self, patience_seconds=30):
        """After `stop`, the command lines of the processes that still run. They are killed."""
        with suppress(AssertionError):
            wait_until(lambda: not any(map(is_alive, self._seen)), patience_seconds)
        left = [each for each in self._seen if is_alive(each)]
        commands = [" ".join(each.cmdline()) for each in left]
        send(left, signal.SIGKILL)
        return commands

    def model_files(self):
        return set(os.listdir(self.store / "artifacts"))  # noqa: PTH208 (polled, and much quicker)

    def n_repeated_fits(self):
        """After `stop`."""
        logs = "".join(path.read_text() for path in self._folder.glob("*.log"))
        fitted = re.findall(r"Job (\w+) is fitted here", logs)
        return len(fitted) - len(set(fitted))

    def _start(self, name):
        self._keep_log(name)
        (own := self._folder / name).mkdir(exist_ok=True)
        self._running[name] = self._parts[name](self.store, TMPDIR=own, **self._settings)

    def _keep_log(self, name):
        if name in self._running:
            with (self._folder / f"{name}.log").open("a") as file:
                file.write(self._running[name].log)


def _families(parts):
    roots = [psutil.Process(part.process.pid) for part in parts if part.process.poll() is None]
    return roots + children(roots, recursive=True)


def _is_fork(process, parent):
    with suppress(psutil.NoSuchProcess):
        return process.cmdline() == parent.cmdline()
    return False
