"""`/drift`"""

from flask import Response
from marshmallow import Schema

from kernelsvm.api.access.keys import has_read_key
from kernelsvm.api.access.permissions import Access
from kernelsvm.api.application import services
from kernelsvm.api.request.intake import picked, receive
from kernelsvm.api.response.replies import json_reply
from kernelsvm.api.routing import Routes
from kernelsvm.api.schemas.replies import WarningSchema, list_of, typed
from kernelsvm.api.schemas.requests import RowsRequestSchema
from kernelsvm.kernels.shorthand import kernel_with
from kernelsvm.options.kinds import rows_option
from kernelsvm.options.trust import DRIFT_OPTIONS
from kernelsvm.usecases.trust.drift import DriftRequest, check_drift

_CELL = "string number boolean null"


class DriftRequestSchema(RowsRequestSchema):
    include = DRIFT_OPTIONS
    Y = rows_option("What to compare them with. Unset: the model's sample of its training rows.")


class ColumnDriftSchema(Schema):
    name = typed("string integer", "Or its position, if it has none.")
    drifted = typed("boolean", "Whether p_value is at most the level.")
    p_value = typed("number", "It allows for all the other columns that were tested.")
    distance = typed(
        "number", "From 0 to 1: the largest change in the share of rows above a value, or of a kind."
    )
    before = typed(
        _CELL,
        "The reference rows' median, or the category that lost most. Not for a read key.",
        required=False,
    )
    now = typed(
        _CELL, "X's median, or the category that gained most. Not for a text or a vector.", required=False
    )


class DriftSchema(Schema):
    model = typed("string", "The model, if one was named.", required=False)
    version = typed("integer", "Its version.", required=False)
    drifted = typed("boolean", "Whether p_value is at most the level.")
    p_value = typed("number", "How often rows of one distribution differ so much. From 0.001.")
    level = typed("number", "As it was asked for.")
    mmd = typed("number", "The distance of the two means in feature space, over the usual one of two rows.")
    n_samples = typed("integer", "The rows of X that were tested: at most 1,000, drawn at random.")
    n_reference = typed("integer", "The rows that they were tested against.")
    columns = list_of(ColumnDriftSchema)
    warnings = list_of(WarningSchema)


routes = Routes("drift", "Watch a model's rows")
_REQUEST = DriftRequestSchema()
_EXAMPLE = {"model": "xor", "X": [[0, 1], [1, 1], [1, 0]]}
_OPTIONS = ["date_order", *(name for name in DRIFT_OPTIONS if name != "kernel")]


@routes.post("/drift")
@routes.declare(
    "drift", Access.READ, {200: DriftSchema}, body=DriftRequestSchema, example=_EXAMPLE, problems=(404,)
)
def drift() -> Response:
    """Test whether X still looks like a model's training rows, or like Y

    The columns come most moved first.
    """
    given, X, Y = receive(_REQUEST)
    kernel = kernel_with(given["kernel"], {}) if "kernel" in given else None
    order = DriftRequest(X, Y, kernel, may_see_training=not has_read_key(), **picked(given, _OPTIONS))
    return json_reply(check_drift(services(), order))
