"""Every way of sending the same rows gives the same answer."""

import gzip
import json

import pytest

from kernelsvm.app import create_app
from kernelsvm.settings import Settings

ROWS = [[0.5, 3], [1.5, 1], [4, 9.5], [6, 7]]
RECORDS = [{"a": a, "b": b} for a, b in ROWS]
CSV = b"a,b\n0.5,3\n1.5,1\n4,9.5\n6,7\n"
LABELLED = "a,b,y\n0.5,3,p\n1.5,1,p\n4,9.5,q\n6,7,q\n"
QUERY = {"params": {"model": "intake"}}
REQUEST = json.dumps({"model": "intake", "X": RECORDS})
WAYS = {
    "csv": QUERY | {"data": CSV, "headers": {"Content-Type": "text/csv"}},
    "untyped": QUERY | {"data": CSV},
    "curl": QUERY | {"data": CSV, "headers": {"Content-Type": "application/x-www-form-urlencoded"}},
    "gzip": QUERY | {"data": gzip.compress(CSV)},
    "gzipped request": {"data": gzip.compress(REQUEST.encode()), "headers": {"Content-Encoding": "gzip"}},
    "request with a mark": {"data": REQUEST.encode("utf-8-sig")},
    "request in utf-16": {"data": REQUEST.encode("utf-16")},
    "query beside json": QUERY | {"body": {"X": RECORDS}},
    "bare records": QUERY | {"body": RECORDS},
    "json lines": QUERY | {"data": "\n".join(map(json.dumps, RECORDS))},
    "multipart": {"files": {"file": ("t.csv", CSV)}, "data": {"options": '{"model": "intake"}'}},
    "form fields": {"files": {"file": ("t.csv.gz", gzip.compress(CSV))}, "data": {"model": "intake"}},
    "multipart and query": QUERY | {"files": {"file": CSV}},
    "names in the query": {
        "params": {"model": "intake", "columns": "b,a"},
        "data": "3,.5\n1,1.5\n9.5,4\n7,6",
    },
}


@pytest.fixture(scope="module")
def scores(server):
    server.post("/train", {"model": "intake", "X": RECORDS, "y": list("ppqq"), "wait": 200})
    return server.post("/predict", {"model": "intake", "X": ROWS}).json()["scores"]


@pytest.mark.parametrize("way", WAYS)
def test_rows_may_come_in_any_way(api, scores, way):
    assert api.post("/predict", **WAYS[way])["scores"] == scores


def test_a_lone_record_may_have_a_column_named_like_a_field(api):
    card = api.train_on("X,Y,model\n1,2,p\n8,9,q\n", target="model")
    assert api.upload("/predict", '{"X": 8, "Y": 9}', model=card["model"])["predictions"] == ["q"]


def test_options_in_a_query_get_their_types(api):
    options = {"C": "inf", "kernel": '{"type": "rbf", "gamma": 0.25}', "tol": "1e-6", "activate": "False"}
    card = api.train_on(LABELLED, target="-1", ignore="b", **options)
    assert (card["C"], card["kernel"]["gamma"], card["active"], card["n_features"]) == ("inf", 0.25, False, 1)


def test_digits_are_a_name_before_they_are_a_position(api):
    assert api.train_on("a,0,c\n1.5,p,u\n2.5,q,v\n", target="0", header="true")["classes"] == ["p", "q"]


@pytest.mark.parametrize(
    ("sent", "status", "words"),
    [
        ({"params": {"modle": "intake"}, "data": CSV}, 422, "'model'"),
        ({"params": {"model": "a"}, "body": {"model": "b", "X": ROWS}}, 422, "twice"),
        ({"params": {"threshold": "high"}, "data": CSV}, 422, "threshold must be"),
        ({"params": {"keep": '["a"'}, "data": CSV}, 422, "keep is not JSON"),
        ({"body": {"X": ROWS, "separator": ";"}}, 422, "came as JSON"),
        ({"files": {"upload": CSV}}, 422, "'file'"),
        ({"files": [("file", CSV), ("file", CSV)]}, 422, "two files"),
        ({"files": {"file": CSV}, "data": {"options": "{"}}, 400, "'options'"),
        ({"files": {"file": CSV}, "data": {"options": '{"X": [[1]]}'}}, 422, "not both"),
        (
            {"data": b"--b\r\nContent-", "headers": {"Content-Type": "multipart/form-data; boundary=b"}},
            400,
            "cut",
        ),
        (QUERY | {"data": gzip.compress(CSV)[:-6]}, 400, "gzip"),
        (QUERY | {"data": CSV, "headers": {"Content-Encoding": "br"}}, 415, "gzip"),
        ({"data": f"{REQUEST}\n// a note"}, 400, "not JSON"),
        (QUERY | {"data": b"```\n" + CSV + b"```\n"}, 422, "line"),
        ({"data": f"'{REQUEST}'"}, 400, "column 1"),
        (QUERY | {"data": b""}, 400, "empty"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_muddled_request_is_told_why(api, scores, sent, status, words):
    assert words in api.post("/predict", status=status, **sent)["detail"]


def test_stripped_line_ends_name_the_remedy(server):
    reply = server.post("/train?target=y", data=LABELLED.replace("\n", ""))
    assert reply.status_code in (400, 422)
    assert "--data-binary" in reply.json()["detail"]


def test_the_limit_holds_for_what_gzip_unpacks(tmp_path):
    client = create_app(Settings(store=tmp_path, max_body_bytes=1000)).test_client()
    for data in (CSV + b"1,2\n" * 1000, b'{"X": [[1]]}' + b" " * 2000):
        assert client.post("/kernel/similarity", data=gzip.compress(data)).status_code == 413
