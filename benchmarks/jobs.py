"""What the job machinery costs: `python -m benchmarks.jobs`.

A whole `/train` call on iris, beside 100 bare `SVC().fit` calls. Then the p99 of one-row `/predict` on the
digits model, with and without a long fit running.
"""

import argparse
import statistics
import time
from collections.abc import Callable

import numpy as np
from sklearn.datasets import load_iris
from sklearn.svm import SVC

from benchmarks.load import CONNECTIONS, Call, Speed
from benchmarks.serving import Digits, exit_on_sigterm, our_server, serve_digits, train
from tests.harness import Server, wait_until

BARE_FITS = 100
WARM_UPS, ROUNDS = 3, 15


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


def start_long_fit(server: Server) -> str:
    """The job of an exact fit to random labels, once its solver is at work. It would take minutes."""
    random = np.random.default_rng(0)
    X, y = random.normal(size=(100_000, 10)).round(3).tolist(), random.integers(2, size=100_000).tolist()
    job_id = train(server, 202, model="long", X=X, y=y, C=1000, solver="block", wait=0)["id"]
    wait_until(lambda: server.get(f"/jobs/{job_id}").json()["state"] != "queued")
    time.sleep(2)
    return job_id


def _speeds(call: Call, seconds: int) -> dict[int, Speed]:
    return {connections: call.measured(seconds, connections) for connections in (1, CONNECTIONS)}


def report_predict(server: Server, seconds: int) -> None:
    call = serve_digits(server, Digits())[1]
    idle = _speeds(call, seconds)
    job_id = start_long_fit(server)
    busy = _speeds(call, seconds)
    job = server.get(f"/jobs/{job_id}").json()
    if job["state"] != "running":
        raise RuntimeError(f"The long fit must outlast the measurement, but its state is {job['state']}.")
    print("\nOne-row /predict     idle p99 ms   during a fit   ratio   requests/s, idle and during")
    for connections, before in idle.items():
        during = busy[connections]
        print(
            f"Connections: {connections:<7}{before.p99_ms:>12.2f}{during.p99_ms:>15.2f}"
            f"{during.p99_ms / before.p99_ms:>8.2f}   {before.per_second:,.0f} and {during.per_second:,.0f}"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=int, default=2, help="the length of each wrk run (default: 2)")
    seconds = parser.parse_args().seconds
    exit_on_sigterm()
    with our_server() as server:
        report_train(server)
        report_predict(server, seconds)


if __name__ == "__main__":
    main()
