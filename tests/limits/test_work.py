"""The size of a reply, and the arithmetic behind it."""

import numpy as np
import pytest

from kernelsvm.kernels import FeatureSpace, Layout, Rows, parse_kernel
from kernelsvm.settings import Settings

WORD = "a" * 20_000
SINES = {"type": "formula", "formula": "prod(cos(x - y))"}


def numbers(n_rows, n_columns):
    return np.random.default_rng(0).integers(0, 10, (n_rows, n_columns)).tolist()


def texts(n_rows, length):
    return ["".join(row) for row in np.random.default_rng(0).choice(list("acgt"), (n_rows, length))]


@pytest.fixture(scope="module")
def models(strict):
    strict.train("wordy", X=numbers(20, 3), y=[WORD, "b"] * 10)
    strict.train(
        "texts", X=[letter + WORD for letter in "bcdefghijklm"], y=[0, 1] * 6, kernel="weighted_degree"
    )
    strict.train("costly", X=numbers(200, 10), y=[0, 1] * 100, kernel=SINES)
    return strict


@pytest.mark.parametrize(
    ("route", "body"),
    [
        ("/predict", {"model": "line", "X": [[1]] * 5001}),
        ("/predict", {"model": "line", "X": [[1]] * 1000, "explain": 2}),
        ("/predict", {"model": "wordy", "X": numbers(10, 3)}),
        ("/predict", {"model": "line", "X": [[WORD]] * 10, "keep": [0]}),
        ("/kernel/similarity", {"X": [[1]] * 101}),
        ("/kernel/similarity", {"X": [[1]] * 1000, "top_k": 6}),
        ("/kernel/similarity", {"X": [[1]] * 10, "Y": [[1]], "labels": [WORD]}),
        (
            "/kernel/check",
            {"X": [{WORD * 10: 0}, {WORD * 10: 1}], "kernel": SINES | {"formula": "dist(x, y)"}},
        ),
        ("/models/wordy/support-vectors", None),
        ("/models/texts/support-vectors", None),
    ],
    ids=range(10),
)
def test_a_reply_is_limited_and_its_text_counts(models, route, body):
    reply = models.post(route, body) if body else models.get(route)
    models.check_refused(reply, "reply_too_large", "max_reply_cells")


def test_the_remedy_for_a_large_reply_works(models):
    assert models.post("/predict", {"model": "wordy", "X": numbers(2, 3)}).status_code == 200
    assert models.post("/kernel/similarity", {"X": [[1]] * 101, "top_k": 1}).status_code == 200
    assert models.get("/models/texts/support-vectors?limit=2").status_code == 200


@pytest.mark.parametrize(
    ("route", "body"),
    [
        ("/predict", {"model": "costly", "X": numbers(1000, 10)}),
        ("/predict", {"model": "costly", "X": numbers(100, 10), "explain": 1}),
        ("/evaluate", {"model": "costly", "X": numbers(1000, 10), "y": [0, 1] * 500}),
        ("/kernel/similarity", {"model": "costly", "X": numbers(1000, 10), "top_k": 1}),
        ("/kernel/check", {"kernel": SINES, "X": numbers(1000, 10)}),
        ("/kernel/check", {"kernel": SINES | {"formula": "x[499] * y[499] * prod(cos(x - y))"}}),
        ("/models/costly/plot", None),
    ],
    ids=range(7),
)
def test_work_is_limited_on_every_route(models, route, body):
    reply = models.post(route, body) if body else models.get(route)
    models.check_refused(reply, "too_much_work", "max_request_work")
    assert models.post("/predict", {"model": "costly", "X": numbers(100, 10)}).status_code == 200


HOURS = {
    "many rows": lambda: {"X": [[1]] * 1_000_000},
    "long texts": lambda: {"X": texts(500, 2000), "kernel": {"type": "subsequence", "k": 20}},
    "normalising long texts": lambda: {
        "X": ["acgt" * 500] * 5000,
        "Y": ["a"],
        "kernel": {"type": "subsequence", "k": 20},
    },
    "a long formula": lambda: {"X": numbers(10_000, 100) * 2, "kernel": SINES},
    "many parts": lambda: {
        "X": numbers(40_000, 10),
        "kernel": {"type": "sum", "kernels": [{"type": "rbf", "gamma": [at + 1] * 10} for at in range(100)]},
    },
    "many features": lambda: {
        "X": numbers(5000, 100),
        "Y": numbers(1, 100),
        "kernel": {"type": "feature_map", "features": [f"sum({'+'.join(['sin(x)'] * 30)})"] * 500},
    },
}


@pytest.mark.parametrize("cause", HOURS)
def test_the_default_refuses_a_request_that_would_take_very_long(stock, cause):
    reply = stock.post("/kernel/similarity", HOURS[cause]() | {"top_k": 1})
    stock.check_refused(reply, "too_much_work", "max_request_work")


def test_the_check_samples_fewer_rows_when_texts_are_long(stock):
    reply = stock.post("/kernel/check", {"X": texts(300, 1000), "kernel": "subsequence"})
    assert reply.json()["n_samples"] < 30


@pytest.mark.parametrize(
    ("n_rows", "n_others", "width"), [(2000, 200_000, 10), (10_000, 60_000, 784), (1_000_000, 10_000, 20)]
)
def test_the_default_leaves_room_for_real_tables(n_rows, n_others, width):
    rows = Rows(np.ones((2, width)))
    space = FeatureSpace.unfitted(parse_kernel("rbf"), Layout(width), rows)
    assert (
        n_rows * n_others * width
        < space.work(rows, rows, (n_rows, n_others))
        < Settings().max_request_work / 2
    )
