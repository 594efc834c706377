"""The cards of models and collections, for people. `--json` has the rest."""

import json
from collections.abc import Sequence
from typing import Any

from kernelsvm.cli.output import spelled, write_table
from kernelsvm.client.results import CollectionCard, ModelCard

_MOST_LISTED = 12
_HEADLINES = ("accuracy", "r2", "outlier_share")


def describe_model(card: ModelCard) -> None:
    solver, tuning = card["solver"], card["tuning"]
    used = [column for column in card["columns"] if column["type"] != "unused"]
    outcome = "converged" if solver["converged"] else "NOT converged"
    facts = {
        "model": reference(card) + ("" if card["active"] else " (not active)"),
        "aliases": _listed(card["aliases"]),
        "task": card["task"] + (", with probabilities" if card["probability"] else ""),
        "classes": _listed(
            [each if isinstance(each, str) else json.dumps(each) for each in card["classes"] or ()]
        ),
        "columns": _listed([each["name"] for each in used if each["name"]]) or f"{len(used):,}",
        "rows": f"{card['n_samples']:,}, of which {card['n_support_vectors']:,} are support vectors",
        "kernel": json.dumps(card["kernel"], ensure_ascii=False),
        "important": _listed(
            [
                f"{each['column']} {each['share']:.0%}"
                for each in card.get("importances", ())
                if each["share"] >= 0.005
            ]
        ),
        "loss": "squared" if card.get("loss") == "squared" else None,
        **{name: _short(card.get(name)) for name in ("C", "nu", "epsilon")},
        "scale": card["scale"],
        "tuning": tuning and _search(tuning),
        "train": _scores(card["metrics"].get("train")),
        "cv": _scores(card["metrics"].get("cv")),
        "held out": _scores(card["metrics"].get("held_out")),
        "solver": f"{solver['name']}, {outcome} in {solver['seconds']:.3f} s",
        "created": moment(card["created_at"]),
    }
    write_table(None, [(name, fact) for name, fact in facts.items() if fact])


def describe_collection(card: CollectionCard) -> None:
    used = [column for column in card["columns"] if column["type"] != "unused"]
    facts = {
        "collection": card["collection"],
        "items": f"{card['n_items']:,}",
        "id": _short(card["id"]),
        "compared": _listed([f"{each['name']} ({each['type']})" for each in used if each["name"]])
        or f"{len(used):,} columns",
        "kept": _listed(card["keep"]),
        "kernel": json.dumps(card["kernel"], ensure_ascii=False),
        "model": card["model"],
        "updated": moment(card["updated_at"]),
    }
    write_table(None, [(name, fact) for name, fact in facts.items() if fact])


def list_models(cards: Sequence[ModelCard]) -> None:
    heads = "MODEL", "ACTIVE", "ALIASES", "TASK", "KERNEL", "ROWS", "SCORE", "CREATED"
    write_table(heads, map(_line, cards))


def reference(card: ModelCard) -> str:
    return f"{card['model']}:{card['version']}"


def moment(stamp: str | None) -> str | None:
    return stamp and f"{stamp[:16].replace('T', ' ')} UTC"


def _line(card: ModelCard) -> tuple[Any, ...]:
    rows = next((name for name in ("cv", "held_out") if card["metrics"].get(name)), "train")
    scores = card["metrics"].get(rows) or {}
    return (
        reference(card),
        "yes" if card["active"] else "no",
        ",".join(card["aliases"]) or None,
        card["task"],
        card["kernel"]["type"],
        card["n_samples"],
        next((f"{rows} {name} {spelled(scores[name])}" for name in _HEADLINES if name in scores), None),
        moment(card["created_at"]),
    )


def _search(tuning: dict[str, Any]) -> str:
    return (
        f"{len(tuning['trials']):,} trials by {tuning['metric']}{'' if tuning['finished'] else ', cut short'}"
    )


def _scores(scores: dict[str, Any] | None) -> str:
    figures = (scores or {}).items()
    return ", ".join(f"{name} {spelled(value)}" for name, value in figures if isinstance(value, float))


def _short(value: Any) -> str | None:
    return f"{value:g}" if isinstance(value, int | float) else value


def _listed(items: Sequence[str]) -> str:
    more = len(items) - _MOST_LISTED
    return ", ".join(items[:_MOST_LISTED]) + (f" and {more:,} more" if more > 0 else "")
