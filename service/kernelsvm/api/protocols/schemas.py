"""The protocols' bodies, for the OpenAPI document. The codecs check for themselves, in bulk."""

from typing import Any

from marshmallow import Schema, fields

from kernelsvm.api.protocols.answers import OUTPUTS
from kernelsvm.api.protocols.datatypes import DATATYPES
from kernelsvm.api.protocols.outputs import KSERVE_OUTPUT
from kernelsvm.api.schemas.replies import WarningSchema
from kernelsvm.api.schemas.reply_fields import list_of

_CODE = "A stable name for the kind of problem, as on the other routes."
_OPTIONS = "`threshold`, `precision`, `per_class` and `date_order`, as in `/predict`"
_ROWS = ["array", "object"]


def _field(kind: str | list[str], description: str, *, required: bool = True, **more: Any) -> fields.Raw:
    items: dict[str, Any] = {"items": {}} if "array" in kind else {}
    return fields.Raw(required=required, metadata={"description": description, "type": kind, **items, **more})


class V2ErrorSchema(Schema):
    error = _field("string", "What is wrong, and the remedy if it is known.")
    code = _field("string", _CODE)


class V2ServerSchema(Schema):
    name = _field("string", "The server's name.")
    version = _field("string", "Its release.")
    extensions = _field("array", "The protocol's extensions that it has.", items={"type": "string"})


class V2LivenessSchema(Schema):
    live = _field("boolean", "Whether this web worker answers.")


class V2ReadinessSchema(V2LivenessSchema):
    ready = _field("boolean", "Whether it can predict.")


class V2ModelReadinessSchema(Schema):
    name = _field("string", "The model's name.")
    ready = _field("boolean", "Whether it is loaded.")


class V2SignatureSchema(Schema):
    name = _field("string", "Among several inputs, a column's name.")
    datatype = _field("string", "BYTES is UTF-8 text.", enum=list(DATATYPES), title="V2Datatype")
    shape = _field("array", "Rows and columns. In metadata, -1 is any number.", items={"type": "integer"})


class V2TensorSchema(V2SignatureSchema):
    parameters = _field("object", "`content_type`, and `binary_data_size` in place of data.", required=False)
    data = _field("array", "The values, row after row. An input's may be nested.", required=False)


class V2ModelSchema(Schema):
    name = _field("string", "The model's name.")
    versions = _field("array", "All of its versions.", items={"type": "string"})
    platform = _field("string", "The server's name.")
    inputs = list_of(V2SignatureSchema)
    outputs = list_of(V2SignatureSchema)


class V2OutputRequestSchema(Schema):
    name = _field("string", "Which part of the answer.", enum=[*OUTPUTS, KSERVE_OUTPUT], title="V2OutputName")
    parameters = _field("object", "`binary_data` and `content_type`.", required=False)


class V2InferenceRequestSchema(Schema):
    id = _field("string", "Comes back in the reply.", required=False)
    parameters = _field("object", f"`content_type`, `binary_data_output`, and {_OPTIONS}.", required=False)
    inputs = list_of(V2TensorSchema)
    outputs = list_of(V2OutputRequestSchema, required=False)


class V2InferenceSchema(Schema):
    model_name = _field("string", "The model that answered.")
    model_version = _field("string", "Its version.")
    id = _field("string", "The request's, or a new one.")
    parameters = _field("object", "`warnings`, if there are any: a list, written as JSON in a text.")
    outputs = list_of(V2TensorSchema)


class V2IndexRequestSchema(Schema):
    ready = _field("boolean", "List only the versions that are ready.", required=False)


class V2IndexEntrySchema(Schema):
    name = _field("string", "The model's name.")
    version = _field("string", "One of its versions.")
    state = _field(
        "string", "Whether the store has its file.", enum=["READY", "UNAVAILABLE"], title="V2State"
    )
    reason = _field("string", "Why it is unavailable.")


class MlflowErrorSchema(Schema):
    error_code = _field("string", "One of MLflow's.")
    message = _field("string", "What is wrong, and the remedy if it is known.")
    code = _field("string", _CODE)


class MlflowRequestSchema(Schema):
    """Exactly one field holds the rows."""

    dataframe_split = _field("object", "`data`, and optionally `columns` and `index`.", required=False)
    dataframe_records = _field("array", "An object for each row.", required=False)
    instances = _field(_ROWS, "Rows, as lists or objects.", required=False)
    inputs = _field(_ROWS, "Rows, or an object of columns.", required=False)
    params = _field("object", f"`predict_method` ({', '.join(OUTPUTS)}), and {_OPTIONS}.", required=False)


class MlflowPredictionsSchema(Schema):
    predictions = _field("array", "One for each row.")
    warnings = list_of(WarningSchema, required=False)
