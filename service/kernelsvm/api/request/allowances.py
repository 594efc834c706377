"""Gives each request its allowance, which lasts until the last byte of the reply has been sent."""

from collections.abc import Callable, Iterable
from typing import Any, cast

from flask import Flask
from werkzeug.wsgi import ClosingIterator

from kernelsvm.allowance import CURRENT
from kernelsvm.serving.memory.ledger import Ledger
from kernelsvm.serving.memory.requests import RequestAllowance

# In the WSGI environment. Only our own server puts a `Caller` there.
CALLER = "kernelsvm.caller"


def install(app: Flask, ledger: Ledger) -> None:
    application = app.wsgi_app

    def allowed(environ: dict[str, Any], start_response: Callable[..., Any]) -> Iterable[bytes]:
        token = CURRENT.set(allowance := RequestAllowance(ledger, environ.get(CALLER)))
        try:
            parts = application(environ, start_response)
        finally:
            CURRENT.reset(token)
        return ClosingIterator(parts, allowance.release) if allowance.claim else parts

    app.wsgi_app = allowed  # type: ignore[method-assign]


def current_allowance() -> RequestAllowance:
    return cast(RequestAllowance, CURRENT.get())
