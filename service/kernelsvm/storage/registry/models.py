"""Which models exist, their versions, and which version each bare name and each alias stands for."""

import json
from collections import defaultdict
from collections.abc import Callable
from typing import Any, NamedTuple

import sqlalchemy as sa

from kernelsvm.errors import Conflict, NotFound
from kernelsvm.storage.artifacts import Artifact
from kernelsvm.storage.database.connection import Database
from kernelsvm.storage.database.schema import (
    aliases,
    is_scratch,
    jobs,
    loose_files,
    models,
    timestamp,
    versions,
)
from kernelsvm.storage.notifications.signals import Signals, Topic
from kernelsvm.storage.registry.job_log import forget_messages, hold_open
from kernelsvm.storage.registry.loose_files import LooseFiles


class Version(NamedTuple):
    model: str
    number: int
    artifact: Artifact
    card: dict[str, Any]
    created_at: str
    active: bool
    aliases: list[str]


class Entry(NamedTuple):
    """A version without its card."""

    model: str
    number: int
    artifact_key: str


class Active(NamedTuple):
    """The version that a bare name means."""

    number: int
    card: dict[str, Any]


class Activation(NamedTuple):
    """What to record for a new version."""

    card: dict[str, Any]
    activate: bool


class Removal(NamedTuple):
    versions: list[Version]
    active_version: int | None


_VERSIONS = sa.select(versions, models.c.active_version).join_from(versions, models)
_LATEST = (
    sa.select(sa.func.max((_other := versions.alias()).c.version))
    .where(_other.c.model == models.c.name)
    .scalar_subquery()
)
_LASTS = ~is_scratch(versions.c.model)
# One version stands for each model in a listing: the active one, or else the latest.
_LISTED = _VERSIONS.where(_LASTS, versions.c.version == sa.func.coalesce(models.c.active_version, _LATEST))
# Until a job has ended, its version is the only proof that it published. Without one it would publish again.
_JOBS_SUCCEED = (
    jobs.update()
    .where(jobs.c.id == versions.c.job_id, jobs.c.finished_at.is_(None))
    .values(state="succeeded", progress=1.0, version=versions.c.version)
)
_ALIASES_NAMED = 10


class Registry:
    """Every change to a model holds that model's lock, and is announced before it returns."""

    def __init__(self, database: Database, signals: Signals) -> None:
        self._database = database
        self._signals = signals
        self.loose_files = LooseFiles(database)

    def publish(
        self,
        model: str,
        job_id: str,
        artifact: Artifact,
        release: Callable[[Active | None], Activation],
        *,
        is_job: bool = True,
    ) -> int:
        """Add the next version and return its number; a job that has published gets its first number again.

        `release` is given the active version, which cannot change until this one is recorded.
        A job that has ended without a version gets a Conflict. An import has an id, but is no job.
        """
        with self._database.transaction() as connection:
            state = self._lock_model(connection, model)
            number = connection.scalar(sa.select(versions.c.version).where(versions.c.job_id == job_id))
            if number is None:
                _claim(connection, job_id, artifact, is_job)
                number = state.last_version + 1
                active = sa.select(versions.c.version, versions.c.card).where(
                    versions.c.model == model, versions.c.version == state.active_version
                )
                card, activate = release(next(map(Active._make, connection.execute(active)), None))
                row = {
                    "model": model,
                    "version": number,
                    "job_id": job_id,
                    # PostgreSQL refuses NaN and Infinity, which a reply would show as null in any case.
                    "card": json.loads(json.dumps(card), parse_constant=lambda _: None),
                    "activated": activate,
                }
                file = dict(zip(("artifact_key", "sha256", "size_bytes"), artifact, strict=True))
                connection.execute(versions.insert().values(**row, **file, created_at=timestamp()))
                connection.execute(
                    models.update()
                    .where(models.c.name == model)
                    .values(last_version=number, active_version=number if activate else state.active_version)
                )
            self._signals.record(connection)
        self._signals.announce(Topic.MODELS)
        return number

    def remove(self, model: str, number: int | None = None) -> Removal:
        """Forget one version, or all. The bare name then means the newest one left that was ever active."""
        own = versions.c.model == model
        doomed = own if number is None else own & (versions.c.version == number)
        with self._database.transaction() as connection:
            self._lock_model(connection, model)
            removed = _delete(connection, doomed)
            if number is None:
                forget_messages(connection, model)
            active = _activate_newest(connection, model)
            self._signals.record(connection)
        self._signals.announce(Topic.MODELS)
        return Removal(removed, active)

    def trim(self, model: str, keep: int) -> list[Version]:
        """Forget all but the newest `keep` versions, the active one, and those that have an alias."""
        numbers = sa.select(versions.c.version).where(versions.c.model == model)
        aliased = sa.select(aliases.c.version).where(aliases.c.model == model)
        with self._database.transaction() as connection:
            spared = {self._lock_model(connection, model).active_version, *connection.scalars(aliased)}
            doomed = [old for old in sorted(connection.scalars(numbers))[:-keep] if old not in spared]
            removed = _delete(connection, (versions.c.model == model) & versions.c.version.in_(doomed))
            if removed:
                self._signals.record(connection)
        if removed:
            self._signals.announce(Topic.MODELS)
        return removed

    def expire_scratch(self, before: str) -> list[Version]:
        """Forget the scratch models' versions that were made by then, and the names that have none left."""
        removed: list[Version] = []
        with self._database.transaction() as connection:
            names = list(connection.scalars(sa.select(models.c.name).where(is_scratch(models.c.name))))
        for name in names:
            own = versions.c.model == name
            with self._database.transaction() as connection:
                self._lock_model(connection, name)
                if found := _delete(connection, own & (versions.c.created_at < before)):
                    _activate_newest(connection, name)
                    self._signals.record(connection)
                # A job on record names its version by number, which must not come to mean a later one.
                in_use = sa.exists().where(own) | sa.exists().where(jobs.c.model == name)
                connection.execute(models.delete().where(models.c.name == name, ~in_use))
            removed += found
        if removed:
            self._signals.announce(Topic.MODELS)
        return removed

    def point(self, model: str, alias: str, number: int | None) -> int | None:
        """Move an alias to a version, or with None remove it. Returns the version that it meant before."""
        this = (aliases.c.model == model) & (aliases.c.alias == alias)
        target = sa.exists().where(versions.c.model == model, versions.c.version == number)
        with self._database.transaction() as connection:
            self._lock_model(connection, model)
            before = connection.scalar(aliases.delete().where(this).returning(aliases.c.version))
            if number is not None:
                if not connection.scalar(sa.select(target)):
                    raise NotFound(f"Model '{model}' has no version {number}.", code="model_not_found")
                row = {"model": model, "alias": alias, "version": number, "updated_at": timestamp()}
                connection.execute(aliases.insert().values(**row))
            self._signals.record(connection)
        self._signals.announce(Topic.MODELS)
        return before

    def find(self, model: str, number: int | None = None) -> Version | None:
        """A numbered version, or the active one."""
        wanted = models.c.active_version if number is None else number
        return self._first(_VERSIONS.where(versions.c.model == model, versions.c.version == wanted))

    def find_alias(self, model: str, alias: str) -> Version | None:
        query = _VERSIONS.join_from(versions, aliases)
        return self._first(query.where(aliases.c.model == model, aliases.c.alias == alias))

    def find_many(self, wanted: list[tuple[str, int]]) -> list[Version]:
        """Those of these versions, given as (model, number), that exist."""
        if not wanted:
            return []
        query = _VERSIONS.where(
            # The first two conditions let SQLite use its index.
            versions.c.version.in_({number for _, number in wanted}),
            versions.c.model.in_({model for model, _ in wanted}),
            sa.tuple_(versions.c.model, versions.c.version).in_(wanted),
        )
        with self._database.transaction() as connection:
            return _read(connection, query)

    def published_by(self, job_id: str) -> Version | None:
        return self._first(_VERSIONS.where(versions.c.job_id == job_id))

    def publishers_like(self, prefix: str) -> list[str]:
        """The ids that have published a version, and start like this."""
        query = sa.select(versions.c.job_id).where(versions.c.job_id.startswith(prefix, autoescape=True))
        with self._database.transaction() as connection:
            return list(connection.scalars(query))

    def entries(self, model: str | None = None) -> list[Entry]:
        """The versions of one model or of all, by name and number. All their cards would be too large."""
        query = sa.select(versions.c.model, versions.c.version, versions.c.artifact_key)
        with self._database.transaction() as connection:
            rows = connection.execute(query if model is None else query.where(versions.c.model == model))
            return sorted(map(Entry._make, rows))

    def latest_number(self, model: str) -> int | None:
        with self._database.transaction() as connection:
            return connection.scalar(sa.select(_LATEST).select_from(models).where(models.c.name == model))

    def names(self, limit: int) -> list[str]:
        with self._database.transaction() as connection:
            return list(connection.scalars(sa.select(versions.c.model).where(_LASTS).distinct().limit(limit)))

    def names_with_over(self, n_versions: int) -> list[str]:
        query = sa.select(versions.c.model).group_by(versions.c.model).having(sa.func.count() > n_versions)
        with self._database.transaction() as connection:
            return list(connection.scalars(query))

    def alias_names(self, model: str) -> list[str]:
        with self._database.transaction() as connection:
            return sorted(connection.scalars(sa.select(aliases.c.alias).where(aliases.c.model == model)))

    def page(self, offset: int, limit: int) -> tuple[list[Version], int]:
        """One version of each model, by name, and the number of models."""
        # By code point in both databases. PostgreSQL would follow its locale.
        by_name = models.c.name if self._database.is_sqlite else models.c.name.collate("C")
        count = sa.select(sa.func.count(versions.c.model.distinct())).where(_LASTS)
        return self._page(_LISTED.order_by(by_name), count, offset, limit)

    def page_of_versions(self, model: str, offset: int, limit: int) -> tuple[list[Version], int]:
        """One model's versions, newest first, and how many it has."""
        own = versions.c.model == model
        query = _VERSIONS.where(own).order_by(versions.c.version.desc())
        return self._page(query, sa.select(sa.func.count()).where(own), offset, limit)

    def _lock_model(self, connection: sa.Connection, model: str) -> Any:
        """The model's row, created if need be. Writing to it makes other writers wait, in any database."""
        insert = self._database.insert(models).values(name=model, last_version=0)
        unchanged = {"last_version": models.c.last_version}
        connection.execute(insert.on_conflict_do_update(index_elements=["name"], set_=unchanged))
        return connection.execute(models.select().where(models.c.name == model)).one()

    def _page(self, query: Any, count: Any, offset: int, limit: int) -> tuple[list[Version], int]:
        with self._database.transaction() as connection:
            total = connection.scalar(count)
            return _read(connection, query.offset(min(offset, total)).limit(min(limit, total))), total

    def _first(self, query: Any) -> Version | None:
        with self._database.transaction() as connection:
            return next(iter(_read(connection, query)), None)


def _claim(connection: sa.Connection, job_id: str, artifact: Artifact, is_job: bool) -> None:
    """Take the file out of the sweep's reach, unless its job has ended."""
    is_open = not is_job or hold_open(connection, job_id)
    # The note shows that there was such a job, should it have been forgotten since.
    noted = connection.execute(loose_files.delete().where(loose_files.c.key == artifact.key)).rowcount
    if not is_open and (noted or connection.scalar(sa.select(sa.exists().where(jobs.c.id == job_id)))):
        raise Conflict(f"Job {job_id} has ended, so its model is not published.", code="job_ended")


def _activate_newest(connection: sa.Connection, model: str) -> int | None:
    """Of the versions that are left, the newest that was ever active."""
    newest = sa.select(sa.func.max(versions.c.version)).where(versions.c.model == model, versions.c.activated)
    active: int | None = connection.scalar(newest)
    connection.execute(models.update().where(models.c.name == model).values(active_version=active))
    return active


def _delete(connection: sa.Connection, doomed: sa.ColumnElement[bool]) -> list[Version]:
    """Under the model's lock."""
    found = _read(connection, _VERSIONS.where(doomed).order_by(versions.c.version))
    if held := [(version, alias) for version in found for alias in version.aliases]:
        listed = ", ".join(
            f"'{alias}' (version {version.number})" for version, alias in held[:_ALIASES_NAMED]
        )
        more = f" and {len(held) - _ALIASES_NAMED} more" * (len(held) > _ALIASES_NAMED)
        raise Conflict(
            f"Nothing was deleted, because a version with an alias is in use: {listed}{more}. "
            "First move each alias to another version, or remove it, as with "
            f"DELETE /models/{found[0].model}/aliases/{held[0][1]}.",
            code="version_in_use",
        )
    connection.execute(_JOBS_SUCCEED.where(doomed).values(finished_at=timestamp()))
    connection.execute(versions.delete().where(doomed))
    if found:
        notes = [{"key": version.artifact.key, "noted_at": timestamp()} for version in found]
        connection.execute(loose_files.insert(), notes)
    return found


def _read(connection: sa.Connection, query: Any) -> list[Version]:
    rows = connection.execute(query).all()
    named: defaultdict[tuple[str, int], list[str]] = defaultdict(list)
    for each in connection.execute(aliases.select().where(aliases.c.model.in_({row.model for row in rows}))):
        named[each.model, each.version].append(each.alias)
    return [
        Version(
            row.model,
            row.version,
            Artifact(row.artifact_key, row.sha256, row.size_bytes),
            row.card,
            row.created_at,
            active=row.version == row.active_version,
            aliases=sorted(named[row.model, row.version]),
        )
        for row in rows
    ]
