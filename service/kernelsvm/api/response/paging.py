"""Lists of resources, a page at a time."""

from collections.abc import Callable
from typing import Any
from urllib.parse import urlencode

from flask import Response, request

from kernelsvm.api.request.query import read_query
from kernelsvm.api.response.replies import json_reply
from kernelsvm.api.schemas.requests import PageQuerySchema
from kernelsvm.usecases.models import Page

_QUERY = PageQuerySchema()


def page_reply(
    fetch: Callable[..., Page], path: str | None = None, schema: PageQuerySchema = _QUERY, **about: Any
) -> Response:
    """`fetch(offset, limit, **filters)` for the page that the query asks for.

    The next is at `path`, or else here. Filters are the options that `schema` adds.
    """
    filters = read_query(schema)
    offset, limit = filters.pop("offset"), filters.pop("limit")
    page, after = fetch(offset, limit, **filters), offset + limit
    query = urlencode({**filters, "offset": after, "limit": limit})
    following = f"{request.script_root}{path or request.path}?{query}" if after < page.total else None
    return json_reply({**about, "items": page.items, "total": page.total, "next": following})
