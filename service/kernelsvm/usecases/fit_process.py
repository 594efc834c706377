"""The parts of a training job that run in processes of their own: the fit, and legs of its search."""

from collections.abc import Callable
from typing import Any, Protocol, TypeVar

from kernelsvm.jobs.child import peak_memory_bytes
from kernelsvm.jobs.patience import patiently
from kernelsvm.kernels import Layout, Rows
from kernelsvm.kernels.rows import Array
from kernelsvm.learning import FitOptions, fit
from kernelsvm.learning.training import run_leg
from kernelsvm.learning.tuning.legs import Crew, Leg, LegResult
from kernelsvm.settings import Settings
from kernelsvm.storage import artifacts
from kernelsvm.storage.artifacts import Artifact
from kernelsvm.storage.blobs import open_blob_store
from kernelsvm.tables import Dataset
from kernelsvm.usecases import model_file
from kernelsvm.usecases.limits import cell_limit

T = TypeVar("T")
# Bounded, since a refusal that will never pass can look the same.
_STORE_PATIENCE_SECONDS = 600


class Parent(Crew, Protocol):
    """What these processes may ask of their worker."""

    def progress(self, fraction: float) -> None: ...

    def run_clock(self, runs: bool) -> None: ...


def fit_and_save(
    settings: Settings, source: Artifact, key: str, timeout_seconds: float, parent: Parent
) -> tuple[Artifact, dict[str, Any]]:
    """The model's file and its card. Nobody sees either until the worker publishes them."""
    blobs = open_blob_store(settings)
    data, task = _read(_off_the_clock(parent, lambda: artifacts.load(blobs, source)))
    with cell_limit(settings):
        model = fit(*task, parent.progress, timeout_seconds=timeout_seconds, crew=parent)
    card: dict[str, Any] = model.summary() | {
        "columns": data.encoding.describe(),
        "warnings": [notice._asdict() for notice in (*data.warnings, *model.warnings)],
    }
    state = model_file.Contents(model, data.encoding, data.dropped_rows).to_state()
    artifact = _off_the_clock(parent, lambda: artifacts.save(blobs, key, state))
    card["solver"] = {**card["solver"], "peak_memory_bytes": peak_memory_bytes()}
    return artifact, card


def search_leg(settings: Settings, source: Artifact, leg: Leg, deadline: float, _parent: None) -> LegResult:
    """It waits for no store: the search runs a leg that fails by itself."""
    _, task = _read(artifacts.load(open_blob_store(settings), source))
    with cell_limit(settings):
        return run_leg(*task, leg, deadline)


def _read(
    state: dict[str, Any],
) -> tuple[Dataset, tuple[Rows, Layout, Array | None, FitOptions, Array | None]]:
    """The stored data set, and the arguments that a fit and each of its legs start with."""
    data, options = Dataset.from_state(state["dataset"]), FitOptions.from_state(state["options"])
    return data, (data.rows, data.encoding.layout, data.y, options, data.sample_weight)


def _off_the_clock(parent: Parent, use_store: Callable[[], T]) -> T:
    parent.run_clock(False)
    done = patiently(use_store, _STORE_PATIENCE_SECONDS)
    parent.run_clock(True)
    return done
