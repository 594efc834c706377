"""The connection to the registry's database, and the upkeep of its schema."""

import fcntl
import logging
import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.util import CommandError

from kernelsvm.errors import KernelSVMError, Unavailable

log = logging.getLogger(__name__)


class Database:
    """Connects on first use, and afresh after a fork."""

    def __init__(self, url: sa.URL) -> None:
        self.url = url.render_as_string(hide_password=False)
        self.engine = sa.create_engine(url, max_overflow=-1)
        self.is_sqlite = self.engine.dialect.name == "sqlite"
        if self.is_sqlite:
            sa.event.listen(self.engine, "connect", _configure_sqlite)
        self._pid = os.getpid()
        self._fork_lock = threading.Lock()

    @classmethod
    def in_folder(cls, folder: Path) -> "Database":
        return cls(sa.URL.create("sqlite", database=str(folder / "registry.sqlite")))

    @contextmanager
    def transaction(self) -> Iterator[sa.Connection]:
        """SQLite takes its write lock at the first write: a transaction that writes should start with one."""
        with self._fork_lock:
            if self._pid != os.getpid():
                self.engine.dispose(close=False)
                self._pid = os.getpid()
        try:
            with self.engine.begin() as connection:
                yield connection
        except sa.exc.OperationalError as error:
            log.error("The registry failed: %s", error.orig)
            message = "The registry cannot be reached or written just now. The server's log has the cause."
            raise Unavailable(message, code="store_unavailable") from error

    def migrate(self) -> None:
        """Create the schema or bring it up to date, all or nothing. Callers take turns."""
        config = Config()
        config.set_main_option("script_location", "kernelsvm.storage:migrations")
        with self.transaction() as connection:
            if self.is_sqlite:
                connection.exec_driver_sql("PRAGMA journal_mode=WAL")
                # The driver opens no transaction for DDL by itself.
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            config.attributes["connection"] = connection
            try:
                command.upgrade(config, "head")
            except CommandError as error:
                message = f"The registry was written by a newer release ({error}). Upgrade kernelsvm."
                raise KernelSVMError(message, code="newer_format") from error


@contextmanager
def file_lock(path: Path) -> Iterator[None]:
    """Wait for a lock between processes, which the system releases if its holder dies."""
    with path.open("a") as file:
        fcntl.flock(file, fcntl.LOCK_EX)
        yield


def _configure_sqlite(connection: Any, _record: Any) -> None:
    connection.isolation_level = "IMMEDIATE"
    for pragma in ("busy_timeout=30000", "foreign_keys=ON", "synchronous=FULL"):
        connection.execute(f"PRAGMA {pragma}")
