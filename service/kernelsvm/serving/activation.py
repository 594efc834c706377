"""Whether a new version takes over a model's bare name, and what its card says about that."""

from contextlib import suppress
from typing import Any

from kernelsvm.errors import Notice
from kernelsvm.options.training import DEFAULT_MODEL
from kernelsvm.storage.registry.models import Activation, Active

_OWN_WARNINGS = ("not_activated", "default_replaced")
# On fewer rows, cross-validation is too rough to hold a version back.
_ROWS_TO_TRUST_CV = 50
_LEAST_GAIN = 0.01


def decide_activation(model: str, card: dict[str, Any], activate: bool, active: Active | None) -> Activation:
    """`active` is the version that the bare name means now."""
    if not activate or active is None:
        return Activation(card, activate)
    if not card["solver"]["converged"] or (_has_learned(active.card) and not _has_learned(card)):
        fault = "is no better than a constant answer" if card["solver"]["converged"] else "did not converge"
        message = (
            f"The fit {fault}, so '{model}' still means version {active.number}. "
            "Ask for this version by its number to use it all the same."
        )
        return Activation(_warned(card, Notice("not_activated", message)), activate=False)
    if model == DEFAULT_MODEL:
        message = (
            f"This replaces the model '{model}'; the one before is still '{model}:{active.number}'. "
            "Give each model a name in `model` to keep them apart."
        )
        card = _warned(card, Notice("default_replaced", message))
    return Activation(card, activate=True)


def _has_learned(card: dict[str, Any]) -> bool:
    """Whether it beats a constant answer on its training rows, and on held-out rows by more than chance."""
    metrics, n_rows = card["metrics"], card["n_samples"]
    margins = {"train": _LEAST_GAIN} | ({"cv": n_rows**-0.5} if n_rows >= _ROWS_TO_TRUST_CV else {})
    return all(_beats_constant(metrics[name], margin) for name, margin in margins.items() if name in metrics)


def _beats_constant(scores: dict[str, Any], margin: float) -> bool:
    """An imported card may hold anything, and what it lacks does not count against it."""
    with suppress(KeyError, TypeError, ZeroDivisionError):
        if "r2" not in scores:
            return bool(scores["balanced_accuracy"] > 1 / len(scores["classes"]) + margin)
        # One wild target takes all of r2 from a good model, and nearly all of its lead in mae.
        return bool(
            (scores["r2"] or 0) > _LEAST_GAIN or scores["mae"] < (1 - 1e-9) * scores["baseline"]["mae"]
        )
    return True


def as_fitted(card: dict[str, Any]) -> dict[str, Any]:
    """Without what `decide_activation` added, which is true only of this registry."""
    return {**card, "warnings": [each for each in card["warnings"] if each["code"] not in _OWN_WARNINGS]}


def _warned(card: dict[str, Any], notice: Notice) -> dict[str, Any]:
    return {**card, "warnings": [*card["warnings"], notice._asdict()]}
