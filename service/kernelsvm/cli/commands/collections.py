"""`kernelsvm collections` and its actions."""

from argparse import Namespace
from collections.abc import Sequence
from typing import Any

from kernelsvm.cli.cards import describe_collection, moment
from kernelsvm.cli.connection import Session, source
from kernelsvm.cli.flags import FILE, Command, Commands, chosen
from kernelsvm.cli.output import write_line, write_rows, write_table
from kernelsvm.cli.progress import following
from kernelsvm.client.results import CollectionCard, Duplicates, Item, ItemDeletion, Upserted
from kernelsvm.options.collections import (
    COMPARISON_OPTIONS,
    DUPLICATES_OPTIONS,
    ID_OPTIONS,
    ROLE_OPTIONS,
    TIMEOUT,
)
from kernelsvm.options.training import KERNEL_OPTIONS


def add_to(commands: Commands) -> None:
    listing = Command(commands, "collections", "list the collections, or act on one", _list, "[ACTION]")
    actions = listing.parser.add_subparsers(title="actions", metavar="ACTION", prog=listing.parser.prog)

    def action(name: str, summary: str, run: Any, usage: str = "") -> Command:
        command = Command(actions, name, summary, run, f"NAME {usage}".strip())
        command.add("name", metavar="NAME", help="the collection's name")
        if usage == "[FILE]":
            command.add("file", metavar="FILE", nargs="?", default="-", help=FILE)
        return command

    command = action("put", "make a collection from a file, or replace it whole", _put, "[FILE]")
    command.add_declared("the columns", ROLE_OPTIONS)
    command.add_declared("how to compare", COMPARISON_OPTIONS | KERNEL_OPTIONS)
    command.add_declared("the job", {"timeout_seconds": TIMEOUT})
    command.add_file_options()

    command = action(
        "upsert", "add a file's rows, or replace the items that have their ids", _upsert, "[FILE]"
    )
    command.add_declared("the ids", ID_OPTIONS)
    command.add_file_options()

    action("show", "show a collection's card", _show)
    action("items", "list its items", _items).options("which to list")(
        "--limit", "N", "the most to list", int
    )
    action("delete", "delete some items", _delete, "ID...").add(
        "ids", metavar="ID", nargs="+", help="their ids"
    )
    action("drop", "delete a collection with all its items, for good", _drop)

    command = action("duplicates", "list the pairs of items that are alike", _duplicates, "MIN_SIMILARITY")
    command.add("min_similarity", metavar="MIN_SIMILARITY", type=float, help="such as 0.7")
    command.add("--groups", action="store_true", help="list the groups that the pairs form")
    command.add_declared("the job", {name: DUPLICATES_OPTIONS[name] for name in ("where", "timeout_seconds")})


def _list(session: Session, _: Namespace) -> None:
    def tabulate(cards: Sequence[CollectionCard]) -> None:
        lines = (
            (each["collection"], each["kernel"]["type"], each["n_items"], moment(each["updated_at"]))
            for each in cards
        )
        write_table(("COLLECTION", "KERNEL", "ITEMS", "UPDATED"), lines)

    session.show(session.client.collections(), tabulate)


def _put(session: Session, arguments: Namespace) -> None:
    rows = source(arguments.file)
    session.may_create_store = True
    with following(session) as follow:
        card = session.client.collection(arguments.name).put(rows, progress=follow, **chosen(arguments))
    session.show(card, describe_collection)


def _show(session: Session, arguments: Namespace) -> None:
    session.show(session.client.collection(arguments.name).card(), describe_collection)


def _upsert(session: Session, arguments: Namespace) -> None:
    def describe(done: Upserted) -> None:
        write_line(f"Added {done['n_added']:,} and replaced {done['n_replaced']:,}. {_holding(done)}")

    rows = source(arguments.file)
    session.show(session.client.collection(arguments.name).upsert(rows, **chosen(arguments)), describe)


def _holding(done: Upserted | ItemDeletion) -> str:
    return f"Items in {done['collection']}: {done['n_items']:,}."


def _items(session: Session, arguments: Namespace) -> None:
    def cells(item: Item) -> dict[str, Any]:
        row = item.get("row", {})
        return (row if isinstance(row, dict) else {str(at): cell for at, cell in enumerate(row)}) | item[
            "kept"
        ]

    def tabulate(items: Sequence[Item]) -> None:
        write_rows(
            ["id", *(cells(items[0]) if items else ())],
            ((each["id"], *cells(each).values()) for each in items),
        )

    session.show(session.client.collection(arguments.name).items(**chosen(arguments)), tabulate)


def _delete(session: Session, arguments: Namespace) -> None:
    done = session.client.collection(arguments.name).delete_items(arguments.ids)
    session.show(done, lambda _: write_line(f"Deleted {done['n_deleted']:,}. {_holding(done)}"))


def _drop(session: Session, arguments: Namespace) -> None:
    done = session.client.collection(arguments.name).drop()
    session.show(
        done,
        lambda _: write_line(f"Deleted {done['collection']}. Items that it held: {done['n_deleted']:,}."),
    )


def _duplicates(session: Session, arguments: Namespace) -> None:
    def tabulate(found: Duplicates) -> None:
        if "groups" in arguments:
            write_rows(
                ["group", "id"], ((at, each) for at, ids in enumerate(found["groups"], 1) for each in ids)
            )
        else:
            write_rows(
                ["first", "second", "similarity"],
                ((*pair["ids"], pair["similarity"]) for pair in found["pairs"]),
            )

    with following(session) as follow:
        collection = session.client.collection(arguments.name)
        found = collection.duplicates(arguments.min_similarity, progress=follow, **chosen(arguments))
    session.show(found, tabulate)
