"""BentoML, serving `bentoml_service.py`."""

import json
import shutil
from pathlib import Path
from typing import Any

import numpy as np

from kernelsvm.threads import cpu_count

NAME = "BentoML"
ROUTE = "/predict"
SETTINGS = [{"workers": cpu_count(), "async": False}, {"workers": cpu_count(), "async": True}]
VARIABLES = {"BENTOML_DO_NOT_TRACK": "true", "BENTOML_HOME": "home"}


def command(model: Path, folder: Path, port: int, setting: dict[str, Any]) -> list[str]:
    shutil.copy(Path(__file__).with_name("bentoml_service.py"), folder / "service.py")
    (folder / "setting.json").write_text(json.dumps(setting | {"model": str(model)}))
    return ["bentoml", "serve", "service:Digits", "--host", "127.0.0.1", "--port", str(port)]


def document(X: np.ndarray) -> Any:
    return {"X": X.tolist()}


def predictions(reply: Any) -> list[int]:
    return reply
