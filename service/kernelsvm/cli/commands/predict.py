"""`kernelsvm predict`"""

import sys
from argparse import Namespace
from contextlib import suppress

from kernelsvm.cli.connection import Session, source
from kernelsvm.cli.exits import UsageError
from kernelsvm.cli.flags import FILE, REF, Command, Commands, chosen, names, number
from kernelsvm.cli.output import read_csv, write_bytes, write_json, write_table


def add_to(commands: Commands) -> None:
    summary = "predict for each row of a file: CSV, or a table on a terminal"
    command = Command(commands, "predict", summary, _predict, "[FILE]")
    command.add("file", metavar="FILE", nargs="?", default="-", help=FILE)
    add = command.options("what to predict")
    add("--model", "REF", f"{REF} (default: default)")
    add("--keep", "COLUMNS", "columns to copy to the output: id,name", names, action="extend")
    add("--threshold", "P", "predict the positive class where its probability reaches this", number)
    add("--positive", "LABEL", "that class (default: the one that training named, or the second)")
    add("--per-class", None, "give one score for each class, for two classes too")
    add("--precision", "TYPE", "float64 (default), or float32: faster and less exact")
    add("--explain", "K", "with --json: the training rows that weigh most in each prediction", int)
    add("--explain-columns", None, "give each column's part in each score or prediction")
    add("--coverage", "P", "give intervals or label sets that hold the truth this often: 0.9", number)
    command.add_file_options()


def _predict(session: Session, arguments: Namespace) -> None:
    if "explain" in arguments and not session.wants_json:
        raise UsageError("Explanations do not fit a table. Add --json.")
    rows, options = source(arguments.file), chosen(arguments)
    if session.wants_json:
        write_json(session.client.predict(rows, **options))
    elif sys.stdout.isatty():
        heads, *lines = read_csv(session.client.predict_csv(rows, **options))
        write_table(heads, (list(map(_rounded, heads, line)) for line in lines))
    else:
        write_bytes(session.client.predict_csv(rows, **options))


def _rounded(head: str, cell: str) -> str | float:
    """A float is shown with fewer digits. Labels and kept cells keep all of theirs."""
    if head.partition("_")[0] in ("score", "probability", "low", "high", "baseline", "contribution"):
        with suppress(ValueError):
            return float(cell)
    return cell
