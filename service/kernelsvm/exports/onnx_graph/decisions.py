"""From the functions' values to predictions, scores and probabilities, as `Model.decide` does."""

import numpy as np
from onnx import TensorProto

from kernelsvm.exports.onnx_graph.builder import Builder
from kernelsvm.learning import Model
from kernelsvm.learning.calibration import SUREST_PAIR, Calibration
from kernelsvm.learning.tasks.labels import label_array
from kernelsvm.learning.tasks.voting import pair_numbers, precedence


def decided(op: Builder, model: Model, values: str) -> dict[str, str]:
    """From (n, n_functions), the graph's outputs by name."""
    n_classes = len(model.classes)
    scores = _tally(op, values, n_classes) if n_classes > 2 else op("Squeeze", values, [1])
    if model.task == "regression":
        return {"predictions": scores}
    if model.task == "novelty":
        return {"predictions": op("Where", op("Less", scores, 0.0), -1, 1), "scores": scores}
    outputs = {"scores": scores}
    if model.calibration:
        outputs["probabilities"] = _probabilities(op, model.calibration, values)
    if model.calibration and model.goes_by_probability:
        merits = op("Mul", outputs["probabilities"], model.calibration.class_weights)
        winners = op("ArgMax", merits, axis=1, keepdims=0)
    elif n_classes > 2:
        merits = op("Add", op("Round", scores), precedence(model.ties_go_to)) if model.ties_go_to else scores
        winners = op("ArgMax", merits, axis=1, keepdims=0)
    else:
        winners = op("Cast", op("Greater", scores, 0.0), to=TensorProto.INT64)
    return {"predictions": op("Gather", label_array(model.classes), winners), **outputs}


def _square(op: Builder, values: str, n_classes: int) -> tuple[str, np.ndarray]:
    """(n, pairs) -> (n, k, k); and at [a, b], 1 if a is the pair's second class, -1 if its first, else 0."""
    each = np.arange(float(n_classes))
    return op("Gather", values, pair_numbers(n_classes), axis=1), np.sign(each[:, None] - each)


def _tally(op: Builder, values: str, n_classes: int) -> str:
    square, side = _square(op, values, n_classes)
    wins = op("Where", op("Greater", square, 0.0), (side > 0) * 1.0, (side < 0) * 1.0)
    lead = op.total(op("Mul", square, side), 2, keep=False)
    squeezed = op("Div", op("Div", lead, op("Add", op("Abs", lead), 1.0)), 3.0)
    return op("Add", op.total(wins, 2, keep=False), squeezed)


def _sigmoid(op: Builder, odds: str) -> str:
    return op("Reciprocal", op("Add", op("Exp", op("Neg", odds)), 1.0))


def _probabilities(op: Builder, calibration: Calibration, values: str) -> str:
    n_classes = len(calibration.class_weights)
    odds = op("Add", op("Mul", values, calibration.slopes), calibration.intercepts)
    if n_classes == 2:
        return _sigmoid(op, op("Mul", odds, [-1.0, 1.0]))
    second_wins, side = _square(op, op("Clip", _sigmoid(op, odds), SUREST_PAIR, 1 - SUREST_PAIR), n_classes)
    wins, identity = op("Add", op("Mul", second_wins, side), (side < 0) * 1.0), np.eye(n_classes)
    diagonal = op("Mul", op.total(op("Mul", wins, wins), 1), identity)
    form = op("Sub", diagonal, op("Mul", wins, op("Transpose", wins, perm=[0, 2, 1])))
    system = op("Add", op("Pad", form, [0, 1], "", [2]), 1.0)  # (form + 1) p = 1, with its right side
    solved = op.scan(_eliminate, [np.eye(n_classes, n_classes + 1), identity[:, :, None]], system)
    found = op("Max", op("Gather", solved, n_classes, axis=2), 0.0)
    return op("Div", found, op.total(found, 1))


def _eliminate(op: Builder, system: str, across: str, down: str) -> str:
    """A step of Gauss-Jordan, as ONNX has no solver. The form is definite, so it needs no pivoting.

    `across` and `down` are 1 at this step's column and row, and 0 elsewhere.
    """
    row, column = op.total(op("Mul", system, down), 1), op.total(op("Mul", system, across), 2)
    row = op("Div", row, op.total(op("Mul", row, across), 2))
    return op("Sub", system, op("Mul", op("Sub", column, down), row))
