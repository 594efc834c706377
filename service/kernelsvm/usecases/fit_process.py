"""The part of a training job that runs in its own process: from the stored input to a stored model."""

from typing import Any

from kernelsvm.jobs.child import Progress, peak_memory_bytes
from kernelsvm.learning import FitOptions, fit
from kernelsvm.settings import Settings
from kernelsvm.storage import artifacts
from kernelsvm.storage.artifacts import Artifact
from kernelsvm.storage.blobs import open_blob_store
from kernelsvm.tables import Dataset


def fit_and_save(
    settings: Settings, source: Artifact, key: str, timeout_seconds: float, progress: Progress
) -> tuple[Artifact, dict[str, Any]]:
    """The model's file and its card. Nobody sees either until the worker publishes them."""
    blobs = open_blob_store(settings)
    state = artifacts.load(blobs, source)
    data, options = Dataset.from_state(state["dataset"]), FitOptions.from_state(state["options"])
    model = fit(
        data.rows,
        data.encoding.layout,
        data.y,
        options,
        data.sample_weight,
        progress,
        timeout_seconds=timeout_seconds,
    )
    card: dict[str, Any] = model.summary() | {
        "columns": data.encoding.describe(),
        "warnings": [notice._asdict() for notice in (*data.warnings, *model.warnings)],
    }
    state = {"model": model.to_state(), "encoding": data.encoding.to_state()}
    artifact = artifacts.save(blobs, key, state | {"dropped_rows": data.dropped_rows})
    card["solver"] = {**card["solver"], "peak_memory_bytes": peak_memory_bytes()}
    return artifact, card
