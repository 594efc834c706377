"""A store with no server: the same application, called in this process, and a worker while one is needed."""

import logging
import os
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from kernelsvm.cli.exits import UsageError
from kernelsvm.cli.stopping import stops_put_off
from kernelsvm.client.transport import Reply, Request
from kernelsvm.errors import Unavailable
from kernelsvm.server.trainer_process import TrainerProcess
from kernelsvm.settings import Settings, variable
from kernelsvm.threads import limit_blas_threads


class LocalStore:
    """A client's transport."""

    def __init__(self, store: str, may_create: bool) -> None:
        limit_blas_threads()
        from kernelsvm.storage.database.connection import SQLITE_FILE

        # Keys guard the port. Whoever runs this can read the store's files anyway.
        settings = Settings.from_env(store=store, api_keys=(), read_keys=(), no_worker=False)
        if not (may_create or settings.database_url or Path(settings.store, SQLITE_FILE).exists()):
            raise UsageError(f"There is no store in {store}: it has no {SQLITE_FILE}.")
        from kernelsvm.api.application import SERVICES
        from kernelsvm.app import create_app

        logging.getLogger("kernelsvm.requests").disabled = True  # The command reports a refusal itself.
        app = create_app(settings)
        self.place, self._app, self._services = store, app.test_client(), app.extensions[SERVICES]
        level = settings.log_level if os.environ.get(variable("log_level")) else "error"
        self._worker = TrainerProcess(replace(settings, log_level=level, log_format="text"))

    def send(self, request: Request, timeout_seconds: float) -> Reply:
        method, path, body, headers, _ = request
        with self._app.open(path, method=method, data=body, headers=dict(headers)) as reply:
            return Reply(reply.status_code, reply.headers, reply.get_data())  # type: ignore[arg-type]

    def see_to_a_worker(self) -> None:
        """Only if the store has none: beside a server's, ours would take its jobs and change its settings."""
        from kernelsvm.jobs.heartbeat import live_workers

        with suppress(Unavailable):
            if not live_workers(self._services.database, self._services.settings):
                self._worker.keep_running()

    def close(self) -> None:
        with stops_put_off():
            self._worker.stop()
