"""How a fit shares the processor: it gets its fair part, in turns so short that requests hardly wait.

A lower priority would starve it on a busy host, and at the usual length of a turn each request that wakes
beside it would wait for milliseconds.
"""

import ctypes
import os
import platform
import struct

from kernelsvm.threads import SHORT_TURNS

_SCHED_SETATTR = {"x86_64": 314, "aarch64": 274}
_SCHED_ATTR = struct.Struct("IIQiIQQQ")
_TURN_NANOSECONDS = 150_000  # Before Linux 6.12 it is accepted, and has no effect.


def take_short_turns() -> None:
    """For this thread, and those that it starts."""
    number, policy = _SCHED_SETATTR.get(platform.machine()), os.sched_getscheduler(0)
    attributes = _SCHED_ATTR.pack(_SCHED_ATTR.size, policy, 0, os.nice(0), 0, _TURN_NANOSECONDS, 0, 0)
    # A thread that offers its core loses the rest of its turn, so with long turns it must not.
    if number and ctypes.CDLL(None).syscall(number, 0, attributes, 0) == 0:
        SHORT_TURNS.set()
