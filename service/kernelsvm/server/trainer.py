"""The training worker's process: takes jobs off the queue until it is told to stop or its parent is gone."""

import logging
import os
import signal
import threading
import time
from contextlib import suppress
from functools import partial
from typing import NoReturn

from kernelsvm.errors import Unavailable
from kernelsvm.jobs.child import remove_fork_server_socket, start_fork_server
from kernelsvm.jobs.worker import Worker
from kernelsvm.server.logs import configure_logging
from kernelsvm.settings import Settings
from kernelsvm.storage.database import file_lock
from kernelsvm.storage.signals import Topic
from kernelsvm.usecases.run_job import end_job, run_job
from kernelsvm.usecases.services import Services

log = logging.getLogger(__name__)
_SWEEP_EVERY_SECONDS = 5.0


def main(parent_pid: int) -> NoReturn:
    settings = Settings.from_env()
    configure_logging(settings.log_level)
    signal.signal(signal.SIGTERM, lambda *_: _leave(0))
    threading.Thread(target=_leave_with_parent, args=(parent_pid,), daemon=True).start()
    try:
        start_fork_server(["kernelsvm.server.preload"])
        services = Services(settings)
        # Whoever holds this lock knows that the last holder is dead, and may take over its name and its jobs.
        with file_lock(settings.store / "trainer.lock"):
            _work(services)
    except Exception:
        log.exception("The training worker failed")
    _leave(1)


def _work(services: Services) -> NoReturn:
    concurrency = services.settings.concurrent_fits
    worker = Worker(services.database.url, "local", concurrency, partial(run_job, services))
    log.info("Training worker ready (pid %d)", os.getpid())
    stamp, swept = b"", 0.0
    while True:
        stamp = services.signals.wait(Topic.JOB_QUEUED, stamp, _SWEEP_EVERY_SECONDS)
        worker.wake()
        if time.monotonic() - swept >= _SWEEP_EVERY_SECONDS:
            swept = time.monotonic()
            with suppress(Unavailable):
                _end_abandoned_jobs(services, worker)


def _end_abandoned_jobs(services: Services, worker: Worker) -> None:
    """A job that kept losing its worker, or whose end could not be recorded, must not look alive for ever."""
    jobs = {job.id: job for job in services.job_log.open_jobs()}
    for job_id in worker.given_up(list(jobs)):
        end_job(services, jobs[job_id])


def _leave_with_parent(parent_pid: int) -> None:
    while os.getppid() == parent_pid:
        time.sleep(0.25)
    _leave(0)


def _leave(status: int) -> NoReturn:
    """There is nothing to wait for: running fits die with us, and the next worker runs them again."""
    try:
        remove_fork_server_socket()
    finally:
        os._exit(status)
