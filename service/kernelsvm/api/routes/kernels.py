from collections.abc import Iterator
from typing import Any

from flask import Response
from flask_smorest import Blueprint

from kernelsvm.api.intake import picked, receive
from kernelsvm.api.keys import require_full_key
from kernelsvm.api.pictures import picture_reply, wanted_picture
from kernelsvm.api.replies import json_list, json_reply, warnings_json
from kernelsvm.api.routing import documented, services
from kernelsvm.api.schemas.replies import KernelListSchema, SimilaritiesSchema
from kernelsvm.api.schemas.requests import SimilarityRequestSchema
from kernelsvm.kernels import describe_kernels, parse_kernel
from kernelsvm.kernels.neighbors import Neighbors
from kernelsvm.kernels.rows import Array
from kernelsvm.usecases.compare import CompareRequest, Comparison, compare
from kernelsvm.usecases.plot import plot_similarity

blueprint = Blueprint("kernels", __name__, description="The kernel as a similarity measure")
_REQUEST = SimilarityRequestSchema()
_OPTIONS = (
    "model",
    "normalize",
    "top_k",
    "against",
    "labels",
    "values",
    "ignore",
    "column_types",
    "date_order",
)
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
    pictures=True,
)
def similarity() -> Response:
    """How alike the rows of X and Y are

    Without a model nothing is scaled and gamma defaults to 1 / features, so a pair's score does not depend on
    the other rows. `Accept: image/png` or `image/svg+xml` gives the matrix as a heat map.
    """
    given, X, Y = receive(_REQUEST)
    if given.get("against"):
        require_full_key("against")
    kernel = parse_kernel(given["kernel"]) if "kernel" in given else None
    order = CompareRequest(X, Y, kernel, **picked(given, _OPTIONS))
    if kind := wanted_picture("application/json"):
        return picture_reply(plot_similarity(services(), order, kind), kind)
    return json_reply(_comparison_json(compare(services(), order)))


def _neighbors_json(found: Neighbors, training_rows: Array | None) -> Iterator[list[dict[str, Any]]]:
    for indices, values in zip(found.indices, found.values, strict=True):
        line = [{"index": i, "similarity": s} for i, s in zip(indices.tolist(), values.tolist(), strict=True)]
        if training_rows is not None:
            for neighbor, row in zip(line, training_rows[indices].tolist(), strict=True):
                neighbor["training_row"] = row
        yield line


def _comparison_json(found: Comparison) -> dict[str, Any]:
    body: dict[str, Any] = {"similarity": found.matrix}
    if found.neighbors is not None:
        body = {"neighbors": json_list(_neighbors_json(found.neighbors, found.support_indices))}
    elif found.support_indices is not None:
        body["support_indices"] = found.support_indices
    body |= found.verdicts
    if found.model is not None:
        body |= {"model": found.model.name, "version": found.model.version}
    return body | {"kernel": found.kernel.to_json(), "warnings": warnings_json(found.warnings)}
