"""Sends a request until it is answered, but never where that could make a change twice."""

import random
import time
from contextlib import suppress
from email.utils import parsedate_to_datetime
from typing import Any

import orjson

from kernelsvm.client.error import ClientError
from kernelsvm.client.transport import NoReply, Reply, Request, Transport

_FIRST_PAUSE_SECONDS = 0.1
_LONGEST_PAUSE_SECONDS = 5.0
# These two are answered before anything is done. The others may come after the change, or from a proxy.
_TURNED_AWAY = (408, 429)
_PASSING = (*_TURNED_AWAY, 502, 503, 504)
# Not the module's generator: a retry must not shift the caller's seeded draws.
_random = random.SystemRandom()


def exchange(transport: Transport, request: Request, timeout_seconds: float, retry_seconds: float) -> Reply:
    """A successful reply. Retries start within `retry_seconds` of the first failure."""
    longest, deadline = _FIRST_PAUSE_SECONDS, None
    while True:
        try:
            reply = transport.send(request, timeout_seconds)
        except NoReply as silence:
            error, asked = _unanswered(transport, request, silence), 0.0
            may_retry = not silence.lasting and (request.repeatable or not silence.may_have_arrived)
        else:
            if reply.status < 300:
                return reply
            error, asked = _refused(transport, reply), _retry_after(reply)
            # A job that has failed will have failed the next time too.
            may_retry = (
                reply.status in (_PASSING if request.repeatable else _TURNED_AWAY) and not error.job_id
            )
        deadline = deadline or time.monotonic() + retry_seconds
        pause = asked + _random.uniform(longest / 2, longest)
        if not may_retry or time.monotonic() + pause > deadline:
            raise error
        time.sleep(pause)
        longest = min(2 * longest, _LONGEST_PAUSE_SECONDS)


def document(transport: Transport, reply: Reply) -> Any:
    with suppress(orjson.JSONDecodeError):
        if isinstance(found := orjson.loads(reply.body), dict):
            return found
    raise foreign(transport, reply)


def _unanswered(transport: Transport, request: Request, silence: NoReply) -> ClientError:
    if not silence.may_have_arrived:
        return ClientError(f"{transport.place} cannot be reached: {silence}.", "unreachable")
    doubt = "" if request.repeatable else " The change may have been made: look before you ask again."
    return ClientError(f"{transport.place} gave no reply: {silence}.{doubt}", "no_reply")


def _refused(transport: Transport, reply: Reply) -> ClientError:
    try:
        return ClientError._from_problem(orjson.loads(reply.body))
    except (ValueError, LookupError, TypeError):
        return foreign(transport, reply)


def foreign(transport: Transport, reply: Reply) -> ClientError:
    """The body is not quoted: a proxy's error page may echo the request's key."""
    hint = "Redirects are not followed: check the URL" if reply.status // 100 == 3 else "Check the URL"
    message = f"{transport.place} answered {reply.status}, but not as kernelsvm does. {hint}, and any proxy."
    return ClientError(message, "unexpected_reply", reply.status)


def _retry_after(reply: Reply) -> float:
    text = reply.headers.get("Retry-After", "").strip()
    try:
        return (
            float(text) if text.isdigit() else max(parsedate_to_datetime(text).timestamp() - time.time(), 0)
        )
    except (ValueError, OverflowError):
        return 0.0
