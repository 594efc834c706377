import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from xml.etree import ElementTree

import numpy as np
import pytest
from scipy import sparse
from sklearn.svm import SVC

from kernelsvm.errors import Invalid
from kernelsvm.kernels import Rows, parse_kernel
from kernelsvm.learning import FitOptions, fit
from kernelsvm.plots.boundary import ModelPlot
from kernelsvm.plots.canvas import Canvas, render
from kernelsvm.plots.heat_map import draw_heat_map
from kernelsvm.plots.section import choose_section
from kernelsvm.plots.surface import survey
from kernelsvm.tables import Dataset, JsonRows

X = np.random.default_rng(0).normal(size=(60, 4)) * [1, 10, 1, 100] + [0, 50, 0, 0]
SIGNAL = (X[:, 1] - 50) / 10 + X[:, 3] / 100


def drawing(rows, y, columns=None, kernel="rbf", as_sparse=False, **options):
    data = Dataset.read(JsonRows(np.asarray(rows).tolist()), y=np.asarray(y).tolist())
    numbers = Rows(sparse.csr_array(data.rows.numbers)) if as_sparse else data.rows
    labels = None if options.get("task") == "novelty" else data.y
    model = fit(numbers, data.encoding.layout, labels, FitOptions(kernel=parse_kernel(kernel), **options))
    section = choose_section(model, data.encoding, columns)
    surface = survey(model, section)
    return section, surface, lambda canvas: ModelPlot(canvas, model, section, surface).draw("m:1")


@pytest.mark.parametrize("as_sparse", [False, True])
def test_the_lines_drawn_are_scikit_learns_boundary_and_margins(as_sparse):
    options = {"kernel": {"type": "rbf", "gamma": 1e-4}, "scale": "none", "tol": 1e-6}
    section, _, draw = drawing(X, SIGNAL > 0, as_sparse=as_sparse, **options)
    assert section.names == ["column 1", "column 3"]
    canvas, oracle = Canvas("png"), SVC(gamma=1e-4, tol=1e-6).fit(X, SIGNAL > 0)
    draw(canvas)
    levels = []
    for lines in (each for each in canvas.axes.collections if not getattr(each, "filled", True)):
        rows = np.tile(np.median(X, axis=0), (len(lines.get_paths()[0].vertices), 1))
        rows[:, [1, 3]] = lines.get_paths()[0].vertices
        np.testing.assert_allclose(abs(oracle.decision_function(rows)), lines.levels[0], atol=1e-3)
        levels.append(lines.levels[0])
    assert levels == [0, 1, 0, 1]
    marked = np.vstack(
        [each.get_offsets() for each in canvas.axes.collections if not hasattr(each, "filled")]
    )
    assert sorted(marked.tolist()) == sorted(oracle.support_vectors_[:, [1, 3]].tolist())


def test_many_classes_have_scikit_learns_regions():
    y = np.digitize(SIGNAL, [-1, 0, 1])
    _, surface, _ = drawing(X[:, [1, 3]], y, kernel={"type": "rbf", "gamma": 1e-3}, scale="none", tol=1e-8)
    points = np.dstack(np.meshgrid(*surface.ticks))[::7, ::7].reshape(-1, 2)
    oracle = SVC(gamma=1e-3, tol=1e-8, break_ties=True).fit(X[:, [1, 3]], y)
    np.testing.assert_array_equal(surface.answers[::7, ::7].ravel(), oracle.predict(points))


@pytest.mark.parametrize("columns", [["3"], ["3", "0"]], ids=["curve", "map"])
@pytest.mark.parametrize(
    ("rows", "y", "options", "word"),
    [
        (X, SIGNAL > 0, {"probability": True}, "margin"),
        (X, SIGNAL > 0, {"solver": "nystrom"}, "margin"),
        (X, np.arange(60) % 20, {}, "and 2 more"),
        (X, SIGNAL, {"nu": 0.5}, "prediction"),
        (X, SIGNAL > 0, {"task": "novelty"}, "normal"),
        (abs(X), SIGNAL > 0, {"kernel": "chi2", "C": float("inf")}, "chi2"),
        (X * [0, 1, 1, 1e-300], SIGNAL, {}, "prediction"),
    ],
    ids=["probabilities", "nystrom", "twenty-classes", "regression", "novelty", "counts", "flat"],
)
@pytest.mark.filterwarnings("error")
def test_every_kind_of_model_is_drawn(rows, y, options, word, columns):
    text = " ".join(ElementTree.fromstring(render("svg", drawing(rows, y, columns, **options)[2])).itertext())
    assert word in text
    assert f"column 2 = {np.median(rows[:, 2]):.6g}" in text


def test_numbers_beyond_any_axis_are_refused():
    with pytest.raises(Invalid, match="no axis can show"):
        drawing(X[:, :2] * 1e300, SIGNAL > 0)


def test_threads_draw_the_same_bytes():
    draw = drawing(X[:, :1], SIGNAL > 0)[2]
    with ThreadPoolExecutor(3) as pool:
        assert len(set(pool.map(lambda _: render("svg", draw), range(3)))) == 1


def test_a_png_spells_out_what_its_font_lacks():
    assert Canvas("png").words("é猫") == "é\\u732b"
    assert Canvas("svg").words("é猫\0") == "é猫\\x00"


def test_a_tall_heat_map_keeps_every_rows_share():
    canvas, values = Canvas("png"), np.random.default_rng(0).random((2400, 3))
    draw_heat_map(canvas, values, {"type": "rbf"}, "row of Y")
    np.testing.assert_allclose(canvas.axes.images[0].get_array(), values.reshape(800, 3, 3).mean(axis=1))


def test_matplotlib_loads_late_and_needs_no_home(tmp_path):
    (tmp_path / "file").touch()
    env = {name: value for name, value in os.environ.items() if not name.startswith(("XDG_", "MPL"))}
    script = (
        "import sys, kernelsvm.app; assert 'matplotlib' not in sys.modules;"
        "from kernelsvm.plots.canvas import render;"
        "sys.stdout.buffer.write(render('png', lambda canvas: None))"
    )
    ran = subprocess.run(
        [sys.executable, "-c", script], env=env | {"HOME": str(tmp_path / "file")}, capture_output=True
    )
    assert ran.stdout.startswith(b"\x89PNG"), ran.stderr
