"""A least-recently-used cache that is bounded in bytes."""

import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import Any, Generic, TypeVar

Value = TypeVar("Value")


class ByteCache(Generic[Value]):
    """Thread-safe. The newest value is kept even if it alone is over the limit, or it could never be warm."""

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
