"""Functions for a child process to run."""

import os
import signal

from kernelsvm.errors import Invalid
from kernelsvm.jobs.child import peak_memory_bytes


def allocate(n_bytes, _progress):
    before = peak_memory_bytes()
    assert len(b"x" * n_bytes) == n_bytes
    return os.getpid(), peak_memory_bytes() - before


def refuse(_progress):
    raise Invalid("No margin.", code="not_separable", field="C")


def spin(pid_file, progress):
    pid_file.write_text(str(os.getpid()))
    while True:
        progress(0.5)


def die(_progress):
    os.kill(os.getpid(), signal.SIGKILL)
