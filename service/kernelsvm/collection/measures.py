"""What gives a collection's similarities: any kernel on its columns and their scaling, or the mixed one."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from typing import Any, TypeAlias

import numpy as np

from kernelsvm.allowance import Scratch
from kernelsvm.arrays import Array, Layout, Rows
from kernelsvm.collection.segments import Segment
from kernelsvm.errors import Notice
from kernelsvm.kernels import Basis, FeatureSpace, Kernel
from kernelsvm.kernels.mixed.kernel import Mixed
from kernelsvm.kernels.screening.ranking import Ranking
from kernelsvm.kernels.screening.screen import Rounded
from kernelsvm.learning.preprocessing.imputation import column_medians, has_missing, impute

# tile(down, segment, positions): some of the queries against a segment's items at rising positions.
SegmentTiles: TypeAlias = Callable[[slice, Segment, Array], Array]
# remember(segment, bytes_an_item, make): what `make` gave for it, or gives now. None if there is no room.
Memory: TypeAlias = Callable[[Segment, float, Callable[[], Any]], Any]
_SAMPLE_ITEMS = 64


class Measure(ABC):
    """Rows come with their gaps. If there is a `ranking`, a segment's index is `Rounded`, or None."""

    ranking: Ranking | None = None

    @abstractmethod
    def index(self, rows: Rows) -> Any:
        """Plain data to store with these rows. Refuses rows that would make every later search fail."""

    @abstractmethod
    def comparing(self, queries: Rows, remember: Memory) -> SegmentTiles: ...

    @abstractmethod
    def work(self, queries: Rows, some: Rows, n_items: int) -> float:
        """The operations for comparing the queries with so many items, of which `some` are a sample."""

    @abstractmethod
    def describe(self) -> dict[str, Any]:
        """The card's `kernel` and `scale`."""

    @abstractmethod
    def to_state(self) -> dict[str, Any]: ...

    def complete(self, rows: Rows) -> Rows:
        return rows

    def logarithms(self, queries: Rows, some: Rows) -> SegmentTiles | None:
        """Of the similarities, if they can tell more than those do."""
        return None


def measure_from_state(state: Mapping[str, Any]) -> Measure:
    if "mixed" in state:
        return MixedMeasure(Mixed.from_state(state["mixed"]))
    return KernelMeasure(FeatureSpace.from_state(state["space"]), state["fillings"])


class KernelMeasure(Measure):
    """`fillings` stand in for missing numbers; without them a gap is refused."""

    def __init__(self, space: FeatureSpace, fillings: Array | None) -> None:
        self._space, self._fillings = space, fillings
        self.ranking = Ranking.of(space.kernel, space.scope())

    @classmethod
    def fit(
        cls, kernel: Kernel, layout: Layout, rows: Rows, scale: str, *, fills_gaps: bool
    ) -> "KernelMeasure":
        """If it `fills_gaps`, with medians. Otherwise they are 0, which a cosine takes no notice of."""
        fillings = column_medians(rows) if fills_gaps else np.zeros(layout.n_features)
        return cls(FeatureSpace.for_search(kernel, layout, impute(rows, fillings), scale), fillings)

    @property
    def warnings(self) -> tuple[Notice, ...]:
        return self._space.warnings

    def complete(self, rows: Rows) -> Rows:
        return impute(rows, self._fillings)

    def index(self, rows: Rows) -> Any:
        rows = self.complete(rows)
        with Scratch():
            self._space.basis(rows).diagonal  # noqa: B018 (it raises for such rows)
        rounded = self.ranking and Rounded.of(self.ranking.read(rows))
        return rounded and tuple(rounded)

    def _basis(self, rows: Rows) -> Basis:
        return self._space.basis(self.complete(rows), suited=False)

    def _bytes_an_item(self, segment: Segment) -> float:
        """Of its basis. Filling a gap copies all the numbers."""
        if segment.basis_bytes is None:
            some = segment.items.rows(np.arange(min(len(segment.items), _SAMPLE_ITEMS)))
            copied = 8 * some.numbers.size * has_missing(Rows(segment.items.numbers))
            segment.basis_bytes = (self._basis(some).bytes_beyond(some.numbers) + copied) / len(some)
        return segment.basis_bytes

    def comparing(self, queries: Rows, remember: Memory) -> SegmentTiles:
        queries = self.complete(queries)

        def tile(down: slice, segment: Segment, positions: Array) -> Array:
            with Scratch():
                items, size = segment.items, self._bytes_an_item(segment)
                if (basis := remember(segment, size, lambda: self._basis(items.rows()))) is None:
                    basis, positions = self._basis(items.rows(positions)), np.arange(len(positions))
                return basis.at(positions, queries.take(down), down.start)

        return tile

    def logarithms(self, queries: Rows, some: Rows) -> SegmentTiles | None:
        queries = self.complete(queries)
        if self._space.log_tiles(queries.take(slice(1)), self.complete(some), normalize=False) is None:
            return None

        def tile(down: slice, segment: Segment, positions: Array) -> Array:
            with Scratch():
                items = self.complete(segment.items.rows(positions))
                logs = self._space.log_tiles(queries.take(down), items, normalize=False)
                assert logs is not None
                return logs(slice(None), slice(None))

        return tile

    def work(self, queries: Rows, some: Rows, n_items: int) -> float:
        return self._space.work(queries, some, (len(queries), n_items))

    def describe(self) -> dict[str, Any]:
        return {"kernel": self._space.kernel.to_json(), "scale": self._space.scale}

    def to_state(self) -> dict[str, Any]:
        return {"space": self._space.to_state(), "fillings": self._fillings}


class MixedMeasure(Measure):
    def __init__(self, kernel: Mixed) -> None:
        self.kernel = kernel

    def index(self, rows: Rows) -> Any:
        return self.kernel.store(rows)

    def comparing(self, queries: Rows, remember: Memory) -> SegmentTiles:
        tile = self.kernel.comparing(queries)
        return lambda down, segment, positions: tile(down, segment.index, positions)

    def by_column(self, queries: Rows) -> Callable[[int, Segment, Array], Array]:
        """Gives each column's part in one query's similarities to some items; (n_items, n_columns)."""
        tile, columns = self.kernel.comparing(queries), range(len(self.kernel.columns))
        return lambda query, segment, positions: (
            np.vstack([tile(slice(query, query + 1), segment.index, positions, at) for at in columns]).T
        )

    def work(self, queries: Rows, some: Rows, n_items: int) -> float:
        return len(queries) * n_items * self.kernel.work(queries)

    def describe(self) -> dict[str, Any]:
        return {"kernel": self.kernel.to_json(), "scale": "auto"}

    def to_state(self) -> dict[str, Any]:
        return {"mixed": self.kernel.to_state()}
