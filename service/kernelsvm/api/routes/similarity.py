"""`/kernel/similarity`, and the list of kernels."""

import dataclasses
from collections.abc import Iterable, Iterator
from typing import Any

from flask import Response
from marshmallow import Schema, fields

from kernelsvm.api.access.keys import require_full_key
from kernelsvm.api.access.permissions import Access
from kernelsvm.api.application import services
from kernelsvm.api.request.intake import picked, receive_if_any
from kernelsvm.api.response.pictures import picture_reply, wanted_picture
from kernelsvm.api.response.replies import json_reply, warnings_json
from kernelsvm.api.response.streams import rows_reply
from kernelsvm.api.routing import Routes
from kernelsvm.api.schemas.replies import BY_COLUMN, NUMBERS, WarningSchema, array, list_of, raw, typed
from kernelsvm.api.schemas.requests import RowsRequestSchema
from kernelsvm.arrays import Array
from kernelsvm.errors import Invalid
from kernelsvm.kernels import describe_kernels
from kernelsvm.kernels.search import Neighbors
from kernelsvm.kernels.shorthand import kernel_with
from kernelsvm.options.collections import CELLS, SEARCH_OPTIONS
from kernelsvm.options.kinds import (
    KERNEL,
    LABEL,
    choice,
    flag,
    integer,
    list_or_column,
    rows_option,
    text,
)
from kernelsvm.options.reading import COLUMN_OPTIONS
from kernelsvm.options.training import KERNEL_OPTIONS, SIMILARITY_KERNEL
from kernelsvm.options.trust import REFERENCE
from kernelsvm.plots.section import not_plottable
from kernelsvm.tables import Source
from kernelsvm.usecases.collections.search import SearchRequest, search_collection
from kernelsvm.usecases.plot import plot_similarity
from kernelsvm.usecases.similarity import CompareRequest, Comparison, compare


class SimilarityRequestSchema(RowsRequestSchema):
    include = KERNEL_OPTIONS | SEARCH_OPTIONS
    X = rows_option("The rows, unless a file holds them or `ids` stand for them.")
    Y = rows_option("What to compare them with. Unset: X itself.")
    ignore, column_types = COLUMN_OPTIONS["ignore"], COLUMN_OPTIONS["column_types"]
    kernel = SIMILARITY_KERNEL
    model = text(f"In place of `kernel`: a model's columns, scaling and kernel. {REFERENCE}")
    normalize = flag("Divide by sqrt(k(x, x) k(y, y)): the cosine in feature space.", default=False)
    top_k = integer(
        "Give each row's most similar rows in place of the matrix. "
        "In a collection it is 10, unless min_similarity is given.",
        1,
        10**9,
    )
    against = choice(
        "In place of Y, with `model`: its support vectors.", ("support_vectors",), title="Against"
    )
    labels = list_or_column("One label a row of Y. Adds each row's mean similarity to each class.", LABEL)
    values = list_or_column(
        "One number a row of Y. Adds their mean, weighted by similarity.", {"type": "number"}
    )


class NeighborSchema(Schema):
    index = typed("integer", "The row of Y.", required=False)
    id = typed("string integer", "In a collection, in place of `index`: the item.", required=False)
    similarity = typed("number", "The kernel's value.")
    training_row = typed("integer", "Against support vectors: where it stood in training.", required=False)
    kept = raw("In a collection: its `keep` and `show` columns.", CELLS, required=False)
    contributions = raw(
        "With explain_columns: each column's part in the similarity.", BY_COLUMN, required=False
    )


class SimilaritiesSchema(Schema):
    similarity = array(NUMBERS, "k(X[i], Y[j]), unless top_k was asked for.", required=False)
    neighbors = fields.List(fields.List(fields.Nested(NeighborSchema)))
    support_indices = array(
        {"type": "integer"}, "Against support vectors: each column's training row.", required=False
    )
    classes = array(LABEL, "With `labels`: sorted.", required=False)
    class_similarity = array(NUMBERS, "With `labels`: each row's mean for each class.", required=False)
    predictions = array(LABEL, "With `labels`: each row's most similar class.", required=False)
    estimates = array(
        {"type": ["number", "null"]}, "With `values`: null where the weights vanish.", required=False
    )
    kernel = raw("With every parameter resolved.", KERNEL)
    collection = typed("string", "The collection, if one was named.", required=False)
    model = typed("string", "The model, if one was named.", required=False)
    version = typed("integer", "Its version.", required=False)
    warnings = list_of(WarningSchema)


class KernelTypeSchema(Schema):
    type = typed("string", "The name to ask for it by.")
    family = typed("string", "Its kind.")
    formula = typed("string", "k(x, y).")
    parameters = array({"type": "object"}, "Each with name, required, default and description.")


class KernelListSchema(Schema):
    kernels = list_of(KernelTypeSchema)


routes = Routes("kernels", "The kernel as a similarity measure")
_REQUEST = SimilarityRequestSchema()
_OPTIONS = [each.name for each in dataclasses.fields(CompareRequest) if each.name not in ("X", "Y", "kernel")]
_SEARCH = [each.name for each in dataclasses.fields(SearchRequest) if each.name != "X"]
_NOT_IN_COLLECTIONS = ("Y", "kernel", *KERNEL_OPTIONS, "model", "against", "normalize", *COLUMN_OPTIONS)
_MOST_LISTED = 1000
_EXAMPLE = {"X": [[0, 0]], "Y": [[1, 1]], "kernel": {"type": "rbf", "sigma": 1}}


@routes.get("/kernels")
@routes.declare("list_kernels", Access.READ, {200: KernelListSchema})
def kernels() -> Response:
    """Every kernel, with its formula and parameters"""
    return json_reply({"kernels": describe_kernels()})


@routes.post("/kernel/similarity")
@routes.declare(
    "similarity",
    Access.READ,
    {200: SimilaritiesSchema},
    body=SimilarityRequestSchema,
    example=_EXAMPLE,
    problems=(404,),
    pictures=True,
)
def similarity() -> Response:
    """How alike the rows of X and Y are, or which items of a collection are most like X

    Without a model nothing is scaled and gamma defaults to 1 / columns, so a pair's score does not depend on
    the other rows. `Accept: image/png` or `image/svg+xml` gives the matrix as a heat map.
    """
    given, X, Y = receive_if_any(_REQUEST)
    if "collection" in given:
        return _search(given, X)
    if name := next((name for name in SEARCH_OPTIONS if given.get(name, False) is not False), None):
        raise Invalid(f"{name} needs collection: name the one to search, or leave it out.", field=name)
    for name in ("labels", "values"):
        if isinstance(given.get(name), str):
            raise Invalid(f"{name} must be a list. It can name a column only of a collection.", field=name)
    if X is None:
        raise Invalid("X is required.", field="X")
    if given.get("against"):
        require_full_key("against")
    beside = picked(given, KERNEL_OPTIONS)
    kernel = kernel_with(given.get("kernel", "rbf"), beside) if beside or "kernel" in given else None
    order = CompareRequest(X, Y, kernel, **picked(given, _OPTIONS))
    if kind := wanted_picture("application/json"):
        return picture_reply(plot_similarity(services(), order, kind), kind)
    return rows_reply(_comparison_json(compare(services(), order)))


def _search(given: dict[str, Any], X: Source | None) -> Response:
    if name := next((name for name in _NOT_IN_COLLECTIONS if given.get(name, False) is not False), None):
        message = (
            f"Give {name} or collection, not both: a collection brings its own items, columns and kernel."
        )
        raise Invalid(message, field=name)
    if wanted_picture("application/json"):
        raise not_plottable(
            "A heat map shows a whole matrix, which a collection does not give. Ask for JSON.", "collection"
        )
    found = search_collection(services(), SearchRequest(X, **picked(given, _SEARCH)), require_full_key)
    body = {"neighbors": found.neighbors, **found.estimates, "collection": given["collection"]}
    return rows_reply(body | {"kernel": found.kernel, "warnings": warnings_json(found.warnings)})


def _neighbors_json(found: Neighbors, training_rows: Array | None) -> Iterator[Iterable[dict[str, Any]]]:
    for indices, values in zip(found.indices, found.values, strict=True):
        line = _line_json(indices, values, training_rows)
        yield list(line) if found.count <= _MOST_LISTED else line


def _line_json(indices: Array, values: Array, training_rows: Array | None) -> Iterator[dict[str, Any]]:
    for index, value in zip(indices.tolist(), values.tolist(), strict=True):
        neighbor = {"index": index, "similarity": value}
        yield neighbor if training_rows is None else neighbor | {"training_row": int(training_rows[index])}


def _comparison_json(found: Comparison) -> dict[str, Any]:
    body: dict[str, Any] = {"similarity": found.matrix}
    if found.neighbors is not None:
        body = {"neighbors": _neighbors_json(found.neighbors, found.support_indices)}
    elif found.support_indices is not None:
        body["support_indices"] = found.support_indices
    body |= found.estimates
    if found.model is not None:
        body |= {"model": found.model.name, "version": found.model.version}
    return body | {"kernel": found.kernel.to_json(), "warnings": warnings_json(found.warnings)}
