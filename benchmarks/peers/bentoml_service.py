"""The service that BentoML loads, in its own environment and beside a `setting.json`."""

import json
from pathlib import Path

import bentoml
import joblib
import numpy as np

SETTING = json.loads(Path(__file__).with_name("setting.json").read_text())


@bentoml.service(
    workers=SETTING["workers"],
    metrics={"enabled": False},
    logging={"access": {"enabled": False}},
    monitoring={"enabled": False},
)
class Digits:
    def __init__(self) -> None:
        self.model = joblib.load(SETTING["model"])

    if SETTING["async"]:  # Predicts on the event loop, which saves the hand-over to a thread.

        @bentoml.api
        async def predict(self, X: np.ndarray) -> np.ndarray:
            return self.model.predict(X)

    else:

        @bentoml.api
        def predict(self, X: np.ndarray) -> np.ndarray:
            return self.model.predict(X)
