"""Asks what the service depends on, and never hangs with it."""

import logging
import threading
import time
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from kernelsvm.errors import Unavailable
from kernelsvm.jobs.heartbeat import live_workers
from kernelsvm.serving.services import Services
from kernelsvm.storage.faults import Unwritable

log = logging.getLogger(__name__)
PATIENCE_SECONDS = 2.0


class Health(NamedTuple):
    database: str  # "ok", "down", or the state of what is `Unwritable`.
    store: str
    training_workers: int | None  # None: the database, which knows, did not say.
    jobs: dict[str, int] | None  # By state; None too if they were not asked for.
    claimed_bytes: dict[str, int] | None  # Of the memory budget, by requests and by fits. Likewise.
    collections: tuple[int, int, int] | None  # How many, their items, and their files' bytes. Likewise.


class _Attempt(threading.Thread):
    def __init__(self, name: str, ask: Callable[[], Any]) -> None:
        super().__init__(name=name, daemon=True)
        self._ask = ask
        self._deadline = time.monotonic() + PATIENCE_SECONDS
        self._answer: Any = None
        self.start()

    def run(self) -> None:
        try:
            answer = self._ask()
            self._answer = "ok" if answer is None else answer
        except (Unavailable, OSError) as error:
            self._answer = error.state if isinstance(error, Unwritable) else None
            log.warning("The check of the %s failed: %s", self.name, error)
        except Exception:
            log.exception("The check of the %s failed", self.name)

    def answer(self) -> Any:
        """None for a failure or a silence."""
        self.join(max(0.0, self._deadline - time.monotonic()))
        return self._answer


class Monitor:
    """Callers share a question that is still open, so a hung dependency holds one thread and delays few."""

    def __init__(self, services: Services) -> None:
        self._questions: dict[str, Callable[[], Any]] = {
            "database": lambda: services.database.ping(),
            "store": lambda: services.blobs.check(),
            "training workers": partial(live_workers, services.database, services.settings),
            "jobs": lambda: services.job_log.counts(),
            "collections": lambda: services.collections.totals(),
            "memory budget": services.memory.claimed_bytes,
        }
        self._attempts: dict[str, _Attempt] = {}
        self._lock = threading.Lock()

    def health(self, *, with_counts: bool = False) -> Health:
        database, store, workers = map(self._asked, ("database", "store", "training workers"))
        asked = [
            self._asked(name) if with_counts else None for name in ("jobs", "memory budget", "collections")
        ]
        counts = (each.answer() if each else None for each in asked)
        return Health(database.answer() or "down", store.answer() or "down", workers.answer(), *counts)

    def _asked(self, name: str) -> _Attempt:
        with self._lock:
            if name not in self._attempts or not self._attempts[name].is_alive():
                self._attempts[name] = _Attempt(name, self._questions[name])
            return self._attempts[name]
