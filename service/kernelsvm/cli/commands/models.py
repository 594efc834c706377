"""`kernelsvm models` and its actions."""

import sys
from argparse import Namespace
from pathlib import Path
from typing import Any

import kernelsvm
from kernelsvm.cli.cards import describe_model, list_models
from kernelsvm.cli.connection import Session, source
from kernelsvm.cli.exits import UsageError
from kernelsvm.cli.flags import REF, Command, Commands, chosen
from kernelsvm.cli.output import say, write_bytes, write_line
from kernelsvm.client.files import is_pickle
from kernelsvm.client.results import Alias, Deletion

_IMPORTED = (
    "a portable export, a LIBSVM model, or a .joblib or .pkl of a scikit-learn SVM, which is unpickled here "
    "and so must be one that you trust; - is standard input"
)


def add_to(commands: Commands) -> None:
    models = Command(commands, "models", "list the models, or act on one", _list, "[ACTION]")
    actions = models.parser.add_subparsers(title="actions", metavar="ACTION", prog=models.parser.prog)

    Command(actions, "show", "show a model's card", _show, "REF").add("ref", metavar="REF", help=REF)

    command = Command(actions, "versions", "list a model's versions, newest first", _versions, "NAME")
    command.add("name", metavar="NAME", help="the model's name")

    command = Command(
        actions, "promote", "point an alias at a version, or roll it back", _promote, "REF ALIAS"
    )
    command.add("ref", metavar="REF", help=REF)
    command.add("alias", metavar="ALIAS", help="such as production")

    command = Command(actions, "unalias", "remove an alias; its version stays", _unalias, "NAME ALIAS")
    command.add("name", metavar="NAME", help="the model's name")
    command.add("alias", metavar="ALIAS", help="the alias")

    command = Command(actions, "delete", "delete one version, or all, for good", _delete, "REF")
    command.add("ref", metavar="REF", help="NAME:VERSION for one, or NAME for all")

    command = Command(actions, "export", "write a model to a file", _export, "REF FILE")
    command.add("ref", metavar="REF", help=REF)
    command.add("file", metavar="FILE", help="the file to write; - is standard output")
    command.options("the file")("--format", "NAME", "portable (default), onnx, libsvm or joblib")

    command = Command(actions, "import", "store a model's file as a new version", _import, "[FILE]")
    command.add("file", metavar="FILE", nargs="?", default="-", help=_IMPORTED)
    command.add("--scaler", metavar="FILE", help="svm-scale's range file, or a .joblib or .pkl of a scaler")
    add = command.options("the new version")
    add("--model", "NAME", "the name to store it under (default: the one that it had)")
    add("--no-activate", None, "leave the bare name on its version", action="store_false", dest="activate")


def _list(session: Session, _: Namespace) -> None:
    session.show(session.client.models(), list_models)


def _show(session: Session, arguments: Namespace) -> None:
    card = session.client.model(arguments.ref)
    for notice in card["warnings"]:
        say(f"warning: {notice['code']}: {notice['message']}")
    session.show(card, describe_model)


def _versions(session: Session, arguments: Namespace) -> None:
    session.show(session.client.versions(arguments.name), list_models)


def _promote(session: Session, arguments: Namespace) -> None:
    card = session.client.model(arguments.ref)
    session.show(session.client.set_alias(card["model"], arguments.alias, card["version"]), _describe_move)


def _unalias(session: Session, arguments: Namespace) -> None:
    session.show(session.client.delete_alias(arguments.name, arguments.alias), _describe_move)


def _describe_move(move: Alias) -> None:
    name = move["model"]
    now = f"means {name}:{move['version']}" if move["version"] else "is removed"
    before = f" It meant {name}:{move['previous_version']}." if move["previous_version"] else ""
    write_line(f"{name}@{move['alias']} {now}.{before}")


def _delete(session: Session, arguments: Namespace) -> None:
    session.show(session.client.delete_model(arguments.ref), _describe_deletion)


def _describe_deletion(deletion: Deletion) -> None:
    name, active = deletion["model"], deletion["active_version"]
    gone = ", ".join(f"{name}:{version}" for version in deletion["deleted_versions"])
    write_line(f"Deleted {gone}." + (f" {name} means {name}:{active}." if active else ""))


def _export(session: Session, arguments: Namespace) -> None:
    if arguments.file == "-" and (sys.stdout.isatty() or session.wants_json):
        raise UsageError("An export is binary, so it can be neither shown nor JSON. Name a file, or pipe it.")
    data = session.client.export_model(arguments.ref, **chosen(arguments))
    if arguments.file == "-":
        write_bytes(data)
        return
    try:
        Path(arguments.file).write_bytes(data)
    except OSError as error:
        raise UsageError(f"{arguments.file} cannot be written: {error.strerror}.") from None
    written = {"file": arguments.file, "bytes": len(data)}
    session.show(written, lambda _: write_line(f"Wrote {len(data):,} bytes to {arguments.file}."))


def _import(session: Session, arguments: Namespace) -> None:
    archive, scaler = _opened(arguments.file), _opened(arguments.scaler) if "scaler" in arguments else None
    session.may_create_store = True
    session.show(session.client.import_model(archive, scaler=scaler, **chosen(arguments)), describe_model)


def _opened(name: str) -> Any:
    """The file, or what a pickle holds."""
    if not is_pickle(file := source(name)):
        return file
    import joblib

    try:
        content = joblib.load(file)
    except Exception as error:  # A pickle can raise anything.
        raise UsageError(f"{name} cannot be opened: {type(error).__name__}: {error}") from None
    return kernelsvm.load(file) if isinstance(content, dict) else content
