"""One process's caches: of loaded models, and of the version that each reference means."""

import logging
import os
import threading
import time
import weakref
from collections import OrderedDict
from collections.abc import Callable, Hashable
from contextlib import suppress
from typing import Any, Generic, NamedTuple, TypeVar

from kernelsvm.errors import NotFound, Unavailable
from kernelsvm.serving.references import resolve
from kernelsvm.storage.artifacts import Artifact
from kernelsvm.storage.notifications.signals import Signals, Topic
from kernelsvm.storage.registry.models import Registry

Value = TypeVar("Value")


class ByteCache(Generic[Value]):
    """A thread-safe, least-recently-used cache that is bounded in bytes.

    The newest value is kept even if it alone is over the limit, or it could never be warm.
    """

    def __init__(self, limit_bytes: int) -> None:
        self._limit_bytes = limit_bytes
        self._held_bytes = 0
        self._entries: OrderedDict[Hashable, tuple[Value, int]] = OrderedDict()
        self._lock = threading.Lock()
        # Making values one at a time spares a burst of requests from each loading its own copy.
        self._making = threading.Lock()

    def get(self, key: Hashable, make: Callable[[], tuple[Value, int]]) -> Value:
        """The value under `key`. If there is none, `make` gives it and its size in bytes."""
        entry = self._touch(key)
        if entry is None:
            with self._making:
                entry = self._touch(key) or self._add(key, make())
        return entry[0]

    def keys(self) -> list[Any]:
        with self._lock:
            return list(self._entries)

    def discard(self, key: Hashable) -> None:
        with self._lock:
            if key in self._entries:
                self._held_bytes -= self._entries.pop(key)[1]

    def _touch(self, key: Hashable) -> tuple[Value, int] | None:
        with self._lock:
            if key in self._entries:
                self._entries.move_to_end(key)
            return self._entries.get(key)

    def _add(self, key: Hashable, entry: tuple[Value, int]) -> tuple[Value, int]:
        with self._lock:
            self._entries[key] = entry
            self._held_bytes += entry[1]
            while self._held_bytes > self._limit_bytes and len(self._entries) > 1:
                _, (_, size_bytes) = self._entries.popitem(last=False)
                self._held_bytes -= size_bytes
        return entry


log = logging.getLogger(__name__)
_MAX_REFERENCES = 10_000
# The registry's stamp and its count of changes. An answer holds for as long as both stay the same.
_Revision = tuple[bytes, int]


class Target(NamedTuple):
    name: str
    number: int
    artifact: Artifact


class ReferenceCache:
    """The registry is asked again only once some model has changed.

    A background thread picks up changes that nobody announced, refreshes the answers so that they are current
    when an outage starts, and evicts deleted versions from `loaded`, whose keys are targets.
    """

    def __init__(self, registry: Registry, signals: Signals, loaded: ByteCache[Any], review_seconds: float):
        self._registry = registry
        self._signals = signals
        self._loaded = loaded
        self._review_seconds = review_seconds
        self._known: dict[str, tuple[_Revision, Target]] = {}
        self._confirmed: dict[Target, _Revision] = {}
        self._recorded = 0
        self._reviewing_pid: int | None = None
        self._starting = threading.Lock()

    def find(self, ref: str) -> tuple[Target, bool]:
        """What `ref` stands for, and whether that may be stale."""
        in_touch = self._signals.in_touch()
        known = self._known.get(ref)
        if known is None:
            self._start_reviewing()
            return self._ask(ref), False
        if not in_touch or known[0] == self._revision():
            return known[1], not in_touch
        try:
            return self._ask(ref), False
        except Unavailable:
            return known[1], True

    def review(self) -> None:
        self._recorded = self._signals.recorded()
        revision, loaded = self._revision(), self._loaded.keys()
        names = {target.name for target in loaded}
        for ref, (asked_at, target) in self._known.copy().items():
            if asked_at != revision and target.name in names:
                with suppress(NotFound):
                    self._ask(ref)
            elif asked_at != revision:
                self._known.pop(ref, None)
        for target in loaded:
            if self._confirmed.get(target) != revision and not self._registry.find(
                target.name, target.number
            ):
                self._loaded.discard(target)
        self._confirmed = dict.fromkeys(loaded, revision)

    def _revision(self) -> _Revision:
        return self._signals.stamp(Topic.MODELS), self._recorded

    def _ask(self, ref: str) -> Target:
        revision = self._revision()
        try:
            version = resolve(self._registry, ref)
        except NotFound:
            self._known.pop(ref, None)
            raise
        if ref not in self._known and len(self._known) >= _MAX_REFERENCES:
            self._known.clear()
        target = Target(version.model, version.number, version.artifact)
        self._known[ref] = (revision, target)
        return target

    def _start_reviewing(self) -> None:
        with self._starting:
            if self._reviewing_pid != os.getpid():
                self._reviewing_pid = os.getpid()
                arguments = (weakref.ref(self), self._review_seconds)
                threading.Thread(target=_keep_reviewing, args=arguments, name="review", daemon=True).start()


def _keep_reviewing(owner: "weakref.ref[ReferenceCache]", every_seconds: float) -> None:
    """Holds its owner weakly, and so ends with it."""
    while True:
        time.sleep(every_seconds)
        if (cache := owner()) is None:
            return
        try:
            with suppress(Unavailable):
                cache.review()
        except Exception:
            log.exception("The loaded models could not be checked against the registry")
        del cache
