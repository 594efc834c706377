"""API keys, which come as `Authorization: Bearer KEY`. No message or log line ever holds one."""

from hashlib import blake2s
from hmac import compare_digest
from typing import Any

from flask import Response, after_this_request, request

from kernelsvm.api.access.permissions import Access
from kernelsvm.errors import Forbidden, KernelSVMError, Unauthenticated
from kernelsvm.settings import Settings, variable

_GRANTED = "kernelsvm.access"


class Keys:
    def __init__(self, settings: Settings) -> None:
        kinds = {Access.READ: settings.read_keys, Access.FULL: settings.api_keys}
        self._digests = [(_digest(key), access) for access, keys in kinds.items() for key in keys]

    def check(self, environ: dict[str, Any], needed: Access) -> None:
        scheme, _, key = environ.get("HTTP_AUTHORIZATION", "").partition(" ")
        if scheme.lower() != "bearer":
            message = "This service needs an API key. Send it as the header `Authorization: Bearer KEY`."
            raise _challenged(Unauthenticated(message, code="missing_key"))
        # Digests are equally long and each is compared, so the time taken tells nothing of any key.
        given, granted = _digest(key.strip()), Access.OPEN
        for digest, access in self._digests:
            if compare_digest(given, digest):
                granted = access
        if granted is Access.OPEN:
            message = "The API key is not one of this service's."
            raise _challenged(Unauthenticated(message, code="invalid_key"), "invalid_token")
        if granted < needed:
            raise _read_only("A read key may neither change anything nor read training rows.")
        environ[_GRANTED] = granted


def has_read_key() -> bool:
    return request.environ.get(_GRANTED) is Access.READ


def require_full_key(option: str) -> None:
    """For an option that gives stored rows away, on a route that a read key may otherwise call."""
    if has_read_key():
        raise _read_only(f"A read key may not use {option}, from which stored rows can be worked out.")


def _read_only(rule: str) -> KernelSVMError:
    error = Forbidden(f"{rule} Use one of {variable('api_keys')}.", code="read_only_key")
    return _challenged(error, "insufficient_scope")


def _challenged(error: KernelSVMError, reason: str | None = None) -> KernelSVMError:
    """Adds RFC 6750's header to the reply, whichever error handler writes that."""

    @after_this_request
    def challenge(reply: Response) -> Response:
        reply.headers["WWW-Authenticate"] = 'Bearer realm="kernelsvm"' + f', error="{reason}"' * bool(reason)
        return reply

    return error


def _digest(key: str) -> bytes:
    return blake2s(key.encode()).digest()
