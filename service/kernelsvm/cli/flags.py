"""What the commands that call the service have in common. A flag is the API's option, with - for _."""

import argparse
import json
import math
from collections.abc import Callable, Mapping
from typing import Any, TypeAlias

from kernelsvm.cli.connection import RETRY_SECONDS, Session, run_connected
from kernelsvm.client.address import DEFAULT_URL, KEY_VARIABLE, URL_VARIABLE
from kernelsvm.options.kinds import Option, json_types
from kernelsvm.options.reading import FILE_OPTIONS, ROW_OPTIONS

Commands: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"
FILE = "CSV, a workbook, JSON, Parquet, .npy, svmlight or ARFF; - is standard input"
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

    def add_declared(self, title: str, options: Mapping[str, Option]) -> Callable[..., None]:
        """A group with a flag for each of these options. Gives the function that adds more to it."""
        add = self.options(title)
        for name, option in options.items():
            if name not in self._options:
                flag, help = name.replace("_", "-"), _help(option)
                if option.default is True:
                    add(f"--no-{flag}", None, help, action="store_false", dest=name)
                else:
                    metavar, kind, how = _syntax(f"--{flag}", option)
                    add(f"--{flag}", metavar, help, kind, **how)
        return add

    def add_file_options(self) -> None:
        title = "reading the file (each is found from its content unless given)"
        self.add_declared(title, FILE_OPTIONS | ROW_OPTIONS)


def _help(option: Option) -> str:
    text = (option.help or option.description).replace("`", "").replace("%", "%%")
    text += f" O{option.rule[1:]}." if "enum" in option.schema and not option.help else ""
    return (
        text
        if option.default is None or isinstance(option.default, bool)
        else f"{text} (default: {option.default})"
    )


def _syntax(flag: str, option: Option) -> tuple[str | None, Callable[[str], Any], dict[str, Any]]:
    """How a flag's value is shown and read, by the JSON types that its option takes."""

    def json_only(text: str) -> Any:
        if isinstance(value := json_or_text(text), str):
            raise argparse.ArgumentTypeError(
                f"takes JSON or nothing, got {text!r}. Put the file before {flag}."
            )
        return value

    match sorted(json_types(option.schema)):
        case ["boolean"]:
            return None, str, {}
        case ["boolean", "object"]:
            return "JSON", json_only, {"nargs": "?", "const": True}
        case ["integer"]:
            return "N", int, {}
        case ["number", *_]:
            return "NUMBER", number, {}
        case ["array"]:
            return "A,B", names, {"action": "extend"}
        case ["boolean", "number", "string"]:
            return "LABEL", str, {}
        case ["object", *_] | ["boolean", *_] | ["array", "number", *_]:
            return "VALUE", json_or_text, {}
    return "NAME", str, {}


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
