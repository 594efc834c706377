"""Each peer runs in a virtual environment of its own, made on first use from `peers/pins/NAME.txt`."""

import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[1]
PINS = ROOT / "benchmarks/peers/pins"


def peer_environment(name: str) -> Path:
    """Its `bin` folder. Every package is pinned, so pip has nothing to resolve."""
    folder, pins = ROOT / f".venv-peer-{name}", PINS / f"{name}.txt"
    stamp = folder / "installed"
    if not stamp.exists() or stamp.read_text() != pins.read_text():
        subprocess.run([sys.executable, "-m", "venv", "--clear", folder], check=True)
        install = ["install", "--quiet", "--disable-pip-version-check", "--no-deps", "--requirement", pins]
        subprocess.run([folder / "bin/python", "-m", "pip", *install], check=True)
        stamp.write_text(pins.read_text())
    return folder / "bin"
