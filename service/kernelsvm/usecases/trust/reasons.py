"""The reasons for predictions, as a reply gives them: by training row, and by column."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from kernelsvm.arrays import Rows
from kernelsvm.errors import Invalid, Notice
from kernelsvm.learning import Model, Prediction
from kernelsvm.serving.loaded_model import LoadedModel
from kernelsvm.trust.columns import column_names, require_columns
from kernelsvm.trust.contributions import column_contributions
from kernelsvm.trust.support_terms import Explanation, explain
from kernelsvm.usecases.support_vectors import support_labels

# The operations that ranking one support vector for one row is worth.
_RANKING_WORK = 200
_UNSEEN = "unseen features"
_FROM_SUPPORT = Notice(
    "baseline_from_support_vectors",
    "This model keeps no sample of its training rows, so the baseline is that of its support vectors, which "
    "are seldom typical. Train it again for a baseline of typical rows.",
)


def explaining_work(model: Model, rows: Rows) -> float:
    """For `by_training_row`: the scores once more, and then every kernel value, even for a linear model."""
    shape = len(rows), len(model.support)
    similarities = model.space.work(rows, model.support, shape)
    return model.work(rows, len(rows)) + similarities + _RANKING_WORK * shape[0] * shape[1]


def by_training_row(
    loaded: LoadedModel, model: Model, rows: Rows, count: int, precision: str
) -> Iterator[dict[str, Any]]:
    """Worked out as they are read. `model` is the loaded one, made to fit the rows."""
    return (_described(loaded, each) for each in explain(model, rows, count, precision))


def _described(loaded: LoadedModel, found: Explanation) -> dict[str, Any]:
    model, indices = loaded.model, loaded.support_indices[found.positions].tolist()
    labels = support_labels(model, found.positions)
    terms = zip(indices, labels, found.similarities, found.contributions, strict=True)
    return {
        "score": found.score,
        "bias": found.bias,
        "rest": found.rest,
        **({"pair": [model.classes[at] for at in found.pair]} if found.pair else {}),
        "support_vectors": [
            {"index": index, "label": label, "similarity": similarity, "contribution": contribution}
            for index, label, similarity, contribution in terms
        ],
    }


def by_column(
    loaded: LoadedModel, model: Model, rows: Rows, answer: Prediction
) -> tuple[Iterator[dict[str, Any]], tuple[Notice, ...]]:
    require_columns(model, "explain_columns")
    reference = model.sample.rows if model.sample else model.support
    if not len(reference):
        message = "explain_columns needs some training rows, and this model keeps none. Train it again."
        raise Invalid(message, code="needs_retraining", field="explain_columns")
    scores = answer.predictions if answer.scores is None else answer.scores
    chosen = np.zeros(len(rows), np.intp)
    if scores.ndim == 2:
        chosen = model.merits(scores, answer.probabilities).argmax(axis=1)
        scores = scores[np.arange(len(rows)), chosen]
    baselines, parts = column_contributions(model, rows, reference, scores, chosen)
    names = list(map(str, column_names(loaded.model.space.layout)))
    if parts.shape[1] > len(names):
        parts[:, len(names)] = parts[:, len(names) :].sum(axis=1)
        names.append(_UNSEEN)
    described = (
        {
            **({"label": model.classes[at if len(model.classes) > 2 else 1]} if model.classes else {}),
            "score": float(score),
            "baseline": float(baseline),
            "contributions": dict(zip(names, own.tolist(), strict=False)),
        }
        for at, score, baseline, own in zip(chosen, scores, baselines, parts, strict=True)
    )
    return described, () if model.sample else (_FROM_SUPPORT,)
