"""Time and memory up to a million rows, sent as CSV to a real server: `python -m benchmarks.scale`.

A row is 20 standard normal numbers. Its label is the sign of sin(x0) + x1 x2 + (x3^2 - 1) / 2,
flipped for 5% of the rows.
"""

import io
import tempfile
import time
from pathlib import Path

import numpy as np
import pyarrow as pa
from pyarrow import csv
from sklearn.svm import SVC

from tests.harness import Server, descendants

REFERENCE_ROWS = 100_000


def generated(seed: int, n_rows: int) -> tuple[np.ndarray, np.ndarray]:
    rng = np.random.default_rng(seed)
    X = rng.normal(size=(n_rows, 20)).round(5)
    side = np.sin(X[:, 0]) + X[:, 1] * X[:, 2] + (X[:, 3] ** 2 - 1) / 2 > 0
    return X, (side ^ (rng.random(n_rows) < 0.05)).astype(int)


def as_csv(X: np.ndarray, y: np.ndarray) -> bytes:
    file = io.BytesIO()
    csv.write_csv(pa.table({f"x{at}": X[:, at] for at in range(X.shape[1])} | {"label": y}), file)
    return file.getvalue()


def peak_bytes(pid: int) -> int:
    status = Path(f"/proc/{pid}/status").read_text()
    return 1024 * int(status.partition("VmHWM:")[2].split()[0])


def train(X: np.ndarray, y: np.ndarray, test: bytes, timeout_seconds: float) -> None:
    """On a server of its own, whose peak memory is then this request's."""
    with tempfile.TemporaryDirectory() as store:
        server = Server(Path(store), workers=1)
        try:
            server.post("/train", {"X": [[0], [1]], "y": [0, 1], "wait": 200}).raise_for_status()
            body, began = as_csv(X, y), time.perf_counter()
            options = {"target": "label", "wait": 3600, "timeout_seconds": timeout_seconds}
            reply = server.post("/train", data=body, params=options, timeout=3600)
            seconds, solver = time.perf_counter() - began, reply.json().get("solver")
            assert solver and solver["converged"], reply.text
            web = max(map(peak_bytes, descendants(server.process.pid)))
            accuracy = server.post("/evaluate", data=test).json()["metrics"]["accuracy"]
        finally:
            server.stop()
    print(
        f"kernelsvm     {len(X):9,} rows  {seconds:6.1f} s  accuracy {accuracy:.2%}  {solver['name']:8} "
        f"fit {solver['seconds']:.1f} s, {solver['peak_memory_bytes'] / 1e6:.0f} MB; "
        f"web worker {web / 1e6:.0f} MB",
        flush=True,
    )


def main() -> None:
    (X, y), (test_X, test_y) = generated(0, 1_000_000), generated(1, 20_000)
    began = time.perf_counter()
    reference = SVC(cache_size=2000).fit(X[:REFERENCE_ROWS], y[:REFERENCE_ROWS])
    seconds = time.perf_counter() - began
    accuracy = reference.score(test_X, test_y)
    print(f"scikit-learn  {REFERENCE_ROWS:9,} rows  {seconds:6.1f} s  accuracy {accuracy:.2%}", flush=True)
    for n_rows in (10_000, 100_000, 1_000_000):
        # With scikit-learn's time as its deadline, solver "auto" chooses for itself.
        train(X[:n_rows], y[:n_rows], as_csv(test_X, test_y), round(seconds))


if __name__ == "__main__":
    main()
