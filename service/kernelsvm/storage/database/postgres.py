"""Connections to PostgreSQL on which nothing waits for ever, whether the server refuses, dies or hangs."""

import logging
import os
import re
import time
from typing import Any, cast
from urllib.parse import unquote

import psycopg
import sqlalchemy as sa
from psycopg.conninfo import make_conninfo
from psycopg.pq import PGconn, Ping

from kernelsvm.errors import Invalid
from kernelsvm.settings import variable

log = logging.getLogger(__name__)

START_WAIT_SECONDS = 60.0
PING_SECONDS = 3
# In this order: a frozen process loses its locks before a statement that waits for them gives up, and a
# server that works says that a statement took too long before we take it for hung.
_IDLE_TRANSACTION_SECONDS, _STATEMENT_SECONDS, _REPLY_SECONDS = 10, 15, 20
# libpq's own parameters. A URL that gives one wins.
_PARAMETERS = {
    "application_name": "kernelsvm",
    "client_encoding": "utf8",  # Or a database in SQL_ASCII would give its texts as bytes.
    "connect_timeout": str(PING_SECONDS),
    "keepalives_idle": "10",
    "keepalives_interval": "5",
    "keepalives_count": "3",
    "tcp_user_timeout": "25000",
}
_HOSTS = re.compile(r"((?:[^@]*@)?)([^/?]*)(.*)", re.DOTALL)
_HOST = re.compile(r"(?:\[([^]]*)\]|([^:]*))(?::([0-9]*))?")


class Hung(psycopg.OperationalError):
    """The server took a statement and did not answer."""


class Connection(psycopg.Connection[Any]):
    """A frozen server's system still answers keepalives, so only a deadline on our side can notice it."""

    reply_seconds: float | None = _REPLY_SECONDS

    def wait(self, gen: Any, *arguments: Any, **options: Any) -> Any:
        if "timeout" in options or self.reply_seconds is None:
            return super().wait(gen, *arguments, **options)
        options["timeout"] = self.reply_seconds
        try:
            return super().wait(gen, *arguments, **options)
        except psycopg.errors._WaitTimeout:
            self.pgconn.finish()
            raise Hung(f"no reply within {self.reply_seconds} s") from None


def parse_url(text: str) -> sa.URL:
    """No message quotes the text, because in a malformed URL any part may be the password."""
    scheme, _, rest = text.partition("://")
    if scheme not in ("postgres", "postgresql", "postgresql+psycopg"):
        raise _bad_url("it does not start with postgresql://")
    if rest.count("@") > 1:
        raise _bad_url("it has more than one '@'. Within a name or a password, write %40")
    try:
        url = _url_of(rest)
        if isinstance(password := url.query.get("password"), str):  # Only there do libraries mask it.
            url = url.difference_update_query(["password"]).set(password=password)
        _conninfo(url)
    except (ValueError, sa.exc.ArgumentError):
        raise _bad_url("its host or its port cannot be read") from None
    except psycopg.ProgrammingError:
        raise _bad_url("it has a parameter after '?' that PostgreSQL does not know") from None
    if not url.database:
        raise _bad_url("it names no database")
    return url.set(query={**_PARAMETERS, **url.query})


def _url_of(rest: str) -> sa.URL:
    """SQLAlchemy takes several hosts, or a socket's folder, only as parameters."""
    login, hosts, tail = _HOSTS.findall(rest)[0]
    if "," not in hosts and "%" not in hosts:
        return sa.make_url(f"postgresql+psycopg://{rest}")
    found = [each for each in map(_HOST.fullmatch, hosts.split(",")) if each]
    if len(found) <= hosts.count(","):
        raise ValueError
    places = {
        "host": ",".join(unquote(each[1] or each[2] or "") for each in found),
        "port": ",".join(each[3] or os.environ.get("PGPORT", "5432") for each in found),
    }
    url = sa.make_url(f"postgresql+psycopg://{login}{tail}")
    return url.set(query={**places, **url.query})


def place(url: sa.URL) -> str:
    """Which database this is, without the user, the password or the parameters."""
    if "host" in url.query:
        return f"{url.database} at {url.query['host']}"
    return sa.URL.create("postgresql", host=url.host, port=url.port, database=url.database).render_as_string()


def create_engine(url: sa.URL) -> sa.Engine:
    engine = sa.create_engine(url, pool_size=3, max_overflow=7, pool_timeout=10, hide_parameters=True)

    @sa.event.listens_for(engine, "do_connect")
    def connect(_dialect: Any, _record: Any, arguments: Any, options: Any) -> Connection:
        connection = Connection.connect(*arguments, **options)
        connection.execute(
            f"SET statement_timeout = '{_STATEMENT_SECONDS}s';"
            f"SET idle_in_transaction_session_timeout = '{_IDLE_TRANSACTION_SECONDS}s'"
        )
        connection.commit()
        return connection

    @sa.event.listens_for(engine, "checkout")
    def ping(connection: Any, _record: Any, _proxy: Any) -> None:
        """As `pool_pre_ping` does, but with less patience than a statement gets."""
        connection.reply_seconds = PING_SECONDS
        try:
            engine.dialect.do_ping(connection)
        except psycopg.Error as error:
            raise sa.exc.InvalidatePoolError(str(error)) from error
        connection.reply_seconds = _REPLY_SECONDS

    return engine


def driver(connection: sa.Connection) -> Connection:
    return cast(Connection, connection.connection.dbapi_connection)


def lift_timeouts(connection: sa.Connection) -> None:
    """Let the statements of this one transaction take as long as they need."""
    connection.exec_driver_sql("SET LOCAL statement_timeout = 0")
    driver(connection).reply_seconds = None


def wait_until_up(url: sa.URL) -> None:
    """Give a server that is still starting some time. One that is up and refuses us is not waited for."""
    conninfo, deadline = _conninfo(url).encode(), time.monotonic() + START_WAIT_SECONDS
    told = False
    while PGconn.ping(conninfo) in (Ping.REJECT, Ping.NO_RESPONSE) and time.monotonic() < deadline:
        if not told:
            log.warning("Waiting up to %d s for the database %s", START_WAIT_SECONDS, place(url))
            told = True
        time.sleep(0.25)


def _conninfo(url: sa.URL) -> str:
    _, options = url.get_dialect()().create_connect_args(url)
    return make_conninfo(**options)


def _bad_url(fault: str) -> Invalid:
    form = "postgresql://USER:PASSWORD@HOST:PORT/DATABASE"
    message = f"database_url ({variable('database_url')}) must be like {form}, but {fault}."
    return Invalid(message, code="invalid_setting")
