"""Whether to send requests here. Every protocol's readiness route gives the same verdict."""

from flask import current_app

from kernelsvm.api.monitoring.metrics import counts
from kernelsvm.errors import Unavailable
from kernelsvm.usecases.health import Health

MONITOR = "kernelsvm.monitor"


def health_now(*, with_counts: bool = False) -> Health:
    return current_app.extensions[MONITOR].health(with_counts=with_counts)


def can_predict(found: Health) -> bool:
    """A replica that has predicted holds models, which outlast an outage."""
    return "down" not in (found.database, found.store) or counts().rows() > 0


def require_ready() -> None:
    if not can_predict(health_now()):
        message = "No model can be loaded, because the database or the store is down. /readyz says which."
        raise Unavailable(message, code="not_ready")
