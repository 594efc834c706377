"""What a fresh clone needs in order to set itself up. `make check-install` does a real installation."""

import re
import shutil
import subprocess
import sys
import tomllib
from importlib import metadata

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.manual import ROOT
from tests.servers import program

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]


def pins(path):
    lines = (line.partition("#")[0].strip() for line in (ROOT / path).read_text().splitlines())
    return {canonicalize_name(pin.name): pin for pin in map(Requirement, filter(None, lines))}


@pytest.mark.parametrize("path", ["constraints.txt", "tests/protocols/clients/requirements.txt"])
def test_each_pin_is_one_release_and_no_address(path):
    assert [pin for pin in pins(path).values() if [each.operator for each in pin.specifier] != ["=="]] == []


def test_all_that_the_project_and_its_extras_need_is_pinned_within_its_bounds():
    pinned, seen = pins("constraints.txt"), set()
    extras = PROJECT["optional-dependencies"]
    waiting = [Requirement(text) for group in (PROJECT["dependencies"], *extras.values()) for text in group]
    only_for_benchmarks = {Requirement(text).name for text in extras["bench"]}  # Not installed here.
    while waiting:
        needed = waiting.pop()
        name = canonicalize_name(needed.name)
        assert name in pinned, f"{name} is not pinned: run `make constraints`"
        [release] = pinned[name].specifier
        assert needed.specifier.contains(release.version, prereleases=True), (needed, release)
        if (key := (name, *sorted(needed.extras))) not in seen and name not in only_for_benchmarks:
            seen.add(key)
            waiting += [
                each
                for each in map(Requirement, metadata.requires(name) or ())
                if not each.marker or any(each.marker.evaluate({"extra": x}) for x in ("", *needed.extras))
            ]


@pytest.mark.parametrize(
    ("target", "installs", "runs"),
    [("run", '"."', "kernelsvm serve"), ("test", '".[test]"', "python -m pytest")],
)
def test_make_sets_up_what_each_target_runs(tmp_path, target, installs, runs):
    for name in ("Makefile", "pyproject.toml", "constraints.txt"):
        shutil.copy(ROOT / name, tmp_path)
    # Without the variables of the make that runs these tests.
    plan = subprocess.check_output([program("make"), "--dry-run", target], cwd=tmp_path, env={}, text=True)
    made, installed, _, ran = plan.splitlines()
    folder = made.removeprefix("python3 -m venv ")
    assert installed.startswith(f"{folder}/bin/python -m pip install")
    assert installed.endswith(f"--constraint constraints.txt --editable {installs}")
    assert f"{folder}/bin/{runs}" in ran


def test_the_dependencies_are_what_the_source_imports():
    imported = {"flask_swagger_ui"}  # For its static files.
    for path in (ROOT / "service").rglob("*.py"):
        imported.update(re.findall(r"^ *(?:from (?=\S+ import )|import )(\w+)", path.read_text(), re.M))
    homes = metadata.packages_distributions()
    used = {canonicalize_name(homes[name][0]) for name in imported - sys.stdlib_module_names - {"kernelsvm"}}
    extras = PROJECT["optional-dependencies"]
    declared = [*PROJECT["dependencies"], *extras["onnx"], *extras["s3"]]
    assert used == {canonicalize_name(Requirement(text).name) for text in declared}
