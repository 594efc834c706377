"""Bodies, cells, classes and nesting."""

import gzip
import io
import json
import zipfile

import numpy as np
import openpyxl
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kernelsvm.errors import OverLimit
from kernelsvm.tables import Limits

ROWS = b"x,y\n" + b"0,0\n1,1\n" * 10
# Whatever first part of it is read is a table to train on.
LONG = ROWS + b"0.00000000000000000000000001,0\n" * 40_000


def parquet(table):
    pq.write_table(table, file := io.BytesIO(), store_schema=False)
    return file.getvalue()


def npy(array):
    np.save(file := io.BytesIO(), array)
    return file.getvalue()


def xlsx(cells):
    book = openpyxl.Workbook()
    for place, value in cells.items():
        book.active[place] = value
    book.save(file := io.BytesIO())
    return file.getvalue()


def npy_head_alone():
    head = {"descr": "<f8", "fortran_order": False, "shape": (10**6, 10**6)}
    np.lib.format.write_array_header_1_0(file := io.BytesIO(), head)
    return file.getvalue()


def sparse_arff(n):
    return "".join([*(f"@attribute a{at} numeric\n" for at in range(n)), "@data\n", "{0 1}\n" * n]).encode()


def parquet_of_one_long_text():
    texts = pa.DictionaryArray.from_arrays(np.zeros(4000, np.int32), ["x" * 5_000_000])
    return parquet(pa.table({"a": texts}))


def xlsx_of_one_long_text():
    """5 MB, stored once and shown in 4,000 cells."""
    space = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'
    rows = "".join(f'<row r="{at}"><c r="A{at}" t="s"><v>0</v></c></row>' for at in range(1, 4001))
    parts = {
        "xl/sharedStrings.xml": f"<sst {space}><si><t>{'x' * 5_000_000}</t></si></sst>",
        "xl/worksheets/sheet1.xml": f"<worksheet {space}><sheetData>{rows}</sheetData></worksheet>",
    }
    with (
        zipfile.ZipFile(io.BytesIO(xlsx({"A1": 1}))) as plain,
        zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as changed,
    ):
        for name, content in ({name: plain.read(name) for name in plain.namelist()} | parts).items():
            changed.writestr(name, content)
    return file.getvalue()


def pieces(data, times=1):
    return (data[at : at + 2**16] for _ in range(times) for at in range(0, len(data), 2**16))


OVERSIZED = {
    "declared": lambda: {"data": LONG},
    "declared, and far more than the sockets hold": lambda: {"data": LONG * 50},
    "chunked": lambda: {"data": pieces(LONG, 50)},
    "gzip": lambda: {"data": gzip.compress(LONG), "headers": {"Content-Encoding": "gzip"}},
    "gzip in chunks": lambda: {"data": pieces(gzip.compress(LONG))},
    "gzip in gzip, of 10 GB": lambda: {"data": gzip.compress(gzip.compress(b"0,0\n" * 2**18) * 10_000, 1)},
    "multipart": lambda: {"files": {"file": LONG}},
    "gzip in multipart": lambda: {"files": {"file": gzip.compress(LONG)}},
    "gzipped npy": lambda: {"data": gzip.compress(npy(np.zeros((20_000, 10))))},
}


@pytest.mark.parametrize("way", OVERSIZED)
def test_a_body_over_the_limit_gets_its_413_and_trains_nothing(strict, way):
    jobs = strict.get("/jobs").json()["total"]
    reply = strict.post("/train?model=part&target=-1", **OVERSIZED[way]())
    strict.check_refused(reply, "body_too_large", "max_body_bytes")
    assert strict.get("/jobs").json()["total"] == jobs


def test_a_body_at_the_limit_is_taken_and_one_byte_more_is_not(strict):
    body = b'{"model": "line", "X": [[1]]}'.ljust(1_000_000)
    for send in (bytes, pieces, gzip.compress):
        assert strict.post("/predict", data=send(body)).status_code == 200
        strict.check_refused(
            strict.post("/predict", data=send(body + b" ")), "body_too_large", "max_body_bytes"
        )


@pytest.mark.parametrize(
    "make",
    [parquet_of_one_long_text, xlsx_of_one_long_text, lambda: xlsx({"A1": 1, "GR1000000": 1})],
    ids=["parquet", "xlsx", "far cell"],
)
def test_a_small_file_that_unpacks_to_gigabytes_is_refused(stock, make):
    stock.check_refused(stock.post("/train?target=0", data=make()), "body_too_large", "max_body_bytes")


HUGE_SHAPES = {
    "svmlight": lambda: b"1 2000000000:1\n0 1:1\n",
    "svmlight within 32 bits": lambda: b"1 16000000:1\n0 1:1\n",
    "arff": lambda: sparse_arff(30_000),
    "xlsx": lambda: xlsx({"A1": 1, "XFD1048576": 1}),
    "npy": npy_head_alone,
    "parquet": lambda: parquet(pa.table({"a": pa.chunked_array([pa.nulls(10**6)] * 40)})),
    "records": lambda: json.dumps([{f"k{at}": 1} for at in range(30_000)]).encode(),
    "records in a body": lambda: json.dumps({"X": [{f"k{at}": 1} for at in range(30_000)]}).encode(),
    "json lines": lambda: "\n".join(json.dumps({f"k{at}": 1}) for at in range(30_000)).encode(),
    "empty objects": lambda: gzip.compress(b'{"X": [' + b"{}," * 32_000_000 + b"{}]}", 1),
    "short lines": lambda: gzip.compress(b"1 1\n" * 32_000_000, 1),
}


@pytest.mark.parametrize("kind", HUGE_SHAPES)
def test_a_small_file_that_declares_a_huge_table_is_refused(stock, kind):
    stock.check_refused(
        stock.post("/train?task=novelty", data=HUGE_SHAPES[kind]()), "too_many_cells", "max_cells"
    )


def test_a_feature_far_beyond_the_models_is_only_ignored(stock):
    reply = stock.post("/predict?model=line", data=b"0 1:1 2000000000:1\n").json()
    assert (reply["predictions"], reply["warnings"][0]["code"]) == ([1], "ignored_columns")


FORMATS = {
    "json": lambda table: json.dumps({"X": table.tolist()}),
    "csv": lambda table: "".join(",".join(map(str, row)) + "\n" for row in table.tolist()),
    "spaces": lambda table: "".join(" ".join(map(str, row)) + "\n" for row in table.tolist()),
    "npy": npy,
    "parquet": lambda table: parquet(pa.table({f"c{at}": each for at, each in enumerate(table.T)})),
}


@pytest.mark.parametrize("kind", FORMATS)
def test_a_table_at_the_limit_is_read_and_one_row_more_is_not(strict, kind):
    def send(n_rows):
        return strict.post("/predict?model=line", data=FORMATS[kind](np.ones((n_rows, 50), np.int8)))

    assert send(2000).json()["code"] == "wrong_width"
    strict.check_refused(send(2001), "too_many_cells", "max_cells")


def test_indicators_count_as_cells(stock):
    rows = {"X": [{"v": f"k{at}"} for at in range(30_000)], "column_types": {"v": "category"}}
    reply = stock.post("/train", rows | {"task": "novelty"})
    stock.check_refused(reply, "too_many_cells", "max_cells")
    assert "column 'v'" in reply.json()["detail"]


@pytest.mark.parametrize(
    "kernel", ["periodic", '{"type": "formula", "formula": "sum(exp(x)) * sum(exp(y))"}']
)
def test_sparse_rows_are_filled_out_only_within_the_limit(stock, kernel):
    def check(kernel):
        rows = b"1 20000:1\n0 1:1\n" * 10_000
        return stock.post("/kernel/check", data=rows, params={"kernel": kernel})

    stock.check_refused(check(kernel), "too_many_cells", "max_cells")
    assert check("linear").status_code == 200


def test_a_fit_keeps_to_the_limit_on_cells_too(strict):
    reply = strict.post("/train?kernel=periodic&wait=200", data=b"1 1000:1\n0 1:1\n" * 100)
    strict.check_refused(reply, "too_many_cells", "max_cells")


def test_classes_are_limited_and_quantities_are_not(strict):
    six = {"X": [[at] for at in range(6)], "y": list(range(6))}
    strict.check_refused(strict.post("/train", six), "too_many_classes", "max_classes")
    strict.train("five", **six | {"y": [0, 1, 2, 3, 4, 4]})
    strict.train("quantities", **six, task="regression")


def test_a_timeout_is_limited(strict):
    reply = strict.post("/train", {"X": [[0], [1]], "y": [0, 1], "timeout_seconds": 5001})
    strict.check_refused(reply, "timeout_too_long", "max_fit_seconds")


@pytest.mark.parametrize(
    "option", [{"wait": 3601}, {"cv": 101}, {"tune": {"folds": 101}}, {"tune": {"C": [*range(1, 102)]}}]
)
def test_options_that_multiply_the_work_have_ceilings(strict, option):
    reply = strict.post("/train", {"X": [[0], [1]] * 200, "y": [0, 1] * 200} | option)
    assert reply.status_code == 422
    assert reply.json()["errors"][0]["field"].startswith(*option)


DEEP = '{"a":' * 11 + "1" + "}" * 11
NESTED = {
    "body": {"data": f'{{"X": [[1]], "kernel": {DEEP}}}'},
    "beside many rows": {"data": f'{{"X": {[[1]] * 1000}, "kernel": {DEEP}}}'},
    "never closed": {"data": '{"X": ' + "[" * 500_000},
    "utf-16": {"data": f'{{"X": [["\\""]], "kernel": {DEEP}}}'.encode("utf-16")},
    "file": {"data": "[" * 11 + "1" + "]" * 11},
    "query": {"data": ROWS, "params": {"kernel": DEEP}},
    "options part": {"files": {"file": ROWS, "options": (None, DEEP)}},
    "form field": {"files": {"file": ROWS, "kernel": (None, DEEP)}},
}


@pytest.mark.parametrize("place", NESTED)
def test_nesting_is_limited_wherever_json_is_read(strict, place):
    strict.check_refused(
        strict.post("/kernel/similarity", **NESTED[place]), "nested_too_deeply", "max_nesting"
    )


def depth_of(value):
    inner = list(value.values()) if isinstance(value, dict) else value
    return 1 + max(map(depth_of, inner), default=0) if isinstance(inner, list) else 0


TEXT = st.text('[]{}"\\,a', max_size=6)


@settings(derandomize=True, deadline=None)
@given(st.recursive(TEXT, lambda inner: st.lists(inner) | st.dictionaries(TEXT, inner), max_leaves=15))
def test_brackets_in_text_are_no_nesting(value):
    data, depth = json.dumps([value]).encode(), depth_of([value])
    Limits(max_nesting=depth).check_json("X", data)
    with pytest.raises(OverLimit):
        Limits(max_nesting=depth - 1).check_json("X", data)
