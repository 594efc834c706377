"""Texts as sets of three letters in a row, and how rare each of those is."""

import re
import unicodedata
from typing import NamedTuple

import numpy as np

from kernelsvm.allowance import take_memory
from kernelsvm.arrays import Array
from kernelsvm.kernels.strings.packing import Letters

_POINT_BITS = 21
_BYTES_A_LETTER = 72
_ACCENTS = re.compile("[\u0300-\u036f]+")
_PUNCTUATION = re.compile(r"[\s.,;:!?'\"()\[\]{}_/\\\-\u2010-\u2027]+")
_NO_TEXT = frozenset({"na", "n/a", "#n/a", "<na>", "nan", "null"})


def _folded(text: str) -> str:
    """Without letter case, accents and punctuation, and with a space at each end."""
    if text.strip().lower() in _NO_TEXT:
        return ""
    if not text.isascii():
        # Through capitals, since folding alone keeps the Turkish dotless i apart from I.
        text = _ACCENTS.sub("", unicodedata.normalize("NFKD", text.upper().casefold()))
    words = _PUNCTUATION.sub(" ", text.lower()).strip()
    return f" {words} " if words else ""


class Trigrams(NamedTuple):
    """Each text's distinct trigrams, as `keys` with the texts that are their `owners`. Sorted by both."""

    keys: Array
    owners: Array

    @classmethod
    def of(cls, texts: Array) -> "Trigrams":
        take_memory(_BYTES_A_LETTER * (sum(map(len, texts)) + 2 * len(texts)))
        folded = {text: _folded(text) for text in set(texts)}
        points, starts = Letters.of(np.array([folded[text] for text in texts], object))
        wide, owners = points.astype(np.int64), np.repeat(np.arange(len(texts)), np.diff(starts))
        is_within = owners[:-2] == owners[2:]
        keys = (wide[:-2] << 2 * _POINT_BITS | wide[1:-1] << _POINT_BITS | wide[2:])[is_within]
        order = np.argsort(keys, kind="stable")
        keys, owners = keys[order], owners[2:][is_within][order]
        is_new = np.ones(len(keys), bool)
        is_new[1:] = (keys[1:] != keys[:-1]) | (owners[1:] != owners[:-1])
        return cls(keys[is_new], owners[is_new])

    def distinct(self) -> tuple[Array, Array]:
        """The keys once each, and where each one's owners begin and end; (g,), (g + 1,)."""
        starts = np.flatnonzero(np.diff(self.keys, prepend=-1))
        return self.keys[starts], np.append(starts, len(self.keys))


class Rarity(NamedTuple):
    """Inverse document frequency, 1 + log((1 + n) / (1 + count)). An unlisted trigram counts once."""

    keys: Array
    counts: Array
    n_texts: int

    @classmethod
    def among(cls, texts: Array) -> "Rarity":
        keys, starts = Trigrams.of(texts).distinct()
        counts = np.diff(starts)
        return cls(keys[counts > 1], counts[counts > 1], len(texts))

    def weigh(self, grams: Trigrams, n_texts: int) -> tuple[Array, Array]:
        """Each key's squared weight, and one over each text's length in those weights (0 if it is empty)."""
        counts = np.ones(len(grams.keys))
        if len(self.keys):
            places = np.searchsorted(self.keys, grams.keys).clip(max=len(self.keys) - 1)
            counts = np.where(self.keys[places] == grams.keys, self.counts[places], counts)
        squares = (1 + np.log((1 + self.n_texts) / (1 + counts))) ** 2
        lengths = np.sqrt(np.bincount(grams.owners, squares, n_texts))
        return squares, np.divide(1, lengths, out=np.zeros(n_texts), where=lengths > 0)
