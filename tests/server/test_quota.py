"""A container's CPU quota, which leaves every core of the host visible."""

import json
import os
import re
import signal

import pytest

from kernelsvm.threads import cpu_count
from tests.harness import descendants, wait_until

# Every Python process of the service loads this. It shows them a quota of one CPU, and reports on a signal.
SITE = """
import json, os, pathlib, signal, sys

read_text = pathlib.Path.read_text
pathlib.Path.read_text = lambda path, *args, **options: (
    "100000 100000" if str(path) == "/sys/fs/cgroup/cpu.max" else read_text(path, *args, **options)
)

def report(*_):
    sizes = {}
    if "numpy" in sys.modules:
        import pyarrow, sklearn, threadpoolctl
        from kernelsvm.threads import thread_count

        sizes = {pool["filepath"]: pool["num_threads"] for pool in threadpoolctl.threadpool_info()}
        sizes |= {"ours": thread_count(), "arrow": pyarrow.cpu_count()}
    with open(pathlib.Path(__file__).with_name("reports"), "a") as file:
        file.write(json.dumps(sizes) + "\\n")

signal.signal(signal.SIGURG, report)
"""


@pytest.mark.parametrize(
    ("files", "cores"),
    [
        ({"cpu.max": "100000 100000"}, 1),
        ({"cpu.max": "25000 100000"}, 1),
        ({"cpu.max": "250000 100000"}, 3),
        ({"cpu.max": "max 100000"}, 64),
        ({"cpu.max": "9900000 100000"}, 64),
        ({"cpu/cpu.cfs_quota_us": "200000", "cpu/cpu.cfs_period_us": "100000"}, 2),
        ({"cpu/cpu.cfs_quota_us": "-1", "cpu/cpu.cfs_period_us": "100000"}, 64),
        ({}, 64),
    ],
)
def test_the_cores_of_a_large_host_are_capped_by_the_quota(tmp_path, monkeypatch, files, cores):
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: set(range(64)))
    (tmp_path / "cpu").mkdir()
    for name, text in files.items():
        (tmp_path / name).write_text(text + "\n")
    assert cpu_count(tmp_path) == cores


@pytest.mark.slow
@pytest.mark.skipif(len(os.sched_getaffinity(0)) < 2, reason="a quota of one CPU changes nothing here")
def test_workers_and_maths_threads_follow_a_quota_of_one_cpu(start_server, tmp_path):
    (tmp_path / "sitecustomize.py").write_text(SITE)
    reports = tmp_path / "reports"
    reports.touch()
    service = start_server(workers="", PYTHONPATH=tmp_path)
    assert service.post("/train", {"X": [[0], [1]], "y": [0, 1], "wait": 200}).status_code == 201
    [web_worker] = re.findall(r"Booting worker with pid: (\d+)", service.log)

    # Fits are copies of the fork server, which is a child of the training worker.
    trainer = int(service.wait_for_log(r"Training worker ready \(pid (\d+)\)"))
    wait_until(lambda: len(descendants(trainer)) <= 2)
    asked = [int(web_worker), *descendants(trainer)]
    for pid in asked:
        os.kill(pid, signal.SIGURG)
    wait_until(lambda: reports.read_text().count("\n") == len(asked))
    pools = [sizes for sizes in map(json.loads, reports.read_text().splitlines()) if sizes]
    assert len(pools) == 2
    for sizes in pools:
        assert any("blas" in name for name in sizes)
        assert set(sizes.values()) == {1}, sizes
