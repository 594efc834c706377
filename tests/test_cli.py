import subprocess
import sys
from pathlib import Path

import pytest

COMMAND = Path(sys.executable).with_name("kernelsvm")


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--workers", "0"], "KERNELSVM_WORKERS) must be at least 1"),
        (["--store", __file__], "cannot be used"),
    ],
)
def test_a_start_that_cannot_work_says_why_without_a_traceback(flags, message):
    ended = subprocess.run([COMMAND, "serve", "--port", "0", *flags], capture_output=True, text=True)
    assert ended.returncode == 1
    assert message in ended.stderr
    assert "Traceback" not in ended.stderr
