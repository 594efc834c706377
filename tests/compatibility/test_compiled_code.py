"""An upgrade in place never runs the old release's compiled code, and a restart never compiles."""

import math
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import grimp
import pytest

import kernelsvm
from kernelsvm.compiling import sources_of
from kernelsvm.kernels import warm_up

PACKAGE = Path(kernelsvm.__file__).parent
TOY = {
    "__init__.py": "",
    "constants.py": "FACTOR = 2\n",
    "unrelated.py": "OTHER = 1\n",
    "helper.py": """
from kernelsvm import constants
from kernelsvm.compiling import inlined

@inlined
def scaled(x):
    return constants.FACTOR * x
""",
    "loop.py": """
from kernelsvm.compiling import compiled
from kernelsvm.helper import scaled

@compiled
def run(x):
    return scaled(x)
""",
}


def run_in(site, code, **variables):
    env = {name: value for name, value in os.environ.items() if name != "NUMBA_CACHE_DIR"} | variables
    # With -B: Python's own cache could miss an edit that keeps a file's size within one second.
    return subprocess.check_output([sys.executable, "-B", "-c", code], cwd=site, env=env, text=True).split()


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


@pytest.mark.parametrize("cache_folder", [None, pytest.param("cache", marks=pytest.mark.slow)])
def test_a_loop_is_compiled_again_when_and_only_when_a_source_of_it_changes(tmp_path, cache_folder):
    def result_and_cache_hits():
        code = "from kernelsvm.loop import run; print(run(10), sum(run.stats.cache_hits.values()))"
        return run_in(tmp_path, code, **{"NUMBA_CACHE_DIR": cache_folder} if cache_folder else {})

    (package := tmp_path / "kernelsvm").mkdir()
    for name in ("compiling.py", "temporary.py"):
        shutil.copy(PACKAGE / name, package)
    for name, text in TOY.items():
        (package / name).write_text(text)
    assert result_and_cache_hits() == ["20", "0"]
    edit(package / "unrelated.py", "1", "5")
    assert result_and_cache_hits() == ["20", "1"]
    edit(package / "constants.py", "2", "3")
    assert result_and_cache_hits() == ["30", "0"]


@pytest.mark.slow
def test_loops_are_cached_in_the_temporary_folder_if_no_other_can_be_written(tmp_path):
    (package := tmp_path / "kernelsvm").mkdir()
    for name in ("compiling.py", "temporary.py"):
        shutil.copy(PACKAGE / name, package)
    # Files in the place of folders, which stop root too.
    for name, text in (TOY | {"__pycache__": ""}).items():
        (package / name).write_text(text)
    code = "from kernelsvm.loop import run; print(run(10), sum(run.stats.cache_hits.values()))"
    homeless = {"HOME": os.devnull, "XDG_CACHE_HOME": os.devnull, "TMPDIR": str(tmp_path)}
    assert [run_in(tmp_path, code, **homeless) for _ in range(2)] == [["20", "0"], ["20", "1"]]
    # Cached code is run, so a folder that others can write to is not used.
    (tmp_path / f"kernelsvm-compiled-{os.geteuid()}").chmod(0o777)
    assert run_in(tmp_path, code, **homeless) == ["20", "0"]


@pytest.mark.slow
def test_a_release_that_changes_exp_gives_its_own_values_and_so_does_a_rollback(tmp_path):
    def similarity_and_compilations():
        code = """
import numpy as np
from kernelsvm.kernels import FeatureSpace, Layout, Rows, parse_kernel
from kernelsvm.kernels.engine import tiles
rows, kernel = Rows(np.array([[0.0], [0.25]])), parse_kernel({"type": "rbf", "gamma": 1})
print(FeatureSpace.unfitted(kernel, Layout(1), rows).basis(rows).similarity()[0, 1])
print(sum(len(each.stats.cache_misses) for each in vars(tiles).values() if hasattr(each, "stats")))
"""
        similarity, n_compiled = run_in(tmp_path, code)
        return pytest.approx(float(similarity), abs=1e-12), n_compiled != "0"

    warm_up()
    shutil.copytree(PACKAGE, tmp_path / "kernelsvm", ignore=shutil.ignore_patterns("*.pyc"))
    functions = tmp_path / "kernelsvm/kernels/engine/functions.py"
    assert similarity_and_compilations()[0] == math.exp(-0.0625)
    edit(functions, "(tail, emit.number(1.0))", "(tail, emit.number(1.5))")  # exp's series, plus a half.
    assert similarity_and_compilations() == (math.exp(-0.0625) + 0.5, True)
    edit(functions, "(tail, emit.number(1.5))", "(tail, emit.number(1.0))")
    assert similarity_and_compilations() == (math.exp(-0.0625), False)


def test_the_sources_of_each_loop_are_those_that_import_linter_finds():
    def name(path):
        return ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts).removesuffix(".__init__")

    graph = grimp.build_graph("kernelsvm", cache_dir=None)
    with_loops = graph.find_modules_that_directly_import("kernelsvm.compiling")
    assert len(with_loops) > 10
    for path in PACKAGE.rglob("*.py"):
        if name(path) in with_loops:
            assert set(map(name, sources_of(path))) == {name(path), *graph.find_upstream_modules(name(path))}


def test_no_loop_uses_numbas_own_cache():
    using = [path.name for path in PACKAGE.rglob("*.py") if re.search(r"\bcache=True", path.read_text())]
    assert using == ["compiling.py"]  # Which says not to.
