"""`kernelsvm similarity`"""

from argparse import Namespace
from collections.abc import Iterator, Mapping
from typing import Any

from kernelsvm.cli.connection import Session, source
from kernelsvm.cli.exits import UsageError
from kernelsvm.cli.flags import FILE, REF, Command, Commands, chosen
from kernelsvm.cli.output import write_rows
from kernelsvm.client.results import Similarities
from kernelsvm.options.collections import SEARCH_OPTIONS
from kernelsvm.options.reading import COLUMN_OPTIONS
from kernelsvm.options.training import KERNEL_OPTIONS, SIMILARITY_KERNEL


def add_to(commands: Commands) -> None:
    summary = "how alike rows are, by a kernel: CSV, or a table on a terminal"
    command = Command(commands, "similarity", summary, _compare, "[X] [Y]")
    command.add("X", nargs="?", default="-", help=FILE)
    command.add("Y", nargs="?", default=None, help="the rows to compare them with (default: X itself)")
    add = command.add_declared(
        "how to compare", {"kernel": SIMILARITY_KERNEL} | KERNEL_OPTIONS | COLUMN_OPTIONS
    )
    add("--model", "REF", f"a model's columns, scaling and kernel: {REF}")
    add("--against", "WHAT", "support_vectors: the model's take the place of Y")
    add("--normalize", None, "give the cosine in feature space")
    add("--top-k", "K", "give each row's most similar rows in place of the matrix", int)
    command.add_declared("searching a collection", SEARCH_OPTIONS)
    command.add_file_options()


def _compare(session: Session, arguments: Namespace) -> None:
    if arguments.X == arguments.Y == "-":
        raise UsageError("Standard input can be X or Y, not both. Leave Y out to compare X with itself.")
    X = None if "ids" in arguments and arguments.X == "-" else source(arguments.X)
    Y = None if arguments.Y is None else source(arguments.Y)
    session.may_create_store = "model" not in arguments and "collection" not in arguments
    session.show(session.client.similarity(X, Y, **chosen(arguments)), _describe)


def _cells(neighbor: Mapping[str, Any]) -> Iterator[tuple[str, Any]]:
    for name, value in neighbor.items():
        if name == "contributions":
            yield from ((f"{column} (part)", part) for column, part in value.items())
        else:
            yield from value.items() if name == "kept" else [(name, value)]


def _describe(found: Similarities) -> None:
    if "neighbors" in found:
        neighbors = (
            (row, rank, *(cell for _, cell in _cells(neighbor)))
            for row, line in enumerate(found["neighbors"])
            for rank, neighbor in enumerate(line, 1)
        )
        first = next((line[0] for line in found["neighbors"] if line), {"id": None, "similarity": None})
        write_rows(["row", "rank", *(name for name, _ in _cells(first))], neighbors)
    else:
        matrix = found["similarity"]
        columns = found.get("support_indices") or range(len(matrix[0]))
        write_rows(["row", *map(str, columns)], ((row, *line) for row, line in enumerate(matrix)))
