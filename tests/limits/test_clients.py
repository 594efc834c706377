"""Clients that are slow, or speak no HTTP."""

import json
import select
import socket
import time
from contextlib import ExitStack, suppress
from http.client import HTTPResponse
from urllib.parse import urlsplit

import pytest

from tests.harness import wait_until

BODY = b'{"model": "line", "X": [[1]]}'
HEAD = b"POST /predict HTTP/1.1\r\nHost: localhost\r\nContent-Length: %d\r\n\r\n"
STALLS = {
    "head": b"POST /predict HTTP/1.1\r\nHost: localhost\r\nX-Slow: ",
    "body": HEAD % 5000 + BODY,
    "chunks": b"POST /predict HTTP/1.1\r\nHost: localhost\r\nTransfer-Encoding: chunked\r\n\r\nfff\r\n"
    + BODY,
}


def connect(server, sent=b""):
    address = urlsplit(server.url)
    sock = socket.create_connection((address.hostname, address.port), 60)
    sock.sendall(sent)
    return sock


def answer(sock):
    with HTTPResponse(sock) as reply:
        reply.begin()
        return reply, json.loads(reply.read())


def check_dropped(sock, status, code):
    reply, problem = answer(sock)
    assert (reply.status, problem["status"], problem["code"]) == (status, status, code)
    assert (reply.headers["Content-Type"], reply.headers["Connection"]) == (
        "application/problem+json",
        "close",
    )
    assert sock.recv(1) == b""
    return problem["detail"]


def has_answer(sock, seconds=0):
    return bool(select.select([sock], [], [], seconds)[0])


def test_stalled_and_dripping_requests_get_a_408(strict):
    with ExitStack() as stack:
        stalled, dripping = ([stack.enter_context(connect(strict, s)) for s in STALLS.values()] for _ in "12")

        def drip():
            time.sleep(0.2)
            return not [sock.send(b" ") for sock in dripping if not has_answer(sock)]

        wait_until(drip, 60)
        for sock in stalled + dripping:
            assert "KERNELSVM_CLIENT_TIMEOUT_SECONDS" in check_dropped(sock, 408, "client_too_slow")
    strict.check_still_serving()


@pytest.mark.slow
def test_a_slow_upload_that_keeps_the_pace_may_outlast_the_timeout(strict):
    with connect(strict, HEAD % (len(BODY) + 20 * 1000) + BODY) as sock:
        for _ in range(20):
            time.sleep(0.2)
            sock.sendall(b" " * 1000)
        assert answer(sock)[1]["predictions"] == [1]


def requests_for_much():
    """Their replies are more than the system will buffer."""
    return b"GET /openapi.json HTTP/1.1\r\nHost: localhost\r\n\r\n" * 150


@pytest.mark.slow
def test_a_client_that_does_not_read_is_dropped(strict):
    whole = 150 * len(strict.get("/openapi.json").content)
    with connect(strict, requests_for_much()) as sock:

        def state():
            ours = (each for each in strict.worker.net_connections() if each.raddr == sock.getsockname())
            return [each.status for each in ours]

        wait_until(lambda: has_answer(sock))
        wait_until(lambda: "ESTABLISHED" not in state())
        received = 0
        with suppress(ConnectionResetError):
            while data := sock.recv(2**20):
                received += len(data)
    assert 0 < received < whole
    strict.check_still_serving()


@pytest.mark.slow
def test_many_slow_clients_stop_nobody(stock):
    with ExitStack() as stack:
        stalled = [stack.enter_context(connect(stock, sent)) for sent in [*STALLS.values()] * 12]
        deaf = [stack.enter_context(connect(stock, requests_for_much())) for _ in range(10)]
        wait_until(lambda: all(map(has_answer, deaf)))
        for _ in range(20):
            stock.check_still_serving()
        assert not any(map(has_answer, stalled))  # None has had to be dropped to make room.


@pytest.mark.parametrize(
    ("sent", "status", "code"),
    [
        (b"secret\r\n\r\n", 400, "invalid_http"),
        (b"GET / HTTP/1.1\r\nAuthorization Bearer secret\r\n\r\n", 400, "invalid_http"),
        (b"POST /predict HTTP/1.1\r\nHost: localhost\r\nContent-Length: -1\r\n\r\n", 400, "invalid_http"),
        (b"GET /" + b"a" * 100_000 + b" HTTP/1.1\r\n\r\n", 414, "uri_too_long"),
        (
            b"GET / HTTP/1.1\r\nHost: localhost\r\n" + b"A: secret\r\n" * 100 + b"\r\n",
            431,
            "headers_too_large",
        ),
        (HEAD % 10**15, 413, "body_too_large"),
        (STALLS["chunks"].replace(b"fff", b"size"), 400, "unreadable"),
    ],
    ids=range(7),
)
def test_malformed_http_gets_a_problem_that_quotes_none_of_it(strict, sent, status, code):
    with connect(strict, sent) as sock:
        assert "secret" not in check_dropped(sock, status, code) + strict.log
    strict.check_still_serving()
