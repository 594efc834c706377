"""Models that are ready to answer. A warm one costs no query and no file access."""

from dataclasses import dataclass

from kernelsvm.errors import Notice
from kernelsvm.kernels import Rows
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

    def encode(self, table: Table, date_order: str | None = None) -> tuple[Rows, tuple[Notice, ...]]:
        """New rows, encoded as the training rows were."""
        if self.model.space.kernel.precomputed and table.n_columns == len(self.model.support):
            return Encoding.fit(table).encode(table)  # One value for each support vector will do too.
        return self.encoding.encode(table, date_order)


def load(services: Services, ref: str) -> LoadedModel:
    name, number, artifact = _current(services, ref)

    def read() -> tuple[LoadedModel, int]:
        state = artifacts.load(services.blobs, artifact)
        model, encoding = Model.from_state(state["model"]), Encoding.from_state(state["encoding"])
        size_bytes = _COPIES_IN_MEMORY * artifact.size_bytes + _OVERHEAD_BYTES
        return LoadedModel(name, number, model, encoding), size_bytes

    return services.models.get((name, number), read)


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
