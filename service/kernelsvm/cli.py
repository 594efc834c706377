"""The `kernelsvm` command."""

import argparse
import logging
import os
import sys
from collections.abc import Sequence

from kernelsvm import __version__
from kernelsvm.errors import KernelSVMError, Unavailable, shown
from kernelsvm.jobs.marks import Marks
from kernelsvm.server.logs import configure_logging
from kernelsvm.settings import PREFIX, Settings

log = logging.getLogger(__name__)


def main(argv: Sequence[str] | None = None) -> int:
    arguments = build_parser().parse_args(argv)
    try:
        arguments.run(arguments)
    except KernelSVMError as error:
        print(f"kernelsvm: {error.message}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


def build_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="kernelsvm", description="Kernel SVMs over HTTP.")
    parser.add_argument("--version", action="version", version=f"kernelsvm {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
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
    return parser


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
        if not Marks(settings).any_running():
            raise Unavailable("No training worker is running on this host.")
        return
    _prepare_process(settings)
    from kernelsvm.server.trainer import work

    work(settings)


def _prepare_process(settings: Settings) -> None:
    configure_logging(settings.log_level, settings.log_format)
    known = settings.to_env()
    for name in sorted(os.environ):
        if name.startswith(PREFIX) and name not in known:
            log.warning("%s is not a setting, and is ignored.", shown(name))
    # Our own pool does the threading, and BLAS threads that spin beside it only take its cores.
    for name in ("OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"):
        os.environ.setdefault(name, "1")
