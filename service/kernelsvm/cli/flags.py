"""What the commands that call the service have in common. A flag is the API's option, with - for _."""

import argparse
import json
import math
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeAlias

from kernelsvm.cli.connection import RETRY_SECONDS, Session, run_connected
from kernelsvm.client.address import DEFAULT_URL, KEY_VARIABLE, URL_VARIABLE

if TYPE_CHECKING:
    Commands: TypeAlias = argparse._SubParsersAction[argparse.ArgumentParser]
else:
    Commands = Any

FILE = "CSV, xlsx, JSON, Parquet, .npy, svmlight or ARFF; - is standard input"
REF = "NAME for the active version, NAME:VERSION or NAME@ALIAS"


class Command:
    """A flag that is not given is absent from the arguments, so that the server's default holds."""

    def __init__(
        self,
        commands: Commands,
        name: str,
        summary: str,
        run: Callable[[Session, Any], None],
        usage: str = "",
    ) -> None:
        self.parser = commands.add_parser(
            name,
            help=summary,
            description=f"{summary[0].upper()}{summary[1:]}.",
            usage=f"%(prog)s {usage} [options]" if usage else None,
            epilog=f"An API key goes in {KEY_VARIABLE}. See docs/cli.md for examples and exit codes.",
            allow_abbrev=False,
            argument_default=argparse.SUPPRESS,
        )
        self._options: list[str] = []
        self.parser.set_defaults(run=lambda arguments: run_connected(run, arguments), options=self._options)
        self.add = self.parser.add_argument
        self.add("--json", action="store_true", help="print the reply as JSON")
        add = self.parser.add_argument_group("where to work").add_argument
        add("--url", help=f"a server (default: {URL_VARIABLE}, or {DEFAULT_URL})")
        add("--store", metavar="FOLDER", help="a store, directly: no server need run")
        add(
            "--retry-seconds",
            type=seconds,
            metavar="S",
            help=f"how long to try again while the server is away or busy (default: {RETRY_SECONDS:g})",
        )

    def options(self, title: str) -> Callable[..., None]:
        """Gives the function that adds to this group a flag which the API takes as it is."""
        group = self.parser.add_argument_group(title)

        def add(
            flag: str, metavar: str | None, help: str, kind: Callable[[str], Any] = str, **how: Any
        ) -> None:
            how = ({"type": kind, "metavar": metavar} if metavar else {"action": "store_true"}) | how
            self._options.append(group.add_argument(flag, help=help, **how).dest)

        return add

    def add_file_options(self) -> None:
        add = self.options("reading the file (each is found from its content unless given)")
        add("--format", "NAME", "csv, tsv, json, jsonl, svmlight, arff, xlsx, parquet or npy")
        add("--separator", "CHAR", "what stands between cells, or its name, such as tab")
        add("--decimal", "MARK", "the decimal mark: . or ,")
        add("--header", "LINE", "true, false, or the line of column names, from 1", json_or_text)
        add("--columns", "NAMES", "names for columns that have none: a,b,c", names)
        add("--date-order", "ORDER", "dmy, mdy or ymd")
        add("--encoding", "NAME", "such as utf-8 or cp1252")
        add("--sheet", "NAME", "a workbook's sheet, by name or position")
        add("--first-index", "N", "the number of svmlight's first feature: 0 or 1", int)


def add_column_options(add: Callable[..., None]) -> None:
    add("--ignore", "COLUMNS", "columns to leave out: id,name", names, action="extend")
    add("--column-types", "JSON", 'what columns hold: {"zip": "category"}', json_or_text)


def chosen(arguments: argparse.Namespace) -> dict[str, Any]:
    return {name: getattr(arguments, name) for name in arguments.options if name in arguments}


def names(text: str) -> list[Any]:
    """a,b,c; or a JSON list, for names with commas."""
    return json_or_text(text) if text.startswith('["') else [name.strip() for name in text.split(",")]


def json_or_text(text: str) -> Any:
    try:
        return json.loads(text)
    except (ValueError, RecursionError) as error:
        if text.lstrip().startswith(("{", "[")):
            raise argparse.ArgumentTypeError(f"not JSON ({error}). Put it in single quotes.") from None
        return text


def number(text: str) -> float:
    if math.isnan(value := float(text)):  # It would be sent as null, which means the default.
        raise ValueError(text)
    return value


def seconds(text: str) -> float:
    if (value := number(text)) < 0:
        raise ValueError(text)
    return value
