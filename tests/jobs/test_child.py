import os
import signal
from types import SimpleNamespace

import pytest

from kernelsvm.errors import Conflict, Invalid, KernelSVMError, Unavailable
from kernelsvm.jobs.child import run_in_child
from kernelsvm.jobs.fork_server import await_fork_server, start_fork_server
from kernelsvm.jobs.watchdog import Watchdog
from kernelsvm.settings import Settings
from tests.harness import is_running, wait_until

TARGETS = "tests.jobs.targets"


@pytest.fixture(scope="module", autouse=True)
def _fork_server():
    """As in a worker, no child spends its time on imports."""
    start_fork_server(["kernelsvm.jobs.child"])
    await_fork_server()


def run(name, *arguments, timeout_seconds=60, progress=lambda _: None, is_wanted=lambda: True, **settings):
    watchdog = Watchdog(Settings(**settings), timeout_seconds, is_wanted)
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


@pytest.mark.parametrize("name", ["memory.max", "memory/memory.limit_in_bytes"])
def test_the_memory_at_hand_follows_a_containers_limit(tmp_path, name):
    machine = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE")
    (tmp_path / "memory").mkdir()
    for text, expected in {"123456789": 123456789, "max": machine, str(2**63 - 4096): machine}.items():
        (tmp_path / name).write_text(text + "\n")
        assert memory_bytes(tmp_path) == expected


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


@pytest.mark.skipif(not hasattr(os, "SCHED_IDLE"), reason="needs Linux")
def test_a_child_that_runs_for_long_gives_way_with_all_its_threads():
    assert run("policies", timeout_seconds=20) == (os.SCHED_OTHER, os.SCHED_IDLE, os.SCHED_IDLE)
