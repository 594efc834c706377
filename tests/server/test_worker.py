import os
import re
import signal
import socket
import subprocess
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from pathlib import Path

import pytest

from tests.harness import descendants, wait_until


class Echo:
    def __init__(self, process, port):
        self.process, self.port, self.connections = process, port, []

    def connect(self):
        connection = HTTPConnection("127.0.0.1", self.port, timeout=30)
        self.connections.append(connection)
        connection.connect()
        return connection

    def kept_alive(self):
        """A connection past its first request, whose next ones run on the event loop's own thread."""
        connection = self.connect()
        ask(connection, "/pid")
        return connection

    def hang_up(self):
        while self.connections:
            self.connections.pop().close()

    def pids(self, n_connections):
        connections = [self.connect() for _ in range(n_connections)]
        for connection in connections:
            connection.request("GET", "/pid")
        return Counter(int(connection.getresponse().read()) for connection in connections)


def ask(connection, path, body=None):
    connection.request("GET" if body is None else "POST", path, body)
    return connection.getresponse().read()


@contextmanager
def running(folder, workers):
    log = folder / "log"
    with log.open("w") as out:
        env = os.environ | {"KERNELSVM_WORKERS": str(workers), "KERNELSVM_KEEP_ALIVE_SECONDS": "2"}
        command = [sys.executable, "-P", Path(__file__).with_name("echo.py")]
        process = subprocess.Popen(command, env=env, stderr=out)
    echo = Echo(process, None)
    try:
        echo.port = int(wait_until(lambda: re.search(r"Listening at: \S+:(\d+)", log.read_text()))[1])
        yield echo
    finally:
        echo.hang_up()
        process.terminate()
        process.wait(60)
    assert "Traceback" not in log.read_text(), log.read_text()


@pytest.fixture(scope="module")
def shared(tmp_path_factory):
    with running(tmp_path_factory.mktemp("echo"), workers=1) as echo:
        yield echo


@pytest.fixture
def echo(shared):
    yield shared
    shared.hang_up()


def test_each_of_many_clients_gets_its_own_replies(echo):
    def converse(client):
        connection = echo.connect()
        for turn in range(60):
            body = f"{client}:{turn};".encode() * (30_000 if turn % 20 == 7 else 1)
            assert ask(connection, "/echo", body) == body

    with ThreadPoolExecutor(12) as pool:
        list(pool.map(converse, range(12)))


def test_waiting_requests_and_stalled_clients_hold_up_nobody(echo):
    *waiting, in_head, in_body, other = (echo.kept_alive() for _ in range(7))
    in_head.sock.sendall(b"POST /echo HTTP/1.1\r\nHo")
    in_body.putrequest("POST", "/echo")
    in_body.putheader("Content-Length", "4")
    in_body.endheaders(b"ab")
    for connection in waiting:
        connection.request("GET", "/wait")
    wait_until(lambda: ask(other, "/arrived") == b"4", 20)
    ask(other, "/open")
    in_body.send(b"cd")
    assert in_body.getresponse().read() == b"abcd"
    assert [connection.getresponse().read() for connection in waiting] == [b"True"] * 4
    assert [ask(connection, "/echo", b"again") for connection in waiting] == [b"again"] * 4


def test_a_connection_outlives_heads_streams_and_unread_bodies(echo):
    connection = echo.kept_alive()
    first = connection.sock
    connection.request("HEAD", "/pid")
    assert connection.getresponse().read() == b""
    assert ask(connection, "/stream") == b"onetwo"
    assert ask(connection, "/pid", b"unread" * 5000).isdigit()
    assert ask(connection, "/echo", iter([b"in ", b"chunks"])) == b"in chunks"
    assert connection.sock is first


def test_requests_sent_together_are_answered_in_order(echo):
    request = b"POST /echo HTTP/1.1\r\nHost: here\r\nContent-Length: 4\r\n%b\r\n<%02d>"
    last = request % (b"Connection: close\r\n", 49)
    with (
        socket.create_connection(("127.0.0.1", echo.port), 30) as raw,
        closing(raw.makefile("rb")) as replies,
    ):
        raw.sendall(b"".join(request % (b"", at) for at in range(49)) + last)
        assert list(map(int, re.findall(rb"<(\d+)>", replies.read()))) == list(range(50))


def test_an_idle_connection_is_closed_while_another_is_busy(echo):
    idle, busy = echo.kept_alive(), echo.kept_alive()
    idle.sock.setblocking(False)

    def is_closed():
        for _ in range(50):
            ask(busy, "/pid")
        try:
            return idle.sock.recv(1) == b""
        except BlockingIOError:
            return False

    wait_until(is_closed, 20)


@pytest.mark.slow
def test_connections_spread_evenly_pass_a_stuck_worker_by_and_finish_at_a_stop(tmp_path):
    def spread(n_connections):
        echo.hang_up()
        return sorted(echo.pids(n_connections).values())

    with running(tmp_path, workers=3) as echo:
        wait_until(lambda: len(spread(12)) == 3, 30)
        # A worker that the system keeps waiting loses its turn, so a busy machine may spoil a round.
        assert sum(spread(12) == [4, 4, 4] for _ in range(10)) >= 6

        stuck = descendants(echo.process.pid)[0]
        os.kill(stuck, signal.SIGSTOP)
        try:
            assert len(spread(12)) == 2
        finally:
            os.kill(stuck, signal.SIGCONT)

        echo.hang_up()
        uploading = echo.kept_alive()
        uploading.putrequest("POST", "/echo")
        uploading.putheader("Content-Length", "4")
        uploading.endheaders(b"ab")
        echo.process.terminate()
        wait_until(lambda: len(descendants(echo.process.pid)) == 1, 20)
        with pytest.raises(ConnectionRefusedError):
            wait_until(lambda: socket.create_connection(("127.0.0.1", echo.port), 30).close(), 20)
        uploading.send(b"cd")
        assert uploading.getresponse().read() == b"abcd"
        assert echo.process.wait(30) == 0
