import json

import numpy as np
import pytest

from tests.kernels.strings.naive import gram, strings

RNG = np.random.default_rng(0)
TEXTS = [*strings(RNG, "ab é😀", 36, 14), "NA", "?", " 12 ", "null"]
LABELS = ["yes" if "😀" in text else "no" for text in TEXTS]
SPECTRUM = {"type": "spectrum", "k": 2}
NOTES = ["call me now", "see you at ten", "win a prize now", "lunch at noon"]


@pytest.mark.parametrize(
    ("name", "kernel", "types", "accuracy"),
    [
        ("SMSSpamCollection", {"type": "spectrum", "k": 3}, ["text"], 0.986),
        ("splice.data", {"type": "weighted_degree", "degree": 3}, ["unused", "text"], 0.966),
    ],
)
def test_public_files_reach_the_known_score_as_they_are(api, data_dir, name, kernel, types, accuracy):
    lines = (data_dir / "strings" / name).read_bytes().splitlines(keepends=True)
    train, test = [line for at, line in enumerate(lines) if at % 5 != 4], lines[4::5]
    card = api.train_on(b"".join(train), target=0, kernel=json.dumps(kernel))
    assert (card["n_samples"], [column["type"] for column in card["columns"]]) == (len(train), types)
    found = api.upload("/evaluate", b"".join(test), model=card["model"])
    assert found["n_samples"] == len(test)
    assert found["metrics"]["accuracy"] == pytest.approx(accuracy, abs=0.005)


@pytest.mark.parametrize(
    "spec",
    [SPECTRUM, {"type": "weighted_degree", "degree": 2}, {"type": "subsequence", "k": 2, "decay": 0.4}],
)
def test_similarity_reads_strings_letter_for_letter(api, spec):
    for X in (TEXTS, ["0101", "101"], [""]):
        found = api.similarity(X=X, Y=TEXTS[-9:], kernel=spec)["similarity"]
        np.testing.assert_allclose(found, gram(X, TEXTS[-9:], **spec), atol=1e-12)


def test_a_tuned_model_predicts_evaluates_and_compares_strings(api):
    letters = {"type": "spectrum", "k": 1, "normalize": False}  # One of these counts decides the label.
    tune = {"kernels": ["weighted_degree", letters], "C": [1000], "folds": 3}
    card = api.train(X=TEXTS, y=LABELS, tune=tune)
    assert card["kernel"] == letters
    assert api.predict(card, TEXTS)["predictions"] == LABELS
    assert (
        api.post("/evaluate", {"model": card["model"], "X": TEXTS, "y": LABELS})["metrics"]["accuracy"] == 1
    )
    found = api.similarity(X=TEXTS[:5], model=card["model"])["similarity"]
    np.testing.assert_allclose(found, gram(TEXTS[:5], TEXTS[:5], **letters), atol=1e-12)


def test_a_file_of_one_text_a_line_keeps_its_commas(api):
    texts = ["call me, now", "well, see you", "no, at noon"]
    card = api.train(X=NOTES, y=[1, 0, 1, 0], kernel=SPECTRUM)
    found = api.upload("/predict", "\n".join(texts), model=card["model"], separator="none")
    assert found["scores"] == api.predict(card, texts)["scores"]


def test_text_mixes_with_numbers_as_the_sum_of_their_matrices_does(api):
    sizes = RNG.normal(size=len(TEXTS))
    X = [{"id": f"r{at}", "size": size, "note": TEXTS[at]} for at, size in enumerate(sizes)]
    kernel = {"type": "sum", "kernels": ["linear", SPECTRUM | {"columns": ["note"]}]}
    matrix = (gram(TEXTS, TEXTS, **SPECTRUM) + np.outer(sizes, sizes)).tolist()
    mixed = api.train(X=X, y=LABELS, kernel=kernel, scale="none", tol=1e-8)
    given = api.train(X=matrix, y=LABELS, kernel="precomputed", tol=1e-8)
    np.testing.assert_allclose(
        api.predict(mixed, X)["scores"], api.predict(given, matrix)["scores"], atol=1e-5
    )


@pytest.mark.parametrize(
    ("beside", "kernel", "options"),
    [
        ({"code": ["A-1", "A-2", "B-7", "C-9"], "n": [1, 5, 2, 2]}, SPECTRUM, {}),
        ({"user_id": ["aa", "bb", "cc", "dd"], "kind": ["sms", "sms", "mail", "mail"]}, SPECTRUM, {}),
        ({"title": NOTES[::-1]}, SPECTRUM, {"column_types": {"note": "text"}}),
        ({"title": NOTES[::-1]}, SPECTRUM, {"ignore": ["title"]}),
        ({"title": NOTES[::-1]}, {"type": "normalized", "columns": [1], "kernel": SPECTRUM}, {}),
    ],
)
def test_a_kernel_that_names_no_column_finds_the_text(api, beside, kernel, options):
    found = api.similarity(X=beside | {"note": NOTES}, kernel=kernel, **options)["similarity"]
    np.testing.assert_allclose(found, gram(NOTES, NOTES, **SPECTRUM), atol=1e-12)


@pytest.mark.parametrize(
    ("X", "options", "said"),
    [
        ({"title": NOTES, "note": NOTES}, {}, "several could be meant"),
        ([[0, 1], [1, 0], [1, 1], [0, 0]], {}, "has none with free text"),
        ({"note": NOTES}, {"kernel": SPECTRUM | {"columns": ["nots"]}}, "Did you mean"),
        ({"note": NOTES}, {"kernel": {"type": "sum", "kernels": [SPECTRUM, "rbf"]}}, "no numeric column"),
        (
            {"note": NOTES},
            {"kernel": SPECTRUM | {"columns": [0]}, "column_types": {"note": "date"}},
            "a date",
        ),
        ({"note": [*NOTES[1:], None]}, {"missing": "error"}, "must be given"),
        ({"note": [*NOTES[1:], ["a"]]}, {}, "row 3"),
    ],
)
def test_refusals_say_what_is_wrong(api, X, options, said):
    assert said in api.train(422, **{"X": X, "y": [0, 1, 0, 1], "kernel": SPECTRUM} | options)["detail"]


@pytest.mark.parametrize("numeric", [{"type": "rbf"}, {"type": "formula", "formula": "dot(x, y)"}])
def test_a_numeric_part_that_names_a_text_column_is_refused(api, numeric):
    X = [{"note": note, "size": at} for at, note in enumerate(NOTES)]
    parts = [SPECTRUM | {"columns": ["note"]}, numeric | {"columns": ["size", "note"]}]
    kernel = {"type": "sum", "kernels": parts}
    for problem in api.similarity(422, X=X, kernel=kernel), api.train(422, X=X, y=[0, 1] * 2, kernel=kernel):
        assert "kernel.kernels[1].columns names column 'note', which is text" in problem["detail"]
