import datetime
import gzip
import io

import numpy as np
import openpyxl
import pandas as pd
import pytest

from kernelsvm.errors import Invalid, OverLimit, Unreadable, UnsupportedFormat
from kernelsvm.tables import Limits, echo
from kernelsvm.tables.files import FileRows
from tests.tables.files.support import cells, codes, npy, read, values, workbook
from tests.tables.files.workbooks.__main__ import HERE

# The container of a workbook with a password has no stream named Workbook.
ENCRYPTED = (
    (HERE / "fruit.xls")
    .read_bytes()
    .replace(*(name.encode("utf-16-le") for name in ("Workbook", "Encrypts")))
)
ARFF = """% A comment
@RELATION demo
@attribute 'the size' NUMERIC
@attribute grade {1, 2, 'a, b'}
@attribute note string
@data
1.5, 'a, b', 'it\\'s' % why
?,2,"?"
{2 'x, y'}
"""


def test_arff_keeps_declared_types_and_fills_sparse_rows():
    table = read(ARFF)
    assert table.names == ("the size", "grade", "note")
    assert table.declared == {0: "number", 1: "category", 2: "text"}
    assert cells(table) == [["1.5", "a, b", "it's"], [None, "2", "?"], ["0", "1", "x, y"]]


def test_svmlight_is_sparse_and_its_label_is_no_column():
    table = read("# made by hand\n+1 qid:7 3:0.5 1:2 # why\n-1\n")
    assert table.matrix.toarray().tolist() == [[2, 0, 0.5], [0, 0, 0]]
    assert repr(table.default_target.values) == "[1, -1]"


def test_svmlight_takes_the_width_of_the_model():
    assert read("1:1 2:2\n", n_columns=3).matrix.toarray().tolist() == [[1, 2, 0]]
    wider = read("0 1:1 5:2\n", n_columns=2)
    assert (wider.matrix.toarray().tolist(), wider.beyond.toarray().tolist()) == ([[1, 0]], [[0, 0, 2]])


def test_svmlight_counted_from_zero_shows_by_its_index_or_by_the_option():
    assert codes(read("1 0:1 1:2\n")) == ["zero_based"]
    assert read("1 1:2\n", first_index=0).matrix.toarray().tolist() == [[0, 2]]


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("1 1:2\n\n0 1:x\n", 3),
        ("1 1:2\n0 1:1 1:2\n", 2),
        ("1 1:2\n0 99999999999:1\n", 2),
        ("1 1:2\n0 1:1e999\n", 2),
        (ARFF + "1,2\n", 10),
        (ARFF + "{3 1}\n", 10),
        ('{"a": 1}\n\n{"a": }\n', 3),
    ],
)
def test_a_faulty_line_is_named(text, line):
    with pytest.raises((Invalid, Unreadable), match=rf"line {line}\b"):
        read(text)


@pytest.mark.parametrize(
    "text",
    [
        '{"a": 1, "b": NaN}\r\n\r\n{"b": "x", "a": 2}',
        '[\n{"a": 1},\n{"a": 2, "b": "x"}\n]',
        '{"columns": ["a", "b"], "data": [[1, null], [2, "x"]]}',
    ],
)
def test_json_files(text):
    table = read(text)
    assert echo(table, [0, 1]) == {"a": [1, 2], "b": [None, "x"]}


def test_a_sheet_is_found_below_a_title_and_behind_notes():
    day = datetime.date(2024, 1, 31)
    rows = [
        ["Prices"],
        [],
        [None, "day", "price", "sold"],
        [None, day, 1.234, True],
        [None, day, "2,5", False],
    ]
    data = workbook(Notes=[["Read me"]], Data=rows)
    table = read(data)
    assert table.names == ("day", "price", "sold")
    assert values(table) == [["2024-01-31", 1.234, "true"], ["2024-01-31", 2.5, "false"]]
    assert (codes(table), table.place(1)) == (["sheet_guessed", "lines_skipped"], "X line 5")
    assert cells(read(data, sheet="notes", header=False)) == cells(read(data, sheet=0, header=False))
    with pytest.raises(Invalid, match="Did you mean 'Data'"):
        read(data, sheet="Dta")


def test_parquet_from_pandas_keeps_its_types():
    frame = pd.DataFrame(
        {
            "n": [1.5, np.nan],
            "c": pd.Categorical(["7", "8"]),
            "t": pd.to_datetime(["2024-01-31 10:00", None]),
        },
        index=["p", "q"],
    )
    table = read(frame.to_parquet())
    assert cells(table) == [[1.5, "7", "2024-01-31T10:00:00"], [None, "8", None]]
    assert table.declared == {0: "number", 1: "coded", 2: "date"}


@pytest.mark.parametrize(
    "frame", [pd.DataFrame(), pd.DataFrame([{}, {}]), pd.DataFrame(index=["a"]), pd.DataFrame({"a": []})]
)
def test_parquet_with_no_column_or_no_row_is_refused(frame):
    with pytest.raises(Invalid, match="at least one row"):
        read(frame.to_parquet())


def test_npy_records_have_names_and_a_flat_array_fits_the_model():
    records = read(npy(np.array([(1, "x")], dtype=[("a", "i4"), ("b", "U1")])))
    assert (records.names, cells(records)) == (("a", "b"), [[1, "x"]])
    assert cells(read(npy(np.arange(2.0)), n_columns=2)) == [[0, 1]]


@pytest.mark.parametrize("data", [npy(np.array([{}])), b"%PDF-1.7\n", bytes(range(256)), ENCRYPTED])
def test_other_formats_are_refused_as_such(data):
    with pytest.raises(UnsupportedFormat):
        read(data)


def test_small_files_that_unpack_large_are_over_the_limit():
    far = openpyxl.Workbook()
    far.active["A1"] = far.active["XFD1048576"] = 1
    far.save(sheet := io.BytesIO())
    repeated = pd.DataFrame({"a": ["x" * 1000] * 5000}).to_parquet()
    for data in gzip.compress(b"1,2\n" * 300_000), sheet.getvalue(), repeated:
        with pytest.raises(OverLimit):
            FileRows(data, limits=Limits(max_body_bytes=1_000_000)).read()


def test_times_that_pass_for_svmlight_are_pointed_out():
    times = "1 10:30\n0 9:45\n1 18:05\n"
    assert codes(read(times)) == ["format_guessed"]
    assert cells(read(times, format="csv")) == [["1", "10:30"], ["0", "9:45"], ["1", "18:05"]]
    assert codes(read(times, format="svmlight")) == codes(read("1 10:30\n0 9:0.5\n")) == []
