"""A model's support vectors, as they are listed."""

from marshmallow import Schema

from kernelsvm.api.schemas.options import LABEL
from kernelsvm.api.schemas.replies import ModelPageSchema, TrainingRowSchema, _array, _list_of, _typed


class MultiplierSchema(Schema):
    value = _typed("number", "Signed, as alpha times y: the row contributes this times its similarity.")
    pair = _array(
        LABEL, "With over two classes: the row's own, which is positive, and another.", required=False
    )


class SupportVectorSchema(TrainingRowSchema):
    row = _typed("array object null", "An object if the columns have names; null for a precomputed kernel.")
    multipliers = _list_of(MultiplierSchema)
    at_bound = _typed("boolean", "Whether a multiplier has reached the row's cost.")


class SupportPageSchema(ModelPageSchema):
    model = _typed("string", "The model's name.")
    version = _typed("integer", "Its version.")
    items = _list_of(SupportVectorSchema)
