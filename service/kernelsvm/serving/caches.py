"""One process's caches: of loaded models and collections, and of what the registry says of them."""

import logging
import os
import threading
import time
import weakref
from abc import ABC, abstractmethod
from collections import OrderedDict
from collections.abc import Callable, Hashable
from contextlib import suppress
from typing import Any, Generic, NamedTuple, TypeVar

from kernelsvm.errors import NotFound, Unavailable
from kernelsvm.serving.references import resolve
from kernelsvm.storage.artifacts import Artifact
from kernelsvm.storage.notifications.signals import Signals, Topic
from kernelsvm.storage.registry.collections import Collections
from kernelsvm.storage.registry.manifests import Manifest
from kernelsvm.storage.registry.models import Registry

Value = TypeVar("Value")


class ByteCache(Generic[Value]):
    """A thread-safe, least-recently-used cache that is bounded in bytes.

    The newest value is kept even if it alone is over the limit, or it could never be warm.
    """

    def __init__(self, limit_bytes: int) -> None:
        self.limit_bytes = limit_bytes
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

    def keys(self, kind: type = object) -> list[Any]:
        with self._lock:
            return [key for key in self._entries if isinstance(key, kind)]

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
            while self._held_bytes > self.limit_bytes and len(self._entries) > 1:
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


class OfCollection(NamedTuple):
    """The key of something that was loaded or worked out from one of a collection's files."""

    name: str
    file: str
    what: str


class _Answers(ABC, Generic[Value]):
    """What the registry has said. It is asked again only once some model or collection has changed.

    A background thread picks up changes that nobody announced, refreshes the answers so that they are current
    when an outage starts, and evicts from `loaded` what was deleted.
    """

    def __init__(self, signals: Signals, loaded: ByteCache[Any], review_seconds: float):
        self._signals = signals
        self._loaded = loaded
        self._review_seconds = review_seconds
        self._known: dict[str, tuple[_Revision, Value]] = {}
        self._recorded = 0
        self._reviewing_pid: int | None = None
        self._starting = threading.Lock()

    @abstractmethod
    def _look_up(self, ref: str) -> Value:
        """Or raise NotFound."""

    @abstractmethod
    def review(self) -> None: ...

    def find(self, ref: str) -> tuple[Value, bool]:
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

    def _refresh(self, is_in_use: Callable[[Value], bool]) -> _Revision:
        self._recorded = self._signals.recorded()
        revision = self._revision()
        for ref, (asked_at, answer) in self._known.copy().items():
            if asked_at != revision and is_in_use(answer):
                with suppress(NotFound):
                    self._ask(ref)
            elif asked_at != revision:
                self._known.pop(ref, None)
        return revision

    def _revision(self) -> _Revision:
        return self._signals.stamp(Topic.MODELS), self._recorded

    def _ask(self, ref: str) -> Value:
        revision = self._revision()
        try:
            answer = self._look_up(ref)
        except NotFound:
            self._known.pop(ref, None)
            raise
        if ref not in self._known and len(self._known) >= _MAX_REFERENCES:
            self._known.clear()
        self._known[ref] = (revision, answer)
        return answer

    def _start_reviewing(self) -> None:
        with self._starting:
            if self._reviewing_pid != os.getpid():
                self._reviewing_pid = os.getpid()
                arguments = (weakref.ref(self), self._review_seconds)
                threading.Thread(target=_keep_reviewing, args=arguments, name="review", daemon=True).start()


class ReferenceCache(_Answers[Target]):
    """The version that each reference to a model means. A loaded model's key is its target."""

    def __init__(self, registry: Registry, signals: Signals, loaded: ByteCache[Any], review_seconds: float):
        super().__init__(signals, loaded, review_seconds)
        self._registry = registry
        self._confirmed: dict[Target, _Revision] = {}

    def _look_up(self, ref: str) -> Target:
        version = resolve(self._registry, ref)
        return Target(version.model, version.number, version.artifact)

    def review(self) -> None:
        loaded = self._loaded.keys(Target)
        names = {target.name for target in loaded}
        revision = self._refresh(lambda target: target.name in names)
        for target in loaded:
            if self._confirmed.get(target) != revision and not self._registry.find(
                target.name, target.number
            ):
                self._loaded.discard(target)
        self._confirmed = dict.fromkeys(loaded, revision)


class ManifestCache(_Answers[Manifest]):
    """The files that each collection consists of."""

    def __init__(
        self, registry: Collections, signals: Signals, loaded: ByteCache[Any], review_seconds: float
    ):
        super().__init__(signals, loaded, review_seconds)
        self._registry = registry

    def _look_up(self, ref: str) -> Manifest:
        return self._registry.manifest(ref)

    def review(self) -> None:
        loaded = self._loaded.keys(OfCollection)
        names = {each.name for each in loaded}
        self._refresh(lambda manifest: manifest.name in names)
        in_use = {key for _, manifest in self._known.copy().values() for key in manifest.keys}
        for each in loaded:
            if each.file not in in_use:
                self._loaded.discard(each)

    def forget(self, name: str) -> None:
        """Close the collection's files in this process."""
        self._known.pop(name, None)
        for each in self._loaded.keys(OfCollection):
            if each.name == name:
                self._loaded.discard(each)


def _keep_reviewing(owner: "weakref.ref[_Answers[Any]]", every_seconds: float) -> None:
    """Holds its owner weakly, and so ends with it."""
    while True:
        time.sleep(every_seconds)
        if (cache := owner()) is None:
            return
        try:
            with suppress(Unavailable):
                cache.review()
        except Exception:
            log.exception("What is loaded could not be checked against the registry")
        del cache
