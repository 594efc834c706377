"""Gives a command its client: of a server, or of the application in this process."""

import argparse
import sys
import warnings
from collections.abc import Callable
from contextlib import ExitStack
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from kernelsvm.cli.exits import UsageError
from kernelsvm.cli.output import say, write_json
from kernelsvm.cli.stopping import stop_on_signals
from kernelsvm.errors import Invalid, KernelSVMWarning

if TYPE_CHECKING:
    from kernelsvm.cli.local import LocalStore
    from kernelsvm.client.calls import Client

# Shorter than the client's own: someone is watching, and most likely has not started the server.
RETRY_SECONDS = 5.0


class Session:
    """A command sets `may_create_store` before it uses `client`, if an empty store is of use to it."""

    def __init__(self, arguments: argparse.Namespace, stack: ExitStack) -> None:
        if "url" in arguments and "store" in arguments:
            raise UsageError("Give --url or --store, not both.")
        # An unset shell variable must not send a command to the default server.
        if "" in (getattr(arguments, "url", None), getattr(arguments, "store", None)):
            raise UsageError("--url and --store cannot be empty.")
        self._arguments, self._stack = arguments, stack
        self._local: LocalStore | None = None
        self.may_create_store = False
        self.wants_json = "json" in arguments

    @cached_property
    def client(self) -> "Client":
        if "store" in self._arguments:  # First: it has settings to make before NumPy loads.
            from kernelsvm.cli.local import LocalStore

            self._local = LocalStore(self._arguments.store, self.may_create_store)
        from kernelsvm.client.calls import Client

        retry_seconds = getattr(self._arguments, "retry_seconds", RETRY_SECONDS)
        if self._local is not None:
            return self._stack.enter_context(Client._over(self._local, retry_seconds))
        url = getattr(self._arguments, "url", None)
        return self._stack.enter_context(Client(url, retry_seconds=retry_seconds))

    def see_to_a_worker(self) -> None:
        """While the command waits for a job. A server sees to its own."""
        if self._local is not None:
            self._local.see_to_a_worker()

    def show(self, reply: Any, describe: Callable[[Any], None]) -> None:
        (write_json if self.wants_json else describe)(reply)


def run_connected(run: Callable[[Session, Any], None], arguments: argparse.Namespace) -> None:
    stop_on_signals()
    sys.stdout.reconfigure(errors="backslashreplace")  # type: ignore[union-attr]
    with warnings.catch_warnings(), ExitStack() as stack:
        warnings.simplefilter("always", KernelSVMWarning)
        warnings.showwarning = lambda message, *_, **__: say(f"warning: {message}")
        try:
            run(Session(arguments, stack), arguments)
        except Invalid as error:  # The client's own checks. The service's come as ClientError.
            raise UsageError(error.message) from None


def source(name: str) -> Path | bytes:
    """A file that the command line names, tried before anything slow is started."""
    if name == "-":
        if sys.stdin.isatty():
            raise UsageError("Name a file, or pipe the rows in.")
        return sys.stdin.buffer.read()
    try:
        with Path(name).open("rb") as file:
            # A pipe, as <(...) gives, can be opened only once.
            return Path(name) if file.seekable() else file.read()
    except OSError as error:
        raise UsageError(f"{name} cannot be read: {error.strerror}.") from None
