"""A real `kernelsvm worker` for tests."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.harness import Server, descendants


class Worker:
    """Ready on return. Keywords are settings (`concurrent_fits=1`) or whole variables."""

    def __init__(self, store, **env):
        self.env = {name: value for name, value in os.environ.items() if not name.startswith("KERNELSVM_")}
        for name, value in env.items():
            self.env[name if name.isupper() else f"KERNELSVM_{name.upper()}"] = str(value)
        self._command = [Path(sys.executable).with_name("kernelsvm"), "worker", "--store", store]
        self._log = tempfile.NamedTemporaryFile(suffix=".log")  # noqa: SIM115
        self.process = subprocess.Popen(self._command, env=self.env, stdout=self._log, stderr=self._log)
        try:
            self.wait_for_log("Training worker ready")
        except BaseException:
            self.stop()
            raise

    log, records, wait_for_log, stop = Server.log, Server.records, Server.wait_for_log, Server.stop

    def passes_check(self):
        return subprocess.run([*self._command, "--check"], env=self.env, capture_output=True).returncode == 0

    def fits(self):
        """The processes that fit or run a batch, which are the children of its fork server."""
        return {pid for child in descendants(self.process.pid) for pid in descendants(child)}
