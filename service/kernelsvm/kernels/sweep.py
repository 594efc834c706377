"""One pass over a matrix of kernel values, which is never held whole."""

from collections.abc import Sequence
from functools import partial
from typing import Protocol

from kernelsvm.kernels.basis import Tiles
from kernelsvm.kernels.rows import Array
from kernelsvm.kernels.threads import run_all

# 4 MB, so that a tile is still in the processor's cache when it is read.
_TILE_CELLS = 2**19
_TILE_ROWS = 128


class Reader(Protocol):
    def add(self, down: slice, across: slice, tile: Array) -> None:
        """Any rows' tiles come from left to right. Other rows' may come at once, on other threads."""


def sweep(tiles: Tiles, shape: tuple[int, int], readers: Sequence[Reader], least_width: int = 1) -> None:
    n_rows, n_columns = shape
    if not n_rows or not n_columns:
        return
    width = min(max(_TILE_CELLS // min(n_rows, _TILE_ROWS), least_width), n_columns)
    height = max(_TILE_CELLS // width, 1)

    def band(down: slice) -> None:
        for start in range(0, n_columns, width):
            across = slice(start, start + width)
            tile = tiles(down, across)
            for reader in readers:
                reader.add(down, across, tile)

    run_all([partial(band, slice(start, start + height)) for start in range(0, n_rows, height)])
