import pytest

from kernelsvm.errors import Conflict, Invalid
from kernelsvm.kernels.builtin.histograms import NegativeCount
from kernelsvm.kernels.parameters import BadParameter
from kernelsvm.storage.artifacts import Artifact
from kernelsvm.storage.registry.models import Activation
from tests import either_database
from tests.either_database import race

services, settings = either_database.services, either_database.settings


def add(services, job_id, model="m", key=None):
    with services.database.transaction() as connection:
        return services.job_log.add(connection, job_id, model, {}, key)


def publish(services, job_id):
    return services.registry.publish("m", job_id, Artifact(job_id, "", 1), lambda _: Activation({}, True))


def test_a_job_that_is_cancelled_as_it_publishes_does_one_or_the_other(services):
    for job_id in map(str, range(30)):
        add(services, job_id)
        number, _ = race(lambda j=job_id: publish(services, j), lambda j=job_id: services.job_log.cancel(j))
        job, version = services.job_log.find(job_id), services.registry.published_by(job_id)
        if isinstance(number, Conflict):
            assert (job.state, job.version, version) == ("cancelled", None, None)
        else:
            assert (job.state, job.version, version.number) == ("succeeded", number, number)


def test_a_job_that_has_published_can_no_longer_fail(services):
    add(services, "a")
    publish(services, "a")
    services.job_log.fail("a", Invalid("late"))
    job = services.job_log.find("a")
    assert (job.state, job.version, job.error) == ("succeeded", 1, None)


@pytest.mark.parametrize(
    "error", [Invalid("no"), BadParameter("kernel", "is wrong", "invalid_formula"), NegativeCount("below 0")]
)
def test_a_failed_job_keeps_the_kind_of_its_error_and_so_its_status(services, error):
    add(services, "a")
    services.job_log.fail("a", error)
    stored = services.job_log.find("a").error
    assert (type(stored), stored.code, stored.message) == (Invalid, error.code, error.message)


def test_a_cancelled_job_never_starts_or_publishes_even_once_it_is_forgotten(services):
    add(services, "a")
    services.job_log.cancel("a")
    assert not services.job_log.start("a")
    with pytest.raises(Conflict):
        publish(services, "a")
    services.registry.loose_files.note("a", "a")
    services.job_log.forget(["a"])
    with pytest.raises(Conflict):
        publish(services, "a")
    assert services.registry.latest_number("m") is None


def test_racing_jobs_with_one_key_are_one_job(services):
    jobs = race(*(lambda at=at: add(services, f"job{at}", key="k") for at in range(8)))
    assert {job.id for job in jobs} == {services.job_log.with_key("k").id}
    assert services.job_log.counts() == {
        "queued": 1,
        "running": 0,
        "succeeded": 0,
        "failed": 0,
        "cancelled": 0,
    }
