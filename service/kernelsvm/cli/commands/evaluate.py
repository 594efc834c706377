"""`kernelsvm evaluate`, `drift` and `inspect`: what a file of rows shows, about a model or about itself."""

import sys
from argparse import Namespace
from typing import Any

from kernelsvm.cli.connection import Session, source
from kernelsvm.cli.exits import Drifted, UsageError
from kernelsvm.cli.flags import FILE, Command, Commands, chosen
from kernelsvm.cli.output import spelled, write_line, write_table
from kernelsvm.client.results import Drift, Evaluation, Inspection
from kernelsvm.options.reading import INSPECT_OPTIONS, LABEL_OPTIONS
from kernelsvm.options.trust import DRIFT_OPTIONS, EVALUATE_OPTIONS

_MOST_COLUMNS = 20


def add_to(commands: Commands) -> None:
    command = Command(commands, "evaluate", "score a model on labelled rows", _evaluate, "[FILE]")
    command.add("file", metavar="FILE", nargs="?", default="-", help=FILE)
    command.add_declared("what to score", {"target": LABEL_OPTIONS["target"]} | EVALUATE_OPTIONS)
    command.add_file_options()

    summary = "test whether rows still look like a model's training rows, or like other rows"
    command = Command(commands, "drift", summary, _drift, "[X] [Y]")
    command.add("X", nargs="?", default="-", help=FILE)
    command.add("Y", nargs="?", default=None, help="the rows to compare them with (default: the model's)")
    command.add("--fail", action="store_true", help="exit with 7 if the rows have drifted")
    command.add_declared("what to test", DRIFT_OPTIONS)
    command.add_file_options()

    command = Command(commands, "inspect", "show how training would read a file", _inspect, "[FILE]")
    command.add("file", metavar="FILE", nargs="?", default="-", help=FILE)
    command.add_declared("what to read", INSPECT_OPTIONS)
    command.add_file_options()


def _evaluate(session: Session, arguments: Namespace) -> None:
    session.show(session.client.evaluate(source(arguments.file), **chosen(arguments)), _describe_evaluation)


def _describe_evaluation(found: Evaluation) -> None:
    own, rival = found["metrics"], found.get("comparison")
    heads = ["METRIC", f"{found['model']}:{found['version']}", "BASELINE"]
    names = [name for name, value in own.items() if isinstance(value, float) and name != "positive"]
    lines = [[name, own[name], own.get("baseline", {}).get(name)] for name in names]
    if rival:
        heads += [f"{rival['model']}:{rival['version']}", "DIFFERENCE", "95% INTERVAL"]
        for name, line in zip(names, lines, strict=True):
            difference = rival["differences"].get(name, {})
            interval = " to ".join(map(spelled, difference.get("interval") or ())) or None
            line += [rival["metrics"].get(name), difference.get("value"), interval]
    write_table(heads, ([line[0], *map(spelled, line[1:])] for line in lines))
    verdict = rival and (f"{rival['better']} is better" if rival["better"] else "No clear difference")
    write_line(f"{found['n_samples']:,} rows." + (f" {verdict}, by {rival['metric']}." if rival else ""))
    if "importances" in found:
        write_line("")
        heads = ["COLUMN", f"LOSS IN {found['importance_metric'].upper()}", "SHARE"]
        _write_first(
            heads, [(str(each["column"]), each["importance"], each["share"]) for each in found["importances"]]
        )


def _drift(session: Session, arguments: Namespace) -> None:
    if arguments.X == arguments.Y == "-":
        raise UsageError("Standard input can be X or Y, not both.")
    X, Y = source(arguments.X), None if arguments.Y is None else source(arguments.Y)
    session.may_create_store = "model" not in arguments
    found = session.client.drift(X, Y, **chosen(arguments))
    session.show(found, _describe_drift)
    if found["drifted"] and "fail" in arguments:
        sys.stdout.flush()  # Now, while a failure can still be reported.
        raise Drifted


def _describe_drift(found: Drift) -> None:
    verdict = "Drift" if found["drifted"] else "No drift"
    write_line(
        f"{verdict}: p = {found['p_value']:g}, {found['n_samples']:,} rows against {found['n_reference']:,}."
    )
    lines = [
        (
            str(each["name"]),
            "yes" if each["drifted"] else "no",
            each["p_value"],
            each["distance"],
            *(spelled(each.get(side)) for side in ("before", "now")),
        )
        for each in found["columns"]
    ]
    _write_first(["COLUMN", "MOVED", "P", "DISTANCE", "BEFORE", "NOW"], lines)


def _inspect(session: Session, arguments: Namespace) -> None:
    rows, session.may_create_store = source(arguments.file), True
    session.show(session.client.inspect(rows, **chosen(arguments)), _describe_table)


def _describe_table(found: Inspection) -> None:
    cells = iter(found["rows"][0] if found["rows"] else ())
    lines = [
        (
            str(each["name"] or each["position"]),
            each["type"],
            each.get("n_missing"),
            each.get("n_distinct"),
            each.get("reason") or spelled(next(cells, None))[:40],
        )
        for each in found["columns"]
    ]
    write_table(["COLUMN", "TYPE", "MISSING", "DISTINCT", "EXAMPLE"], lines)
    guess = "" if found["target"] is None else f" The labels may be in column {found['target']}."
    write_line(f"{found['n_rows']:,} rows.{guess}")


def _write_first(heads: list[str], lines: list[Any]) -> None:
    write_table(heads, lines[:_MOST_COLUMNS])
    if len(lines) > _MOST_COLUMNS:
        write_line(f"and {len(lines) - _MOST_COLUMNS:,} more, which --json lists")
