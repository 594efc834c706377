"""Starts the real service for tests and benchmarks, and talks to it."""

import json
import os
import re
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import psutil
import requests


def wait_until(condition, timeout_seconds=120):
    """The first true value of `condition()`."""
    deadline = time.monotonic() + timeout_seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, f"still waiting after {timeout_seconds} s"
        time.sleep(0.02)
    return value


def _parent(pid):
    """None unless the process is alive. A zombie is not."""
    with suppress(psutil.Error):
        if (process := psutil.Process(pid)).status() != psutil.STATUS_ZOMBIE:
            return process.ppid()
    return None


def is_running(pid):
    return _parent(pid) is not None


def descendants(pid):
    parents, family = {each: _parent(each) for each in psutil.pids()}, [pid]
    for member in family:
        family += [child for child, parent in parents.items() if parent == member]
    return family[1:]


class Server:
    """`kernelsvm serve` on a free loopback port. Keywords are settings (`workers=4`) or whole variables."""

    def __init__(self, store, launcher=(), **env):
        self.store = Path(store)
        given = {"workers": 2, "port": 0} | env
        variables = {name: value for name, value in os.environ.items() if not name.startswith("KERNELSVM_")}
        for name, value in given.items():
            variables[name if name.isupper() else f"KERNELSVM_{name.upper()}"] = str(value)
        self._log = tempfile.NamedTemporaryFile(suffix=".log")  # noqa: SIM115
        command = [*launcher, Path(sys.executable).with_name("kernelsvm"), "serve", "--store", store]
        self.process = subprocess.Popen(command, env=variables, stdout=self._log, stderr=self._log)
        try:
            self.url = self.wait_for_log(r"Listening at: (http://\S+)")
        except BaseException:
            self.stop()
            raise

    @property
    def log(self):
        return Path(self._log.name).read_text()

    @property
    def records(self):
        """The log's finished lines, each of which must be JSON."""
        return [json.loads(line) for line in self.log.split("\n")[:-1]]

    def wait_for_log(self, pattern, count=1):
        """What the pattern captures the `count`-th time that it appears in the log."""

        def found():
            assert self.process.poll() is None, self.log
            return re.findall(pattern, self.log)[count - 1 :]

        return wait_until(found, 240)[0]

    def request(self, method, path, **options):
        """Each call opens a new connection, so calls spread over the web workers."""
        with requests.Session() as session:
            session.trust_env = False
            return session.request(method, self.url + path, **{"timeout": 240} | options)

    def get(self, path, **options):
        return self.request("GET", path, **options)

    def post(self, path, json=None, **options):
        return self.request("POST", path, json=json, **options)

    def wait_for_job(self, job_id, states=("succeeded", "failed")):
        def reached():
            job = self.get(f"/jobs/{job_id}").json()
            return job if job["state"] in states else None

        return wait_until(reached)

    def stop(self):
        self.process.terminate()
        try:
            return self.process.wait(60)
        finally:
            self.process.kill()
