"""A model's inputs and outputs, as the Open Inference Protocol's metadata."""

from typing import Any

from kernelsvm.api.protocols.datatypes import datatype_of
from kernelsvm.learning import Model
from kernelsvm.learning.labels import label_array
from kernelsvm.tables import Encoding

_DATATYPES = {"number": "FP64", "boolean": "BOOL"}  # Any other column is BYTES.


def inputs_of(encoding: Encoding) -> list[dict[str, Any]]:
    """A tensor for each column if they have names, or else one for all."""
    used = [column for column in encoding.columns if column.type != "unused"]
    if all(column.name is not None for column in used):
        return [_tensor(column.name, _DATATYPES.get(column.type, "BYTES")) for column in used]
    return [_tensor("X", "FP64" if all(column.type in _DATATYPES for column in used) else "BYTES", len(used))]


def outputs_of(model: Model) -> list[dict[str, Any]]:
    if model.task == "regression":
        return [_tensor("predict", "FP64")]
    n_classes = len(model.classes)
    return [
        _tensor("predict", datatype_of(label_array(model.classes)) if n_classes else "INT64"),
        *([_tensor("predict_proba", "FP64", n_classes)] if model.calibration else []),
        _tensor("scores", "FP64", n_classes if n_classes > 2 else 1),
    ]


def _tensor(name: str | None, datatype: str, width: int = 1) -> dict[str, Any]:
    return {"name": name, "datatype": datatype, "shape": [-1, width]}
