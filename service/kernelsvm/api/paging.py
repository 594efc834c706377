"""Lists of resources, a page at a time."""

from collections.abc import Callable
from typing import Any

from flask import Response, request

from kernelsvm.api.query import query_texts, typed_options
from kernelsvm.api.replies import json_reply
from kernelsvm.api.schemas.requests import PageQuerySchema
from kernelsvm.usecases.manage import Page

_QUERY = PageQuerySchema()


def page_reply(fetch: Callable[[int, int], Page], path: str | None = None, **about: Any) -> Response:
    """`fetch(offset, limit)` for the page that the query asks for. The next is at `path`, or else here."""
    query = _QUERY.read(typed_options(_QUERY, query_texts()))
    page, after = fetch(query["offset"], query["limit"]), query["offset"] + query["limit"]
    following = f"{request.script_root}{path or request.path}?offset={after}&limit={query['limit']}"
    return json_reply(
        {**about, "items": page.items, "total": page.total, "next": following if after < page.total else None}
    )
