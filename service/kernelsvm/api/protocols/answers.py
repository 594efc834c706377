"""What both protocols ask of a model, and what they call the parts of its answer."""

from typing import Any

from kernelsvm.api.application import services
from kernelsvm.api.monitoring.metrics import counts
from kernelsvm.api.request.intake import picked, with_decimal
from kernelsvm.api.routes.predict import PredictRequestSchema
from kernelsvm.arrays import Array
from kernelsvm.errors import Invalid, shown, suggestion
from kernelsvm.tables import Source
from kernelsvm.usecases.predict import Answer, PredictRequest, predict

OPTIONS = PredictRequestSchema(
    only=("threshold", "positive", "precision", "per_class", "decimal", "date_order")
)
# The first two are MLServer's names for them.
OUTPUTS = {"predict": "predictions", "predict_proba": "probabilities", "scores": "scores"}
_LACKING = {
    "predict_proba": "Only a classifier trained with probability true has it.",
    "scores": "A regression has only predict.",
}


def ask(model: str, rows: Source, parameters: dict[str, Any]) -> Answer:
    """Parameters that are no option of ours are passed over: clients send their own server's."""
    options = OPTIONS.read(picked(parameters, OPTIONS.fields))
    rows = with_decimal(rows, options.pop("decimal", None))
    answer = predict(services(), PredictRequest(model, rows, **options))
    counts().add_rows(len(answer.predictions))
    return answer


def check_output(name: str, place: str) -> str:
    if name not in OUTPUTS:
        message = (
            f"{place} must be one of {', '.join(OUTPUTS)}, got {shown(name)}.{suggestion(name, OUTPUTS)}"
        )
        raise Invalid(message, code="unknown_output")
    return name


def output(answer: Answer, name: str) -> Array:
    if (values := getattr(answer, OUTPUTS[name])) is None:
        message = f"Model '{answer.model}:{answer.version}' has no output {name}. {_LACKING[name]}"
        raise Invalid(message, code="unknown_output")
    return values
