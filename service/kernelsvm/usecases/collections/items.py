"""Add, replace, read and delete a collection's items."""

import logging
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from kernelsvm.allowance import take_memory
from kernelsvm.arrays import Array, ColumnRef
from kernelsvm.collection.columns import ids_at, kept_at, rows_at
from kernelsvm.collection.intake.ids import id_texts
from kernelsvm.collection.snapshot import Snapshot
from kernelsvm.collection.texts import Texts
from kernelsvm.errors import KernelSVMError, NotFound, Notice, shown
from kernelsvm.serving.collections.changes import Changed, remove_items, write_items
from kernelsvm.serving.collections.merging import merge, newest_to_merge
from kernelsvm.serving.collections.opening import open_collection
from kernelsvm.serving.limits import CHARACTERS_A_CELL, Budget, check_reply_size
from kernelsvm.serving.services import Services
from kernelsvm.tables import Source
from kernelsvm.tables.cells import Cells
from kernelsvm.usecases.models import Page

log = logging.getLogger(__name__)
_BYTES_A_REPLY_CELL = 48


class Upserted(NamedTuple):
    n_added: int
    n_replaced: int
    n_items: int
    warnings: tuple[Notice, ...]


def upsert_items(
    services: Services,
    name: str,
    X: Source,
    ids: Sequence[Any] | None = None,
    id: ColumnRef | None = None,
    date_order: str | None = None,
) -> Upserted:
    """All of the rows, or none."""
    opened = open_collection(services, name, is_to_change=True)
    reading = opened.snapshot.reading
    items, warnings = reading.items(reading.encoding.read(X, every_row=ids is not None), ids, id, date_order)
    with Budget(services.settings):
        n_items, n_replaced = write_items(services, opened, items)
    _merge_newest(services, name)
    return Upserted(len(items) - n_replaced, n_replaced, n_items, warnings)


def _merge_newest(services: Services, name: str) -> None:
    """The rows are stored already, so a failure here is only logged. The next upsert tries again."""
    try:
        manifest = services.manifests.find(name)[0]
        if sources := newest_to_merge(manifest):
            merge(services, manifest, sources)
    except KernelSVMError as error:
        log.info("The newest segments of the collection %s were not merged: %s", name, error.code)


def delete_items(services: Services, name: str, ids: Sequence[Any]) -> Changed:
    """Ids that it does not have are passed over."""
    opened = open_collection(services, name, is_to_change=True)
    return remove_items(services, opened, Texts.of(id_texts(Cells.listed(ids, "ids"))))


def delete_item(services: Services, name: str, item_id: str) -> Changed:
    if not (changed := delete_items(services, name, [item_id])).n_removed:
        raise _no_item(name, item_id)
    return changed


def places_of(snapshot: Snapshot, name: str, ids: Sequence[Any]) -> Array:
    places = snapshot.locate(Texts.of(id_texts(Cells.listed(ids, "ids"))))
    if len(lacking := np.flatnonzero(places < 0)):
        raise _no_item(name, ids[lacking[0]], len(lacking) - 1)
    return places


def _no_item(name: str, item_id: Any, n_more: int = 0) -> NotFound:
    more = f", nor {n_more:,} more of these ids" if n_more else ""
    return NotFound(
        f"The collection '{name}' has no item {shown(item_id)}{more}.", code="item_not_found", field="ids"
    )


def list_items(services: Services, name: str, offset: int, limit: int, *, with_rows: bool) -> Page:
    """In the order in which they were written."""
    snapshot = open_collection(services, name).snapshot
    return Page(_described(services, snapshot, snapshot.places(offset, limit), with_rows), len(snapshot))


def get_item(services: Services, name: str, item_id: str, *, with_rows: bool) -> dict[str, Any]:
    snapshot = open_collection(services, name).snapshot
    return _described(services, snapshot, places_of(snapshot, name, [item_id]), with_rows)[0]


def _described(
    services: Services, snapshot: Snapshot, places: Array, with_rows: bool
) -> list[dict[str, Any]]:
    if not len(places):
        return []
    fields = [at for at, each in enumerate(snapshot.reading.fields) if with_rows or each.is_kept]
    width = 1 + len(fields) + with_rows * snapshot.reading.encoding.layout.n_features
    n_more = snapshot.text_bytes(places, fields) // CHARACTERS_A_CELL
    check_reply_size(services.settings, len(places), width, "Lower limit.", n_more)
    take_memory(_BYTES_A_REPLY_CELL * (len(places) * width + n_more))
    items: list[dict[str, Any]] = [
        {"id": own, "kept": kept}
        for own, kept in zip(ids_at(snapshot, places), kept_at(snapshot, places), strict=True)
    ]
    for item, row in zip(items, rows_at(snapshot, places) if with_rows else (), strict=False):
        item["row"] = row
    return items
