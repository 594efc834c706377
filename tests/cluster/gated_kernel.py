"""A kernel plugin that lets a test hold a worker's fits for as long as it likes, at no cost in CPU."""

import os
import time
from pathlib import Path
from typing import ClassVar

import numpy as np

from kernelsvm import KernelParameter, KernelPlugin


class Gated(KernelPlugin):
    name = "gated"
    formula = "exp(-width * ||x - y||^2), once the file $GATE/closed is gone"
    parameters: ClassVar = {"width": KernelParameter("As gamma.", default=1.0, above=0)}

    def block(self, X, Y, width):
        if gate := os.environ.get("GATE"):
            while Path(gate, "closed").exists():
                Path(gate, f"{os.getpid()}.waiting").touch()
                time.sleep(0.05)
        return np.exp(-width * ((X[:, None] - Y) ** 2).sum(axis=2))
