"""One pool of threads for loops that release the GIL.

Numba's own `parallel=True` can abort a process that enters it from two threads, which a web worker does.
"""

import math
import os
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from kernelsvm.allowance import check_wanted

T = TypeVar("T")

# Once set, long loops offer their core to others many times a millisecond. Linux would otherwise let a turn
# last until its next tick, however short a turn the thread has asked for.
SHORT_TURNS = threading.Event()
TURN_WORK = 1e6  # The operations between two offers.

_local = threading.local()


def cpu_count(cgroup: Path = Path("/sys/fs/cgroup")) -> int:
    """The cores that this process may use: its affinity, capped by a container's CPU quota."""
    cores = len(os.sched_getaffinity(0))
    for files in (["cpu.max"], ["cpu/cpu.cfs_quota_us", "cpu/cpu.cfs_period_us"]):
        try:
            quota, period = (int(word) for name in files for word in (cgroup / name).read_text().split())
        except (OSError, ValueError):  # No such cgroup version, or a quota of "max".
            continue
        if quota > 0:
            return min(cores, math.ceil(quota / period))
    return cores


_cores = cache(cpu_count)


def thread_count() -> int:
    """The threads that `run_all` would use here: one, inside another `run_all`."""
    return 1 if getattr(_local, "nested", False) else _cores()


@cache
def _pool(size: int) -> ThreadPoolExecutor:
    return ThreadPoolExecutor(size, thread_name_prefix="kernelsvm")


os.register_at_fork(after_in_child=_pool.cache_clear)  # A child inherits the pool but not its threads.


def run_all(tasks: Sequence[Callable[[], T]]) -> list[T]:
    """Run the tasks on the caller's thread and the pool's, and return their results in order."""
    threads = thread_count()
    if threads == 1 or len(tasks) < 2:
        return [task() for task in tasks]
    results: list[Any] = [None] * len(tasks)
    waiting = list(enumerate(tasks))[::-1]

    def drain() -> None:
        _local.nested = True
        try:
            while True:
                try:
                    position, task = waiting.pop()
                except IndexError:
                    return
                check_wanted()
                results[position] = task()
        finally:
            waiting.clear()  # After a failure, nobody starts another task.
            _local.nested = False

    helpers = [_pool(threads - 1).submit(drain) for _ in range(min(threads, len(tasks)) - 1)]
    try:
        drain()
    finally:
        failures = [helper.exception() for helper in helpers if not helper.cancel()]
    for failure in failures:
        if failure is not None:
            raise failure
    return results


def limit_blas_threads() -> None:
    """Before NumPy loads. Our own pool does the threading, and BLAS threads only take its cores."""
    for name in ("OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"):
        os.environ.setdefault(name, "1")
