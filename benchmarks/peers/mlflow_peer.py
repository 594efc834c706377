"""MLflow's scoring server, `mlflow models serve`."""

import json
import shutil
from pathlib import Path
from typing import Any

import numpy as np

from kernelsvm.threads import cpu_count

NAME = "MLflow"
ROUTE = "/invocations"
SETTINGS = [{"workers": workers} for workers in sorted({1, cpu_count()})]
VARIABLES = {"MLFLOW_DISABLE_TELEMETRY": "true", "DO_NOT_TRACK": "true", "UVICORN_ACCESS_LOG": "false"}


def command(model: Path, folder: Path, port: int, setting: dict[str, Any]) -> list[str]:
    # The flavours that `mlflow.sklearn.save_model` writes. With no signature, no input is checked.
    flavors = {
        "python_function": {"loader_module": "mlflow.sklearn", "model_path": "model.pkl"},
        "sklearn": {"pickled_model": "model.pkl", "serialization_format": "pickle"},
    }
    (folder / "MLmodel").write_text(json.dumps({"flavors": flavors}))
    shutil.copy(model, folder / "model.pkl")
    options = ["--host", "127.0.0.1", "--port", str(port), "--workers", str(setting["workers"])]
    return ["mlflow", "models", "serve", "--model-uri", str(folder), "--env-manager", "local", *options]


def document(X: np.ndarray) -> Any:
    return {"inputs": X.tolist()}


def predictions(reply: Any) -> list[int]:
    return reply["predictions"]
