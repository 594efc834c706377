"""The training rows that a model keeps."""

from typing import Any

from kernelsvm.allowance import take_memory
from kernelsvm.learning import Model
from kernelsvm.learning.tasks.voting import class_pairs
from kernelsvm.serving.limits import CHARACTERS_A_CELL, check_reply_size, decoded_size
from kernelsvm.serving.loaded_model import LoadedModel
from kernelsvm.settings import Settings
from kernelsvm.tables.decoding import decode
from kernelsvm.usecases.models import Page

_BYTES_A_VALUE = 150  # As an object and as JSON.


def support_labels(model: Model, positions: slice | list[int]) -> list[Any]:
    """Classes or quantities. Novelty has neither, and a LIBSVM file keeps no quantities."""
    targets = model.support_targets[positions].tolist()
    if model.task == "novelty" or (model.is_foreign and not model.classes):
        return [None] * len(targets)
    return [model.classes[at] for at in targets] if model.classes else targets


def support_page(settings: Settings, loaded: LoadedModel, offset: int, limit: int) -> Page:
    """In training order. A precomputed kernel never saw the rows themselves."""
    model, some = loaded.model, slice(offset, offset + limit)
    indices = loaded.support_indices[some].tolist()
    support = None if model.space.kernel.precomputed else model.support.take(some)
    width, n_more = (0, 0) if support is None else decoded_size(loaded.encoding, support)
    # Its own label, and a multiplier with two labels for each other class.
    width += max(len(model.classes), 1) * (1 + 2 * (model.longest_label // CHARACTERS_A_CELL))
    check_reply_size(settings, len(indices), width, "Lower limit.", n_more)
    take_memory(_BYTES_A_VALUE * (len(indices) * width + n_more))
    rows = [None] * len(indices) if support is None else decode(loaded.encoding, model.with_gaps(support))
    described = zip(indices, rows, support_labels(model, some), strict=True)
    items = [
        {
            "index": index,
            "row": row,
            "label": label,
            "multipliers": _multipliers(model, position),
            "at_bound": bool(model.expansion.at_bound[position]),
        }
        for position, (index, row, label) in enumerate(described, offset)
    ]
    return Page(items, len(model.support))


def _multipliers(model: Model, position: int) -> list[dict[str, Any]]:
    """Signed as explanations are: with over two classes, positive for `label` or the first of `pair`."""
    matrix, classes = model.expansion.coefficients, model.classes
    stored = slice(*matrix.indptr[position : position + 2])
    values = matrix.data[stored].tolist()
    if len(classes) <= 2:
        return [{"value": value} for value in values]
    if model.expansion.by_class:
        owners = (classes[at] for at in matrix.indices[stored].tolist())
        return [{"value": value, "label": label} for value, label in zip(values, owners, strict=True)]
    own, found = model.support_targets[position], []
    pairs = class_pairs(len(classes)).T[matrix.indices[stored]].tolist()
    for value, (first, second) in zip(values, pairs, strict=True):
        signed, pair = (value, (second, first)) if own == second else (-value, (first, second))
        found.append({"value": signed, "pair": [classes[at] for at in pair]})
    return found
