from functools import partial

from flask import Response
from flask_smorest import Blueprint

from kernelsvm.api.paging import page_reply
from kernelsvm.api.replies import json_reply
from kernelsvm.api.routing import documented, services
from kernelsvm.api.schemas.replies import ModelCardSchema, ModelPageSchema
from kernelsvm.api.schemas.requests import PageQuerySchema
from kernelsvm.usecases.manage import list_models, model_card

blueprint = Blueprint("models", __name__, description="Stored models")


@blueprint.get("/models")
@documented(blueprint, "list_models", {200: ModelPageSchema}, query=PageQuerySchema)
def models() -> Response:
    """One card for each model, by name"""
    return page_reply(partial(list_models, services()))


@blueprint.get("/models/<ref>")
@documented(blueprint, "get_model", {200: ModelCardSchema}, problems=(404,))
def model(ref: str) -> Response:
    """A model's card: `iris` is the active version, and `iris:3` a fixed one"""
    return json_reply(model_card(services(), ref))
