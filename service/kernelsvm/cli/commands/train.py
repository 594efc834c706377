"""`kernelsvm train`"""

from argparse import Namespace

from kernelsvm.cli.cards import describe_model
from kernelsvm.cli.connection import Session, source
from kernelsvm.cli.flags import FILE, Command, Commands, chosen
from kernelsvm.cli.output import write_line
from kernelsvm.cli.progress import following
from kernelsvm.cli.stopping import stops_put_off
from kernelsvm.client.results import Job
from kernelsvm.options.training import FIT_OPTIONS, JOB_OPTIONS, KERNEL_OPTIONS, TABLE_OPTIONS

_SENDING = "\nkernelsvm: Waiting for the job's id, to cancel it. Press Ctrl-C again to leave at once.\n"


def add_to(commands: Commands) -> None:
    command = Command(commands, "train", "fit a model to the rows of a file", _train, "[FILE]")
    command.add("file", metavar="FILE", nargs="?", default="-", help=FILE)
    command.add("--no-wait", action="store_true", help="queue the job, print its id and exit")

    command.add_declared("what to learn", {name: each for name, each in TABLE_OPTIONS.items() if name != "y"})
    command.add_declared("how to fit", FIT_OPTIONS | KERNEL_OPTIONS)
    add = command.add_declared("the job", JOB_OPTIONS)
    add("--idempotency-key", "TEXT", "commands with the same key share one job")
    command.add_file_options()


def _train(session: Session, arguments: Namespace) -> None:
    rows, options = source(arguments.file), chosen(arguments)
    session.may_create_store = True
    client = session.client
    if "no_wait" in arguments:
        session.show(client.submit(rows, **options), lambda job: write_line(job["id"]))
        return
    # Stopped in mid-request, we could not know whether there is a job to cancel.
    with following(session) as follow, stops_put_off(_SENDING) as release:

        def progress(job: Job) -> None:
            release()
            follow(job)

        card = client.train(rows, progress=progress, **options)
    session.show(card, describe_model)
