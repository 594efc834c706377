"""Load on one route, from wrk: one thread, eight kept-alive connections."""

import json
import math
import shutil
import signal
import statistics
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import requests

CONNECTIONS = 8
RUNS = 5
_ENOUGH_REPLIES = 150
_TIMEOUT_SECONDS = 60

# wrk's own count of bad statuses starts at 400, so the script keeps another.
_SCRIPT = """
local threads = {}
function setup(thread) table.insert(threads, thread) end
function init(args)
  wrk.method, wrk.body = "POST", io.open(args[1], "rb"):read("*a")
  wrk.headers["Content-Type"] = "application/json"
  refused = 0
end
function response(status) if status ~= 200 then refused = refused + 1 end end
function done(summary, latency)
  local errors = summary.errors
  print(summary.requests, summary.duration, latency:percentile(99), threads[1]:get("refused"),
        errors.connect + errors.read + errors.write + errors.timeout)
end
"""


@dataclass(frozen=True)
class Speed:
    per_second: float
    p99_ms: float


@dataclass(frozen=True)
class Call:
    """One POST of JSON, to send once or over and over."""

    url: str
    document: Any

    @property
    def body(self) -> bytes:
        return json.dumps(self.document, separators=(",", ":")).encode()

    def once(self) -> Any:
        with requests.Session() as session:
            session.trust_env = False
            headers = {"Content-Type": "application/json"}
            reply = session.post(self.url, self.body, headers=headers, timeout=_TIMEOUT_SECONDS)
        if reply.status_code != 200:
            raise RuntimeError(f"{self.url} answered {reply.status_code}, not 200: {reply.text[:500]}")
        return reply.json()

    def repeated(self, seconds: int, connections: int = CONNECTIONS) -> Speed:
        """One run of wrk. Any reply but 200, and any socket error, fails it."""
        with self._wrk(seconds, connections) as wrk:
            return self._speed(wrk)

    @contextmanager
    def repeating(self, connections: int) -> Iterator[list[Speed]]:
        """One run for the length of the block. The list then holds its speed."""
        speeds: list[Speed] = []
        with self._wrk(3600, connections) as wrk:
            try:
                yield speeds
            finally:
                wrk.send_signal(signal.SIGINT)
            speeds.append(self._speed(wrk))

    def _speed(self, wrk: subprocess.Popen[str]) -> Speed:
        counts = wrk.communicate()[0].splitlines()[-1].split()
        replies, duration_us, p99_us, refused, broken = map(float, counts)
        if refused or broken:
            raise RuntimeError(f"{self.url}: {refused:.0f} replies were not 200; {broken:.0f} socket errors.")
        self.once()  # Queues behind the requests that wrk abandoned, which would slow the next run.
        return Speed(replies / duration_us * 1e6, p99_us / 1e3)

    @contextmanager
    def _wrk(self, seconds: int, connections: int) -> Iterator[subprocess.Popen[str]]:
        if shutil.which("wrk") is None:
            raise SystemExit("This benchmark needs wrk: `apt-get install wrk`, or `brew install wrk`.")
        with tempfile.TemporaryDirectory() as folder:
            script, body = Path(folder, "post.lua"), Path(folder, "body.json")
            script.write_text(_SCRIPT)
            body.write_bytes(self.body)
            command = ["wrk", "-t1", f"-c{connections}", f"-d{seconds}s", f"--timeout={_TIMEOUT_SECONDS}s"]
            command += ["-s", str(script), self.url, "--", str(body)]
            with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as wrk:
                yield wrk


def in_turns(calls: list[Call], seconds: int) -> list[Speed]:
    """For each, the medians of five runs, after a second of warming up.

    Requests in flight at the end of a run do not count. That is hard on a slow server, so its runs are up
    to four times as long.
    """
    rates = [max(call.repeated(1).per_second, 1) for call in calls]
    lengths = [max(seconds, min(4 * seconds, math.ceil(_ENOUGH_REPLIES / rate))) for rate in rates]
    rounds = [list(map(Call.repeated, calls, lengths)) for _ in range(RUNS)]
    if not all(run.per_second for runs in rounds for run in runs):
        raise RuntimeError("A server gave no reply in a whole run. Run for longer.")
    return [
        Speed(
            statistics.median(run.per_second for run in runs), statistics.median(run.p99_ms for run in runs)
        )
        for runs in zip(*rounds, strict=True)
    ]
