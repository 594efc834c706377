"""How much memory the service has, and how it is divided."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import psutil

from kernelsvm.settings import Settings
from kernelsvm.threads import cpu_count

MIB = 2**20
# Proportional set sizes, once every library is loaded. The first is of the master, the training worker and
# the fork server together.
_RESTING_BYTES, _WEB_WORKER_BYTES = 480 * MIB, 120 * MIB
_MOST_CACHE_BYTES = 1024 * MIB


class Shares(NamedTuple):
    """In bytes."""

    total: int
    model_cache: int  # Of each web worker.
    budget: int  # For requests and fits.
    spare: int  # Beyond the budget, for small requests only.

    @classmethod
    def of(cls, settings: Settings, *, serves: bool = True) -> "Shares":
        """A training worker that runs alone `serves` no requests."""
        total, n_workers = settings.memory_bytes or memory_bytes(), settings.workers or cpu_count()
        cache = settings.model_cache_bytes or min(_MOST_CACHE_BYTES, total // 8 // n_workers)
        # Caches that were set larger than a quarter of all are taken to be limits, and not to be full.
        web = n_workers * _WEB_WORKER_BYTES + min(n_workers * cache, total // 4) if serves else 0
        spare = total // 20
        return cls(total, cache, max(total - _RESTING_BYTES - web - spare, total // 4), spare)


def memory_bytes(root: Path = Path("/sys/fs/cgroup"), membership: Path = Path("/proc/self/cgroup")) -> int:
    """The machine's memory, capped by the limits of a container, or of a systemd unit and its slices."""
    groups = {"": "/", "memory": "/"}  # By controller, which has no name in version 2.
    with suppress(OSError):
        groups |= dict(line.split(":", 2)[1:] for line in membership.read_text().splitlines())
    limits = [psutil.virtual_memory().total]
    for controller, name in (("", "memory.max"), ("memory", "memory.limit_in_bytes")):
        own = Path(groups[controller].lstrip("/"))
        for group in (own, *own.parents):
            with suppress(OSError, ValueError):  # No such cgroup version, or a limit of "max".
                limits.append(int((root / controller / group / name).read_text()))
    return min(limits)
