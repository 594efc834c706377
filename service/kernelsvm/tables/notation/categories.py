"""Which spellings name one category."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from hashlib import blake2b

# Fewer words than among numbers: "none" and "-" are often categories.
NO_VALUE = frozenset({"", "?", "na", "n/a", "#n/a", "<na>", "nan", "null"})
_STRAIGHT = str.maketrans("\u2018\u2019\u201c\u201d\u2010\u2013\u2014", "''\"\"---")
# A leading zero marks a code: "01" is not "1".
_PLAIN_NUMBER = re.compile(r"[-+]?(?:(?:0|[1-9]\d{0,30})(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d{1,3})?", re.ASCII)
_YES_AND_NO = [
    pair.split("/")
    for pair in ("true/false", "yes/no", "y/n", "t/f", "on/off", "1/0", "ja/nein", "oui/non", "wahr/falsch")
]


def plain_number(text: str, decimal: str = ".") -> int | float | None:
    """The number that `text` spells as a program would write it; whole numbers exactly, as int."""
    if decimal != "." and "." in text:
        return None
    text = text.replace(decimal, ".")
    if not _PLAIN_NUMBER.fullmatch(text):
        return None
    if text.lstrip("+-").isdigit():
        return int(text)
    number = float(text)
    return int(number) if number.is_integer() and abs(number) <= 2**53 else number


def tidied(text: str) -> str:
    """Without what typography adds; empty if it is missing."""
    if text.lower() in NO_VALUE:
        return ""
    return " ".join(unicodedata.normalize("NFKC", text).translate(_STRAIGHT).split())


def category_key(category: str) -> str:
    """Letter case and a final period tell apart only short codes, such as the genotypes Aa and AA."""
    return category.casefold().removesuffix(".") if len(category) > 2 else category


def by_value(texts: Iterable[str]) -> list[str]:
    """`1.0` and `1e0` become `1`. The versions `3.1` and `3.10` stay apart, if both occur."""
    spellings = defaultdict(list)
    for text in dict.fromkeys(texts):
        spellings[text if (number := plain_number(text)) is None else number].append(text)
    return [
        name
        for value, found in spellings.items()
        for name in (found if isinstance(value, float) and len(found) > 1 else [str(value)])
    ]


def categories_among(texts: Iterable[str], declared: bool) -> tuple[str, ...]:
    """Of tidied texts. Whoever `declared` the column a category is trusted on letter case."""
    names = sorted(by_value(texts))
    if not declared:
        names = list({category_key(name): name for name in names}.values())
    return tuple(sorted(names, key=category_key))


def _as_number(text: str) -> str:
    number = plain_number(text, "," if "," in text else ".")
    return text if number is None else str(number)


def _loosest(text: str) -> str:
    """A spreadsheet drops a code's leading zeros, and some programs leave their quotes on."""
    return category_key(re.sub(r"^'(.+)'$|^0+(\d+)$", r"\1\2", _as_number(text))).casefold()


def digest(text: str) -> int:
    """52 bits, which float64 holds exactly. Spellings of one category share them."""
    key = category_key(_as_number(text)).encode("utf-8", "surrogatepass")
    return int.from_bytes(blake2b(key, digest_size=7).digest()) >> 4


_KEYS = (str, _as_number, category_key, _loosest)


class CategoryIndex:
    """Finds a text among categories: as it is spelt, or else by ever looser keys that fit only one."""

    def __init__(self, categories: Sequence[str]) -> None:
        self._places = []
        for key in _KEYS:
            counts = Counter(keys := list(map(key, categories)))
            self._places.append({each: at for at, each in enumerate(keys) if counts[each] == 1})
        loose = self._places[-1]
        if pair := next((pair for pair in _YES_AND_NO if set(pair) <= loose.keys()), None):
            for words in _YES_AND_NO[:2]:
                for word, own in zip(words, pair, strict=True):
                    loose.setdefault(word, loose[own])

    def find(self, text: str) -> int:
        """The position of a tidied text, or -1."""
        for key, places in zip(_KEYS, self._places, strict=True):
            if (at := places.get(key(text))) is not None:
                return at
        return -1
