"""What can go wrong, in the domain's words. `api.problems` alone maps these to HTTP statuses."""

from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from typing import Any, NamedTuple


class Notice(NamedTuple):
    """A warning for the caller: something was guessed, filled in, dropped or doubtful."""

    code: str
    message: str


class KernelSVMWarning(UserWarning):
    """One of the service's warnings. The message starts with its code, so a filter can name it."""


class FieldError(NamedTuple):
    field: str
    message: str


class KernelSVMError(Exception):
    """A failure with a stable `code`, and the fields at fault if there are any."""

    code = "failed"

    def __init__(
        self,
        message: str,
        *,
        code: str | None = None,
        field: str | None = None,
        errors: Sequence[FieldError] = (),
    ) -> None:
        super().__init__(message)
        self.message = message
        self.code = code or self.code
        self.errors = [FieldError(field, message)] if field and not errors else list(errors)


class Invalid(KernelSVMError, ValueError):
    """The input was understood, and is wrong."""

    code = "invalid"


class Unreadable(KernelSVMError, ValueError):
    code = "unreadable"


class UnsupportedFormat(KernelSVMError, ValueError):
    code = "unsupported_format"


class OverLimit(KernelSVMError, ValueError):
    code = "over_limit"


class NotFound(KernelSVMError):
    code = "not_found"


class Conflict(KernelSVMError):
    code = "conflict"


class Unavailable(KernelSVMError):
    """Nothing is wrong with the request; the same one may work later."""

    code = "unavailable"


class Busy(KernelSVMError):
    """There is no room for more work just now."""

    code = "busy"


class TooSlow(KernelSVMError):
    """The client did not send its request in time."""

    code = "client_too_slow"


class CallerGone(TooSlow):
    """The client closed its connection before the reply."""

    code = "client_gone"


class Unauthenticated(KernelSVMError):
    code = "unauthenticated"


class Forbidden(KernelSVMError):
    code = "forbidden"


def shown(value: Any, width: int = 60) -> str:
    """A caller's value as it may appear in a message: quoted, on one line, and short."""
    text = repr(value)
    return text if len(text) <= width else text[: width - 3] + "..."


def suggestion(word: str, known: Iterable[str]) -> str:
    """' Did you mean ...?' for the nearest known name, or '' if none is near."""
    by_folded = {name.casefold(): name for name in known}
    word = word[:100].casefold()
    # Half the letters of a short word are shared by chance, as in "data" and "wait".
    nearest = get_close_matches(word, by_folded, n=1, cutoff=0.66) or [
        name
        for name in by_folded
        if min(len(name), len(word)) > 2 and (name.startswith(word) or word.startswith(name))
    ]
    return f" Did you mean {shown(by_folded[nearest[0]])}?" if nearest else ""
