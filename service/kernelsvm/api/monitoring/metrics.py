"""Counts of requests, in memory that the web workers share.

Each worker adds to a slot of its own, so no lock spans processes, and one that is killed leaves none held.
Its successor goes on from the numbers that it finds, so no total falls. prometheus-client's multiprocess mode
would leave files behind for every worker that ever lived.
"""

import mmap
import threading
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from http import HTTPStatus
from itertools import accumulate
from typing import Any, NamedTuple

import numpy as np
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, HistogramMetricFamily, Metric
from prometheus_client.utils import floatToGoString

from kernelsvm.api.application import this_app
from kernelsvm.usecases.health import Health

COUNTS = "kernelsvm.counts"
# During a reload, old workers and new ones live side by side.
SLOTS_FOR_EACH_WORKER = 4
BOUNDS_SECONDS = (0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 120)
# A route's numbers are one for each status, one for each bucket of time, and the sum of the times.
_STATUSES = {status.value: at for at, status in enumerate(HTTPStatus)}
_BUCKETS = len(_STATUSES)
_SECONDS = _BUCKETS + len(BOUNDS_SECONDS) + 1
_WIDTH = _SECONDS + 1
# These are there from the start, at 0: a rate takes no notice of a series' first value.
_ALERTING = (429, 500, 503)
_BOUNDS = [*map(floatToGoString, BOUNDS_SECONDS), "+Inf"]


class Route(NamedTuple):
    method: str
    template: str


UNMATCHED = Route("other", "unmatched")


class Totals(NamedTuple):
    route: Route
    by_status: dict[int, float]
    within_bounds: list[float]  # Cumulative, and one longer than the bounds.
    seconds: float


class Counts:
    """Made before the workers fork."""

    def __init__(self, routes: Sequence[Route], n_slots: int) -> None:
        self._starts = {route: at * _WIDTH for at, route in enumerate([*routes, UNMATCHED])}
        size = len(self._starts) * _WIDTH + 1  # The last number is the rows predicted.
        self._slots = np.frombuffer(mmap.mmap(-1, 8 * size * n_slots)).reshape(n_slots, size)
        self._lock = threading.Lock()
        self.use_slot(0)

    def use_slot(self, slot: int) -> None:
        self._own: Any = self._slots[slot % len(self._slots)].data

    def add_request(self, route: Route, status: int, seconds: float) -> None:
        own, start = self._own, self._starts[route]
        bucket = _BUCKETS + bisect_left(BOUNDS_SECONDS, seconds)
        with self._lock:
            own[start + _STATUSES[status]] += 1
            own[start + bucket] += 1
            own[start + _SECONDS] += seconds

    def add_rows(self, n_rows: int) -> None:
        with self._lock:
            self._own[-1] += n_rows

    def rows(self) -> float:
        return float(self._slots[:, -1].sum())

    def requests(self) -> Iterator[Totals]:
        """Over all workers, living or not."""
        lines = self._slots[:, :-1].sum(axis=0).reshape(-1, _WIDTH).tolist()
        for route, line in zip(self._starts, lines, strict=True):
            by_status = {} if route.method == "OPTIONS" else dict.fromkeys(_ALERTING, 0.0)
            if by_status := by_status | {status: line[at] for status, at in _STATUSES.items() if line[at]}:
                yield Totals(route, by_status, list(accumulate(line[_BUCKETS:_SECONDS])), line[_SECONDS])


def counts() -> Counts:
    return this_app().extensions[COUNTS]


class Scrape(NamedTuple):
    """A prometheus-client collector. No label holds a caller's text."""

    counts: Counts
    health: Health
    budget_bytes: int

    def collect(self) -> Iterator[Metric]:
        yield from _requests(self.counts)
        yield CounterMetricFamily("kernelsvm_predicted_rows", "Rows predicted.", self.counts.rows())
        yield from _gauges(self.health)
        yield GaugeMetricFamily("kernelsvm_memory_budget_bytes", "For requests and fits.", self.budget_bytes)


def _requests(counts: Counts) -> Iterator[Metric]:
    labels = ["method", "route"]
    requests = CounterMetricFamily("kernelsvm_requests", "Requests answered.", labels=[*labels, "status"])
    times = HistogramMetricFamily(
        "kernelsvm_request_duration_seconds", "From a request's headers to its reply's.", labels=labels
    )
    for route, by_status, within_bounds, seconds in counts.requests():
        for status, count in by_status.items():
            requests.add_metric([*route, str(status)], count)
        if within_bounds[-1]:
            times.add_metric(route, list(zip(_BOUNDS, within_bounds, strict=True)), seconds)
    yield from (requests, times)


def _gauges(health: Health) -> Iterator[Metric]:
    """What the database did not say is left out: a 0 would be a claim."""
    meaning = "1 if it answered in time, and takes writes."
    up = GaugeMetricFamily("kernelsvm_dependency_up", meaning, labels=["dependency"])
    up.add_metric(["database"], health.database == "ok")
    up.add_metric(["store"], health.store == "ok")
    yield up
    if health.training_workers is not None:
        yield GaugeMetricFamily(
            "kernelsvm_training_workers", "Live training workers.", health.training_workers
        )
    if health.jobs is not None:
        jobs = GaugeMetricFamily("kernelsvm_jobs", "Jobs that are remembered, by state.", labels=["state"])
        for state, count in health.jobs.items():
            jobs.add_metric([state], count)
        yield jobs
    if health.collections is not None:
        n_collections, n_items, n_bytes = health.collections
        yield GaugeMetricFamily("kernelsvm_collections", "Collections.", n_collections)
        yield GaugeMetricFamily("kernelsvm_collection_items", "Items in all collections.", n_items)
        yield GaugeMetricFamily("kernelsvm_collection_bytes", "Of their files, replaced ones too.", n_bytes)
    if health.claimed_bytes is not None:
        claimed = GaugeMetricFamily("kernelsvm_memory_claimed_bytes", "Of the budget.", labels=["by"])
        for holder, n_bytes in health.claimed_bytes.items():
            claimed.add_metric([holder], n_bytes)
        yield claimed
