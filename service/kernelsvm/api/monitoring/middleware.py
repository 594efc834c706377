"""Gives each request an id, counts it, and logs it.

It wraps the WSGI application, which costs less than Flask's hooks and sees every reply.
"""

import logging
import os
import random
import re
from collections.abc import Callable, Iterable
from time import perf_counter
from typing import Any

from flask import Flask, has_request_context, request

from kernelsvm.api.access.permissions import Access, permissions
from kernelsvm.api.monitoring.metrics import COUNTS, SLOTS_FOR_EACH_WORKER, UNMATCHED, Counts, Route
from kernelsvm.api.response.problems import PROBLEM_CODE
from kernelsvm.settings import Settings
from kernelsvm.threads import cpu_count

log = logging.getLogger("kernelsvm.requests")

_ID = "kernelsvm.request_id"
_is_sane = re.compile(r"[\w.:/+=@-]{1,128}", re.ASCII).fullmatch
_MAX_PATH = 300
# An id is no secret, and asking the system for each would cost more than all the rest of this module.
_random = random.Random()
os.register_at_fork(after_in_child=_random.seed)


def install(app: Flask, settings: Settings) -> None:
    """After the last route has been added."""
    needs = permissions(app)
    rules = {
        Route(method, re.sub(r"<(?:[^<>]*:)?(\w+)>", r"{\1}", rule.rule)): rule
        for rule in app.url_map.iter_rules()
        for method in sorted(rule.methods or ())
    }
    routes = {(route.method, rule.rule): route for route, rule in rules.items()}
    changes = {
        route
        for route, rule in rules.items()
        if route.method not in ("GET", "HEAD", "OPTIONS") and needs[rule.endpoint] is Access.FULL
    }
    n_slots = SLOTS_FOR_EACH_WORKER * (settings.workers or cpu_count())
    counts = app.extensions[COUNTS] = Counts(list(rules), n_slots)
    application, logs_all = app.wsgi_app, settings.access_log

    def watched(environ: dict[str, Any], start_response: Callable[..., Any]) -> Iterable[bytes]:
        started = perf_counter()
        given = environ.get("HTTP_X_REQUEST_ID")
        request_id = environ[_ID] = given if given and _is_sane(given) else _random.randbytes(16).hex()

        def start(status_line: str, headers: list[tuple[str, str]], *error: Any) -> Any:
            seconds, status = perf_counter() - started, int(status_line[:3])
            rule = environ["werkzeug.request"].url_rule
            route = routes.get((environ["REQUEST_METHOD"], rule and rule.rule), UNMATCHED)
            counts.add_request(route, status, seconds)
            if logs_all or status >= 400 or route in changes:
                _log(environ, route, status, seconds, dict(headers).get("Location"))
            return start_response(status_line, [*headers, ("X-Request-ID", request_id)], *error)

        return application(environ, start)

    app.wsgi_app = watched  # type: ignore[method-assign]


def name_request(record: logging.LogRecord) -> bool:
    """A logging filter: whatever is logged during a request carries its id."""
    if has_request_context():
        record.request_id = request.environ.get(_ID)
    return True


def _log(environ: dict[str, Any], route: Route, status: int, seconds: float, location: str | None) -> None:
    """Never the query, a header or the body: they hold keys and rows."""
    method, path = request.method, request.path[:_MAX_PATH]
    fields = {
        "method": method,
        "path": path,
        "route": route.template,
        "status": status,
        "seconds": round(seconds, 6),
        "client": environ.get("REMOTE_ADDR"),
        "code": environ.get(PROBLEM_CODE),
        "location": location,
    }
    level = logging.INFO if status < 500 else logging.WARNING if status == 503 else logging.ERROR
    known = {name: value for name, value in fields.items() if value is not None}
    log.log(level, "%s %s %d", method, path, status, extra=known)
