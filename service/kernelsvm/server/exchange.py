"""One request and its reply on a gunicorn connection, with the head and a short body sent in one packet."""

import logging
import time
from functools import lru_cache
from typing import Any

from gunicorn import util
from gunicorn.http import wsgi

log = logging.getLogger(__name__)
# Copying a longer body behind the head would cost more than a second write.
_JOINED_BYTES = 2**16
_date = lru_cache(maxsize=1)(util.http_date)


class _Reply(wsgi.Response):
    headers_sent: bool
    sent: int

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
    environ["wsgi.multithread"] = True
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
