"""A similarity matrix as a picture."""

from typing import Any

import numpy as np
from matplotlib.ticker import MaxNLocator

from kernelsvm.arrays import Array
from kernelsvm.plots.canvas import INK, Canvas, kernel_words
from kernelsvm.plots.surface import LARGEST

_MAX_WRITTEN = 12
_MAX_CELLS_A_SIDE = 800


def draw_heat_map(canvas: Canvas, values: Array, kernel: dict[str, Any], across: str) -> None:
    """Row i of `values` is row i of X; `across` says what the columns are."""
    axes, (height, width) = canvas.axes, values.shape
    cells = _averaged(_averaged(values.clip(-LARGEST, LARGEST)).T).T
    top = float(np.abs(cells).max()) or 1.0
    signed = cells.min() < 0
    image = axes.imshow(
        cells,
        cmap="RdBu" if signed else "Blues",
        vmin=-top if signed else 0,
        vmax=top,
        aspect="auto",
        interpolation="nearest",
        extent=(-0.5, width - 0.5, height - 0.5, -0.5),
    )
    canvas.figure.colorbar(image, label="similarity", aspect=30)
    canvas.head("Similarity", f"{kernel_words(kernel)} · {height:,} by {width:,}")
    axes.set(xlabel=across, ylabel="row of X")
    for axis in (axes.xaxis, axes.yaxis):
        axis.set_major_locator(MaxNLocator(_MAX_WRITTEN, integer=True, min_n_ticks=1, steps=[1, 2, 5, 10]))
    if max(height, width) <= _MAX_WRITTEN:
        for (row, column), value in np.ndenumerate(values):
            ink = "white" if abs(value) > 0.6 * top else INK
            axes.text(column, row, f"{value:.3g}", color=ink, ha="center", va="center", fontsize=8)


def _averaged(values: Array) -> Array:
    """With more rows than pixels, neighbours are averaged, so that none is simply left out."""
    if len(values) <= _MAX_CELLS_A_SIDE:
        return values
    edges = np.linspace(0, len(values), _MAX_CELLS_A_SIDE + 1).astype(np.intp)
    return np.add.reduceat(values, edges[:-1]) / np.diff(edges)[:, None]
