"""gunicorn's threaded worker, without its two changes of thread for every request.

Those, and threads that fight over the GIL, cost more than a short prediction. So the main thread lends the
event loop to one thread of the pool, which answers kept-alive connections one after another. As soon as a
request lingers (a slow client, a wait for a fit, much work), the main thread takes the loop back, and the
other requests get other threads.

This builds on the internals of `ThreadWorker`, so gunicorn's version is bounded.
"""

import errno
import re
import threading
import time
from bisect import bisect
from collections import deque
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, NamedTuple

from gunicorn.workers.gthread import ThreadWorker

from kernelsvm.server.balancing import WorkerLoad
from kernelsvm.server.client_socket import ClientSocket, RequestSlots
from kernelsvm.server.exchange import answer, refuse

# A request holds up the others for twice this at most.
_SLOW_REQUEST_SECONDS = 0.005
# The main thread needs its loop now and then, for the heartbeat and to end idle connections.
_LOAN_SECONDS = 0.25
_IDLE_SECONDS = 0.02
_STAND_BACK_SECONDS = 0.0002
# At a stop, so many of the clients that have connected already are still served.
_LAST_CONNECTIONS = 100
# A connection that has been silent for this long is no load. If it has never spoken, it is closed.
_SILENT_SECONDS = 2.0
# Connections are kept alive up to this share of the most, so that idle ones leave room for new ones.
_KEPT_SHARE = 0.9
_OUT_OF_FILES_SECONDS = 0.02
_LONGEST_POLL_SECONDS = 0.5
# These need no slot, so they answer whatever else runs.
_is_probe = re.compile(r"/(healthz|readyz|metrics|ping|health|v2/health/(live|ready))").fullmatch


class _Loan:
    """Whoever holds `lock` may touch the loop. The main thread ends a loan by taking it for good."""

    def __init__(self) -> None:
        self.lock = threading.Lock()
        self.returned = threading.Event()
        self.n_begun = 0
        self.ends = time.monotonic() + _LOAN_SECONDS

    def watch(self) -> None:
        """Returns once the loop is the caller's again."""
        seen = 0
        while not self.returned.wait(_SLOW_REQUEST_SECONDS):
            if self.n_begun == seen and self.lock.acquire(blocking=False):
                return
            seen = self.n_begun


class _Handled(NamedTuple):
    """All that gunicorn reads of a finished future, at a fraction of the cost of one."""

    keep_alive: bool

    def result(self) -> bool:
        return self.keep_alive

    def cancelled(self) -> bool:
        return False


class WebWorker(ThreadWorker):
    load: WorkerLoad  # Given by the master, before the fork.
    nr_conns: int
    alive: bool

    def init_process(self) -> None:
        self._ready: deque[Any] = deque()
        self._n_silent = 0
        # gunicorn looks a setting up the slow way each time, and a request reads dozens.
        self.cfg.__dict__.update({name: each.get() for name, each in self.cfg.settings.items()})
        self._slots = RequestSlots(self.cfg.threads)
        super().init_process()

    def get_thread_pool(self) -> ThreadPoolExecutor:
        """A thread starts only when all others are busy. The request slots say how many may work at once."""
        return ThreadPoolExecutor(self.worker_connections + self.cfg.threads)

    def accept(self, listener: Any) -> None:
        if not self.load.should_accept():
            time.sleep(_STAND_BACK_SECONDS)
            return
        before = self.nr_conns
        self._accept(listener)
        if self.nr_conns > before:
            self.load.count_accepted()
            self.load.set_open(self.nr_conns - self._n_silent)

    def _accept(self, listener: Any) -> None:
        try:
            if self.nr_conns < self.worker_connections:
                super().accept(listener)
        except OSError as error:
            if error.errno not in (errno.EMFILE, errno.ENFILE):
                raise
            time.sleep(_OUT_OF_FILES_SECONDS)

    def is_parent_alive(self) -> bool:
        """An orphan stops as at SIGTERM, and so frees the port at once."""
        self.alive = super().is_parent_alive() and self.alive
        return self.alive

    def murder_keepalived(self, force: bool = False) -> None:
        super().murder_keepalived(force)
        silent_until = time.monotonic() - _SILENT_SECONDS + self.cfg.keepalive
        self._n_silent = bisect(self.keepalived_conns, silent_until, key=lambda conn: conn.timeout)

    def set_accept_enabled(self, enabled: bool) -> None:
        super().set_accept_enabled(enabled)
        if self.alive or enabled:
            return
        # Left open while requests finish, a listener would keep new clients waiting, and then reset them.
        while self.sockets:
            listener = self.sockets.pop()
            for _ in range(min(_LAST_CONNECTIONS, self.worker_connections - self.nr_conns)):
                self._accept(listener)
            listener.close()

    def enqueue_req(self, conn: Any) -> None:
        if not isinstance(conn.sock, ClientSocket):
            conn.sock = ClientSocket(conn.sock, self.app._settings.client_timeout_seconds, self._slots)
        conn.sock.renew()
        if conn.initialized:
            self._ready.append(conn)
        else:  # A new connection may have sent nothing yet.
            super().enqueue_req(conn)

    def handle_request(self, req: Any, conn: Any) -> bool:
        has_room = self.nr_conns <= _KEPT_SHARE * self.worker_connections
        if not _is_probe(req.path):
            conn.sock.take_slot()
        try:
            return answer(self.wsgi, req, conn, keep_alive=self.alive and has_room)
        finally:
            conn.sock.free_slot()

    def handle_error(self, req: Any, client: Any, addr: Any, exc: BaseException) -> None:
        if not refuse(client, exc):
            super().handle_error(req, client, addr, exc)

    def _keepalive_after(self, conn: Any, keepalive: bool) -> bool:
        if getattr(conn.parser.mesg.body.reader, "length", None) == 0:
            return keepalive  # Nothing is left to drain, so no deadline need be set on the socket.
        return super()._keepalive_after(conn, keepalive)

    def finish_request(self, conn: Any, fs: Future[Any] | _Handled) -> None:
        if fs.cancelled() or (isinstance(fs, Future) and fs.exception()) or fs.result():
            super().finish_request(conn, fs)
            if not conn.initialized:
                conn.timeout = time.monotonic() + _SILENT_SECONDS
            return
        # A polite close waits for the client, and the loop must not.
        self.nr_conns -= 1
        self.tpool.submit(conn.sock.hang_up)

    def wait_for_and_dispatch_events(self, timeout: float) -> None:
        self._poll(min(timeout, _LONGEST_POLL_SECONDS))
        if self._ready:
            loan = _Loan()
            self.tpool.submit(self._borrow, loan)
            loan.watch()
            while self._ready:
                super().enqueue_req(self._ready.popleft())

    def _poll(self, timeout_seconds: float) -> None:
        self.load.set_open(self.nr_conns - self._n_silent if self.alive else None)
        super().wait_for_and_dispatch_events(timeout_seconds)

    def _borrow(self, loan: _Loan) -> None:
        if not loan.lock.acquire(blocking=False):
            return  # This thread was slow to start, and the main one did not wait.
        try:
            while conn := self._next_ready(loan):
                loan.n_begun += 1
                loan.lock.release()
                handled = self._handle(conn)
                if not loan.lock.acquire(blocking=False):
                    self.method_queue.defer(self.finish_request, conn, handled)
                    return
                self.finish_request(conn, handled)
        except Exception:  # As in the main thread, where it would end the worker.
            if self.alive:
                self.log.exception("The event loop failed; this worker will be replaced")
            self.alive = False
        finally:
            loan.returned.set()

    def _next_ready(self, loan: _Loan) -> Any:
        if not self.alive or time.monotonic() > loan.ends:
            return None
        if not self._ready and self.nr_conns < self.worker_connections:
            self._poll(_IDLE_SECONDS)
        return self._ready.popleft() if self._ready else None

    def _handle(self, conn: Any) -> _Handled:
        try:
            return _Handled(self.handle(conn))
        except BaseException:  # gunicorn has answered what it could; its pool would swallow this too.
            return _Handled(keep_alive=False)
