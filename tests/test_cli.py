import subprocess
import sys
from pathlib import Path

import pytest

COMMAND = Path(sys.executable).with_name("kernelsvm")


@pytest.mark.parametrize(
    ("command", "message"),
    [
        (["serve", "--port", "0", "--workers", "0"], "KERNELSVM_WORKERS) must be at least 1"),
        (["serve", "--port", "0", "--store", __file__], "cannot be used"),
        (["worker", "--store", __file__], "cannot be used"),
        (["worker", "--check", "--store", Path(__file__).parent], "No training worker is running"),
    ],
)
def test_a_start_that_cannot_work_says_why_without_a_traceback(command, message):
    ended = subprocess.run([COMMAND, *command], capture_output=True, text=True)
    assert ended.returncode == 1
    assert message in ended.stderr
    assert "Traceback" not in ended.stderr
