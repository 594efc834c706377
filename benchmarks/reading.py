"""What a row costs as CSV, beside the same record as JSON: `python -m benchmarks.reading`.

Each is a whole `/predict` through Flask's test client. The model has two support vectors, so reading is
nearly all of the work. The forms take turns, so that noise falls on all alike.
"""

import json
import statistics
import tempfile
import time
from pathlib import Path

import numpy as np

from kernelsvm.app import create_app
from kernelsvm.settings import Settings
from tests.harness import Server

WIDTH = 10_000
RUNS = 41


def bodies(record: dict[str, float]) -> dict[str, tuple[str, str]]:
    """Each form's content type and text."""
    header, cells = ",".join(record), list(map(repr, record.values()))
    plain = f"{header}\n{','.join(cells)}\n"
    with_gaps = ",".join("" if at % 10 == 1 else cell for at, cell in enumerate(cells))
    return {
        "JSON": ("application/json", json.dumps({"X": [record]})),
        "CSV": ("text/csv", plain),
        "CSV, no header": ("text/csv", plain.partition("\n")[2]),
        "CSV, decimal commas": ("text/csv", plain.replace(",", ";").replace(".", ",")),
        "CSV, a tenth missing": ("text/csv", f"{header}\n{with_gaps}\n"),
    }


def main() -> None:
    rng = np.random.default_rng(0)
    print("| Form | Median ms | Over JSON |\n|---|---|---|")
    names, X = [f"x{at}" for at in range(WIDTH)], rng.normal(size=(3, WIDTH)).round(6).tolist()
    with tempfile.TemporaryDirectory() as store:
        server = Server(store)
        try:
            server.post("/train", {"X": X[:2], "columns": names, "y": [0, 1], "wait": 200}).raise_for_status()
        finally:
            server.stop()
        client = create_app(Settings(store=Path(store))).test_client()
        forms = bodies(dict(zip(names, X[2], strict=True)))
        seconds, scores = {form: [] for form in forms}, {}
        for _ in range(RUNS):
            for form, (kind, text) in forms.items():
                began = time.perf_counter()
                scores[form] = client.post("/predict", data=text, content_type=kind).json["scores"]
                seconds[form].append(time.perf_counter() - began)
    assert scores["JSON"] == scores["CSV"] == scores["CSV, no header"] == scores["CSV, decimal commas"]
    medians = {form: statistics.median(each) for form, each in seconds.items()}
    for form, median in medians.items():
        print(f"| {form} | {1000 * median:.1f} | {median / medians['JSON']:.1f} |")


if __name__ == "__main__":
    main()
