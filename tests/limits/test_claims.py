"""The budget is only as good as the claims: no request takes more memory than it has claimed."""

from functools import cache

import numpy as np
import orjson
import pytest

from kernelsvm.serving.memory.sizes import MIB
from tests.harness import Server
from tests.limits.bodies import FORMATS, NUMBERS_ONLY, WORKBOOKS, Request, Table, mixed, numbers, train_models
from tests.limits.peaks import measure

pytestmark = pytest.mark.slow
# Allocators round up, and a first call touches pages of code.
LEEWAY_BYTES = 8 * MIB
RANDOM = np.random.default_rng(0)
QUEUED = "&wait=0&timeout_seconds=0.01"


def rows(n_rows, width):
    return RANDOM.normal(size=(n_rows, width)).round(3)


def texts(count, length):
    return ["".join(each) for each in RANDOM.choice(list("abcdefghij é"), (count, length))]


def records(count):
    return {"name": texts(count, 12), "street": texts(count, 30), "size": rows(count, 1)[:, 0].tolist()}


def as_json(path, headers=None, **body):
    return Request(path, orjson.dumps(body, option=orjson.OPT_SERIALIZE_NUMPY), headers or {})


@cache
def table(content, n_rows):
    return Table({"numbers": numbers, "mixed": mixed}[content](n_rows))


@pytest.fixture(scope="module")
def service(tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("store"), workers=1)
    try:
        train_models(server)
        for model, body in {
            "classes": {"X": rows(400, 2), "y": np.arange(400) % 40, "task": "classification", "cv": 2},
            "linear": {"X": rows(200, 30), "y": [0, 1] * 100, "kernel": "linear"},
            "large": {"X": rows(4000, 200), "y": np.arange(4000) % 2},
            "text": {"X": texts(100, 100), "y": [0, 1] * 50, "kernel": "spectrum"},
            "learned": {"X": rows(200, 30), "y": [0, 1] * 100, "kernel": "learned"},
        }.items():
            reply = server.post("/train", data=as_json("", model=model, wait=200, **body).body)
            assert reply.status_code == 201, reply.text
        for name, body in {
            "vectors": {"X": rows(200_000, 20), "kernel": "cosine"},
            "unscreened": {"X": rows(200_000, 20), "kernel": "laplacian"},
            "records": {"X": records(50_000), "show": ["name"]},
        }.items():
            assert server.request("PUT", f"/collections/{name}", data=as_json("", wait=200, **body).body).ok
            # Mapped files count as resident once they are read, and are no request's.
            for search in ({"top_k": 50_000}, {"labels": next(iter(body.get("show", "0")))}):
                assert server.post("/kernel/similarity", {"collection": name, "ids": [0], **search}).ok
        # What a worker imports stays, and is no request's.
        for kind in FORMATS:
            measure(server, table("numbers", 200).request(kind, "numbers"))
        for path in (
            "/models/classes/plot",
            "/models/classes/export?format=onnx",
            "/models/large/support-vectors",
        ):
            assert server.get(path).status_code == 200
        for model, row in {"large": [0] * 200, "learned": [0] * 30}.items():
            assert server.post("/predict", {"model": model, "X": [row]}).status_code == 200
        compared = {"model": "linear", "compare": "learned", "X": rows(20, 30).tolist(), "y": [0, 1] * 10}
        assert server.post("/evaluate", compared).ok
        yield server
    finally:
        server.stop()


def check(service, request, statuses=(200, 201, 202), method="POST"):
    reply, used, claimed = measure(service, request, method)
    print(f"{used / MIB:.0f} MiB used, {claimed / MIB:.0f} claimed")
    assert reply.status_code in statuses, reply.text[:500]
    assert claimed > LEEWAY_BYTES
    assert used <= claimed + LEEWAY_BYTES


@pytest.mark.parametrize(
    ("content", "kind"),
    [("numbers", kind) for kind in FORMATS]
    + [("mixed", kind) for kind in FORMATS if kind not in NUMBERS_ONLY],
)
def test_a_prediction_in_any_format(service, content, kind):
    check(service, table(content, 12_000 if kind in WORKBOOKS else 40_000).request(kind, content))


def _similarity(headers=None, **body):
    return as_json("/kernel/similarity", headers, **body)


def _csv(lines, query="model=numbers"):
    return Request(f"/predict?{query}", "\n".join(lines).encode(), {})


REQUESTS = {
    "a matrix": lambda: _similarity(X=rows(2500, 3)),
    "a heat map": lambda: _similarity({"Accept": "image/png"}, X=rows(2500, 3)),
    "many neighbours": lambda: _similarity(X=rows(1, 2), Y=rows(400_000, 2), top_k=400_000),
    "faint neighbours": lambda: _similarity(X=1000 * rows(3000, 300), Y=1000 * rows(3000, 300), top_k=100),
    "estimates": lambda: _similarity(X=rows(50_000, 2), Y=rows(100, 2), labels=list(range(100)), top_k=1),
    "similar texts": lambda: _similarity(X=texts(5, 200), Y=texts(10_000, 200), top_k=1),
    "similar names": lambda: _similarity(
        X=[{"a": f"n{at}", "b": 1} for at in range(9000)], kernel="rbf", top_k=2
    ),
    "a search": lambda: _similarity(collection="vectors", X=rows(3000, 20), top_k=100),
    "a search by threshold": lambda: _similarity(collection="vectors", X=rows(300, 20), min_similarity=0.55),
    "a search for all": lambda: _similarity(collection="vectors", ids=[0], top_k=200_000),
    "a search of every pair": lambda: _similarity(
        collection="unscreened", X=rows(300, 20), min_similarity=0.48
    ),
    "a search with estimates": lambda: _similarity(collection="unscreened", ids=[0], values="0", labels="1"),
    "a search of records": lambda: _similarity(
        collection="records", X=records(2000), top_k=20, explain_columns=True
    ),
    "an upsert": lambda: as_json("/collections/vectors/items", X=rows(100_000, 20), ids=np.arange(100_000)),
    "an upsert of records": lambda: as_json(
        "/collections/records/items", X=records(40_000), ids=np.arange(40_000)
    ),
    "a check": lambda: as_json("/kernel/check", X=rows(30_000, 40), kernel="sigmoid"),
    "a check of few rows": lambda: as_json("/kernel/check", X=rows(2000, 2), kernel="sigmoid"),
    "many classes": lambda: as_json("/predict", model="classes", X=rows(60_000, 2)),
    "a reply in CSV": lambda: as_json("/predict", {"Accept": "text/csv"}, model="classes", X=rows(30_000, 2)),
    "explanations": lambda: as_json("/predict", model="numbers", X=rows(10_000, 20), explain=20),
    "an evaluation": lambda: as_json(
        "/evaluate", model="classes", X=rows(60_000, 2), y=np.arange(60_000) % 40
    ),
    "reasons by column": lambda: as_json("/predict", model="large", X=rows(2, 200), explain_columns=True),
    "linear reasons": lambda: as_json("/predict", model="linear", X=rows(40_000, 30), explain_columns=True),
    "linear reasons in CSV": lambda: as_json(
        "/predict", {"Accept": "text/csv"}, model="linear", X=rows(40_000, 30), explain_columns=True
    ),
    "label sets": lambda: as_json("/predict", model="classes", X=rows(60_000, 2), coverage=0.9),
    "importances and a comparison": lambda: as_json(
        "/evaluate",
        model="linear",
        compare="learned",
        importances=True,
        X=rows(50_000, 30),
        y=[0, 1] * 25_000,
    ),
    "drift": lambda: as_json("/drift", model="large", X=rows(3000, 200)),
    "drift in wide rows": lambda: as_json("/drift", X=rows(300, 4000), Y=rows(300, 4000)),
    "drift in texts": lambda: as_json("/drift", X=texts(2000, 200), Y=texts(2000, 200)),
    "an inspection": lambda: table("mixed", 40_000).request("csv", "t")._replace(path="/inspect?limit=10000"),
    "a learned kernel": lambda: as_json("/predict", model="learned", X=rows(50_000, 30)),
    "a learned similarity": lambda: _similarity(model="learned", X=rows(1, 30), Y=rows(50_000, 30), top_k=1),
    "texts": lambda: as_json("/predict", model="text", X=texts(20_000, 200)),
    "kept columns": lambda: table("numbers", 40_000).request(
        "csv", "numbers", query="&keep=x0,x1,x2,x3,x4,x5"
    ),
    "kept numbers": lambda: as_json("/predict", model="numbers", X=rows(40_000, 20), keep=[0, 1]),
    "gaps": lambda: Request("/predict?model=classes", b'{"X": [[1, 1]' + b",[NaN,1.5]" * 200_000 + b"]}", {}),
    "wide characters": lambda: _csv(["😀" + "e\u0301 a" * 60] * 30_000, "model=text&header=false"),
    "columns of JSON": lambda: as_json("/predict", model="numbers", X=numbers(40_000)),
    "training": lambda: table("numbers", 40_000).request("parquet", "t", "/train", f"&target=x0{QUEUED}"),
    "training on categories": lambda: table("mixed", 12_000).request(
        "csv", "t", "/train", f"&target=x0{QUEUED}"
    ),
    "training on texts": lambda: as_json(f"/train?{QUEUED}", X=texts(20_000, 200), y=[0, 1] * 10_000),
    "training on wide rows": lambda: as_json(f"/train?{QUEUED}", X=rows(20, 60_000), y=[0, 1] * 10),
    "training on sparse rows": lambda: Request(f"/train?{QUEUED}", b"0 1:1\n1 300000:1\n", {}),
}


@pytest.mark.parametrize("name", REQUESTS)
def test_other_requests(service, name):
    # A fit that times out at once may do so before the reply.
    check(service, REQUESTS[name](), (202, 422) if name.startswith("training") else (200,))


@pytest.mark.parametrize("kind", ["csv", "parquet"])
def test_making_a_collection(service, kind):
    request = table("mixed", 40_000).request(kind, "numbers")
    check(
        service,
        request._replace(path="/collections/made?wait=0&keep=x0&timeout_seconds=0.01"),
        (202, 422),
        "PUT",
    )


@pytest.mark.parametrize("cell", [b"[]", b"{}", b'"ab"', b'{"a":[]}'])
def test_json_that_is_refused_once_it_is_parsed(service, cell):
    check(
        service, Request("/predict?model=numbers", b'{"X": [1' + (b"," + cell) * 500_000 + b"]}", {}), (422,)
    )


@pytest.mark.parametrize("kind", ["portable", "libsvm", "onnx", "joblib"])
def test_exports_and_imports(service, kind):
    check(service, request := Request(f"/models/large/export?format={kind}", None, {}))
    if kind in ("portable", "libsvm"):
        check(service, Request("/models/import?model=copy", service.get(request.path).content, {}))
