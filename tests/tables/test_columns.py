from types import SimpleNamespace

import numpy as np
import pytest
from sklearn.preprocessing import OneHotEncoder

from kernelsvm.errors import Invalid, OverLimit
from kernelsvm.tables import ColumnOptions, Dataset, Encoding, JsonRows, echo
from kernelsvm.tables.files import FileRows


def table(**columns):
    return JsonRows(
        [dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True)]
    ).read()


def types(encoding):
    return [column["type"] for column in encoding.describe()]


def codes(warnings):
    return [notice.code for notice in warnings]


def encoded(values, **options):
    rows = table(v=values)
    return Encoding.fit(rows, options=ColumnOptions(**options)).encode(rows)[0].numbers


def test_categories_match_scikit_learn():
    colours = np.random.default_rng(0).choice(["red", "green", "blue"], 50).tolist()
    expected = OneHotEncoder(sparse_output=False).fit_transform([[each] for each in colours])
    np.testing.assert_array_equal(encoded(colours), expected)


def test_case_and_padding_do_not_split_a_category_but_short_codes_stay_apart():
    encoding = Encoding.fit(table(sex=["male", " Male ", "female"], gene=["Aa", "AA", "aa"]))
    assert [column.width for column in encoding.layout.columns] == [2, 3]
    assert codes(encoding.warnings) == ["merged_categories"]


@pytest.mark.parametrize("typed", ["O\u2019Neil", "O'Neil.", "\uff2f'Neil"])
def test_typography_does_not_split_a_category(typed):
    assert encoded(["O'Neil", typed, "Smith"]).tolist() == [[1, 0], [1, 0], [0, 1]]


def test_unseen_category_sets_no_indicator_and_warns():
    rows, warnings = Encoding.fit(table(c=["red", "blue"])).encode(table(c=["\uff32ED", "teal"]))
    assert rows.numbers.tolist() == [[0, 1], [0, 0]]
    assert codes(warnings) == ["unseen_category"]
    assert "row 1" in warnings[0].message
    assert "teal" in warnings[0].message


@pytest.mark.parametrize("column_type", ["number", "category"])
def test_spellings_of_one_number_are_identical_in_json_and_csv(column_type):
    encoding = Encoding.fit(table(a=[1, 2], b=[0, 0]), options=ColumnOptions({"a": column_type}))
    sent = table(a=[1, 1.0, "1e0"], b=[0, 0, 0])
    saved = FileRows(b"\xef\xbb\xbfa,b\n1,0\n1.0,0\n1e0,0\n").read()
    expected = encoding.encode(table(a=[1] * 3, b=[0] * 3))[0].numbers
    for rows in (sent, saved):
        np.testing.assert_array_equal(encoding.encode(rows)[0].numbers, expected)


def test_booleans_are_one_and_zero_however_written():
    np.testing.assert_array_equal(encoded([True, "FALSE", "true", None])[:, 0], [1, 0, 1, np.nan])


@pytest.mark.parametrize("gap", [None, float("nan"), "", "NA", "?", "n/a"])
def test_prediction_keeps_rows_with_missing_numbers(gap):
    rows, warnings = Encoding.fit(table(a=[1, 2])).encode(table(a=[3, gap]))
    np.testing.assert_array_equal(rows.numbers, [[3], [np.nan]])
    assert codes(warnings) == ["missing_values"]


def test_one_word_among_numbers_is_refused_with_line_and_option():
    rows = FileRows(b"a,b\n1,2\n3,4\n5,about 6\n7,8\n").read()
    with pytest.raises(Invalid, match=r"line 4, column 'b'.*about 6.*column_types") as refusal:
        Encoding.fit(rows)
    assert refusal.value.code == "not_a_number"
    assert types(Encoding.fit(rows, options=ColumnOptions({"b": "category"}))) == ["number", "category"]


def test_a_frequent_word_among_measurements_is_refused_too():
    with pytest.raises(Invalid, match="unknown"):
        encoded([*np.linspace(0, 1, 20).tolist(), *["unknown"] * 20])


@pytest.mark.parametrize("values", [["2", "3", "4", "5more"] * 5, ["12 kg", "13 lb"] * 5, ["01", "02"] * 5])
def test_numbers_read_as_categories_are_reported(values):
    assert codes(Encoding.fit(table(v=values)).warnings) == ["numbers_as_categories"]


@pytest.mark.parametrize("cell", [float("inf"), "inf", [1], {"a": 1}])
def test_cells_that_hold_no_finite_value_are_refused(cell):
    with pytest.raises(Invalid, match="row 1, column 'v'"):
        encoded([1, cell, 3])


@pytest.mark.parametrize(
    ("name", "values"),
    [
        ("No.", list(range(1, 31))),
        ("customerId", [(7 * n) % 31 for n in range(30)]),
        ("code", [f"A-{n}" for n in range(30)]),
        ("empty", [None] * 30),
    ],
)
def test_ids_and_free_text_are_left_out_but_keep_their_place(name, values):
    rows = table(**{name: values}, x=[0.5] * 30)
    encoding = Encoding.fit(rows)
    assert types(encoding) == ["unused", "number"]
    assert codes(encoding.warnings) == ["column_left_out"]
    assert encoding.layout.owners.tolist() == [1]
    for new in ({"x": 2}, [2], [99, 2]):
        assert encoding.encode(JsonRows([new]).read())[0].numbers.tolist() == [[2]]


@pytest.mark.parametrize("name", ["day", "x", "s", "humid", "refractive_index"])
def test_a_feature_that_counts_upwards_stays(name):
    assert types(Encoding.fit(table(**{name: list(range(30))}, z=[0] * 30))) == ["number"] * 2


def test_an_unnamed_matrix_is_kept_whole_and_not_copied():
    rows = JsonRows([[n, n % 2, 0] for n in range(30)]).read()
    assert Encoding.fit(rows).encode(rows)[0].numbers is rows.matrix


@pytest.mark.parametrize("options", [{"needed": ["ID"]}, {"needed": [0]}, {"column_types": {"id": "number"}}])
def test_an_id_that_is_asked_for_stays(options):
    rows = table(id=list(range(30)), x=[0] * 30)
    assert types(Encoding.fit(rows, options=ColumnOptions(**options))) == ["number"] * 2


def test_too_many_indicators_are_refused_in_training_and_new_rows_keep_them_sparse():
    names = table(v=[f"k{n}" for n in range(16_000)])
    options = {"labelled": False, "column_types": {"v": "category"}}
    with pytest.raises(OverLimit, match="column 'v'"):
        Dataset.read(SimpleNamespace(read=lambda _: names), **options)
    rows, _ = Encoding.fit(names, options=ColumnOptions(options["column_types"])).encode(names)
    assert (rows.numbers.shape, rows.numbers.nnz) == ((16_000, 16_000), 16_000)


def test_columns_match_by_name():
    encoding = Encoding.fit(table(z=[0], petal_width=[0]))
    rows, warnings = encoding.encode(table(**{"Petal Width": [1]}, extra=["?"], z=[9]))
    assert rows.numbers.tolist() == [[9, 1]]
    assert codes(warnings) == ["ignored_columns"]
    with pytest.raises(Invalid, match="needs a column 'z'"):
        encoding.encode(table(petal_width=[1]))
    with pytest.raises(Invalid, match="more than once"):
        JsonRows([[1, 2]], columns=["z", "z"]).read()


def test_an_object_of_lists_is_named_columns():
    rows = JsonRows({"a": [1, 2], "b": [3, 4]}).read()
    assert (rows.names, rows.matrix.tolist()) == (("a", "b"), [[1, 3], [2, 4]])
    with pytest.raises(Invalid, match="column 'b' must have as many values"):
        JsonRows({"a": [1, 2], "b": [3]}).read()


def test_echo_gives_cells_as_sent():
    assert echo(table(id=["007", None], x=[1, 2]), ["ID", -1]) == {"id": ["007", None], "x": [1, 2]}


@pytest.mark.parametrize(
    "text",
    ["2024-01-31", "2024/1/31", "31.01.2024", "1/31/2024", "31 Jan 2024", "January 31, 2024", "31-Jan-24"],
)
def test_dates_are_days_since_1970(text):
    assert encoded([text]).tolist() == [[np.datetime64("2024-01-31").astype(int)]]


@pytest.mark.parametrize("text", ["1970-01-02T18:00Z", "1970-01-02 23:30:00+05:30", "2 Jan 1970 6:00 PM"])
def test_offsets_and_clocks_give_the_same_instant(text):
    assert encoded([text]).tolist() == [[1.75]]


def test_ambiguous_dates_name_the_line_and_the_option():
    with pytest.raises(Invalid, match=r"line 3.*01/02/2024.*date_order") as refusal:
        Encoding.fit(FileRows(b"when,x\n01/01/2024,1\n01/02/2024,2\n").read())
    assert refusal.value.code == "ambiguous_date"
    assert encoded(["01/02/1970"], date_order="dmy").tolist() == [[31]]
    assert encoded(["01/02/1970"], date_order="mdy").tolist() == [[1]]


def test_the_order_of_training_settles_later_dates():
    encoding = Encoding.from_state(Encoding.fit(table(d=["13/01/1970"])).to_state())
    assert encoding.encode(table(d=["01/02/1970"]))[0].numbers.tolist() == [[31]]
    with pytest.raises(Invalid, match="date_order"):
        encoding.encode(table(d=["01/13/1970"]))
    assert encoding.encode(table(d=["01/13/1970"]), date_order="mdy")[0].numbers.tolist() == [[12]]


def test_an_impossible_date_is_refused():
    with pytest.raises(Invalid, match=r"row 1.*2023-02-30"):
        encoded(["2023-02-27", "2023-02-30", "2023-03-01"])


def test_times_lie_on_a_circle():
    assert encoded(["00.00.00", "06.00.00", "6:00 pm"]).tolist() == [[0, 1], [1, 0], [-1, 0]]


def test_daily_dates_gain_the_weekday():
    days = np.arange("2024-01-01", "2024-02-01", dtype="datetime64[D]").astype(str).tolist()
    features = encoded(days)
    assert features.shape == (31, 3)
    np.testing.assert_allclose(features[:-7, 1:], features[7:, 1:], atol=1e-9)
