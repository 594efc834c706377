"""What the learned kernel costs, and what noise does to it: `python -m benchmarks.learned`.

`size` trains on generated rows of 30 numbers. `rate` asks for one row at a time, of 10,000-row models.
`noise` adds 50 columns of normal noise to each of the quality tables.
"""

import argparse

import numpy as np
import pandas as pd

from benchmarks.load import Call, in_turns
from benchmarks.quality import OURS, run_ours, run_peer
from benchmarks.serving import exit_on_sigterm, our_server
from benchmarks.tables import Case, split, tables
from tests.harness import Server

SIZES, WIDTH, TEST_ROWS = (2_000, 20_000, 200_000), 30, 10_000
RATE_ROWS = 10_000
N_NOISE = 50


def generated(n_rows: int) -> Case:
    """Ten columns act together, ten act faintly, and ten not at all. The noise has a deviation of 0.3."""
    random = np.random.default_rng(0)
    X = random.normal(size=(TEST_ROWS + n_rows, WIDTH)).round(4)
    y = np.sin(X[:, 0] * X[:, 1]) + abs(X[:, 2] - X[:, 3]) + (X[:, 4] > 0.5) * X[:, 5]
    y += np.tanh(X[:, 6:10].sum(axis=1)) + 0.1 * X[:, 10:20].sum(axis=1) + random.normal(0, 0.3, len(X))
    frame = pd.DataFrame(X, columns=[f"x{at}" for at in range(WIDTH)]).assign(y=y.round(4))
    return Case(frame[TEST_ROWS:], frame[:TEST_ROWS], "y", "regression")


def report_size(server: Server) -> None:
    print("    Rows  solver    seconds  peak MB   RMSE   CatBoost's seconds and RMSE")
    for n_rows in SIZES:
        case = generated(n_rows)
        (ours, card), theirs = run_ours(server, OURS["learned"], case), run_peer("catboost", case)
        solver, peak = card["solver"]["name"], card["solver"]["peak_memory_bytes"] / 1e6
        print(
            f"{n_rows:8,}  {solver:8} {ours.fit_seconds:8.1f} {peak:8,.0f} "
            f"{ours.error:6.3f}   {theirs.fit_seconds:.1f} and {theirs.error:.3f}",
            flush=True,
        )


def report_rate(server: Server) -> None:
    print("One-row /predict, requests a second: default, learned, ratio")
    cases = {table["file"]: split(table, 0) for table in tables()} | {"generated": generated(RATE_ROWS)}
    for name, case in cases.items():
        whole = pd.concat([case.train, case.test])
        if len(whole) >= RATE_ROWS:
            case, rates = case._replace(train=whole[:RATE_ROWS]), []
            row = case.test.drop(columns=case.target).iloc[:1].to_dict("records")
            for side in ("default", "learned"):
                run_ours(server, OURS[side], case)
                call = Call(f"{server.url}/predict", {"model": "table", "X": row})
                rates.append(in_turns([call], 1)[0].per_second)
            print(f"{name:20} {rates[0]:7,.0f} {rates[1]:7,.0f} {rates[1] / rates[0]:6.2f}", flush=True)


def with_noise(case: Case, seed: int) -> Case:
    random, names = np.random.default_rng(seed), [f"noise{at}" for at in range(N_NOISE)]
    train, test = (
        frame.join(pd.DataFrame(random.normal(size=(len(frame), N_NOISE)).round(4), frame.index, names))
        for frame in (case.train, case.test)
    )
    return case._replace(train=train, test=test)


def report_noise(server: Server) -> None:
    print("Error with noise over error without, and the noise's importance; means of three splits")
    for table in tables():
        figures = []
        for seed in range(3):
            clean, _ = run_ours(server, OURS["learned"], split(table, seed))
            noisy, card = run_ours(server, OURS["learned"], with_noise(split(table, seed), seed))
            share = sum(each["share"] for each in card["importances"] if each["column"].startswith("noise"))
            figures.append((clean.error, noisy.error, share))
        before, after, share = np.mean(figures, axis=0)
        print(f"{table['file']:20} {after / before:6.3f} {share:7.1%}", flush=True)


def main() -> None:
    reports = {"size": report_size, "rate": report_rate, "noise": report_noise}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--parts", nargs="+", choices=reports, default=reports)
    parts = parser.parse_args().parts
    exit_on_sigterm()
    with our_server() as server:
        run_ours(server, {}, generated(100))  # The first job waits for the worker to start.
        for name in parts:
            reports[name](server)


if __name__ == "__main__":
    main()
