"""`/collections`: making them, their cards, and their items. `/kernel/similarity` searches them."""

from dataclasses import replace
from functools import partial

from flask import Response, url_for
from marshmallow import Schema

from kernelsvm.api.access.keys import has_read_key
from kernelsvm.api.access.permissions import Access
from kernelsvm.api.access.withholding import visible_card
from kernelsvm.api.application import services
from kernelsvm.api.request.bodies import body_bytes
from kernelsvm.api.request.intake import picked, receive, receive_options
from kernelsvm.api.request.query import refuse_query
from kernelsvm.api.response.paging import page_reply
from kernelsvm.api.response.replies import json_reply, warnings_json
from kernelsvm.api.routes.jobs import WAIT, JobSchema, unfinished_reply
from kernelsvm.api.routing import Routes, json_body
from kernelsvm.api.schemas.replies import COLUMN_CARD, PageSchema, WarningSchema, array, list_of, raw, typed
from kernelsvm.api.schemas.requests import Options, PageQuerySchema, RowsRequestSchema
from kernelsvm.collection.intake.design import Roles
from kernelsvm.errors import Invalid
from kernelsvm.options.collections import CELLS, COMPARISON_OPTIONS, ID, ID_OPTIONS, ROLE_OPTIONS, TIMEOUT
from kernelsvm.options.kinds import KERNEL, any_list
from kernelsvm.options.training import KERNEL_OPTIONS
from kernelsvm.serving.collections.changes import Changed
from kernelsvm.storage.registry.job_log import Job
from kernelsvm.usecases.collections import cards, items
from kernelsvm.usecases.collections.making import CollectionRequest, submit_collection
from kernelsvm.usecases.models import Page
from kernelsvm.usecases.submission import wait_for


class CollectionRequestSchema(RowsRequestSchema):
    include = ROLE_OPTIONS | COMPARISON_OPTIONS | KERNEL_OPTIONS
    timeout_seconds, wait = TIMEOUT, WAIT


class UpsertRequestSchema(RowsRequestSchema):
    include = ID_OPTIONS


class ItemDeletionRequestSchema(Options):
    ids = replace(
        any_list("The items to delete. Those that are not there are passed over.", ID), required=True
    )


class CollectionCardSchema(Schema):
    collection = typed("string", "The name.")
    n_items = typed("integer", "Items that it holds now.")
    size_bytes = typed("integer", "Of the files that a search reads.")
    kernel = raw("With every parameter resolved.", KERNEL)
    scale = typed("string", "As in a model's card; auto for the mixed kernel.")
    model = typed("string null", "The version whose columns and kernel were copied.")
    id = typed("string integer null", "The column of ids.")
    keep = array({"type": "string"}, "The columns that neighbours come with.")
    columns = array(COLUMN_CARD, "The compared columns: name, position, type and reading.")
    warnings = list_of(WarningSchema)
    created_at = typed("string", "UTC, as ISO 8601.")
    updated_at = typed("string", "When its items last changed.")


class CollectionMadeSchema(CollectionCardSchema):
    state = typed("string", "succeeded.")
    job_id = typed("string", "The job that made it.")


class CollectionPageSchema(PageSchema):
    items = list_of(CollectionCardSchema)


class ItemSchema(Schema):
    id = typed("string integer", "Its id.")
    kept = raw("Its `keep` and `show` columns.", CELLS)
    row = raw(
        "Its compared columns, unless the key is a read key.",
        CELLS | {"type": ["array", "object"], "items": {}},
        required=False,
    )


class ItemPageSchema(PageSchema):
    items = list_of(ItemSchema)


class UpsertedSchema(Schema):
    collection = typed("string", "The name.")
    n_added = typed("integer", "Rows with a new id.")
    n_replaced = typed("integer", "Rows that took an item's place.")
    n_items = typed("integer", "Items that it holds now.")
    warnings = list_of(WarningSchema)


class ItemDeletionSchema(Schema):
    collection = typed("string", "The name.")
    n_deleted = typed("integer", "Items that were deleted.")
    n_items = typed("integer", "Items that it holds now.")


routes = Routes("collections", "Stored rows to search")
_MAKING, _UPSERT, _DELETION = CollectionRequestSchema(), UpsertRequestSchema(), ItemDeletionRequestSchema()
_EXAMPLE = {
    "X": [
        {"sku": "t1", "title": "Green tea", "price": 4.5, "kind": "tea"},
        {"sku": "t2", "title": "Green tea, loose", "price": 5, "kind": "tea"},
        {"sku": "c1", "title": "Dark roast", "price": 12, "kind": "coffee"},
    ],
    "id": "sku",
    "keep": ["kind"],
}
_NEW_ITEM = {"X": [{"sku": "c2", "title": "Light roast", "price": 11, "kind": "coffee"}]}
_CHANGING = (404, 409, 422)


@routes.put("/collections/<collection>")
@routes.declare(
    "put_collection",
    Access.FULL,
    {201: CollectionMadeSchema, 202: JobSchema},
    body=CollectionRequestSchema,
    example=_EXAMPLE,
    problems=(404, 409),
)
def put(collection: str) -> Response:
    """Make a collection from rows, or replace it whole

    Answers 201 with its card if the job ends within `wait` seconds, and otherwise 202 with the job.
    Until then, a collection of that name answers as before.
    """
    job = wait_for(services(), *_submitted(collection))
    if job.result is None:
        return unfinished_reply(job)
    reply = json_reply({"state": job.state, "job_id": job.id, **job.result}, 201)
    reply.headers["Location"] = url_for("collections.card", collection=collection)
    return reply


def _submitted(name: str) -> tuple[Job, float]:
    """The job, and the seconds to wait for it. The rows are freed as this returns."""
    given, X, _ = receive(_MAKING)
    roles, others = (
        Roles(**picked(given, ROLE_OPTIONS)),
        picked(given, [*COMPARISON_OPTIONS, "timeout_seconds"]),
    )
    return submit_collection(
        services(), CollectionRequest(name, X, roles, picked(given, KERNEL_OPTIONS), **others)
    ), given["wait"]


@routes.get("/collections")
@routes.declare("list_collections", Access.READ, {200: CollectionPageSchema}, query=PageQuerySchema)
def listing() -> Response:
    """One card for each collection, by name"""

    def fetch(offset: int, limit: int) -> Page:
        found, total = cards.list_collections(services(), offset, limit)
        return Page(list(map(visible_card, found)), total)

    return page_reply(fetch)


@routes.get("/collections/<collection>")
@routes.declare("get_collection", Access.READ, {200: CollectionCardSchema}, problems=(404,))
def card(collection: str) -> Response:
    """A collection's card"""
    return json_reply(visible_card(cards.get_collection(services(), collection)))


@routes.delete("/collections/<collection>")
@routes.declare("delete_collection", Access.FULL, {200: ItemDeletionSchema}, problems=(404, 422))
def delete(collection: str) -> Response:
    """Delete a collection with all its items and files"""
    refuse_query("To delete some items, POST their ids to /collections/NAME/delete.")
    if body_bytes():
        raise Invalid(
            "DELETE takes no body. To delete some items, POST their ids to /collections/NAME/delete."
        )
    return _deletion(collection, Changed(0, cards.delete_collection(services(), collection)))


@routes.post("/collections/<collection>/items")
@routes.declare(
    "upsert_items",
    Access.FULL,
    {200: UpsertedSchema},
    body=UpsertRequestSchema,
    example=_NEW_ITEM,
    problems=_CHANGING,
)
def upsert(collection: str) -> Response:
    """Add rows, or replace the items that have their ids

    All of them are stored, or none. Once this has returned, every process searches them.
    """
    given, X, _ = receive(_UPSERT)
    done = items.upsert_items(services(), collection, X, **picked(given, [*ID_OPTIONS, "date_order"]))
    return json_reply({"collection": collection, **done._asdict(), "warnings": warnings_json(done.warnings)})


@routes.get("/collections/<collection>/items")
@routes.declare("list_items", Access.READ, {200: ItemPageSchema}, query=PageQuerySchema, problems=(404, 413))
def list_items(collection: str) -> Response:
    """A collection's items, in the order in which they were written"""
    return page_reply(partial(items.list_items, services(), collection, with_rows=not has_read_key()))


@routes.get("/collections/<collection>/items/<text:item>", merge_slashes=False)
@routes.declare("get_item", Access.READ, {200: ItemSchema}, problems=(404, 413, 422))
def get_item(collection: str, item: str) -> Response:
    """One item, by its id"""
    return json_reply(items.get_item(services(), collection, item, with_rows=not has_read_key()))


@routes.delete("/collections/<collection>/items/<text:item>", merge_slashes=False)
@routes.declare("delete_item", Access.FULL, {200: ItemDeletionSchema}, problems=_CHANGING)
def delete_item(collection: str, item: str) -> Response:
    """Delete one item"""
    refuse_query("Percent-encode a ? in the id.")
    return _deletion(collection, items.delete_item(services(), collection, item))


@routes.post("/collections/<collection>/delete")
@routes.doc(requestBody=json_body(ItemDeletionRequestSchema, {"ids": ["t2"]}))
@routes.declare(
    "delete_items", Access.FULL, {200: ItemDeletionSchema}, problems=(400, 408, 413, 415, 429, *_CHANGING)
)
def delete_items(collection: str) -> Response:
    """Delete the items that have these ids, all at once"""
    return _deletion(
        collection, items.delete_items(services(), collection, receive_options(_DELETION)["ids"])
    )


def _deletion(name: str, changed: Changed) -> Response:
    return json_reply({"collection": name, "n_deleted": changed.n_removed, "n_items": changed.n_items})
