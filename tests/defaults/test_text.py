"""Free text is a feature, and the card lists no column as one that the kernel does not read."""

import numpy as np
import pytest

from kernelsvm.tables.files import FileRows
from tests.defaults.conftest import Fitted, codes, listed

WORDS = ["please", "today", "again", "thanks", "maybe", "later", "friend", "really", "about", "before"]


def messages(seed, n_rows=300):
    """Spam says "prize", or comes at night."""
    rng = np.random.default_rng(seed)
    says, hour = rng.random(n_rows) < 0.3, rng.integers(0, 24, n_rows)
    texts = [
        " ".join([*rng.choice(WORDS, 3), "prize" if each else "lunch", *rng.choice(WORDS, 2)])
        for each in says
    ]
    return {"text": texts, "hour": hour}, says | (hour < 7)


def types(card):
    return [column["type"] for column in card["columns"]]


def test_text_and_numbers_are_both_used_in_any_letter_case(train):
    (rows, y), (later, truth) = messages(0), messages(1)
    model = train(listed(rows), y=y.tolist())
    assert types(model.card) == ["text", "number"] and codes(model.card) == []
    assert np.mean(model.labels(listed(later)) == truth) > 0.93
    shouted = later | {"text": [text.upper().replace(" ", "  ") for text in later["text"]]}
    assert model.scores(listed(shouted)) == model.scores(listed(later))


@pytest.mark.parametrize(
    ("texts", "new"),
    [
        (["great movie", "loved it", "awful film", "hated this"], ["GREAT", "so awful"]),
        (["AAGTAAGT", "AAGTAAGA", "CCTGCCTG", "CCTGCCTA"], ["TAAGTA", "GCCTGC"]),
    ],
)
def test_a_few_texts_alone_are_enough(train, texts, new):
    assert train(texts, y=[1, 1, 0, 0]).labels(new) == [1, 0]


def test_sequences_of_one_length_are_also_compared_place_by_place():
    past, later = (
        ["".join(row) for row in np.random.default_rng(seed).choice([*"ACGT"], (300, 30))] for seed in (0, 1)
    )
    model = Fitted({"dna": past}, [each[10] in "AG" for each in past])
    assert model.accuracy({"dna": later}, [each[10] in "AG" for each in later]) > 0.9


def test_categories_and_codes_are_no_text(train):
    rows = {"city": ["New York", "Los Angeles"] * 15, "ticket": [f"A-{at}" for at in range(30)]}
    assert types(train(rows, y=[0, 1] * 15).card) == ["category", "unused"]
    assert types(train(rows, y=[0, 1] * 15, column_types={"ticket": "text"}).card) == ["category", "text"]


def test_the_search_tunes_the_numbers_beside_the_text():
    card = Fitted(*messages(0, 100), tune={"C": [1], "folds": 2}).card
    assert len({trial["kernel"]["kernels"][0]["gamma"] for trial in card["tuning"]["trials"]}) == 6


@pytest.mark.parametrize(
    ("kernel", "expected", "warned"),
    [
        ("spectrum", ["text", "unused", "unused"], True),
        ("rbf", ["unused", "number", "number"], True),
        ({"type": "rbf", "columns": ["day"]}, ["unused", "unused", "number"], False),
        ('exp(-(x["hour"] - y["hour"])**2)', ["unused", "number", "unused"], False),
    ],
)
def test_a_column_that_a_named_kernel_does_not_read_is_called_unused(train, kernel, expected, warned):
    rows, y = messages(0, 60)
    rows = listed(rows | {"day": np.arange(60) % 7})
    model = train(rows, y=y.tolist(), kernel=kernel)
    assert types(model.card) == expected and ("column_left_out" in codes(model.card)) == warned
    used = {name: rows[name] for name, kind in zip(rows, expected, strict=True) if kind != "unused"}
    assert model.scores(used) == model.scores(rows)


@pytest.mark.slow
def test_banking77_needs_only_its_target(data_dir):
    model = Fitted(
        FileRows((data_dir / "strings/banking77_train.csv").read_bytes()), table={"target": "category"}
    )
    test = model.data.encoding.read(FileRows((data_dir / "strings/banking77_test.csv").read_bytes()))
    texts, labels = test.read_column(0), test.read_column(1)
    accuracy = model.accuracy({"text": texts}, labels)
    assert accuracy >= 0.82
    assert model.accuracy({"text": [text.upper() for text in texts]}, labels) == accuracy
