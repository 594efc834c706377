"""A model's support vectors, as they are listed."""

from marshmallow import Schema

from kernelsvm.api.schemas.options import LABEL
from kernelsvm.api.schemas.replies import ModelPageSchema, TrainingRowSchema
from kernelsvm.api.schemas.reply_fields import array, list_of, typed


class MultiplierSchema(Schema):
    value = typed("number", "Signed, as alpha times y: the row contributes this times its similarity.")
    pair = array(
        LABEL, "With over two classes: the row's own, which is positive, and another.", required=False
    )


class SupportVectorSchema(TrainingRowSchema):
    row = typed("array object null", "An object if the columns have names; null for a precomputed kernel.")
    multipliers = list_of(MultiplierSchema)
    at_bound = typed("boolean", "Whether a multiplier has reached the row's cost.")


class SupportPageSchema(ModelPageSchema):
    model = typed("string", "The model's name.")
    version = typed("integer", "Its version.")
    items = list_of(SupportVectorSchema)
