"""What each route answers. These describe replies; the tests hold the replies to them."""

from marshmallow import Schema, fields

from kernelsvm.api.schemas.options import KERNEL, LABEL
from kernelsvm.api.schemas.reply_fields import NUMBERS, array, list_of, raw, titled_object, typed


class FieldErrorSchema(Schema):
    field = typed("string", "The path of the field at fault.")
    message = typed("string", "The place, the rule and the value.")


class ProblemSchema(Schema):
    status = typed("integer", "The HTTP status.")
    title = typed("string", "The status in words.")
    detail = typed("string", "What is wrong, and the remedy if it is known.")
    code = typed("string", "A stable name for the kind of problem.")
    errors = list_of(FieldErrorSchema)
    job_id = typed("string", "For a training job that failed or was cancelled.", required=False)


class WarningSchema(Schema):
    code = typed("string", "A stable name for the kind of warning.")
    message = typed("string", "What was guessed, filled in, dropped or doubtful.")


class SolverSchema(Schema):
    name = typed("string", "The solver that ran.")
    converged = typed("boolean", "Whether the true KKT gap is within `tol`.")
    iterations = typed("integer", "SMO steps, over all class pairs.")
    seconds = typed("number", "The whole fit from prepared arrays, its final check included.")
    kkt_gap = typed("number null", "In float64; the worst of the class pairs.")
    dual_objective = typed("number null", "With LIBSVM's sign; summed over class pairs.")
    duality_gap = typed("number null", "Primal minus dual; null for an indefinite kernel.")
    margin = typed("number null", "2 / ||w||, the least of the class pairs; null where it has no meaning.")
    peak_memory_bytes = typed("integer", "Of the fit's process.", required=False)


class ModelCardSchema(Schema):
    model = typed("string", "The name.")
    version = typed("integer", "Counts from 1, and is never reused.")
    active = typed("boolean", "Whether the bare name means this version.")
    task = typed("string", "What was learned.")
    kernel = raw("With every parameter resolved.", KERNEL)
    C = typed("number string null", 'The cost of a margin error, or "inf".')
    scale = typed("string", "standard, minmax or none; mixed if the kernel's parts differ.")
    nu = typed("number null", "For the nu formulations.")
    epsilon = typed("number null", "For regression, in the target's units.")
    probability = typed("boolean", "Whether it gives probabilities.")
    classes = raw("Sorted; null unless it classifies.", {"type": ["array", "null"], "items": LABEL})
    columns = array(
        {"title": "Column", "type": "object"}, "The columns that the model reads: name, position and type."
    )
    n_samples = typed("integer", "Training rows.")
    n_features = typed("integer", "Numbers in an encoded row.")
    n_support_vectors = typed("integer", "Training rows that the model keeps.")
    support_indices = array({"type": "integer"}, "For a precomputed kernel: their rows.", required=False)
    metrics = titled_object("Metrics", "`train`: the scores on the training rows. `cv`: on held-out folds.")
    tuning = titled_object(
        "Search", "With `tune`: metric, folds, best, trials, finished and seconds.", "null"
    )
    bias = typed("number array", "One for each pair of classes, in the order (0, 1), (0, 2), ...")
    weights = typed("array null", "w, for linear and feature-map kernels: score = w . x + bias.")
    solver = fields.Nested(SolverSchema, required=True)
    warnings = list_of(WarningSchema)
    created_at = typed("string", "UTC, as ISO 8601.")
    aliases = array({"type": "string"}, "The aliases that point at this version.")


class TrainedSchema(ModelCardSchema):
    state = typed("string", "succeeded.")
    job_id = typed("string", "The job that trained it.")


class ModelPageSchema(Schema):
    items = list_of(ModelCardSchema)
    total = typed("integer", "Items on all pages.")
    next = typed("string null", "The path of the next page.")


class JobSchema(Schema):
    id = typed("string", "The job's id.")
    job_id = typed("string", "The same id, under the name that a finished training gives it.")
    state = raw("", {"type": "string", "enum": ["queued", "running", "succeeded", "failed", "cancelled"]})
    model = typed("string", "The name that it trains.")
    version = typed("integer null", "Null until it has succeeded.")
    progress = typed("number", "An estimate from 0 to 1.")
    result = fields.Nested(ModelCardSchema, required=True, allow_none=True)
    error = fields.Nested(ProblemSchema, required=True, allow_none=True)
    created_at = typed("string", "UTC, as ISO 8601.")
    started_at = typed("string null", "UTC, as ISO 8601.")
    finished_at = typed("string null", "UTC, as ISO 8601.")


class JobPageSchema(Schema):
    items = list_of(JobSchema)
    total = typed("integer", "Items on all pages.")
    next = typed("string null", "The path of the next page.")


class AliasSchema(Schema):
    model = typed("string", "The model's name.")
    alias = typed("string", "The alias.")
    version = typed("integer null", "What it means now; null once it is removed.")
    previous_version = typed("integer null", "What it meant before, to roll back to; null if it is new.")


class TrainingRowSchema(Schema):
    index = typed("integer", "The training row, counted from 0 among those that were sent.")
    label = typed("string number boolean null", "Its class or quantity; null for novelty.")


class ContributionSchema(TrainingRowSchema):
    similarity = typed("number", "The kernel's value for it and the row.")
    contribution = typed("number", "Its signed multiplier times the similarity.")


class ExplanationSchema(Schema):
    score = typed("number", "bias + rest + the contributions: the score, the prediction, or `pair`'s value.")
    bias = typed("number", "The part that no training row gives.")
    rest = typed("number", "What the support vectors that are not listed add.")
    pair = array(
        LABEL, "With over two classes: the winner, which is positive, and the runner-up.", required=False
    )
    support_vectors = list_of(ContributionSchema)


class PredictionsSchema(Schema):
    model = typed("string", "The model that answered.")
    version = typed("integer", "Its version.")
    predictions = array(
        LABEL, "One a row: a label as training sent it, a number, or -1 for an outlier and 1."
    )
    scores = array(
        {"anyOf": [{"type": "number"}, NUMBERS]},
        "Two classes: a number a row, positive for classes[1]. More: a list a row, in the order of classes. "
        "Novelty: negative for an outlier. Regression has none.",
        required=False,
    )
    classes = array(LABEL, "Sorted, if the model classifies.", required=False)
    probabilities = array(NUMBERS, "A list a row, in the order of classes, if it has them.", required=False)
    kept = typed("object", "For each column in `keep`, its values as they were sent.", required=False)
    explanations = fields.List(fields.Nested(ExplanationSchema))
    warnings = list_of(WarningSchema)


class EvaluationSchema(Schema):
    model = typed("string", "The model that was scored.")
    version = typed("integer", "Its version.")
    n_samples = typed("integer", "The rows that were scored.")
    metrics = titled_object("Scores", "The same scores as in the card's `metrics`.")
    warnings = list_of(WarningSchema)


class NeighborSchema(Schema):
    index = typed("integer", "The row of Y.")
    similarity = typed("number", "The kernel's value.")
    training_row = typed("integer", "Against support vectors: where it stood in training.", required=False)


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


class HealthSchema(Schema):
    status = typed("string", "ok.")
