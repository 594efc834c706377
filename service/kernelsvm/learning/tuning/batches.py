"""A batch of a search's candidates, scored on one fold. It is JSON, so any worker can run it."""

from typing import Any, Protocol, TypedDict

from kernelsvm.errors import FieldError, Invalid
from kernelsvm.learning.tuning.grid import Trial


class Batch(TypedDict):
    fold: int
    paths: list[list[int]]  # Each is one kernel by rising C, as positions in the search's list of trials.


BatchResult = list[dict[str, Any]]  # A record for each of the batch's trials, in order.


class WorkerPool(Protocol):
    """Runs batches in parallel, each with `training.run_batch`."""

    def pool_size(self) -> int:
        """How many batches could run just now."""

    def run_batches(self, batches: list[Batch], seconds_left: float) -> list[BatchResult | None]:
        """None for a batch that was not run."""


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
