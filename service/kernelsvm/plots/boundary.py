"""Draws a model: a map over two columns, or a curve over one."""

import textwrap
from typing import Any

import numpy as np
from matplotlib import colormaps
from matplotlib.colors import Normalize, to_rgba_array
from matplotlib.lines import Line2D
from matplotlib.patches import Patch
from matplotlib.ticker import MaxNLocator
from scipy.ndimage import gaussian_filter

from kernelsvm.arrays import Array
from kernelsvm.kernels.widths import spaced
from kernelsvm.learning import Model
from kernelsvm.plots.canvas import INK, MUTED, Canvas, kernel_words
from kernelsvm.plots.section import Section
from kernelsvm.plots.surface import LARGEST, Surface

# Okabe and Ito's colours, which colour-blind readers can tell apart.
_PALETTE = ("#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00", "#b8a800", "#555555")
_HEIGHTS = "RdYlBu_r"
_MAX_MARKERS = 2000
_MAX_CLASSES_LISTED = 18
_MAX_HELD_LISTED = 12
_BOUNDARY: dict[str, Any] = {"color": INK, "linewidth": 1.6, "linestyle": "-"}
_MARGIN: dict[str, Any] = {"color": MUTED, "linewidth": 0.9, "linestyle": "--"}


def _colours(count: int) -> Array:
    if count <= len(_PALETTE):
        return to_rgba_array(_PALETTE)
    if count <= 10:
        return colormaps["tab10"](np.arange(count))
    return colormaps["turbo"](np.linspace(0.05, 0.95, count))


class ModelPlot:
    def __init__(self, canvas: Canvas, model: Model, section: Section, surface: Surface) -> None:
        self.canvas, self.axes = canvas, canvas.axes
        self.model, self.section, self.surface = model, section, surface
        self.colours = _colours(len(model.classes))
        self.keys: list[tuple[Any, str]] = []

    def draw(self, title: str) -> None:
        model, names = self.model, [self.canvas.words(name, 60) for name in self.section.names]
        self.axes.set_xlabel(names[0])
        self._list_classes()
        if len(names) == 1:
            self._curve()
        else:
            self.axes.set(ylabel=names[1], ylim=self.surface.ticks[1][[0, -1]])
            {"classification": self._regions, "regression": self._relief, "novelty": self._island}[
                model.task
            ]()
        self.axes.set_xlim(*self.surface.ticks[0][[0, -1]])
        cost = f"C {model.options.C:.3g}" if model.options.reads_C else f"nu {model.options.nu:.3g}"
        kernel = kernel_words(model.space.kernel.to_json())
        self.canvas.head(title, f"{model.task} · {kernel} · {cost} · {len(model.support):,} support vectors")
        handles, labels = zip(*self.keys, strict=True)
        self.axes.legend(handles, labels, loc="upper left", bbox_to_anchor=(1.01, 1), borderaxespad=0)
        self._footnote()

    def _list_classes(self) -> None:
        classes = self.model.classes
        for label, colour in zip(classes[:_MAX_CLASSES_LISTED], self.colours, strict=False):
            self.keys.append((Patch(color=colour), self.canvas.words(label, 24)))
        if len(classes) > _MAX_CLASSES_LISTED:
            self.keys.append((Patch(color="none"), f"and {len(classes) - _MAX_CLASSES_LISTED} more"))

    def _regions(self) -> None:
        _, answers, heights, support = self.surface
        leads = np.dstack([-heights, heights]) if len(self.model.classes) == 2 else heights
        for at in np.unique(answers):
            lead, wins = leads[..., at], answers == at
            # The answers give the side, and the lead says where between two cells the boundary runs.
            # Probabilities move it away from a lead of 0, and then a blur takes the stairs out of it.
            inside = (
                gaussian_filter(wins - 0.5, 1.5) if self.model.calibration else np.copysign(lead, wins - 0.5)
            )
            self._fill(inside, 0, self.colours[at], 0.13)
            self._fill(np.where(wins, lead, lead.clip(max=1)), 1, self.colours[at], 0.15)
            self._line(inside, 0, _BOUNDARY)
            self._line(lead, 1, _MARGIN)
        self.keys += [(Line2D([], [], **_BOUNDARY), "boundary"), (Line2D([], [], **_MARGIN), "margin")]
        self._markers(support, self.colours[self.model.support_targets])

    def _island(self) -> None:
        scores = self.surface.heights[..., 0]
        for level in np.linspace(0, max(scores.max(), 0), 4, endpoint=False):
            self._fill(scores, level, self.colours[0], 0.12)
        self._line(scores, 0, _BOUNDARY)
        self.keys += [
            (Patch(color=self.colours[0], alpha=0.3), "normal"),
            (Line2D([], [], **_BOUNDARY), "boundary"),
        ]
        self._markers(self.surface.support, self.colours[[1] * len(self.model.support)])

    def _relief(self) -> None:
        heights, targets = self.surface.heights[..., 0], self.model.support_targets.clip(-LARGEST, LARGEST)
        low, high = min(heights.min(), targets.min()), max(heights.max(), targets.max())
        levels = MaxNLocator(16).tick_values(low, high)
        scale = Normalize(levels[0], levels[-1])
        bands = self.axes.contourf(*self.surface.ticks, heights, levels, cmap=_HEIGHTS, norm=scale)
        label = "prediction (a support vector has its target's colour)"
        self.canvas.figure.colorbar(bands, label=label, location="bottom", aspect=45, pad=0.02)
        self._markers(self.surface.support, colormaps[_HEIGHTS](scale(targets)), INK)

    def _curve(self) -> None:
        (x,), answers, heights, support = self.surface
        model, along = self.model, support[:, 0]
        if model.task == "regression":
            self.keys.append((self.axes.plot(x, heights[:, 0], **_BOUNDARY)[0], "prediction"))
            if not model.options.is_squared:
                tube = model.epsilon or 0.0
                band = self.axes.fill_between(x, heights[:, 0] - tube, heights[:, 0] + tube, alpha=0.25, lw=0)
                self.keys.append((band, f"tube, ±{tube:.3g}"))
            self.axes.set_ylabel("prediction")
            targets = model.support_targets.clip(-LARGEST, LARGEST)
            self._markers(np.column_stack([along, targets]), self.colours[[1] * len(along)])
            return
        many = heights.shape[1] > 1
        self._stripes(x, answers)
        for at, curve in enumerate(heights.T):
            self.axes.plot(x, curve, color=self.colours[at] if many else INK, linewidth=1.8)
        self.keys.append((self.axes.axhline(0, **_BOUNDARY | {"linewidth": 0.9}), "boundary"))
        if model.classes:
            margins = [self.axes.axhline(level, **_MARGIN) for level in ((1,) if many else (1, -1))]
            self.keys.append((margins[0], "margin"))
        self.axes.set_ylabel("least score against another class" if many else "score")
        own = model.support_targets.astype(np.intp)
        on_curve = heights[np.searchsorted(x, along).clip(max=len(x) - 1), own if many else 0]
        self._markers(np.column_stack([along, on_curve]), self.colours[own])

    def _stripes(self, x: Array, answers: Array) -> None:
        """Behind a curve, the colour of the answer."""
        shades = (
            {at: self.colours[at] for at in np.unique(answers)}
            if self.model.classes
            else {1: self.colours[0]}
        )
        for answer, colour in shades.items():
            style: dict[str, Any] = {
                "color": colour,
                "alpha": 0.16,
                "linewidth": 0,
                "transform": self.axes.get_xaxis_transform(),
            }
            self.axes.fill_between(x, 0, 1, where=answers == answer, **style)
        if not self.model.classes:
            self.keys.append((Patch(color=self.colours[0], alpha=0.3), "normal"))

    def _fill(self, field: Array, level: float, colour: Array, alpha: float) -> None:
        if field.max() > level:
            self.axes.contourf(*self.surface.ticks, field, [level, field.max()], colors=[colour], alpha=alpha)

    def _line(self, field: Array, level: float, style: dict[str, Any]) -> None:
        if field.min() < level < field.max():
            self.axes.contour(*self.surface.ticks, field, [level], **{f"{key}s": style[key] for key in style})

    def _markers(self, points: Array, colours: Array, rim: str = "white") -> None:
        some = spaced(len(points), _MAX_MARKERS)
        size = float(np.clip(450 / np.sqrt(len(some)), 9, 55))
        for bound, shape, edge, label in (
            (False, "o", INK, "support vector"),
            (True, "D", rim, "support vector\nat its bound"),
        ):
            own = some[self.model.expansion.at_bound[some] == bound]
            if len(own):
                area, order = (0.6 * size, 3) if bound else (size, 4)
                self.axes.scatter(
                    points[own, 0],
                    points[own, 1],
                    area,
                    colours[own],
                    marker=shape,
                    ec=edge,
                    lw=0.7,
                    zorder=order,
                )
                key = Line2D([], [], linestyle="", marker=shape, color="#9aa5b1", markeredgecolor=edge)
                self.keys.append((key, label))

    def _footnote(self) -> None:
        held, words, notes = self.section.held, self.canvas.words, []
        if held:
            listed = [f"{words(name, 24)} = {words(value, 24)}" for name, value in held[:_MAX_HELD_LISTED]]
            more = f", and {len(held) - len(listed):,} more" if len(held) > len(listed) else ""
            notes.append(f"Held at typical values: {', '.join(listed)}{more}.")
            notes.append(
                "Support vectors have their own values in those columns, so they may lie off the lines."
            )
        if len(self.model.support) > _MAX_MARKERS:
            notes.append(f"{_MAX_MARKERS:,} of the support vectors are drawn.")
        if notes:
            text = "\n".join(textwrap.fill(note, 125) for note in notes)
            self.canvas.figure.supxlabel(text, x=0.01, ha="left", color=MUTED, fontsize=8.5)
