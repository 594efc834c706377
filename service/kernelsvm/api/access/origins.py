"""Which web pages may call the service.

Without keys, a page on any site could have its visitor's browser post to this address. A page cannot forge
`Origin` or `Sec-Fetch-Site`, and other clients send neither.
"""

import ipaddress
import re
from functools import lru_cache
from typing import Any

from flask import Response, after_this_request, request

from kernelsvm.errors import Forbidden, shown
from kernelsvm.settings import Settings, variable

_REMEDY = f"Add its origin to {variable('allowed_origins')}, or set {variable('api_keys')}."
_PREFLIGHT_SECONDS = 600
_LOOPBACK = ("127.", "::1", "::ffff:127.")


class Origins:
    def __init__(self, settings: Settings) -> None:
        self._allowed = frozenset(settings.allowed_origins)
        listed = (_name(origin.partition("://")[2]) for origin in self._allowed)
        self._names = {"", "localhost", settings.host.lower(), *listed}
        self._trusts_callers = settings.allow_no_keys

    def share_if_allowed(self, environ: dict[str, Any]) -> bool:
        """Whether the request is from an allowed origin. If so, that page may read the reply."""
        is_allowed = environ.get("HTTP_ORIGIN") in self._allowed
        if is_allowed:
            after_this_request(_share)
        return is_allowed

    def refuse_foreign_pages(self, environ: dict[str, Any]) -> None:
        origin, site = environ.get("HTTP_ORIGIN"), environ.get("HTTP_SEC_FETCH_SITE")
        is_browser = origin is not None or site is not None or _looks_like_a_browser(environ)
        host = environ.get("HTTP_HOST", "").lower()
        # DNS rebinding: a site can point its own name here, and its pages then count as ours. A page can pass
        # for a program, so over loopback, where a program has no need of another name, none may use one.
        is_suspect = is_browser or (
            not self._trusts_callers and environ.get("REMOTE_ADDR", "").startswith(_LOOPBACK)
        )
        if is_suspect and (name := _name(host)) not in self._names and not _is_address(name):
            message = f"Without keys, this service may not be called by the name {shown(name)}."
            raise Forbidden(f"{message} {_REMEDY}", code="host_not_allowed")
        if not is_browser or environ["REQUEST_METHOD"] in ("GET", "HEAD"):
            return  # A link or an image changes nothing, and the browser keeps the reply from the page.
        # Over plain HTTP, browsers send Sec-Fetch-Site only to loopback.
        is_ours = (
            site in ("same-origin", "none") if site else not origin or origin.partition("://")[2] == host
        )
        if not is_ours:
            message = (
                f"Without keys, a page from {shown(origin or 'another site')} may not call this service."
            )
            raise Forbidden(f"{message} {_REMEDY}", code="origin_not_allowed")


def _looks_like_a_browser(environ: dict[str, Any]) -> bool:
    """A rebound page's GET has neither header. PowerShell says Mozilla too, and Node names a language."""
    return "HTTP_ACCEPT_LANGUAGE" in environ and environ.get("HTTP_USER_AGENT", "").startswith("Mozilla/")


@lru_cache(maxsize=64)
def _name(host: str) -> str:
    return re.sub(r":\d*$", "", host).strip("[]")


@lru_cache(maxsize=64)
def _is_address(name: str) -> bool:
    try:
        ipaddress.ip_address(name)
    except ValueError:
        return False
    return True


def _share(reply: Response) -> Response:
    reply.vary.add("Origin")
    reply.access_control_allow_origin = request.origin
    reply.headers["Access-Control-Expose-Headers"] = "*"
    if request.method == "OPTIONS":
        reply.headers["Access-Control-Allow-Methods"] = "*"
        reply.headers["Access-Control-Allow-Headers"] = "Authorization, *"  # The star leaves that one out.
        reply.access_control_max_age = _PREFLIGHT_SECONDS
    return reply
