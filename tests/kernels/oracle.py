"""Every kernel worked out pair by pair from its textbook definition. Shares no code with the package."""

import math
import re

import numpy as np
from scipy.special import kv

RAW_TYPES = {"feature_map", "periodic", "chi2", "intersection", "tanimoto"}


def sqdist(x, y):
    return math.fsum(np.atleast_1d((x - y) ** 2))


def dot(x, y):
    return math.fsum(np.atleast_1d(x * y))


def l1(x, y):
    return math.fsum(np.atleast_1d(abs(x - y)))


def ratio(top, bottom):
    return top / bottom if bottom else 0.0


FUNCTIONS = {
    "dot": dot,
    "sqdist": sqdist,
    "l1": l1,
    "dist": lambda x, y: math.sqrt(sqdist(x, y)),
    "norm": lambda x: math.sqrt(dot(x, x)),
    "min": np.minimum,
    "max": np.maximum,
    "acos": np.arccos,
    **{
        name: getattr(np, name)
        for name in ["sum", "prod", "mean", "exp", "log", "sqrt", "abs", "tanh", "sin", "cos"]
    },
}


def evaluate(text, params, **rows):
    """Python's own reading of a formula that these tests wrote."""
    return float(eval(text.replace("^", "**"), {**FUNCTIONS, **params, **rows}))


def gamma_of(spec, x):
    if "sigma" in spec:
        return 1 / (2 * np.array(spec["sigma"], float) ** 2)
    return np.array(spec.get("gamma", 1 / len(x)), float)


def sqdist_in_lengths(spec, x, y):
    return sum(((x - y) / spec.get("length_scale", 1)) ** 2)


def matern(spec, x, y):
    nu = spec.get("nu", 1.5)
    t = math.sqrt(2 * nu * sqdist_in_lengths(spec, x, y))
    return 2 ** (1 - nu) / math.gamma(nu) * t**nu * kv(nu, t) if t else 1.0


def rational_quadratic(spec, x, y):
    alpha = spec.get("alpha", 1)
    return (1 + sqdist_in_lengths(spec, x, y) / (2 * alpha)) ** -alpha


def periodic(spec, x, y):
    sines = np.sin(math.pi * abs(x - y) / spec.get("periodicity", 1))
    return math.prod(np.exp(-2 * (sines / spec.get("length_scale", 1)) ** 2))


def affine(spec, x, y):
    return gamma_of(spec, x) * dot(x, y) + spec.get("coef0", 0)


def chi2(spec, x, y):
    distance = sum(ratio((a - b) ** 2, a + b) for a, b in zip(x, y, strict=True))
    return math.exp(-spec.get("gamma", 1) * distance)


def tanimoto(spec, x, y):
    union = dot(x, x) + dot(y, y) - dot(x, y)
    return dot(x, y) / union if union else 1.0


def feature_map(spec, x, y):
    params = spec.get("params", {})
    return sum(evaluate(text, params, x=x) * evaluate(text, params, x=y) for text in spec["features"])


LEAVES = {
    "rbf": lambda spec, x, y: math.exp(-sum(gamma_of(spec, x) * (x - y) ** 2)),
    "laplacian": lambda spec, x, y: math.exp(-sum(gamma_of(spec, x) * abs(x - y))),
    "matern": matern,
    "rational_quadratic": rational_quadratic,
    "periodic": periodic,
    "linear": lambda spec, x, y: dot(x, y),
    "poly": lambda spec, x, y: affine(spec, x, y) ** spec.get("degree", 3),
    "sigmoid": lambda spec, x, y: math.tanh(affine(spec, x, y)),
    "cosine": lambda spec, x, y: ratio(dot(x, y), math.sqrt(dot(x, x) * dot(y, y))),
    "chi2": chi2,
    "intersection": lambda spec, x, y: sum(np.minimum(x, y)),
    "tanimoto": tanimoto,
    "formula": lambda spec, x, y: evaluate(spec["formula"], spec.get("params", {}), x=x, y=y),
    "feature_map": feature_map,
}


def reads_raw_numbers(spec):
    """Whether scale "auto" leaves this leaf's input alone."""
    if spec["type"] != "formula":
        return spec["type"] in RAW_TYPES
    whole = r"[xy](\[-?\d*:-?\d*\])?"
    rest = re.sub(rf"\b(dot|sqdist|dist|l1)\({whole}, {whole}\)|\bnorm\({whole}\)", "", spec["formula"])
    return bool(re.search(r"\b[xy]\b", rest))


def value(spec, x, y, auto=False):
    """k(x, y). Each row is (2, d): as it was sent, and scaled."""
    spec = {"type": spec} if isinstance(spec, str) else spec
    kind, columns = spec["type"], spec.get("columns", slice(None))
    if kind in LEAVES:
        form = 0 if auto and reads_raw_numbers(spec) else 1
        return float(LEAVES[kind](spec, x[form, columns], y[form, columns]))
    parts = spec.get("kernels") or [spec["kernel"]]
    x, y = x[:, columns], y[:, columns]
    values = [value(part, x, y, auto) for part in parts]
    match kind:
        case "sum":
            return dot(np.array(spec.get("weights", 1.0)), np.array(values))
        case "product":
            return math.prod(values)
        case "power":
            return values[0] ** spec["exponent"]
        case "exp":
            return math.exp(values[0])
        case "normalized":
            return ratio(values[0], math.sqrt(value(parts[0], x, x, auto) * value(parts[0], y, y, auto)))
    raise AssertionError(f"No definition of {kind}")


def scaled(rows, train, scale):
    if scale == "none":
        return rows
    if scale == "minmax":
        low, high = train.min(axis=0), train.max(axis=0)
        return 2 * (rows - low) / (high - low) - 1
    return (rows - train.mean(axis=0)) / train.std(axis=0)


def gram(spec, X, Y, scale="none"):
    """k(X[i], Y[j]), with any scaling fitted on Y."""
    left, right = (np.stack([rows, scaled(rows, Y, scale)], axis=1) for rows in (X, Y))
    return np.array([[value(spec, x, y, scale == "auto") for y in right] for x in left])
