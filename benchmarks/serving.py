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

from benchmarks.environments import peer_environment
from benchmarks.load import CONNECTIONS, RUNS, Call, Speed
from benchmarks.peers import bentoml_peer, flask_empty, mlflow_peer, mlserver_peer
from tests.harness import Server, descendants, is_running, wait_until

PEERS = (mlserver_peer, bentoml_peer, mlflow_peer)
SIZES = (1, 1000)
C, GAMMA, TRAINING_ROWS = 10, 0.001, 1257
OURS, EMPTY = "kernelsvm", "Empty Flask route"


@dataclass(frozen=True)
class Result:
    side: str
    n_rows: int
    speed: Speed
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
    programs = peer_environment(peer.NAME.lower(), *peer.REQUIREMENTS)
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


def measure_peer(peer: ModuleType, digits: Digits, seconds: int) -> Iterator[Result]:
    with ExitStack() as stack:
        servers = {
            " ".join(f"{name}={value}" for name, value in setting.items()): stack.enter_context(
                _peer_server(peer, setting, digits)
            )
            for setting in peer.SETTINGS
        }
        for n_rows in SIZES:
            rates = {setting: _trial(calls[n_rows]) for setting, calls in servers.items()}
            for setting, rate in rates.items():
                print(f"  trial: {peer.NAME}, {n_rows} rows, {setting}: {rate:,.0f}/s", file=sys.stderr)
            best = max(rates, key=rates.__getitem__)
            yield Result(peer.NAME, n_rows, servers[best][n_rows].measured(seconds), best)


def measure_ours_and_empty(digits: Digits, seconds: int) -> Iterator[Result]:
    with our_server() as server:
        calls = serve_digits(server, digits)
        yield from (Result(OURS, n_rows, call.measured(seconds)) for n_rows, call in calls.items())
    port = _free_port()
    calls = {
        n_rows: Call(f"http://127.0.0.1:{port}/predict", call.document) for n_rows, call in calls.items()
    }
    command = [sys.executable, flask_empty.__file__, str(port)]
    with tempfile.TemporaryDirectory() as folder, _running(command, Path(folder), {}, calls[1]):
        yield from (Result(EMPTY, n_rows, call.measured(seconds)) for n_rows, call in calls.items())


def report(results: list[Result], n_rows: int) -> None:
    sides = {result.side: result for result in results if result.n_rows == n_rows}
    print(f"\n{f'Rows a request: {n_rows:,}':<22}{'requests/s':>11}{'p99 ms':>9}  setting")
    for side, result in sides.items():
        print(f"{side:<22}{result.speed.per_second:>11,.1f}{result.speed.p99_ms:>9.1f}  {result.setting}")
    ours, empty = sides.pop(OURS).speed, sides.pop(EMPTY).speed
    if sides:
        best = max(sides.values(), key=lambda result: result.speed.per_second)
        print(
            f"{ours.per_second / best.speed.per_second:.2f} times the rate of the best peer, {best.side},"
            f" with {ours.p99_ms / best.speed.p99_ms:.2f} times its p99"
        )
    print(f"{ours.per_second / empty.per_second:.1%} of the empty route's rate")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=int, default=2, help="the least length of a run (default: 2)")
    parser.add_argument("--no-peers", action="store_true", help="only kernelsvm and the empty route")
    arguments = parser.parse_args()
    exit_on_sigterm()
    digits = Digits()
    print(f"Digits, {len(digits.model.support_)} support vectors.", end=" ")
    print(
        f"wrk with {CONNECTIONS} connections, medians of {RUNS} runs of {arguments.seconds} s or more.",
        flush=True,
    )
    results = list(measure_ours_and_empty(digits, arguments.seconds))
    for peer in () if arguments.no_peers else PEERS:
        results += measure_peer(peer, digits, arguments.seconds)
    for n_rows in SIZES:
        report(results, n_rows)


if __name__ == "__main__":
    main()
