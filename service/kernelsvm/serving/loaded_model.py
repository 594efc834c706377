"""Models that are ready to answer. A warm one costs no query and no file access."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from kernelsvm.arrays import Array
from kernelsvm.errors import Notice, Unavailable
from kernelsvm.kernels import Rows
from kernelsvm.kernels.parameters import BadParameter
from kernelsvm.learning import Model
from kernelsvm.serving import model_file
from kernelsvm.serving.services import Services
from kernelsvm.storage import artifacts
from kernelsvm.tables import Encoding, Source, Table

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
    warnings: tuple[Notice, ...] = ()  # About how this request came by the model.

    @property
    def reference(self) -> str:
        return f"{self.name}:{self.version}"

    @cached_property
    def support_indices(self) -> Array:
        """Where each support vector stood among the rows that were sent, those left out included."""
        among_kept = self.model.expansion.training_rows
        if self.dropped_rows is None:
            return among_kept
        kept_before = self.dropped_rows - np.arange(len(self.dropped_rows))
        return among_kept + np.searchsorted(kept_before, among_kept, side="right")

    def read(self, source: Source, *, every_row: bool = True) -> Table:
        return self.encoding.read(source, every_row=every_row, gram=self.model.space.kernel.precomputed)

    def encode(
        self, table: Table, date_order: str | None = None, echoed: Sequence[int] = ()
    ) -> tuple[Rows, tuple[Notice, ...]]:
        """New rows, encoded as the training rows were. The columns at `echoed` are not called ignored."""
        encoding = self.encoding
        if self.model.space.kernel.precomputed and table.n_columns == len(self.model.support):
            # One value for each support vector will do too.
            places = enumerate(self.model.expansion.training_rows.tolist())
            columns = (replace(encoding.columns[row], name=table.name(at), position=at) for at, row in places)
            encoding = Encoding(tuple(columns), table.n_columns)
        rows, warnings = encoding.encode(table, date_order, echoed=echoed)
        return rows, self.warnings + warnings + self.model.range_notices(rows, table.place)


def load(services: Services, ref: str) -> LoadedModel:
    target, stale = services.references.find(ref)
    name, number, artifact = target

    def read() -> tuple[LoadedModel, int]:
        state = artifacts.load(services.blobs, artifact)
        try:
            contents = model_file.Contents.from_state(state)
        except BadParameter as error:
            raise Unavailable(
                f"{name}:{number} needs a kernel that this server lacks. Install the plugin that it was "
                f"trained with and restart, or train again. Its {error.message}",
                code="kernel_unavailable",
            ) from None
        size_bytes = _COPIES_IN_MEMORY * artifact.size_bytes + _OVERHEAD_BYTES
        return LoadedModel(name, number, *contents), size_bytes

    try:
        loaded: LoadedModel = services.models.get(target, read)
    except (Unavailable, FileNotFoundError):
        if services.references.find(ref)[0] == target:
            raise
        return load(services, ref)  # It was deleted under us, and `ref` now means another version.
    return replace(loaded, warnings=(_stale(ref, loaded.version),)) if stale else loaded


def _stale(ref: str, number: int) -> Notice:
    message = (
        f"The registry cannot be reached, so version {number} answered: it is what '{ref}' meant when this "
        "server last heard. A later promotion or deletion does not show yet."
    )
    return Notice("stale_reference", message)
