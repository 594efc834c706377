"""`kernelsvm train`"""

from argparse import ArgumentTypeError, Namespace
from typing import TYPE_CHECKING

from kernelsvm.cli.cards import describe_model
from kernelsvm.cli.connection import Session, source
from kernelsvm.cli.flags import FILE, Command, Commands, add_column_options, chosen, json_or_text, number
from kernelsvm.cli.output import write_line
from kernelsvm.cli.progress import following
from kernelsvm.cli.stopping import stops_put_off

if TYPE_CHECKING:
    from kernelsvm.client.results import Job

_SENDING = "\nkernelsvm: Waiting for the job's id, to cancel it. Press Ctrl-C again to leave at once.\n"


def add_to(commands: Commands) -> None:
    command = Command(commands, "train", "fit a model to the rows of a file", _train, "[FILE]")
    command.add("file", metavar="FILE", nargs="?", default="-", help=FILE)
    command.add("--no-wait", action="store_true", help="queue the job, print its id and exit")

    add = command.options("what to learn")
    add("--model", "NAME", "the name to store it under (default: default)")
    add("--target", "COLUMN", "the column of labels, by name or position: 0, -1")
    add("--task", "TASK", "auto (default), classification, regression or novelty")
    add_column_options(add)
    add("--missing", "POLICY", "impute (default), drop or error")
    add("--class-weight", "JSON", 'balanced, or a weight for each label: {"spam": 5}', json_or_text)
    add("--sample-weight", "COLUMN", "the column of row weights")

    add = command.options("how to fit")
    add("--kernel", "KERNEL", 'a name (default: rbf), or JSON: {"type": "rbf", "gamma": 0.1}', json_or_text)
    add("--C", "C", "the cost of a margin error (default: 1), or inf for a hard margin", number)
    add("--nu", "NU", "selects the nu formulation", number)
    add("--epsilon", "E", "the regression error that costs nothing", number)
    add("--scale", "HOW", "auto (default), standard, minmax or none")
    add("--probability", None, "calibrate probabilities")
    add("--cv", "FOLDS", "also score it by cross-validation", int)
    add("--tune", "JSON", 'search for C and gamma, or among {"C": [1, 10]}', _search, nargs="?", const=True)
    add("--solver", "NAME", "auto (default), block, libsvm or nystrom")
    add("--tol", "GAP", "the KKT gap to stop at (default: 0.001)", number)
    add("--seed", "N", "seeds whatever is drawn at random (default: 0)", int)

    add = command.options("the job")
    add("--no-activate", None, "leave the bare name on its version", action="store_false", dest="activate")
    add("--timeout-seconds", "S", "when to stop the fit (default: the server's setting)", number)
    add("--idempotency-key", "TEXT", "commands with the same key share one job")
    command.add_file_options()


def _search(text: str) -> object:
    if isinstance(value := json_or_text(text), str):
        raise ArgumentTypeError(f"takes JSON or nothing, got {text!r}. Put the file before --tune.")
    return value


def _train(session: Session, arguments: Namespace) -> None:
    rows, options = source(arguments.file), chosen(arguments)
    session.may_create_store = True
    client = session.client
    if "no_wait" in arguments:
        session.show(client.submit(rows, **options), lambda job: write_line(job["id"]))
        return
    # Stopped in mid-request, we could not know whether there is a job to cancel.
    with following(session) as follow, stops_put_off(_SENDING) as release:

        def progress(job: "Job") -> None:
            release()
            follow(job)

        card = client.train(rows, progress=progress, **options)
    session.show(card, describe_model)
