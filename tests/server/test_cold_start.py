"""Starting on an empty store must never end in "database is locked"."""

import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("scenario", ["serve_with_four_workers", "open_from_four_processes"])
def test_twenty_starts_on_an_empty_store(tmp_path, scenario):
    command = [sys.executable, "-m", "tests.server.cold_start", scenario, tmp_path, "20"]
    ended = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True)
    assert ended.returncode == 0, ended.stderr
    assert len(list(tmp_path.glob("*/registry.sqlite"))) == 20
