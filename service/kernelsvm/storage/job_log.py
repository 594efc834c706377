"""The record of each job as its caller sees it. When and where a job runs is the business of `jobs`."""

from dataclasses import dataclass
from typing import Any

import sqlalchemy as sa

from kernelsvm.errors import FieldError, KernelSVMError
from kernelsvm.storage.database import Database
from kernelsvm.storage.schema import jobs, timestamp
from kernelsvm.storage.signals import Signals, Topic

_OPEN_STATES = ("queued", "running")
_IS_OPEN = jobs.c.state.in_(_OPEN_STATES)
_ERROR_KINDS = {kind.code: kind for kind in KernelSVMError.__subclasses__()}


@dataclass(frozen=True)
class Job:
    id: str
    model: str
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
    result: dict[str, Any] | None = None  # The model's card, which the use case adds.

    @property
    def ended(self) -> bool:
        return self.state not in _OPEN_STATES


class JobLog:
    """A job that has ended never changes again."""

    def __init__(self, database: Database, signals: Signals) -> None:
        self._database = database
        self._signals = signals

    def add(self, connection: sa.Connection, job_id: str, model: str, request: dict[str, Any]) -> None:
        """Record a job in the caller's transaction, the one that also queues it."""
        row = {"id": job_id, "model": model, "state": "queued", "progress": 0.0, "request": request}
        connection.execute(jobs.insert().values(**row, created_at=timestamp()))

    def find(self, job_id: str) -> Job | None:
        found = self._select(jobs.c.id == job_id)
        return found[0] if found else None

    def open_jobs(self) -> list[Job]:
        return self._select(_IS_OPEN)

    def start(self, job_id: str) -> None:
        self._update(job_id, state="running", progress=0.0, started_at=timestamp())

    def report(self, job_id: str, progress: float) -> None:
        self._update(job_id, progress=progress)

    def succeed(self, job_id: str, version: int) -> None:
        self._end(job_id, state="succeeded", progress=1.0, version=version)

    def fail(self, job_id: str, error: KernelSVMError) -> None:
        stored = {"kind": type(error).code, "code": error.code, "message": error.message}
        self._end(job_id, state="failed", error={**stored, "errors": error.errors})

    def _end(self, job_id: str, **values: Any) -> None:
        self._update(job_id, **values, finished_at=timestamp())
        self._signals.announce(Topic.JOB_ENDED)

    def _update(self, job_id: str, **values: Any) -> None:
        with self._database.transaction() as connection:
            connection.execute(jobs.update().where(jobs.c.id == job_id, _IS_OPEN).values(**values))

    def _select(self, condition: sa.ColumnElement[bool]) -> list[Job]:
        with self._database.transaction() as connection:
            rows = connection.execute(jobs.select().where(condition)).all()
        return [Job(**{**row._asdict(), "error": row.error and _error(row.error)}) for row in rows]


def _error(stored: dict[str, Any]) -> KernelSVMError:
    kind = _ERROR_KINDS.get(stored["kind"], KernelSVMError)
    return kind(stored["message"], code=stored["code"], errors=[FieldError(*at) for at in stored["errors"]])
