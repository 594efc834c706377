"""The Flask application: the services that it carries, and less of Flask's work for each request."""

from collections.abc import Callable
from typing import Any

from flask import Flask, Request, current_app, request
from flask.sessions import NullSession, SessionInterface
from werkzeug.routing import MapAdapter

from kernelsvm.serving.services import Services

SERVICES = "kernelsvm"


# What Flask's proxies stand for. Going through them is a twentieth of a short request.
this_app: Callable[[], Flask] = current_app._get_current_object  # type: ignore[attr-defined]
this_request: Callable[[], Request] = request._get_current_object  # type: ignore[attr-defined]


def services() -> Services:
    return this_app().extensions[SERVICES]


# All that Flask reads of a request in order to bind the routes to it.
_ADDRESS = (
    "REQUEST_METHOD",
    "PATH_INFO",
    "QUERY_STRING",
    "SCRIPT_NAME",
    "HTTP_HOST",
    "SERVER_NAME",
    "SERVER_PORT",
    "wsgi.url_scheme",
    "HTTP_CONNECTION",
    "HTTP_UPGRADE",
)
_MAX_ADAPTERS = 128


class _Request(Request):
    _blueprints: list[str] | None = None

    @property
    def blueprints(self) -> list[str]:
        """Flask asks for these before the view, after it, and at the end."""
        if self._blueprints is None:
            self._blueprints = super().blueprints
        return self._blueprints


class _NoSessions(SessionInterface):
    """The service sets no cookie."""

    _session = NullSession()

    def open_session(self, app: Flask, request: Request) -> NullSession:
        return self._session


class Application(Flask):
    request_class = _Request
    session_interface = _NoSessions()

    def __init__(self) -> None:
        super().__init__("kernelsvm", static_folder=None)
        self._adapters: dict[tuple[Any, ...], MapAdapter | None] = {}

    def create_url_adapter(self, request: Any) -> MapAdapter | None:
        if not isinstance(request, Request):
            return super().create_url_adapter(request)
        address = tuple(map(request.environ.get, _ADDRESS))
        if (adapter := self._adapters.get(address)) is None:
            if len(self._adapters) >= _MAX_ADAPTERS:
                self._adapters.clear()
            adapter = self._adapters[address] = super().create_url_adapter(request)
        return adapter

    def ensure_sync(self, func: Callable[..., Any]) -> Callable[..., Any]:
        """No view or hook is a coroutine."""
        return func
