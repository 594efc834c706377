"""The digits model over HTTP, beside MLServer, BentoML and MLflow: `python -m benchmarks.serving`.

Peers have telemetry, metrics and access logs off. For each size of request, a short trial picks the best of
a peer's settings. kernelsvm runs with its defaults, and its replies hold scores as well as labels.
"""

import argparse
import os
import pickle
import signal
import socket
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from types import ModuleType
from typing import Any

import numpy as np
import requests
from sklearn.datasets import load_digits
from sklearn.svm import SVC

from benchmarks.environments import ROOT, peer_environment
from benchmarks.load import CONNECTIONS, RUNS, Call, in_turns
from benchmarks.peers import bentoml_peer, mlflow_peer, mlserver_peer
from tests.harness import Server, descendants, is_running, wait_until

PEERS = (mlserver_peer, bentoml_peer, mlflow_peer)
SIZES = (1, 1000)
C, GAMMA, TRAINING_ROWS = 10, 0.001, 1257
OURS, STOCK, EMPTY = "kernelsvm", "On a stock worker", "Empty Flask route"
STOCK_WORKERS = (("sync", 1), ("gthread", 1), ("gthread", 8))  # Each with its threads.


@dataclass(frozen=True)
class Side:
    name: str
    n_rows: int
    call: Call
    setting: str = ""


class Digits:
    """The data, and the scikit-learn model that the peers serve and every side must agree with."""

    def __init__(self) -> None:
        self.X, self.y = load_digits(return_X_y=True)
        self.model = SVC(C=C, gamma=GAMMA).fit(self.X[:TRAINING_ROWS], self.y[:TRAINING_ROWS])

    def rows(self, n_rows: int) -> np.ndarray:
        return self.X[-n_rows:]

    def check(self, side: str, n_rows: int, predictions: list[int]) -> None:
        if predictions != self.model.predict(self.rows(n_rows)).tolist():
            raise RuntimeError(f"{side} and scikit-learn predict differently on {n_rows} rows.")


def exit_on_sigterm() -> None:
    """Python would otherwise die on the spot, and leave the servers running."""
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))


@contextmanager
def our_server() -> Iterator[Server]:
    with tempfile.TemporaryDirectory() as store:
        server = Server(store, workers="")  # Empty asks for the service's default.
        try:
            yield server
        finally:
            server.stop()


def train(server: Server, expected: int = 201, **options: Any) -> dict[str, Any]:
    reply = server.post("/train", options)
    if reply.status_code != expected:
        raise RuntimeError(f"/train answered {reply.status_code}, not {expected}: {reply.text[:500]}")
    return reply.json()


def serve_digits(server: Server, digits: Digits) -> dict[int, Call]:
    """Trains the model, and gives a checked call for each size of request."""
    X, y = digits.X[:TRAINING_ROWS].tolist(), digits.y[:TRAINING_ROWS].tolist()
    kernel = {"type": "rbf", "gamma": GAMMA}
    train(server, model="digits", X=X, y=y, C=C, kernel=kernel, scale="none")
    calls = {
        n: Call(f"{server.url}/predict", {"model": "digits", "X": digits.rows(n).tolist()}) for n in SIZES
    }
    for n_rows, call in calls.items():
        digits.check(OURS, n_rows, call.once()["predictions"])
    return calls


def _free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def _stop(process: subprocess.Popen[bytes]) -> None:
    family = descendants(process.pid)  # BentoML's workers leave the process group.
    with suppress(ProcessLookupError):
        os.killpg(process.pid, signal.SIGTERM)
    with suppress(subprocess.TimeoutExpired):
        process.wait(5)
    with suppress(ProcessLookupError):
        os.killpg(process.pid, signal.SIGKILL)
    for pid in filter(is_running, family):
        with suppress(ProcessLookupError):
            os.kill(pid, signal.SIGKILL)
    process.wait()


@contextmanager
def _running(command: list[str], folder: Path, variables: dict[str, str], probe: Call) -> Iterator[None]:
    """A server, from when it answers `probe`. If anything fails, the end of its log goes with the error."""

    def answers() -> bool:
        if process.poll() is not None:
            raise RuntimeError(f"{command[0]} exited with status {process.returncode}.")
        with suppress(requests.ConnectionError, RuntimeError):  # Some listen before their model has loaded.
            probe.once()
            return True
        return False

    log = folder / "server.log"
    with log.open("wb") as out:
        process = subprocess.Popen(
            command, cwd=folder, env=os.environ | variables, stdout=out, stderr=out, start_new_session=True
        )
    try:
        wait_until(answers, 90)
        yield
    except Exception as error:
        error.add_note(f"The log of {command[0]} ends:\n{log.read_text()[-2000:]}")
        raise
    finally:
        _stop(process)


@contextmanager
def _peer_server(peer: ModuleType, setting: dict[str, Any], digits: Digits) -> Iterator[dict[int, Call]]:
    """The peer at one setting, with a checked call for each size of request."""
    programs = peer_environment(peer.NAME.lower())
    variables = peer.VARIABLES | {"PATH": f"{programs}{os.pathsep}{os.environ['PATH']}"}
    port = _free_port()
    calls = {n: Call(f"http://127.0.0.1:{port}{peer.ROUTE}", peer.document(digits.rows(n))) for n in SIZES}
    with tempfile.TemporaryDirectory() as name:
        folder, model = Path(name), Path(name, "digits.pickle")
        model.write_bytes(pickle.dumps(digits.model))
        with _running(peer.command(model, folder, port, setting), folder, variables, calls[1]):
            for n_rows, call in calls.items():
                digits.check(peer.NAME, n_rows, peer.predictions(call.once()))
            yield calls


def _trial(call: Call) -> float:
    call.repeated(1)
    return call.repeated(2).per_second


def _best_settings(side: str, servers: dict[str, dict[int, Call]]) -> Iterator[Side]:
    for n_rows in SIZES:
        rates = {setting: _trial(calls[n_rows]) for setting, calls in servers.items()}
        for setting, rate in rates.items():
            print(f"  trial: {side}, {n_rows} rows, {setting}: {rate:,.0f}/s", file=sys.stderr)
        best = max(rates, key=rates.__getitem__)
        yield Side(side, n_rows, servers[best][n_rows], best)


def peer_sides(peer: ModuleType, digits: Digits, stack: ExitStack) -> Iterator[Side]:
    servers = {
        " ".join(f"{name}={value}" for name, value in setting.items()): stack.enter_context(
            _peer_server(peer, setting, digits)
        )
        for setting in peer.SETTINGS
    }
    return _best_settings(peer.NAME, servers)


@contextmanager
def _own_script(name: str, ours: dict[int, Call], *arguments: Any) -> Iterator[dict[int, Call]]:
    """A server from `peers/`, which takes a port and then the arguments, with our calls aimed at it."""
    port = _free_port()
    calls = {n_rows: Call(f"http://127.0.0.1:{port}/predict", call.document) for n_rows, call in ours.items()}
    command = [sys.executable, *map(str, (ROOT / "benchmarks/peers" / name, port, *arguments))]
    with tempfile.TemporaryDirectory() as folder, _running(command, Path(folder), {}, calls[1]):
        yield calls


def our_sides(digits: Digits, stack: ExitStack) -> Iterator[Side]:
    """The service; its application on gunicorn's own workers; and an empty route on its worker."""
    server = stack.enter_context(our_server())
    calls = serve_digits(server, digits)
    empty = stack.enter_context(_own_script("flask_empty.py", calls))
    yield from (Side(name, n, own[n]) for name, own in ((OURS, calls), (EMPTY, empty)) for n in SIZES)
    stock = {
        f"{kind} threads={threads}": stack.enter_context(
            _own_script("stock_worker.py", calls, server.store, kind, threads)
        )
        for kind, threads in STOCK_WORKERS
    }
    yield from _best_settings(STOCK, stock)


def report(sides: list[Side], seconds: int) -> None:
    """The sides take turns, since the machine's speed drifts."""
    speeds = dict(
        zip((side.name for side in sides), in_turns([side.call for side in sides], seconds), strict=True)
    )
    print(f"\n{f'Rows a request: {sides[0].n_rows:,}':<22}{'requests/s':>11}{'p99 ms':>9}  setting")
    for side, speed in zip(sides, speeds.values(), strict=True):
        print(f"{side.name:<22}{speed.per_second:>11,.1f}{speed.p99_ms:>9.1f}  {side.setting}")
    ours, stock, empty = (speeds.pop(name) for name in (OURS, STOCK, EMPTY))
    if speeds:
        name, best = max(speeds.items(), key=lambda item: item[1].per_second)
        print(
            f"{ours.per_second / best.per_second:.2f} times the rate of the best peer, {name},"
            f" with {ours.p99_ms / best.p99_ms:.2f} times its p99"
        )
    print(f"{ours.per_second / stock.per_second:.2f} times the rate on gunicorn's best stock worker")
    print(f"{ours.per_second / empty.per_second:.1%} of the empty route's rate")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=int, default=2, help="the least length of a run (default: 2)")
    parser.add_argument("--no-peers", action="store_true", help="leave out the other systems")
    arguments = parser.parse_args()
    exit_on_sigterm()
    digits = Digits()
    print(f"Digits, {len(digits.model.support_)} support vectors.", end=" ")
    print(
        f"wrk with {CONNECTIONS} connections, medians of {RUNS} runs of {arguments.seconds} s or more.",
        flush=True,
    )
    with ExitStack() as stack:
        sides = list(our_sides(digits, stack))
        for peer in () if arguments.no_peers else PEERS:
            sides += peer_sides(peer, digits, stack)
        for n_rows in SIZES:
            report([side for side in sides if side.n_rows == n_rows], arguments.seconds)


if __name__ == "__main__":
    main()
