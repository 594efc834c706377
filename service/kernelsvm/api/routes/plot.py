from flask import Response
from flask_smorest import Blueprint

from kernelsvm.api.pictures import picture_reply, wanted_picture
from kernelsvm.api.query import read_query
from kernelsvm.api.routing import documented, services
from kernelsvm.api.schemas.plot import PlotQuerySchema
from kernelsvm.usecases.plot import plot_model

blueprint = Blueprint("plots", __name__, description="Pictures of a model")
_QUERY = PlotQuerySchema()


@blueprint.get("/models/<ref>/plot")
@documented(blueprint, "plot_model", {}, query=PlotQuerySchema, problems=(404, 413), pictures=True)
def plot(ref: str) -> Response:
    """Boundary, margins and support vectors over one or two columns

    The other columns are held at typical values, which the picture states.
    """
    query = read_query(_QUERY)
    kind = query.get("format") or wanted_picture() or "png"
    columns = list(map(str, query["columns"])) if "columns" in query else None
    return picture_reply(plot_model(services(), ref, columns, kind), kind)
