"""The permission that a route declares."""

from enum import IntEnum

from flask import Blueprint, Flask


class Access(IntEnum):
    """What a caller has, or a route needs. Each includes those before it."""

    OPEN = 0
    READ = 1
    FULL = 2


class OpenBlueprint(Blueprint):
    """Pages and static files that need no key."""


def permissions(app: Flask) -> dict[str, Access]:
    """What each endpoint needs. One that declares nothing needs a full key."""
    return {
        endpoint: Access.OPEN
        if isinstance(app.blueprints.get(endpoint.rpartition(".")[0]), OpenBlueprint)
        else getattr(view, "access", Access.FULL)
        for endpoint, view in app.view_functions.items()
    }
