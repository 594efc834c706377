from functools import partial

from flask import Response, request
from flask_smorest import Blueprint

from kernelsvm.api.paging import page_reply
from kernelsvm.api.replies import json_reply
from kernelsvm.api.routing import documented, services
from kernelsvm.api.schemas.deletion import DeletionSchema
from kernelsvm.api.schemas.replies import ModelCardSchema, ModelPageSchema
from kernelsvm.api.schemas.requests import PageQuerySchema
from kernelsvm.errors import Invalid
from kernelsvm.usecases.manage import delete_model, list_models, model_card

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


@blueprint.delete("/models/<ref>")
@documented(blueprint, "delete_model", {200: DeletionSchema}, problems=(404, 422))
def delete(ref: str) -> Response:
    """Delete one version (`iris:3`), or all of them (`iris`)

    If the active version goes, the bare name falls back to the newest one left that was once active.
    A version's number is never used again.
    """
    # Passing over a mistaken `?version=3` would delete every version.
    if request.args:
        message = "DELETE takes no options. To delete one version, name it in the path: /models/iris:3."
        raise Invalid(message, code="unknown_option")
    return json_reply(delete_model(services(), ref)._asdict())
