"""The Open Inference Protocol, byte by byte: what it takes, and what it refuses."""

import base64
import gzip
import json
import random
import struct
import zlib

import numpy as np
import pytest

from kernelsvm.tables.json import parsing
from tests.protocols.models import MODELS, NUMBERS, tensor

INFER = "/v2/models/oip-numeric/infer"
LENGTH = "Inference-Header-Content-Length"
ROW = [[1.0, 0.0, 1.0]]
RAW = np.array(ROW).tobytes()
SCORES = {"outputs": [{"name": "scores"}]}
DATATYPES = {
    "BOOL": "?",
    **{f"{sign}INT{bits}": f"{sign.lower()}int{bits}" for sign in ("U", "") for bits in (8, 16, 32, 64)},
    **{f"FP{bits}": f"float{bits}" for bits in (16, 32, 64)},
}


def binary(raw, datatype="FP64", shape=(1, 3), size=None, length=None, **more):
    """The options of a request with one binary input."""
    parameters = {"binary_data_size": len(raw) if size is None else size}
    head = json.dumps(
        {"inputs": [tensor(ROW, datatype=datatype, shape=shape, data=None, parameters=parameters)]} | more
    )
    return {"data": head.encode() + raw, "headers": {LENGTH: str(len(head) if length is None else length)}}


def sent(*inputs, **more):
    return {"json": {"inputs": list(inputs), **more}}


def texts(*values):
    return b"".join(struct.pack("<I", len(value)) + value for value in values)


def data(reply):
    assert reply.status_code == 200, reply.text
    return reply.json()["outputs"][0]["data"]


def scores(server, model, rows):
    return np.ravel(server.post("/predict", {"model": model, "X": rows}).json()["scores"]).tolist()


pytestmark = pytest.mark.usefixtures("expected")


@pytest.mark.parametrize("datatype", DATATYPES)
def test_every_datatype_is_read_in_binary_and_in_json(server, datatype):
    lowest = 0 if datatype.startswith(("U", "B")) else -100
    rows = np.array([[1, 0, 100], [lowest, 1, 0]]).astype(DATATYPES[datatype])
    wanted = scores(server, "oip-numeric", rows.astype(float).tolist())
    assert data(server.post(INFER, **binary(rows.tobytes(), datatype, (2, 3), **SCORES))) == wanted
    assert data(server.post(INFER, **sent(tensor(rows, datatype=datatype), **SCORES))) == wanted


def test_bfloat16_is_the_upper_half_of_a_float32(server):
    raw = bytes.fromhex("c03f 00c0 003e")
    reply = server.post(INFER, **binary(raw, "BF16", **SCORES))
    assert data(reply) == scores(server, "oip-numeric", [[1.5, -2, 0.125]])


@pytest.mark.parametrize("rows", [ROW, NUMBERS], ids=("short", "long"))
@pytest.mark.parametrize("indent", [None, 2])
def test_nested_data_is_the_same_as_flat(server, rows, indent):
    body = json.dumps({"inputs": [tensor(rows, data=rows)]} | SCORES, indent=indent)
    assert data(server.post(INFER, data=body)) == scores(server, "oip-numeric", rows)


def test_one_dimension_is_a_row_unless_the_model_has_one_column(server):
    assert data(server.post(INFER, **sent(tensor(ROW[0]), **SCORES))) == scores(server, "oip-numeric", ROW)
    assert data(server.post("/v2/models/first/infer", **sent(tensor([0, 1, 0])))) == [0, 1, 0]


def test_long_lists_of_numbers_never_reach_the_json_parser(client_with, monkeypatch):
    parsed, parse = [], parsing.parse_checked
    monkeypatch.setattr(
        parsing, "parse_checked", lambda text, field: parsed.append(len(text)) or parse(text, field)
    )
    client, columns = client_with(), dict(zip("012", np.transpose(NUMBERS).tolist(), strict=True))
    for path, body in (
        (INFER, {"inputs": [tensor(NUMBERS)]}),
        (INFER, {"inputs": [tensor(NUMBERS, data=NUMBERS)]}),
        (INFER, {"inputs": [tensor(values, name=name) for name, values in columns.items()]}),
        ("/invocations", {"dataframe_split": {"index": list(range(400)), "data": NUMBERS}}),
        ("/invocations", {"instances": NUMBERS}),
        ("/invocations", {"inputs": columns}),
    ):
        assert client.post(f"{path}?model=oip-numeric", json=body).status_code == 200
    assert len(parsed) == 6
    assert max(parsed) < 500


def test_a_list_inside_a_text_or_a_parameter_stays_what_it_is(server):
    long = list(range(200))
    for more in ({"id": json.dumps({"data": long})}, {"id": "x", "parameters": {"data": long}}):
        reply = server.post(INFER, **sent(tensor(NUMBERS), **more, **SCORES))
        assert (reply.json()["id"], data(reply)) == (more["id"], scores(server, "oip-numeric", NUMBERS))


def test_ids_too_long_for_a_float_stay_apart_as_categories(server):
    ids = [2**60 + at % 2 for at in range(40)]
    body = {
        "model": "oip-ids",
        "X": [[each] for each in ids],
        "y": [0, 1] * 20,
        "column_types": {"0": "category"},
    }
    assert server.post("/train", body | {"wait": 200}).status_code == 201
    for request in (sent(tensor(ids, datatype="INT64")), binary(np.array(ids).tobytes(), "INT64", (40,))):
        assert data(server.post("/v2/models/oip-ids/infer", **request)) == [0, 1] * 20


@pytest.mark.parametrize(
    ("content_type", "wrap"),
    [
        ("base64", lambda text: base64.b64encode(text.encode()).decode()),
        ("pd_json", json.dumps),
        ("str", str),
    ],
)
def test_mlservers_content_types_are_unwrapped(server, expected, content_type, wrap):
    rows = [wrap(text) for text in MODELS["strings"][1]]
    request = sent(tensor(rows, datatype="BYTES", parameters={"content_type": content_type}), **SCORES)
    assert data(server.post("/v2/models/oip-strings/infer", **request)) == expected["strings"]["scores"]


def test_kserves_name_for_the_predictions_gives_them_in_its_shape(server, expected):
    reply = server.post(INFER, **sent(tensor(NUMBERS), outputs=[{"name": "output-0"}]))
    (output,) = reply.json()["outputs"]
    assert (output["name"], output["shape"], output["data"]) == (
        "output-0",
        [400],
        expected["numeric"]["predict"],
    )


def test_an_output_may_stay_json_while_another_is_binary(server, expected):
    outputs = [{"name": "scores", "parameters": {"binary_data": False}}, {"name": "predict"}]
    reply = server.post(
        INFER, **sent(tensor(NUMBERS), outputs=outputs, parameters={"binary_data_output": True})
    )
    split = int(reply.headers[LENGTH])
    first, second = json.loads(reply.content[:split])["outputs"]
    assert (first["data"], "data" in second) == (np.ravel(expected["numeric"]["scores"]).tolist(), False)
    assert np.frombuffer(reply.content[split:], "<i8").tolist() == expected["numeric"]["predict"]


@pytest.mark.parametrize(
    ("accepted", "coding", "undo"),
    [
        ("gzip, deflate", "gzip", gzip.decompress),
        ("deflate", "deflate", zlib.decompress),
        ("gzip;q=0, br", None, bytes),
        ("", None, bytes),
    ],
)
def test_a_reply_is_compressed_as_the_request_accepts(server, expected, accepted, coding, undo):
    reply = server.post(
        INFER, **sent(tensor(NUMBERS), **SCORES), headers={"Accept-Encoding": accepted}, stream=True
    )
    assert reply.headers.get("Content-Encoding") == coding
    assert (
        json.loads(undo(reply.raw.read()))["outputs"][0]["data"]
        == np.ravel(expected["numeric"]["scores"]).tolist()
    )


def test_a_deflated_body_of_many_pieces_is_read_whole(server, expected):
    padding = base64.b64encode(random.Random(0).randbytes(3 * 2**20)).decode() + " " * 2**22
    body = zlib.compress(json.dumps({"padding": padding, "inputs": [tensor(NUMBERS)]}).encode())
    reply = server.post(INFER, data=body, headers={"Content-Encoding": "deflate"})
    assert data(reply) == expected["numeric"]["predict"]


def test_versions_and_aliases_choose_the_model(server):
    for labels in (["a", "b"], ["c", "d"]):
        assert server.post("/train", {"model": "oip-two", "X": [[0], [1]], "y": labels, "wait": 200}).ok
    assert server.request("PUT", "/models/oip-two/aliases/v1.0", json={"version": 1}).ok
    for ref in ("oip-two/versions/1", "oip-two/versions/v1.0", "oip-two@v1.0", "oip-two%40v1.0", "oip-two:1"):
        reply = server.post(f"/v2/models/{ref}/infer", **sent(tensor([[0]])))
        assert (reply.json()["model_name"], reply.json()["model_version"], data(reply)) == (
            "oip-two",
            "1",
            ["a"],
        )
        assert server.get(f"/v2/models/{ref}/ready").json() == {"name": "oip-two", "ready": True}
        assert server.get(f"/v2/models/{ref}").json()["versions"] == ["1", "2"]
    assert data(server.post("/v2/models/oip-two/infer", **sent(tensor([[0]])))) == ["c"]
    for ref in ("oip-two/versions/3", "oip-two/versions/live", "oip-two@v1.0/versions/1"):
        assert server.get(f"/v2/models/{ref}").json()["code"] == "model_not_found"


def test_options_apply_and_warnings_come_back(server):
    options = {"model": "oip-boolean", "X": [*NUMBERS, [None, 0, 0]], "threshold": 0.95}
    wanted = server.post("/predict", options).json()
    assert (
        wanted["predictions"] != server.post("/predict", options | {"threshold": None}).json()["predictions"]
    )
    request = sent(tensor(options["X"]), parameters={"threshold": 0.95, "sequence_id": 3})
    reply = server.post("/v2/models/oip-boolean/infer", **request)
    assert data(reply) == wanted["predictions"]
    assert [each["code"] for each in json.loads(reply.json()["parameters"]["warnings"])] == ["missing_values"]


def column(name, n_rows=1):
    return tensor([0.5] * n_rows, name=name)


def wrapped(content_type, value):
    return sent(tensor([value] * 3, datatype="BYTES", parameters={"content_type": content_type}))


DEFLATED = zlib.compress(json.dumps({"inputs": [tensor(ROW)]}).encode())
MALFORMED = {
    "too few values": (sent(tensor(ROW, shape=[2, 3])), "shape [2, 3], but 3 values"),
    "too many values": (sent(tensor(NUMBERS, shape=[1, 3])), "but 1,200 values"),
    "transposed": (sent(tensor(NUMBERS, data=NUMBERS, shape=[3, 400])), "400 x 3"),
    "ragged": (sent(tensor(ROW, data=[[1, 2], [3]])), "equally long"),
    "negative shape": (sent(tensor(ROW, shape=[-1, -3])), "from 1, got the number -1"),
    "no rows": (sent(tensor(ROW, shape=[0, 3], data=[])), "from 1"),
    "huge shape": (sent(tensor(ROW, shape=[2**62, 2**62])), "but 3 values"),
    "beyond 64 bits": (sent(tensor(ROW, shape=[10**30, 3])), "whole numbers"),
    "fractional shape": (sent(tensor(ROW, shape=[1.5, 2])), "whole numbers"),
    "three dimensions": (sent(tensor(ROW, shape=[1, 1, 3])), "3 sizes"),
    "unknown datatype": (sent(tensor(ROW, datatype="FLOAT")), "FP64"),
    "text among numbers": (sent(tensor(ROW, data=[1, "2", 3])), "value 1 must fit FP64"),
    "fraction in integers": (sent(tensor(NUMBERS, datatype="INT32")), "value 0 must fit INT32"),
    "out of range": (sent(tensor([[1, 2, 256]], datatype="UINT8")), "value 2 must fit UINT8"),
    "no boolean": (sent(tensor([[1, 2, 0]], datatype="BOOL")), "must fit BOOL"),
    "no data": (sent(tensor(ROW, data=None)), "either data or"),
    "no inputs": (sent(), "at least one row"),
    "unequal columns": (sent(column("a"), column("b", 2), column("c")), "'b' must have the shape"),
    "twin columns": (sent(column("a"), column("a"), column("c")), "more than once"),
    "unknown content type": (wrapped("image", "x"), "content_type"),
    "no base64": (wrapped("base64", "é"), "base64"),
    "base64 of no text": (wrapped("base64", "/w=="), "base64"),
    "a list in pd_json": (wrapped("pd_json", "[1]"), "single values"),
    "unknown output": (sent(tensor(ROW), outputs=[{"name": "predict_prob"}]), "'predict_proba'?"),
    "classification": (
        sent(tensor(ROW), outputs=[{"name": "scores", "parameters": {"classification": 2}}]),
        "extension",
    ),
    "bad option": (sent(tensor(ROW), parameters={"precision": "half"}), "precision"),
    "no object": ({"data": "[]"}, "must be an object"),
    "no JSON": ({"data": json.dumps({"inputs": [tensor(NUMBERS)]}, indent=0)[:-1]}, "line 1214"),
    "short bytes": (binary(RAW[:-1]), "take 24 bytes"),
    "size past the end": (binary(RAW[:-1], size=24), "23 bytes are left"),
    "negative size": (binary(RAW, size=-8), "binary_data_size of -8"),
    "bytes left over": (binary(RAW + b"xy", size=24), "2 bytes after"),
    "huge binary shape": (binary(RAW, shape=(2**61, 8)), "binary_data_size is 24"),
    "huge text shape": (binary(RAW, "BYTES", (10**12,)), "at least"),
    "infinity": (binary(np.array([0, np.inf, 0]).tobytes()), "row 0, column 1"),
    "invalid UTF-8": (binary(texts(b"1", b"\xff\xfe", b"3"), "BYTES"), "value 1 is not UTF-8"),
    "text past the end": (binary(texts(b"1", b"2") + b"\xff\xff\xff\xffx", "BYTES"), "exactly 3 values"),
    "too few texts": (binary(texts(b"123", b"456"), "BYTES"), "exactly 3 values"),
    "too many texts": (binary(texts(b"1", b"2", b"3", b""), "BYTES"), "exactly 3 values"),
    **{f"length {n}": (binary(RAW, length=n), LENGTH) for n in ("0", "-1", "1e2", "", "9999", "9" * 5000)},
    "length inside the JSON": (binary(RAW, length=20), "not JSON"),
    "no length": ({"data": binary(RAW)["data"]}, "The body is not"),
    **{
        f"deflate {flaw}": ({"data": body, "headers": {"Content-Encoding": "deflate"}}, "deflate")
        for flaw, body in {"cut": DEFLATED[:-3], "trailed": DEFLATED + b"x", "absent": b"{}"}.items()
    },
    "gzip cut": ({"data": gzip.compress(b"{}")[:-3], "headers": {"Content-Encoding": "gzip"}}, "gzip"),
}


@pytest.mark.parametrize(("options", "words"), MALFORMED.values(), ids=[name[:30] for name in MALFORMED])
def test_a_malformed_request_is_a_400_that_says_why(server, options, words):
    reply = server.post(INFER, **options)
    assert (reply.status_code, reply.headers["Content-Type"]) == (400, "application/json"), reply.text
    assert words in reply.json()["error"]


@pytest.mark.parametrize(("model", "output"), [("worded", "predict_proba"), ("regression", "scores")])
def test_an_output_that_the_model_lacks_is_refused(server, model, output):
    reply = server.post(f"/v2/models/oip-{model}/infer", **sent(tensor(ROW), outputs=[{"name": output}]))
    assert (reply.status_code, reply.json()["code"]) == (400, "unknown_output")
