"""Each peer runs in a virtual environment of its own, made on first use."""

import subprocess
import sys
from pathlib import Path

import sklearn

ROOT = Path(__file__).parents[1]


def peer_environment(name: str, *requirements: str) -> Path:
    """The `bin` folder of an environment with these packages, and the same scikit-learn as ours."""
    folder, wanted = ROOT / f".venv-peer-{name}", [*requirements, f"scikit-learn=={sklearn.__version__}"]
    stamp = folder / "installed"
    if not stamp.exists() or stamp.read_text() != str(wanted):
        subprocess.run([sys.executable, "-m", "venv", "--clear", folder], check=True)
        subprocess.run([folder / "bin/python", "-m", "pip", "install", "--quiet", *wanted], check=True)
        stamp.write_text(str(wanted))
    return folder / "bin"
