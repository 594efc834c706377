"""Runs the `kernelsvm` command as a user does: in a pipeline, or on a terminal."""

import os
import pty
import signal
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path

COMMAND = Path(sys.executable).with_name("kernelsvm")


class Shell:
    def __init__(self, url, folder, **variables):
        env = {name: value for name, value in os.environ.items() if not name.startswith("KERNELSVM_")}
        env |= {"KERNELSVM_URL": url, "TERM": "xterm"} | {name: str(each) for name, each in variables.items()}
        self._how = {"env": env, "cwd": folder}

    def run(self, *words, status=0, input=""):
        ended = subprocess.run([COMMAND, *words], input=input, capture_output=True, text=True, **self._how)
        assert ended.returncode == status and "Traceback" not in ended.stderr, ended.stderr
        return ended

    def start(self, *words, **streams):
        streams = {
            "stdin": subprocess.DEVNULL,
            "stdout": subprocess.PIPE,
            "stderr": subprocess.PIPE,
        } | streams
        # A shell's background job ignores Ctrl-C, and its children would too.
        before = signal.signal(signal.SIGINT, signal.default_int_handler)
        try:
            return subprocess.Popen([COMMAND, *words], **streams, **self._how)
        finally:
            signal.signal(signal.SIGINT, before)

    def shown(self, *words):
        """All that the command puts on a terminal."""
        terminal = Terminal(self, *words, streams=("stdout", "stderr"))
        terminal.wait()
        return terminal.text.replace("\r\n", "\n")


class Terminal:
    def __init__(self, shell, *words, streams=("stderr",)):
        self._ours, theirs = pty.openpty()
        self._shown = b""
        self.process = shell.start(*words, **dict.fromkeys(streams, theirs))
        os.close(theirs)
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    @property
    def text(self):
        return self._shown.decode(errors="replace")

    def wait(self):
        """Until no process is left that holds the terminal."""
        self._reader.join()
        return self.process.wait()

    def _read(self):
        with suppress(OSError):
            while chunk := os.read(self._ours, 4096):
                self._shown += chunk
        os.close(self._ours)
