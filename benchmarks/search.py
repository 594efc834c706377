"""Time and peak memory of a similarity search over HTTP. Linux only: `python -m benchmarks.search`."""

import re
import tempfile
import time
from pathlib import Path

import numpy as np
import orjson
from sklearn.neighbors import NearestNeighbors

from tests.harness import Server

N_QUERIES, N_ROWS, N_FEATURES, TOP_K = 2000, 200_000, 10, 10


def peak_megabytes(pid: str) -> float:
    [kilobytes] = re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())
    return int(kilobytes) * 1024 / 1e6


def main() -> None:
    rng = np.random.default_rng(0)
    X, Y = rng.normal(size=(N_QUERIES, N_FEATURES)), rng.normal(size=(N_ROWS, N_FEATURES))
    # The most similar rows by rbf are the nearest ones.
    expected = NearestNeighbors(n_neighbors=TOP_K, algorithm="brute").fit(Y).kneighbors(X)[1]
    extras = {"labels": rng.integers(10, size=N_ROWS), "values": rng.normal(size=N_ROWS)}
    with tempfile.TemporaryDirectory() as store:
        server = Server(store, workers=1)
        try:
            worker = server.wait_for_log(r"Booting worker with pid: (\d+)")
            server.get("/healthz")
            print(f"idle: peak {peak_megabytes(worker):.0f} MB")
            for name, more in (("top_k", {}), ("top_k, labels and values", extras)):
                body = orjson.dumps(
                    {"X": X, "Y": Y, "top_k": TOP_K} | more, option=orjson.OPT_SERIALIZE_NUMPY
                )
                started = time.perf_counter()
                reply = server.post("/kernel/similarity", data=body)
                seconds = time.perf_counter() - started
                found = [[each["index"] for each in row] for row in reply.json()["neighbors"]]
                exact = np.array_equal(found, expected)
                print(f"{name}: {seconds:.2f} s, peak {peak_megabytes(worker):.0f} MB, exact: {exact}")
        finally:
            server.stop()


if __name__ == "__main__":
    main()
