"""A proxy in front of a real server, which spoils the requests that it is told to."""

import http.client
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple

LOSE_REPLY, CUT_REPLY = "lose the reply", "cut the reply"


class Answer(NamedTuple):
    """Given in the server's place; or, if `after` is set, in place of the server's reply."""

    status: int
    headers: tuple = ()
    body: bytes = b"<html>Not the service</html>"
    after: bool = False


class Seen(NamedTuple):
    method: str
    path: str
    headers: dict
    body: bytes
    time: float


class Proxy(ThreadingHTTPServer):
    """Each request takes the next of `faults`: an `Answer`, a way to fail, None, or a function for one."""

    def __init__(self, upstream_url, port=0):
        super().__init__(("127.0.0.1", port), _Handler)
        self.upstream = upstream_url.removeprefix("http://")
        self.url, self.faults, self.seen = f"http://127.0.0.1:{self.server_port}", [], []

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    def relay(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        self.server.seen.append(Seen(self.command, self.path, dict(self.headers), body, time.monotonic()))
        fault = self.server.faults.pop(0) if self.server.faults else None
        if callable(fault):
            fault = fault()
        if not isinstance(fault, Answer) or fault.after:
            connection = http.client.HTTPConnection(self.server.upstream, timeout=240)
            connection.request(self.command, self.path, body or None, dict(self.headers))
            reply = connection.getresponse()
            answer = Answer(reply.status, reply.getheaders(), reply.read())
            connection.close()
        if fault != LOSE_REPLY:
            self.answer(fault if isinstance(fault, Answer) else answer, cut=fault == CUT_REPLY)

    do_GET = do_POST = do_PUT = do_DELETE = relay

    def answer(self, answer, cut):
        self.send_response_only(answer.status)
        for name, value in answer.headers:
            if name.lower() not in ("content-length", "connection", "transfer-encoding"):
                self.send_header(name, value)
        self.send_header("Content-Length", str(len(answer.body)))
        self.end_headers()
        self.wfile.write(answer.body[: len(answer.body) // 2] if cut else answer.body)
