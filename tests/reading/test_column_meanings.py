"""Training takes each column for what it is."""

import datetime
import decimal

import numpy as np
import pandas as pd
import pyarrow as pa
import pytest

from kernelsvm.errors import Invalid
from kernelsvm.tables import Dataset, Encoding, JsonRows
from kernelsvm.tables.columns import date_reading
from kernelsvm.tables.files import FileRows
from tests.reading.conftest import parquet
from tests.tables.files.support import workbook


def dataset(rows, **options):
    if isinstance(rows, str | bytes):
        source = FileRows(rows.encode() if isinstance(rows, str) else rows)
    else:
        source = JsonRows(rows)
    return Dataset.read(source, labelled="target" in options, **options)


def first_column(rows, **options):
    return dataset(rows, **options).encoding.describe()[0]


def days(*dates):
    return [np.datetime64(each, "D").astype(int) for each in dates]


@pytest.fixture(autouse=True)
def in_2026(monkeypatch):
    monkeypatch.setattr(date_reading, "_horizon", lambda: 2036)


@pytest.mark.parametrize("name", ["", "Unnamed: 0", "Unnamed: 0.1", "row.names", "rownames"])
@pytest.mark.parametrize(
    "index",
    [
        range(30),
        np.random.default_rng(0).permutation(30),
        range(3, 90, 3),
        [*range(15)] * 2,
        [5, 2],
        ["Fiat", "Volvo"],
    ],
    ids=["in order", "shuffled", "filtered", "concatenated", "two rows", "names"],
)
def test_the_index_of_pandas_and_r_is_left_out(name, index):
    frame = pd.DataFrame({name: list(index), "x": np.linspace(0, 1, len(index))})
    sheet = workbook(Data=[[name or None, "x"], *frame.to_numpy().tolist()])
    for rows in (frame.to_csv(index=False), sheet, frame.to_dict("records"), frame.to_parquet()):
        assert [each["type"] for each in dataset(rows).encoding.describe()] == ["unused", "number"]


@pytest.mark.parametrize(
    ("name", "cells", "kind"),
    [
        ("id", [None, 1, 2, 3, 4], "unused"),
        ("No.", [1, 2, None, 3, 4], "unused"),
        ("No.", [1, 2, None, 4, 5], "unused"),
        ("user_id", [907, None, 12, 455, 31], "unused"),
        ("shop_id", [7, None, 7, 9, 9], "number"),
        ("number", [1, 5, None, 6, 20], "number"),
        ("id", [None, None, None, 1, 2], "number"),
    ],
)
def test_a_gap_does_not_turn_ids_into_a_feature(name, cells, kind):
    frame = pd.DataFrame({name: pd.array(cells, "Int64"), "x": np.linspace(0, 1, len(cells))})
    records = [{name: cell, "x": x} for cell, x in zip(cells, frame["x"], strict=True)]
    for rows in (frame.to_csv(index=False), records, frame.to_parquet()):
        assert first_column(rows)["type"] == kind


def test_a_shuffled_index_does_not_flatter_noise(train):
    frame = pd.DataFrame(np.random.default_rng(0).normal(size=(200, 2)), columns=["a", "b"])
    frame = frame.assign(y=np.arange(200) // 100).sample(frac=0.9, random_state=0)
    assert train(frame.to_csv(), target="y", cv=5).card["metrics"]["cv"]["accuracy"] < 0.65


@pytest.mark.parametrize("cells", [["red", "blue"] * 3, [0.5, 1.5]])
def test_a_true_column_that_lacks_its_name_stays(cells):
    assert first_column(",x\n" + "".join(f"{cell},1\n" for cell in cells))["type"] != "unused"


def test_codes_with_leading_zeros_are_categories():
    zips = ["01002", "01003", "90210"]
    for rows in ("zip\n" + "\n".join(zips), [{"zip": each} for each in zips]):
        assert first_column(rows)["categories"] == zips
    assert first_column("zip\n01002\n90210\n", column_types={"zip": "number"})["type"] == "number"
    assert first_column({"house": ["7", "07", "120"]})["type"] == "number"
    assert first_column({"bearing": [f"{degrees:03}" for degrees in range(0, 360, 5)]})["type"] == "number"


def test_two_digit_years_follow_a_rule_that_is_stored(monkeypatch):
    data = dataset("born\n7/14/55\n5/17/85\n")
    assert data.rows.numbers[:, 0].tolist() == days("1955-07-14", "1985-05-17")
    monkeypatch.setattr(date_reading, "_horizon", lambda: 2099)
    later = Encoding.from_state(data.encoding.to_state())
    rows, _ = later.encode(JsonRows([["7/14/55"], ["7/14/24"]]).read())
    assert rows.numbers[:, 0].tolist() == days("1955-07-14", "2024-07-14")


@pytest.mark.parametrize("years", [range(1925, 2011), range(1990, 2046), [1960, 2020], range(1930, 1960)])
def test_a_run_of_two_digit_years_is_not_cut_in_two(years):
    found = dataset({"born": [f"7/14/{year % 100:02}" for year in years]}).rows.numbers[:, 0]
    assert found.tolist() == days(*(f"{year}-07-14" for year in years))


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("Jan-24", "2024-01-01"),
        ("January 2024", "2024-01-01"),
        ("01/2024", "2024-01-01"),
        ("15Jan2024", "2024-01-15"),
        ("15JAN2024:00:00:00", "2024-01-15"),
        ("2024年01月15日", "2024-01-15"),
        ("Mon, 15 Jan 2024", "2024-01-15"),
        ("Mon, 15 Jan 2024 01:00:00 +0100", "2024-01-15"),
        ("Monday, January 15, 2024", "2024-01-15"),
    ],
)
def test_more_ways_to_write_a_date(text, meant):
    assert dataset(f'on,x\n"{text}",1\n').rows.numbers.tolist() == [[*days(meant), 1]]


def test_an_accountants_amounts_are_numbers():
    text = 'sum,x\n" $(900.00)",1\n" $1,200.00 ",2\n" $-   ",3\n'
    assert dataset(text).rows.numbers[:, 0].tolist() == [-900, 1200, 0]


@pytest.mark.parametrize("header", ["colour,fruit", "'colour','fruit'"])
def test_apostrophes_around_cells_are_quotes(header):
    data = dataset(f"{header}\n'dark red','cherry'\n'green, pale',pear\n", target="fruit")
    assert data.encoding.describe()[0]["categories"] == ["dark red", "green, pale"]
    assert data.y.tolist() == ["cherry", "pear"]


def test_apostrophes_in_words_are_no_quotes():
    assert dataset("era,y\n'90s,it's\n'80s,'tis\n", target="y").y.tolist() == ["it's", "'tis"]


def test_na_among_region_codes_is_a_class(train):
    model = train("x,y\n1,NA\n5,EU\n9,AS\n", target="y")
    assert model.card["classes"] == ["AS", "EU", "NA"]
    assert model.ask("x,y\n1,NA\n", route="/evaluate")["metrics"]["accuracy"] == 1


def test_na_among_the_penguins_sexes_is_missing(data_dir):
    assert set(dataset((data_dir / "tables/penguins.csv").read_bytes(), target="sex").y) == {"female", "male"}


@pytest.mark.parametrize("names", [["AaBb", "AABB", "aabb"], ["3.1", "3.10", "3.9"]])
def test_a_declared_category_keeps_its_spellings_apart(names):
    data = dataset("gene,x\n" + "".join(f"{name},1\n" for name in names), column_types={"gene": "category"})
    categories = data.encoding.describe()[0]["categories"]
    assert [categories[at] for at in data.rows.numbers[:, :3].argmax(axis=1)] == names


ARFF = "@relation r\n@attribute x numeric\n@attribute y %s\n@data\n"


def test_a_target_that_is_declared_a_category_gives_classes(train):
    body, declared = "1,3.1\n5,3.10\n9,3.9\n", '{"y": "category"}'
    for model in (
        train("x,y\n" + body, target="y", column_types=declared),
        train(ARFF % "{3.1,3.10,3.9}" + body, target="y"),
    ):
        assert model.card["classes"] == ["3.1", "3.10", "3.9"]
        assert model.ask("x,y\n" + body, route="/evaluate")["metrics"]["accuracy"] == 1
    assert train({"x": [1, 5], "y": [3.1, 3.9]}, target="y", column_types={"y": "category"}).card[
        "classes"
    ] == [3.1, 3.9]


@pytest.mark.parametrize(
    ("pattern", "cell"),
    [
        ("dd/MM/yyyy", "01/02/2024"),
        ('"MM/dd/yy"', "02/01/24"),
        ("yyyy-dd-MM", "2024-01-02"),
        ("\"yyyy-MM-dd'T'HH:mm:ssZ\"", "2024-02-01T01:00:00+0100"),
        ("'d MMM yyyy' % why", "'1 Feb 2024'"),
    ],
)
def test_arff_dates_are_read_by_their_pattern(pattern, cell):
    head = ARFF % f"date {pattern}"
    assert dataset(f"{head}1,{cell}\n2,?\n").rows.numbers[0, 1] == days("2024-02-01")[0]
    with pytest.raises(Invalid, match=r"line 5 .* pattern"):
        dataset(f"{head}1,Tuesday\n")


def test_an_arff_pattern_settles_later_dates():
    encoding = dataset(ARFF % "date dd/MM/yyyy" + "1,01/02/2024\n").encoding
    assert encoding.encode(JsonRows([[1, "03/04/2024"]]).read())[0].numbers[0, 1] == days("2024-04-03")[0]


def test_several_labels_a_row_are_refused_unless_none_is_needed(train):
    text = "1,2 1:1\n2,1 1:2\n"
    refusal = train(text, 422).card["detail"]
    assert "line 1" in refusal
    assert "several labels a row" in refusal
    assert len(train("0 1:1\n1 1:2\n").labels(text)) == 2


def test_parquets_int96_reaches_the_year_9999():
    ends = parquet(
        {"ends": [datetime.datetime(9999, 12, 31)]}, use_deprecated_int96_timestamps=True, store_schema=False
    )
    assert dataset(ends).rows.numbers[:, 0].tolist() == days("9999-12-31")


def test_parquets_decimals_match_a_csvs_categories():
    encoding = dataset("rate\n0.70\n0.35\n", column_types={"rate": "category"}).encoding
    rows, warnings = encoding.encode(FileRows(parquet({"rate": [decimal.Decimal("0.70")]})).read())
    assert (rows.numbers.tolist(), warnings) == ([[0, 1]], ())


def test_dictionary_coded_ids_are_left_out():
    ids = pa.array([f"c{n}" for n in range(300)]).dictionary_encode()
    assert dataset(parquet({"customer": ids, "x": np.arange(300.0)})).rows.numbers.shape == (300, 1)


@pytest.mark.parametrize(
    ("route", "body"),
    [
        ("/predict", '{"model":"staging","model":"prod","X":[[1]]}'),
        ("/predict", '{"model":"first","X":[{"a":1,"b":NaN,"\\u0061":2}]}'),
        ("/predict", '{"model":"first","X":[{"a":"\\u003a","a":2,"b":"\\u003a"}]}'),
        ("/predict", '{"model":"first","X":%s,"X":[[1]]}' % ([[1]] * 400)),
        ("/predict?model=first", '{"a":1}\n{"a":1,"a":2}\n'),
        ("/predict?model=first", '[{"a":1,"a":2}]'),
        ('/kernel/similarity?kernel={"type":"rbf","type":"linear"}', "[[1]]"),
        ("/invocations?model=first", '{"inputs":[[0]],"inputs":[[1]]}'),
        ("/v2/models/first/infer", '{"inputs":[{"name":"X","name":"Y"}]}'),
    ],
    ids=range(9),
)
def test_a_key_that_is_there_twice_is_refused(client, route, body):
    reply = client.post(route, data=body, content_type="application/json")
    assert reply.json["code"] == "duplicate_key"
    assert reply.status_code == (422 if route.startswith(("/predict", "/kernel")) else 400)


def test_a_bare_nan_is_a_missing_value_and_no_option(train):
    model = train(
        [["NaN is text", 1.0], ["other", float("nan")]],
        y=[0, 1],
        kernel={"type": "sum", "kernels": ["spectrum", "rbf"]},
    )
    assert model.scores([[float("nan")] * 2]) == model.scores([[None] * 2])
    assert "C must be" in train([[0], [1]], 422, y=[0, 1], C=float("nan")).card["detail"]
