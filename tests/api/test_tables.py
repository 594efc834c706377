import json

import numpy as np
import pytest

NAMED = "z,a,y\n9,1,p\n8,2,p\n1,9,q\n2,7,q\n"


def test_columns_match_by_name_and_a_missing_or_doubled_name_is_refused(api):
    card = api.train_on(NAMED, target="y")
    scores = api.predict(card, [[9, 1]])["scores"]
    assert api.predict(card, {"a": 1, "z": 9})["scores"] == scores
    assert api.upload("/predict", "A,Z\n1,9\n", model=card["model"])["scores"] == scores
    assert "'z'" in api.predict(card, {"a": 1}, 422)["detail"]
    assert "'a'" in api.predict(card, [[1, 9, 2]], 422, columns=["a", "z", "a"])["detail"]
    assert "'a'" in api.upload("/predict", "a,z,a\n1,9,2\n", 422, model=card["model"])["detail"]


@pytest.mark.parametrize(("text", "line"), [("a,b,y\n1,2,0,7\n", 2), ("a,b,y\n3,4,1\n1,2,0,7\n5,6,0\n", 3)])
def test_a_row_longer_than_the_header_names_its_line(api, text, line):
    assert f"line {line}" in api.train_on(text, 422, target="y")["detail"]


@pytest.mark.parametrize("types", [{}, {"a": "category"}])
def test_the_spelling_of_a_number_and_a_byte_order_mark_change_nothing(api, types):
    card = api.train(
        X=[[1, 5], [2, 3], [1, 4], [3, 8]], columns=["a", "b"], y=[0, 1, 0, 1], column_types=types
    )
    answers = [
        api.upload("/predict", (mark + body).encode(), model=card["model"])
        for one in ("1", "1.0", "1e0")
        for body in (f"a,b\n{one},4\n", f'{{"X": {{"a": {one}, "b": 4}}}}')
        for mark in ("", "\ufeff")
    ]
    assert answers == [answers[0]] * 12


def test_a_file_and_its_records_train_the_same_model(api):
    text = "size;colour;y\r\n1,5;red;0\r\n;blue;1\r\n2,5;red;0\r\n7;blue;1\r\n"
    values = [[1.5, "red", 0], [None, "blue", 1], [2.5, "red", 0], [7, "blue", 1]]
    records = [dict(zip(["size", "colour", "y"], row, strict=True)) for row in values]
    cards = api.train_on(text.encode("utf-16"), target="y"), api.train(X=records, target="y")
    first, second = (api.predict(card, {"size": None, "colour": "green"}) for card in cards)
    assert first["scores"] == second["scores"]
    assert json.dumps(first["classes"]) == "[0, 1]"
    assert "green" in str(first["warnings"])


def test_missing_says_what_becomes_of_a_gap(api):
    text = NAMED + "3,NA,q\n"
    assert [api.train_on(text, target="y", missing=way)["n_samples"] for way in ("impute", "drop")] == [5, 4]
    assert "line 6" in api.train_on(text, 422, target="y", missing="error")["detail"]


def test_an_ambiguous_date_names_the_option_that_settles_it(api):
    text = "day,y\n01/02/2020,p\n02/03/2020,p\n03/09/2020,q\n04/10/2020,q\n"
    assert "date_order" in api.train_on(text, 422, target="y")["detail"]
    card = api.train_on(text, target="y", date_order="dmy")
    scores = api.upload("/predict", text, model=card["model"])["scores"]
    assert api.predict(card, {"day": "2020-02-01"})["scores"] == pytest.approx(scores[:1])


def test_similarity_of_two_files_with_categories(api):
    files = {"file": "id,n,c\n7,1,red\n8,2,teal\n", "Y": "c,id,n\nred,1,3\nblue,2,5\n"}
    found = api.post("/kernel/similarity", files=files, data={"kernel": "linear", "ignore": "id"})
    assert found["similarity"] == [[1 * 3 + 1, 1 * 5], [2 * 3, 2 * 5]]


def test_sparse_files_of_different_widths_lose_no_feature(api):
    found = api.post("/kernel/similarity", files={"file": "1 1:1\n", "Y": "0 1:1 4:2\n"})
    assert found["similarity"] == [[pytest.approx(np.exp(-4 / 4))]]


def test_a_column_that_the_kernel_names_is_not_left_out(api):
    text = "id,a,y\n1,2,p\n2,2,p\n3,5,q\n4,1,q\n"
    naming = json.dumps({"type": "feature_map", "features": ['x["id"]']})
    cards = [api.train_on(text, target="y", kernel=each) for each in ("rbf", naming)]
    types = [[column["type"] for column in card["columns"]] for card in cards]
    assert types == [["unused", "number"], ["number", "unused"]]


def test_a_pairs_similarity_does_not_depend_on_the_categories_of_other_rows(api):
    rows = [{"n": 1, "c": "red"}, {"n": 2, "c": "teal"}, {"n": 0, "c": "blue"}]
    pair, every = (api.similarity(X=rows[:1], Y=Y)["similarity"] for Y in (rows[1:2], rows[1:]))
    assert pair[0][0] == pytest.approx(every[0][0]) == pytest.approx(np.exp(-(1 + 2) / 2))


def test_only_a_model_fills_a_gap_for_similarity(api):
    gap = "z,a\n9,\n9,4.5\n"  # 4.5 is the median.
    assert "line 2" in api.upload("/kernel/similarity", gap, 422)["detail"]
    found = api.upload("/kernel/similarity", gap, model=api.train_on(NAMED, target="y")["model"])
    np.testing.assert_allclose(found["similarity"], 1)
