"""The benchmark sets with their settings. The files are read from KERNELSVM_DATA_DIR."""

import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import numpy as np
from sklearn.datasets import load_svmlight_file


class Case(NamedTuple):
    X: np.ndarray
    y: np.ndarray
    C: float
    gamma: float
    task: str = "binary"


def path(name: str) -> Path:
    if not (folder := os.environ.get("KERNELSVM_DATA_DIR")):
        sys.exit("Set KERNELSVM_DATA_DIR to the folder of public data sets (see docs/performance.md).")
    return Path(folder, name)


def standardised(X: np.ndarray) -> np.ndarray:
    return np.ascontiguousarray((X - X.mean(axis=0)) / X.std(axis=0))


def svmlight(name: str, n_features: int) -> tuple[np.ndarray, np.ndarray]:
    X, y = load_svmlight_file(str(path(name)), n_features=n_features)
    return X.toarray(), y.astype(int)


def _cells(name: str, header_lines: int = 0) -> np.ndarray:
    return np.loadtxt(path(name), str, delimiter=",", skiprows=header_lines)


def mnist() -> Case:
    table = np.loadtxt(path("bench/mnist_5k.csv.gz"), delimiter=",")
    return Case(table[:, :-1] / 255, table[:, -1].astype(int) % 2, 10, 0.02)


def letters() -> Case:
    cells = _cells("bench/letter-recognition.data")
    codes = np.unique(cells[:, 0], return_inverse=True)[1]
    return Case(standardised(cells[:, 1:].astype(float)), codes, 10, 0.125, "multiclass")


def letter() -> Case:
    """A to M against N to Z."""
    case = letters()
    return case._replace(y=case.y // 13, task="binary")


def california() -> Case:
    table = np.genfromtxt(path("regression/california_housing.csv"), delimiter=",", skip_header=1)[:, :9]
    table = standardised(np.where(np.isnan(table), np.nanmedian(table, axis=0), table))
    return Case(table[:, :8].copy(), table[:, 8].copy(), 1, 1 / 8, "regression")


def magic() -> Case:
    cells = _cells("bench/magic04.data")
    return Case(standardised(cells[:, :-1].astype(float)), (cells[:, -1] == "g").astype(int), 10, 0.1)


def skin() -> Case:
    table = _cells("bench/Skin_NonSkin.txt", 1).astype(float)
    return Case(standardised(table[:, :-1]), table[:, -1].astype(int), 1, 1 / 3)


def noisy() -> Case:
    """Made up and dense. Two thirds of its rows become support vectors."""
    random = np.random.default_rng(0)
    X = random.normal(size=(25_000, 40))
    signal = np.sin(2 * X[:, 0]) + X[:, 1] * X[:, 2] + X[:, 3]
    return Case(X, (signal + random.normal(size=len(X)) > 0).astype(int), 1, 1 / 40)


SETS: dict[str, Callable[[], Case]] = {
    "mnist_5k": mnist,
    "letter": letter,
    "magic04": magic,
    "a9a": lambda: Case(*svmlight("bench/a9a", 123), 1, 0.05),
    "w8a": lambda: Case(*svmlight("bench/w8a", 300), 8, 0.05),
    "skin": skin,
}
OTHERS: dict[str, Callable[[], Case]] = {"letter26": letters, "california": california, "noisy": noisy}
