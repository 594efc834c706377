"""Ids, kept columns, filters and the default's choice of columns, from JSON and from files."""

import io
import json
from urllib.parse import quote

import numpy as np
import pandas as pd
import pytest

from tests.collection.local import assert_fits

SHOP = """sku,title,price,zip,day,owner,fresh
1,Green tea,$4.50,01002,2024-01-31,9007199254740993,true
2,Black tea,$12.00,90210,2024-03-01,9007199254740992,false
3,Café crème,,01002,,5,true
"""
KEPT = "zip,day,owner,fresh"


@pytest.fixture
def shop(local):
    local.put(SHOP, id="sku", keep=KEPT)
    return local


def test_a_files_cells_come_back_with_their_types(shop):
    first, _, last = shop.items()
    kept = {"zip": "01002", "day": "2024-01-31", "owner": 9007199254740993, "fresh": True}
    assert json.dumps(first) == json.dumps(
        {"id": 1, "kept": kept, "row": {"title": "Green tea", "price": 4.5}}
    )
    assert (last["row"]["price"], last["kept"]["day"]) == (None, None)
    assert shop.search(first["row"])["neighbors"][0][0] == {
        "id": 1,
        "similarity": pytest.approx(1),
        "kept": kept,
    }
    assert_fits(first, "Item")
    assert_fits(shop.call("GET", "/collections/c"), "CollectionCard")
    assert_fits(shop.search(ids=[1], explain_columns=True, labels="zip", values="price"), "Similarities")
    assert_fits(shop.duplicates(0.1), "Duplicates")
    assert_fits(shop.call("GET", "/jobs"), "JobPage")


@pytest.mark.parametrize(
    ("where", "ids"),
    [
        ({"zip": "01002"}, [1, 3]),
        ({"zip": 90210}, [2]),
        ({"price": {"gte": 4.5, "lt": "$12"}}, [1]),
        ({"price": None}, [3]),
        ({"price": {"ne": None}}, [1, 2]),
        ({"price": [12, None]}, [2, 3]),
        ({"day": {"gt": "2024-02-15"}}, [2]),
        ({"day": "2024-01-31"}, [1]),
        ({"owner": 9007199254740993}, [1]),
        ({"owner": "9007199254740992"}, [2]),
        ({"fresh": False}, [2]),
        ({"title": "Cafe\u0301 cre\u0300me"}, [3]),
        ({"title": "green tea"}, []),
        ({"SKU": {"not_in": [1, "3"]}}, [2]),
        ({"zip": []}, []),
    ],
)
def test_filters(shop, where, ids):
    assert sorted(shop.found({"title": "tea"}, where=where)) == ids


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"where": {"prize": 1}}, "Did you mean 'price'"),
        ({"where": {"price": {"le": 1}}}, "Did you mean 'lte'"),
        ({"where": {"price": {"$gt": 1}}}, "Did you mean 'gt'"),
        ({"where": {"price": {}}}, "needs a condition"),
        ({"where": {"price": "cheap"}}, "'cheap'"),
        ({"where": {"price": {"lt": None}}}, "a number or a date"),
        ({"where": {"price": {"in": 3}}}, "a list of single values"),
        ({"where": {"price": [[1]]}}, "a list of single values"),
        ({"where": {"title": {"lt": "m"}}}, "only numbers and dates"),
        ({"labels": ["a", "b", "c"]}, "name of one of its columns"),
        ({"values": "title"}, "holds no numbers"),
        ({"values": "price", "where": {"sku": 3}}, "no item that is searched"),
        ({"ids": [1]}, "X or as ids"),
        ({"kernel": "rbf"}, "brings its own"),
        ({"gamma": 0}, "brings its own"),
        ({"Y": [[1]]}, "brings its own"),
    ],
)
def test_a_search_that_is_wrong_says_why(shop, options, words):
    assert words in shop.search({"title": "tea"}, 422, **options)["detail"]


@pytest.mark.parametrize("option", [{"ids": [1]}, {"where": {}}, {"min_similarity": 0}, {"labels": "a"}])
def test_what_needs_a_collection_is_not_ignored_without_one(local, option):
    assert (
        "collection" in local.call("POST", "/kernel/similarity", 422, json={"X": [[1]], **option})["detail"]
    )


@pytest.mark.parametrize(
    ("rows", "options", "code"),
    [
        ([{"sku": 4, "title": "a"}, {"sku": "4", "title": "b"}], {}, "duplicate_id"),
        ([{"sku": 4, "title": "a"}, {"sku": None, "title": "b"}], {}, "invalid_id"),
        ([{"sku": 4.5, "title": "a"}], {}, "invalid_id"),
        ([{"sku": "x" * 1001, "title": "a"}], {}, "invalid_id"),
        ([{"title": "a"}], {}, "no_ids"),
        ([{"title": "a"}], {"ids": [4, 5]}, "wrong_length"),
        ([{"sku": 4, "title": "a"}], {"ids": [5]}, "invalid"),
        ([{"sku": 1, "title": "a", "prise": 3}], {}, "missing_column"),
        ([{"sku": 1, "title": "a", "ownr": 3}], {}, "missing_column"),
        ([{"sku": 1, "price": 1}, {"sku": 4, "price": "dear"}], {}, "not_a_number"),
        ([{"sku": 1, "colour": "red"}], {}, "missing_column"),
    ],
)
def test_an_upsert_that_is_wrong_changes_nothing(shop, rows, options, code):
    before = shop.items(), shop.files()
    assert shop.upsert(rows, 422, **options)["code"] == code
    assert (shop.items(), shop.files()) == before


@pytest.mark.parametrize("name", ["a/b", "/a//b/", "é ?#%", "007", "-5", "=1+1", "items"])
def test_any_id_stands_in_a_path(shop, name):
    shop.upsert({"sku": name, "title": "Odd"})
    path = f"/collections/c/items/{quote(name, safe='')}"
    assert str(shop.call("GET", path)["id"]) == name
    assert shop.call("DELETE", path) == {"collection": "c", "n_deleted": 1, "n_items": 3}
    assert (
        shop.call("DELETE", path, 404)["code"]
        == shop.search(ids=[name], status=404)["code"]
        == "item_not_found"
    )


@pytest.mark.parametrize(
    ("sent", "given"),
    [(["7", "8"], ["7", "8"]), ([2**63 + 1, 8.0], [2**63 + 1, 8]), ([7, "b"], ["7", "b"]), (None, [0, 1])],
)
def test_ids_come_back_as_they_were_sent(local, sent, given):
    local.put([[0], [1]], ids=sent)
    assert local.found([[0]]) == given


def test_every_format_makes_the_same_collection(local):
    frame = pd.DataFrame(
        {
            "no": [5, 6, 7],
            "name": ["Ann Lee", "Anne Li", None],
            "size": [1.5, None, 3],
            "tag": ["x", "y", "x"],
        }
    )
    frame.to_excel(sheet := io.BytesIO(), index=False)
    forms = [
        frame.to_csv(index=False),
        frame.to_csv(index=False, sep=";", decimal=","),
        frame.to_parquet(),
        sheet.getvalue(),
    ]
    answers = []
    for form in (*forms, frame.to_json(orient="records", lines=True)):
        local.put(form, id="no", keep="tag")
        answers.append(
            (local.items(), local.search(forms[0])["neighbors"], local.search(ids=[5, 7])["neighbors"])
        )
        local.upsert(forms[2])
        assert local.items() == answers[0][0]
    assert answers == [answers[0]] * 5


def test_a_row_of_totals_is_no_item_unless_it_has_an_id_of_its_own(local):
    text = "firm,a,b\nNorth,1,9\nSouth,2,3\nTotal,3,12\n"
    assert local.put(text, id="firm")["n_items"] == local.upsert(text)["n_items"] == 2
    assert local.upsert(text.replace("3,12", "9,1"))["n_items"] == 3
    assert local.put("a,b\n1,9\n,\n9,1\n", ids="x,y,z")["n_items"] == 3


def test_rows_without_names_have_their_roles_by_position(local):
    local.put([[10, 0.0, "a", 1.0], [11, 5.0, "b", 9.0]], id=0, keep=[2], show=[3], kernel="rbf")
    local.upsert([[12, 5.0, "c", 8.0]])
    local.upsert([[0.5, 1.0]], ids=[13])
    assert [each["kept"] for each in local.items()[2:]] == [{"2": "c", "3": 8}, {"2": None, "3": 1}]
    assert local.found([[5, 8]], top_k=2) == local.found([[0, 5, "z", 8]], top_k=2) == [12, 11]
    assert local.found([[5, 8]], where={"1": {"lt": 1}}) == [13, 10]


def test_kept_cells_lose_nothing(local):
    text = "x,code,region,sex,name\n1,12,EU,male,Nan\n2,345,NA,NA,n/a\n"
    local.put(text, keep="code,region,sex,name")
    local.upsert("x,code,region,sex,name\n3,007,,,\n4,+47123,,,\n", ids="2,3")
    local.upsert({"x": 5, "code": "12", "sex": "NA"}, ids=[4])
    kept = pd.DataFrame([each["kept"] for each in local.items()], dtype=object).to_dict("list")
    assert kept["code"] == [12, 345, "007", "+47123", "12"] and kept["name"][:2] == ["Nan", None]
    assert (kept["region"][1], kept["sex"][1], kept["sex"][4]) == ("NA", None, "NA")
    assert local.found([[0]], where={"code": 12}) == [0, 4]


def test_a_column_with_no_values_yet_can_be_given_its_type(local):
    local.put([{"a": "x", "b": None, "c": None}], keep=["c"], column_types={"b": "number", "c": "number"})
    local.upsert([{"a": "x", "b": 2, "c": 5}, {"a": "x", "b": 1, "c": 5}], ids=[1, 2])
    assert local.found({"a": "x", "b": 1}, where={"c": {"gt": 3}}) == [2, 1]


def test_kept_cells_may_be_anything(local):
    cells = [{"a": [1, None]}, ["x"], 5, "five", None, True]
    local.put([{"x": at, "extra": cell} for at, cell in enumerate(cells)], keep=["extra"])
    assert json.dumps([each["kept"]["extra"] for each in local.items()]) == json.dumps(cells)


def test_a_shown_column_is_compared_and_returned(local):
    local.put([{"name": "Green tea"}, {"name": "Dark roast"}], show=["name"])
    assert local.search(["dark raost"], top_k=1)["neighbors"][0][0]["kept"] == {"name": "Dark roast"}


def test_the_default_matches_despite_case_accents_punctuation_and_typos(local):
    local.put(["Zoë O'Brien-Müller", "Zoran Brankovic", "İSTANBUL \u0131ş\u0131k", "東京都港区"])
    for query, best in {"ZOE O BRIEN MULLER": 0, "istanbul IŞIK": 2}.items():
        assert local.search([query])["neighbors"][0][0] == {
            "id": best,
            "similarity": pytest.approx(1),
            "kept": {},
        }
    assert local.found(["zoran brankvoic"])[0] == 1 and local.found(["東京都港"])[0] == 3


def test_a_gap_lowers_the_evidence_whatever_else_is_sent(local):
    local.put([{"a": 1, "b": "red fox"}, {"a": 1, "b": None}, {"a": 9, "b": "blue jay"}])
    full, partial = (
        {each["id"]: each["similarity"] for each in line}
        for line in local.search([{"a": 1, "b": "red fox"}, {"a": 1}])["neighbors"]
    )
    assert (full[0], full[1], partial[0]) == pytest.approx((1, 0.5, 0.5))
    alone = local.search({"a": 1})
    assert {each["id"]: each["similarity"] for each in alone["neighbors"][0]} == partial
    assert [each["code"] for each in alone["warnings"]] == ["missing_columns"]


def test_one_wild_value_sets_no_scale(local):
    local.put([{"x": 1e9 if at == 99 else at, "noise": at * 37 % 100} for at in range(100)])
    parts = {
        each["id"]: each["contributions"]["x"]
        for each in local.search(ids=[0], top_k=99, explain_columns=True)["neighbors"][0]
    }
    assert parts[1] > 0.45 and parts[90] < 0.15


def test_a_later_item_changes_no_score(local):
    local.put([{"name": f"item {at}", "size": at} for at in range(20)])
    before = local.search(ids=[3], top_k=19)["neighbors"]
    local.upsert([{"name": "item item", "size": 1e6}] * 30, ids=list(range(100, 130)))
    assert local.search(ids=[3], top_k=19, where={"size": {"lt": 100}})["neighbors"] == before


WIDE = np.random.default_rng(0).normal(size=(20, 40))


@pytest.mark.parametrize(
    ("rows", "kernel"),
    [
        (WIDE, "cosine"),
        ([{"e": row[:3]} for row in WIDE.tolist()], "cosine"),
        (WIDE[:, :5], "mixed"),
        (WIDE * np.r_[1e4, np.ones(39)], "mixed"),
    ],
)
def test_embeddings_get_the_cosine_and_tables_do_not(local, rows, kernel):
    assert local.put(rows)["kernel"]["type"] == kernel


def test_an_id_is_evidence_only_if_it_repeats(local):
    card = local.put([{"row_id": at, "tax_id": 1000 + at // 2, "size": at % 3} for at in range(20)])
    assert {each["name"]: each["type"] for each in card["columns"]} == {
        "row_id": "unused",
        "tax_id": "category",
        "size": "number",
    }
    assert card["warnings"][-1]["code"] == "ids_numbered"
    assert local.upsert({"row_id": 20, "tax_id": 1003, "size": 1}, ids=[20])["warnings"] == []


def test_a_named_kernel_gives_what_it_gives_without_a_collection(local):
    rows = [{"size": at, "kind": "ab"[at % 2], "day": f"2024-01-0{at + 1}"} for at in range(6)]
    local.put(rows, kernel="rbf")
    loose = local.call(
        "POST", "/kernel/similarity", json={"X": rows[:2], "Y": rows, "kernel": "rbf", "top_k": 6}
    )
    stored = local.search(rows[:2])["neighbors"]
    assert [[(each["id"], each["similarity"]) for each in line] for line in stored] == [
        [tuple(each.values()) for each in line] for line in loose["neighbors"]
    ]


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"kernel": "learned"}, "Train a model"),
        ({"kernel": "precomputed"}, "similarities already"),
        ({"scale": "standard"}, "a kernel that you name"),
        ({"model": "m", "kernel": "rbf"}, "not both"),
        ({"keep": ["a"], "id": "a"}, "both name column 'a'"),
        ({"keep": ["a", "b"]}, "in show"),
        ({"kernel": {"type": "mixed", "weights": {"c": 1}}}, "'c'"),
        ({"kernel": {"type": "mixed", "weights": {"a": -1}}}, "0 or more"),
        ({"kernel": {"type": "mixed", "gamma": 1}}, "It takes weights"),
    ],
)
def test_a_collection_that_cannot_be_made_says_why(local, options, words):
    assert words in local.submit([{"a": 1, "b": 2}], 422, **options)["detail"]


def test_a_row_that_would_fail_every_search_is_refused(local, small_segments):
    local.put([[1, 2]], kernel="chi2")
    rows = [[1, 1]] * 30 + [[1, -1]]
    assert "row 30, column 1" in local.upsert(rows, 422, ids=list(range(31)))["detail"]
    assert len(local.files()) == 2 and local.found([[1, 1]]) == [0]
