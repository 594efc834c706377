"""The parts of replies that routes share. These only describe; the tests hold the replies to them."""

from typing import Any

from marshmallow import Schema, fields

from kernelsvm.options.kinds import KERNEL, LABEL

NUMBERS = {"type": "array", "items": {"type": "number"}}
BY_COLUMN = {"title": "Contributions", "type": "object", "additionalProperties": {"type": "number"}}
COLUMN_CARD = {"title": "Column", "type": "object"}


def raw(description: str, schema: dict[str, Any], *, required: bool = True) -> fields.Raw:
    return fields.Raw(required=required, metadata={"description": description, **schema})


def typed(kinds: str, description: str, *, required: bool = True, **more: Any) -> fields.Raw:
    """`kinds` is one JSON type, or several with spaces between."""
    names = kinds.split()
    items: dict[str, Any] = {"items": {}} if "array" in names else {}
    return raw(description, {"type": names if len(names) > 1 else kinds, **items, **more}, required=required)


def titled_object(title: str, description: str, *other_kinds: str) -> fields.Raw:
    """`title` names it in generated clients."""
    return raw(description, {"title": title, "type": ["object", *other_kinds] if other_kinds else "object"})


def array(items: dict[str, Any], description: str, *, required: bool = True) -> fields.Raw:
    return raw(description, {"type": "array", "items": items}, required=required)


def one_of(description: str, *components: str) -> fields.Raw:
    """Or null. Each must be among the document's components."""
    choices = [{"$ref": f"#/components/schemas/{name}"} for name in components]
    return raw(description, {"anyOf": [*choices, {"type": "null"}]})


def list_of(schema: type[Schema], *, required: bool = True) -> fields.List:
    return fields.List(fields.Nested(schema), required=required)


class FieldErrorSchema(Schema):
    field = typed("string", "The path of the field at fault.")
    message = typed("string", "The place, the rule and the value.")


class ProblemSchema(Schema):
    status = typed("integer", "The HTTP status.")
    title = typed("string", "The status in words.")
    detail = typed("string", "What is wrong, and the remedy if it is known.")
    code = typed("string", "A stable name for the kind of problem.")
    errors = list_of(FieldErrorSchema)
    job_id = typed("string", "For a job that failed or was cancelled.", required=False)


class WarningSchema(Schema):
    code = typed("string", "A stable name for the kind of warning.")
    message = typed("string", "What was guessed, filled in, dropped or doubtful.")


class SolverSchema(Schema):
    name = typed("string", "The solver that ran.")
    converged = typed("boolean", "Whether the true KKT gap is within `tol`.")
    iterations = typed("integer", "SMO steps over all class pairs, or steps of conjugate gradients.")
    seconds = typed("number", "The whole fit from prepared arrays, its final check included.")
    kkt_gap = typed("number null", "In float64; the worst of the class pairs.")
    dual_objective = typed("number null", "With LIBSVM's sign; summed over class pairs.")
    duality_gap = typed("number null", "Primal minus dual; null for an indefinite kernel.")
    margin = typed("number null", "2 / ||w||, the least of the class pairs; null where it has no meaning.")
    peak_memory_bytes = typed("integer", "Of the fit's process.", required=False)


class ImportanceSchema(Schema):
    column = typed("string integer", "Its name, or its position if it has none.")
    share = typed("number", "Its part in how a learned model's scores vary. The largest comes first.")


class ModelCardSchema(Schema):
    model = typed("string", "The name.")
    version = typed("integer", "Counts from 1, and is never reused.")
    active = typed("boolean", "Whether the bare name means this version.")
    task = typed("string", "What was learned.")
    kernel = raw("With every parameter resolved.", KERNEL)
    loss = typed("string", "hinge or squared.", required=False)
    C = typed("number string null", 'The cost of a margin error, or "inf".')
    scale = typed("string", "standard, minmax or none; mixed if the kernel's parts differ.")
    nu = typed("number null", "For the nu formulations.")
    epsilon = typed("number null", "For regression under hinge loss, in the target's units.")
    probability = typed("boolean", "Whether it gives probabilities.")
    classes = raw("Sorted; null unless it classifies.", {"type": ["array", "null"], "items": LABEL})
    positive = typed("string number boolean null", "The class that training named so.", required=False)
    columns = array(
        COLUMN_CARD,
        "The model's columns: name, position, type, and the `reading` that training learned for their cells.",
    )
    n_samples = typed("integer", "Training rows.")
    n_features = typed("integer", "Numbers in an encoded row.")
    n_support_vectors = typed("integer", "Training rows that the model keeps.")
    support_indices = array({"type": "integer"}, "For a precomputed kernel: their rows.", required=False)
    importances = list_of(ImportanceSchema, required=False)
    metrics = titled_object(
        "Metrics",
        "Scores. `train`: on the training rows. `cv`: on held-out folds. `held_out`: on some held-out rows.",
    )
    tuning = titled_object(
        "Search", "With `tune`: metric, folds, best, trials, finished and seconds.", "null"
    )
    bias = typed(
        "number array null", "One for each pair of up to 100 classes, in the order (0, 1), (0, 2), ..."
    )
    weights = typed("array null", "w, for linear and feature-map kernels: score = w . x + bias.")
    solver = fields.Nested(SolverSchema, required=True)
    warnings = list_of(WarningSchema)
    created_at = typed("string", "UTC, as ISO 8601.")
    aliases = array({"type": "string"}, "The aliases that point at this version.")


class PageSchema(Schema):
    items: fields.Field = array({}, "Each kind of page names its own.")
    total = typed("integer", "Items on all pages.")
    next = typed("string null", "The path of the next page.")


class TrainingRowSchema(Schema):
    index = typed("integer", "The training row, counted from 0 among those that were sent.")
    label = typed("string number boolean null", "Its class or quantity; null for novelty.")


class HealthSchema(Schema):
    status = typed("string", "ok.")
