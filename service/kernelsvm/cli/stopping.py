"""Ctrl-C, SIGTERM and a closed terminal all stop a command alike, and let it clean up."""

import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)


class Stopped(KeyboardInterrupt):
    def __init__(self, number: int) -> None:
        super().__init__()
        self.number = number


def stop_on_signals() -> None:
    _handle(_stop)


@contextmanager
def stops_put_off(reason: str = "") -> Iterator[Callable[[], None]]:
    """The first signal takes effect at the end, or when what this gives is called. A second does at once."""
    pending: list[int] = []

    def note(number: int) -> None:
        pending.append(number)
        _handle(_stop)
        with suppress(OSError):  # Not through the stream, which the signal may have interrupted.
            os.write(sys.stderr.fileno(), reason.encode())

    def release() -> None:
        _handle(_stop)
        if pending:
            _stop(pending.pop())

    _handle(note)
    try:
        yield release
    finally:
        release()


def _stop(number: int) -> None:
    raise Stopped(number)


def _handle(handler: Callable[[int], None]) -> None:
    for each in _SIGNALS:
        if signal.getsignal(each) != signal.SIG_IGN:  # As nohup leaves it.
            signal.signal(each, lambda number, _: handler(number))
