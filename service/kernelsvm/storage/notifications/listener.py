"""The thread that keeps one process of a cluster up to date with the changes counted in PostgreSQL."""

import atexit
import logging
import os
import threading
import time
from contextlib import suppress

import sqlalchemy as sa

from kernelsvm.errors import Unavailable
from kernelsvm.storage.database import postgres
from kernelsvm.storage.database.connection import Database
from kernelsvm.storage.database.schema import changes
from kernelsvm.storage.notifications.leases import Lease, forget_ended
from kernelsvm.storage.notifications.signals import STAMP_BYTES, Topic

log = logging.getLogger(__name__)

CHANNEL = "kernelsvm"
_POLL_SECONDS = 1.0
_RETRY_SECONDS = 0.25
# How soon the thread notices that a lease is wanted, or that it should stop.
_GLANCE_SECONDS = 0.05
# How long requests wait, once for each lapse, for a renewal that may be merely late.
_GRACE_SECONDS = 1.0


class Listener:
    """Reads the counts when notified, and now and then regardless. A lease is held only once asked for."""

    def __init__(self, database: Database, lease_seconds: float) -> None:
        self.pid = os.getpid()
        self.stamps = [os.urandom(STAMP_BYTES) for _ in Topic]
        self.news = threading.Condition()
        self._database = database
        self._lease = Lease(database, lease_seconds)
        self._renew_every_seconds = min(lease_seconds / 3, _POLL_SECONDS)
        self._lease_wanted = False
        self._lease_ends = 0.0
        self._grace_ends: float | None = None
        self._lost = False
        self._stopping = threading.Event()
        self._thread = threading.Thread(target=self._run, name="listener", daemon=True)
        self._thread.start()
        atexit.register(self.stop)

    def holds_lease(self) -> bool:
        return time.monotonic() < self._lease_ends or self._await_lease()

    def stop(self) -> None:
        """Hand the lease back, so that the next change need not wait for its end."""
        if self.pid == os.getpid():
            self._stopping.set()
            self._thread.join(_GRACE_SECONDS)

    def _await_lease(self) -> bool:
        with self.news:
            self._lease_wanted = True
            while (now := time.monotonic()) >= self._lease_ends:
                self._grace_ends = self._grace_ends or now + _GRACE_SECONDS
                if self._lost or now >= self._grace_ends:
                    return False
                self.news.wait(self._grace_ends - now)
            return True

    def _run(self) -> None:
        while not self._stopping.is_set():
            try:
                with self._database.autocommit() as connection:
                    try:
                        self._follow(connection)
                    finally:
                        with suppress(sa.exc.SQLAlchemyError):
                            connection.invalidate()  # It listens, so the pool must not lend it out again.
            except Exception as error:
                if not self._lost:
                    unexpected = not isinstance(error, Unavailable)
                    log.warning("Out of touch with the database; trying again", exc_info=unexpected)
                with self.news:
                    self._lost = True
                    self.news.notify_all()
                self._stopping.wait(_RETRY_SECONDS)

    def _follow(self, connection: sa.Connection) -> None:
        driver = postgres.driver(connection)
        driver.reply_seconds = postgres.PING_SECONDS
        connection.exec_driver_sql(f"LISTEN {CHANNEL}")
        forget_ended(self._database, connection)
        # Nothing carries over from an earlier connection: the database may since have been restored.
        serials: dict[Topic, int] = {}
        acknowledged, due, notified = 0, 0.0, False
        while not self._stopping.is_set():
            now, seen = time.monotonic(), serials.get(Topic.MODELS, 0)
            if self._lease_wanted and (now >= due or seen != acknowledged or not self._lease_ends):
                # In this order: a change that the reading misses is bound to find the renewed lease.
                ends = self._lease.renew(connection, seen)
                acknowledged, due = seen, now + self._renew_every_seconds
                self._read(connection, serials, ends)
            elif notified or now >= due:
                due = due if self._lease_wanted else now + self._renew_every_seconds
                self._read(connection, serials, self._lease_ends)
            else:
                notified = bool(list(driver.notifies(timeout=min(due - now, _GLANCE_SECONDS), stop_after=1)))
                continue
            notified = False
        self._lease_ends = 0.0
        self._lease.give_up(connection)

    def _read(self, connection: sa.Connection, serials: dict[Topic, int], lease_ends: float) -> None:
        counts = {row.topic: row.serial for row in connection.execute(changes.select())}
        with self.news:
            for topic in Topic:
                if serials.get(topic) != (serial := counts.get(topic.name, 0)):
                    serials[topic], self.stamps[topic] = serial, os.urandom(STAMP_BYTES)
            # After the stamps, because requests read both without the lock.
            self._lease_ends, self._grace_ends = lease_ends, None
            was_lost, self._lost = self._lost, False
            self.news.notify_all()
        if was_lost:
            log.info("In touch with the database again")
