"""Pickles fitted estimators with their answers: `python -m tests.compatibility.record_estimators FILE`."""

import pickle
import sys
from pathlib import Path

import numpy as np

from kernelsvm import KernelOneClassSVM, KernelSVC, KernelSVR

if __name__ == "__main__":
    X = np.random.default_rng(0).normal(size=(30, 2)).round(2)
    classes = np.where(X[:, 0] * X[:, 1] > 0, "same", "mixed")
    fitted = [
        KernelSVC(C=10, class_weight={"same": 2}, probability=1).fit(X, classes),
        KernelSVC(gamma=2.0, C=float("inf")).fit(X, classes),
        KernelSVR("laplacian", epsilon=0.2).fit(X, X.sum(axis=1)),
        KernelOneClassSVM(nu=0.3).fit(X),
    ]
    recorded = [(each, each.get_params(), X + 0.1, each.predict(X + 0.1)) for each in fitted]
    Path(sys.argv[1]).write_bytes(pickle.dumps(recorded))
