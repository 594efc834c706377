"""A leg is some of a search's paths on one fold. It and its result are JSON, so it can be run anywhere."""

from typing import Any, Protocol, TypedDict

from kernelsvm.errors import FieldError, Invalid
from kernelsvm.learning.tuning.grid import Trial


class Leg(TypedDict):
    fold: int
    paths: list[list[int]]  # Each trial by its place in the search's list.


LegResult = list[dict[str, Any]]  # A record for each of the leg's trials, in order.


class Crew(Protocol):
    """Whoever can run legs side by side, each with `training.run_leg`."""

    def crew_size(self) -> int:
        """How many legs could run just now."""

    def run_legs(self, legs: list[Leg], seconds_left: float) -> list[LegResult | None]:
        """None for a leg that was not run."""


def share_out(seconds: list[float], n_shares: int) -> list[list[int]]:
    """Positions, dealt longest first to the share with the least so far. Each share keeps their order."""
    shares: list[list[int]] = [[] for _ in range(min(n_shares, len(seconds)))]
    for at in sorted(range(len(seconds)), key=lambda at: -seconds[at]):
        min(shares, key=lambda share: (sum(seconds[each] for each in share), len(share))).append(at)
    return [sorted(share) for share in shares]


def record_of(trial: Trial, fold: int) -> dict[str, Any]:
    error = trial.error and [trial.error.message, trial.error.code, trial.error.errors]
    record = {"state": trial.state, "error": error, "cpu_seconds": trial.cpu_seconds}
    return record | ({"score": trial.scores[fold]} if fold in trial.scores else {})


def apply_record(record: dict[str, Any], trial: Trial, fold: int) -> None:
    trial.state, trial.cpu_seconds = record["state"], record["cpu_seconds"]
    if "score" in record:
        trial.scores[fold] = record["score"]
    if record["error"]:
        message, code, errors = record["error"]
        trial.error = Invalid(message, code=code, errors=[FieldError(*each) for each in errors])
