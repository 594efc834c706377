"""Which files make up a collection, and changes to that within one transaction."""

import zlib
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
import sqlalchemy as sa

from kernelsvm.arrays import Array
from kernelsvm.storage.artifacts import Artifact
from kernelsvm.storage.database.schema import collection_files as files
from kernelsvm.storage.database.schema import loose_files, timestamp

# A file's role. A retired one waits a while, for searches and backups that began before it was replaced.
DEFINITION, SEGMENT, DUPLICATES, RETIRED = "definition", "segment", "duplicates", "retired"


class NewSegment(NamedTuple):
    artifact: Artifact
    n_rows: int


class SegmentFile(NamedTuple):
    artifact: Artifact
    place: int  # Segments stand in its order.
    n_rows: int
    n_live: int
    live: bytes | None  # A bit for each item, compressed. None while all are live.
    since: str | None  # When its first item was deleted or replaced.

    def mask(self) -> Array | None:
        if self.live is None:
            return None
        return np.unpackbits(np.frombuffer(zlib.decompress(self.live), np.uint8), count=self.n_rows).view(
            bool
        )

    def full_mask(self) -> Array:
        return np.ones(self.n_rows, bool) if (mask := self.mask()) is None else mask


class Manifest(NamedTuple):
    name: str
    definition: Artifact  # The reading and the measure.
    segments: tuple[SegmentFile, ...]

    @property
    def keys(self) -> list[str]:
        return [self.definition.key, *(each.artifact.key for each in self.segments)]

    @property
    def n_items(self) -> int:
        return sum(each.n_live for each in self.segments)


def artifact_of(row: Any) -> Artifact:
    return Artifact(row.key, row.sha256, row.size_bytes)


def read_manifest(connection: sa.Connection, name: str) -> Manifest | None:
    """By one statement, so it is never half of a change."""
    query = files.select().where(files.c.collection == name, files.c.role.in_((DEFINITION, SEGMENT)))
    rows = connection.execute(query).all()
    definition = next((row for row in rows if row.role == DEFINITION), None)
    if definition is None:
        return None
    segments = (
        SegmentFile(artifact_of(row), row.place, row.n_rows, row.n_live, row.live, row.since)
        for row in rows
        if row.role == SEGMENT
    )
    return Manifest(name, artifact_of(definition), tuple(sorted(segments, key=lambda each: each.place)))


def adopt(connection: sa.Connection, name: str, role: str, artifact: Artifact, **more: Any) -> None:
    """Take a noted file out of the sweep's reach."""
    connection.execute(loose_files.delete().where(loose_files.c.key == artifact.key))
    connection.execute(files.insert().values(collection=name, role=role, **artifact._asdict(), **more))


def adopt_segments(connection: sa.Connection, name: str, segments: Sequence[NewSegment], first: int) -> None:
    for place, (artifact, n_rows) in enumerate(segments, first):
        adopt(connection, name, SEGMENT, artifact, place=place, n_rows=n_rows, n_live=n_rows)


def retire(connection: sa.Connection, which: sa.ColumnElement[bool]) -> None:
    connection.execute(files.update().where(which).values(role=RETIRED, live=None, since=timestamp()))


class Change:
    """Under the collection's lock. `manifest` is as it stood before."""

    def __init__(self, connection: sa.Connection, manifest: Manifest) -> None:
        self._connection, self.manifest = connection, manifest

    def append(self, segments: Sequence[NewSegment]) -> None:
        last = self.manifest.segments[-1].place if self.manifest.segments else 0
        adopt_segments(self._connection, self.manifest.name, segments, last + 1)

    def mark(self, key: str, live: Array) -> None:
        """Say which of a segment's items are still live."""
        if not live.any():
            retire(self._connection, files.c.key == key)
        elif not live.all():
            values = {
                "n_live": int(np.count_nonzero(live)),
                "live": zlib.compress(np.packbits(live).tobytes(), 1),
            }
            since = sa.func.coalesce(files.c.since, timestamp())
            self._connection.execute(files.update().where(files.c.key == key).values(**values, since=since))

    def swap(self, sources: Sequence[SegmentFile], merged: NewSegment) -> bool:
        """`merged` holds the items that were live in these neighbouring segments. False if one is gone."""
        now = {each.artifact.key: each for each in self.manifest.segments}
        keys = [each.artifact.key for each in sources]
        if not now.keys() >= set(keys):
            return False
        retire(self._connection, files.c.key.in_(keys))
        adopt_segments(self._connection, self.manifest.name, [merged], sources[0].place)
        still_live = [now[each.artifact.key].full_mask()[each.full_mask()] for each in sources]
        self.mark(merged.artifact.key, np.concatenate(still_live))
        return True
