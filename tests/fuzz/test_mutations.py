"""A short, seeded run of every target. `python -m tests.fuzz` is the long one."""

import os
import re
import subprocess
import sys

import pytest

from tests.fuzz.targets import TARGETS

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the cap on memory needs Linux")


def python(*arguments, root, **env):
    """In a process of its own, which a crash may end."""
    command = [sys.executable, *map(str, arguments)]
    return subprocess.run(command, cwd=root, env=os.environ | env, capture_output=True, text=True)


@pytest.mark.parametrize("name", TARGETS)
def test_mutated_input_is_read_or_refused(name, tmp_path, pytestconfig):
    run = python("-m", "tests.fuzz", name, "--mutations", 300, "--keep", tmp_path, root=pytestconfig.rootpath)
    assert run.returncode == 0, run.stdout + run.stderr
    assert re.search(r"300 inputs, [1-9]\d* accepted", run.stdout)
    if name == "scanner":
        # The checks are real: without the closing brace that `scan_matrix` vouches for, the read fails.
        code = "import numpy, kernelsvm.tables.json_scan as s; s._matrix(numpy.frombuffer(b'[[1', 'u1'))"
        cache = str(tmp_path / "numba")
        assert "IndexError" in python("-c", code, root=tmp_path, NUMBA_CACHE_DIR=cache).stderr
