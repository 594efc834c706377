"""gunicorn, whose master process also keeps the training worker running."""

import gc
import ipaddress
import logging
import os
import resource
import signal
import socket
from typing import Any

from gunicorn.app.base import BaseApplication
from gunicorn.arbiter import Arbiter
from gunicorn.glogging import Logger

from kernelsvm.api.monitoring.metrics import COUNTS
from kernelsvm.api.monitoring.middleware import name_request
from kernelsvm.app import create_app
from kernelsvm.collection.texts import warm_up_texts
from kernelsvm.errors import Invalid, shown
from kernelsvm.kernels import warm_up
from kernelsvm.learning.tasks.coupling import warm_up_coupling
from kernelsvm.learning.tasks.voting import warm_up_voting
from kernelsvm.server.balancing import ConnectionCounts
from kernelsvm.server.logs import configure_logging
from kernelsvm.server.trainer_process import TrainerProcess
from kernelsvm.serving.memory.allocator import use_one_heap
from kernelsvm.settings import Settings, variable
from kernelsvm.threads import cpu_count
from kernelsvm.usecases.submission import end_waits_in

log = logging.getLogger(__name__)
_SHORT_KEY = 16
_LAST_WAIT_SECONDS = 5.0
_MOST_CONNECTIONS = 1000
# Open files: a web worker's own, with its models and its database, and those of a connection.
_OWN_FILES, _FILES_A_CONNECTION = 256, 3


def serve(settings: Settings) -> None:
    """Serve until SIGTERM or Ctrl-C, then exit the process."""
    configure_logging(settings.log_level, settings.log_format).addFilter(name_request)
    check_exposure(settings)
    # Arrow and OpenMP size their pools by the host's cores, whatever a container's quota is.
    os.environ.setdefault("OMP_NUM_THREADS", str(cpu_count()))
    use_one_heap()
    app = create_app(settings)
    log.info("Loading the compiled loops; the first start has to compile them, and takes longer")
    warm_up_requests()
    # The web workers' collectors would otherwise touch, and so copy, every page that they inherit.
    gc.freeze()
    _Master(_Application(app, settings), TrainerProcess(settings)).run()


def warm_up_requests() -> None:
    """Have ready every compiled loop that a request can reach."""
    warm_up()
    warm_up_voting()
    warm_up_coupling()
    warm_up_texts()


def _most_connections() -> int:
    """For one web worker. Further clients wait to be accepted."""
    n_files = resource.getrlimit(resource.RLIMIT_NOFILE)[0]
    return min(_MOST_CONNECTIONS, max(n_files - _OWN_FILES, n_files // 4) // _FILES_A_CONNECTION)


class _Application(BaseApplication):
    def __init__(self, app: Any, settings: Settings) -> None:
        self._app = app
        self._settings = settings
        self._n_workers = settings.workers or cpu_count()
        self._counts = ConnectionCounts(self._n_workers)
        super().__init__()

    def load_config(self) -> None:
        settings = self._settings
        host = f"[{settings.host.strip('[]')}]" if ":" in settings.host else settings.host
        options = {
            "bind": f"{host}:{settings.port}",
            "workers": self._n_workers,
            "worker_class": "kernelsvm.server.worker.WebWorker",
            "pre_fork": self._counts.add_worker,
            "child_exit": self._counts.remove_worker,
            "post_worker_init": self._prepare_worker,
            "threads": settings.web_threads,
            "worker_connections": _most_connections(),
            "keepalive": settings.keep_alive_seconds,
            "preload_app": True,
            "logger_class": _Log,
            "loglevel": settings.log_level,
            # A heartbeat, not a limit on requests. Parsing a very large body can hold it up.
            "timeout": 120,
            "graceful_timeout": settings.stop_timeout_seconds,
            # It would write under $HOME, which a container may not have.
            "control_socket_disable": True,
        }
        for name, value in options.items():
            self.cfg.set(name, value)

    def load(self) -> Any:
        return self._app

    def _prepare_worker(self, worker: Any) -> None:
        self._app.extensions[COUNTS].use_slot(worker.load.slot)

        def stop(number: int, frame: Any) -> None:
            # A short fit still gets its 201, and a long one its 202 well before the worker is killed.
            end_waits_in(min(_LAST_WAIT_SECONDS, self._settings.stop_timeout_seconds / 4))
            worker.handle_exit(number, frame)

        signal.signal(signal.SIGTERM, stop)
        signal.siginterrupt(signal.SIGTERM, False)  # As gunicorn had it.


class _Log(Logger):
    """Hands gunicorn's records to our handler."""

    def setup(self, cfg: Any) -> None:
        super().setup(cfg)
        self.error_log.handlers, self.error_log.propagate = [], True


class _Master(Arbiter):
    def __init__(self, application: _Application, trainer: TrainerProcess) -> None:
        self._trainer = trainer
        super().__init__(application)

    def manage_workers(self) -> None:
        self._trainer.keep_running()
        super().manage_workers()

    def stop(self, graceful: bool = True) -> None:
        # Requests that are being drained may be waiting for a fit, so the training worker goes last.
        super().stop(graceful)
        self._trainer.stop()

    def handle_usr2(self) -> None:
        log.warning("SIGUSR2 is ignored: restart the service to upgrade it")


def check_exposure(settings: Settings) -> None:
    """Keeps a service that has no keys off the network."""
    if any(len(key) < _SHORT_KEY for key in (*settings.api_keys, *settings.read_keys)):
        log.warning("An API key has under %d characters, and could be guessed", _SHORT_KEY)
    if settings.has_keys or _is_loopback(settings.host):
        return
    risk = f"Anyone who can reach {shown(settings.host)} could train and delete models"
    if not settings.allow_no_keys:
        remedy = f"Set {variable('api_keys')}, or {variable('allow_no_keys')}=true if others cannot reach it."
        raise Invalid(f"{risk}. {remedy}", code="invalid_setting")
    log.warning("%s: there are no API keys", risk)


def _is_loopback(host: str) -> bool:
    """Whether every address that the name stands for is."""
    try:
        found = socket.getaddrinfo(host.strip("[]") or None, 0, flags=socket.AI_PASSIVE)
    except (OSError, UnicodeError):
        message = f"host ({variable('host')}) must be an address or a known name, got {shown(host)}."
        raise Invalid(message, code="invalid_setting") from None
    return all(ipaddress.ip_address(address[0]).is_loopback for *_, address in found)
