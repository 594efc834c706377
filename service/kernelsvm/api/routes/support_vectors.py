"""A model's support vectors."""

from functools import partial

from flask import Response
from marshmallow import Schema

from kernelsvm.api.access.permissions import Access
from kernelsvm.api.application import services
from kernelsvm.api.response.paging import page_reply
from kernelsvm.api.routing import Routes
from kernelsvm.api.schemas.replies import PageSchema, TrainingRowSchema, array, list_of, typed
from kernelsvm.api.schemas.requests import PageQuerySchema
from kernelsvm.options.kinds import LABEL
from kernelsvm.serving.loaded_model import load
from kernelsvm.usecases.support_vectors import support_page


class MultiplierSchema(Schema):
    value = typed("number", "Signed, as alpha times y: the row contributes this times its similarity.")
    pair = array(
        LABEL, "With over two classes: the row's own, which is positive, and another.", required=False
    )
    label = typed(
        "string number boolean",
        "In place of `pair`, under squared loss: the class that it favours.",
        required=False,
    )


class SupportVectorSchema(TrainingRowSchema):
    row = typed("array object null", "An object if the columns have names; null for a precomputed kernel.")
    multipliers = list_of(MultiplierSchema)
    at_bound = typed("boolean", "Whether a multiplier has reached the row's cost.")


class SupportPageSchema(PageSchema):
    model = typed("string", "The model's name.")
    version = typed("integer", "Its version.")
    items = list_of(SupportVectorSchema)


routes = Routes("support", "The training rows that a model keeps")


@routes.get("/models/<ref>/support-vectors")
@routes.declare(
    "list_support_vectors", Access.FULL, {200: SupportPageSchema}, query=PageQuerySchema, problems=(404, 413)
)
def support_vectors(ref: str) -> Response:
    """A model's support vectors, in training order and in their original units"""
    loaded = load(services(), ref)
    # The next page names the version, so that training meanwhile cannot mix two models' rows.
    path = f"/models/{loaded.reference}/support-vectors"
    fetch = partial(support_page, services().settings, loaded)
    return page_reply(fetch, path, model=loaded.name, version=loaded.version)
