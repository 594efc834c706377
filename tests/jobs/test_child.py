import os
import signal
import subprocess
import sys
import time
import uuid
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from types import SimpleNamespace

import psutil
import pytest

from kernelsvm.errors import Conflict, Invalid, KernelSVMError, Unavailable
from kernelsvm.jobs.child import run_in_child
from kernelsvm.jobs.fork_server import await_fork_server, start_fork_server
from kernelsvm.jobs.watchdog import Watchdog
from kernelsvm.serving.memory.ledger import Claim, Ledger
from kernelsvm.serving.memory.sizes import MIB, Shares
from kernelsvm.settings import Settings
from tests.harness import is_running, wait_until

TARGETS = "tests.jobs.targets"


@pytest.fixture(scope="module", autouse=True)
def _fork_server():
    """As in a worker, no child spends its time on imports."""
    start_fork_server(["kernelsvm.jobs.child"])
    await_fork_server()


def ledger_of(mib):
    return Ledger(Settings(store=uuid.uuid4().hex), Shares(0, 0, mib * MIB, 0))


def run(
    name,
    *arguments,
    timeout_seconds=60,
    progress=lambda _: None,
    is_wanted=lambda: True,
    ledger=None,
    **settings,
):
    with Claim(ledger or ledger_of(4000), is_fit=True) as claim:
        watchdog = Watchdog(Settings(**settings), timeout_seconds, is_wanted, claim)
        watchdog.wait_for_room(0)
        parent = SimpleNamespace(
            progress=progress, run_clock=watchdog.run_clock, double=lambda number: 2 * number
        )
        return run_in_child(f"{TARGETS}:{name}", arguments, watchdog, parent)


def test_the_result_comes_from_another_process_that_knows_its_own_peak_memory():
    pid, grown_bytes = run("allocate", 100_000_000)
    assert pid != os.getpid()
    assert 90_000_000 < grown_bytes < 120_000_000


def test_a_refusal_keeps_its_kind_code_and_field():
    with pytest.raises(Invalid, match="No margin") as caught:
        run("refuse")
    assert (caught.value.code, caught.value.errors[0].field) == ("not_separable", "C")


def test_a_child_reports_progress_and_is_killed_at_its_deadline(tmp_path):
    reported = []
    with pytest.raises(Invalid) as caught:
        run("spin", tmp_path / "pid", timeout_seconds=3, progress=reported.append)
    assert caught.value.code == "timed_out"
    assert 1 <= len(reported) <= 6
    wait_until(lambda: not is_running(int((tmp_path / "pid").read_text())), 10)


@pytest.mark.parametrize("setting", ["fit_timeout_seconds", "max_fit_seconds"])
def test_a_time_out_names_the_setting_that_it_came_from(tmp_path, setting):
    with pytest.raises(Invalid, match=rf"timeout_seconds \(1, .*KERNELSVM_{setting.upper()}"):
        run("spin", tmp_path / "pid", timeout_seconds=1, **{setting: 1})


def test_time_off_the_clock_is_not_counted():
    assert run("dawdle_off_the_clock", 3.5, timeout_seconds=3) == 7


def test_a_child_is_killed_at_its_memory_limit():
    with pytest.raises(Invalid, match=r"300,000,000 bytes \(KERNELSVM_MAX_FIT_MEMORY_BYTES\)") as caught:
        run("hoard", max_fit_memory_bytes=300_000_000)
    assert caught.value.code == "out_of_memory"


def test_a_child_outlives_an_outage_and_is_killed_once_it_is_not_wanted(tmp_path):
    asked = []

    def is_wanted():
        if not (tmp_path / "pid").exists() or not (pid := (tmp_path / "pid").read_text()):
            return True
        asked.append(is_running(int(pid)))
        if len(asked) < 3:
            raise Unavailable("No database.")
        return False

    with pytest.raises(Conflict):
        run("spin", tmp_path / "pid", is_wanted=is_wanted)
    assert asked == [True] * 3
    wait_until(lambda: not is_running(int((tmp_path / "pid").read_text())), 10)


def test_a_killed_child_is_a_failure_that_names_the_likely_cause():
    with pytest.raises(KernelSVMError, match="memory") as caught:
        run("die")
    assert caught.value.code == "fit_crashed"


def test_a_child_that_is_killed_as_it_starts_has_crashed_too():
    class Deadly:
        def __reduce__(self):
            return signal.raise_signal, (signal.SIGKILL,)

    # More than a pipe holds, so the arguments are still being sent when reading the first kills the child.
    with pytest.raises(KernelSVMError, match="as it started") as caught:
        run("refuse", Deadly(), bytes(10_000_000))
    assert caught.value.code == "fit_crashed"
    with pytest.raises(Invalid, match="No margin"):
        run("refuse")


def test_a_child_keeps_the_priority_of_the_service_and_takes_short_turns():
    assert run("scheduling") == (os.sched_getscheduler(0), os.nice(0), True)


@pytest.mark.slow
def test_a_time_out_says_if_the_child_was_short_of_processor_time(tmp_path):
    with pytest.raises(Invalid, match="lower C"):
        run("dawdle", timeout_seconds=1)
    with ExitStack() as rivals:
        for _ in range(3):
            rival = rivals.enter_context(subprocess.Popen([sys.executable, "-c", "while True: pass"]))
            rivals.callback(rival.kill)
            os.sched_setaffinity(rival.pid, [core := min(os.sched_getaffinity(0))])
        with pytest.raises(Invalid, match=r"short of processor time: other work left it [1-4]?\d%"):
            run("spin_on", core, timeout_seconds=2)


def test_a_child_is_killed_once_it_has_taken_the_whole_budget():
    with pytest.raises(Invalid, match="KERNELSVM_MEMORY_BYTES") as caught:
        run("hoard", ledger=ledger_of(200))
    assert caught.value.code == "out_of_memory"


@pytest.mark.slow
def test_a_child_is_paused_with_its_clock_while_others_have_the_memory(tmp_path):
    with ThreadPoolExecutor(1) as pool, Claim(ledger := ledger_of(1400)) as request:
        assert request.try_to_grow(1100 * MIB)
        child = pool.submit(run, "hoard_and_tell", tmp_path / "pid", ledger=ledger, timeout_seconds=5)
        process = psutil.Process(
            int(wait_until(lambda: (tmp_path / "pid").exists() and (tmp_path / "pid").read_text()))
        )
        wait_until(lambda: process.status() == psutil.STATUS_STOPPED)
        assert process.memory_info().rss < 500 * MIB
        time.sleep(5)
    assert child.result() == 600_000_000


def test_a_child_gives_up_its_memory_to_an_earlier_fit_that_waits_for_it(tmp_path):
    with Claim(ledger := ledger_of(1400), is_fit=True) as earlier, ThreadPoolExecutor(1) as pool:
        assert earlier.try_to_grow(1100 * MIB)
        child = pool.submit(run, "hoard_and_tell", tmp_path / "pid", ledger=ledger)
        wait_until((tmp_path / "pid").exists)
        wait_until(lambda: earlier.try_to_grow(1400 * MIB))
    assert child.exception().n_bytes > 300 * MIB


@pytest.mark.slow
def test_a_paused_child_dies_with_its_parent(tmp_path):
    code = (
        "import pathlib, sys; from tests.jobs.test_child import run; run('spin', pathlib.Path(sys.argv[1]))"
    )
    with subprocess.Popen([sys.executable, "-c", code, tmp_path / "pid"]) as parent:
        pid = int(wait_until(lambda: (tmp_path / "pid").exists() and (tmp_path / "pid").read_text()))
        os.kill(pid, signal.SIGSTOP)
        parent.kill()
    wait_until(lambda: not is_running(pid), 10)
