"""Runs every `bash` block of the README and docs as typed, against a real server.

A comment that starts with `# {` states the reply to the command above it. It may leave fields out, and round.
"""

import json
import os
import re
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [
    page for page in (ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))) if "```bash" in page.read_text()
]


def examples(page):
    for block in re.findall(r"^```bash\n(.*?)^```", page.read_text(), re.S | re.M):
        pieces = re.split(r"^# (\{.*\})$", block, flags=re.M)
        for command, stated in zip(pieces[::2], [*pieces[1::2], None], strict=True):
            if command.strip():
                yield command, stated and json.loads(stated.replace(", ...}", "}"))


def agrees(stated, actual):
    if isinstance(stated, dict):
        return all(name in actual and agrees(value, actual[name]) for name, value in stated.items())
    if isinstance(stated, list):
        return len(stated) == len(actual) and all(map(agrees, stated, actual))
    if isinstance(stated, float):
        return abs(stated - actual) <= 10 ** -len(repr(stated).partition(".")[2])
    return stated == actual


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_examples_work_as_typed(page, server, start_server, tmp_path):
    # Each page has a store of its own. `server` has seen to it that nothing is left to compile.
    address = start_server().url.removeprefix("http://")
    for command, stated in examples(page):
        ran = subprocess.run(
            ["bash", "-e", "-o", "pipefail", "-c", command.replace("localhost:8000", address)],
            cwd=tmp_path,
            env=os.environ | {"no_proxy": "*"},
            capture_output=True,
            text=True,
        )
        assert ran.returncode == 0, (command, ran.stderr)
        if stated is None:
            assert '"errors":' not in ran.stdout, (command, ran.stdout)
        else:
            assert agrees(stated, json.loads(ran.stdout)), (command, ran.stdout)


def test_the_readme_has_examples_and_links_every_page():
    assert len(list(examples(ROOT / "README.md"))) >= 3
    linked = set(re.findall(r"\((docs/[\w-]+\.md)\)", (ROOT / "README.md").read_text()))
    assert linked == {f"docs/{page.name}" for page in ROOT.glob("docs/*.md")}
