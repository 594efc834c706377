"""Long fits take only the processor time that nothing else wants."""

import os
from contextlib import suppress
from pathlib import Path

from kernelsvm.kernels.threads import GIVING_WAY


def give_way() -> None:
    """Put every thread of this process behind all ordinary ones. Threads that start later inherit that.

    `nice` would not do: a thread that wakes up still waits for a nice one's time slice to end.
    """
    GIVING_WAY.set()
    if not hasattr(os, "SCHED_IDLE"):
        os.nice(19)
        return
    for thread in Path("/proc/self/task").glob("*"):
        with suppress(OSError):  # It has ended, or a sandbox does not allow this.
            os.sched_setscheduler(int(thread.name), os.SCHED_IDLE, os.sched_param(0))
