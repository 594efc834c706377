"""Functions for a child process to run."""

import os
import signal
import time

from kernelsvm.errors import Invalid
from kernelsvm.jobs.child import peak_memory_bytes
from kernelsvm.threads import SHORT_TURNS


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


def scheduling(_parent):
    return os.sched_getscheduler(0), os.nice(0), SHORT_TURNS.is_set()


def dawdle(_parent):
    time.sleep(60)


def spin_on(core, _parent):
    os.sched_setaffinity(0, [core])
    while True:
        pass


def hoard_and_tell(pid_file, _parent):
    pid_file.write_text(str(os.getpid()))
    kept = []
    for _ in range(60):
        kept.append(b"x" * 10_000_000)
        time.sleep(0.01)
    return sum(map(len, kept))
