"""Which models exist, their versions, and which version each bare name stands for."""

from collections.abc import Callable
from typing import Any, NamedTuple

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite

from kernelsvm.storage.artifacts import Artifact
from kernelsvm.storage.database import Database
from kernelsvm.storage.schema import jobs, models, timestamp, versions
from kernelsvm.storage.signals import Signals, Topic


class Version(NamedTuple):
    model: str
    number: int
    artifact: Artifact
    card: dict[str, Any]
    created_at: str
    active: bool


class Release(NamedTuple):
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
# One version stands for each model in a listing: the active one, or else the latest.
_LISTED = _VERSIONS.where(versions.c.version == sa.func.coalesce(models.c.active_version, _LATEST))
# Until a job has ended, its version is the only proof that it published. Without one it would publish again.
_JOBS_SUCCEED = (
    jobs.update()
    .where(jobs.c.id == versions.c.job_id, jobs.c.finished_at.is_(None))
    .values(state="succeeded", progress=1.0, version=versions.c.version)
)


class Registry:
    def __init__(self, database: Database, signals: Signals) -> None:
        self._database = database
        self._signals = signals

    def publish(
        self, model: str, job_id: str, artifact: Artifact, release: Callable[[int | None], Release]
    ) -> int:
        """Add the next version and return its number; a job that has published gets its first number again.

        `release` is given the active version's number, which cannot change until this one is recorded.
        """
        with self._database.transaction() as connection:
            state = self._lock_model(connection, model)
            number = connection.scalar(sa.select(versions.c.version).where(versions.c.job_id == job_id))
            if number is None:
                number = state.last_version + 1
                card, activate = release(state.active_version)
                row = {
                    "model": model,
                    "version": number,
                    "job_id": job_id,
                    "card": card,
                    "activated": activate,
                }
                file = dict(zip(("artifact_key", "sha256", "size_bytes"), artifact, strict=True))
                connection.execute(versions.insert().values(**row, **file, created_at=timestamp()))
                connection.execute(
                    models.update()
                    .where(models.c.name == model)
                    .values(last_version=number, active_version=number if activate else state.active_version)
                )
        self._signals.announce(Topic.MODELS)
        return number

    def remove(self, model: str, number: int | None = None) -> Removal:
        """Forget one version, or all. The bare name then means the newest one left that was ever active."""
        own = versions.c.model == model
        doomed = own if number is None else own & (versions.c.version == number)
        newest = sa.select(sa.func.max(versions.c.version)).where(own, versions.c.activated)
        with self._database.transaction() as connection:
            self._lock_model(connection, model)
            rows = connection.execute(_VERSIONS.where(doomed).order_by(versions.c.version)).all()
            connection.execute(_JOBS_SUCCEED.where(doomed).values(finished_at=timestamp()))
            connection.execute(versions.delete().where(doomed))
            active = connection.scalar(newest)
            connection.execute(models.update().where(models.c.name == model).values(active_version=active))
        self._signals.announce(Topic.MODELS)
        return Removal([_version(row) for row in rows], active)

    def find(self, model: str, number: int | None = None) -> Version | None:
        """A numbered version, or the active one."""
        wanted = models.c.active_version if number is None else number
        return self._first(_VERSIONS.where(versions.c.model == model, versions.c.version == wanted))

    def published_by(self, job_id: str) -> Version | None:
        return self._first(_VERSIONS.where(versions.c.job_id == job_id))

    def latest_number(self, model: str) -> int | None:
        with self._database.transaction() as connection:
            return connection.scalar(sa.select(_LATEST).select_from(models).where(models.c.name == model))

    def names(self, limit: int) -> list[str]:
        with self._database.transaction() as connection:
            return list(connection.scalars(sa.select(versions.c.model).distinct().limit(limit)))

    def page(self, offset: int, limit: int) -> tuple[list[Version], int]:
        """One version of each model, by name, and the number of models."""
        with self._database.transaction() as connection:
            total = connection.scalar(sa.select(sa.func.count(versions.c.model.distinct()))) or 0
            query = _LISTED.order_by(models.c.name).offset(min(offset, total)).limit(min(limit, total))
            return [_version(row) for row in connection.execute(query)], total

    def _lock_model(self, connection: sa.Connection, model: str) -> Any:
        """The model's row, created if need be. Writing to it makes other publishers wait, in any database."""
        insert: Any = sqlite.insert if self._database.is_sqlite else postgresql.insert
        upsert = insert(models).values(name=model, last_version=0)
        upsert = upsert.on_conflict_do_update(
            index_elements=["name"], set_={"last_version": models.c.last_version}
        )
        connection.execute(upsert)
        return connection.execute(models.select().where(models.c.name == model)).one()

    def _first(self, query: Any) -> Version | None:
        with self._database.transaction() as connection:
            row = connection.execute(query).first()
        return None if row is None else _version(row)


def _version(row: Any) -> Version:
    artifact = Artifact(row.artifact_key, row.sha256, row.size_bytes)
    active = row.version == row.active_version
    return Version(row.model, row.version, artifact, row.card, row.created_at, active)
