"""A client's connection: enforces a minimum rate, frees its slot while it waits, and notices a hang-up."""

import errno
import math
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
_SILENCE_SECONDS = 2.0
_LOOK_EVERY_SECONDS = 0.1
_LONGEST_POLL_SECONDS = 3600.0


class RequestSlots:
    """Only a request with a slot may work. There are many more threads, for those that wait for a client."""

    def __init__(self, count: int) -> None:
        self._free: SimpleQueue[None] = SimpleQueue()  # Several times as quick as a semaphore.
        for _ in range(count):
            self.release()

    def acquire(self) -> None:
        self._free.get()

    def release(self) -> None:
        self._free.put(None)


class ClientSocket(socket.socket):
    """Blocks only while it has time left. Waiting uses time up, and each byte that moves earns some.

    So a client may pause for `timeout_seconds`, and go on for ever at `BYTES_A_SECOND`.
    """

    def __init__(self, accepted: socket.socket, timeout_seconds: float, slots: RequestSlots) -> None:
        super().__init__(accepted.family, accepted.type, accepted.proto, accepted.detach())
        super().setblocking(False)
        self._timeout_seconds, self._slots = timeout_seconds, slots
        self._has_slot = self._is_gone = False
        self._looking, self._n_sent_ahead = threading.Lock(), 0
        self.renew()

    def renew(self) -> None:
        """For the next request."""
        self._seconds_left, self._next_look = self._timeout_seconds, time.monotonic() + _LOOK_EVERY_SECONDS

    def setblocking(self, flag: bool, /) -> None:
        """gunicorn switches this for every request, but the waiting is done here."""

    def recv(self, size: int, flags: int = 0, /) -> bytes:
        while True:
            try:
                data = super().recv(size, flags)
            except BlockingIOError:
                if not self._wait(select.POLLIN):
                    raise TooSlow(
                        f"The request stalled, or came at under {BYTES_A_SECOND:,} bytes a second, for over "
                        f"{self._timeout_seconds:g} seconds ({variable('client_timeout_seconds')}). "
                        "Send it again without pauses, and check its Content-Length."
                    ) from None
            else:
                self._earn(len(data))
                return data

    def sendall(self, data: Any, flags: int = 0, /) -> None:
        left = memoryview(data)[self._n_sent_ahead :]
        self._n_sent_ahead, self._next_look = 0, math.inf
        while left:
            try:
                n_sent = self.send(left, flags)
            except BlockingIOError:
                if not self._wait(select.POLLOUT):
                    # gunicorn drops the connection for this one without a traceback.
                    raise OSError(errno.ECONNRESET, "The client does not read its reply") from None
            else:
                self._earn(n_sent)
                left = left[n_sent:]

    def _earn(self, n_bytes: int) -> None:
        self._seconds_left = min(self._seconds_left + n_bytes / BYTES_A_SECOND, self._timeout_seconds)

    def _wait(self, event: int) -> bool:
        """Whether it is worth another try."""
        if self._seconds_left <= 0:
            return False
        had_slot = self._has_slot
        self.free_slot()
        poller, began = select.poll(), time.monotonic()
        poller.register(self, event)
        poller.poll(1000 * min(self._seconds_left, _LONGEST_POLL_SECONDS))
        self._seconds_left -= time.monotonic() - began
        if had_slot:
            self.take_slot()
        return True

    def take_slot(self) -> None:
        self._slots.acquire()
        self._has_slot = True

    def free_slot(self) -> None:
        if self._has_slot:
            self._has_slot = False
            self._slots.release()

    def has_hung_up(self) -> bool:
        """For any thread to ask, often, until the reply begins.

        A client that has only closed its sending side looks the same, but still reads. So it is sent the
        reply's first byte, to which one that is gone answers with a reset.
        """
        if time.monotonic() < self._next_look or not self._looking.acquire(blocking=False):
            return self._is_gone
        try:
            self._next_look = time.monotonic() + _LOOK_EVERY_SECONDS
            poller = select.poll()
            poller.register(self, select.POLLRDHUP)
            for _, events in poller.poll(0):
                self._is_gone = bool(events & (select.POLLHUP | select.POLLERR))
                if not self._n_sent_ahead:
                    with suppress(OSError):
                        self._n_sent_ahead = self.send(b"H")
                        self._next_look = 0
        finally:
            self._looking.release()
        return self._is_gone

    def hang_up(self) -> None:
        """Many clients read no reply until their body is sent, and closing on unread bytes would wipe it."""
        deadline = time.monotonic() + self._timeout_seconds
        with self, suppress(OSError):
            self.shutdown(socket.SHUT_WR)
            self.settimeout(_SILENCE_SECONDS)
            while time.monotonic() < deadline and super().recv(2**16):
                pass
