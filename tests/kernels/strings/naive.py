"""The string kernels straight from their definitions."""

import math
from collections import Counter
from itertools import combinations

import numpy as np


def spectrum(text, k):
    return Counter(text[at : at + k] for at in range(len(text) - k + 1))


def weighted_degree(text, degree):
    return {
        (at, text[at : at + d]): math.sqrt(2 * (degree - d + 1) / (degree * (degree + 1)))
        for d in range(1, degree + 1)
        for at in range(len(text) - d + 1)
    }


def subsequence(text, k, decay):
    features = Counter()
    for places in combinations(range(len(text)), k):
        features["".join(text[at] for at in places)] += decay ** (places[-1] - places[0] + 1)
    return features


FEATURES = {each.__name__: each for each in (spectrum, weighted_degree, subsequence)}


def gram(X, Y, type, normalize=True, **parameters):
    def features(text):
        found = FEATURES[type](text, **parameters)
        norm = math.hypot(*found.values()) if normalize else 1
        return {key: value / norm for key, value in found.items()}

    theirs = list(map(features, Y))
    return np.array(
        [[sum(value * y.get(key, 0) for key, value in x.items()) for y in theirs] for x in map(features, X)]
    )


# NUL, a combining accent, letters that share their low bytes, a lone surrogate, and the last code point.
ALPHABETS = ["ab", "a\0", "eé\u0301 ", "a\u0161\U00010061", "😀\ud83d中\U0010ffff\0"]


def strings(rng, alphabet, count, longest):
    sizes = rng.integers(1, longest + 1, count - 1)
    found = ["", *("".join(alphabet[at] for at in rng.integers(len(alphabet), size=size)) for size in sizes)]
    return [found[at] for at in rng.permutation(count)]
