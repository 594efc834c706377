"""Search a collection for the items that are most like some rows, or like some of its own items."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import islice
from typing import Any, NamedTuple

import numpy as np
import orjson

from kernelsvm.allowance import take_memory
from kernelsvm.arrays import Array, Rows
from kernelsvm.collection.columns import Stored, column_named, ids_at, kept_at, plain_numbers
from kernelsvm.collection.search.explaining import contributions
from kernelsvm.collection.search.filters import Filter
from kernelsvm.collection.search.matches import Matches
from kernelsvm.collection.search.nearest import Wanted, search
from kernelsvm.collection.search.pairs import Pairs
from kernelsvm.collection.snapshot import Snapshot
from kernelsvm.errors import Invalid, Notice, shown
from kernelsvm.serving.collections.opening import open_collection
from kernelsvm.serving.limits import CHARACTERS_A_CELL, Budget, check_reply_size
from kernelsvm.serving.services import Services
from kernelsvm.tables import Source
from kernelsvm.usecases.collections.items import places_of
from kernelsvm.usecases.estimates import Estimates

DEFAULT_TOP_K = 10
_NEIGHBORS_AT_A_TIME = 2048
_BYTES_A_LABEL = 100
_FEWER = "Lower top_k, raise min_similarity, or send fewer rows."


@dataclass(frozen=True)
class SearchRequest:
    X: Source | None
    collection: str
    ids: list[Any] | None = None
    top_k: int | None = None
    min_similarity: float | None = None
    where: Mapping[str, Any] | None = None
    labels: list[Any] | str | None = None
    values: list[Any] | str | None = None
    explain_columns: bool = False
    date_order: str | None = None


class Found(NamedTuple):
    neighbors: Iterable[Iterable[dict[str, Any]]]  # A long answer is made as it is read.
    estimates: dict[str, Any]
    kernel: dict[str, Any]
    warnings: tuple[Notice, ...]


def search_collection(
    services: Services, request: SearchRequest, guard: Callable[[str], None] = lambda _: None
) -> Found:
    """`guard` is told of each option that reveals more than ids and kept columns, and may raise."""
    _, whole, warnings = open_collection(services, request.collection)
    wanted = Filter.of(whole.reading, request.where or {}, request.date_order)
    estimated = {
        name: _column(whole, name, getattr(request, name))
        for name in ("labels", "values")
        if getattr(request, name) is not None
    }
    for option, column in (*(("where", each) for each in wanted.columns), *estimated.items()):
        if not column.is_kept:
            guard(f"{option} with {shown(column.name)}, a column that is not kept")
    if request.explain_columns:
        guard("explain_columns")
    queries, own, more = _queries(whole, request)

    kept = [at for at, each in enumerate(whole.reading.fields) if each.is_kept]
    width = 2 + len(kept) + request.explain_columns * len(whole.reading.compared)
    top_k = request.top_k or (DEFAULT_TOP_K if request.min_similarity is None else None)

    def check(n_pairs: int, n_more: int = 0) -> None:
        check_reply_size(services.settings, len(queries), 0, _FEWER, n_pairs * width + n_more)

    with Budget(services.settings, "Send fewer rows at a time, or narrow the search with where."):
        snapshot = wanted.narrow(whole)
        check(len(queries) * min(top_k or 0, len(snapshot)))
        matches = search(snapshot, queries, Wanted(top_k, request.min_similarity, check), own)
        n_bytes = snapshot.text_bytes(matches.places, kept)
        check(len(matches.places), n_bytes // CHARACTERS_A_CELL)
        take_memory(4 * n_bytes * min(_NEIGHBORS_AT_A_TIME / max(len(matches.places), 1), 1))
        parts = contributions(snapshot, queries, matches) if request.explain_columns else None
        estimates: dict[str, Any] = {}
        for option, column in estimated.items():
            found = _estimate(services, snapshot, queries, own, option, column)
            estimates, more = estimates | found.fields(), more + found.warnings()
    neighbors = _neighbors(snapshot, matches, len(queries), parts)
    return Found(neighbors, estimates, whole.measure.describe()["kernel"], warnings + more)


def _queries(snapshot: Snapshot, request: SearchRequest) -> tuple[Rows, Array | None, tuple[Notice, ...]]:
    """Also their own places, if they are items."""
    if (request.X is None) == (request.ids is None):
        raise Invalid(
            "Give the queries as X or as ids, and not as both.", field="X" if request.X is None else "ids"
        )
    if request.X is not None:
        rows, warnings = snapshot.reading.queries(request.X, request.date_order)
        return rows, None, warnings
    if not request.ids:
        raise Invalid("ids needs at least one id.", code="no_rows", field="ids")
    own = places_of(snapshot, request.collection, request.ids)
    return snapshot.rows(own), own, ()


def _column(snapshot: Snapshot, option: str, given: list[Any] | str) -> Stored:
    if isinstance(given, list) and len(given) != 1:
        raise Invalid(
            f"With a collection, {option} is the name of one of its columns, and no list.", field=option
        )
    column = column_named(snapshot.reading, str(given[0] if isinstance(given, list) else given), option)
    if not column.quantities and (option == "values" or not column.cells):
        wanted = "numbers" if option == "values" else "labels"
        raise Invalid(
            f"{option} names the column {shown(column.name)}, which holds no {wanted}.", field=option
        )
    return column


def _estimate(
    services: Services, snapshot: Snapshot, queries: Rows, own: Array | None, option: str, column: Stored
) -> Estimates:
    """From every item that the filter leaves and that has a value in the column."""
    snapshot = Filter.of(snapshot.reading, {column.name: {"ne": None}}).narrow(snapshot)
    if not len(snapshot):
        message = (
            f"{option} names the column {shown(column.name)}, and no item that is searched has a value in it."
        )
        raise Invalid(message, field=option)
    pairs, cells, quantities = Pairs(snapshot, queries), column.cells, column.quantities
    take_memory(_BYTES_A_LABEL * len(snapshot))
    if cells and option == "labels":
        given = orjson.loads(
            f"[{','.join(snapshot.gather(pairs.places, lambda items, at: cells(items).at(at)))}]"
        )
    else:
        assert quantities is not None
        numbers = snapshot.gather(pairs.places, lambda items, at: quantities(items)[at])
        given = plain_numbers(numbers, column.column) if option == "labels" else numbers.tolist()
    estimates = Estimates(pairs.shape, "item", *((given, None) if option == "labels" else (None, given)))
    check_reply_size(services.settings, len(queries), estimates.width, "Send fewer rows.")
    columns = np.full(len(queries), -1)
    if own is not None:
        found = np.searchsorted(pairs.places, own).clip(max=len(pairs.places) - 1)
        columns = np.where(pairs.places[found] == own, found, -1)
    estimates.read_leaving_out(pairs.tiles, pairs.logarithms, columns)
    return estimates


def _neighbors(
    snapshot: Snapshot, matches: Matches, n_queries: int, parts: Mapping[str, Array] | None
) -> Iterable[Iterable[dict[str, Any]]]:
    def described() -> Iterator[dict[str, Any]]:
        for start in range(0, len(matches.places), _NEIGHBORS_AT_A_TIME):
            places, values = (each[start : start + _NEIGHBORS_AT_A_TIME] for each in matches[1:])
            cells = zip(ids_at(snapshot, places), values.tolist(), kept_at(snapshot, places), strict=True)
            for at, (own, value, kept) in enumerate(cells, start):
                neighbor = {"id": own, "similarity": value, "kept": kept}
                if parts:
                    neighbor["contributions"] = {name: float(each[at]) for name, each in parts.items()}
                yield neighbor

    neighbors, counts = described(), np.bincount(matches.queries, minlength=n_queries).tolist()
    lines = (
        list(islice(neighbors, count))
        if count <= _NEIGHBORS_AT_A_TIME
        else (each for each in islice(neighbors, count))
        for count in counts
    )
    return list(lines) if len(matches.places) <= _NEIGHBORS_AT_A_TIME else lines
