"""`make bench` takes over an hour, so a benchmark that cannot even start should show here."""

import importlib
import re
import sys
from unittest.mock import Mock

import pytest

from tests.manual import ROOT

NAMES = re.search(r"^BENCHMARKS \?= (.+)", (ROOT / "Makefile").read_text(), re.M)[1].split()


def test_make_bench_runs_every_benchmark():
    programs = [path for path in (ROOT / "benchmarks").glob("*.py") if '"__main__"' in path.read_text()]
    assert sorted(NAMES) == sorted(path.stem for path in programs)


@pytest.mark.parametrize("name", NAMES)
def test_a_benchmark_finds_its_imports_and_says_how_to_run_it(monkeypatch, name):
    for peer in ("catboost", "faiss", "lightgbm", "strkernels"):  # Only `make bench` installs them.
        monkeypatch.setitem(sys.modules, peer, Mock())
    assert f"python -m benchmarks.{name}" in importlib.import_module(f"benchmarks.{name}").__doc__
