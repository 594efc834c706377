"""The protocols' bodies, for the OpenAPI document. The codecs check for themselves, in bulk."""

from marshmallow import Schema

from kernelsvm.api.protocols.answers import OUTPUTS
from kernelsvm.api.protocols.datatypes import DATATYPES
from kernelsvm.api.protocols.outputs import KSERVE_OUTPUT
from kernelsvm.api.schemas.replies import WarningSchema, list_of, typed

_CODE = "A stable name for the kind of problem, as on the other routes."
_OPTIONS = "`threshold`, `positive`, `precision`, `per_class`, `decimal` and `date_order`, as in `/predict`"


class V2ErrorSchema(Schema):
    error = typed("string", "What is wrong, and the remedy if it is known.")
    code = typed("string", _CODE)


class V2ServerSchema(Schema):
    name = typed("string", "The server's name.")
    version = typed("string", "Its release.")
    extensions = typed("array", "The protocol's extensions that it has.", items={"type": "string"})


class V2LivenessSchema(Schema):
    live = typed("boolean", "Whether this web worker answers.")


class V2ReadinessSchema(V2LivenessSchema):
    ready = typed("boolean", "Whether it can predict.")


class V2ModelReadinessSchema(Schema):
    name = typed("string", "The model's name.")
    ready = typed("boolean", "Whether it is loaded.")


class V2SignatureSchema(Schema):
    name = typed("string", "Among several inputs, a column's name.")
    datatype = typed("string", "BYTES is UTF-8 text.", enum=list(DATATYPES), title="V2Datatype")
    shape = typed("array", "Rows and columns. In metadata, -1 is any number.", items={"type": "integer"})


class V2TensorSchema(V2SignatureSchema):
    parameters = typed("object", "`content_type`, and `binary_data_size` in place of data.", required=False)
    data = typed("array", "The values, row after row. An input's may be nested.", required=False)


class V2ModelSchema(Schema):
    name = typed("string", "The model's name.")
    versions = typed("array", "All of its versions.", items={"type": "string"})
    platform = typed("string", "The server's name.")
    inputs = list_of(V2SignatureSchema)
    outputs = list_of(V2SignatureSchema)


class V2OutputRequestSchema(Schema):
    name = typed("string", "Which part of the answer.", enum=[*OUTPUTS, KSERVE_OUTPUT], title="V2OutputName")
    parameters = typed("object", "`binary_data` and `content_type`.", required=False)


class V2InferenceRequestSchema(Schema):
    id = typed("string", "Comes back in the reply.", required=False)
    parameters = typed("object", f"`content_type`, `binary_data_output`, and {_OPTIONS}.", required=False)
    inputs = list_of(V2TensorSchema)
    outputs = list_of(V2OutputRequestSchema, required=False)


class V2InferenceSchema(Schema):
    model_name = typed("string", "The model that answered.")
    model_version = typed("string", "Its version.")
    id = typed("string", "The request's, or a new one.")
    parameters = typed("object", "`warnings`, if there are any: a list, written as JSON in a text.")
    outputs = list_of(V2TensorSchema)


class V2IndexRequestSchema(Schema):
    ready = typed("boolean", "List only the versions that are ready.", required=False)


class V2IndexEntrySchema(Schema):
    name = typed("string", "The model's name.")
    version = typed("string", "One of its versions.")
    state = typed("string", "Whether the store has its file.", enum=["READY", "UNAVAILABLE"], title="V2State")
    reason = typed("string", "Why it is unavailable.")


class MlflowErrorSchema(Schema):
    error_code = typed("string", "One of MLflow's.")
    message = typed("string", "What is wrong, and the remedy if it is known.")
    code = typed("string", _CODE)


class MlflowRequestSchema(Schema):
    """Exactly one field holds the rows."""

    dataframe_split = typed("object", "`data`, and optionally `columns` and `index`.", required=False)
    dataframe_records = typed("array", "An object for each row.", required=False)
    instances = typed("array object", "Rows, as lists or objects.", required=False)
    inputs = typed("array object", "Rows, or an object of columns.", required=False)
    params = typed("object", f"`predict_method` ({', '.join(OUTPUTS)}), and {_OPTIONS}.", required=False)


class MlflowPredictionsSchema(Schema):
    predictions = typed("array", "One for each row.")
    warnings = list_of(WarningSchema, required=False)
