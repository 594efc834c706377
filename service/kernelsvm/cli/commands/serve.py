"""The commands that run the service: `serve` and `worker`."""

import argparse
import logging
import os
import resource
from contextlib import suppress

from kernelsvm.cli.flags import Commands
from kernelsvm.client.address import KEY_VARIABLE, URL_VARIABLE
from kernelsvm.errors import Unavailable, shown
from kernelsvm.jobs.lock_files import LockFiles
from kernelsvm.server.logs import configure_logging
from kernelsvm.settings import PREFIX, Settings, is_service_link
from kernelsvm.threads import limit_blas_threads

log = logging.getLogger(__name__)


def add_to(commands: Commands) -> None:
    serve = commands.add_parser(
        "serve",
        help="run the HTTP service and its training worker",
        description="Run the HTTP service and its training worker until SIGTERM or Ctrl-C.",
        epilog=f"Each option is also a variable, such as {PREFIX}PORT. See docs/deployment.md for more.",
        allow_abbrev=False,
    )
    serve.add_argument("--host", help=f"address to listen on (default: {Settings.host})")
    serve.add_argument("--port", type=int, help=f"port, or 0 for any free one (default: {Settings.port})")
    serve.add_argument("--workers", type=int, metavar="N", help="web processes (default: one per CPU)")
    serve.add_argument(
        "--no-worker", action="store_true", help="leave the fits to `kernelsvm worker`, and run none"
    )
    serve.set_defaults(run=_serve)
    worker = commands.add_parser(
        "worker",
        help="run a training worker alone",
        description="Run the store's training jobs until SIGTERM or Ctrl-C, beside any other workers.",
        epilog="It takes the same variables as the service. See docs/cluster.md for more.",
        allow_abbrev=False,
    )
    worker.add_argument(
        "--check", action="store_true", help="start nothing; exit with 0 if a worker is running on this host"
    )
    worker.set_defaults(run=_work)
    for command in (serve, worker):
        command.add_argument(
            "--store", help=f"folder or s3://BUCKET/PREFIX for models (default: ./{Settings.store})"
        )


def _serve(arguments: argparse.Namespace) -> None:
    flags = {name: getattr(arguments, name) or None for name in ("host", "store", "no_worker")}
    settings = Settings.from_env(os.environ, **flags, port=arguments.port, workers=arguments.workers)
    _prepare_process(settings)
    # Imported late: NumPy reads its variables as it loads, and --help should answer at once.
    from kernelsvm.server.serve import serve

    serve(settings)


def _work(arguments: argparse.Namespace) -> None:
    settings = Settings.from_env(os.environ, store=arguments.store or None)
    if arguments.check:
        if not LockFiles(settings).any_running():
            raise Unavailable("No training worker is running on this host.")
        return
    _prepare_process(settings)
    from kernelsvm.server.trainer import work

    work(settings)


def _prepare_process(settings: Settings) -> None:
    configure_logging(settings.log_level, settings.log_format)
    known = {*settings.to_env(), URL_VARIABLE, KEY_VARIABLE}
    for name in sorted(os.environ):
        if name.startswith(PREFIX) and name not in known and not is_service_link(name, os.environ[name]):
            log.warning("%s is not a setting, and is ignored.", shown(name))
    limit_blas_threads()
    with suppress(ValueError, OSError):  # The soft limit is often 1,024, for programs that use select().
        most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
        resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
