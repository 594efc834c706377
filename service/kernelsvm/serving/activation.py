"""Whether a new version takes over a model's bare name, and what its card says about that."""

from typing import Any

from kernelsvm.errors import Notice
from kernelsvm.options.training import DEFAULT_MODEL
from kernelsvm.storage.registry.models import Activation

_OWN_WARNINGS = ("not_activated", "default_replaced")


def decide_activation(model: str, card: dict[str, Any], activate: bool, active: int | None) -> Activation:
    """`active` is the version that the bare name means now."""
    if not activate or active is None:
        return Activation(card, activate)
    if not card["solver"]["converged"]:
        message = (
            f"The fit did not converge, so '{model}' still means version {active}. "
            "Ask for this version by its number to use it all the same."
        )
        return Activation(_warned(card, Notice("not_activated", message)), activate=False)
    if model == DEFAULT_MODEL:
        message = (
            f"This replaces the model '{DEFAULT_MODEL}'; the one before is still '{DEFAULT_MODEL}:{active}'. "
            "Give each model a name in `model` to keep them apart."
        )
        card = _warned(card, Notice("default_replaced", message))
    return Activation(card, activate=True)


def as_fitted(card: dict[str, Any]) -> dict[str, Any]:
    """Without what `decide_activation` added, which is true only of this registry."""
    return {**card, "warnings": [each for each in card["warnings"] if each["code"] not in _OWN_WARNINGS]}


def _warned(card: dict[str, Any], notice: Notice) -> dict[str, Any]:
    return {**card, "warnings": [*card["warnings"], notice._asdict()]}
