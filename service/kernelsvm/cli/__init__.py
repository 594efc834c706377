"""The `kernelsvm` command. What is slow to import is imported late, so that --help answers at once."""

import argparse
import sys
from collections.abc import Sequence

from kernelsvm import __version__
from kernelsvm.cli.commands import collections, evaluate, jobs, models, predict, serve, similarity, train
from kernelsvm.cli.exits import status_of


def main(argv: Sequence[str] | None = None) -> int:
    arguments = build_parser().parse_args(argv)

    def run() -> None:
        arguments.run(arguments)
        sys.stdout.flush()  # Now, while a failure can still be reported.

    return status_of(run, as_json="json" in arguments)


def build_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="kernelsvm",
        description="Kernel SVMs over HTTP.",
        epilog="`kernelsvm COMMAND --help` tells more. See docs/cli.md for examples and exit codes.",
    )
    parser.add_argument("--version", action="version", version=f"kernelsvm {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for module in (serve, train, predict, evaluate, similarity, collections, models, jobs):
        module.add_to(commands)
    return parser
