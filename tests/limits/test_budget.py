"""The ledger of memory, and what requests make of it."""

import multiprocessing
import os
import random
import signal
import time
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest

from kernelsvm.api.application import SERVICES
from kernelsvm.app import create_app
from kernelsvm.errors import Busy, OverLimit
from kernelsvm.serving.memory import requests
from kernelsvm.serving.memory.ledger import Claim, Ledger
from kernelsvm.serving.memory.sizes import MIB, Shares, memory_bytes
from kernelsvm.settings import Settings
from tests.harness import wait_until

FORK = multiprocessing.get_context("fork")


@pytest.fixture
def ledger(tmp_path):
    return Ledger(Settings(store=tmp_path), Shares(2000 * MIB, 0, budget=1000 * MIB, spare=50 * MIB))


def claim(ledger, mib, **kind):
    time.sleep(0.002)  # A place in the queue is a millisecond.
    made = Claim(ledger, **kind)
    return made, made.try_to_grow(mib * MIB)


def test_claims_add_up_to_the_budget_and_no_more(ledger):
    (fit, _), (request, granted) = claim(ledger, 600, is_fit=True), claim(ledger, 400)
    assert granted
    assert not request.try_to_grow(401 * MIB)
    assert ledger.claimed_bytes() == {"requests": 400 * MIB, "fits": 600 * MIB}
    fit.shrink(100 * MIB)
    assert request.try_to_grow(900 * MIB)
    request.close()
    assert ledger.claimed_bytes() == {"requests": 0, "fits": 100 * MIB}


def test_all_of_a_requests_waits_share_one_deadline(ledger, monkeypatch):
    other, _ = claim(ledger, 990, is_fit=True)
    allowance, clock = requests.RequestAllowance(ledger), SimpleNamespace(now=0.0)

    def sleep(_seconds):
        clock.now += 1
        if clock.now == 6:
            other.shrink(900 * MIB)

    monkeypatch.setattr(requests, "time", SimpleNamespace(monotonic=lambda: clock.now, sleep=sleep))
    allowance.take(90 * MIB)
    with pytest.raises(Busy):
        allowance.take(90 * MIB)
    assert clock.now == requests.WAIT_SECONDS + 1


def test_an_upload_that_turns_slow_keeps_only_what_it_has_taken(ledger):
    allowance = requests.RequestAllowance(ledger)
    allowance.expect(200 * MIB)
    allowance.take(10 * MIB)
    assert ledger.claimed_bytes()["requests"] == 200 * MIB
    allowance.expect_nothing()
    assert ledger.claimed_bytes()["requests"] == 16 * MIB


def test_small_requests_have_spare_memory_and_do_not_queue(ledger):
    claims = [claim(ledger, mib) for mib in (1000, 500, 30, 30)]
    assert [granted for _, granted in claims] == [True, False, True, False]


def test_small_requests_do_not_keep_out_one_that_needs_the_whole_budget(ledger):
    claims = [claim(ledger, mib) for mib in (30, 1000)]
    assert [granted for _, granted in claims] == [True, True]


def test_a_large_request_is_not_overtaken_by_later_ones_but_running_ones_may_grow(ledger):
    (running, _), (large, _), (later, granted) = claim(ledger, 300), claim(ledger, 800), claim(ledger, 100)
    assert not granted
    assert running.try_to_grow(400 * MIB)
    running.close()
    assert not later.try_to_grow(100 * MIB)
    assert large.try_to_grow(800 * MIB)
    assert later.try_to_grow(100 * MIB)


def test_who_waits_for_a_fits_memory_holds_up_nobody(ledger):
    claims = [
        claim(ledger, 600, is_fit=True),
        claim(ledger, 600, is_fit=True),
        claim(ledger, 500),
        claim(ledger, 300),
    ]
    assert [granted for _, granted in claims] == [True, False, False, True]


def test_of_two_fits_that_wait_for_each_other_the_later_gives_way(ledger):
    (first, _), (second, _) = claim(ledger, 500, is_fit=True), claim(ledger, 400, is_fit=True)
    assert not second.try_to_grow(700 * MIB)
    assert not second.is_in_deadlock(700 * MIB)
    assert not first.try_to_grow(700 * MIB)
    assert [each.is_in_deadlock(700 * MIB) for each in (first, second)] == [False, True]


def test_a_killed_process_gives_back_its_claim(ledger):
    def hold():
        _kept = claim(ledger, 900)
        time.sleep(60)

    (holder := FORK.Process(target=hold)).start()
    wait_until(lambda: ledger.claimed_bytes()["requests"] == 900 * MIB)
    os.kill(holder.pid, signal.SIGKILL)
    holder.join()
    assert claim(ledger, 1000)[1]


def test_processes_that_race_are_never_granted_more_than_the_budget(ledger):
    total, highest = FORK.Value("q"), FORK.Value("q")

    def contend(seed):
        for mib in random.Random(seed).choices(range(100, 700), k=300):
            with Claim(ledger) as mine:
                if mine.try_to_grow(mib * MIB):
                    with total.get_lock():
                        total.value += mib
                        highest.value = max(highest.value, total.value)
                    time.sleep(0.0005)
                    with total.get_lock():
                        total.value -= mib

    racers = [FORK.Process(target=contend, args=(seed,)) for seed in range(4)]
    for step in ("start", "join"):
        for racer in racers:
            getattr(racer, step)()
    assert [racer.exitcode for racer in racers] == [0] * 4
    assert 700 <= highest.value <= 1000


@pytest.mark.parametrize(
    ("membership", "name"),
    [
        ("0::/", "memory.max"),
        ("0::/system.slice/kernelsvm.service", "system.slice/kernelsvm.service/memory.max"),
        ("0::/system.slice/kernelsvm.service", "system.slice/memory.max"),
        ("4:memory:/docker/0123\n0::/", "memory/memory.limit_in_bytes"),
    ],
)
def test_the_memory_follows_the_limit_of_a_container_or_a_unit(tmp_path, membership, name):
    machine = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE")
    (tmp_path / "own").write_text(membership)
    (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
    for text, expected in {"123456789": 123456789, "max": machine, str(2**63 - 4096): machine}.items():
        (tmp_path / name).write_text(text + "\n")
        assert memory_bytes(tmp_path, tmp_path / "own") == expected


@pytest.fixture
def app(tmp_path):
    """With a budget of 100 MB."""
    return create_app(Settings(store=tmp_path, memory_bytes=400_000_000, workers=1))


def compare(app, n_rows):
    body = {"X": [[at] for at in range(n_rows)]}
    return app.test_client().post("/kernel/similarity", json=body, buffered=True)


def test_a_request_that_can_never_fit_gets_413(app):
    reply = compare(app, 4000)
    assert (reply.status_code, reply.json["code"]) == (413, "too_much_memory")
    assert "100,000,000" in reply.json["detail"]
    assert "KERNELSVM_MEMORY_BYTES" in reply.json["detail"]


def test_a_refusal_that_a_reader_has_caught_comes_again(ledger):
    allowance = requests.RequestAllowance(ledger)
    with pytest.raises(OverLimit):
        allowance.take(2000 * MIB)
    allowance.n_bytes = 0
    with pytest.raises(OverLimit):
        allowance.take(1)


def test_a_guess_does_not_keep_out_a_request_that_fits_beside_a_fit(ledger):
    _fit, allowance = claim(ledger, 800, is_fit=True), requests.RequestAllowance(ledger)
    allowance.expect(600 * MIB)
    allowance.take(200 * MIB)
    assert ledger.claimed_bytes()["requests"] == 200 * MIB


def test_a_body_that_can_never_fit_is_refused_unread(app):
    reply = app.test_client().post("/predict", data=b"1", environ_overrides={"CONTENT_LENGTH": "60000000"})
    assert reply.json["code"] == "too_much_memory"


def test_a_request_waits_for_room_and_gets_429_if_none_comes(app, monkeypatch):
    ledger = app.extensions[SERVICES].memory
    fit, _ = claim(ledger, 90, is_fit=True)
    with monkeypatch.context() as patch:
        patch.setattr(requests, "WAIT_SECONDS", 0.05)
        reply = compare(app, 1500)
    assert (reply.status_code, reply.json["code"], reply.headers["Retry-After"]) == (429, "memory_busy", "1")
    assert compare(app, 100).status_code == 200
    metrics = app.test_client().get("/metrics").text
    assert 'kernelsvm_memory_claimed_bytes{by="fits"} 9.437184e+07' in metrics
    assert "kernelsvm_memory_budget_bytes 1e+08" in metrics

    fit.close()
    other, _ = claim(ledger, 90)
    with ThreadPoolExecutor(1) as pool:
        waiting = pool.submit(compare, app, 1500)
        wait_until(lambda: Claim(ledger).is_behind_others())
        other.close()
    assert waiting.result().status_code == 200
    assert ledger.claimed_bytes() == {"requests": 0, "fits": 0}


def test_a_reply_keeps_its_memory_until_it_has_been_sent(app):
    ledger = app.extensions[SERVICES].memory
    with app.test_client().post("/kernel/similarity", json={"X": [[at] for at in range(1500)]}):
        assert ledger.claimed_bytes()["requests"] > 8 * 1500**2
    assert ledger.claimed_bytes()["requests"] == 0
