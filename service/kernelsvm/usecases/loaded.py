"""Models that are ready to answer. A warm one costs no query and no file access."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from kernelsvm.errors import Notice, Unavailable
from kernelsvm.kernels import Rows
from kernelsvm.kernels.parameters import BadParameter
from kernelsvm.kernels.rows import Array
from kernelsvm.learning import Model
from kernelsvm.storage import artifacts
from kernelsvm.storage.artifacts import Artifact
from kernelsvm.storage.signals import Topic
from kernelsvm.tables import Encoding, Table
from kernelsvm.usecases.references import resolve
from kernelsvm.usecases.services import Services

_MAX_REFERENCES = 10_000
# A loaded model holds its stored arrays, a scaled copy, and a copy laid out for products.
_COPIES_IN_MEMORY = 3
_OVERHEAD_BYTES = 2**16


@dataclass(frozen=True)
class LoadedModel:
    name: str
    version: int
    model: Model
    encoding: Encoding
    dropped_rows: Array | None = None

    @cached_property
    def support_indices(self) -> Array:
        """Where each support vector stood among the rows that were sent, those left out included."""
        among_kept = self.model.expansion.training_rows
        if self.dropped_rows is None:
            return among_kept
        kept_before = self.dropped_rows - np.arange(len(self.dropped_rows))
        return among_kept + np.searchsorted(kept_before, among_kept, side="right")

    def encode(self, table: Table, date_order: str | None = None) -> tuple[Rows, tuple[Notice, ...]]:
        """New rows, encoded as the training rows were."""
        if self.model.space.kernel.precomputed and table.n_columns == len(self.model.support):
            return Encoding.fit(table).encode(table)  # One value for each support vector will do too.
        return self.encoding.encode(table, date_order)


def load(services: Services, ref: str) -> LoadedModel:
    name, number, artifact = current = _current(services, ref)

    def read() -> tuple[LoadedModel, int]:
        state = artifacts.load(services.blobs, artifact)
        try:
            model, encoding = Model.from_state(state["model"]), Encoding.from_state(state["encoding"])
        except BadParameter as error:
            raise Unavailable(
                f"{name}:{number} needs a kernel that this server lacks. Install the plugin that it was "
                f"trained with and restart, or train again. Its {error.message}",
                code="kernel_unavailable",
            ) from None
        size_bytes = _COPIES_IN_MEMORY * artifact.size_bytes + _OVERHEAD_BYTES
        return LoadedModel(name, number, model, encoding, state.get("dropped_rows")), size_bytes

    try:
        return services.models.get((name, number), read)
    except (Unavailable, FileNotFoundError):
        if _current(services, ref) == current:
            raise
    return load(services, ref)  # It was deleted under us, and `ref` now means another version.


def _current(services: Services, ref: str) -> tuple[str, int, Artifact]:
    """What `ref` stands for. The registry is asked again only once some model has changed."""
    stamp = services.signals.stamp(Topic.MODELS)
    known = services.references.get(ref)
    if known is None or known[0] != stamp:
        version = resolve(services.registry, ref)
        if len(services.references) >= _MAX_REFERENCES:
            services.references.clear()
        known = services.references[ref] = (stamp, version.model, version.number, version.artifact)
    return known[1:]
