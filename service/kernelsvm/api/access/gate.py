"""Admits or refuses each request before its body is read.

A refusal is a domain error, so a blueprint with an error handler of its own can word it in its own format.
"""

from flask import Flask

from kernelsvm.api.access.keys import Keys
from kernelsvm.api.access.origins import Origins
from kernelsvm.api.access.permissions import Access, permissions
from kernelsvm.api.application import this_request
from kernelsvm.settings import Settings


def install(app: Flask, settings: Settings) -> None:
    needs = permissions(app)
    keys, origins = Keys(settings) if settings.has_keys else None, Origins(settings)

    @app.before_request
    def admit() -> None:
        asked = this_request()
        environ, rule = asked.environ, asked.url_rule
        is_invited = origins.share_if_allowed(environ)
        # Any key may learn that a route does not exist.
        needed = Access.READ if rule is None else needs.get(rule.endpoint, Access.FULL)
        # A browser's preflight carries no key. Flask answers it, and calls no view.
        if needed is Access.OPEN or (
            asked.method == "OPTIONS" and getattr(rule, "provide_automatic_options", False)
        ):
            return
        if keys:
            keys.check(environ, needed)
        elif not is_invited:
            origins.refuse_foreign_pages(environ)
