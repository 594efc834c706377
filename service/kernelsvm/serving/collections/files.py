"""A collection's files. Each is an artifact, and a process maps it once."""

import uuid
from collections.abc import Callable
from itertools import accumulate
from typing import Any, NamedTuple, TypeVar

from kernelsvm.collection.intake.reading import Reading
from kernelsvm.collection.measures import Measure, measure_from_state
from kernelsvm.collection.search.duplicates import Duplicates
from kernelsvm.collection.segments import Segment
from kernelsvm.collection.snapshot import Snapshot
from kernelsvm.errors import Unavailable
from kernelsvm.kernels.parameters import BadParameter
from kernelsvm.serving.caches import ByteCache, OfCollection
from kernelsvm.storage import artifacts
from kernelsvm.storage.artifacts import Artifact
from kernelsvm.storage.blobs.base import BlobStore
from kernelsvm.storage.registry.manifests import Manifest, NewSegment, SegmentFile

T = TypeVar("T")
FOLDER = "collections/"
# A mapped file takes none of a process's own memory. It counts for this much, since it holds a descriptor.
_MAPPED_BYTES, _OVERHEAD_BYTES = 2**21, 2**14
_COPIES_OF_DEFINITION = 3
_SHARE_OF_CACHE = 0.5


def new_key(name: str) -> str:
    return f"{FOLDER}{name}-{uuid.uuid4().hex}.joblib"


def save_segment(blobs: BlobStore, key: str, n_rows: int, state: dict[str, Any]) -> NewSegment:
    return NewSegment(artifacts.save(blobs, key, artifacts.bundled(state)), n_rows)


class Definition(NamedTuple):
    reading: Reading
    measure: Measure

    def to_state(self) -> dict[str, Any]:
        return {"reading": self.reading.to_state(), "measure": self.measure.to_state()}


class Opener:
    """Opens the files of the collection `name` through a process's cache."""

    def __init__(self, blobs: BlobStore, cache: ByteCache[Any], name: str) -> None:
        self._blobs, self._cache, self._name = blobs, cache, name

    def snapshot(self, manifest: Manifest) -> Snapshot:
        files = manifest.segments
        ends = dict(
            zip((each.artifact.key for each in files), accumulate(each.n_rows for each in files), strict=True)
        )

        def remember(segment: Segment, bytes_an_item: float, make: Callable[[], Any]) -> Any:
            """Only for the first segments, if all would not fit: each would push out the next one needed."""
            if ends[segment.key] * bytes_an_item > _SHARE_OF_CACHE * self._cache.limit_bytes:
                return None
            n_bytes = _OVERHEAD_BYTES + int(bytes_an_item * len(segment.items))
            return self._cache.get(OfCollection(self._name, segment.key, "read"), lambda: (make(), n_bytes))

        segments, masks = tuple(map(self.segment, files)), tuple(each.mask() for each in files)
        return Snapshot(*self.definition(manifest.definition), segments, masks, remember)

    def definition(self, artifact: Artifact) -> Definition:
        def read(state: dict[str, Any]) -> Definition:
            try:
                return Definition(Reading.from_state(state["reading"]), measure_from_state(state["measure"]))
            except BadParameter as error:
                raise Unavailable(
                    f"The collection '{self._name}' needs a kernel that this server lacks. Install the "
                    f"plugin that it was made with, and restart. Its {error.message}",
                    code="kernel_unavailable",
                ) from None

        return self._opened(artifact, read, _COPIES_OF_DEFINITION * artifact.size_bytes)

    def segment(self, file: SegmentFile) -> Segment:
        return self._opened(
            file.artifact, lambda state: Segment.from_state(file.artifact.key, artifacts.unbundled(state))
        )

    def duplicates(self, artifact: Artifact) -> Duplicates:
        return self._opened(artifact, lambda state: Duplicates.from_state(artifacts.unbundled(state)))

    def _opened(self, artifact: Artifact, read: Callable[[dict[str, Any]], T], n_bytes: int = 0) -> T:
        n_bytes = _OVERHEAD_BYTES + (n_bytes or min(artifact.size_bytes, _MAPPED_BYTES))
        key = OfCollection(self._name, artifact.key, "file")
        return self._cache.get(key, lambda: (read(artifacts.load(self._blobs, artifact)), n_bytes))
