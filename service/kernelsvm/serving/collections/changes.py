"""Adds, replaces and deletes items. New ones go to new segments, and old ones are marked in the registry."""

import uuid
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any, NamedTuple

import numpy as np

from kernelsvm.arrays import Array
from kernelsvm.collection.items import Items
from kernelsvm.collection.segments import in_segments
from kernelsvm.collection.texts import Texts
from kernelsvm.errors import KernelSVMError, Unavailable
from kernelsvm.serving.collections.files import new_key, save_segment
from kernelsvm.serving.collections.opening import Opened, opener
from kernelsvm.serving.limits import check_collection_size
from kernelsvm.serving.services import Services
from kernelsvm.storage.registry.manifests import NewSegment, SegmentFile


class Changed(NamedTuple):
    n_items: int  # Afterwards.
    n_removed: int  # Deleted or replaced.


class Writer:
    """Writes segments that the registry does not name yet."""

    def __init__(self, services: Services, name: str) -> None:
        self._services, self._name = services, name
        self._keys: list[str] = []

    def write(self, n_rows: int, state: dict[str, Any]) -> NewSegment:
        self._keys.append(key := new_key(self._name))
        # Under an id that no job has, so after a crash the sweep takes the file once its grace is over.
        self._services.registry.loose_files.note(key, uuid.uuid4().hex)
        return save_segment(self._services.blobs, key, n_rows, state)

    def give_up(self) -> None:
        with suppress(Unavailable, OSError):  # The sweep sees to them too.
            for key in self._keys:
                self._services.blobs.delete(key)

    @contextmanager
    def unless_refused(self) -> Iterator[None]:
        """After an outage the files stay: a commit may take effect although its answer is lost."""
        try:
            yield
        except KernelSVMError as error:
            if not isinstance(error, Unavailable):
                self.give_up()
            raise


def write_items(services: Services, opened: Opened, items: Items) -> Changed:
    writer = Writer(services, opened.manifest.name)
    with writer.unless_refused():
        segments = [writer.write(*each) for each in in_segments(items, opened.snapshot.measure.index)]
        return _commit(services, opened, items.ids, segments)


def remove_items(services: Services, opened: Opened, ids: Texts) -> Changed:
    return _commit(services, opened, ids, [])


def _commit(services: Services, opened: Opened, ids: Texts, added: Sequence[NewSegment]) -> Changed:
    """Removes the items that have these ids, and appends the segments."""
    name, files, found = opened.manifest.name, opener(services, opened.manifest.name), dict[str, Array]()

    def positions_in(file: SegmentFile) -> Array:
        if (key := file.artifact.key) not in found:
            found[key] = (positions := files.segment(file).positions_of(ids))[positions >= 0]
        return found[key]

    for file in opened.manifest.segments:  # Now, so that under the lock only the newest are left to search.
        positions_in(file)
    with services.collections.changing(name, opened.manifest.definition) as change:
        n_removed = 0
        for file in change.manifest.segments:
            if len(positions := positions_in(file)) and (live := file.full_mask())[positions].any():
                live[positions] = False
                n_removed += file.n_live - int(np.count_nonzero(live))
                change.mark(file.artifact.key, live)
        n_items = change.manifest.n_items - n_removed + sum(each.n_rows for each in added)
        if n_items > change.manifest.n_items:
            check_collection_size(services.settings, n_items)
        change.append(added)
    return Changed(n_items, n_removed)
