"""`/healthz`, `/readyz` and `/metrics`"""

from flask import Response
from marshmallow import Schema, fields
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, generate_latest

from kernelsvm.api.access.permissions import Access
from kernelsvm.api.application import services
from kernelsvm.api.monitoring.metrics import Scrape, counts
from kernelsvm.api.monitoring.readiness import can_predict, health_now
from kernelsvm.api.response.replies import json_reply
from kernelsvm.api.routing import Routes
from kernelsvm.api.schemas.replies import HealthSchema, typed


def _one_of(description: str, *words: str) -> fields.Raw:
    return typed("string", description, enum=list(words))


class ChecksSchema(Schema):
    database = _one_of("Whether it answered in time, and takes writes.", "ok", "read_only", "down")
    store = _one_of("Whether it answered in time, and takes writes.", "ok", "full", "read_only", "down")
    training_worker = _one_of("Whether one is alive; unknown without the database.", "ok", "down", "unknown")


class ReadinessSchema(Schema):
    status = _one_of("Degraded: a check fails, and it can still predict.", "ok", "degraded", "unavailable")
    checks = fields.Nested(ChecksSchema, required=True)


routes = Routes("health", "For monitors")
_WORDS = {True: "ok", False: "down", None: "unknown"}
_TEXT = {"description": "OK", "content": {"text/plain": {"schema": {"type": "string"}}}}


@routes.get("/healthz")
@routes.declare("health", Access.OPEN, {200: HealthSchema})
def health() -> Response:
    """Whether this web worker answers

    It asks nothing else, because a restart mends no database.
    """
    return json_reply({"status": "ok"})


@routes.get("/readyz")
@routes.declare("readiness", Access.OPEN, {200: ReadinessSchema, 503: ReadinessSchema})
def readiness() -> Response:
    """Whether to send requests here, and the state of the database, the store and the training workers

    All replicas share those, so a replica that can still predict answers 200, as `degraded`. It answers 503
    if it cannot load a model and has not predicted since it started.
    """
    found = health_now()
    has_worker = None if found.training_workers is None else found.training_workers > 0
    checks = {"database": found.database, "store": found.store, "training_worker": _WORDS[has_worker]}
    is_ready = can_predict(found)
    status = "ok" if set(checks.values()) == {"ok"} else "degraded" if is_ready else "unavailable"
    reply = json_reply({"status": status, "checks": checks})
    if not is_ready:
        reply.status_code, reply.headers["Retry-After"] = 503, "1"
    return reply


@routes.get("/metrics")
@routes.doc(responses={"200": _TEXT})
@routes.declare("metrics", Access.READ, {})
def metrics() -> Response:
    """Requests, jobs, workers and memory, in Prometheus's text format"""
    scrape = Scrape(counts(), health_now(with_counts=True), services().memory.shares.budget)
    return Response(generate_latest(scrape), content_type=CONTENT_TYPE_PLAIN_0_0_4)
