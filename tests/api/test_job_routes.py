import uuid
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from tests.api.conftest import Caller
from tests.harness import wait_until

PAIR = {"X": [[0], [1]], "y": [0, 1]}


def cancel(api, job_id, status=200):
    return api.checked(api.server.post(f"/jobs/{job_id}/cancel"), "post", "/jobs/{id}/cancel", status)


def keyed(api, key, body, status=201):
    return api.post("/train", {"wait": 200} | body, status, headers={"Idempotency-Key": key})


def test_jobs_are_listed_newest_first_and_the_next_page_keeps_the_filters(api):
    done = [api.train(model="listed", **PAIR)["job_id"] for _ in range(3)]
    failed = api.train(422, model="listed", X=[[0], [0]], y=[0, 1], C="inf")["job_id"]
    api.train(**PAIR)
    assert [job["id"] for job in api.get("/jobs?model=listed")["items"]] == [failed, *done[::-1]]
    first = api.get("/jobs?model=listed&state=succeeded&limit=2")
    last = api.get(first["next"])
    assert [job["result"]["version"] for job in first["items"] + last["items"]] == [3, 2, 1]
    assert (first["total"], last["next"]) == (3, None)
    for query in ("state=done", "model=%00", "status=failed"):
        api.get(f"/jobs?{query}", status=422)
    assert [cancel(api, job_id, 409)["code"] for job_id in (done[0], failed)] == ["job_ended"] * 2
    cancel(api, "0" * 32, 404)


def test_a_long_fit_shows_progress_and_cancelling_it_answers_the_caller_who_waits(api, server):
    random = np.random.default_rng(0)
    body = {"X": random.normal(size=(2000, 10)).tolist(), "y": random.integers(2, size=2000).tolist()}
    seen = set()

    def moving():
        jobs = api.get("/jobs?model=endless&state=running")["items"]
        seen.update(job["progress"] for job in jobs)
        return len(seen - {0}) >= 2 and jobs[0]["id"]

    with ThreadPoolExecutor(1) as pool:
        waiting = pool.submit(
            api.train, 409, model="endless", kernel="linear", C=1e10, timeout_seconds=150, **body
        )
        job_id = wait_until(moving)
        job = cancel(api, job_id)
        assert (job["state"], job["version"], job["result"]) == ("cancelled", None, None)
        assert waiting.result() == job["error"] | {"job_id": job_id, "code": "cancelled"}
    assert 0 <= min(seen) < max(seen) < 1
    assert cancel(api, job_id) == job
    assert not list(server.store.glob(f"inputs/{job_id}*"))
    assert api.train(model="endless", **PAIR)["version"] == 1


def test_concurrent_and_later_retries_get_the_first_reply(api):
    key, body = uuid.uuid4().hex, {"model": "retried", **PAIR}
    with ThreadPoolExecutor(4) as pool:
        cards = list(pool.map(lambda _: keyed(api, key, body), range(4)))
    assert cards == [keyed(api, key, body | {"wait": 0})] * 4
    assert api.get("/jobs?model=retried")["total"] == 1
    assert keyed(api, key, body | {"C": 2}, 422)["code"] == "idempotency_key_reused"


def test_a_failed_job_gives_its_problem_again_and_a_refused_request_leaves_its_key_free(api):
    key, body = uuid.uuid4().hex, {"model": "hopeless", "X": [[0], [0]], "y": [0, 1], "C": "inf"}
    assert "job_id" not in keyed(api, key, body | {"y": [1, 1]}, 422)
    problem = keyed(api, key, body, 422)
    assert problem["code"] == "not_separable"
    assert keyed(api, key, body, 422) == problem


@pytest.mark.parametrize("key", ["", "k" * 256, "é"])
def test_a_malformed_key_is_refused(api, key):
    assert keyed(api, key, PAIR, 422)["code"] == "invalid_idempotency_key"


@pytest.mark.slow
def test_an_upload_is_recognised_by_another_process_although_the_queue_is_full(start_server):
    first, second = (
        Caller(start_server(workers=1, no_worker=True, max_queued_jobs=1, PYTHONHASHSEED=seed))
        for seed in (1, 2)
    )
    rows = "size,colour,day,kind\n" + "".join(f"{at},c{at % 5},2020-01-1{at},k{at % 2}\n" for at in range(10))

    def upload(api, key, status):
        options = {"files": {"file": ("rows.csv", rows)}, "data": {"target": "kind", "wait": 0}}
        return api.post("/train", status=status, headers={"Idempotency-Key": key}, **options)

    assert upload(first, "k", 202) == upload(second, "k", 202)
    assert upload(second, "another", 429)["code"] == "queue_full"
    assert first.server.post("/train", PAIR).headers["Retry-After"].isdigit()
    assert len(list(first.server.store.glob("inputs/*"))) == 1
