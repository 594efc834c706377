import os

import pytest

from kernelsvm.errors import Invalid, KernelSVMError
from kernelsvm.jobs.child import run_in_child
from tests.harness import is_running, wait_until

TARGETS = "tests.jobs.targets"


def run(name, *arguments, timeout_seconds=60, progress=lambda _: None):
    return run_in_child(f"{TARGETS}:{name}", arguments, timeout_seconds, progress)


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


def test_a_killed_child_is_a_failure_that_names_the_likely_cause():
    with pytest.raises(KernelSVMError, match="memory") as caught:
        run("die")
    assert caught.value.code == "fit_crashed"


@pytest.mark.skipif(not hasattr(os, "SCHED_IDLE"), reason="needs Linux")
def test_a_child_that_runs_for_long_gives_way_with_all_its_threads():
    assert run("policies", timeout_seconds=20) == (os.SCHED_OTHER, os.SCHED_IDLE, os.SCHED_IDLE)
