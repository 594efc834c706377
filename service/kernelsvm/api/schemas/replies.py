"""What each route answers. These describe replies; the tests hold the replies to them."""

from typing import Any

from marshmallow import Schema, fields

from kernelsvm.api.schemas.options import KERNEL, LABEL


def _raw(description: str, schema: dict[str, Any], *, required: bool = True) -> fields.Raw:
    return fields.Raw(required=required, metadata={"description": description, **schema})


def _typed(kinds: str, description: str, *, required: bool = True) -> fields.Raw:
    """`kinds` is one JSON type, or several with spaces between."""
    names = kinds.split()
    items: dict[str, Any] = {"items": {}} if "array" in names else {}
    return _raw(description, {"type": names if len(names) > 1 else kinds, **items}, required=required)


def _object(title: str, description: str, *other_kinds: str) -> fields.Raw:
    """`title` names it in generated clients."""
    return _raw(description, {"title": title, "type": ["object", *other_kinds] if other_kinds else "object"})


def _array(items: dict[str, Any], description: str, *, required: bool = True) -> fields.Raw:
    return _raw(description, {"type": "array", "items": items}, required=required)


def _list_of(schema: type[Schema]) -> fields.List:
    return fields.List(fields.Nested(schema), required=True)


_NUMBERS = {"type": "array", "items": {"type": "number"}}


class FieldErrorSchema(Schema):
    field = _typed("string", "The path of the field at fault.")
    message = _typed("string", "The place, the rule and the value.")


class ProblemSchema(Schema):
    status = _typed("integer", "The HTTP status.")
    title = _typed("string", "The status in words.")
    detail = _typed("string", "What is wrong, and the remedy if it is known.")
    code = _typed("string", "A stable name for the kind of problem.")
    errors = _list_of(FieldErrorSchema)
    job_id = _typed("string", "For a training job that failed or was cancelled.", required=False)


class WarningSchema(Schema):
    code = _typed("string", "A stable name for the kind of warning.")
    message = _typed("string", "What was guessed, filled in, dropped or doubtful.")


class SolverSchema(Schema):
    name = _typed("string", "The solver that ran.")
    converged = _typed("boolean", "Whether the true KKT gap is within `tol`.")
    iterations = _typed("integer", "SMO steps, over all class pairs.")
    seconds = _typed("number", "The whole fit from prepared arrays, its final check included.")
    kkt_gap = _typed("number null", "In float64; the worst of the class pairs.")
    dual_objective = _typed("number null", "With LIBSVM's sign; summed over class pairs.")
    duality_gap = _typed("number null", "Primal minus dual; null for an indefinite kernel.")
    margin = _typed("number null", "2 / ||w||, the least of the class pairs; null where it has no meaning.")
    peak_memory_bytes = _typed("integer", "Of the fit's process.", required=False)


class ModelCardSchema(Schema):
    model = _typed("string", "The name.")
    version = _typed("integer", "Counts from 1, and is never reused.")
    active = _typed("boolean", "Whether the bare name means this version.")
    task = _typed("string", "What was learned.")
    kernel = _raw("With every parameter resolved.", KERNEL)
    C = _typed("number string null", 'The cost of a margin error, or "inf".')
    scale = _typed("string", "standard, minmax or none; mixed if the kernel's parts differ.")
    nu = _typed("number null", "For the nu formulations.")
    epsilon = _typed("number null", "For regression, in the target's units.")
    probability = _typed("boolean", "Whether it gives probabilities.")
    classes = _raw("Sorted; null unless it classifies.", {"type": ["array", "null"], "items": LABEL})
    columns = _array(
        {"title": "Column", "type": "object"}, "The columns that the model reads: name, position and type."
    )
    n_samples = _typed("integer", "Training rows.")
    n_features = _typed("integer", "Numbers in an encoded row.")
    n_support_vectors = _typed("integer", "Training rows that the model keeps.")
    support_indices = _array({"type": "integer"}, "For a precomputed kernel: their rows.", required=False)
    metrics = _object("Metrics", "`train`: the scores on the training rows. `cv`: on held-out folds.")
    tuning = _object("Search", "With `tune`: metric, folds, best, trials, finished and seconds.", "null")
    bias = _typed("number array", "One for each pair of classes, in the order (0, 1), (0, 2), ...")
    weights = _typed("array null", "w, for linear and feature-map kernels: score = w . x + bias.")
    solver = fields.Nested(SolverSchema, required=True)
    warnings = _list_of(WarningSchema)
    created_at = _typed("string", "UTC, as ISO 8601.")
    aliases = _array({"type": "string"}, "The aliases that point at this version.")


class TrainedSchema(ModelCardSchema):
    state = _typed("string", "succeeded.")
    job_id = _typed("string", "The job that trained it.")


class ModelPageSchema(Schema):
    items = _list_of(ModelCardSchema)
    total = _typed("integer", "Items on all pages.")
    next = _typed("string null", "The path of the next page.")


class JobSchema(Schema):
    id = _typed("string", "The job's id.")
    job_id = _typed("string", "The same id, under the name that a finished training gives it.")
    state = _raw("", {"type": "string", "enum": ["queued", "running", "succeeded", "failed", "cancelled"]})
    model = _typed("string", "The name that it trains.")
    version = _typed("integer null", "Null until it has succeeded.")
    progress = _typed("number", "An estimate from 0 to 1.")
    result = fields.Nested(ModelCardSchema, required=True, allow_none=True)
    error = fields.Nested(ProblemSchema, required=True, allow_none=True)
    created_at = _typed("string", "UTC, as ISO 8601.")
    started_at = _typed("string null", "UTC, as ISO 8601.")
    finished_at = _typed("string null", "UTC, as ISO 8601.")


class JobPageSchema(Schema):
    items = _list_of(JobSchema)
    total = _typed("integer", "Items on all pages.")
    next = _typed("string null", "The path of the next page.")


class AliasSchema(Schema):
    model = _typed("string", "The model's name.")
    alias = _typed("string", "The alias.")
    version = _typed("integer null", "What it means now; null once it is removed.")
    previous_version = _typed("integer null", "What it meant before, to roll back to; null if it is new.")


class TrainingRowSchema(Schema):
    index = _typed("integer", "The training row, counted from 0 among those that were sent.")
    label = _typed("string number boolean null", "Its class or quantity; null for novelty.")


class ContributionSchema(TrainingRowSchema):
    similarity = _typed("number", "The kernel's value for it and the row.")
    contribution = _typed("number", "Its signed multiplier times the similarity.")


class ExplanationSchema(Schema):
    score = _typed("number", "bias + rest + the contributions: the score, the prediction, or `pair`'s value.")
    bias = _typed("number", "The part that no training row gives.")
    rest = _typed("number", "What the support vectors that are not listed add.")
    pair = _array(
        LABEL, "With over two classes: the winner, which is positive, and the runner-up.", required=False
    )
    support_vectors = _list_of(ContributionSchema)


class PredictionsSchema(Schema):
    model = _typed("string", "The model that answered.")
    version = _typed("integer", "Its version.")
    predictions = _array(
        LABEL, "One a row: a label as training sent it, a number, or -1 for an outlier and 1."
    )
    scores = _array(
        {"anyOf": [{"type": "number"}, _NUMBERS]},
        "Two classes: a number a row, positive for classes[1]. More: a list a row, in the order of classes. "
        "Novelty: negative for an outlier. Regression has none.",
        required=False,
    )
    classes = _array(LABEL, "Sorted, if the model classifies.", required=False)
    probabilities = _array(_NUMBERS, "A list a row, in the order of classes, if it has them.", required=False)
    kept = _typed("object", "For each column in `keep`, its values as they were sent.", required=False)
    explanations = fields.List(fields.Nested(ExplanationSchema))
    warnings = _list_of(WarningSchema)


class EvaluationSchema(Schema):
    model = _typed("string", "The model that was scored.")
    version = _typed("integer", "Its version.")
    n_samples = _typed("integer", "The rows that were scored.")
    metrics = _object("Scores", "The same scores as in the card's `metrics`.")
    warnings = _list_of(WarningSchema)


class NeighborSchema(Schema):
    index = _typed("integer", "The row of Y.")
    similarity = _typed("number", "The kernel's value.")
    training_row = _typed("integer", "Against support vectors: where it stood in training.", required=False)


class SimilaritiesSchema(Schema):
    similarity = _array(_NUMBERS, "k(X[i], Y[j]), unless top_k was asked for.", required=False)
    neighbors = fields.List(fields.List(fields.Nested(NeighborSchema)))
    support_indices = _array(
        {"type": "integer"}, "Against support vectors: each column's training row.", required=False
    )
    classes = _array(LABEL, "With `labels`: sorted.", required=False)
    class_similarity = _array(_NUMBERS, "With `labels`: each row's mean for each class.", required=False)
    predictions = _array(LABEL, "With `labels`: each row's most similar class.", required=False)
    estimates = _array(
        {"type": ["number", "null"]}, "With `values`: null where the weights vanish.", required=False
    )
    kernel = _raw("With every parameter resolved.", KERNEL)
    model = _typed("string", "The model, if one was named.", required=False)
    version = _typed("integer", "Its version.", required=False)
    warnings = _list_of(WarningSchema)


class KernelTypeSchema(Schema):
    type = _typed("string", "The name to ask for it by.")
    family = _typed("string", "Its kind.")
    formula = _typed("string", "k(x, y).")
    parameters = _array({"type": "object"}, "Each with name, required, default and description.")


class KernelListSchema(Schema):
    kernels = _list_of(KernelTypeSchema)


class HealthSchema(Schema):
    status = _typed("string", "ok.")
