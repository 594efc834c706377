"""The parts of a collection's jobs that run in a process of their own."""

from typing import Any, Protocol

from kernelsvm.collection.intake.reading import Reading
from kernelsvm.collection.items import Items
from kernelsvm.collection.measures import KernelMeasure, Measure, MixedMeasure, measure_from_state
from kernelsvm.collection.search.duplicates import find_duplicates
from kernelsvm.collection.search.filters import Filter
from kernelsvm.collection.segments import in_segments
from kernelsvm.errors import Notice, OverLimit
from kernelsvm.jobs.retry import retry_store
from kernelsvm.kernels import parse_kernel
from kernelsvm.kernels.mixed.kernel import Mixed
from kernelsvm.serving.caches import ByteCache
from kernelsvm.serving.collections.files import Definition, Opener, save_segment
from kernelsvm.serving.limits import cell_limit
from kernelsvm.serving.memory.sizes import Shares
from kernelsvm.settings import Settings, variable
from kernelsvm.storage import artifacts
from kernelsvm.storage.artifacts import Artifact
from kernelsvm.storage.blobs.opening import open_blob_store
from kernelsvm.storage.registry.collections import Made
from kernelsvm.storage.registry.manifests import Manifest

_CELLS_A_PAIR = 3
# Of the memory that a job may take, for what the kernel has read of the segments.
_CACHE_SHARE = 0.6


class Parent(Protocol):
    def new_key(self) -> str:
        """For a file of the collection, which the registry has noted."""

    def progress(self, fraction: float) -> None: ...


def make(settings: Settings, source: Artifact, parent: Parent) -> Made:
    blobs = open_blob_store(settings)
    order = retry_store(lambda: artifacts.load(blobs, source))
    reading, items = Reading.from_state(order["reading"]), Items.from_state(order["items"])
    segments, n_done = [], 0
    with cell_limit(settings):
        measure, warnings = _measure(order["plan"], reading, items)
        for n_rows, state in in_segments(items, measure.index):
            segments.append(retry_store(lambda: save_segment(blobs, parent.new_key(), n_rows, state)))  # noqa: B023
            parent.progress((n_done := n_done + n_rows) / len(items))
    definition = retry_store(
        lambda: artifacts.save(blobs, parent.new_key(), Definition(reading, measure).to_state())
    )
    card = measure.describe() | reading.describe() | {"model": order["model"]}
    notices = [*map(Notice._make, order["warnings"]), *warnings]
    return Made(card | {"warnings": [each._asdict() for each in notices]}, definition, segments)


def _measure(plan: dict[str, Any], reading: Reading, items: Items) -> tuple[Measure, tuple[Notice, ...]]:
    layout = reading.encoding.layout
    if "weights" in plan:
        return MixedMeasure(Mixed.fit(layout, items.rows(), plan["weights"])), ()
    if "kernel" in plan:
        kernel = parse_kernel(plan["kernel"])
        measure = KernelMeasure.fit(
            kernel, layout, items.rows(), plan["scale"], fills_gaps=plan["fills_gaps"]
        )
        return measure, measure.warnings
    return measure_from_state(plan), ()


def duplicates(
    settings: Settings, source: Artifact, manifest: Manifest, parent: Parent
) -> tuple[Artifact, dict[str, Any]]:
    """Their file, and the job's outcome."""
    blobs = open_blob_store(settings)
    order = retry_store(lambda: artifacts.load(blobs, source))
    cache = ByteCache[Any](int(_CACHE_SHARE * (settings.max_fit_memory_bytes or Shares.of(settings).budget)))
    snapshot = retry_store(lambda: Opener(blobs, cache, manifest.name).snapshot(manifest))
    snapshot = Filter.of(snapshot.reading, order["where"], order["date_order"]).narrow(snapshot)

    def check(n_pairs: int) -> None:
        if n_pairs > (limit := settings.max_reply_cells // _CELLS_A_PAIR):
            raise OverLimit(
                f"There are over {limit:,} such pairs, which is the limit (a third of "
                f"{variable('max_reply_cells')}). Raise min_similarity.",
                code="too_many_pairs",
                field="min_similarity",
            )

    found = find_duplicates(snapshot, order["min_similarity"], check, parent.progress)
    artifact = retry_store(
        lambda: artifacts.save(blobs, parent.new_key(), artifacts.bundled(found.to_state()))
    )
    counts = {"n_items": len(snapshot), "n_pairs": len(found.pairs), "n_groups": len(found.starts) - 1}
    return artifact, {"min_similarity": order["min_similarity"], **counts}
