"""The public tables on which answers are judged, their splits, and sending them to a server."""

import json
import time
from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from sklearn.metrics import roc_auc_score, root_mean_squared_error

from benchmarks.datasets import path
from tests.harness import Server


class Case(NamedTuple):
    train: pd.DataFrame
    test: pd.DataFrame
    target: str
    task: str

    @property
    def is_binary(self) -> bool:
        return self.task == "classification" and self.train[self.target].nunique() == 2

    def error(self, answers: Any) -> float:
        """`answers` are predictions, or for two classes the scores of the one that sorts last."""
        truth = np.asarray(self.test[self.target])
        if self.task == "regression":
            return root_mean_squared_error(truth, answers)
        if self.is_binary:
            return 1 - roc_auc_score(truth == max(truth), answers)
        return float(np.mean(truth != np.ravel(answers)))


def tables() -> list[dict[str, Any]]:
    return json.loads(path("quality/index.json").read_text())


def split(table: dict[str, Any], seed: int) -> Case:
    frame = pd.read_csv(path(f"quality/{table['file']}"), sep=table["sep"]).drop(columns=table["ignore"])
    frame = frame.drop_duplicates(frame.columns.drop(table["target"]))
    frame = frame.astype(dict.fromkeys(frame.select_dtypes(exclude=["number", "bool"]), "category"))
    frame = frame.iloc[np.random.default_rng(seed).permutation(len(frame))]
    return Case(frame[len(frame) // 4 :], frame[: len(frame) // 4], table["target"], table["task"])


def timed(call: Callable[[], Any]) -> tuple[Any, float]:
    began = time.perf_counter()
    return call(), time.perf_counter() - began


def send(server: Server, route: str, frame: pd.DataFrame, **query: Any) -> tuple[dict[str, Any], float]:
    """The reply, and the call's seconds."""
    body, query = frame.to_csv(index=False).encode(), {"model": "table", "header": "true", **query}
    reply, seconds = timed(lambda: server.post(route, data=body, params=query, timeout=3600))
    if reply.status_code not in (200, 201):
        raise RuntimeError(f"{route} answered {reply.status_code}: {reply.text[:500]}")
    return reply.json(), seconds
