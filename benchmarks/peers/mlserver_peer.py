"""MLServer's scikit-learn runtime, over its REST protocol."""

import json
from pathlib import Path
from typing import Any

import numpy as np

from kernelsvm.threads import cpu_count

NAME = "MLServer"
ROUTE = "/v2/models/digits/infer"
SETTINGS = [
    {"parallel_workers": 0, "max_batch_size": 0},
    {"parallel_workers": 0, "max_batch_size": 8},
    {"parallel_workers": cpu_count(), "max_batch_size": 0},
]
VARIABLES: dict[str, str] = {}


def command(model: Path, folder: Path, port: int, setting: dict[str, Any]) -> list[str]:
    server = {
        "host": "127.0.0.1",
        "http_port": port,
        "grpc_port": 0,
        "debug": False,  # The access log.
        "metrics_endpoint": None,
        "gzip_enabled": False,
        "parallel_workers": setting["parallel_workers"],
    }
    runtime = {
        "name": "digits",
        "implementation": "mlserver_sklearn.SKLearnModel",
        "parameters": {"uri": str(model)},
        "max_batch_size": setting["max_batch_size"],
        "max_batch_time": 0.002 if setting["max_batch_size"] else 0,
    }
    (folder / "settings.json").write_text(json.dumps(server))
    (folder / "model-settings.json").write_text(json.dumps(runtime))
    return ["mlserver", "start", str(folder)]


def document(X: np.ndarray) -> Any:
    return {"inputs": [{"name": "X", "shape": X.shape, "datatype": "FP64", "data": X.ravel().tolist()}]}


def predictions(reply: Any) -> list[int]:
    return reply["outputs"][0]["data"]
