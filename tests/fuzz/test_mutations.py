"""A short, seeded run of every target. `python -m tests.fuzz` is the long one."""

import os
import re
import subprocess
import sys

import pytest

from tests.fuzz.targets import TARGETS

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("fuzz")


@pytest.fixture(scope="module")
def run(folder, pytestconfig):
    command = [sys.executable, "-m", "tests.fuzz", "--mutations", "300", "--keep", folder]
    return subprocess.run(command, cwd=pytestconfig.rootpath, capture_output=True, text=True)


@pytest.mark.parametrize("name", TARGETS)
def test_mutated_input_is_read_or_refused(run, name):
    summary = rf"^{name}: 300 inputs, [1-9]\d* accepted, 0 faults$"
    assert re.search(summary, run.stdout, re.MULTILINE), run.stdout + run.stderr


@pytest.mark.usefixtures("run")
def test_the_scanner_that_is_fuzzed_cannot_read_past_its_text_unseen(folder):
    code = "import numpy, kernelsvm.tables.json.scanner as s; s._matrix(numpy.frombuffer(b'[[1', 'u1'))"
    env = os.environ | {"NUMBA_CACHE_DIR": str(folder / "numba")}
    assert b"IndexError" in subprocess.run([sys.executable, "-c", code], env=env, capture_output=True).stderr
