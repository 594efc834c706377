"""Installs the project as a user would, outside the checkout and with no extra, and then uses it.

`wheel` builds one from the working tree. `git` installs the last commit from a git+file:// URL.
"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
# Nothing of this checkout's, or of the caller's settings, may help the installation along.
ENV = {
    name: value
    for name, value in os.environ.items()
    if not name.startswith(("KERNELSVM_", "NUMBA_", "AWS_")) and name != "PYTHONPATH"
} | {"PIP_DISABLE_PIP_VERSION_CHECK": "1", "PIP_QUIET": "1"}


def built_wheel(python, folder):
    """From a copy, because setuptools would pack whatever an earlier build left in `build/`."""
    source = folder / "source"
    litter = shutil.ignore_patterns(".*", "__pycache__", "*.egg-info", "build", "dist")
    shutil.copytree(ROOT, source, ignore=lambda at, names: litter(at, names) | _store(at))
    expected = {
        path.relative_to(source / "service").as_posix()
        for path in (source / "service/kernelsvm").rglob("*")
        if path.is_file()
    }
    subprocess.run([python, "-m", "pip", "wheel", "--no-deps", "-w", folder, source], env=ENV, check=True)
    shutil.rmtree(source)
    [wheel] = folder.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        held = {name for name in archive.namelist() if ".dist-info/" not in name}
    if held != expected:
        sys.exit(f"The wheel lacks {sorted(expected - held)}, and should not hold {sorted(held - expected)}.")
    print(f"ok: the wheel holds the package's {len(held)} files and no other", flush=True)
    return wheel


def _store(folder):
    return {"models"} if Path(folder) == ROOT else set()


def check(form, folder):
    subprocess.run([sys.executable, "-m", "venv", folder / "env"], env=ENV, check=True)
    python = folder / "env/bin/python"
    wanted = built_wheel(python, folder) if form == "wheel" else f"git+{ROOT.as_uri()}"
    install = [python, "-m", "pip", "install", "--no-compile", "--constraint", ROOT / "constraints.txt"]
    subprocess.run([*install, wanted], cwd=folder, env=ENV, check=True)
    subprocess.run([python, "-I", ROOT / ".ci/use_installed.py"], cwd=folder, env=ENV, check=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("forms", nargs="+", choices=("wheel", "git"))
    for form in parser.parse_args().forms:
        print(f"Installing from {form}", flush=True)
        with tempfile.TemporaryDirectory(prefix="kernelsvm-install-") as temporary:
            check(form, Path(temporary))
