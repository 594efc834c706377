"""The calls on one collection."""

import sys
from collections.abc import Callable, Mapping
from typing import Any, Protocol, Unpack
from urllib.parse import quote

from kernelsvm.client.bodies import post
from kernelsvm.client.options import CollectionOptions, OneARow, Rows, SearchOptions, UpsertOptions
from kernelsvm.client.results import (
    CollectionCard,
    Duplicates,
    Item,
    ItemDeletion,
    Job,
    Similarities,
    Upserted,
)
from kernelsvm.client.routes import path_of, query_of, warn
from kernelsvm.client.transport import Request
from kernelsvm.errors import Invalid, shown

Progress = Callable[[Job], object]
_PAGE = 10_000


class _Calls(Protocol):
    """The client's own."""

    def _json(self, request: Request) -> Any: ...

    def _listed(self, path: str, limit: int = ...) -> list[Any]: ...

    def _see_through(self, job: Job | str, progress: Progress | None) -> Any: ...


class Collection:
    """From `Client.collection(name)`, which asks the server nothing."""

    def __init__(self, client: _Calls, name: str) -> None:
        self.name = name
        self._client, self._path = client, path_of("collections", name)

    def __repr__(self) -> str:
        return f"Collection({self.name!r})"

    def put(
        self, X: Rows, *, progress: Progress | None = None, **options: Unpack[CollectionOptions]
    ) -> CollectionCard:
        """Make it from these rows, or replace it whole. Ctrl-C during the wait cancels the job."""
        request = post(self._path, {**options, "wait": 0}, decides_types=options.get("model") is None, X=X)
        return self._client._see_through(
            self._client._json(request._replace(method="PUT"))["job_id"], progress
        )

    def card(self) -> CollectionCard:
        return self._client._json(Request("GET", self._path))

    def search(self, X: Rows | None = None, **options: Unpack[SearchOptions]) -> Similarities:
        """The items that are most like each row of X, or each of the items `ids`."""
        return warn(self._client._json(post("/kernel/similarity", {**options, "collection": self.name}, X=X)))

    def upsert(self, X: Rows, **options: Unpack[UpsertOptions]) -> Upserted:
        """Add these rows, or replace the items that have their ids."""
        return warn(self._client._json(post(f"{self._path}/items", options, X=X)))

    def items(self, limit: int = sys.maxsize) -> list[Item]:
        """In the order in which they were written."""
        return self._client._listed(f"{self._path}/items", limit)

    def item(self, id: str | int) -> Item:
        if not str(id).strip(". "):  # Even percent-encoded, these would lead to another route.
            raise Invalid(f"The id {shown(id)} cannot stand in a path.")
        return self._client._json(
            Request("GET", f"{self._path}/items/{quote(str(id), safe='', errors='replace')}")
        )

    def delete_items(self, ids: OneARow) -> ItemDeletion:
        """Ids that it does not have are passed over."""
        return self._client._json(post(f"{self._path}/delete", {"ids": ids}))

    def duplicates(
        self,
        min_similarity: float,
        *,
        where: Mapping[str, Any] | None = None,
        timeout_seconds: float | None = None,
        progress: Progress | None = None,
    ) -> Duplicates:
        """Every pair from this similarity up, and the groups that they form, from all the pages."""
        asked = {
            "min_similarity": min_similarity,
            "where": where,
            "timeout_seconds": timeout_seconds,
            "wait": 0,
        }
        job_id = self._client._json(post(f"{self._path}/duplicates", asked))["job_id"]
        self._client._see_through(job_id, progress)
        pairs, groups = list[Any](), list[Any]()
        while True:
            query = query_of(offset=len(pairs), limit=_PAGE)
            page = self._client._json(Request("GET", self._path + path_of("duplicates", job_id) + query))
            pairs += page["pairs"]
            groups += page["groups"]
            if page["next"] is None:
                return page | {"pairs": pairs, "groups": groups}

    def drop(self) -> ItemDeletion:
        """Delete the collection with all its items."""
        # A second one could delete a collection that was made in between.
        return self._client._json(Request("DELETE", self._path, repeatable=False))
