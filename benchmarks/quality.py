"""Our default, `tune` and the learned kernel beside gradient boosting: `python -m benchmarks.quality`.

Rows whose features repeat are dropped. After a shuffle, the first quarter is the test set and the rest is
trained on. Error is 1 - ROC AUC for two classes, the error rate for more, and RMSE for regression. Every side
has its defaults and all the cores. Our times are of whole HTTP calls that send CSV.
"""

import argparse
import statistics
from functools import partial
from typing import Any, NamedTuple

import numpy as np
from catboost import CatBoostClassifier, CatBoostRegressor
from lightgbm import LGBMClassifier, LGBMRegressor
from sklearn.ensemble import HistGradientBoostingClassifier, HistGradientBoostingRegressor

from benchmarks.serving import exit_on_sigterm, our_server
from benchmarks.tables import Case, send, split, tables, timed
from tests.harness import Server

OURS = {"default": {}, "tune": {"tune": "true"}, "learned": {"kernel": "learned"}}
PEERS = {
    "hist": (HistGradientBoostingClassifier, HistGradientBoostingRegressor, {"random_state": 0}),
    "lightgbm": (LGBMClassifier, LGBMRegressor, {"verbose": -1}),
    "catboost": (CatBoostClassifier, CatBoostRegressor, {"verbose": 0, "allow_writing_files": False}),
}


class Result(NamedTuple):
    error: float
    fit_seconds: float
    predict_seconds: float


def run_ours(server: Server, options: dict[str, Any], case: Case) -> tuple[Result, dict[str, Any]]:
    """With the model's card."""
    card, fitting = send(
        server, "/train", case.train, target=case.target, task=case.task, wait=3600, **options
    )
    reply, predicting = send(server, "/predict", case.test.drop(columns=case.target))
    return Result(case.error(reply["scores" if case.is_binary else "predictions"]), fitting, predicting), card


def run_peer(name: str, case: Case) -> Result:
    classifier, regressor, options = PEERS[name]
    X, tested = (frame.drop(columns=case.target) for frame in (case.train, case.test))
    if name == "catboost":  # It must be told the categories, and takes no gap in them.
        words = list(X.select_dtypes("category"))
        X, tested = (
            each.astype(dict.fromkeys(words, object)).fillna(dict.fromkeys(words, "")) for each in (X, tested)
        )
        options = options | {"cat_features": words}
    model = (regressor if case.task == "regression" else classifier)(**options)
    _, fitting = timed(lambda: model.fit(X, np.asarray(case.train[case.target])))
    answers, predicting = timed(partial(model.predict_proba if case.is_binary else model.predict, tested))
    return Result(case.error(answers[:, 1] if case.is_binary else answers), fitting, predicting)


def report(results: list[dict[str, Result]]) -> None:
    """`results` has each side's mean over the splits, for each table."""
    peers = [name for name in results[0] if name in PEERS]
    print("\nGeometric means of our figure over the peer's: error, fit time, prediction time")
    for side in (name for name in results[0] if name in OURS):
        for peer in peers:
            ratios = np.array([np.divide(each[side], each[peer]) for each in results])
            means = "  ".join(f"{statistics.geometric_mean(column):6.3f}" for column in ratios.T)
            print(f"{side:8} over {peer:9} {means}")
        if peers:
            worst = max(each[side].error / min(each[peer].error for peer in peers) for each in results)
            print(f"{side:8} on its worst table: {worst:.3f} of the best peer's error")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--splits", type=int, default=3, help="shuffles, with seeds from 0 (default: 3)")
    parser.add_argument("--sides", nargs="+", choices=[*OURS, *PEERS], default=[*OURS, *PEERS])
    arguments, results = parser.parse_args(), []
    exit_on_sigterm()
    with our_server() as server:
        run_ours(server, {}, split(tables()[-1], 0))  # The first job waits for the worker to start.
        for table in tables():
            runs: dict[str, list[Result]] = {side: [] for side in arguments.sides}
            for case in (split(table, seed) for seed in range(arguments.splits)):
                for side, own in runs.items():
                    own.append(
                        run_ours(server, OURS[side], case)[0] if side in OURS else run_peer(side, case)
                    )
            results.append({side: Result(*np.mean(own, axis=0)) for side, own in runs.items()})
            for side, (error, fitting, predicting) in results[-1].items():
                figures = f"error {error:10.4g}  fit {fitting:7.2f} s  predict {predicting:6.3f} s"
                print(f"{table['file']:20} {side:9} {figures}", flush=True)
    report(results)


if __name__ == "__main__":
    main()
