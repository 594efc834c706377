"""Opens the registry that the settings name, and creates or upgrades its schema."""

import sqlite3
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

import sqlalchemy as sa

from kernelsvm.errors import Invalid, Unavailable
from kernelsvm.settings import Settings, variable
from kernelsvm.storage.database import postgres
from kernelsvm.storage.database.connection import SCHEMA_LOCK_FILE, SQLITE_FILE, Database
from kernelsvm.storage.database.schema import collections, versions
from kernelsvm.storage.notifications.cluster_signals import ClusterSignals
from kernelsvm.storage.notifications.signals import FileSignals, Signals
from kernelsvm.storage.privacy import close_to_others, create_file

# Left in a shared folder, so that a process started without the URL does not serve it as an empty store.
_CLUSTER_MARKER = "cluster"
_SIGNALS = "signals"
_URL = variable("database_url")


def open_database(settings: Settings) -> Database:
    if settings.database_url is None:
        _require_recent_sqlite()
        return Database.in_folder(Path(settings.store))
    return Database(postgres.parse_url(settings.database_url))


def _require_recent_sqlite() -> None:
    if sqlite3.sqlite_version_info < (3, 35):  # It brought RETURNING.
        message = (
            f"The registry needs SQLite 3.35 or later, and this Python has {sqlite3.sqlite_version}. "
            f"Use a newer Python or the container image, or set {_URL} for PostgreSQL."
        )
        raise Unavailable(message, code="store_unavailable")


def prepare(settings: Settings, database: Database, migrate_queue: Callable[[], None]) -> Signals:
    """Any number of processes may do this at once. It leaves no connection open."""
    folder = settings.store if isinstance(settings.store, Path) else None
    try:
        if folder is not None:
            folder.mkdir(0o700, parents=True, exist_ok=True)
            (_refuse_cluster_folder if database.is_sqlite else _refuse_sqlite_folder)(folder)
            _make_private(folder, database)
        if not database.is_sqlite:
            postgres.wait_until_up(database.engine.url)
        with database.schema_lock():
            database.migrate()
            migrate_queue()
            if folder is not None and database.is_sqlite:
                return FileSignals(database, folder / _SIGNALS)
            if folder is not None and not (folder / _CLUSTER_MARKER).exists():
                create_file(folder / _CLUSTER_MARKER, folder)
                (folder / _CLUSTER_MARKER).write_text("The registry of this store is in PostgreSQL.\n")
            return ClusterSignals(database, settings.lease_seconds)
    except OSError as error:
        raise _unusable_store(settings, error.strerror) from error
    except sa.exc.DatabaseError as error:
        if database.is_sqlite:
            raise _unusable_store(settings, error.orig) from error
        cause = str(error.orig).partition("\n")[0].rstrip(".")
        message = f"The database {postgres.place(database.engine.url)} cannot be used: {cause}. Check {_URL}."
        raise Unavailable(message, code="store_unavailable") from error
    except sqlite3.Error as error:
        raise _unusable_store(settings, error) from error
    finally:
        database.engine.dispose()


def _make_private(folder: Path, database: Database) -> None:
    """Only our own entries, since the folder may hold others. SQLite's logs take the registry's mode."""
    files = SQLITE_FILE, SCHEMA_LOCK_FILE, _SIGNALS
    for name in files if database.is_sqlite else ():
        create_file(folder / name, folder)
    for name in (*files, f"{SQLITE_FILE}-wal", f"{SQLITE_FILE}-shm", "artifacts", "collections", "inputs"):
        close_to_others(folder / name, folder)


def _refuse_cluster_folder(folder: Path) -> None:
    if (folder / _CLUSTER_MARKER).is_file():
        message = (
            f"The store {folder} belongs to a cluster, whose registry is in PostgreSQL. "
            f"Set {_URL}, or name another folder with --store."
        )
        raise Invalid(message, code="invalid_setting")


def _refuse_sqlite_folder(folder: Path) -> None:
    if not (folder / SQLITE_FILE).exists():
        return
    with closing(sqlite3.connect(folder / SQLITE_FILE)) as registry:
        for things, table in (("models", versions.name), ("collections", collections.name)):
            created = registry.execute("SELECT 1 FROM sqlite_master WHERE name = ?", [table]).fetchone()
            if created and registry.execute(f"SELECT 1 FROM {table}").fetchone():
                message = (
                    f"The store {folder} has {things} in its own registry, {SQLITE_FILE}, which PostgreSQL "
                    f"would not show. Unset {_URL} to serve them, or give the cluster another folder "
                    "with --store."
                )
                raise Invalid(message, code="invalid_setting")


def _unusable_store(settings: Settings, cause: object) -> Unavailable:
    message = f"The store {settings.store} cannot be used: {cause}. Repair it, or name another with --store."
    return Unavailable(message, code="store_unavailable")
