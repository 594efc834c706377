import json
import pickle
import ssl
import subprocess
import threading
import time
import traceback
from email.utils import formatdate
from itertools import pairwise

import pytest

from kernelsvm import Client, ClientError
from tests.client.proxy import CUT_REPLY, LOSE_REPLY, Answer, Proxy
from tests.servers import free_ports, program

X, y = [[0, 0], [0, 1], [1, 0], [1, 1]], [0, 1, 1, 0]


def problem(status, code, **more):
    return json.dumps({"status": status, "code": code, "detail": "No.", "errors": [], **more}).encode()


@pytest.mark.parametrize("fault", [LOSE_REPLY, CUT_REPLY, Answer(504, after=True)], ids=str)
def test_a_reply_lost_after_the_job_was_accepted_gives_one_version(svm, proxy, name, fault):
    proxy.faults += [fault, fault, None, fault]
    assert svm.train(X, y, model=name)["version"] == 1
    keys = [seen.headers["Idempotency-Key"] for seen in proxy.seen if seen.path == "/train"]
    assert len(keys) == 3 and len(set(keys)) == 1
    assert len(svm.jobs(model=name)) == len(svm.versions(name)) == 1


def test_each_call_is_a_new_job_unless_it_brings_the_same_key(svm, name):
    keys = (None, None, name, name)
    assert [svm.train(X, y, model=name, idempotency_key=key)["version"] for key in keys] == [1, 2, 3, 3]


def test_an_import_whose_reply_is_lost_gives_one_version(svm, proxy, name):
    archive = svm.export_model("first")
    proxy.faults += [LOSE_REPLY]
    assert svm.import_model(archive, model=name)["version"] == 1
    assert len(svm.versions(name)) == 1


@pytest.mark.parametrize("fault", [LOSE_REPLY, Answer(503, after=True)], ids=str)
def test_a_change_that_may_have_been_made_is_not_sent_again(svm, proxy, name, fault):
    svm.train(X, y, model=name)
    for change in (
        lambda: svm.set_alias(name, "live", 1),
        lambda: svm.delete_alias(name, "live"),
        lambda: svm.delete_model(name),
    ):
        proxy.seen.clear()
        proxy.faults += [fault]
        with pytest.raises(ClientError) as raised:
            change()
        assert len(proxy.seen) == 1
        assert raised.value.status == 503 or "may have been made" in raised.value.message


def test_a_change_that_cannot_have_been_made_is_sent_again(svm, server, name):
    svm.train(X, y, model=name)
    [port], moves = free_ports(1), []
    client = Client(f"http://127.0.0.1:{port}", retry_seconds=120)
    thread = threading.Thread(target=lambda: moves.append(client.set_alias(name, "live", 1)))
    thread.start()
    time.sleep(0.3)  # Refused meanwhile.
    late = Proxy(server.url, port)
    late.faults += [Answer(429)]
    with late:
        thread.join()
    assert len(late.seen) == 2
    assert (moves[0]["version"], moves[0]["previous_version"]) == (1, None)


@pytest.mark.parametrize("as_date", [False, True])
def test_retry_after_is_obeyed(svm, proxy, as_date):
    started = time.monotonic()
    asked = formatdate(time.time() + 2, usegmt=True) if as_date else "1"
    proxy.faults += [Answer(429, [("retry-after", asked)], problem(429, "queue_full"))]
    assert svm.predict([[1]], model="first")["predictions"] == [1]
    assert proxy.seen[1].time - started >= 1


def test_a_retry_after_beyond_the_clients_patience_is_not_waited_for(svm, proxy):
    proxy.faults += [Answer(503, [("Retry-After", "86400")], problem(503, "store_unavailable"))]
    with pytest.raises(ClientError, match=r"^store_unavailable: No\.$"):
        svm.models()
    assert len(proxy.seen) == 1


def test_pauses_grow_and_retries_end(proxy):
    proxy.faults += [Answer(502)] * 100
    with pytest.raises(ClientError) as raised:
        Client(proxy.url, retry_seconds=2).models()
    assert (raised.value.status, raised.value.code) == (502, "unexpected_reply")
    pauses = [later.time - earlier.time for earlier, later in pairwise(proxy.seen)]
    assert 1 <= len(pauses) <= 5
    assert all(pause >= 0.05 * 2**at for at, pause in enumerate(pauses))


@pytest.mark.parametrize(
    "answer",
    [
        Answer(500, body=problem(500, "failed")),
        Answer(422, body=problem(422, "invalid")),
        Answer(503, body=problem(503, "interrupted", job_id="a" * 32)),
        Answer(307, [("Location", "/elsewhere")]),
        Answer(200),
    ],
    ids=lambda answer: answer.status,
)
def test_what_would_end_the_same_way_is_not_retried_or_followed(svm, proxy, answer):
    proxy.faults += [answer]
    with pytest.raises(ClientError) as raised:
        svm.submit(X, y)
    assert (raised.value.status, len(proxy.seen)) == (answer.status, 1)


def test_another_servers_page_is_not_taken_for_a_file(svm, proxy):
    proxy.faults += [Answer(200)]
    with pytest.raises(ClientError, match=r"^unexpected_reply"):
        svm.export_model("first")


def test_the_proxy_variables_are_honoured_but_not_for_loopback(server, proxy, monkeypatch):
    monkeypatch.setenv("http_proxy", proxy.url.replace("//", "//me:p%40ss@"))
    monkeypatch.setenv("no_proxy", "elsewhere.invalid")
    assert Client(server.url).model("first")["model"] == "first"
    with pytest.raises(ClientError, match="host_not_allowed"):  # Only the server can have said so.
        Client("http://svm.invalid").model("first")
    [seen] = proxy.seen
    assert seen.path == "http://svm.invalid/models/first"
    assert {name.lower(): each for name, each in seen.headers.items()}[
        "proxy-authorization"
    ] == "Basic bWU6cEBzcw=="


def test_a_certificate_must_be_trusted(server, tmp_path, monkeypatch):
    pem = tmp_path / "own.pem"
    order = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=own -addext"
    files = "-keyout", tmp_path / "key", "-out", pem
    subprocess.run([program("openssl"), *order.split(), "subjectAltName=IP:127.0.0.1", *files], check=True)
    context, secure = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER), Proxy(server.url)
    context.load_cert_chain(pem, tmp_path / "key")
    secure.socket = context.wrap_socket(secure.socket, server_side=True)
    with secure:
        url = secure.url.replace("http", "https")
        with pytest.raises(ClientError, match=r"^unreachable: .*CERTIFICATE_VERIFY_FAILED"):
            Client(url, retry_seconds=1e6).models()  # Not worth a retry.
        monkeypatch.setenv("SSL_CERT_FILE", str(pem))
        assert Client(url).model("first")["version"] == 1


def test_a_silent_server_times_out(proxy):
    over = threading.Event()
    proxy.faults += [over.wait]
    with pytest.raises(ClientError, match=r"^no_reply: .* silent for 0.2 s") as raised:
        Client(proxy.url, timeout_seconds=0.2, retry_seconds=0).models()
    over.set()
    assert raised.value.status is None


def test_the_key_is_sent_and_never_shown(proxy):
    secret = "s3cr3t" + "-key"
    client = Client(proxy.url, key=secret + "\n", retry_seconds=0)
    proxy.faults += [Answer(400, body=f"Bad header: Bearer {secret}".encode()), LOSE_REPLY]
    for call in (
        client.models,
        client.models,
        lambda: Client(proxy.url, key=f"{secret}\r\nX: y"),
        lambda: Client(proxy.url.replace("//", f"//me:{secret}@")),
    ):
        with pytest.raises((ClientError, ValueError)) as raised:
            call()
        assert secret not in "".join(traceback.format_exception(raised.value)) + repr(raised.value)
    assert proxy.seen[0].headers["Authorization"] == f"Bearer {secret}"
    assert repr(client) == f"Client({proxy.url!r})"


def test_an_error_has_the_problems_parts_and_survives_a_pickle(svm, server):
    sent = {"X": X, "y": y, "C": -1, "kernal": "rbf", "sed": 1}
    expected = server.post("/train", sent).json()
    with pytest.raises(ClientError) as raised:
        svm.train(**sent)
    error = pickle.loads(pickle.dumps(raised.value))
    assert (error.status, error.code, error.message) == (422, "unknown_option", expected["detail"])
    assert [fault._asdict() for fault in error.errors] == expected["errors"] and len(error.errors) == 2
