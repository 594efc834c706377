"""What the check of a kernel takes and answers."""

from marshmallow import Schema, fields

from kernelsvm.api.schemas.options import KERNEL, choice, integer
from kernelsvm.api.schemas.replies import WarningSchema
from kernelsvm.api.schemas.reply_fields import NUMBERS, array, list_of, raw, typed
from kernelsvm.api.schemas.requests import (
    LabelledRequestSchema,
    column_list,
    column_types_option,
    kernel_option,
    rows_option,
)

_BASIS = {"title": "Basis", "type": "string", "enum": ["proved", "sampled"]}


class CheckRequestSchema(LabelledRequestSchema):
    X = rows_option("The rows to test on, or a precomputed Gram matrix. Unset: seeded samples.")
    kernel = kernel_option(required=True)
    ignore = column_list("Columns to leave out.")
    column_types = column_types_option()
    task = choice(
        "How to read the labels. Unset: as training guesses.",
        ("auto", "classification", "regression"),
        title="CheckTask",
    )
    seed = integer("Seeds the samples, and the choice among many rows.", 0, 2**32 - 1, load_default=0)


class _RowsAtFaultSchema(Schema):
    rows = array({}, "They can be sent back as X. For a precomputed kernel, their own block of the matrix.")
    indices = typed("array null", "Where they stand in X; null for seeded samples.")


class WitnessSchema(_RowsAtFaultSchema):
    coefficients = raw("c, one for each row.", NUMBERS)
    quadratic_form = typed("number", "The sum of c[i] c[j] k(rows[i], rows[j]), which is below 0.")


class AsymmetrySchema(_RowsAtFaultSchema):
    values = raw("k(rows[0], rows[1]) and k(rows[1], rows[0]), which differ.", NUMBERS)


class CheckedSchema(Schema):
    symmetric = typed("boolean", "Whether k(x, y) = k(y, x).")
    positive_semidefinite = typed("boolean", "Whether it is symmetric and has no negative eigenvalue.")
    basis = raw("Whether the construction proves those two, or they were tested on rows.", _BASIS)
    min_eigenvalue = typed("number", "Of the Gram matrix tested, or of its symmetric part.")
    n_samples = typed("integer", "The rows in that matrix.")
    witness = fields.Nested(WitnessSchema, required=True, allow_none=True)
    asymmetry = fields.Nested(AsymmetrySchema, required=True, allow_none=True)
    stationary = typed("boolean null", "Whether it depends on x - y alone; null if that cannot be tested.")
    isotropic = typed("boolean null", "Whether it depends on ||x - y|| alone, over the columns it reads.")
    invariance_basis = raw("Whether the construction settles those two, or they were tested.", _BASIS)
    alignment = typed("number", "With labels: centred kernel-target alignment, -1 to 1.", required=False)
    kernel = raw("With every parameter resolved.", KERNEL)
    warnings = list_of(WarningSchema)
