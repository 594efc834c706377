"""A model's plot."""

from flask import Response

from kernelsvm.api.access.permissions import Access
from kernelsvm.api.application import services
from kernelsvm.api.request.query import read_query
from kernelsvm.api.response.pictures import CONTENT_TYPES, picture_reply, wanted_picture
from kernelsvm.api.routing import Routes
from kernelsvm.api.schemas.requests import Options
from kernelsvm.options.kinds import Option, choice, is_column, is_list_of
from kernelsvm.usecases.plot import plot_model


class PlotQuerySchema(Options):
    columns = Option(
        "The numeric columns on the axes, by name or position. Default: the two that move the scores most.",
        "one or two column names or positions",
        lambda value: is_list_of(is_column)(value) and 1 <= len(value) <= 2,
        {"type": "array", "items": {"type": "string"}, "minItems": 1, "maxItems": 2},
    )
    format = choice("Default: what Accept prefers, or else png.", tuple(CONTENT_TYPES))


routes = Routes("plots", "Pictures of a model")
_QUERY = PlotQuerySchema()


@routes.get("/models/<ref>/plot")
@routes.declare("plot_model", Access.FULL, {}, query=PlotQuerySchema, problems=(404, 413), pictures=True)
def plot(ref: str) -> Response:
    """Boundary, margins and support vectors over one or two columns

    The other columns are held at typical values, which the picture states.
    """
    query = read_query(_QUERY)
    kind = query.get("format") or wanted_picture() or "png"
    columns = list(map(str, query["columns"])) if "columns" in query else None
    return picture_reply(plot_model(services(), ref, columns, kind), kind)
