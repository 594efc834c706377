"""What the job machinery costs: `python -m benchmarks.jobs`.

A whole `/train` call on iris, beside 100 bare `SVC().fit` calls. Then a fit and one-row `/predict` on the
digits model, each alone and beside the other.
"""

import json
import statistics
import time
from collections.abc import Callable

import numpy as np
from sklearn.datasets import load_iris
from sklearn.svm import SVC

from benchmarks.load import CONNECTIONS, Speed
from benchmarks.serving import Digits, exit_on_sigterm, our_server, serve_digits, train
from tests.harness import Server

BARE_FITS = 100
WARM_UPS, ROUNDS = 3, 15
SHARING_RUNS, FIT_ROWS, IDLE_SECONDS = 5, 30_000, 5


def _milliseconds(call: Callable[[], object]) -> float:
    began = time.perf_counter()
    call()
    return (time.perf_counter() - began) * 1e3


def report_train(server: Server) -> None:
    X, y = load_iris(return_X_y=True)
    rows, labels = X.tolist(), y.tolist()
    calls, fits = [], []
    for _ in range(WARM_UPS + ROUNDS):
        calls.append(_milliseconds(lambda: train(server, model="iris", X=rows, y=labels)))
        time.sleep(0.2)  # Whatever the service does after its reply must not slow the other side.
        fits.append(_milliseconds(lambda: [SVC().fit(X, y) for _ in range(BARE_FITS)]))
    ours, theirs = statistics.median(calls[WARM_UPS:]), statistics.median(fits[WARM_UPS:])
    print(f"/train on iris {ours:.0f} ms, {BARE_FITS} SVC().fit calls {theirs:.0f} ms (medians of {ROUNDS})")
    print(f"One /train takes as long as {ours / theirs * BARE_FITS:.0f} bare fits", flush=True)


def report_sharing(server: Server) -> None:
    call, random = serve_digits(server, Digits())[1], np.random.default_rng(0)
    X, y = random.normal(size=(FIT_ROWS, 10)).round(3).tolist(), random.integers(2, size=FIT_ROWS).tolist()
    body = json.dumps({"model": "beside", "X": X, "y": y, "C": 10, "solver": "block", "wait": 300})

    def fit() -> float:
        return _milliseconds(lambda: server.post("/train", data=body).raise_for_status()) / 1e3

    def beside(connections: int) -> tuple[float, Speed]:
        with call.repeating(connections) as speeds:
            seconds = fit()
        return seconds, speeds[0]

    fit(), call.repeated(1)
    print("\nConnections   fit s, alone and beside   ratio   p99 ms, alone and beside   ratio   requests/s")
    for connections in (CONNECTIONS, 1):
        for _ in range(SHARING_RUNS):
            alone, idle = fit(), call.repeated(IDLE_SECONDS, connections)
            seconds, busy = beside(connections)
            print(
                f"{connections:<14}{alone:>10.2f}{seconds:>13.2f}{seconds / alone:>8.2f}"
                f"{idle.p99_ms:>14.2f}{busy.p99_ms:>13.2f}{busy.p99_ms / idle.p99_ms:>8.2f}"
                f"   {idle.per_second:,.0f} and {busy.per_second:,.0f}",
                flush=True,
            )


def main() -> None:
    exit_on_sigterm()
    with our_server() as server:
        report_train(server)
        report_sharing(server)


if __name__ == "__main__":
    main()
