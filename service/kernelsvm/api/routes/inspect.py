"""`/inspect`"""

from flask import Response
from marshmallow import Schema

from kernelsvm.api.access.permissions import Access
from kernelsvm.api.application import services
from kernelsvm.api.request.intake import picked, receive
from kernelsvm.api.response.streams import rows_reply
from kernelsvm.api.routing import Routes
from kernelsvm.api.schemas.replies import COLUMN_CARD, WarningSchema, array, list_of, typed
from kernelsvm.api.schemas.requests import RowsRequestSchema
from kernelsvm.options.reading import COLUMN_OPTIONS, INSPECT_OPTIONS
from kernelsvm.usecases.inspect import inspect_table


class InspectRequestSchema(RowsRequestSchema):
    include = INSPECT_OPTIONS


class InspectionSchema(Schema):
    n_rows = typed("integer", "In the whole table.")
    columns = array(COLUMN_CARD, "As in a model's card, and with `n_missing` and `n_distinct`.")
    target = typed("string integer null", "A guess at the column of labels.")
    rows = array(
        {"type": "array", "items": {}},
        "Some rows, drawn at random and kept in order: the cells of the used columns, as they were read.",
    )
    warnings = list_of(WarningSchema)


routes = Routes("inspect", "Look at a table")
_REQUEST = InspectRequestSchema()
_EXAMPLE = {"X": [{"grams": "150 g", "kind": "apple"}, {"grams": "NA", "kind": "cherry"}]}


@routes.post("/inspect")
@routes.declare("inspect", Access.READ, {200: InspectionSchema}, body=InspectRequestSchema, example=_EXAMPLE)
def inspection() -> Response:
    """How training would read a table: its columns, and some of its rows

    Nothing is stored.
    """
    given, source, _ = receive(_REQUEST)
    options = picked(given, [*COLUMN_OPTIONS, "date_order"])
    return rows_reply(inspect_table(services(), source, given["limit"], **options))
