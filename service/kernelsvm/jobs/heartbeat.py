"""Which training workers are alive, by their heartbeats in the database and their lock files on this host."""

import logging
import math
import os
import threading
import time
import uuid

import sqlalchemy as sa

from kernelsvm.errors import Unavailable
from kernelsvm.jobs.lock_files import LockFiles
from kernelsvm.settings import Settings
from kernelsvm.storage.database.connection import Database
from kernelsvm.storage.database.schema import workers

log = logging.getLogger(__name__)
_BEATS_PER_TIMEOUT = 10
# A worker that has missed this many beats keeps its jobs, but nobody should count on it.
_BEATS_UNTIL_UNRESPONSIVE = 3


def live_workers(database: Database, settings: Settings) -> int:
    return len(_seen_within(database, settings, settings.worker_timeout_seconds))


def responsive_workers(database: Database, settings: Settings) -> set[str]:
    seconds = settings.worker_timeout_seconds * _BEATS_UNTIL_UNRESPONSIVE / _BEATS_PER_TIMEOUT
    return _seen_within(database, settings, seconds)


def _seen_within(database: Database, settings: Settings, seconds: float) -> set[str]:
    lock_files = LockFiles(settings)
    ages = _heartbeat_ages(database)
    return {worker for worker in ages if ages[worker] < seconds and not lock_files.has_died(worker)}


def _heartbeat_ages(database: Database) -> dict[str, float]:
    """The seconds since each worker's last beat."""
    with database.transaction() as connection:
        rows = connection.execute(sa.select(workers.c.id, database.now() - workers.c.seen_at))
        return {worker: float(seconds) for worker, seconds in rows}


class Heartbeat:
    """Registers this process as a worker, under an id that no other process ever has."""

    def __init__(self, database: Database, settings: Settings) -> None:
        self.id = uuid.uuid4().hex
        self._database, self._lock_files = database, LockFiles(settings)
        self._timeout_seconds = settings.worker_timeout_seconds
        self._beat_seconds = self._timeout_seconds / _BEATS_PER_TIMEOUT
        self._last_beat = self._connected_since = -math.inf
        self._stopped = threading.Event()

    def start(self) -> None:
        descriptor = self._lock_files.lock(self.id)
        self._beat()
        # Apart, since a beat can hang on the database, and the worker is then no less alive.
        threading.Thread(target=self._keep_beating, daemon=True).start()
        threading.Thread(target=self._keep_touching, args=(descriptor,), daemon=True).start()

    def stop(self) -> None:
        self._stopped.set()
        self._deregister(self.id)
        self._lock_files.remove(self.id)

    def survivors(self) -> set[str]:
        """Deregister the dead workers, and return the live ones."""
        ages = _heartbeat_ages(self._database)
        # In an outage all are silent. So silence counts only if the database was up all that while.
        trusts_silence = (
            self._is_connected() and time.monotonic() - self._connected_since > self._timeout_seconds
        )
        alive = {self.id}
        for worker in ages.keys() - alive:
            if self._lock_files.has_died(worker):
                self._deregister(worker)
                self._lock_files.remove(worker)
            elif trusts_silence and ages[worker] > self._timeout_seconds:
                log.warning("Worker %s has been silent for %.0f s, and counts as dead", worker, ages[worker])
                self._deregister(worker)
            else:
                alive.add(worker)
        return alive

    def _is_connected(self) -> bool:
        return time.monotonic() - self._last_beat < self._timeout_seconds / 2

    def _beat(self) -> None:
        now = self._database.now()
        with self._database.transaction() as connection:
            if not connection.execute(workers.update().filter_by(id=self.id).values(seen_at=now)).rowcount:
                connection.execute(workers.insert().values(id=self.id, seen_at=now))
        if not self._is_connected():
            self._connected_since = time.monotonic()
        self._last_beat = time.monotonic()

    def _keep_beating(self) -> None:
        while not self._stopped.wait(self._beat_seconds):
            try:
                self._beat()
            except Unavailable:
                self._last_beat = -math.inf
            except Exception:
                log.exception("A heartbeat hit an unexpected error")

    def _keep_touching(self, descriptor: int) -> None:
        while not self._stopped.wait(self._beat_seconds):
            os.utime(descriptor)

    def _deregister(self, worker: str) -> None:
        with self._database.transaction() as connection:
            connection.execute(workers.delete().filter_by(id=worker))
