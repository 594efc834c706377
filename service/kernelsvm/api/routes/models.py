"""`/models`: cards, versions, aliases and deletion."""

from collections.abc import Callable
from functools import partial
from typing import Any

from flask import Response
from marshmallow import Schema, fields

from kernelsvm.api.access.permissions import Access
from kernelsvm.api.access.withholding import visible_card
from kernelsvm.api.application import services
from kernelsvm.api.request.bodies import body_bytes, parse_json, unzipped
from kernelsvm.api.request.query import refuse_query
from kernelsvm.api.response.paging import page_reply
from kernelsvm.api.response.replies import json_reply
from kernelsvm.api.routing import Routes, json_body
from kernelsvm.api.schemas.replies import ModelCardSchema, PageSchema, list_of, typed
from kernelsvm.api.schemas.requests import Options, PageQuerySchema
from kernelsvm.errors import Invalid
from kernelsvm.options.kinds import integer
from kernelsvm.serving.references import is_scratch_name
from kernelsvm.usecases.models import (
    Page,
    delete_model,
    list_models,
    list_versions,
    model_card,
    remove_alias,
    set_alias,
)
from kernelsvm.usecases.scratch import delete_scratch


class ModelPageSchema(PageSchema):
    items = list_of(ModelCardSchema)


class AliasSchema(Schema):
    model = typed("string", "The model's name.")
    alias = typed("string", "The alias.")
    version = typed("integer null", "What it means now; null once it is removed.")
    previous_version = typed("integer null", "What it meant before, to roll back to; null if it is new.")


class PromotionSchema(Options):
    version = integer("The version that the alias is to mean.", 1, 10**9 - 1, required=True)


class DeletionSchema(Schema):
    model = typed("string", "The name.")
    deleted_versions = fields.List(fields.Integer(), required=True, metadata={"description": "In order."})
    active_version = typed("integer null", "What the bare name means now, if anything.")


routes = Routes("models", "Stored models")
_PROMOTION = PromotionSchema()


@routes.get("/models")
@routes.declare("list_models", Access.READ, {200: ModelPageSchema}, query=PageQuerySchema)
def models() -> Response:
    """One card for each model, by name"""
    return page_reply(partial(_cards, list_models))


@routes.get("/models/<ref>")
@routes.declare("get_model", Access.READ, {200: ModelCardSchema}, problems=(404,))
def model(ref: str) -> Response:
    """A model's card: `iris` is the active version, `iris:3` a fixed one, and `iris@live` an alias"""
    return json_reply(visible_card(model_card(services(), ref)))


@routes.delete("/models/<ref>")
@routes.declare("delete_model", Access.FULL, {200: DeletionSchema}, problems=(404, 409, 422))
def delete(ref: str) -> Response:
    """Delete one version (`iris:3`), or all of them (`iris`)

    If the active version goes, the bare name falls back to the newest one left that was once active.
    A version's number is never used again. While an alias points at one, the answer is 409.
    """
    refuse_query("To delete one version, name it in the path: /models/iris:3.")
    return json_reply((delete_scratch if is_scratch_name(ref) else delete_model)(services(), ref)._asdict())


@routes.get("/models/<name>/versions")
@routes.declare("list_versions", Access.READ, {200: ModelPageSchema}, query=PageQuerySchema, problems=(404,))
def versions(name: str) -> Response:
    """The cards of a model's versions, newest first"""
    return page_reply(partial(_cards, list_versions, name))


@routes.put("/models/<name>/aliases/<alias>")
@routes.doc(requestBody=json_body(PromotionSchema, {"version": 1}))
@routes.declare("set_alias", Access.FULL, {200: AliasSchema}, problems=(400, 404, 408, 409, 413, 415, 422))
def promote(name: str, alias: str) -> Response:
    """Point an alias at a version, to promote it or to roll back

    Once this has returned, no process answers `name@alias` with the version before.
    A version whose file is damaged is refused.
    """
    refuse_query('Send the version in the body: {"version": 3}.')
    body = parse_json(unzipped(body_bytes()))
    if not isinstance(body, dict):
        raise Invalid('The body must be a JSON object, such as {"version": 3}.')
    return json_reply(set_alias(services(), name, alias, _PROMOTION.read(body)["version"])._asdict())


@routes.delete("/models/<name>/aliases/<alias>")
@routes.declare("delete_alias", Access.FULL, {200: AliasSchema}, problems=(404, 422))
def unalias(name: str, alias: str) -> Response:
    """Remove an alias. Its version stays"""
    refuse_query("It removes the alias, whichever version that means.")
    return json_reply(remove_alias(services(), name, alias)._asdict())


def _cards(fetch: Callable[..., Page], *arguments: Any) -> Page:
    cards, total = fetch(services(), *arguments)
    return Page(list(map(visible_card, cards)), total)
