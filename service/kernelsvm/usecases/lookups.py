"""What references stand for, as one process remembers it."""

import logging
import os
import threading
import time
import weakref
from contextlib import suppress
from typing import Any, NamedTuple

from kernelsvm.errors import NotFound, Unavailable
from kernelsvm.storage.artifacts import Artifact
from kernelsvm.storage.registry import Registry
from kernelsvm.storage.signals import Signals, Topic
from kernelsvm.usecases.cache import ByteCache
from kernelsvm.usecases.references import resolve

log = logging.getLogger(__name__)
_MAX_REFERENCES = 10_000
# The registry's stamp and its count of changes. An answer holds for as long as both stay the same.
_Mark = tuple[bytes, int]


class Target(NamedTuple):
    name: str
    number: int
    artifact: Artifact


class Lookups:
    """The registry is asked again only once some model has changed.

    Between requests, a thread notices changes that nobody announced, brings the answers up to date so that
    an outage finds them fresh, and drops deleted versions from `loaded`, whose keys are targets.
    """

    def __init__(self, registry: Registry, signals: Signals, loaded: ByteCache[Any], review_seconds: float):
        self._registry = registry
        self._signals = signals
        self._loaded = loaded
        self._review_seconds = review_seconds
        self._known: dict[str, tuple[_Mark, Target]] = {}
        self._confirmed: dict[Target, _Mark] = {}
        self._recorded = 0
        self._reviewing_pid: int | None = None
        self._starting = threading.Lock()

    def find(self, ref: str) -> tuple[Target, bool]:
        """What `ref` stands for, and whether that is only the last that we heard."""
        in_touch = self._signals.in_touch()
        known = self._known.get(ref)
        if known is None:
            self._start_reviewing()
            return self._ask(ref), False
        if not in_touch or known[0] == self._mark():
            return known[1], not in_touch
        try:
            return self._ask(ref), False
        except Unavailable:
            return known[1], True

    def review(self) -> None:
        self._recorded = self._signals.recorded()
        mark, loaded = self._mark(), self._loaded.keys()
        names = {target.name for target in loaded}
        for ref, (asked_at, target) in self._known.copy().items():
            if asked_at != mark and target.name in names:
                with suppress(NotFound):
                    self._ask(ref)
            elif asked_at != mark:
                self._known.pop(ref, None)
        for target in loaded:
            if self._confirmed.get(target) != mark and not self._registry.find(target.name, target.number):
                self._loaded.discard(target)
        self._confirmed = dict.fromkeys(loaded, mark)

    def _mark(self) -> _Mark:
        return self._signals.stamp(Topic.MODELS), self._recorded

    def _ask(self, ref: str) -> Target:
        mark = self._mark()
        try:
            version = resolve(self._registry, ref)
        except NotFound:
            self._known.pop(ref, None)
            raise
        if ref not in self._known and len(self._known) >= _MAX_REFERENCES:
            self._known.clear()
        target = Target(version.model, version.number, version.artifact)
        self._known[ref] = (mark, target)
        return target

    def _start_reviewing(self) -> None:
        with self._starting:
            if self._reviewing_pid != os.getpid():
                self._reviewing_pid = os.getpid()
                arguments = (weakref.ref(self), self._review_seconds)
                threading.Thread(target=_keep_reviewing, args=arguments, name="review", daemon=True).start()


def _keep_reviewing(owner: "weakref.ref[Lookups]", every_seconds: float) -> None:
    """Holds its owner weakly, and so ends with it."""
    while True:
        time.sleep(every_seconds)
        if (lookups := owner()) is None:
            return
        try:
            with suppress(Unavailable):
                lookups.review()
        except Exception:
            log.exception("The loaded models could not be checked against the registry")
        del lookups
