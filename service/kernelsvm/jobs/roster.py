"""Which training workers are alive, by their heartbeats in the database and their marks on this host."""

import logging
import math
import os
import threading
import time
import uuid

import sqlalchemy as sa

from kernelsvm.errors import Unavailable
from kernelsvm.jobs.marks import Marks
from kernelsvm.settings import Settings
from kernelsvm.storage.database import Database
from kernelsvm.storage.schema import workers

log = logging.getLogger(__name__)
_BEATS_PER_TIMEOUT = 10
# A worker that has missed this many beats keeps its jobs, but nobody should count on it.
_BEATS_IN_DOUBT = 3


def live_workers(database: Database, settings: Settings) -> int:
    return len(_heard_within(database, settings, settings.worker_timeout_seconds))


def responsive_workers(database: Database, settings: Settings) -> set[str]:
    seconds = settings.worker_timeout_seconds * _BEATS_IN_DOUBT / _BEATS_PER_TIMEOUT
    return _heard_within(database, settings, seconds)


def _heard_within(database: Database, settings: Settings, seconds: float) -> set[str]:
    marks = Marks(settings)
    silences = _silences(database)
    return {worker for worker in silences if silences[worker] < seconds and not marks.has_died(worker)}


def _silences(database: Database) -> dict[str, float]:
    """The seconds since each worker's last beat."""
    with database.transaction() as connection:
        rows = connection.execute(sa.select(workers.c.id, database.now() - workers.c.seen_at))
        return {worker: float(seconds) for worker, seconds in rows}


class Member:
    """This process's place on the roster, under a name that no other process ever has."""

    def __init__(self, database: Database, settings: Settings) -> None:
        self.id = uuid.uuid4().hex
        self._database, self._marks = database, Marks(settings)
        self._timeout_seconds = settings.worker_timeout_seconds
        self._beat_seconds = self._timeout_seconds / _BEATS_PER_TIMEOUT
        self._last_beat = self._in_touch_since = -math.inf
        self._left = threading.Event()

    def join(self) -> None:
        mark = self._marks.hold(self.id)
        self._beat()
        # Apart, since a beat can hang on the database, and the worker is then no less alive.
        threading.Thread(target=self._keep_beating, daemon=True).start()
        threading.Thread(target=self._keep_touching, args=(mark,), daemon=True).start()

    def leave(self) -> None:
        self._left.set()
        self._strike(self.id)
        self._marks.remove(self.id)

    def survivors(self) -> set[str]:
        """Strike the dead off the roster, and return who is left."""
        silences = _silences(self._database)
        # In an outage all are silent. So silence counts only if the database was up all that while.
        can_judge = self._is_in_touch() and time.monotonic() - self._in_touch_since > self._timeout_seconds
        alive = {self.id}
        for worker in silences.keys() - alive:
            if self._marks.has_died(worker):
                self._strike(worker)
                self._marks.remove(worker)
            elif can_judge and silences[worker] > self._timeout_seconds:
                log.warning(
                    "Worker %s has been silent for %.0f s, and counts as dead", worker, silences[worker]
                )
                self._strike(worker)
            else:
                alive.add(worker)
        return alive

    def _is_in_touch(self) -> bool:
        return time.monotonic() - self._last_beat < self._timeout_seconds / 2

    def _beat(self) -> None:
        now = self._database.now()
        with self._database.transaction() as connection:
            if not connection.execute(workers.update().filter_by(id=self.id).values(seen_at=now)).rowcount:
                connection.execute(workers.insert().values(id=self.id, seen_at=now))
        if not self._is_in_touch():
            self._in_touch_since = time.monotonic()
        self._last_beat = time.monotonic()

    def _keep_beating(self) -> None:
        while not self._left.wait(self._beat_seconds):
            try:
                self._beat()
            except Unavailable:
                self._last_beat = -math.inf
            except Exception:
                log.exception("A heartbeat hit an unexpected error")

    def _keep_touching(self, mark: int) -> None:
        while not self._left.wait(self._beat_seconds):
            os.utime(mark)

    def _strike(self, worker: str) -> None:
        with self._database.transaction() as connection:
            connection.execute(workers.delete().filter_by(id=worker))
