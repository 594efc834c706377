"""One request and its reply on a gunicorn connection, with the head and a short body sent in one packet."""

import logging
import time
from contextlib import suppress
from functools import lru_cache
from http import HTTPStatus
from typing import Any

import orjson
from gunicorn import util
from gunicorn.http import errors, wsgi

from kernelsvm.api.request.allowances import CALLER
from kernelsvm.api.response.problems import CONTENT_TYPE, problem_json
from kernelsvm.errors import TooSlow, Unreadable

log = logging.getLogger(__name__)
# Copying a longer body behind the head would cost more than a second write.
_JOINED_BYTES = 2**16
# gunicorn reads past a body that nobody asked for only if less than this is left of it.
_SKIPPED_BYTES = 2**16
_date = lru_cache(maxsize=1)(util.http_date)
# gunicorn's own words quote the request, which may hold a key.
_MALFORMED = {
    errors.LimitRequestLine: (414, "uri_too_long", "The URL is too long. Send the options in the body."),
    errors.LimitRequestHeaders: (431, "headers_too_large", "The headers are too many, or one is too long."),
    errors.ExpectationFailed: (417, "invalid_http", "Expect may only be 100-continue."),
    errors.UnsupportedTransferCoding: (400, "invalid_http", "Transfer-Encoding may only be chunked."),
}
_NOT_HTTP = (400, "invalid_http", "The request's first line or one of its headers is not valid HTTP/1.1.")


class _Reply(wsgi.Response):
    headers_sent: bool
    sent: int

    def should_close(self) -> bool:
        """Also where the next request lies behind much of a body that was refused."""
        body = self.req.body
        if body.failed or getattr(body.reader, "length", 0) >= _SKIPPED_BYTES:
            return True
        has_chunks_left = getattr(body.reader, "parser", None) is not None
        return has_chunks_left or super().should_close()

    def write(self, arg: bytes) -> None:
        is_whole = not self.headers_sent and len(arg) == self.response_length <= _JOINED_BYTES
        if not is_whole or self._omits_body:
            super().write(arg)
            return
        fields = "".join([f"{name}: {value}\r\n" for name, value in self.headers])
        head = (
            f"HTTP/{self.req.version[0]}.{self.req.version[1]} {self.status}\r\n"
            f"Server: {self.version}\r\nDate: {_date(int(time.time()))}\r\n"
            f"Connection: {'close' if self.should_close() else 'keep-alive'}\r\n{fields}\r\n"
        )
        self.sock.sendall(head.encode("latin-1") + arg)
        self.headers_sent, self.sent = True, len(arg)


def answer(app: Any, request: Any, conn: Any, *, keep_alive: bool) -> bool:
    """Whether the connection may carry another request."""
    reply, environ = wsgi.create(request, conn.sock, conn.client, conn.server, conn.cfg, _Reply)
    environ["wsgi.multithread"], environ[CALLER] = True, conn.sock
    if not keep_alive:
        reply.force_close()
    parts = app(environ, reply.start_response)
    try:
        for part in parts:
            reply.write(part)
        reply.close()
    except OSError:
        raise
    except Exception:
        if not reply.headers_sent:
            raise
        # gunicorn would answer 500, in the middle of the reply that has begun.
        log.exception("A reply was cut short")
        return False
    finally:
        if hasattr(parts, "close"):
            parts.close()
    return not reply.should_close()


def refuse(sock: Any, error: BaseException) -> bool:
    """Answer a request whose head never reached the application. False if the fault is not the client's."""
    if isinstance(error, TooSlow):
        problem = problem_json(error)
    elif isinstance(error, errors.ParseException) and not isinstance(
        error, errors.InvalidResponseHeader | errors.InvalidResponseHeaderName
    ):
        status, code, detail = _MALFORMED.get(type(error), _NOT_HTTP)
        problem = problem_json(Unreadable(detail, code=code))
        problem |= {"status": status, "title": HTTPStatus(status).phrase}
    else:
        return False
    log.warning("A request was refused before its head was read: %s", problem["code"])
    body = orjson.dumps(problem)
    head = (
        f"HTTP/1.1 {problem['status']} {problem['title']}\r\nConnection: close\r\n"
        f"Content-Type: {CONTENT_TYPE}\r\nContent-Length: {len(body)}\r\n\r\n"
    )
    with suppress(OSError):
        sock.sendall(head.encode() + body)
    return True
