"""What the clients asked for and were told, and each way in which the service has contradicted it."""

import re
import time
from dataclasses import dataclass, field

import numpy as np

from tests.crashes.shelves import NAMES, Shelf

MODELS = ("left", "right")
ALIAS = "live"
WIDTH = 8
PROBES = [[-2.0] * WIDTH, [2.0] * WIDTH, [-1.0] * WIDTH]


@dataclass
class Order:
    """One training request. Its labels hold its number, so a prediction shows whose model answered."""

    number: int
    model: str
    seed: int
    sent_at: float = field(default_factory=time.monotonic)
    ended_at: float = float("inf")
    job_id: str | None = None
    outcome: str | None = None  # "succeeded", or the code of the job's error.
    version: int | None = None
    deletion: str | None = None  # "sent", then "done".

    def body(self):
        random = np.random.default_rng([self.seed, self.number])
        sides = np.arange(random.choice([10, 200, 1000])) % 2
        rows = random.normal(size=(len(sides), WIDTH)) + (4 * sides - 2)[:, None]
        tune = {"tune": {"C": [1, 4], "folds": 2}} if random.random() < 0.15 else {}
        labels = [self.labels()[side] for side in sides]
        return {"model": self.model, "X": rows.round(3).tolist(), "y": labels, **tune}

    def labels(self):
        """The right answers to `PROBES`."""
        return [f"{side}-{self.number}" for side in ("low", "high", "low")]


class Ledger:
    def __init__(self):
        self.orders = {}
        self.faults = []
        self.n_promotions = 0
        self.shelves = [Shelf(name, self.expect) for name in NAMES]
        # The version of the last acknowledged promotion, and those of any unanswered ones since.
        self.promoted = {model: {None} for model in MODELS}
        self._answers = {}  # (model, version) -> the first answer that it gave.
        self._versions = {}  # An order's number -> the version that was first seen to hold its model.

    def expect(self, holds, fault):
        if not holds and fault not in self.faults:
            self.faults.append(fault)
        return holds

    def note_job(self, order, job_id):
        order.job_id = order.job_id or job_id
        self.expect(order.job_id == job_id, f"order {order.number} became two jobs")

    def note_end(self, order, outcome, version):
        if order.outcome is None:
            order.version, order.outcome, order.ended_at = version, outcome, time.monotonic()
        same = (order.outcome, order.version) == (outcome, version)
        self.expect(same, f"order {order.number} ended as {order.outcome}, and then as {outcome} {version}")

    def note_prediction(self, model, version, reply):
        """The order whose model answered, if any did."""
        name = f"{model}:{version}"
        if not self.expect(reply.ok, f"{name} does not predict: {reply.json().get('code')}"):
            return None
        answer = {key: reply.json()[key] for key in ("version", "predictions", "scores")}
        order = self.orders[int(re.sub(r"\D", "", answer["predictions"][0]))]
        right = (order.model, version, order.labels()) == (model, answer["version"], answer["predictions"])
        self.expect(right, f"{name} predicts wrongly: {answer}")
        first = self._answers.setdefault((model, version), answer)
        self.expect(first == answer, f"{name} answered {first}, and then {answer}")
        once = self._versions.setdefault(order.number, version) == version
        self.expect(once, f"order {order.number} gave two versions")
        return order
