"""The counts and the health of the service, as Prometheus reads them."""

from collections.abc import Iterator
from typing import NamedTuple

from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, HistogramMetricFamily, Metric
from prometheus_client.utils import floatToGoString

from kernelsvm.api.counts import BOUNDS_SECONDS, Counts
from kernelsvm.usecases.health import Health

_BOUNDS = [*map(floatToGoString, BOUNDS_SECONDS), "+Inf"]


class Scrape(NamedTuple):
    """A prometheus-client collector. No label holds a caller's text."""

    counts: Counts
    health: Health

    def collect(self) -> Iterator[Metric]:
        yield from _requests(self.counts)
        yield CounterMetricFamily("kernelsvm_predicted_rows", "Rows predicted.", self.counts.rows())
        yield from _gauges(self.health)


def _requests(counts: Counts) -> Iterator[Metric]:
    labels = ["method", "route"]
    requests = CounterMetricFamily("kernelsvm_requests", "Requests answered.", labels=[*labels, "status"])
    times = HistogramMetricFamily(
        "kernelsvm_request_duration_seconds", "From a request's headers to its reply's.", labels=labels
    )
    for route, by_status, within_bounds, seconds in counts.requests():
        for status, count in by_status.items():
            requests.add_metric([*route, str(status)], count)
        times.add_metric(route, list(zip(_BOUNDS, within_bounds, strict=True)), seconds)
    yield from (requests, times)


def _gauges(health: Health) -> Iterator[Metric]:
    """What the database did not say is left out: a 0 would be a claim."""
    up = GaugeMetricFamily("kernelsvm_dependency_up", "1 if it answered in time.", labels=["dependency"])
    up.add_metric(["database"], health.database)
    up.add_metric(["store"], health.store)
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
