from typing import Any

from flask import Response
from flask_smorest import Blueprint

from kernelsvm.api.intake import picked, receive_if_any
from kernelsvm.api.replies import json_reply, warnings_json
from kernelsvm.api.routing import documented, services
from kernelsvm.api.schemas.check import CheckedSchema, CheckRequestSchema
from kernelsvm.errors import Invalid
from kernelsvm.kernels import parse_kernel
from kernelsvm.usecases.check_kernel import Checked, check_on_rows, check_on_samples

blueprint = Blueprint("check", __name__, description="Whether a kernel is one, and of what kind")
_REQUEST = CheckRequestSchema()
_ROW_OPTIONS = ("y", "target", "task", "ignore", "column_types", "date_order")
_EXAMPLE = {"kernel": {"type": "formula", "formula": "dist(x, y)"}}


@blueprint.post("/kernel/check")
@documented(blueprint, "check_kernel", {200: CheckedSchema}, body=CheckRequestSchema, example=_EXAMPLE)
def check() -> Response:
    """Test Mercer's conditions, stationarity and isotropy, and alignment with labels

    A kernel that fails is a 200 too, with the rows that show it. Nothing is scaled.
    """
    given, source = receive_if_any(_REQUEST)
    kernel = parse_kernel(given["kernel"])
    if source is not None:
        checked = check_on_rows(services(), kernel, source, given["seed"], **picked(given, _ROW_OPTIONS))
    elif idle := next(iter(picked(given, (*_ROW_OPTIONS, "columns"))), None):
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
    rows, indices, _ = checked.exhibit(witness.indices)
    return witness._asdict() | {"indices": indices, "rows": rows}


def _asymmetry_json(checked: Checked) -> dict[str, Any] | None:
    if (pair := checked.findings.asymmetry) is None:
        return None
    rows, indices, gram = checked.exhibit(pair)
    return {"indices": indices, "rows": rows, "values": [gram[0, 1], gram[1, 0]]}
