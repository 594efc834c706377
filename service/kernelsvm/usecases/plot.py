"""Pictures, as PNG or SVG. matplotlib is imported by the first of them, so that a start does not wait."""

from collections.abc import Sequence

from kernelsvm.allowance import take_memory
from kernelsvm.kernels.budget import spend
from kernelsvm.plots.section import choose_section, not_plottable
from kernelsvm.plots.surface import survey
from kernelsvm.serving.limits import Budget, cell_limit
from kernelsvm.serving.loaded_model import load
from kernelsvm.serving.services import Services
from kernelsvm.usecases.similarity import CompareRequest, compare

# Choosing the axes and the coarsest grid predict about this many rows. A finer grid is only for cheap models.
_LEAST_ROWS = 3000
_PICTURE_BYTES = 32 * 2**20


def plot_model(services: Services, ref: str, columns: Sequence[str] | None, kind: str) -> bytes:
    loaded = load(services, ref)
    with Budget(services.settings, "Plot a model that was trained on fewer rows."):
        spend(loaded.model.work(loaded.model.support, _LEAST_ROWS))
        section = choose_section(loaded.model, loaded.encoding, columns)
    take_memory(_PICTURE_BYTES)
    with cell_limit(services.settings):
        surface, title = survey(loaded.model, section), loaded.reference

    from kernelsvm.plots.boundary import ModelPlot
    from kernelsvm.plots.canvas import render

    return render(kind, lambda canvas: ModelPlot(canvas, loaded.model, section, surface).draw(title))


def plot_similarity(services: Services, request: CompareRequest, kind: str) -> bytes:
    for name in ("top_k", "labels", "values"):
        if getattr(request, name) is not None:
            message = f"A heat map shows the whole matrix and no more. Leave {name} out, or ask for JSON."
            raise not_plottable(message, name)
    found = compare(services, request)
    values, kernel = found.matrix, found.kernel.to_json()
    assert values is not None
    take_memory(_PICTURE_BYTES + 2 * values.nbytes)
    across = "support vector" if found.support_indices is not None else f"row of {'Y' if request.Y else 'X'}"

    from kernelsvm.plots.canvas import render
    from kernelsvm.plots.heat_map import draw_heat_map

    return render(kind, lambda canvas: draw_heat_map(canvas, values, kernel, across))
