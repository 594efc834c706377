"""Admits or refuses each request before its body is read.

A refusal is a domain error, so a blueprint with an error handler of its own can word it in its own format.
"""

from flask import Flask, request

from kernelsvm.api.keys import Keys
from kernelsvm.api.origins import Origins
from kernelsvm.api.permissions import Access, needed_for
from kernelsvm.api.routing import operations
from kernelsvm.settings import Settings


def install(app: Flask, settings: Settings) -> None:
    needs = {endpoint: needed_for(operation) for endpoint, operation in operations(app).items()}
    keys, origins = Keys(settings) if settings.has_keys else None, Origins(settings.allowed_origins)

    @app.before_request
    def admit() -> None:
        asked = request._get_current_object()  # type: ignore[attr-defined]  # Each use of the proxy costs.
        environ, rule = asked.environ, asked.url_rule
        is_invited = origins.share_if_allowed(environ)
        # Any key may learn that a route does not exist.
        needed = Access.READ if rule is None else needs.get(rule.endpoint, Access.FULL)
        # A browser's preflight carries no key. Flask answers it, and calls no view.
        if needed is Access.OPEN or (asked.method == "OPTIONS" and rule and rule.provide_automatic_options):
            return
        if keys:
            keys.check(environ, needed)
        elif not is_invited:
            origins.refuse_foreign_pages(environ)
