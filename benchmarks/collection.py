"""Collections over HTTP: beside FAISS, and at three sizes. Linux only: `python -m benchmarks.collection`."""

import argparse
import statistics
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any

import numpy as np
import pandas as pd
import psutil

from benchmarks.serving import exit_on_sigterm
from kernelsvm import Client
from tests.harness import Server
from tests.limits.peaks import web_workers

SHAPES, TOP_K = ((100_000, 384), (1_000_000, 32)), 10
SIZES, MOST_FOR_DUPLICATES, N_UPSERTS = (10_000, 100_000, 1_000_000), 100_000, 200
FORMULA = "1 / (1 + sqdist(x, y))"
# FAISS's threads spin for a while after a search, and would take the server's cores.
PAUSE_SECONDS = 0.25


@contextmanager
def _service() -> Iterator[tuple[Server, Client]]:
    with tempfile.TemporaryDirectory() as store:
        server = Server(store, workers=1)
        try:
            with Client(server.url) as client:
                client.collection("first").put([[0.0]])  # It waits for the training worker to start.
                yield server, client
        finally:
            server.stop()


def _seconds(call: Callable[[], Any]) -> float:
    began = time.perf_counter()
    call()
    return time.perf_counter() - began


def _in_turns(calls: list[Callable[[], Any]], n_rounds: int = 9, n_calls: int = 3) -> list[float]:
    """Each one's median, from rounds in which they take turns."""
    times: list[list[float]] = [[] for _ in calls]
    for _ in range(n_rounds):
        for own, call in zip(times, calls, strict=True):
            time.sleep(PAUSE_SECONDS)
            own += [_seconds(call) for _ in range(1 + n_calls)][1:]
    return list(map(statistics.median, times))


def _true_neighbors(kernel: str, rows: np.ndarray, query: np.ndarray) -> list[int]:
    rows, query = rows.astype(np.float64), query.astype(np.float64)
    merits = rows @ query
    if kernel != "linear":
        squares = np.einsum("ij,ij->i", rows, rows)
        merits = merits / np.sqrt(squares) if kernel == "cosine" else 2 * merits - squares
    return np.argsort(-merits)[:TOP_K].tolist()


def beside_faiss() -> None:
    import faiss

    print(
        f"{'Shape':16}{'Kernel':24}{'Queries':>8}{'Ours ms':>9}{'FAISS ms':>9}{'Ratio':>7}{'To rbf':>7} Exact"
    )
    random = np.random.default_rng(0)
    with _service() as (_, client):
        for shape in SHAPES:
            rows, queries = (random.standard_normal((n, shape[1]), np.float32) for n in (shape[0], 200))
            for kernel in ("linear", "cosine", "rbf", FORMULA):
                ours, rbf = client.collection("rbf" if kernel == "rbf" else "other"), client.collection("rbf")
                ours.put(rows, kernel=kernel)
                index = (faiss.IndexFlatIP if kernel in ("linear", "cosine") else faiss.IndexFlatL2)(shape[1])
                index.add(rows / np.linalg.norm(rows, axis=1)[:, None] if kernel == "cosine" else rows)
                found = ours.search(queries, top_k=TOP_K)["neighbors"]
                exact = all(
                    [each["id"] for each in found[at]] == _true_neighbors(kernel, rows, queries[at])
                    for at in (0, 99, 199)
                )
                for some in (queries[:1], queries):
                    calls = [partial(ours.search, some, top_k=TOP_K), partial(index.search, some, TOP_K)]
                    own, theirs, *built_in = _in_turns(
                        calls + [partial(rbf.search, some, top_k=TOP_K)] * (kernel == FORMULA)
                    )
                    to_rbf = f"{own / built_in[0]:7.2f}" if built_in else " " * 7
                    case = f"{shape[0]:>9,} x {shape[1]:<4}{kernel:24}{len(some):8}"
                    times = f"{1e3 * own:9.1f}{1e3 * theirs:9.1f}{own / theirs:7.2f}"
                    print(f"{case}{times}{to_rbf} {exact}", flush=True)


def vectors(random: np.random.Generator, n_rows: int) -> np.ndarray:
    return random.standard_normal((n_rows, 32), np.float32)


def records(random: np.random.Generator, n_rows: int) -> pd.DataFrame:
    """Made-up words stand for names and streets. Some are far more common than others."""
    syllables = np.array([first + second for first in "bdfghklmnprstvw" for second in "aeiou"])

    def words(n_distinct: int) -> np.ndarray:
        known = [
            "".join(each) for each in np.random.default_rng(n_distinct).choice(syllables, (n_distinct, 3))
        ]
        return np.array(known, object)[(n_distinct * random.random(n_rows) ** 2).astype(int)]

    return pd.DataFrame(
        {
            "name": words(2000) + " " + words(50_000),
            "street": words(20_000) + " street",
            "town": words(3000),
            "region": words(8),
            "age": random.integers(18, 90, n_rows),
            "income": random.lognormal(10, 1, n_rows).round(),
        }
    )


def _peak_of_jobs(server: Server, call: Callable[[], Any]) -> tuple[float, float]:
    """The call's seconds, and the most resident memory of any job's process meanwhile."""
    master, peaks, done = psutil.Process(server.process.pid), [0], threading.Event()
    before = set(master.children(recursive=True))

    def watch() -> None:
        while not done.wait(0.02):
            for child in set(master.children(recursive=True)) - before:
                with suppress(psutil.Error):
                    peaks.append(child.memory_info().rss)

    (watcher := threading.Thread(target=watch)).start()
    try:
        return _seconds(call), max(peaks)
    finally:
        done.set()
        watcher.join()


def _own_bytes(server: Server) -> int:
    """The web worker's memory that no file backs. Mapped files are shared, and the system may drop them."""
    memory = web_workers(server)[0].memory_info()
    return memory.rss - memory.shared


def at_sizes() -> None:
    heads = (
        "Items",
        "Make s",
        "Files MB",
        "Own MB",
        "1 ms",
        "200 ms",
        "Upsert ms",
        "Worst ms",
        "Pairs s",
        "Job MB",
    )
    print(f"{'':8}" + "".join(f"{each:>10}" for each in heads))
    for make, min_similarity in ((vectors, 0.8), (records, 0.7)):
        for n_items in SIZES:
            random = np.random.default_rng(0)
            rows, queries = make(random, n_items), make(random, 200)
            queries = queries if make is vectors else queries.to_dict("records")
            with _service() as (server, client):
                own = client.collection("own")
                making = _seconds(partial(own.put, rows))
                client.collection("first").search([[0]])
                before, size_bytes = _own_bytes(server), own.card()["size_bytes"]
                one, many = (_in_turns([partial(own.search, some)], 3)[0] for some in (queries[:1], queries))
                held = _own_bytes(server) - before
                replaced = random.integers(2 * n_items, size=N_UPSERTS).tolist()  # Half of them are new.
                upserts = [
                    _seconds(partial(own.upsert, queries[at : at + 1], ids=[replaced[at]]))
                    for at in range(N_UPSERTS)
                ]
                figures = [
                    making,
                    size_bytes / 1e6,
                    held / 1e6,
                    *(1e3 * np.array([one, many, np.median(upserts), max(upserts)])),
                ]
                if n_items <= MOST_FOR_DUPLICATES:
                    seconds, peak = _peak_of_jobs(server, partial(own.duplicates, min_similarity))
                    figures += [seconds, peak / 1e6]
            print(
                f"{make.__name__:8}{n_items:10,}" + "".join(f"{each:10.1f}" for each in figures), flush=True
            )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", nargs="?", choices=("faiss", "sizes"), help="default: both")
    part = parser.parse_args().part
    exit_on_sigterm()
    if part != "sizes":
        beside_faiss()
    if part != "faiss":
        at_sizes()
