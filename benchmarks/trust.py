"""Whether coverage and drift keep their promises on public tables: `python -m benchmarks.trust`.

The tables and splits are those of `benchmarks.quality`. Coverage is the share of test rows whose interval or
set at 0.9 holds the truth. A false alarm is drift at level 0.05 in 300 rows that training did not see. A
shift adds half a standard deviation to one of ten columns, and is found if that column is named first.
"""

import argparse
import math
from typing import Any

import numpy as np
import pandas as pd

from benchmarks.serving import exit_on_sigterm, our_server
from benchmarks.tables import Case, send, split, tables
from tests.harness import Server

SIDES: dict[str, dict[str, Any]] = {"rbf": {"cv": 5}, "learned": {"kernel": "learned"}}
COVERAGE, N_ROWS, N_COLUMNS, N_DRAWS = 0.9, 300, 10, 200


def train(server: Server, case: Case, side: str) -> int:
    """The number of held-out rows."""
    server.request("DELETE", "/models/table")  # Or a weak version would not take over its name.
    card, _ = send(server, "/train", case.train, target=case.target, task=case.task, wait=3600, **SIDES[side])
    return card["metrics"].get("held_out", card)["n_samples"]


def covered(server: Server, case: Case) -> float:
    reply, _ = send(server, "/predict", case.test.drop(columns=case.target), coverage=COVERAGE)
    if case.task == "regression":
        (low, high), truth = np.transpose(reply["intervals"]), case.test[case.target]
        return float(np.mean((low <= truth) & (truth <= high)))
    pairs = zip(case.test[case.target], reply["label_sets"], strict=True)
    return float(np.mean([label in labels for label, labels in pairs]))


def samples(case: Case) -> list[pd.DataFrame]:
    """No two share a row."""
    rows = case.test.drop(columns=case.target)
    return [rows[at : at + N_ROWS] for at in range(0, len(rows) - N_ROWS + 1, N_ROWS)]


def independent_alarms(server: Server, case: Case) -> list[bool]:
    """One model's tests share its sample, and so its luck. Here each test has a model of its own."""
    alarms = []
    for seed in range(N_DRAWS):
        rows = pd.concat([case.train, case.test]).sample(1000 + N_ROWS, random_state=seed)
        server.request("DELETE", "/models/table")
        send(server, "/train", rows[N_ROWS:], target=case.target, task=case.task, wait=3600)
        alarms.append(send(server, "/drift", rows[:N_ROWS].drop(columns=case.target))[0]["drifted"])
    return alarms


def shifts_found(server: Server, case: Case, side: str) -> list[bool]:
    """For a model of the table's first ten columns, or fewer: each numeric one is shifted in turn."""
    kept = list(case.train.columns.drop(case.target)[:N_COLUMNS])
    train(server, case._replace(train=case.train[[*kept, case.target]]), side)
    fresh, found = samples(case), []
    for at, name in enumerate(case.train[kept].select_dtypes("number")):
        rows = fresh[at % len(fresh)][kept]
        reply, _ = send(server, "/drift", rows.assign(**{name: rows[name] + case.train[name].std() / 2}))
        found.append(
            reply["drifted"] and reply["columns"][0]["drifted"] and reply["columns"][0]["name"] == name
        )
    return found


def measure(server: Server, cases: list[Case], side: str) -> tuple[float, list[bool], list[bool]]:
    coverages, variances, alarms = [], [], []
    for case in cases:
        n_held_out = train(server, case, side)
        coverages.append(covered(server, case))
        variances.append(COVERAGE * (1 - COVERAGE) * (1 / len(case.test) + 1 / n_held_out))
        alarms += [send(server, "/drift", rows)[0]["drifted"] for rows in samples(case)]
    explaining = send(server, "/predict", cases[-1].test[:10], explain_columns="true")[1] / 10
    found, error = shifts_found(server, cases[0], side), math.sqrt(sum(variances)) / len(cases)
    print(
        f"{side:8} coverage {np.mean(coverages):.3f} +- {error:.3f}",
        f"false alarms {sum(alarms)} of {len(alarms):2}",
        f"shifts found {sum(found)} of {len(found)}",
        f"explaining a row {1000 * explaining:.0f} ms",
        sep="  ",
        flush=True,
    )
    return float(np.mean(coverages)), alarms, found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--splits", type=int, default=3, help="shuffles, with seeds from 0 (default: 3)")
    n_splits = parser.parse_args().splits
    results: dict[str, list[tuple[float, list[bool], list[bool]]]] = {side: [] for side in SIDES}
    independent: list[bool] = []
    exit_on_sigterm()
    with our_server() as server:
        for table in tables():
            independent += independent_alarms(server, split(table, 0))
            for side, own in results.items():
                print(f"{table['file']:20} ", end="")
                own.append(measure(server, [split(table, seed) for seed in range(n_splits)], side))
    print(f"false alarms, each with a model of its own: {sum(independent)} of {len(independent)}")
    for side, own in results.items():
        coverages, alarms, found = zip(*own, strict=True)
        alarms, found = np.concatenate(alarms), np.concatenate(found)
        print(f"{side:8} mean coverage {np.mean(coverages):.3f}", end="  ")
        print(f"false alarms {alarms.sum()} of {len(alarms)}  shifts found {found.sum():.0f} of {len(found)}")


if __name__ == "__main__":
    main()
