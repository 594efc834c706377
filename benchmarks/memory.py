"""Memory, for one request and under load: `python -m benchmarks.memory`.

First what a prediction takes in each format, at a usual size and at ten times it. Then a service that has
3 GB gets large requests from 16 clients for a minute, beside fits. That part fails if the service's processes
together pass the 3 GB, if one of them dies, or if a request is neither served nor clearly refused.
"""

import argparse
import random
import tempfile
import threading
import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from typing import Any

import numpy as np
import orjson
import psutil

from benchmarks.serving import exit_on_sigterm
from tests.harness import Server
from tests.limits.bodies import FORMATS, WORKBOOKS, Request, Table, mixed, numbers, train_models
from tests.limits.peaks import measure, web_workers

USUAL_ROWS, USUAL_SHEET_ROWS = 50_000, 5000
MEMORY_BYTES, N_CLIENTS = 3 * 10**9, 16
LARGE_ROWS, LARGE_SHEET_ROWS = 200_000, 50_000
REFUSALS = {(413, "too_much_memory"), (429, "memory_busy")}


@contextmanager
def _service(**settings: Any) -> Iterator[Server]:
    with tempfile.TemporaryDirectory() as store:
        server = Server(store, **settings)
        try:
            train_models(server)
            yield server
        finally:
            server.stop()


def report_formats() -> None:
    print(f"{'MB':12}" + "".join(f"{title:>9}" for title in ("body", "peak", "claim") * 2))
    with _service(workers=1) as server:
        for kind in FORMATS:
            measure(server, Table(numbers(200)).request(kind, "numbers"))
            line = f"{kind:12}"
            for times in (1, 10):
                n_rows = times * (USUAL_SHEET_ROWS if kind in WORKBOOKS else USUAL_ROWS)
                request = Table(numbers(n_rows)).request(kind, "numbers")
                reply, *sizes = measure(server, request)
                reply.raise_for_status()
                line += "".join(f"{size / 1e6:9.0f}" for size in (len(request.body or b""), *sizes))
            print(line, flush=True)


def _json(path: str, **body: Any) -> Request:
    return Request(path, orjson.dumps(body, option=orjson.OPT_SERIALIZE_NUMPY), {})


def _large_requests() -> dict[str, Request]:
    tables = {n_rows: Table(numbers(n_rows)) for n_rows in (LARGE_ROWS, LARGE_SHEET_ROWS)}
    sent = {
        kind: tables[LARGE_SHEET_ROWS if kind in WORKBOOKS else LARGE_ROWS].request(kind, "numbers")
        for kind in FORMATS
    }
    rows, others = tables[LARGE_ROWS].matrix, Table(mixed(LARGE_ROWS // 2))
    return sent | {
        "categories csv": others.request("csv", "mixed"),
        "categories parquet": others.request("parquet", "mixed"),
        "evaluate": _json("/evaluate", model="numbers", X=rows, y=np.arange(len(rows)) % 2),
        "matrix": _json("/kernel/similarity", X=rows[:4000]),
        "neighbours": _json("/kernel/similarity", X=rows[:2000], Y=rows, top_k=10),
        "too large": Table(numbers(4 * LARGE_ROWS)).request("jsonl", "numbers"),
    }


def _total_bytes(master: psutil.Process) -> int:
    total = 0
    for process in (master, *master.children(recursive=True)):
        with suppress(psutil.Error):
            total += process.memory_full_info().pss
    return total


def report_load(seconds: float) -> None:
    requests, done, outcomes = _large_requests(), threading.Event(), Counter[tuple[str, int, str]]()
    rows = np.random.default_rng(0).normal(size=(20_000, 30)).round(3)
    # Squared loss is the hungriest of the solvers.
    fit = _json("/train", X=rows, y=rows[:, 0] * rows[:, 1] > 0, loss="squared", C=100, wait=3600)

    def send(name: str, request: Request) -> bool:
        """False if it is to be sent again."""
        reply = server.post(request.path, data=request.body, headers=request.headers, timeout=3600)
        if reply.ok and not reply.content.endswith(b"}"):
            raise RuntimeError(f"The reply to {name} was cut short.")
        outcomes[name, reply.status_code, "" if reply.ok else reply.json()["code"]] += 1
        time.sleep(int(reply.headers["Retry-After"]) if reply.status_code == 429 else 0)
        return reply.status_code != 429

    def client(number: int) -> None:
        # Each kind is sent until it has its answer, even after the time is up. Then they come at random.
        for name in list(requests)[number::N_CLIENTS]:
            while not send(name, requests[name]):
                pass
        draws = random.Random(number)
        while not done.is_set():
            send(*draws.choice(list(requests.items())))

    def trainer() -> None:
        while not done.is_set():
            send("fit", fit)

    def prober() -> list[float]:
        times = []
        while not done.wait(0.25):
            began = time.perf_counter()
            server.get("/healthz").raise_for_status()
            times.append(time.perf_counter() - began)
        return times

    with _service(workers="", memory_bytes=MEMORY_BYTES) as server, ThreadPoolExecutor(N_CLIENTS + 2) as pool:
        master, workers = psutil.Process(server.process.pid), web_workers(server)
        resting = peak = _total_bytes(master)
        probes, ends = pool.submit(prober), time.monotonic() + seconds
        tasks = [pool.submit(trainer), *(pool.submit(client, number) for number in range(N_CLIENTS))]
        try:
            while not all(task.done() for task in tasks):
                peak = max(peak, _total_bytes(master))
                time.sleep(0.1)
                if time.monotonic() > ends:
                    done.set()
        finally:
            done.set()
        for task in tasks:
            task.result()
        has_lost_one = web_workers(server) != workers or "is gone" in server.log

    for (name, status, code), count in sorted(outcomes.items()):
        print(f"{name:20}{status} {code:18}{count:4}")
    by_status = Counter(status for _, status, _ in outcomes.elements())
    print(f"\nBy status: {dict(sorted(by_status.items()))}")
    print(f"All processes: {resting / 1e6:,.0f} MB at rest, {peak / 1e6:,.0f} MB at the peak")
    print(f"/healthz: median {np.median(probes.result()):.2f} s, longest {max(probes.result()):.2f} s")
    is_unclear = any(status >= 300 and (status, code) not in REFUSALS for _, status, code in outcomes)
    if peak >= MEMORY_BYTES or has_lost_one or is_unclear or not outcomes["fit", 201, ""]:
        raise SystemExit("The service did not stay steady.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=("formats", "load"))
    parser.add_argument("--seconds", type=float, default=60, help="the length of the load (default: 60)")
    arguments = parser.parse_args()
    exit_on_sigterm()
    if arguments.only != "load":
        report_formats()
    if arguments.only != "formats":
        report_load(arguments.seconds)


if __name__ == "__main__":
    main()
