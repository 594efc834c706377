"""A figure in our style, and its bytes. No pyplot, so no window, backend or global list of figures."""

import io
import threading
import warnings
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

import matplotlib
from matplotlib.figure import Figure
from matplotlib.ft2font import FT2Font

INK, MUTED = "#1f2933", "#616e7c"
_STYLE: dict[Any, Any] = {
    "text.parse_math": False,  # Or a label with two dollar signs would be a formula.
    "svg.fonttype": "none",  # Text stays text, and the viewer's fonts supply the glyphs.
    "svg.hashsalt": "kernelsvm",  # The same model gives the same bytes.
    "font.size": 10,
    "text.color": INK,
    "axes.labelcolor": INK,
    "axes.edgecolor": "#9aa5b1",
    "xtick.color": MUTED,
    "ytick.color": MUTED,
    "legend.frameon": False,
    "legend.fontsize": 9,
}
# matplotlib's settings and fonts belong to the whole process.
_DRAWING = threading.Lock()
warnings.filterwarnings("ignore", "Glyph .* missing from", UserWarning)


@cache
def _glyphs() -> frozenset[int]:
    font = Path(matplotlib.get_data_path(), "fonts", "ttf", "DejaVuSans.ttf")
    return frozenset(FT2Font(str(font)).get_charmap())


class Canvas:
    def __init__(self, kind: str) -> None:
        self.kind = kind
        self.figure = Figure(figsize=(8.4, 6), dpi=125)
        self.figure.set_layout_engine("constrained", w_pad=0.12, h_pad=0.1)
        self.axes = self.figure.add_subplot()

    def words(self, value: object, longest: int = 40) -> str:
        """A user's text, short and on one line. What cannot be drawn is spelt as its code point."""

        def drawable(letter: str) -> bool:
            return letter.isprintable() and (self.kind == "svg" or ord(letter) in _glyphs())

        given = str(value).lower() if isinstance(value, bool) else str(value)
        text = "".join(each if drawable(each) else ascii(each)[1:-1] for each in given[: longest + 1])
        return text if len(text) <= longest else f"{text[: longest - 1]}…"

    def head(self, title: str, details: str) -> None:
        self.axes.set_title(self.words(title, 55), loc="left", fontsize=13, fontweight="bold", pad=24)
        place: dict[str, Any] = {"xycoords": "axes fraction", "xytext": (0, 8), "textcoords": "offset points"}
        line = self.axes.annotate(self.words(details, 105), (0, 1), color=MUTED, fontsize=9, **place)
        line.set_in_layout(False)


def render(kind: str, draw: Callable[[Canvas], None]) -> bytes:
    """`kind` is png or svg. An operator's matplotlibrc has no say."""
    out = io.BytesIO()
    defaults = {name: value for name, value in matplotlib.rcParamsDefault.items() if name != "backend"}
    with _DRAWING, matplotlib.rc_context(defaults | _STYLE):
        canvas = Canvas(kind)
        draw(canvas)
        unsigned = {"Software": None} if kind == "png" else {"Date": None, "Creator": None}
        canvas.figure.savefig(out, format=kind, metadata=unsigned)
    return out.getvalue()


def kernel_words(kernel: dict[str, Any]) -> str:
    """A kernel's type, with those of its parameters that are single numbers."""
    if "kernels" in kernel:
        return f"{kernel['type']} of {', '.join(part['type'] for part in kernel['kernels'])}"
    numbers = [f"{name} {value:.3g}" for name, value in kernel.items() if type(value) in (int, float)]
    return ", ".join([f"{kernel['type']} kernel", *numbers])
