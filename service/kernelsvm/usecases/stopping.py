"""Tells requests that wait for a job when their process is about to stop."""

import math
import time

_deadline = math.inf


def end_waits_in(seconds: float) -> None:
    """Takes no lock, so a signal handler may call it."""
    global _deadline
    _deadline = min(_deadline, time.monotonic() + seconds)


def waits_must_end() -> bool:
    """Once true, answer with the job as it stands: a longer wait would be cut off with no reply at all."""
    return time.monotonic() >= _deadline
