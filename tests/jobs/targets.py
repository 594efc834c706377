"""Functions for a child process to run."""

import os
import signal
import time
from concurrent.futures import ThreadPoolExecutor

from kernelsvm.errors import Invalid
from kernelsvm.jobs.child import peak_memory_bytes


def allocate(n_bytes, _parent):
    before = peak_memory_bytes()
    assert len(b"x" * n_bytes) == n_bytes
    return os.getpid(), peak_memory_bytes() - before


def refuse(_parent):
    raise Invalid("No margin.", code="not_separable", field="C")


def spin(pid_file, parent):
    pid_file.write_text(str(os.getpid()))
    while True:
        parent.progress(0.5)


def hoard(_parent):
    kept = []
    for _ in range(100):
        kept.append(b"x" * 10_000_000)
        time.sleep(0.01)


def dawdle_off_the_clock(seconds, parent):
    parent.run_clock(False)
    time.sleep(seconds)
    return parent.double(seconds)


def die(_parent):
    os.kill(os.getpid(), signal.SIGKILL)


def policies(_parent):
    """How a thread is scheduled at first; then, once that has changed, how this one and that one are."""
    with ThreadPoolExecutor(1) as pool:
        first = pool.submit(os.sched_getscheduler, 0).result()
        while first in (os.sched_getscheduler(0), pool.submit(os.sched_getscheduler, 0).result()):
            time.sleep(0.02)
        return first, os.sched_getscheduler(0), pool.submit(os.sched_getscheduler, 0).result()
