"""The connection to the registry's database, and the upkeep of its schema."""

import fcntl
import logging
import os
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import psycopg
import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy.dialects import postgresql, sqlite

from kernelsvm.errors import KernelSVMError, Unavailable
from kernelsvm.storage.database import postgres
from kernelsvm.storage.database.schema import models
from kernelsvm.storage.faults import Unwritable

log = logging.getLogger(__name__)

SQLITE_FILE, SCHEMA_LOCK_FILE = "registry.sqlite", "schema.lock"
_SCHEMA_LOCK = int.from_bytes(b"ksvm-ddl")
# Faults of the database or of the way to it, as opposed to faults in a statement.
_OUTAGES = (sa.exc.OperationalError, sa.exc.InterfaceError, sa.exc.InternalError, sa.exc.TimeoutError)
_LOG_EVERY_SECONDS = 10.0
# Long enough for another thread to find that a server which hung is back.
_PROBE_SECONDS = 0.5


class Database:
    """Connects on first use, and afresh after a fork. `url` holds the password, so it is never logged."""

    def __init__(self, url: sa.URL) -> None:
        self.url = url.render_as_string(hide_password=False)
        self.is_sqlite = url.get_backend_name() == "sqlite"
        if self.is_sqlite:
            self.engine = sa.create_engine(url, max_overflow=-1)
            sa.event.listen(self.engine, "connect", _configure_sqlite)
        else:
            self.engine = postgres.create_engine(url)
        self._pid = os.getpid()
        self._fork_lock = threading.Lock()
        self._hung = False
        self._probing = threading.Lock()
        self._quiet_until = 0.0

    @classmethod
    def in_folder(cls, folder: Path) -> "Database":
        return cls(sa.URL.create("sqlite", database=str(folder / SQLITE_FILE)))

    @contextmanager
    def transaction(self) -> Iterator[sa.Connection]:
        """SQLite takes its write lock at the first write: a transaction that writes should start with one."""
        with self.reporting_faults(), self.engine.connect() as connection, connection.begin():
            yield connection

    @contextmanager
    def autocommit(self) -> Iterator[sa.Connection]:
        """Each statement commits by itself, so a process that freezes between two of them holds no lock."""
        with self.reporting_faults(), self.engine.connect() as connection:
            yield connection.execution_options(isolation_level="AUTOCOMMIT")

    def ping(self) -> None:
        """Raises `Unavailable` unless the database answers, and `Unwritable` for a standby or the like."""
        with self.transaction() as connection:
            connection.execute(sa.select(models.c.name).limit(1)).all()
            if not self.is_sqlite and connection.scalar(sa.text("SHOW transaction_read_only")) == "on":
                raise Unwritable("The database is read-only.")

    def erase_deleted(self) -> None:
        """SQLite zeroes what is deleted, but its log still holds the pages as they were."""
        if self.is_sqlite:
            with self.autocommit() as connection:
                connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").all()

    def now(self) -> sa.ColumnElement[float]:
        """Seconds since 1970 by the database's clock, which is the only one that all hosts share."""
        if self.is_sqlite:
            return sa.literal_column("((julianday('now') - 2440587.5) * 86400.0)", sa.Double)
        return sa.cast(sa.extract("epoch", sa.func.clock_timestamp()), sa.Double)

    def insert(self, table: sa.Table) -> Any:
        """An insert that has `on_conflict_do_update`."""
        return sqlite.insert(table) if self.is_sqlite else postgresql.insert(table)

    @contextmanager
    def schema_lock(self) -> Iterator[None]:
        """Wait for our turn to change the schema. The lock ends with its holder."""
        if self.is_sqlite:
            with file_lock(Path(str(self.engine.url.database)).with_name(SCHEMA_LOCK_FILE)):
                yield
            return
        with self.engine.connect().execution_options(isolation_level="AUTOCOMMIT") as connection:
            try:
                # A statement that waited for the lock would deadlock with DBOS's CREATE INDEX CONCURRENTLY.
                while not connection.scalar(sa.select(sa.func.pg_try_advisory_lock(_SCHEMA_LOCK))):
                    time.sleep(0.05)
                yield
            finally:
                connection.invalidate()

    def migrate(self) -> None:
        """Create the schema or bring it up to date, all or nothing. Callers take turns."""
        config = Config()
        config.set_main_option("script_location", "kernelsvm.storage.database:migrations")
        with self.transaction() as connection:
            if self.is_sqlite:
                connection.exec_driver_sql("PRAGMA journal_mode=WAL")
                # The driver opens no transaction for DDL by itself.
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            else:
                postgres.lift_timeouts(connection)
            config.attributes["connection"] = connection
            try:
                command.upgrade(config, "head")
            except CommandError as error:
                message = f"The registry was written by a newer release ({error}). Upgrade kernelsvm."
                raise KernelSVMError(message, code="newer_format") from error

    @contextmanager
    def reporting_faults(self) -> Iterator[None]:
        """Goes round any use of `engine`, and turns an outage into `Unavailable`."""
        with self._fork_lock:
            if self._pid != os.getpid():
                self.engine.dispose(close=False)
                self._pid = os.getpid()
        try:
            if self._hung:
                self._probe()
            yield
        except (*_OUTAGES, psycopg.OperationalError) as error:
            cause = getattr(error, "orig", error)
            self._hung = isinstance(cause, postgres.Hung | psycopg.errors.ConnectionTimeout)
            if time.monotonic() >= self._quiet_until:
                self._quiet_until = time.monotonic() + _LOG_EVERY_SECONDS
                log.error("The registry failed: %s", cause)
            raise _unreachable() from error

    def _probe(self) -> None:
        """While the server hangs only one thread waits for it, or soon none would be left to predict."""
        if not self._probing.acquire(timeout=_PROBE_SECONDS):
            raise _unreachable()
        try:
            if self._hung:
                self.engine.connect().close()
                self._hung = False
        finally:
            self._probing.release()


def _unreachable() -> Unavailable:
    message = "The registry cannot be reached or written just now. The server's log has the cause."
    return Unavailable(message, code="store_unavailable")


@contextmanager
def file_lock(path: Path) -> Iterator[None]:
    """Wait for a lock between processes, which the system releases if its holder dies."""
    with path.open("a") as file:
        fcntl.flock(file, fcntl.LOCK_EX)
        yield


def _configure_sqlite(connection: Any, _record: Any) -> None:
    connection.isolation_level = "IMMEDIATE"
    for pragma in ("busy_timeout=30000", "foreign_keys=ON", "synchronous=FULL", "secure_delete=ON"):
        connection.execute(f"PRAGMA {pragma}")
