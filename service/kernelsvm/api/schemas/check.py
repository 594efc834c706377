"""What the check of a kernel takes and answers."""

from marshmallow import Schema, fields

from kernelsvm.api.schemas.options import KERNEL, choice, integer
from kernelsvm.api.schemas.replies import _NUMBERS, WarningSchema, _array, _list_of, _raw, _typed
from kernelsvm.api.schemas.requests import LabelledRequestSchema, _column_list, _column_types, _kernel, _rows

_BASIS = {"title": "Basis", "type": "string", "enum": ["proved", "sampled"]}


class CheckRequestSchema(LabelledRequestSchema):
    X = _rows("The rows to test on, or a precomputed Gram matrix. Unset: seeded samples.")
    kernel = _kernel(required=True)
    ignore = _column_list("Columns to leave out.")
    column_types = _column_types()
    task = choice(
        "How to read the labels. Unset: as training guesses.",
        ("auto", "classification", "regression"),
        title="CheckTask",
    )
    seed = integer("Seeds the samples, and the choice among many rows.", 0, 2**32 - 1, load_default=0)


class _RowsAtFaultSchema(Schema):
    rows = _array({}, "They can be sent back as X. For a precomputed kernel, their own block of the matrix.")
    indices = _typed("array null", "Where they stand in X; null for seeded samples.")


class WitnessSchema(_RowsAtFaultSchema):
    coefficients = _raw("c, one for each row.", _NUMBERS)
    quadratic_form = _typed("number", "The sum of c[i] c[j] k(rows[i], rows[j]), which is below 0.")


class AsymmetrySchema(_RowsAtFaultSchema):
    values = _raw("k(rows[0], rows[1]) and k(rows[1], rows[0]), which differ.", _NUMBERS)


class CheckedSchema(Schema):
    symmetric = _typed("boolean", "Whether k(x, y) = k(y, x).")
    positive_semidefinite = _typed("boolean", "Whether it is symmetric and has no negative eigenvalue.")
    basis = _raw("Whether the construction proves those two, or they were tested on rows.", _BASIS)
    min_eigenvalue = _typed("number", "Of the Gram matrix tested, or of its symmetric part.")
    n_samples = _typed("integer", "The rows in that matrix.")
    witness = fields.Nested(WitnessSchema, required=True, allow_none=True)
    asymmetry = fields.Nested(AsymmetrySchema, required=True, allow_none=True)
    stationary = _typed("boolean null", "Whether it depends on x - y alone; null if that cannot be tested.")
    isotropic = _typed("boolean null", "Whether it depends on ||x - y|| alone, over the columns it reads.")
    invariance_basis = _raw("Whether the construction settles those two, or they were tested.", _BASIS)
    alignment = _typed("number", "With labels: centred kernel-target alignment, -1 to 1.", required=False)
    kernel = _raw("With every parameter resolved.", KERNEL)
    warnings = _list_of(WarningSchema)
