from flask import Response
from flask_smorest import Blueprint

from kernelsvm.api.replies import json_reply
from kernelsvm.api.routing import documented
from kernelsvm.api.schemas.replies import HealthSchema

blueprint = Blueprint("health", __name__, description="For monitors")


@blueprint.get("/healthz")
@documented(blueprint, "health", {200: HealthSchema})
def health() -> Response:
    """Whether this web worker answers"""
    return json_reply({"status": "ok"})
