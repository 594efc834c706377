"""Who may call what: keys, and without them, pages in a browser."""

import io
import re
import subprocess
import sys
from pathlib import Path

import pytest
from flask import Blueprint

from kernelsvm.api import install
from kernelsvm.api.access import gate
from kernelsvm.api.access.permissions import OpenBlueprint
from kernelsvm.api.application import Application
from kernelsvm.app import create_app
from kernelsvm.errors import Invalid, KernelSVMError
from kernelsvm.server.serve import check_exposure
from kernelsvm.settings import Settings
from tests.api.conftest import SPEC

FULL, SECOND, READ = "full-0123456789abcdef", "second-0123456789abcdef", "read-0123456789abcdef"
ROW = {"model": "first", "X": [[1]]}
FRIEND = "https://app.example.com"
BROWSER = {"User-Agent": "Mozilla/5.0 (X11; Linux x86_64)", "Accept-Language": "en"}
# Written out here, so that a slip in a route's own declaration shows.
OPEN = {"/", "/console", "/web/x", "/docs", "/docs/assets/x", "/openapi.json", "/healthz", "/readyz"}
OPEN |= {"/v2/health/live", "/v2/health/ready", "/ping", "/health"}
READ_POSTS = {"/predict", "/evaluate", "/drift", "/inspect", "/kernel/similarity", "/kernel/check"}
READ_POSTS |= {"/v2/models/x/infer", "/v2/models/x/versions/x/infer", "/v2/repository/index", "/invocations"}
TRAINING_ROWS = {"/models/x/support-vectors", "/models/x/plot", "/models/x/export"}


def bearer(key):
    return {"Authorization": f"Bearer {key}"}


@pytest.fixture(scope="module")
def locked(server):
    keys = {"api_keys": (FULL, SECOND), "read_keys": (READ,)}
    return create_app(Settings(store=server.store, allowed_origins=(FRIEND,), **keys)).test_client()


@pytest.fixture(scope="module")
def keyless(server):
    origins = (FRIEND, "http://svm.lan:8000")
    return create_app(Settings(store=server.store, allowed_origins=origins)).test_client()


def every_call(client):
    for rule in client.application.url_map.iter_rules():
        for method in rule.methods - {"OPTIONS"}:
            yield method, re.sub(r"<[^>]+>", "x", rule.rule)


def test_every_route_is_classified(locked):
    app = locked.application
    undeclared = {
        name.rpartition(".")[0] for name, view in app.view_functions.items() if not hasattr(view, "access")
    }
    assert undeclared == {name for name, each in app.blueprints.items() if isinstance(each, OpenBlueprint)}


def test_each_route_takes_the_keys_that_it_should(locked):
    for method, path in every_call(locked):
        refusals = [
            status
            if (status := locked.open(path, method=method, headers=headers).status_code) in (401, 403)
            else 0
            for headers in ({}, bearer("wrong"), bearer(READ), bearer(FULL), bearer(SECOND))
        ]
        reads = path in READ_POSTS or (method in ("GET", "HEAD") and path not in TRAINING_ROWS)
        assert refusals == ([0] * 5 if path in OPEN else [401, 401, 0 if reads else 403, 0, 0]), (
            method,
            path,
        )


def test_the_spec_says_which_key_each_operation_needs():
    assert SPEC["components"]["securitySchemes"]["key"]["scheme"] == "bearer"
    for path, methods in SPEC["paths"].items():
        for entry in (methods[name] for name in methods.keys() - {"parameters"}):
            assert (
                bool(entry["security"])
                == ({"401", "403", "503"} <= set(entry["responses"]))
                == (path not in OPEN)
            )
    assert {"key": ["full"]} in SPEC["paths"]["/train"]["post"]["security"]
    assert {"key": ["read"]} in SPEC["paths"]["/predict"]["post"]["security"]


@pytest.mark.parametrize(
    ("header", "code"),
    [
        ("", "missing_key"),
        (FULL, "missing_key"),
        (f"Basic {FULL}", "missing_key"),
        ("Bearer", "invalid_key"),
        (f"Bearer {FULL[:-1]}", "invalid_key"),
        (f"Bearer {FULL}0", "invalid_key"),
        (f"Bearer {FULL.upper()}", "invalid_key"),
        (f"Bearer {FULL},{SECOND}", "invalid_key"),
        (f"Bearer {FULL}é", "invalid_key"),
    ],
)
def test_what_is_nearly_a_key_is_challenged_and_not_echoed(locked, header, code):
    reply = locked.get(f"/models?access_token={FULL}", headers={"Authorization": header})
    assert (reply.status_code, reply.json["code"]) == (401, code)
    assert reply.headers["WWW-Authenticate"].startswith('Bearer realm="kernelsvm"')
    assert "0123456789" not in f"{reply.headers}{reply.text}"


def test_the_scheme_may_be_in_any_case(locked):
    assert locked.get("/models", headers={"Authorization": f"bEARER  {READ}"}).status_code == 200


def test_only_a_key_learns_that_a_route_does_not_exist(locked):
    assert [locked.get("/nothing", headers=given).status_code for given in ({}, bearer(READ))] == [401, 404]


@pytest.mark.parametrize(
    ("path", "option"), [("/predict", {"explain": 1}), ("/kernel/similarity", {"against": "support_vectors"})]
)
def test_a_read_key_cannot_work_out_training_rows_from_similarities(locked, keyless, path, option):
    assert locked.post(path, json=ROW, headers=bearer(READ)).status_code == 200
    for sent in ({"json": ROW | option}, {"json": ROW, "query_string": option}):
        assert locked.post(path, headers=bearer(READ), **sent).json["code"] == "read_only_key"
        assert locked.post(path, headers=bearer(FULL), **sent).status_code == 200
        assert keyless.post(path, **sent).status_code == 200


def test_a_refused_body_is_never_read(locked):
    for headers, status, position in (({}, 401, 0), (bearer(READ), 403, 0), (bearer(FULL), 422, 2)):
        body = io.BytesIO(b"{}")
        assert locked.post("/train", input_stream=body, headers=headers).status_code == status
        assert body.tell() == position


def test_a_new_route_needs_a_full_key_and_may_word_refusals_itself():
    other = Blueprint("other", __name__)
    other.add_url_rule("/other", "route", lambda: "done")
    other.register_error_handler(KernelSVMError, lambda error: ({"error": error.code}, 401))
    app = Application()
    install(app)
    app.register_blueprint(other)
    gate.install(app, Settings(api_keys=(FULL,), read_keys=(READ,)))
    refused = app.test_client().get("/other", headers=bearer(READ))
    assert refused.json == {"error": "read_only_key"}
    assert "insufficient_scope" in refused.headers["WWW-Authenticate"]
    assert app.test_client().get("/other", headers=bearer(FULL)).text == "done"


@pytest.mark.parametrize(
    ("host", "headers", "code"),
    [
        ("svm.internal:8000", {"User-Agent": "curl/8.5"}, None),
        ("svm.internal", {"User-Agent": "Mozilla/5.0 (Windows NT 10.0) PowerShell/7.4"}, None),
        ("svm.internal", {"User-Agent": "node", "Accept-Language": "*", "Sec-Fetch-Mode": "cors"}, None),
        ("localhost:8000", {"Origin": "http://localhost:8000", "Sec-Fetch-Site": "same-origin"}, None),
        ("[::1]:8000", {"Origin": "http://[::1]:8000", "Sec-Fetch-Site": "same-origin"}, None),
        ("192.0.2.1:8000", {"Origin": "http://192.0.2.1:8000"}, None),
        ("svm.lan:8000", {"Origin": "http://svm.lan:8000"}, None),
        ("svm.internal", {"Origin": FRIEND, "Sec-Fetch-Site": "cross-site"}, None),
        (
            "localhost:8000",
            {"Origin": "https://a.example", "Sec-Fetch-Site": "cross-site"},
            "origin_not_allowed",
        ),
        (
            "localhost:8000",
            {"Origin": "http://localhost:9", "Sec-Fetch-Site": "same-site"},
            "origin_not_allowed",
        ),
        ("localhost:8000", {"Sec-Fetch-Site": "cross-site"}, "origin_not_allowed"),
        ("192.0.2.1:8000", {"Origin": "http://192.0.2.1:9"}, "origin_not_allowed"),
        ("192.0.2.1:8000", {"Origin": "null"}, "origin_not_allowed"),
        ("192.0.2.1:8000", {"Origin": f"{FRIEND}.a.example"}, "origin_not_allowed"),
        ("a.example:8000", {"Origin": "http://a.example:8000"}, "host_not_allowed"),
        ("127.0.0.1.a.example", {"Origin": "http://127.0.0.1.a.example"}, "host_not_allowed"),
    ],
)
def test_without_keys_only_foreign_pages_are_refused(keyless, host, headers, code):
    elsewhere = {"REMOTE_ADDR": "192.0.2.7"}  # Over loopback, programs may use no other name either.
    reply = keyless.delete("/models/absent", headers=headers | {"Host": host}, environ_base=elsewhere)
    assert (reply.status_code, reply.json["code"]) == ((403, code) if code else (404, "model_not_found"))


def test_a_rebound_name_cannot_read_either_but_a_link_from_elsewhere_works(keyless):
    def status(**headers):
        return keyless.get("/models/first/support-vectors", headers=BROWSER | headers).status_code

    assert [status(Host=host) for host in ("a.example:8000", "svm.lan:8000", "localhost")] == [403, 200, 200]
    assert status(**{"Sec-Fetch-Site": "cross-site"}) == 200


def test_only_an_allowed_origin_may_read_replies_and_it_still_needs_a_key(locked):
    for origin, shared in ((FRIEND, FRIEND), ("https://a.example", None)):
        replies = [
            locked.open("/train", method=each, headers={"Origin": origin}) for each in ("OPTIONS", "POST")
        ]
        assert [reply.status_code for reply in replies] == [200, 401]
        assert [reply.headers.get("Access-Control-Allow-Origin") for reply in replies] == [shared] * 2


@pytest.mark.parametrize("host", ["0.0.0.0", "::", "[::]", "0", "192.0.2.1"])
def test_listening_beyond_loopback_takes_keys_or_consent(host):
    with pytest.raises(Invalid, match=r"KERNELSVM_API_KEYS.*KERNELSVM_ALLOW_NO_KEYS"):
        check_exposure(Settings(host=host))
    for remedy in ({"api_keys": (FULL,)}, {"read_keys": (READ,)}, {"allow_no_keys": True}):
        check_exposure(Settings(host=host, **remedy))
    for loopback in ("127.0.0.2", "[::1]", "localhost"):
        check_exposure(Settings(host=loopback))


def test_the_command_refuses_to_start_unprotected(tmp_path):
    command = [Path(sys.executable).with_name("kernelsvm"), "serve", "--host", "0.0.0.0", "--port", "0"]
    ran = subprocess.run(command, cwd=tmp_path, env={}, capture_output=True, text=True, timeout=120)
    assert ran.returncode == 1
    assert "Set KERNELSVM_API_KEYS" in ran.stderr
    assert list(tmp_path.iterdir()) == []
