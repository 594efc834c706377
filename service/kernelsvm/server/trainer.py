"""A training worker's process: takes jobs off the queue until it is told to stop or its parent is gone."""

import logging
import os
import signal
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import NoReturn

from kernelsvm.errors import KernelSVMError, Unavailable
from kernelsvm.jobs.cleanup import sweep
from kernelsvm.jobs.distributed_search import run_batch
from kernelsvm.jobs.fork_server import await_fork_server, remove_fork_server_socket, start_fork_server
from kernelsvm.jobs.run_job import end_job, run_job
from kernelsvm.jobs.worker import Worker
from kernelsvm.server.logs import configure_logging
from kernelsvm.serving.services import Services
from kernelsvm.settings import Settings
from kernelsvm.storage.notifications.signals import Topic

log = logging.getLogger(__name__)
_TAKE_OVER_EVERY_SECONDS = 1.0
_END_ABANDONED_EVERY_SECONDS = 5.0
_SWEEP_EVERY_SECONDS = 300.0
# If the database does not answer by then, the others take our jobs as those of a dead worker.
_REQUEUE_SECONDS = 3.0


def main(parent_pid: int) -> NoReturn:
    """The worker that `kernelsvm serve` keeps running."""
    settings = Settings.from_env()
    configure_logging(settings.log_level, settings.log_format)
    threading.Thread(target=_stop_with_parent, args=(parent_pid,), daemon=True).start()
    try:
        work(settings, beside_web_workers=True)
    except KernelSVMError as error:
        log.error("The training worker cannot start: %s", error.message)
    except Exception:
        log.exception("The training worker cannot start")
    _exit(1)


def work(settings: Settings, *, beside_web_workers: bool = False) -> NoReturn:
    _on_stop(partial(_exit, 0))
    os.environ.update(settings.to_env())  # For the fork server, which knows nothing of flags.
    start_fork_server(["kernelsvm.server.preload"])
    services = Services(settings, serves=beside_web_workers)
    await_fork_server()  # Until then, a job or a batch is better off with any other worker.
    worker = Worker(services.database, services.queue, settings)
    _on_stop(partial(_leave, services, worker, 0))
    try:
        worker.start(partial(run_job, services), partial(run_batch, services))
    except Exception:
        log.exception("The training worker failed")
        _leave(services, worker, 1)
    _every(_TAKE_OVER_EVERY_SECONDS, partial(_take_over, services, worker))
    _every(_END_ABANDONED_EVERY_SECONDS, partial(_end_abandoned_jobs, services))
    _every(_SWEEP_EVERY_SECONDS, partial(sweep, services))
    log.info("Training worker ready (pid %d), as %s", os.getpid(), worker.id)
    stamp = b""
    while True:
        # On the main thread, which a stop takes over, so that no worker wakes to its own requeued jobs.
        seen, stamp = stamp, services.signals.wait(Topic.JOB_QUEUED, stamp, 1.0)
        if stamp != seen:
            worker.wake()


def _every(seconds: float, task: Callable[[], None]) -> None:
    def repeat() -> None:
        while True:
            try:
                task()
            except Unavailable as error:
                log.debug("A periodic task is put off: %s", error.message)
            except Exception:
                log.exception("A periodic task of the training worker failed")
            time.sleep(seconds)

    threading.Thread(target=repeat, daemon=True).start()


def _take_over(services: Services, worker: Worker) -> None:
    if worker.take_over():
        services.signals.announce(Topic.JOB_QUEUED)


def _end_abandoned_jobs(services: Services) -> None:
    """A job that kept losing its worker, or whose end could not be recorded, must not look alive for ever."""
    for job_id in services.queue.ended([job.id for job in services.job_log.open_jobs()]):
        if (job := services.job_log.find(job_id)) and not job.ended:
            end_job(services, job)


def _on_stop(stop: Callable[[], None]) -> None:
    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, lambda *_: stop())


def _stop_with_parent(parent_pid: int) -> None:
    while os.getppid() == parent_pid:
        time.sleep(0.25)
    os.kill(os.getpid(), signal.SIGTERM)


def _leave(services: Services, worker: Worker, status: int) -> NoReturn:
    """There is nothing to wait for: running fits die with us, and another worker runs them again."""

    def requeue_all() -> None:
        with suppress(Unavailable):
            worker.leave()
            services.signals.announce(Topic.JOB_QUEUED)

    _on_stop(lambda: None)
    thread = threading.Thread(target=requeue_all, daemon=True)
    thread.start()
    thread.join(_REQUEUE_SECONDS)
    _exit(status)


def _exit(status: int) -> NoReturn:
    try:
        remove_fork_server_socket()
    finally:
        os._exit(status)
