"""One model of each kind, with rows that it has not seen."""

import numpy as np

_RNG = np.random.default_rng(7)
# FP32 holds these exactly. There are enough for the scanner to read them, and for a reply to be compressed.
_TRAIN, NUMBERS = (_RNG.normal(size=(n, 3)).astype(np.float32).astype(float).tolist() for n in (60, 400))
_SIDES = [int(a > 0) + int(b > 0) for a, b, _ in _TRAIN]


def _records(rows):
    return [
        {
            "size": None if at % 9 == 4 else a,
            "colour": ("red", "grün", "青")[int(b > 0) + int(c > 0)],
            "count": int(abs(c) * 10),
            "new": b > 0.5,
            "day": f"2024-{at % 12 + 1:02}-{at % 28 + 1:02}",
        }
        for at, (a, b, c) in enumerate(rows)
    ]


def _texts(n):
    return ["".join(_RNG.choice(list("acgté " if at % 2 else "aaccg,"), 12)) + "t" for at in range(n)]


def _named(rows):
    return [dict(zip("abc", row, strict=True)) for row in rows]


# What to train with, and the rows to predict.
MODELS = {
    "numeric": ({"X": _TRAIN, "y": _SIDES, "probability": True}, NUMBERS),
    "worded": ({"X": _TRAIN, "y": [("low", "mittelgroß", "高")[side] for side in _SIDES]}, NUMBERS),
    "boolean": ({"X": _TRAIN, "y": [side > 0 for side in _SIDES], "probability": True}, NUMBERS),
    "named": ({"X": _named(_TRAIN), "y": _SIDES}, [dict(reversed(row.items())) for row in _named(NUMBERS)]),
    "table": ({"X": _records(_TRAIN), "y": ["xyz"[side] for side in _SIDES]}, _records(NUMBERS)),
    "strings": ({"X": _texts(40), "y": ["even", "odd"] * 20, "kernel": "spectrum"}, _texts(100)),
    "regression": ({"X": _TRAIN, "y": [a * b + c for a, b, c in _TRAIN]}, NUMBERS),
    "novelty": ({"X": _TRAIN, "task": "novelty"}, NUMBERS),
}
OUTPUTS = {"predict": "predictions", "predict_proba": "probabilities", "scores": "scores"}


def tensor(rows, **changes):
    """Rows of numbers as an input in JSON."""
    sent = {"name": "X", "datatype": "FP64", "shape": list(np.shape(rows)), "data": np.ravel(rows).tolist()}
    return sent | changes
