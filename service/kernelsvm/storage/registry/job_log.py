"""The record of each job as its caller sees it. When and where a job runs is the business of `jobs`."""

from dataclasses import dataclass
from typing import Any

import sqlalchemy as sa

from kernelsvm.errors import Conflict, FieldError, KernelSVMError
from kernelsvm.storage.database.connection import Database
from kernelsvm.storage.database.schema import is_scratch, jobs, timestamp, versions
from kernelsvm.storage.notifications.signals import Signals, Topic

STATES = ("queued", "running", "succeeded", "failed", "cancelled")
KINDS = TRAIN, COLLECTION, DUPLICATES = "train", "collection", "duplicates"
COLLECTION_KINDS = KINDS[1:]
_OPEN_STATES = STATES[:2]
_IS_OPEN = jobs.c.state.in_(_OPEN_STATES)
_ADMISSION_LOCK = 0x6B73766D_6A6F6273  # Any number that no other advisory lock has.
_ERROR_KINDS = {kind.code: kind for kind in KernelSVMError.__subclasses__()}


@dataclass(frozen=True)
class Job:
    id: str
    model: str  # Or the collection's name.
    state: str
    progress: float
    request: dict[str, Any]  # What the worker needs; not for the caller.
    version: int | None
    error: KernelSVMError | None
    created_at: str
    started_at: str | None
    finished_at: str | None
    idempotency_key: str | None
    fingerprint: str | None
    kind: str = TRAIN
    outcome: dict[str, Any] | None = None
    result: dict[str, Any] | None = None  # What the caller is shown, such as a card. The use case adds it.

    @property
    def ended(self) -> bool:
        return self.state not in _OPEN_STATES


class JobLog:
    """A job that has ended never changes again."""

    def __init__(self, database: Database, signals: Signals) -> None:
        self._database = database
        self._signals = signals

    def add(
        self,
        connection: sa.Connection,
        job_id: str,
        model: str,
        request: dict[str, Any],
        idempotency_key: str | None = None,
        fingerprint: str | None = None,
        kind: str = TRAIN,
    ) -> Job:
        """Record a job in the caller's transaction, the one that also queues it. Callers take turns.

        If an earlier job has the key, that one is returned and nothing is recorded.
        """
        if not self._database.is_sqlite:
            connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_ADMISSION_LOCK)))
        insert = self._database.insert(jobs).values(
            id=job_id,
            kind=kind,
            model=model,
            state="queued",
            progress=0.0,
            request=request,
            idempotency_key=idempotency_key,
            fingerprint=fingerprint,
            created_at=timestamp(),
        )
        # An update that changes nothing, because "do nothing" would not return the earlier row.
        upsert = insert.on_conflict_do_update(
            index_elements=["idempotency_key"], set_={"model": jobs.c.model}
        )
        return _job(connection.execute(upsert.returning(jobs)).one())

    def queue_length(self, connection: sa.Connection) -> int:
        return connection.execute(sa.select(sa.func.count()).where(jobs.c.state == "queued")).scalar_one()

    def find(self, job_id: str) -> Job | None:
        return next(iter(self._select(jobs.c.id == job_id)), None)

    def with_key(self, idempotency_key: str) -> Job | None:
        return next(iter(self._select(jobs.c.idempotency_key == idempotency_key)), None)

    def open_jobs(self) -> list[Job]:
        return self._select(_IS_OPEN)

    def page(
        self,
        offset: int,
        limit: int,
        state: str | None = None,
        model: str | None = None,
        collection: str | None = None,
    ) -> tuple[list[Job], int]:
        """Newest first, and how many there are."""
        wanted = [] if state is None else [jobs.c.state == state]
        wanted += [~is_scratch(jobs.c.model)] if model is None else []
        for name, kinds in ((model, (TRAIN,)), (collection, COLLECTION_KINDS)):
            wanted += [] if name is None else [jobs.c.model == name, jobs.c.kind.in_(kinds)]
        query = jobs.select().where(*wanted).order_by(jobs.c.created_at.desc(), jobs.c.id)
        with self._database.transaction() as connection:
            total = connection.scalar(sa.select(sa.func.count()).select_from(jobs).where(*wanted)) or 0
            return [_job(row) for row in connection.execute(query.offset(offset).limit(limit))], total

    def counts(self) -> dict[str, int]:
        """How many jobs are in each state, every state included."""
        with self._database.transaction() as connection:
            rows = connection.execute(
                sa.select(jobs.c.state, sa.func.count().label("n")).group_by(jobs.c.state)
            )
            return dict.fromkeys(STATES, 0) | {row.state: row.n for row in rows}

    def start(self, job_id: str) -> bool:
        """False if the job has ended."""
        return self._update(job_id, state="running", progress=0.0, started_at=timestamp())

    def report(self, job_id: str, progress: float) -> None:
        self._update(job_id, progress=progress)

    def succeed(self, job_id: str, version: int | None) -> None:
        self._update(job_id, state="succeeded", progress=1.0, version=version, finished_at=timestamp())
        self._signals.announce(Topic.JOB_ENDED)

    def fail(self, job_id: str, error: KernelSVMError) -> None:
        self._give_up(job_id, "failed", error)

    def cancel(self, job_id: str) -> None:
        self._give_up(job_id, "cancelled", Conflict("The job was cancelled.", code="cancelled"))

    def ended_before(self, seconds_ago: float, limit: int, *, only_scratch: bool = False) -> list[str]:
        query = sa.select(jobs.c.id).where(jobs.c.finished_at < timestamp(seconds_ago)).limit(limit)
        query = query.where(is_scratch(jobs.c.model)) if only_scratch else query
        with self._database.transaction() as connection:
            return list(connection.scalars(query))

    def forget(self, job_ids: list[str]) -> None:
        with self._database.transaction() as connection:
            connection.execute(jobs.delete().where(jobs.c.id.in_(job_ids), ~_IS_OPEN))

    def _give_up(self, job_id: str, state: str, error: KernelSVMError) -> None:
        """End a job with no result, for good. One that has just published succeeds instead."""
        kind = next((kind for kind in _ERROR_KINDS.values() if isinstance(error, kind)), KernelSVMError)
        stored = {"kind": kind.code, "code": error.code, "message": error.message}
        ending = {"state": state, "error": {**stored, "errors": error.errors}, "finished_at": timestamp()}
        with self._database.transaction() as connection:
            if not hold_open(connection, job_id):
                return
            version = connection.scalar(sa.select(versions.c.version).where(versions.c.job_id == job_id))
            if not (has_published := version is not None or _has_outcome(connection, job_id)):
                connection.execute(jobs.update().where(jobs.c.id == job_id).values(**ending))
        if has_published:
            self._signals.announce(Topic.MODELS)  # Web workers must know of the change before callers do.
            self.succeed(job_id, version)
        else:
            self._signals.announce(Topic.JOB_ENDED)

    def _update(self, job_id: str, **values: Any) -> bool:
        update = jobs.update().where(jobs.c.id == job_id, _IS_OPEN).values(**values)
        with self._database.transaction() as connection:
            return connection.execute(update).rowcount > 0

    def _select(self, condition: sa.ColumnElement[bool]) -> list[Job]:
        with self._database.transaction() as connection:
            return [_job(row) for row in connection.execute(jobs.select().where(condition))]


def forget_messages(connection: sa.Connection, name: str, kinds: tuple[str, ...] = (TRAIN,)) -> None:
    """Of the failed jobs of a deleted model or collection, since they may quote its rows."""
    own = jobs.c.model == name, jobs.c.kind.in_(kinds), jobs.c.state == "failed"
    message = (
        f"The job failed. Its message was deleted with the {'model' if TRAIN in kinds else 'collection'}."
    )
    for job_id, error in connection.execute(sa.select(jobs.c.id, jobs.c.error).where(*own)).all():
        erased = error | {"message": message, "errors": []}
        connection.execute(jobs.update().where(jobs.c.id == job_id).values(error=erased))


def hold_open(connection: sa.Connection, job_id: str) -> bool:
    """Whether the job is open. If so, nobody else can end it or publish for it until the transaction ends."""
    lock = jobs.update().where(jobs.c.id == job_id, _IS_OPEN).values(state=jobs.c.state)
    return connection.execute(lock).rowcount > 0


def record_outcome(connection: sa.Connection, job_id: str, outcome: dict[str, Any]) -> bool:
    """In the transaction that publishes a collection's job. False if the job has published already."""
    is_open = hold_open(connection, job_id)
    if _has_outcome(connection, job_id):
        return False
    if not is_open:
        raise Conflict(f"Job {job_id} has ended, so its result is not published.", code="job_ended")
    connection.execute(jobs.update().where(jobs.c.id == job_id).values(outcome=outcome))
    return True


def _has_outcome(connection: sa.Connection, job_id: str) -> bool:
    return connection.scalar(sa.select(jobs.c.outcome).where(jobs.c.id == job_id)) is not None


def _job(row: sa.Row[Any]) -> Job:
    return Job(**{**row._asdict(), "error": row.error and _error(row.error)})


def _error(stored: dict[str, Any]) -> KernelSVMError:
    kind = _ERROR_KINDS.get(stored["kind"], KernelSVMError)
    return kind(stored["message"], code=stored["code"], errors=[FieldError(*at) for at in stored["errors"]])
