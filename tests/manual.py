"""The fenced blocks of the README and docs, and how to run those in bash and Python.

In bash, a comment that starts with `# {` states the reply to the command above it. It may leave fields out,
and round. In Python, a comment after a call of `print` states a line of the output.
"""

import io
import json
import os
import re
import subprocess
import sys
from contextlib import redirect_stdout
from pathlib import Path
from typing import NamedTuple

from markdown_it import MarkdownIt

from tests.servers import program, third_party_python

ROOT = Path(__file__).parents[1]
PAGES = [
    str(page.relative_to(ROOT))
    for page in (*ROOT.glob("*.md"), *sorted(ROOT.glob("docs/**/*.md")), ROOT / "models/README.md")
]
_THIRD_PARTY = re.compile(r"^(from|import) (tritonclient|mlflow|mlserver|kserve)\b", re.M)


class Block(NamedTuple):
    page: str
    line: int
    language: str
    text: str

    def __str__(self):
        return f"{self.page}:{self.line}"


def blocks_of(page, markdown=None):
    """Indented blocks, and those within lists and quotes, count too."""
    tokens = MarkdownIt().parse((ROOT / page).read_text() if markdown is None else markdown)
    return [
        Block(page, token.map[0] + 1, token.info.strip(), token.content)
        for token in tokens
        if token.type in ("fence", "code_block")
    ]


def shell_env(**variables):
    """A reader's shell, with the project's environment active and no settings made."""
    env = {name: value for name, value in os.environ.items() if not name.startswith("KERNELSVM_")}
    path = os.pathsep.join([str(Path(sys.executable).parent), env["PATH"]])
    return env | {"PATH": path, "no_proxy": "*"} | variables


def aimed_at(url, text):
    return re.sub(r"(localhost|127\.0\.0\.1):8000\b", url.removeprefix("http://"), text)


def need_programs(script):
    """Skips the test if the script calls one that a bare machine may lack."""
    for name in re.findall(r"\b(curl|openssl|svm-predict|svm-scale|unzip|jq) ", script):
        program(name)


def agrees(stated, actual):
    if isinstance(stated, dict):
        return all(name in actual and agrees(value, actual[name]) for name, value in stated.items())
    if isinstance(stated, list):
        return len(stated) == len(actual) and all(map(agrees, stated, actual))
    if isinstance(stated, float):
        return abs(stated - actual) <= 10 ** -len(repr(stated).partition(".")[2])
    return stated == actual


class Reader:
    """Runs a page's blocks in the current folder, against one server. Python blocks share their names."""

    def __init__(self, url, patch):
        self._url, self._names = url, {"__name__": "__main__"}
        env = shell_env(KERNELSVM_URL=url)
        for name in os.environ.keys() - env.keys():
            patch.delenv(name)
        for name, value in env.items():
            patch.setenv(name, value)

    def run(self, block):
        {"bash": self._bash, "python": self._python}[block.language](block, aimed_at(self._url, block.text))

    def _bash(self, block, text):
        need_programs(text)
        pieces = re.split(r"^# (\{.*\})$", text, flags=re.M)
        for command, stated in zip(pieces[::2], [*pieces[1::2], None], strict=True):
            printed = _output(block, "bash", "-e", "-o", "pipefail", "-c", command)
            if stated is None:
                assert not re.search(r'"errors":|"error_code":|^\{"error":', printed), f"{block}\n{printed}"
            else:
                reply = json.loads(stated.replace(", ...}", "}"))
                assert agrees(reply, json.loads(printed)), f"{block} states {stated}\n{printed}"

    def _python(self, block, text):
        if _THIRD_PARTY.search(text):
            printed = _output(block, third_party_python(), "-c", text)
        else:
            with redirect_stdout(io.StringIO()) as out:
                exec(compile(text, str(block), "exec"), self._names)
            printed = out.getvalue()
        lines = iter(printed.splitlines())
        for stated in re.findall(r"^ *print\(.*\)  # (.*)$", text, re.M):
            assert stated in lines, f"{block} states {stated}\n{printed}"


def _output(block, *command):
    ran = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, text=True)
    assert ran.returncode == 0, f"{block}\n{command[-1]}\n{ran.stderr}"
    return ran.stdout
