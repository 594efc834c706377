"""Keeps a service that has no keys off the network."""

import ipaddress
import logging
import socket

from kernelsvm.errors import Invalid, shown
from kernelsvm.settings import Settings, variable

log = logging.getLogger(__name__)
_SHORT_KEY = 16


def check_exposure(settings: Settings) -> None:
    if any(len(key) < _SHORT_KEY for key in (*settings.api_keys, *settings.read_keys)):
        log.warning("An API key has under %d characters, and could be guessed", _SHORT_KEY)
    if settings.has_keys or _is_loopback(settings.host):
        return
    risk = f"Anyone who can reach {shown(settings.host)} could train and delete models"
    if not settings.allow_no_keys:
        remedy = f"Set {variable('api_keys')}, or {variable('allow_no_keys')}=true if others cannot reach it."
        raise Invalid(f"{risk}. {remedy}", code="invalid_setting")
    log.warning("%s: there are no API keys", risk)


def _is_loopback(host: str) -> bool:
    """Whether every address that the name stands for is."""
    try:
        found = socket.getaddrinfo(host.strip("[]") or None, 0, flags=socket.AI_PASSIVE)
    except (OSError, UnicodeError):
        message = f"host ({variable('host')}) must be an address or a known name, got {shown(host)}."
        raise Invalid(message, code="invalid_setting") from None
    return all(ipaddress.ip_address(address[0]).is_loopback for *_, address in found)
