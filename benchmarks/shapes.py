"""Fits of many shapes beside scikit-learn's: `python -m benchmarks.shapes [WORD...]`, for those with a word.

Our time is all that a `/train` job does between reading the rows and storing the model: scaling, the fit,
the training metrics and the card. scikit-learn's is `fit` alone, on the rows as we scaled them. It fails if a
true KKT gap is above tol, or if our answers are not scikit-learn's.
"""

import json
import statistics
import sys
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, NamedTuple

import numpy as np
from scipy import sparse
from sklearn import svm
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.metrics import pairwise
from sklearn.preprocessing import normalize

from benchmarks.datasets import path
from benchmarks.optimality import true_gap
from benchmarks.shape_data import Shape
from benchmarks.timing import timed
from kernelsvm.kernels import parse_kernel
from kernelsvm.learning import FitOptions, Model, fit
from kernelsvm.learning.training import warm_up_training
from kernelsvm.tables import Dataset
from kernelsvm.tables.files import FileRows
from kernelsvm.usecases.train import read_dataset, suited_to

TOL, N_QUERIES, ENOUGH_SECONDS = 1e-3, 300, 1.5
# Quicker fits are left out of the mean and the worst: a request costs about as much.
LEAST_SECONDS = 0.1
_FORMULA = {"type": "formula", "formula": "exp(-0.05 * sqdist(x, y))"}

SHAPES = [
    *(Shape(rows=rows) for rows in (100, 1000, 3000, 8000, 20_000)),
    Shape(rows=50_000, columns=8, noise=0.05, uneven=True),
    *(Shape(columns=columns) for columns in (2, 200)),
    Shape(rows=3000, columns=1000),
    Shape(rows=1000, columns=5000),
    Shape(rows=450, columns=5000),
    *(Shape(classes=classes) for classes in (3, 10, 30, 100)),
    Shape(rows=5000, columns=10, classes=500),
    Shape(rows=5000, columns=10, classes=1000),
    Shape(rows=3000, columns=1000, classes=20),
    Shape(rows=20_000, classes=20, noise=0.1),
    Shape(rows=6000, columns=1000, classes=10, noise=0.05),
    Shape(rows=1500, columns=3000, classes=10, noise=0.05),
    Shape(rows=4000, columns=5000, classes=3, noise=0.05),
    Shape(rows=1000, columns=5000, classes=100, noise=0.05),
    Shape(rows=30_000, columns=200, classes=4, noise=0.05),
    Shape(rows=20_000, columns=200, classes=50, noise=0.05),
    Shape(rows=50_000, columns=10, classes=7, uneven=True, noise=0.25),
    Shape(rows=50_000, columns=10, classes=3, noise=0.05),
    Shape(rows=20_000, uneven=True),
    *(Shape(rows=4000, columns=200, zeros=zeros) for zeros in (0.6, 0.8, 0.98)),
    Shape(rows=4000, columns=5000, zeros=0.99, format="svmlight"),
    Shape(rows=3000, columns=5000, zeros=0.99, classes=20, format="svmlight"),
    *(Shape(rows=4000, columns=200, one_hot=share) for share in (0.5, 0.9, 1.0)),
    Shape(offset=1e6),
    Shape(rows=4000, columns=200, one_hot=0.9, offset=2000),
    Shape(rows=4000, columns=5000, zeros=0.99, offset=2000, format="svmlight"),
    *(Shape(noise=noise) for noise in (0.0, 10.0)),
    Shape(rows=4000, classes=10, noise=10.0),
    Shape(rows=2000, classes=200, noise=10.0),
    *(Shape(duplicates=share) for share in (0.5, 0.99)),
    *(Shape(rows=5000, options={"C": C}) for C in (0.01, 100.0)),
    Shape(rows=2000, columns=5, options={"C": 10_000.0}),
    Shape(rows=2000, classes=100, options={"C": 1000.0}),
    Shape(rows=5000, classes=0),
    Shape(rows=3000, classes=0, options={"C": 100.0}),
    Shape(rows=5000, classes=0, options={"nu": 0.5}),
    Shape(options={"nu": 0.5}),
    Shape(rows=2000, classes=100, options={"nu": 0.5}),
    *(Shape(rows=20_000, classes=1, options={"task": "novelty", "nu": nu}) for nu in (0.01, 0.1)),
    *(Shape(rows=2000, classes=classes, options={"probability": True}) for classes in (50, 200)),
    Shape(rows=4000, options={"probability": True}),
    *(Shape(rows=5000, options={"kernel": name}) for name in ("linear", "poly", "sigmoid", "cosine")),
    *(Shape(rows=5000, options={"kernel": name}) for name in ("laplacian", _FORMULA)),
    Shape(rows=2000, columns=500, options={"kernel": "linear"}),
    Shape(rows=3000, classes=0, options={"kernel": "linear"}),
    *(Shape(rows=5000, classes=classes, options={"kernel": "linear"}) for classes in (50, 100)),
    Shape(rows=3000, columns=2000, classes=30, noise=0.05, options={"kernel": "linear"}),
    Shape(rows=4000, columns=50, zeros=0.3, options={"kernel": "chi2"}),
    Shape(rows=2000, columns=2000, zeros=0.98, format="svmlight", options={"kernel": "laplacian"}),
    Shape(rows=3000, columns=60, format="text", options={"kernel": "spectrum"}),
    Shape(rows=2000, columns=60, classes=50, format="text", options={"kernel": "spectrum"}),
]


class Trial(NamedTuple):
    data: Dataset
    options: FitOptions

    @classmethod
    def of(cls, file: bytes, given: dict[str, Any], **table_options: Any) -> "Trial":
        options = FitOptions(**given | {"kernel": parse_kernel(given.get("kernel", "rbf"))})
        data = read_dataset(FileRows(file), options, **table_options)
        return cls(data, suited_to(options, data))

    def train(self) -> tuple[Model, str]:
        model = fit(self.data.rows, self.data.encoding.layout, self.data.y, self.options)
        return model, json.dumps(model.summary())


def trials() -> Iterator[tuple[str, Callable[[], Trial]]]:
    def generated(shape: Shape) -> Trial:
        target = {} if shape.format == "svmlight" else {"target": "y"}
        task = {"task": "classification"} if shape.classes > 1 else {}
        return Trial.of(shape.file(), task | shape.options, **target)

    def ames() -> Trial:
        return Trial.of(path("quality/ames.csv").read_bytes(), {}, target="Sale_Price")

    yield "ames.csv", ames
    yield from ((str(shape), partial(generated, shape)) for shape in SHAPES)


class Peer:
    """scikit-learn on the same problem. It gets a kernel that it lacks as its users would give it."""

    def __init__(self, trial: Trial, model: Model) -> None:
        rows, kernel, self.y = model.complete(trial.data.rows), model.space.kernel, trial.data.y
        self.features: Callable[[Any], Any] = lambda X: X
        self.parameters: dict[str, Any] = {"kernel": "linear"}
        if native := model.space.libsvm_form(rows):
            self.X, self.parameters = native
        elif kernel.type == "spectrum":
            counter = CountVectorizer(analyzer="char", ngram_range=(3, 3))
            self.X, self.features = rows.texts[0], lambda X: normalize(counter.fit_transform(X))
        else:
            self.X = model.space.scope().vector(raw=kernel.type in ("chi2", "formula")).read(rows)
            if kernel.type == "cosine":
                self.features = normalize
            elif kernel.type == "formula":
                self.parameters = {"kernel": "rbf", "gamma": 0.05}
            else:
                self.parameters = {"kernel": partial(_kernel_matrix, metric=kernel.type, gamma=kernel.gamma)}
        if sparse.issparse(self.X):
            self.X = sparse.csr_matrix((self.X.data, self.X.indices, self.X.indptr), self.X.shape)
        self.centre, self.spread = (self.y.mean(), self.y.std()) if model.task == "regression" else (0, 1)
        self.estimator = _estimator(model.options).set_params(cache_size=2000, **self.parameters)

    def fit(self) -> None:
        y = (self.y - self.centre) / self.spread if self.spread != 1 else self.y
        self.estimator.fit(self.features(self.X), y)

    def kernel(self) -> Callable[[np.ndarray, np.ndarray], np.ndarray]:
        """Between the rows at two sets of positions."""
        X, parameters = self.features(self.X), dict(self.parameters)
        if not callable(function := parameters.pop("kernel")):
            function = partial(_kernel_matrix, metric=function, **parameters)
        return lambda down, across: function(X[down], X[across])

    def predict(self, some: np.ndarray) -> np.ndarray:
        found = self.estimator.predict(self.features(self.X)[some])
        return self.centre + self.spread * found if self.spread != 1 else found


def _kernel_matrix(X: Any, Y: Any, **parameters: Any) -> np.ndarray:
    return pairwise.pairwise_kernels(X, Y, **parameters)


def _estimator(options: FitOptions) -> Any:
    if options.task == "novelty":
        return svm.OneClassSVM(nu=options.nu)
    if options.task == "regression":
        return svm.NuSVR(nu=options.nu, C=options.C) if options.nu else svm.SVR(C=options.C)
    extra = {"break_ties": True} | ({"probability": True} if options.probability else {})
    return svm.NuSVC(nu=options.nu, **extra) if options.nu else svm.SVC(C=options.C, **extra)


def check_answers(trial: Trial, model: Model, peer: Peer) -> None:
    """An indefinite kernel has several optima, and probabilities choose other labels than votes."""
    card = model.summary()["solver"]
    assert card["converged"] and card["kkt_gap"] <= TOL, card
    if model.options.nu is None:
        gap = true_gap(model, peer.kernel(), trial.data.y, peer.spread)
        assert gap <= TOL, f"the true KKT gap is {gap}"
    if model.basis.indefinite or model.calibration:
        return
    n_rows = len(trial.data.rows)
    some = np.random.default_rng(0).permutation(n_rows)[: N_QUERIES // (1 + len(model.classes) // 100)]
    ours, theirs = model.predict(trial.data.rows.take(some)).predictions, peer.predict(some)
    if model.task == "regression":
        np.testing.assert_allclose(ours, theirs, atol=10 * TOL * peer.spread)
    else:
        assert np.mean(ours == theirs) >= 0.99, f"{np.mean(ours != theirs):.1%} of the labels differ"


def compare(name: str, trial: Trial) -> tuple[float, float]:
    ours, (model, card) = timed(trial.train, ENOUGH_SECONDS)
    peer = Peer(trial, model)
    theirs, _ = timed(peer.fit, ENOUGH_SECONDS)
    check_answers(trial, model, peer)
    share = len(model.support) / len(trial.data.rows)
    print(
        f"{ours:8.3f} {theirs:8.3f} {theirs / ours:7.1f} {share:8.0%} {len(card) / 1e3:8.0f}  {name}",
        flush=True,
    )
    return ours, theirs


def main(words: list[str]) -> None:
    warm_up_training()
    print(" ours, s  peer, s   ratio  support  card, kB")
    chosen = [(name, make) for name, make in trials() if not words or any(word in name for word in words)]
    seconds = {name: compare(name, make()) for name, make in chosen}
    if ratios := {name: theirs / ours for name, (ours, theirs) in seconds.items() if theirs > LEAST_SECONDS}:
        worst = min(ratios, key=ratios.__getitem__)
        print(f"\nOn the {len(ratios)} shapes that take scikit-learn over {LEAST_SECONDS} s, we are")
        print(f"{statistics.geometric_mean(ratios.values()):.1f} times as fast by the geometric mean, and")
        print(f"{ratios[worst]:.1f} times on the worst: {worst}")


if __name__ == "__main__":
    main(sys.argv[1:])
