"""What the store promises, on SQLite and on PostgreSQL."""

import sys
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np
import pytest

from kernelsvm.collection import segments
from kernelsvm.errors import Unavailable
from kernelsvm.jobs.cleanup import sweep
from kernelsvm.serving.collections import files, merging
from kernelsvm.storage import artifacts
from kernelsvm.storage.blobs.folder import FolderStore
from kernelsvm.storage.registry import job_log
from tests import either_database
from tests.collection.local import Local

settings = either_database.settings
ROWS = [{"name": "first secret", "x": 0}, {"name": "second hidden", "x": 1}]


@pytest.fixture
def local(settings):
    made = Local(settings)
    made.put(ROWS, show=["name"])
    yield made
    made.services.database.engine.dispose()


def stored_bytes(local):
    return b"".join(path.read_bytes() for path in local.settings.store.rglob("*") if path.is_file())


def test_writers_at_once_lose_nothing(local, small_segments):
    replicas = [local, Local(local.settings)]

    def write(writer):
        for at in range(12):
            reply = replicas[writer % 2].upsert(
                [{"name": "a", "x": writer}] * 2, ids=[f"{writer}-{at}", f"shared-{at % 3}"]
            )
            added.append(reply["n_added"])
            if at % 4 == 3:
                replicas[writer % 2].delete([f"{writer}-{at - 1}"])

    added = []
    either_database.race(*(partial(write, writer) for writer in range(4)))
    expected = {0, 1, *(f"shared-{at}" for at in range(3))} | {
        f"{w}-{at}" for w in range(4) for at in range(12) if at % 4 != 2
    }
    assert sorted(map(str, expected)) == sorted(str(each["id"]) for each in Local(local.settings).items())
    assert sum(added) == 4 * 12 + 3


def test_a_change_during_a_merge_survives_it(local, monkeypatch):
    local.upsert([{"name": "more", "x": at} for at in (2, 3, 4)], ids=[2, 3, 4])
    local.delete([2])
    manifest, write = local.services.collections.manifest("c"), merging.Writer.write

    def write_and_meddle(*arguments):
        monkeypatch.setattr(merging.Writer, "write", write)
        local.delete([4])
        local.upsert({"name": "changed", "x": 9}, ids=[0])
        return write(*arguments)

    monkeypatch.setattr(merging.Writer, "write", write_and_meddle)
    for _ in range(2):  # The second finds its sources gone.
        merging.merge(local.services, manifest, manifest.segments)
        assert [each.n_rows for each in local.services.collections.manifest("c").segments] == [4, 1]
        assert [(each["id"], each["row"]["x"]) for each in Local(local.settings).items()] == [
            (1, 1),
            (3, 3),
            (0, 9),
        ]


def test_an_upsert_writes_its_own_rows_and_segments_stay_few(local):
    local.put(np.random.default_rng(0).normal(size=(20_000, 8)), kernel="rbf")
    large = local.services.collections.manifest("c").segments[0]
    for at in range(64):
        local.upsert([[at] * 8], ids=[at])
    first, *later = local.services.collections.manifest("c").segments
    assert (first.artifact, first.n_live) == (large.artifact, 20_000 - 64)
    assert (
        len(later) <= 7 and sum(each.artifact.size_bytes for each in later) < large.artifact.size_bytes / 50
    )


def test_the_sweep_merges_what_upserts_could_not(local, monkeypatch):
    monkeypatch.setattr(merging, "_LEAST_MERGED", 99)
    for at in range(2, 30):
        local.upsert(ROWS[:1], ids=[at])
    before = local.items()
    sweep(local.services)
    assert (
        len(local.services.collections.manifest("c").segments) == 1
        and Local(local.settings).items() == before
    )


def test_a_large_segment_is_mapped_and_a_warm_search_asks_nobody(local, monkeypatch):
    local.put(np.random.default_rng(0).normal(size=(20_000, 8)), kernel="rbf")
    found = local.found([[0] * 8])
    key = local.services.collections.manifest("c").segments[0].artifact.key
    assert key in Path("/proc/self/maps").read_text()
    monkeypatch.setattr(artifacts, "load", None)
    monkeypatch.setattr(local.services.collections, "manifest", None)
    assert local.found([[0] * 8]) == found


def test_a_kernels_copies_that_outgrow_the_cache_push_no_file_out(local, monkeypatch):
    monkeypatch.setattr(segments, "MOST_ITEMS", 2000)
    monkeypatch.setattr(files, "_MAPPED_BYTES", 1000)
    rows = np.random.default_rng(0).normal(size=(8000, 10))
    local.put(rows, kernel="laplacian", scale="standard")
    small = Local(replace(local.settings, model_cache_bytes=750_000))
    assert small.search(rows[::999]) == local.search(rows[::999])
    assert 0 < sum(key.what == "read" for key in small.services.models.keys()) < 4  # noqa: SIM118
    monkeypatch.setattr(artifacts, "load", None)
    assert small.found(rows[-1:])[0] == 7999


def test_a_deleted_item_leaves_the_files_once_they_have_lingered(local):
    local.delete([0])
    sweep(local.services)
    assert b"first secret" in stored_bytes(local)
    sweep(local.services, grace_seconds=0)
    assert b"first secret" not in stored_bytes(local) and b"second hidden" in stored_bytes(local)
    assert local.found({"x": 0}) == [1] and len(local.files()) == 2


def test_a_deleted_collection_is_in_no_file_and_no_process(local):
    other = Local(local.settings)
    local.put(ROWS[::-1])
    local.duplicates(0)
    failed = local.finish(local.submit([{"t": "first secret" * 200}], kernel="subsequence"))
    assert "first secret" in failed["error"]["detail"] and other.found({"x": 0})
    assert local.call("DELETE", "/collections/c")["n_deleted"] == 2
    assert local.files() == [] and b"first secret" not in stored_bytes(local)
    assert "secret" not in str(local.call("GET", "/jobs"))
    assert other.search({"x": 0}, 404)["code"] == "collection_not_found"
    other.services.manifests.review()
    assert other.services.models.keys() == []


@pytest.mark.parametrize("how", [{"query_string": "ids=0"}, {"json": {"ids": [0]}}])
def test_a_deletion_that_names_items_does_not_drop_them_all(local, how):
    local.call("DELETE", "/collections/c", 422, **how)
    assert len(local.items()) == 2


def test_an_emptied_collection_answers_and_fills_again(local):
    local.delete([0, 1])
    assert local.search([{"x": 0}, {"x": 1}])["neighbors"] == [[], []] and local.items() == []
    assert local.duplicates(0)["pairs"] == []
    local.upsert(ROWS[:1], ids=[5])
    assert local.found({"x": 0}) == [5] and local.found(ids=[5]) == []


def test_the_old_rows_answer_until_a_replacement_has_succeeded(local):
    failing, cancelled, earlier, later = (
        local.submit([[at]], kernel="chi2", ids=[at]) for at in (-1, 7, 8, 9)
    )
    local.call("POST", f"/jobs/{cancelled['id']}/cancel")
    assert [local.finish(job)["state"] for job in (failing, cancelled)] == ["failed", "cancelled"]
    assert len(local.items()) == 2
    assert local.finish(later)["result"]["n_items"] == 1
    assert local.finish(earlier)["error"]["code"] == "superseded"
    assert local.found([[1]]) == [9]
    sweep(local.services, grace_seconds=0)
    assert len(local.files()) == 2 and list(local.services.blobs.list("inputs/")) == []


def test_a_host_whose_clock_is_behind_can_still_replace_a_collection(local, monkeypatch):
    monkeypatch.setattr(job_log, "timestamp", partial(job_log.timestamp, 3600))
    assert local.put(ROWS[:1])["n_items"] == 1


def test_a_job_that_died_after_publishing_does_not_publish_again(local, monkeypatch):
    job = local.submit(ROWS[:1])
    with monkeypatch.context() as patch, pytest.raises(SystemExit):
        patch.setattr(local.services.job_log, "succeed", lambda *_: sys.exit(1))
        local.finish(job)
    local.upsert(ROWS[1:], ids=[7])
    assert local.finish(job)["result"]["n_items"] == 2


def test_a_publication_that_is_repeated_brings_no_deleted_collection_back(local, monkeypatch):
    publish = local.services.collections.publish

    def twice(job, made):
        publish(job, made)
        local.call("DELETE", "/collections/c")
        publish(job, made)

    monkeypatch.setattr(local.services.collections, "publish", twice)
    assert local.put(ROWS) is None and local.call("GET", "/collections")["total"] == 0


def test_rows_that_were_read_for_a_replaced_collection_are_refused(local, monkeypatch):
    other, write = Local(local.settings), merging.Writer.write

    def replace_first(*arguments):
        monkeypatch.setattr(merging.Writer, "write", write)
        other.put([[1, 2, 3]])
        return write(*arguments)

    monkeypatch.setattr(merging.Writer, "write", replace_first)
    assert local.upsert(ROWS[:1], 409, ids=[5])["code"] == "collection_replaced"
    assert local.found([[1, 2, 3]]) == [0]


def test_a_full_disk_loses_nothing_and_a_damaged_file_is_reported(local, monkeypatch):
    def full(*_):
        raise OSError(28, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(FolderStore, "create", full)
        assert local.upsert(ROWS[:1], 503, ids=[1])["code"] == "store_unavailable"
        assert local.delete([0])["n_items"] == 1
    assert local.items()[0]["row"] == ROWS[1]
    (local.settings.store / local.services.collections.manifest("c").segments[0].artifact.key).write_bytes(
        b"?"
    )
    assert Local(local.settings).search({"x": 0}, 503)["code"] == "damaged_artifact"
    local.call("DELETE", "/collections/c")


def test_without_the_registry_a_search_warns(local, monkeypatch):
    def down(_name):
        raise Unavailable("down", code="store_unavailable")

    local.found(ROWS[0])
    monkeypatch.setattr(local.services.collections, "manifest", down)
    Local(local.settings).delete([0])
    reply = local.search(ROWS[0])
    assert [each["code"] for each in reply["warnings"]] == ["stale_reference"] and len(
        reply["neighbors"][0]
    ) == 2
    local.upsert(ROWS[:1], 503, ids=[5])


def test_pairs_come_in_pages_and_go_with_their_job(local):
    local.put([[at // 2 * 100] for at in range(10)], kernel="rbf")
    page, pairs, groups = local.duplicates(1, "limit=2"), [], []
    job_id = page["job_id"]
    while page:
        pairs, groups = pairs + [each["ids"] for each in page["pairs"]], groups + page["groups"]
        page = page["next"] and local.call("GET", page["next"])
    assert pairs == groups == [[at, at + 1] for at in range(0, 10, 2)]
    local.call("GET", f"/collections/other/duplicates/{job_id}", 404)
    local.services.job_log.forget([job_id])
    sweep(local.services, grace_seconds=0)
    assert len(local.files()) == 2


def test_limits(local):
    strict = Local(
        replace(local.settings, max_collection_items=5, max_reply_cells=12, max_request_work=10**7)
    )
    assert (
        strict.submit([[0]] * 6, 413)["code"]
        == strict.upsert(ROWS * 2, 413, ids=[2, 3, 4, 5])["code"]
        == "too_many_items"
    )
    assert len(strict.files()) == 2
    for kernel in ("rbf", "laplacian"):
        strict.put([[0]] * 5, kernel=kernel)
        for options in ({"top_k": 5}, {"min_similarity": 0.5}):
            assert strict.search([[0], [0]], 413, **options)["code"] == "reply_too_large"
        job = strict.call("POST", "/collections/c/duplicates", 202, json={"min_similarity": 0.5, "wait": 0})
        assert strict.finish(job)["error"]["code"] == "too_many_pairs"
        assert strict.call("GET", f"/collections/c/duplicates/{job['id']}", 409)["code"] == "no_result"
        local.put(np.zeros((3000, 400)) + np.arange(3000)[:, None], kernel=kernel)
        assert (
            Local(replace(local.settings, max_request_work=10**6)).search(ids=[0, 1, 2, 3], status=413)[
                "code"
            ]
            == "too_much_work"
        )


def test_cards_jobs_and_metrics_count_what_is_there(local):
    local.put([[1], [2], [3]], name="b")
    local.delete([0])
    cards = local.call("GET", "/collections")["items"]
    assert [(each["collection"], each["n_items"]) for each in cards] == [("b", 3), ("c", 1)]
    assert cards[1]["updated_at"] >= cards[1]["created_at"]
    [job] = local.call("GET", "/jobs?collection=b")["items"]
    assert (job["kind"], job["model"], job["result"]) == ("collection", None, cards[0])
    assert local.call("GET", "/jobs?model=b")["total"] == 0
    lines = local.client.get("/metrics").text.splitlines()
    n_bytes = sum((local.settings.store / key).stat().st_size for key in local.files())
    assert {
        "kernelsvm_collections 2.0",
        "kernelsvm_collection_items 4.0",
        f"kernelsvm_collection_bytes {n_bytes}.0",
    } <= set(lines)


def test_a_read_key_sees_ids_and_kept_columns_only(local):
    rows = [
        {"mail": f"private{at % 2}@example.com", "pay": 4321 + at, "team": "ab"[at % 2]} for at in range(8)
    ]
    local.put(rows, keep=["team"])
    job_id = local.duplicates(0.5)["job_id"]
    reader = Local(replace(local.settings, read_keys=("r",), api_keys=("f",)), key="r")
    paths = [
        "/collections",
        "/jobs",
        *(f"/collections/c{each}" for each in ("", "/items", "/items/0", f"/duplicates/{job_id}")),
    ]
    seen = [reader.call("GET", path) for path in paths] + [
        reader.search(ids=[0], where={"team": "a", "id": [2]}, labels="team")
    ]
    assert "private" not in str(seen) and "'row'" not in str(seen)
    assert reader.items()[0] == {"id": 0, "kept": {"team": "a"}}
    for options in (
        {"where": {"pay": {"gt": 4323}}},
        {"labels": "mail"},
        {"values": "pay"},
        {"explain_columns": True},
    ):
        assert reader.search(ids=[0], status=403, **options)["code"] == "read_only_key"
