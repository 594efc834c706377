"""Protects the service from slow clients: enforces a minimum rate, and a waiting client frees its slot."""

import errno
import select
import socket
import threading
import time
from contextlib import suppress
from queue import SimpleQueue
from typing import Any

from kernelsvm.errors import TooSlow
from kernelsvm.settings import variable

BYTES_A_SECOND = 1024
# What the waiting requests of one web process may hold in memory. Past it, a request keeps its slot.
_MAX_WAITING_BYTES = 2**30
_SILENCE_SECONDS = 2.0
_LONGEST_POLL_SECONDS = 3600.0


class RequestSlots:
    """Only a request with a slot may work. There are many more threads, for those that wait for a client."""

    def __init__(self, count: int) -> None:
        self._free: SimpleQueue[None] = SimpleQueue()  # Several times as quick as a semaphore.
        for _ in range(count):
            self.release()
        self._lock = threading.Lock()
        self._waiting_bytes = 0

    def acquire(self) -> None:
        self._free.get()

    def release(self) -> None:
        self._free.put(None)

    def suspend(self, n_bytes: int) -> bool:
        """Free a slot while waiting for the client, unless waiting requests already hold too much memory."""
        with self._lock:
            if self._waiting_bytes + n_bytes > _MAX_WAITING_BYTES:
                return False
            self._waiting_bytes += n_bytes
        self.release()
        return True

    def resume(self, n_bytes: int) -> None:
        self.acquire()
        with self._lock:
            self._waiting_bytes -= n_bytes


class ClientSocket(socket.socket):
    """Blocks only while it has time left. Waiting uses time up, and each byte that moves earns some.

    So a client may pause for `timeout_seconds`, and go on for ever at `BYTES_A_SECOND`.
    """

    def __init__(self, accepted: socket.socket, timeout_seconds: float, slots: RequestSlots) -> None:
        super().__init__(accepted.family, accepted.type, accepted.proto, accepted.detach())
        super().setblocking(False)
        self._timeout_seconds, self._slots = timeout_seconds, slots
        self.has_slot = False
        self.renew()

    def renew(self) -> None:
        """For the next request."""
        self._seconds_left, self._n_received = self._timeout_seconds, 0

    def setblocking(self, flag: bool, /) -> None:
        """gunicorn switches this for every request, but the waiting is done here."""

    def recv(self, size: int, flags: int = 0, /) -> bytes:
        while True:
            try:
                data = super().recv(size, flags)
            except BlockingIOError:
                if not self._wait(select.POLLIN, self._n_received):
                    raise TooSlow(
                        f"The request stalled, or came at under {BYTES_A_SECOND:,} bytes a second, for over "
                        f"{self._timeout_seconds:g} seconds ({variable('client_timeout_seconds')}). "
                        "Send it again without pauses, and check its Content-Length."
                    ) from None
            else:
                self._n_received += len(data)
                self._earn(len(data))
                return data

    def sendall(self, data: Any, flags: int = 0, /) -> None:
        left = memoryview(data)
        while left:
            try:
                n_sent = self.send(left, flags)
            except BlockingIOError:
                if not self._wait(select.POLLOUT, self._n_received + len(data)):
                    # gunicorn drops the connection for this one without a traceback.
                    raise OSError(errno.ECONNRESET, "The client does not read its reply") from None
            else:
                self._earn(n_sent)
                left = left[n_sent:]

    def _earn(self, n_bytes: int) -> None:
        self._seconds_left = min(self._seconds_left + n_bytes / BYTES_A_SECOND, self._timeout_seconds)

    def _wait(self, event: int, n_bytes_held: int) -> bool:
        """Whether it is worth another try."""
        if self._seconds_left <= 0:
            return False
        is_suspended = self.has_slot and self._slots.suspend(n_bytes_held)
        try:
            poller, began = select.poll(), time.monotonic()
            poller.register(self, event)
            poller.poll(1000 * min(self._seconds_left, _LONGEST_POLL_SECONDS))
            self._seconds_left -= time.monotonic() - began
        finally:
            if is_suspended:
                self._slots.resume(n_bytes_held)
        return True

    def hang_up(self) -> None:
        """Many clients read no reply until their body is sent, and closing on unread bytes would wipe it."""
        deadline = time.monotonic() + self._timeout_seconds
        with self, suppress(OSError):
            self.shutdown(socket.SHUT_WR)
            self.settimeout(_SILENCE_SECONDS)
            while time.monotonic() < deadline and super().recv(2**16):
                pass
