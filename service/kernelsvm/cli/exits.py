"""The one place where what went wrong becomes a message and an exit code."""

import os
import signal
import sys
from collections.abc import Callable
from enum import IntEnum

from kernelsvm.cli.output import say, write_json
from kernelsvm.cli.stopping import Stopped
from kernelsvm.client.address import KEY_VARIABLE
from kernelsvm.client.error import ClientError
from kernelsvm.errors import KernelSVMError

# The service's messages give their remedies in the API's words.
_REMEDIES = {
    "unreachable": "Start `kernelsvm serve`, name another server with --url, or use none with --store.",
    "missing_key": f"Put the key in the variable {KEY_VARIABLE}.",
    "no_labels": "--target names the column of labels.",
    "model_not_found": "`kernelsvm models` lists the models.",
    "version_in_use": "`kernelsvm models unalias NAME ALIAS` removes an alias.",
}


class Exit(IntEnum):
    DONE = 0
    FAILED = 1
    USAGE = 2  # argparse's too.
    REFUSED = 3
    NOT_FOUND = 4
    NOT_ALLOWED = 5
    LATER = 6
    DRIFTED = 7


class UsageError(Exception):
    """The command line, or a file that it names, will not do."""


class Drifted(Exception):
    """The command has said so, and was asked to fail for it."""


def status_of(run: Callable[[], None], as_json: bool) -> int:
    try:
        try:
            run()
        except ClientError as error:
            _report(error, as_json)
            return _exit_for(error)
    except Drifted:
        return Exit.DRIFTED
    except UsageError as error:
        say(f"kernelsvm: {error}")
        return Exit.USAGE
    except KernelSVMError as error:
        say(f"kernelsvm: {error.message}")
        return Exit.FAILED
    except KeyboardInterrupt as interrupt:
        for note in getattr(interrupt, "__notes__", ()):
            say(f"kernelsvm: {note}")
        return 128 + (interrupt.number if isinstance(interrupt, Stopped) else signal.SIGINT)
    except BrokenPipeError:
        _drop_output()
        return 128 + signal.SIGPIPE
    except OSError as error:
        _drop_output()
        say(f"kernelsvm: {error}")
        return Exit.FAILED
    return Exit.DONE


def _report(error: ClientError, as_json: bool) -> None:
    say(f"kernelsvm: {error}")
    for fault in error.errors:
        if fault.message != error.message:
            say(f"  {fault.message}")
    if error.job_id and not error.status:
        say(f"  To go on waiting: kernelsvm jobs wait {error.job_id}")
    elif error.code in _REMEDIES:
        say(f"  {_REMEDIES[error.code]}")
    if as_json:
        faults = [fault._asdict() for fault in error.errors]
        problem = {"status": error.status, "code": error.code, "detail": error.message, "errors": faults}
        write_json(problem | ({"job_id": error.job_id} if error.job_id else {}))
        sys.stdout.flush()


def _exit_for(error: ClientError) -> Exit:
    if error.job_id and error.status:  # The job's own problem, whatever its status.
        return Exit.FAILED
    if error.status is None or error.status in (408, 429, 502, 503, 504):
        return Exit.LATER
    if error.status in (401, 403):
        return Exit.NOT_ALLOWED
    if error.code == "unexpected_reply" or error.status >= 500:
        return Exit.FAILED
    return Exit.NOT_FOUND if error.status == 404 else Exit.REFUSED


def _drop_output() -> None:
    """Or Python would try to flush it once more as it exits, and complain."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
