from concurrent.futures import ThreadPoolExecutor

import pytest
from alembic import command
from alembic.autogenerate import compare_metadata
from alembic.config import Config
from alembic.migration import MigrationContext

from kernelsvm.errors import Conflict, KernelSVMError, NotFound
from kernelsvm.serving.services import Services
from kernelsvm.storage.artifacts import Artifact
from kernelsvm.storage.database.schema import metadata, models, versions
from kernelsvm.storage.opening import open_database
from kernelsvm.storage.registry.models import Activation
from tests import either_database
from tests.either_database import race

services, settings = either_database.services, either_database.settings


def publish(services, model, job_id, activate=True):
    def release(active):
        return Activation({"before": active and active.number}, activate)

    return services.registry.publish(model, job_id, Artifact(job_id, "digest", 1), release)


def test_the_migrations_build_the_declared_schema(services):
    def ours(name, kind, _parents):
        return kind != "table" or name in metadata.tables

    with services.database.transaction() as connection:
        context = MigrationContext.configure(connection, opts={"include_name": ours})
        assert compare_metadata(context, metadata) == []


def test_a_registry_from_a_newer_release_is_refused(services):
    with services.database.transaction() as connection:
        connection.exec_driver_sql("UPDATE kernelsvm_migrations SET version_num = '999'")
    with pytest.raises(KernelSVMError, match="newer release"):
        services.database.migrate()


def test_racing_jobs_that_each_publish_twice_get_one_version_each(services):
    with ThreadPoolExecutor(8) as pool:
        numbers = list(pool.map(lambda at: publish(services, "m", f"job{at // 2}"), range(40)))
    assert numbers[::2] == numbers[1::2]
    assert sorted(numbers[::2]) == list(range(1, 21))
    assert [services.registry.find("m", n).card["before"] for n in range(1, 21)] == [None, *range(1, 20)]


def test_a_number_is_not_reused_once_its_version_is_gone(services):
    publish(services, "m", "a")
    with services.database.transaction() as connection:
        connection.execute(versions.delete())
    assert publish(services, "m", "b") == 2


def test_a_page_has_the_active_version_of_each_model_or_else_the_latest(services):
    for at, (model, activate) in enumerate(
        [("b", False), ("b", False), ("a", True), ("a", False), ("c", True)]
    ):
        publish(services, model, f"job{at}", activate)
    listed, total = services.registry.page(0, 2)
    assert [(each.model, each.number, each.active) for each in listed] == [("a", 1, True), ("b", 2, False)]
    assert total == 3
    assert [each.model for each in services.registry.page(2, 2)[0]] == ["c"]
    assert services.registry.page(10**30, 2) == ([], 3)


def test_a_version_that_was_active_before_the_upgrade_can_be_fallen_back_to(settings):
    settings.store.mkdir()
    config = Config()
    config.set_main_option("script_location", "kernelsvm.storage.database:migrations")
    with open_database(settings).transaction() as connection:
        config.attributes["connection"] = connection
        command.upgrade(config, "001")
        connection.execute(models.insert().values(name="m", last_version=2, active_version=1))
        row = {"model": "m", "artifact_key": "k", "sha256": "", "size_bytes": 1, "card": {}, "created_at": ""}
        connection.execute(versions.insert(), [row | {"version": 1}, row | {"version": 2}])
    services = Services(settings)
    assert services.registry.remove("m", publish(services, "m", "c")).active_version == 1


def test_names_sort_and_cards_read_alike_in_both_databases(services):
    card = {"z": float("inf"), "a": ["\x00é", 10**30, 0.1]}
    for name in ("b", "a_b", "B", "a.c"):
        services.registry.publish(name, name, Artifact(name, "", 1), lambda _: Activation(card, True))
    listed, _ = services.registry.page(0, 10)
    assert [each.model for each in listed] == ["B", "a.c", "a_b", "b"]
    assert list(listed[0].card.items()) == [("z", None), ("a", card["a"])]


def test_racing_moves_of_an_alias_each_learn_the_one_before(services):
    numbers = [publish(services, "m", f"job{at}") for at in range(8)]
    before = race(*(lambda n=n: services.registry.point("m", "live", n) for n in numbers))
    last = services.registry.find_alias("m", "live")
    assert {*before, last.number} == {None, *numbers}
    assert last.aliases == ["live"]


def test_of_a_racing_promotion_and_deletion_exactly_one_wins(services):
    for at in range(20):
        n = publish(services, "m", f"job{at}")
        moved, deleted = race(
            lambda n=n: services.registry.point("m", f"a{n}", n), lambda n=n: services.registry.remove("m", n)
        )
        assert isinstance(moved, NotFound) != isinstance(deleted, Conflict)
        assert (services.registry.find_alias("m", f"a{n}") is not None) == isinstance(deleted, Conflict)


def test_trimming_spares_the_newest_the_active_and_the_aliased(services):
    for at in range(7):
        publish(services, "m", f"job{at}", activate=at < 3)
    publish(services, "other", "job")
    services.registry.point("m", "live", 2)
    services.registry.point("other", "live", 1)
    assert [each.number for each in services.registry.trim("m", 2)] == [1, 4, 5]
    assert [each.number for each in services.registry.page_of_versions("m", 0, 10)[0]] == [7, 6, 3, 2]
    assert services.registry.find("m").number == 3
    assert services.registry.trim("m", 2) == []
