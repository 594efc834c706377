"""a9a through a real server, beside scikit-learn: `python -m benchmarks.a9a`."""

import tempfile
import time
from pathlib import Path

import numpy as np
from sklearn.svm import SVC

from benchmarks.datasets import SETS, svmlight
from tests.harness import Server


def main() -> None:
    X, y, C, gamma, _ = SETS["a9a"]()
    test_X, test_y = svmlight("bench/a9a.t", X.shape[1])
    kernels = {
        "rbf": {"type": "rbf", "gamma": gamma},
        "formula": {"type": "formula", "formula": "exp(-g * sqdist(x, y))", "params": {"g": gamma}},
    }
    began = time.perf_counter()
    reference = SVC(C=C, gamma=gamma, cache_size=2000).fit(X, y)
    reference_seconds = time.perf_counter() - began
    print(f"scikit-learn  fit {reference_seconds:6.2f} s  accuracy {reference.score(test_X, test_y):.4%}")

    body = {"X": X.tolist(), "y": y.tolist(), "C": C, "scale": "none"}
    with tempfile.TemporaryDirectory() as store:
        server = Server(Path(store))
        try:
            for name, kernel in kernels.items():
                fits = [
                    server.post("/train", json=body | {"kernel": kernel}).json()["solver"] for _ in range(3)
                ]
                seconds = np.median([fit["seconds"] for fit in fits])
                predictions = server.post("/predict", json={"X": test_X.tolist()}).json()["predictions"]
                print(
                    f"{name:12}  fit {seconds:6.2f} s  accuracy {np.mean(predictions == test_y):.4%}  "
                    f"{reference_seconds / seconds:.1f} times as fast  KKT gap {fits[-1]['kkt_gap']:.1e}  "
                    f"peak {max(fit['peak_memory_bytes'] for fit in fits) / 1e6:.0f} MB"
                )
        finally:
            server.stop()


if __name__ == "__main__":
    main()
