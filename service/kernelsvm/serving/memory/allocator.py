"""Allocators keep what was freed. The budget holds only if that goes back to the system."""

import ctypes
import gc
import os
import time

from kernelsvm.serving.memory.sizes import MIB

_MUCH_BYTES, _TRIM_EVERY_SECONDS = 64 * MIB, 2.0
# For mallopt. Larger blocks are mapped, so that they grow in place and leave no holes.
_OPTIONS = {"M_ARENA_MAX": (-8, 1), "M_MMAP_THRESHOLD": (-3, 5 * MIB), "M_TRIM_THRESHOLD": (-1, 32 * MIB)}
_trimmed_at = 0.0


def use_one_heap() -> None:
    """Before threads start, and before Arrow loads.

    glibc and Arrow would each give a thread a heap of its own, which no other thread can trim. Under load,
    those kept 500 MB in each web worker.
    """
    os.environ.setdefault("ARROW_DEFAULT_MEMORY_POOL", "system")
    if set_option := getattr(ctypes.CDLL(None), "mallopt", None):
        for option, value in _OPTIONS.values():
            set_option(option, value)


def give_back(n_bytes: int) -> None:
    """After about so much was freed. Trimming takes milliseconds, so it is rare among small requests."""
    global _trimmed_at
    if n_bytes < _MUCH_BYTES and time.monotonic() < _trimmed_at + _TRIM_EVERY_SECONDS:
        return
    _trimmed_at = time.monotonic()
    gc.collect()  # A cycle, as in a traceback, may still hold the rows.
    if trim := getattr(ctypes.CDLL(None), "malloc_trim", None):  # Only glibc has it.
        trim(0)
