"""One rule of timing for both sides. Peers' environments import it too, so it needs only Python."""

import statistics
import time
from collections.abc import Callable
from typing import Any

RUNS = 5
ENOUGH_SECONDS = 12


def timed(call: Callable[[], Any]) -> tuple[float, Any]:
    """The median seconds of five runs, or of as many as start within 12 s; and the last result."""
    seconds: list[float] = []
    while len(seconds) < RUNS and sum(seconds) < ENOUGH_SECONDS:
        began = time.perf_counter()
        result = call()
        seconds.append(time.perf_counter() - began)
    return statistics.median(seconds), result
