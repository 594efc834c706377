"""The default model's error over HistGradientBoosting's, on twelve tables: `python -m benchmarks.quality`.

Rows whose features repeat are dropped. After a shuffle with seed 0, the first quarter is the test set, and at
most 12,000 of the rest are trained on. Error is 1 - ROC AUC for two classes, the error rate for more, and
RMSE for regression. Both sides have their defaults. Ours reads CSV, as `/train` does.
"""

import json
import statistics
from typing import Any

import numpy as np
import pandas as pd
from sklearn.ensemble import HistGradientBoostingClassifier, HistGradientBoostingRegressor
from sklearn.metrics import roc_auc_score, root_mean_squared_error

from benchmarks.datasets import path
from kernelsvm.learning import FitOptions, fit
from kernelsvm.tables import Dataset
from kernelsvm.tables.files import FileOptions, FileRows
from kernelsvm.usecases.train import read_dataset, suited_to

MAX_TRAINING_ROWS = 12_000


def split(table: dict[str, Any]) -> tuple[pd.DataFrame, pd.DataFrame]:
    frame = pd.read_csv(path(f"quality/{table['file']}"), sep=table["sep"]).drop(columns=table["ignore"])
    frame = frame.drop_duplicates(frame.columns.drop(table["target"]))
    frame = frame.astype(dict.fromkeys(frame.select_dtypes(exclude=["number", "bool"]), "category"))
    frame = frame.iloc[np.random.default_rng(0).permutation(len(frame))]
    return frame[len(frame) // 4 :][:MAX_TRAINING_ROWS], frame[: len(frame) // 4]


def as_file(frame: pd.DataFrame) -> FileRows:
    return FileRows(frame.to_csv(index=False).encode(), "X", "text/csv", None, FileOptions(header=True))


def our_error(train: pd.DataFrame, test: pd.DataFrame, target: str, task: str) -> float:
    options = FitOptions(task=task)
    data = read_dataset(as_file(train), options, finds_text=True, target=target)
    model = fit(data.rows, data.encoding.layout, data.y, suited_to(options, data))
    held_out = Dataset.held_out(data.encoding, data.encoding.read(as_file(test)), classes=model.classes)
    metrics = model.evaluate(held_out.rows, held_out.y)
    if task == "regression":
        return metrics["rmse"]
    return 1 - metrics["roc_auc" if len(model.classes) == 2 else "accuracy"]


def peer_error(train: pd.DataFrame, test: pd.DataFrame, target: str, task: str) -> float:
    peer = HistGradientBoostingRegressor if task == "regression" else HistGradientBoostingClassifier
    model = peer(random_state=0).fit(train.drop(columns=target), train[target])
    X, y = test.drop(columns=target), test[target]
    if task == "regression":
        return root_mean_squared_error(y, model.predict(X))
    if len(model.classes_) == 2:
        return 1 - roc_auc_score(y == model.classes_[1], model.decision_function(X))
    return 1 - model.score(X, y)


def main() -> None:
    ratios = []
    for table in json.loads(path("quality/index.json").read_text()):
        case = (*split(table), table["target"], table["task"])
        ours, theirs = our_error(*case), peer_error(*case)
        ratios.append(ours / theirs)
        print(
            f"{table['file']:22} ours {ours:10.4g}  peer {theirs:10.4g}  ratio {ratios[-1]:.2f}", flush=True
        )
    print(f"Geometric mean: {statistics.geometric_mean(ratios):.3f}")


if __name__ == "__main__":
    main()
