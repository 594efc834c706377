"""One attempt at one request, over HTTP."""

import os
import re
from collections.abc import Mapping
from typing import NamedTuple, Protocol
from urllib.parse import unquote
from urllib.request import getproxies, proxy_bypass

import urllib3
from urllib3 import exceptions

from kernelsvm.errors import Invalid

_CONNECT_SECONDS = 10.0
_KEPT_CONNECTIONS = 16
_LOOPBACK = re.compile(r"localhost|127(\.\d+){3}|\[::1\]")


class Request(NamedTuple):
    """It is `repeatable` if arriving twice does what arriving once does."""

    method: str
    path: str
    body: bytes | None = None
    headers: Mapping[str, str] = {}
    repeatable: bool = True


class Reply(NamedTuple):
    status: int
    headers: Mapping[str, str]  # In any letter case.
    body: bytes


class NoReply(Exception):
    def __init__(self, cause: str, *, may_have_arrived: bool, lasting: bool = False) -> None:
        super().__init__(cause)
        self.may_have_arrived, self.lasting = may_have_arrived, lasting


class Transport(Protocol):
    place: str

    def send(self, request: Request, timeout_seconds: float) -> Reply: ...

    def close(self) -> None: ...


class Http:
    """Threads and forks may share it. Its refusals quote neither URL nor key: either may hold a secret."""

    def __init__(self, url: str, key: str | None) -> None:
        if not re.fullmatch(r"https?://[^\s/?#@]+(/[^\s?#]*)?", url) or not _can_parse(url):
            raise Invalid("The URL must be like http://127.0.0.1:8000, with no password and no query.")
        if key and not re.fullmatch(r"[!-~]+", key):
            raise Invalid("The API key must be ASCII with no space.")
        self.place = url.rstrip("/")
        self._headers = {"Authorization": f"Bearer {key}"} if key else {}
        self._proxy = _proxy_for(urllib3.util.parse_url(url))
        self._pid, self._pool = os.getpid(), self._new_pool()

    def send(self, request: Request, timeout_seconds: float) -> Reply:
        if self._pid != os.getpid():  # Parent and child would read each other's replies.
            self._pid, self._pool = os.getpid(), self._new_pool()
        # The server may close an idle connection just as it is used, and that would leave a change in doubt.
        pool = self._pool if request.repeatable else self._new_pool()
        try:
            reply = pool.request(
                request.method,
                self.place + request.path,
                body=request.body,
                headers={**self._headers, **request.headers},
                timeout=urllib3.Timeout(connect=min(_CONNECT_SECONDS, timeout_seconds), read=timeout_seconds),
                retries=False,
                redirect=False,
            )
        except exceptions.HTTPError as error:
            raise _no_reply(error, timeout_seconds) from None
        finally:
            if not request.repeatable:
                pool.clear()
        return Reply(reply.status, reply.headers, reply.data)

    def close(self) -> None:
        self._pool.clear()

    def _new_pool(self) -> urllib3.PoolManager:
        if self._proxy is None:
            return urllib3.PoolManager(maxsize=_KEPT_CONNECTIONS)
        login = urllib3.make_headers(proxy_basic_auth=self._proxy.auth and unquote(self._proxy.auth))
        return urllib3.ProxyManager(self._proxy.url, proxy_headers=login, maxsize=_KEPT_CONNECTIONS)


def _can_parse(url: str) -> bool:
    try:
        return bool(urllib3.util.parse_url(url).host)
    except exceptions.LocationParseError:
        return False


def _proxy_for(url: urllib3.util.Url) -> urllib3.util.Url | None:
    proxy = getproxies().get(url.scheme or "")
    if not proxy or _LOOPBACK.fullmatch(url.host or "") or proxy_bypass(url.netloc or ""):
        return None
    return urllib3.util.parse_url(proxy if "://" in proxy else f"http://{proxy}")


def _no_reply(error: exceptions.HTTPError, timeout_seconds: float) -> NoReply:
    if isinstance(error, exceptions.ConnectTimeoutError | exceptions.ProxyError):  # Refusals too.
        cause = getattr(error.__cause__, "strerror", None) or "no connection could be made"
        # urllib3 also blames the proxy for a connection that broke later.
        return NoReply(cause, may_have_arrived=isinstance(error, exceptions.ProxyError))
    if isinstance(error, exceptions.ReadTimeoutError):
        return NoReply(f"it was silent for {timeout_seconds:g} s", may_have_arrived=True)
    if isinstance(error, exceptions.SSLError) and re.search("CERTIFICATE|WRONG_VERSION", str(error)):
        return NoReply(str(error), may_have_arrived=False, lasting=True)
    return NoReply("the connection broke", may_have_arrived=True)
