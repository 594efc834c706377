from typing import Any

from flask import Response
from flask_smorest import Blueprint

from kernelsvm.api.intake import picked, receive
from kernelsvm.api.replies import json_reply, warnings_json
from kernelsvm.api.routing import documented, services
from kernelsvm.api.schemas.replies import KernelListSchema, SimilaritiesSchema
from kernelsvm.api.schemas.requests import SimilarityRequestSchema
from kernelsvm.kernels import describe_kernels, parse_kernel
from kernelsvm.usecases.compare import CompareRequest, Comparison, compare

blueprint = Blueprint("kernels", __name__, description="The kernel as a similarity measure")
_REQUEST = SimilarityRequestSchema()
_OPTIONS = ("model", "normalize", "top_k", "ignore", "column_types", "date_order")
_EXAMPLE = {"X": [[0, 0]], "Y": [[1, 1]], "kernel": {"type": "rbf", "sigma": 1}}


@blueprint.get("/kernels")
@documented(blueprint, "list_kernels", {200: KernelListSchema})
def kernels() -> Response:
    """Every kernel, with its formula and parameters"""
    return json_reply({"kernels": describe_kernels()})


@blueprint.post("/kernel/similarity")
@documented(
    blueprint,
    "similarity",
    {200: SimilaritiesSchema},
    body=SimilarityRequestSchema,
    example=_EXAMPLE,
    problems=(404,),
)
def similarity() -> Response:
    """How alike the rows of X and Y are

    Without a model nothing is scaled and gamma defaults to 1 / features, so a pair's score does not depend on
    the other rows.
    """
    given, X, Y = receive(_REQUEST)
    kernel = parse_kernel(given["kernel"]) if "kernel" in given else None
    order = CompareRequest(X, Y, kernel, **picked(given, _OPTIONS))
    return json_reply(_comparison_json(compare(services(), order)))


def _comparison_json(found: Comparison) -> dict[str, Any]:
    body: dict[str, Any] = {"similarity": found.values}
    if found.indices is not None:
        rows = zip(found.indices.tolist(), found.values.tolist(), strict=True)
        body = {
            "neighbors": [[{"index": i, "similarity": s} for i, s in zip(*row, strict=True)] for row in rows]
        }
    if found.model is not None:
        body |= {"model": found.model.name, "version": found.model.version}
    return body | {"kernel": found.kernel.to_json(), "warnings": warnings_json(found.warnings)}
