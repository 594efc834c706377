from concurrent.futures import ThreadPoolExecutor

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from kernelsvm.errors import KernelSVMError
from kernelsvm.storage.artifacts import Artifact
from kernelsvm.storage.registry import Release
from kernelsvm.storage.schema import metadata, versions


def publish(services, model, job_id, activate=True):
    def release(active):
        return Release({"before": active}, activate)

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


def test_a_version_that_was_active_before_the_upgrade_can_be_fallen_back_to(services):
    publish(services, "m", "a")
    publish(services, "m", "b", activate=False)
    with services.database.transaction() as connection:
        connection.exec_driver_sql("ALTER TABLE model_versions DROP COLUMN activated")
        connection.exec_driver_sql("UPDATE kernelsvm_migrations SET version_num = '001'")
    services.database.migrate()
    assert services.registry.remove("m", publish(services, "m", "c")).active_version == 1
