"""One rule of timing for both sides. Peers' environments import it too, so it needs only Python."""

import statistics
import time
from collections.abc import Callable
from typing import Any

RUNS = 5
ENOUGH_SECONDS = 12


def timed(call: Callable[[], Any], enough_seconds: float = ENOUGH_SECONDS) -> tuple[float, Any]:
    """The median seconds of five runs, or of as many as start within `enough_seconds`; and a result."""
    seconds: list[float] = []
    while len(seconds) < RUNS and sum(seconds) < enough_seconds:
        began = time.perf_counter()
        result = call()
        seconds.append(time.perf_counter() - began)
    return statistics.median(seconds), result
