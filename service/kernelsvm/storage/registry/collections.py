"""Which collections exist. A change holds the collection's lock, and is announced as one to a model is."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple

import sqlalchemy as sa

from kernelsvm.errors import Conflict, NotFound, shown, suggestion
from kernelsvm.storage.artifacts import Artifact
from kernelsvm.storage.database.connection import Database
from kernelsvm.storage.database.schema import collection_files as files
from kernelsvm.storage.database.schema import collections, jobs, loose_files, timestamp
from kernelsvm.storage.notifications.signals import Signals, Topic
from kernelsvm.storage.registry import manifests
from kernelsvm.storage.registry.job_log import COLLECTION_KINDS, Job, forget_messages, record_outcome
from kernelsvm.storage.registry.manifests import (
    DEFINITION,
    DUPLICATES,
    RETIRED,
    SEGMENT,
    Change,
    Manifest,
    NewSegment,
)

_NAMES_TO_SUGGEST_FROM = 1000


class Made(NamedTuple):
    """What a job has written for a new collection."""

    card: dict[str, Any]
    definition: Artifact
    segments: Sequence[NewSegment]


class Summary(NamedTuple):
    name: str
    job_id: str
    card: dict[str, Any]
    created_at: str
    updated_at: str
    n_items: int
    size_bytes: int

    def as_card(self) -> dict[str, Any]:
        counted = {"collection": self.name, "n_items": self.n_items, "size_bytes": self.size_bytes}
        return counted | self.card | {"created_at": self.created_at, "updated_at": self.updated_at}


def _total(column: Any, *wanted: sa.ColumnElement[bool]) -> Any:
    total = sa.cast(sa.func.coalesce(sa.func.sum(column), 0), sa.BigInteger)
    return sa.select(total).where(*wanted).scalar_subquery()


_OWN = files.c.collection == collections.c.name
_SUMMARIES = sa.select(
    *(collections.c[name] for name in Summary._fields[:5]),
    _total(files.c.n_live, _OWN, files.c.role == SEGMENT),
    _total(files.c.size_bytes, _OWN, files.c.role.in_((DEFINITION, SEGMENT))),
)
_COUNT = sa.select(sa.func.count()).select_from(collections)


class Collections:
    def __init__(self, database: Database, signals: Signals) -> None:
        self._database = database
        self._signals = signals

    def manifest(self, name: str) -> Manifest:
        with self._database.transaction() as connection:
            return _require(connection, name)

    def summary(self, name: str) -> Summary:
        with self._database.transaction() as connection:
            if row := connection.execute(_SUMMARIES.where(collections.c.name == name)).first():
                return Summary._make(row)
            raise _not_found(connection, name)

    def summaries(self, names: Sequence[str]) -> dict[str, Summary]:
        with self._database.transaction() as connection:
            rows = connection.execute(_SUMMARIES.where(collections.c.name.in_(names)))
            return {row.name: Summary._make(row) for row in rows}

    def page(self, offset: int, limit: int) -> tuple[list[Summary], int]:
        # By code point in both databases. PostgreSQL would follow its locale.
        by_name = collections.c.name if self._database.is_sqlite else collections.c.name.collate("C")
        with self._database.transaction() as connection:
            rows = connection.execute(_SUMMARIES.order_by(by_name).offset(offset).limit(limit)).all()
            return [Summary._make(row) for row in rows], connection.execute(_COUNT).scalar_one()

    def totals(self) -> tuple[int, int, int]:
        """Collections, their items, and the bytes of all their files."""
        query = sa.select(
            _COUNT.scalar_subquery(),
            _total(files.c.n_live, files.c.role == SEGMENT),
            _total(files.c.size_bytes),
        )
        with self._database.transaction() as connection:
            n_collections, n_items, n_bytes = connection.execute(query).one()
        return n_collections, n_items, n_bytes

    def publish(self, job: Job, made: Made) -> None:
        """Make or replace the job's collection, unless that job has done so already. It does not announce."""
        name, now = job.model, timestamp()
        row = {
            "job_id": job.id,
            "card": made.card,
            "asked_at": job.created_at,
            "created_at": now,
            "updated_at": now,
        }
        upsert = self._database.insert(collections).values(name=name, **row)
        lock = upsert.on_conflict_do_update(index_elements=["name"], set_={"job_id": collections.c.job_id})
        with self._database.transaction() as connection:
            maker, asked_at = connection.execute(
                lock.returning(collections.c.job_id, collections.c.asked_at)
            ).one()
            if not record_outcome(connection, job.id, {}):
                connection.rollback()
                return
            # Hosts' clocks differ, so they decide only between jobs that were open at the same time.
            if maker != job.request["replaces"] and asked_at > job.created_at:
                message = (
                    f"A later request has replaced the collection '{name}' meanwhile, and its rows stay."
                )
                raise Conflict(message, code="superseded")
            connection.execute(collections.update().where(collections.c.name == name).values(**row))
            manifests.retire(connection, (files.c.collection == name) & (files.c.role != RETIRED))
            manifests.adopt(connection, name, DEFINITION, made.definition)
            manifests.adopt_segments(connection, name, made.segments, 0)
            self._signals.record(connection)

    @contextmanager
    def changing(self, name: str, definition: Artifact, *, changes_items: bool = True) -> Iterator[Change]:
        """For the collection that has this definition. If it `changes_items`, it is announced at the end."""
        with self._database.transaction() as connection:
            yield Change(connection, self._lock(connection, name, definition, changes_items))
            self._signals.record(connection)
        if changes_items:
            self._signals.announce(Topic.MODELS)

    def _lock(
        self, connection: sa.Connection, name: str, definition: Artifact | None, changes_items: bool = False
    ) -> Manifest:
        updated_at = timestamp() if changes_items else collections.c.updated_at
        connection.execute(
            collections.update().where(collections.c.name == name).values(updated_at=updated_at)
        )
        manifest = _require(connection, name)
        if definition not in (None, manifest.definition):
            message = f"The collection '{name}' was replaced meanwhile, so nothing was done. Try again."
            raise Conflict(message, code="collection_replaced")
        return manifest

    def remove(self, name: str) -> tuple[int, list[str]]:
        """The number of items that it had, and the keys of its files, which are now loose."""
        with self._database.transaction() as connection:
            n_items = self._lock(connection, name, None).n_items
            keys = _release(connection, files.c.collection == name)
            connection.execute(collections.delete().where(collections.c.name == name))
            forget_messages(connection, name, COLLECTION_KINDS)
            self._signals.record(connection)
        self._signals.announce(Topic.MODELS)
        return n_items, keys

    def publish_duplicates(
        self, job: Job, definition: Artifact, artifact: Artifact, outcome: dict[str, Any]
    ) -> None:
        with self._database.transaction() as connection:
            self._lock(connection, job.model, definition)
            if record_outcome(connection, job.id, outcome):
                manifests.adopt(connection, job.model, DUPLICATES, artifact, job_id=job.id)

    def duplicates_of(self, job: Job) -> Artifact | None:
        query = files.select().where(
            files.c.collection == job.model, files.c.role == DUPLICATES, files.c.job_id == job.id
        )
        with self._database.transaction() as connection:
            return next(map(manifests.artifact_of, connection.execute(query).all()), None)

    def untidy(self, before: str, n_segments: int) -> list[str]:
        """Those that have so many segments, or still hold an item that was deleted or replaced by then."""
        query = sa.select(files.c.collection).where(files.c.role == SEGMENT).group_by(files.c.collection)
        wanted = (sa.func.min(files.c.since) <= before) | (sa.func.count() >= n_segments)
        with self._database.transaction() as connection:
            return list(connection.scalars(query.having(wanted)))

    def release_old(self, before: str) -> None:
        """Give the sweep the files that were retired by then, and the duplicates of forgotten jobs."""
        is_old = (files.c.role == RETIRED) & (files.c.since <= before)
        is_forgotten = (files.c.role == DUPLICATES) & ~sa.exists().where(jobs.c.id == files.c.job_id)
        with self._database.transaction() as connection:
            _release(connection, is_old | is_forgotten)


def _require(connection: sa.Connection, name: str) -> Manifest:
    if manifest := manifests.read_manifest(connection, name):
        return manifest
    raise _not_found(connection, name)


def _not_found(connection: sa.Connection, name: str) -> NotFound:
    names = connection.scalars(sa.select(collections.c.name).limit(_NAMES_TO_SUGGEST_FROM))
    hint = suggestion(name, names) or " Make it with PUT /collections/NAME."
    return NotFound(
        f"There is no collection {shown(name)}.{hint}", code="collection_not_found", field="collection"
    )


def _release(connection: sa.Connection, which: sa.ColumnElement[bool]) -> list[str]:
    keys = list(connection.scalars(files.delete().where(which).returning(files.c.key)))
    if keys:
        connection.execute(loose_files.insert(), [{"key": key, "noted_at": timestamp()} for key in keys])
    return keys
