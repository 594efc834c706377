"""`/kernel/check`"""

from typing import Any

from flask import Response
from marshmallow import Schema, fields

from kernelsvm.api.access.permissions import Access
from kernelsvm.api.application import services
from kernelsvm.api.request.intake import picked, receive_if_any
from kernelsvm.api.response.replies import json_reply, warnings_json
from kernelsvm.api.routing import Routes
from kernelsvm.api.schemas.replies import NUMBERS, WarningSchema, array, list_of, raw, typed
from kernelsvm.api.schemas.requests import LabelledRequestSchema
from kernelsvm.errors import Invalid
from kernelsvm.kernels.shorthand import kernel_with
from kernelsvm.options.kinds import KERNEL, choice, integer, kernel_option, rows_option
from kernelsvm.options.reading import COLUMN_OPTIONS
from kernelsvm.options.training import KERNEL_OPTIONS
from kernelsvm.usecases.check_kernel import Checked, check_on_rows, check_on_samples

_BASIS = {"title": "Basis", "type": "string", "enum": ["proved", "sampled"]}


class CheckRequestSchema(LabelledRequestSchema):
    include = KERNEL_OPTIONS
    X = rows_option("The rows to test on, or a precomputed Gram matrix. Unset: seeded samples.")
    kernel = kernel_option(required=True)
    ignore, column_types = COLUMN_OPTIONS["ignore"], COLUMN_OPTIONS["column_types"]
    task = choice(
        "How to read the labels. Unset: as training guesses.",
        ("auto", "classification", "regression"),
        title="CheckTask",
    )
    seed = integer("Seeds the samples, and the choice among many rows.", 0, 2**32 - 1, default=0)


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


routes = Routes("check", "Whether a kernel is one, and of what kind")
_REQUEST = CheckRequestSchema()
_ROW_OPTIONS = ("y", "target", "task", "ignore", "column_types", "date_order")
_EXAMPLE = {"kernel": {"type": "formula", "formula": "dist(x, y)"}}


@routes.post("/kernel/check")
@routes.declare("check_kernel", Access.READ, {200: CheckedSchema}, body=CheckRequestSchema, example=_EXAMPLE)
def check() -> Response:
    """Test Mercer's conditions, stationarity and isotropy, and alignment with labels

    A kernel that fails is a 200 too, with the rows that show it. Nothing is scaled.
    """
    given, source, _ = receive_if_any(_REQUEST)
    kernel = kernel_with(given["kernel"], picked(given, KERNEL_OPTIONS))
    if source is not None:
        checked = check_on_rows(services(), kernel, source, given["seed"], **picked(given, _ROW_OPTIONS))
    elif idle := next(iter(picked(given, (*_ROW_OPTIONS, "columns", "decimal"))), None):
        raise Invalid(f"{idle} describes rows, but there are none. Send X, or leave {idle} out.", field=idle)
    else:
        checked = check_on_samples(services(), kernel, given["seed"])
    return json_reply(_checked_json(checked))


def _checked_json(checked: Checked) -> dict[str, Any]:
    found, kernel = checked.findings, checked.findings.space.kernel
    return {
        "symmetric": found.asymmetry is None,
        "positive_semidefinite": not found.refuted,
        "basis": "proved" if found.proved else "sampled",
        "min_eigenvalue": found.min_eigenvalue,
        "n_samples": len(found.tested),
        "witness": _witness_json(checked),
        "asymmetry": _asymmetry_json(checked),
        **checked.invariance._asdict(),
        "invariance_basis": "sampled" if None in kernel.invariance else "proved",
        **({} if checked.alignment is None else {"alignment": checked.alignment}),
        "kernel": kernel.to_json(),
        "warnings": warnings_json(checked.warnings),
    }


def _witness_json(checked: Checked) -> dict[str, Any] | None:
    if (witness := checked.findings.witness) is None:
        return None
    rows, indices, _ = checked.evidence(witness.indices)
    return witness._asdict() | {"indices": indices, "rows": rows}


def _asymmetry_json(checked: Checked) -> dict[str, Any] | None:
    if (pair := checked.findings.asymmetry) is None:
        return None
    rows, indices, gram = checked.evidence(pair)
    return {"indices": indices, "rows": rows, "values": [gram[0, 1], gram[1, 0]]}
