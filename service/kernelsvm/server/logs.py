"""One log for the whole process, on standard error: ours, gunicorn's, DBOS's and Python's warnings."""

import json
import logging
import sys
import threading
from datetime import UTC, datetime
from typing import Any

log = logging.getLogger(__name__)
# What `extra=` adds to a record is a field of its line.
_STANDARD = {*vars(logging.makeLogRecord({})), "message", "asctime"}


def configure_logging(level: str, log_format: str = "auto") -> logging.Handler:
    """Takes the settings `log_level` and `log_format`. Gives the handler that every record passes."""
    handler = logging.StreamHandler()
    as_text = log_format == "text" or (log_format == "auto" and sys.stderr.isatty())
    handler.setFormatter(_Text() if as_text else _Json())
    ours = logging.getLevelNamesMapping()[level.upper()]
    # Below a warning, libraries report each start and query, and some the headers that they sign.
    logging.basicConfig(handlers=[handler], level=max(ours, logging.WARNING), force=True)
    logging.getLogger("kernelsvm").setLevel(ours)
    dbos = logging.getLogger("dbos")
    dbos.handlers, dbos.propagate = [logging.NullHandler()], True  # With no handler, DBOS adds its own.
    dbos.setLevel(logging.root.level)
    logging.captureWarnings(True)
    sys.excepthook = _log_uncaught
    threading.excepthook = lambda death: _log_uncaught(death.exc_type, death.exc_value, death.exc_traceback)
    return handler


def _log_uncaught(kind: type[BaseException], error: Any, traceback: Any) -> None:
    if not issubclass(kind, SystemExit | KeyboardInterrupt):
        log.error("Nothing caught this exception", exc_info=(kind, error, traceback))


def _time(record: logging.LogRecord) -> str:
    return datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds")[:-6] + "Z"


class _Json(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": _time(record),
            "level": record.levelname,
            "logger": record.name,
            "pid": record.process,
            "message": record.getMessage(),
        }
        line |= {name: value for name, value in vars(record).items() if name not in _STANDARD}
        if record.exc_info:
            line["exception"] = self.formatException(record.exc_info)
        # Escaped to ASCII: some readers end a line at U+2028, and half a surrogate pair cannot be written.
        return json.dumps(line, default=str)


class _Text(logging.Formatter):
    """Only a record's first line starts at the margin, so no text in it can pass for another record."""

    def format(self, record: logging.LogRecord) -> str:
        request = f" [{record.request_id}]" if hasattr(record, "request_id") else ""
        head = f"{_time(record)} [{record.process}] [{record.levelname}]{request} {record.getMessage()}"
        lines = [head.rstrip()]
        if record.exc_info:
            lines += self.formatException(record.exc_info).split("\n")
        return "\n    ".join(map(printable, lines))


def printable(text: str) -> str:
    return "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in text)
