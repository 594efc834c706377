"""Which web pages may call the service.

Without keys, a page on any site could have its visitor's browser post to this address. A page cannot forge
`Origin` or `Sec-Fetch-Site`, and other clients send neither, so they are not affected.
"""

import ipaddress
import re
from collections.abc import Sequence
from typing import Any

from flask import Response, after_this_request, request

from kernelsvm.errors import Forbidden, shown
from kernelsvm.settings import variable

_REMEDY = f"Add its origin to {variable('allowed_origins')}, or set {variable('api_keys')}."
_PREFLIGHT_SECONDS = 600


class Origins:
    def __init__(self, allowed: Sequence[str]) -> None:
        self._allowed = frozenset(allowed)
        self._names = {"localhost", *(_name(origin.partition("://")[2]) for origin in allowed)}

    def share_if_allowed(self, environ: dict[str, Any]) -> bool:
        """Whether the request is from an allowed origin. If so, that page may read the reply."""
        is_allowed = environ.get("HTTP_ORIGIN") in self._allowed
        if is_allowed:
            after_this_request(_share)
        return is_allowed

    def refuse_foreign_pages(self, environ: dict[str, Any]) -> None:
        origin, site = environ.get("HTTP_ORIGIN"), environ.get("HTTP_SEC_FETCH_SITE")
        if origin is None and site is None and not _looks_like_a_browser(environ):
            return
        host = environ.get("HTTP_HOST", "").lower()
        # DNS rebinding: a site can point its own name here, and its pages then count as ours.
        if (name := _name(host)) not in self._names and not _is_address(name):
            message = f"Without keys, a browser may not call this service by the name {shown(name)}."
            raise Forbidden(f"{message} {_REMEDY}", code="host_not_allowed")
        if environ["REQUEST_METHOD"] in ("GET", "HEAD"):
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


def _name(host: str) -> str:
    return re.sub(r":\d*$", "", host).strip("[]")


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
