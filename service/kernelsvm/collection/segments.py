"""Items are stored in segments, which never change. Their size bounds the cost of rewriting one."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np

from kernelsvm.allowance import Scratch, check_wanted, take_memory
from kernelsvm.arrays import Array, Rows
from kernelsvm.collection.items import Items
from kernelsvm.collection.texts import Texts
from kernelsvm.errors import Invalid
from kernelsvm.kernels.basis import counted_from
from kernelsvm.kernels.mixed.parts import MOST_ROWS

MOST_ITEMS, MOST_BYTES = MOST_ROWS, 2**26
# The items, what the kernel reads of them, and the file's bytes.
COPIES_TO_WRITE = 5


@dataclass
class Segment:
    """`index` is what the collection's measure has worked out to search it. `key` names its file."""

    key: str
    items: Items
    holders: Array  # The position of each distinct id.
    index: Any
    basis_bytes: float | None = None  # For each item. The measure notes it here, once it has worked it out.

    @classmethod
    def from_state(cls, key: str, state: Mapping[str, Any]) -> "Segment":
        return cls(key, Items.from_state(state["items"]), state["holders"], state["index"])

    def positions_of(self, ids: Texts) -> Array:
        """-1 for an id that it lacks."""
        codes = self.items.ids.codes_of(ids)
        return np.where(codes < 0, -1, self.holders[codes])


def segment_state(items: Items, index: Callable[[Rows], Any]) -> dict[str, Any]:
    holders = np.argsort(items.ids.codes).astype(np.int32)
    return {"items": items.to_state(), "holders": holders, "index": index(items.rows())}


def in_segments(items: Items, index: Callable[[Rows], Any]) -> Iterator[tuple[int, dict[str, Any]]]:
    """One segment at a time: its number of items, and its state."""
    ends, first = np.append(0, np.cumsum(items.row_bytes())), 0
    while first < len(items):
        check_wanted()
        last = min(
            first + MOST_ITEMS, max(int(np.searchsorted(ends, ends[first] + MOST_BYTES)) - 1, first + 1)
        )
        with Scratch():
            take_memory(COPIES_TO_WRITE * (ends[last] - ends[first]))
            part = items if last - first == len(items) else Items.joined([(items, slice(first, last))])
            try:
                state = segment_state(part, index)
            except Invalid as error:
                raise counted_from(first, error) from None
            yield len(part), state
            del part, state
        first = last
