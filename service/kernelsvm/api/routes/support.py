from functools import partial

from flask import Response
from flask_smorest import Blueprint

from kernelsvm.api.paging import page_reply
from kernelsvm.api.routing import documented, services
from kernelsvm.api.schemas.requests import PageQuerySchema
from kernelsvm.api.schemas.support import SupportPageSchema
from kernelsvm.usecases.loaded import load
from kernelsvm.usecases.support import support_page

blueprint = Blueprint("support", __name__, description="The training rows that a model keeps")


@blueprint.get("/models/<ref>/support-vectors")
@documented(
    blueprint, "list_support_vectors", {200: SupportPageSchema}, query=PageQuerySchema, problems=(404, 413)
)
def support_vectors(ref: str) -> Response:
    """A model's support vectors, in training order and in their original units"""
    loaded = load(services(), ref)
    # The next page names the version, so that training meanwhile cannot mix two models' rows.
    path = f"/models/{loaded.name}:{loaded.version}/support-vectors"
    fetch = partial(support_page, services().settings, loaded)
    return page_reply(fetch, path, model=loaded.name, version=loaded.version)
