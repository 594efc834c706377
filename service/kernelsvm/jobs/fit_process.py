"""The parts of a training job that run in processes of their own: the fit, and batches of its search."""

from collections.abc import Callable
from typing import Any, Protocol, TypeVar

from kernelsvm.arrays import Array
from kernelsvm.jobs.child import peak_memory_bytes
from kernelsvm.jobs.retry import retry_store
from kernelsvm.kernels import Layout, Rows
from kernelsvm.learning import FitOptions, fit
from kernelsvm.learning.training import run_batch
from kernelsvm.learning.tuning.batches import Batch, BatchResult, WorkerPool
from kernelsvm.serving import model_file
from kernelsvm.serving.limits import Budget, cell_limit
from kernelsvm.serving.memory.sizes import Shares
from kernelsvm.settings import Settings
from kernelsvm.solver.least_squares.products import limit_cache
from kernelsvm.storage import artifacts
from kernelsvm.storage.artifacts import Artifact
from kernelsvm.storage.blobs.opening import open_blob_store
from kernelsvm.tables import Dataset

T = TypeVar("T")
# Of the memory that a fit may take, for kernel values that it could also work out again.
_CACHE_SHARE = 0.4


class Parent(WorkerPool, Protocol):
    """What these processes may ask of their worker."""

    def progress(self, fraction: float) -> None: ...

    def run_clock(self, runs: bool) -> None: ...


def fit_and_save(
    settings: Settings, source: Artifact, key: str, timeout_seconds: float, parent: Parent
) -> tuple[Artifact, dict[str, Any]]:
    """The model's file and its card. Nobody sees either until the worker publishes them."""
    blobs = open_blob_store(settings)
    data, task = _read(_with_timeout_paused(parent, lambda: artifacts.load(blobs, source)))
    with _within_limits(settings):
        model = fit(
            *task,
            parent.progress,
            relations=data.relations,
            for_serving=True,
            timeout_seconds=timeout_seconds,
            pool=parent,
        )
    card: dict[str, Any] = model.summary() | {
        "columns": data.encoding.describe(),
        "warnings": [notice._asdict() for notice in (*data.warnings, *model.warnings)],
    }
    state = model_file.Contents(model, data.encoding, data.dropped_rows).to_state()
    artifact = _with_timeout_paused(parent, lambda: artifacts.save(blobs, key, state))
    card["solver"] = {**card["solver"], "peak_memory_bytes": peak_memory_bytes()}
    return artifact, card


def search_batch(
    settings: Settings, source: Artifact, batch: Batch, deadline: float, _parent: None
) -> BatchResult:
    """It does not retry: if a batch fails, the search runs that batch itself."""
    data, task = _read(artifacts.load(open_blob_store(settings), source))
    with _within_limits(settings):
        return run_batch(*task, batch, deadline, data.relations)


def _within_limits(settings: Settings) -> Budget:
    limit_cache(int(_CACHE_SHARE * (settings.max_fit_memory_bytes or Shares.of(settings).budget)))
    return cell_limit(settings)


def _read(
    state: dict[str, Any],
) -> tuple[Dataset, tuple[Rows, Layout, Array | None, FitOptions, Array | None]]:
    """The stored data set, and the arguments that a fit and each of its batches start with."""
    data, options = Dataset.from_state(state["dataset"]), FitOptions.from_state(state["options"])
    return data, (data.rows, data.encoding.layout, data.y, options, data.sample_weight)


def _with_timeout_paused(parent: Parent, use_store: Callable[[], T]) -> T:
    parent.run_clock(False)
    done = retry_store(use_store)
    parent.run_clock(True)
    return done
