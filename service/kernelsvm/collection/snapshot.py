"""A collection as it stands at one moment, or the part of it that a filter leaves.

An item's *place* counts through all the segments, and through items that are deleted or left out too.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from kernelsvm.allowance import take_memory
from kernelsvm.arrays import Array, Rows
from kernelsvm.collection.intake.reading import Reading
from kernelsvm.collection.items import Items, stacked
from kernelsvm.collection.measures import Measure, Memory
from kernelsvm.collection.segments import Segment
from kernelsvm.collection.texts import Texts
from kernelsvm.lazy import cached_property

_SAMPLE_ITEMS = 64


@dataclass(frozen=True)
class Snapshot:
    """Each segment's mask says which of its items count. None stands for all."""

    reading: Reading
    measure: Measure
    segments: tuple[Segment, ...]
    masks: tuple[Array | None, ...]
    remember: Memory

    @cached_property
    def firsts(self) -> Array:
        """The place where each segment begins, and the last one ends."""
        return np.cumsum([0, *(len(each.items) for each in self.segments)])

    @cached_property
    def counts(self) -> list[int]:
        pairs = zip(self.segments, self.masks, strict=True)
        return [len(each.items) if mask is None else int(np.count_nonzero(mask)) for each, mask in pairs]

    def __len__(self) -> int:
        return sum(self.counts)

    def lots(self) -> Iterator[tuple[int, Segment, Array | None]]:
        """The segments in which something counts, each with its first place and its mask."""
        for first, segment, mask, count in zip(
            self.firsts.tolist(), self.segments, self.masks, self.counts, strict=False
        ):
            if count:
                yield first, segment, mask

    def places(self, offset: int = 0, limit: int | None = None) -> Array:
        """Of the items that count, in the order in which they were written."""
        end, found = len(self) if limit is None else offset + limit, [np.arange(0)]
        take_memory(16 * min(end - offset, len(self)))
        for (first, _, mask), count in zip(self.lots(), filter(None, self.counts), strict=True):
            if offset < count and end > 0:
                found.append(
                    first + (np.arange(count) if mask is None else np.flatnonzero(mask))[max(offset, 0) : end]
                )
            offset, end = offset - count, end - count
        return np.concatenate(found)

    def where(self, test: Callable[[Items], Array]) -> "Snapshot":
        take_memory(int(self.firsts[-1]))
        pairs = zip(self.segments, self.masks, strict=True)
        return replace(
            self, masks=tuple(test(each.items) & (True if mask is None else mask) for each, mask in pairs)
        )

    def starting_at(self, place: int) -> "Snapshot":
        masks = list(self.masks)
        for at in np.flatnonzero(self.firsts[:-1] < place).tolist():
            own = masks[at]
            masks[at] = later = np.ones(len(self.segments[at].items), bool) if own is None else own.copy()
            later[: place - self.firsts[at]] = False
        return replace(self, masks=tuple(masks))

    def locate(self, ids: Texts) -> Array:
        """Each id's place, or -1."""
        places = np.full(len(ids.codes), -1)
        for first, segment, mask in self.lots():
            positions = segment.positions_of(ids)
            found = (positions >= 0) & (True if mask is None else mask[positions])
            places[found] = first + positions[found]
        return places

    def split(self, places: Array) -> Iterator[tuple[Segment, Array]]:
        """Rising places, as positions in their segments."""
        ends = np.searchsorted(places, self.firsts).tolist()
        for segment, first, start, end in zip(
            self.segments, self.firsts.tolist(), ends, ends[1:], strict=False
        ):
            if start < end:
                yield segment, places[start:end] - first

    def gather(self, places: Array, read: Callable[[Items, Array], Any]) -> Any:
        """read(items, positions) for these places, of which there is at least one, in their order."""
        distinct, order = np.unique(places, return_inverse=True)
        return stacked([read(segment.items, positions) for segment, positions in self.split(distinct)])[order]

    def rising_rows(self, places: Array) -> Rows:
        """For places that never fall, of which there is at least one."""
        parts = [segment.items.rows(positions) for segment, positions in self.split(places)]
        take_memory(24 * len(places) * parts[0].numbers.size / len(parts[0]))
        texts = zip(*(each.texts for each in parts), strict=True)
        return Rows(stacked([each.numbers for each in parts]), tuple(map(np.concatenate, texts)))

    def rows(self, places: Array) -> Rows:
        distinct, order = np.unique(places, return_inverse=True)
        rows = self.rising_rows(distinct)
        take_memory(12 * len(places) * rows.numbers.size / len(rows))
        return rows.take(order)

    def text_bytes(self, places: Array, fields: Sequence[int]) -> int:
        """Of the ids at these places, and of their cells in these fields."""
        total = 0
        for segment, positions in self.split(np.sort(places)):
            for texts in (segment.items.ids, *(segment.items.cells[at] for at in fields)):
                codes = texts.codes[positions]
                total += int((texts.starts[codes + 1] - texts.starts[codes]).sum())
        return total

    @cached_property
    def sample(self) -> Rows:
        """A few items, from a snapshot that has any, by which to judge the work."""
        return max(self.segments, key=lambda each: len(each.items)).items.rows(slice(_SAMPLE_ITEMS))
