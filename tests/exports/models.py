"""One model of every kind, with rows to ask it about."""

import uuid
from typing import Any, NamedTuple

import numpy as np

from tests.kernels.cases import RBF, formula, sample

X, QUERY = sample(60, spec=RBF), sample(25, seed=1, spec=RBF)
SIGNAL = X[:, 0] * X[:, 2] + X[:, 1] + 0.3 * X[:, 4]
TWO = (np.median(SIGNAL) < SIGNAL).astype(int)
FOUR = np.searchsorted(np.quantile(SIGNAL, [0.25, 0.5, 0.75]), SIGNAL)
NAMES = np.array(["é", "NA x", "=c", "d"])[FOUR]
GAPS = [
    [None if (row + at) % 7 == 0 else cell for at, cell in enumerate(line)]
    for row, line in enumerate(QUERY.tolist())
]


class Case(NamedTuple):
    training: dict[str, Any] | str  # JSON, or the text of a file.
    rows: Any


def numeric(y, rows=QUERY, X=X, **options):
    labels = {} if y is None else {"y": np.asarray(y).tolist()}
    return Case({"X": X.tolist(), **labels, **options}, rows if isinstance(rows, list) else rows.tolist())


def records(rows, targets=None):
    return [
        {
            "rooms": None if at % 9 == 4 else round(line[0], 3),
            "town": None if at % 11 == 5 else ["Oslo", "Bergen", "Tromsø"][int(abs(line[1]) * 7) % 3],
            "lift": bool(line[2] > 0),
            "sold": None if at == 3 else str(np.datetime64("2022-01-01") + int(line[3] * 500)),
            "at": f"{int(abs(line[4]) * 9) % 24:02}:{at % 60:02}",
            **({} if targets is None else {"price": None if at in (2, 17) else targets[at]}),
        }
        for at, line in enumerate(rows.tolist())
    ]


def table(targets, **options):
    unseen = records(QUERY[:1])[0] | {"town": "Bodø"}
    return Case({"X": records(X, targets.tolist()), "target": "price", **options}, [*records(QUERY), unseen])


def with_vectors(rows):
    return [
        {"a": line[0], "v": None if at == 5 else line[1:4], "b": line[4]}
        for at, line in enumerate(rows.tolist())
    ]


def svmlight(rows, labels):
    cells = (" ".join(f"{at}:{cell!r}" for at, cell in enumerate(line, 1) if cell) for line in rows.tolist())
    return "".join(f"{label} {line}\n" for label, line in zip(labels, cells, strict=True))


def _wide(n_rows, seed):
    rng = np.random.default_rng(seed)
    rows = rng.random((n_rows, 50)) * (rng.random((n_rows, 50)) < 0.15)
    rows[0, [0, -1]] = 1
    return rows


def _words(n_rows, seed):
    rng = np.random.default_rng(seed)
    return ["".join(rng.choice(list("abé\n\U0001f600"), 12)) for _ in range(n_rows)]


WIDE, WIDE_QUERY = _wide(60, 0), _wide(20, 1)
COMPOSED = {
    "type": "sum",
    "weights": "learn",
    "kernels": [
        formula("1 / (1 + sqdist(x, y) / s**2)", s=2),
        {"type": "poly", "degree": 2, "columns": [0, 2]},
    ],
}
TEXT_AND_NUMBER = {"type": "sum", "kernels": [{"type": "subsequence", "columns": ["words"]}, "rbf"]}

# LIBSVM can express these.
PLAIN = {
    "two-classes": numeric(TWO, C=10),
    "booleans": numeric(TWO > 0, kernel="linear", scale="none"),
    "named-classes": numeric(NAMES, C=10),
    "fractional-classes": numeric(FOUR / 2, task="classification", kernel={"type": "poly", "coef0": 1}),
    "large-classes": numeric(FOUR * 2**40 - 5, kernel="linear", scale="minmax"),
    "nu-classes": numeric(FOUR * 3 - 4, nu=0.3, scale="none"),
    "sigmoid": numeric(TWO, kernel={"type": "sigmoid", "gamma": 0.1, "coef0": -0.5}),
    "some-columns": numeric(TWO, kernel={"type": "rbf", "columns": [4, 0, 2]}),
    "hard-margin": numeric(TWO, C="inf", scale="none"),
    "regression": numeric(SIGNAL * 100 + 1000, C=5, cv=2),
    "nu-regression": numeric(SIGNAL, nu=0.4, scale="none", kernel="poly"),
    "no-support": numeric(SIGNAL, epsilon=1000),
    "novelty": numeric(None, task="novelty", nu=0.3),
    "calibrated": numeric(
        TWO, probability=True, scale="none", tune={"C": [1, 4], "gamma": [0.2], "folds": 2}
    ),
    "calibrated-four": numeric(FOUR, probability=True, C=10),
    "nystrom": numeric(FOUR, solver="nystrom"),
    "squared-two": numeric(TWO, loss="squared", probability=True, scale="none"),
    "squared-regression": numeric(SIGNAL, loss="squared", C=5),
    "libsvm-solver": numeric(TWO, solver="libsvm"),
    "precomputed": numeric(FOUR, QUERY @ X.T, X @ X.T, kernel="precomputed"),
    "precomputed-no-support": numeric(SIGNAL, QUERY @ X.T, X @ X.T, kernel="precomputed", epsilon=1000),
    "sparse": Case(svmlight(WIDE, FOUR), WIDE_QUERY.tolist()),
    "mostly-zero": numeric(TWO, WIDE_QUERY, WIDE),
    "gaps": numeric(SIGNAL, GAPS),
    "table": table(SIGNAL),
    "vectors": Case({"X": with_vectors(X), "y": TWO.tolist()}, with_vectors(QUERY)),
    "table-classes": table(NAMES, kernel="linear"),
}
# ONNX can express these too.
ARITHMETIC = PLAIN | {
    "weighted-probabilities": numeric(FOUR, probability=True, class_weight={"0": 5, "3": 0.5}),
    "composed": numeric(TWO, kernel=COMPOSED, scale="minmax"),
    "squared-four": numeric(FOUR, loss="squared", probability=True),
    "squared-linear": numeric(FOUR, loss="squared", kernel="linear"),
    "squared-precomputed": numeric(FOUR, QUERY @ X.T, X @ X.T, kernel="precomputed", loss="squared"),
    "learned": table(NAMES, kernel="learned"),
    "learned-vectors": Case(
        {"X": with_vectors(X), "y": SIGNAL.tolist(), "kernel": "learned"}, with_vectors(QUERY)
    ),
    "learned-sparse": numeric(WIDE.sum(axis=1), WIDE_QUERY, WIDE, kernel="learned", loss="hinge"),
}
EVERY = ARITHMETIC | {
    "strings": Case({"X": _words(60, 0), "y": TWO.tolist(), "kernel": "spectrum"}, _words(9, 1)),
    "learned-text": Case(
        {
            "X": [{"words": words, "size": size} for words, size in zip(_words(60, 0), X[:, 1], strict=True)],
            "y": TWO.tolist(),
            "kernel": "learned",
            "column_types": {"words": "text"},
        },
        [{"words": words, "size": 0.3} for words in _words(9, 1)],
    ),
    "strings-and-numbers": Case(
        {
            "X": [{"words": words, "size": size} for words, size in zip(_words(60, 0), X[:, 0], strict=True)],
            "y": NAMES.tolist(),
            "kernel": TEXT_AND_NUMBER,
        },
        [{"words": words, "size": 0.3} for words in _words(9, 1)],
    ),
}


def answered(reply, status=200):
    assert reply.status_code == status, reply.text[:2000]
    return reply


def target_of(training):
    """A delimited file has its labels in its last column, `y`."""
    return {"target": "y"} if isinstance(training, str) and training.partition("\n")[0].endswith("y") else {}


def trained(server, case, name=None):
    """The new model's name."""
    query = {"model": name or f"m{uuid.uuid4().hex}", "wait": 200}
    query |= target_of(case.training)
    body = {"data": case.training.encode()} if isinstance(case.training, str) else {"json": case.training}
    return answered(server.post("/train", params=query, **body), 201).json()["model"]


def predicted(server, model, rows, **options):
    """`rows` are JSON, or the text of a file."""
    if isinstance(rows, str):
        return answered(
            server.post("/predict", data=rows.encode(), params={"model": model, **options})
        ).json()
    return answered(server.post("/predict", {"model": model, "X": rows, **options})).json()


def exported(server, model, kind="portable", status=200):
    return answered(server.get(f"/models/{model}/export", params={"format": kind}), status)


def imported(server, archive, status=201, headers=None, **query):
    return answered(server.post("/models/import", data=archive, params=query, headers=headers), status).json()
