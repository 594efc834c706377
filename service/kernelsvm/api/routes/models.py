from functools import partial

from flask import Response, request
from flask_smorest import Blueprint

from kernelsvm.api.bodies import body_bytes, parse_json, unzipped
from kernelsvm.api.paging import page_reply
from kernelsvm.api.replies import json_reply
from kernelsvm.api.routing import documented, services
from kernelsvm.api.schemas.deletion import DeletionSchema
from kernelsvm.api.schemas.lifecycle import PromotionSchema
from kernelsvm.api.schemas.replies import AliasSchema, ModelCardSchema, ModelPageSchema
from kernelsvm.api.schemas.requests import PageQuerySchema
from kernelsvm.errors import Invalid
from kernelsvm.usecases.aliases import remove_alias, set_alias
from kernelsvm.usecases.manage import delete_model, list_models, list_versions, model_card

blueprint = Blueprint("models", __name__, description="Stored models")
_PROMOTION = PromotionSchema()


@blueprint.get("/models")
@documented(blueprint, "list_models", {200: ModelPageSchema}, query=PageQuerySchema)
def models() -> Response:
    """One card for each model, by name"""
    return page_reply(partial(list_models, services()))


@blueprint.get("/models/<ref>")
@documented(blueprint, "get_model", {200: ModelCardSchema}, problems=(404,))
def model(ref: str) -> Response:
    """A model's card: `iris` is the active version, `iris:3` a fixed one, and `iris@live` an alias"""
    return json_reply(model_card(services(), ref))


@blueprint.delete("/models/<ref>")
@documented(blueprint, "delete_model", {200: DeletionSchema}, problems=(404, 409, 422))
def delete(ref: str) -> Response:
    """Delete one version (`iris:3`), or all of them (`iris`)

    If the active version goes, the bare name falls back to the newest one left that was once active.
    A version's number is never used again. While an alias points at one, the answer is 409.
    """
    _refuse_query("To delete one version, name it in the path: /models/iris:3.")
    return json_reply(delete_model(services(), ref)._asdict())


@blueprint.get("/models/<name>/versions")
@documented(blueprint, "list_versions", {200: ModelPageSchema}, query=PageQuerySchema, problems=(404,))
def versions(name: str) -> Response:
    """The cards of a model's versions, newest first"""
    return page_reply(partial(list_versions, services(), name))


@blueprint.put("/models/<name>/aliases/<alias>")
@blueprint.doc(
    requestBody={
        "required": True,
        "content": {"application/json": {"schema": PromotionSchema, "example": {"version": 1}}},
    }
)
@documented(blueprint, "set_alias", {200: AliasSchema}, problems=(400, 404, 408, 409, 413, 415, 422))
def promote(name: str, alias: str) -> Response:
    """Point an alias at a version, to promote it or to roll back

    Once this has returned, no process answers `name@alias` with the version before.
    A version whose file is damaged is refused.
    """
    _refuse_query('Send the version in the body: {"version": 3}.')
    body = parse_json(unzipped(body_bytes()))
    if not isinstance(body, dict):
        raise Invalid('The body must be a JSON object, such as {"version": 3}.')
    return json_reply(set_alias(services(), name, alias, _PROMOTION.read(body)["version"])._asdict())


@blueprint.delete("/models/<name>/aliases/<alias>")
@documented(blueprint, "delete_alias", {200: AliasSchema}, problems=(404, 422))
def unalias(name: str, alias: str) -> Response:
    """Remove an alias. Its version stays"""
    _refuse_query("It removes the alias, whichever version that means.")
    return json_reply(remove_alias(services(), name, alias)._asdict())


def _refuse_query(remedy: str) -> None:
    """Passing over a mistaken `?version=3` would do more than the caller meant."""
    if request.query_string:
        raise Invalid(f"{request.method} takes no options in the query. {remedy}", code="unknown_option")
