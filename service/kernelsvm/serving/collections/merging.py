"""Rewrites neighbouring segments as one: to keep their number low, and to erase what was deleted."""

from collections.abc import Iterator, Sequence

import numpy as np

from kernelsvm.allowance import Scratch, take_memory
from kernelsvm.collection.items import Items
from kernelsvm.collection.segments import COPIES_TO_WRITE, MOST_BYTES, MOST_ITEMS, segment_state
from kernelsvm.serving.collections.changes import Writer
from kernelsvm.serving.collections.opening import opener
from kernelsvm.serving.services import Services
from kernelsvm.storage.registry.manifests import Manifest, SegmentFile

# Upserts merge so many at least. They leave fewer than the second number, unless their merges fail.
_LEAST_MERGED, CROWDED = 4, 20


def live_bytes(segments: Sequence[SegmentFile]) -> float:
    return sum(each.artifact.size_bytes * each.n_live / each.n_rows for each in segments)


def _fit_in_one(segments: Sequence[SegmentFile]) -> bool:
    return sum(each.n_live for each in segments) <= MOST_ITEMS and live_bytes(segments) <= MOST_BYTES


def newest_to_merge(manifest: Manifest) -> Sequence[SegmentFile]:
    """A segment joins once those after it hold as many items, so an item is rewritten about log2(n) times."""
    segments, first = manifest.segments, len(manifest.segments) - 1
    while first > 0 and _fit_in_one(segments[first - 1 :]):
        if segments[first - 1].n_live > sum(each.n_live for each in segments[first:]):
            break
        first -= 1
    return segments[first:] if len(segments) - first >= _LEAST_MERGED else ()


def to_tidy(manifest: Manifest, before: str) -> Iterator[Sequence[SegmentFile]]:
    """Runs that fit in one segment, and that are crowded or have held a deleted item since that time."""
    runs: list[list[SegmentFile]] = []
    for segment in manifest.segments:
        if runs and _fit_in_one([*runs[-1], segment]):
            runs[-1].append(segment)
        else:
            runs.append([segment])
    return (
        run for run in runs if len(run) >= CROWDED or any(each.since and each.since <= before for each in run)
    )


def merge(services: Services, manifest: Manifest, sources: Sequence[SegmentFile]) -> None:
    """Others may write meanwhile, and may merge the same segments first."""
    files, writer = opener(services, manifest.name), Writer(services, manifest.name)
    with writer.unless_refused(), Scratch():
        take_memory(COPIES_TO_WRITE * live_bytes(sources))
        items = Items.joined(
            [(files.segment(each).items, np.flatnonzero(each.full_mask())) for each in sources]
        )
        merged = writer.write(
            len(items), segment_state(items, files.definition(manifest.definition).measure.index)
        )
        with services.collections.changing(manifest.name, manifest.definition, changes_items=False) as change:
            is_swapped = change.swap(sources, merged)
    if not is_swapped:
        writer.give_up()
