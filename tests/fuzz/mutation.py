"""Small changes to an input: to its bytes, or to the tokens or the values that they spell."""

import json
import re

NUMBERS = (
    *("0", "-0", "1", "-1", "2", "0.5", "1000", "65536", "2147483647", "4294967296", "9007199254740993"),
    *("9223372036854775808", "18446744073709551616", "9" * 400, "9" * 5000, "1e18", "1e-18", "1e160"),
    *("1e-160", "1e308", "-1e308", "1e999", "5e-324", "1e-999"),
)
_WORDS = (
    *NUMBERS,
    *"\0\t\n\r \"'\\,;|:.-+eE#%?@[]{}()<>&=/\ufeff\u00a0\u2028\u0301²٣½İß😀",
    *("NaN", "inf", "null", "true", "NA", "\\ud800", "\\u0000", "0001-01-01", "9999-12-31T23:59:60+23:59"),
)
_BINARY = (b"\xff", b"\x7f", b"\x80", b"\0\0\0\0", b"\xff\xff\xff\x7f", b"\xfe\xff\xff\xff\x07")
_TOKEN = re.compile(rb"\d+(?:\.\d+)?(?:e-?\d+)?|\w+|\*\*|.", re.DOTALL)
_VALUES = (None, True, False, "", "a", "median", "scale", "auto", "learn", [], {}, [[]], [0], ["a"])


def of_bytes(rng, data, other):
    """Mostly keeps the length, on which a binary file's offsets depend."""
    at = rng.randrange(len(data) + 1)
    new = rng.choice((rng.randbytes(1), bytes([rng.randrange(32)]), rng.choice(_BINARY), _slice(rng, other)))
    return data[:at] + new + data[at + (len(new) if rng.random() < 0.9 else rng.randrange(20)) :]


def of_tokens(rng, data, other):
    tokens, others = _TOKEN.findall(data) or [b""], _TOKEN.findall(other)
    at = rng.randrange(len(tokens))
    if tokens[at][:1].isdigit() and rng.random() < 0.5:
        tokens[at] = rng.choice(NUMBERS).encode()
    else:
        repeated = _slice(rng, tokens[at : at + 9]) * rng.choice((2, 3, 40, 400))
        new = rng.choice(([], [rng.choice(_WORDS).encode()], _slice(rng, others), repeated))
        tokens[at : at + rng.choice((0, 1, 1, len(new) % 9))] = new
    return b"".join(tokens)


def of_json(rng, data, other):
    try:
        holder, donor = [json.loads(data)], [json.loads(other)]
        parent, key = rng.choice(list(_places(holder)))
    except (ValueError, RecursionError):
        return other
    source, name = rng.choice(list(_places(donor)))
    if isinstance(parent, dict) and isinstance(name, str) and rng.random() < 0.5:
        parent[name] = source[name]
    elif isinstance(parent, dict) and rng.random() < 0.1:
        del parent[key]
    else:
        number = json.loads(rng.choice([each for each in NUMBERS if len(each) < 21]))
        several = [parent[key]] * rng.choice((1, 2, 3, 101))
        parent[key] = rng.choice((number, number, source[name], donor[0], several, rng.choice(_VALUES)))
    return json.dumps(holder[0]).encode()


def of_formula(rng, data, other):
    """Puts an expression in place of a number or a row, so that the result often parses."""
    leaves = list(re.finditer(rb"(?<![\w\"])(?:[xys]|\d[\d.]*)(?![\w\"])", data))
    if not leaves:
        return other
    leaf = rng.choice(leaves)
    return data[: leaf.start()] + _expression(rng, leaf[0].decode(), 2).encode() + data[leaf.end() :]


def _expression(rng, leaf, depth):
    if not depth or rng.random() < 0.3:
        return rng.choice((*[leaf] * 6, "x", "y", "x[0]", 'y["b"]', "x[1:]", *rng.sample(NUMBERS, 3)))
    a, b = _expression(rng, leaf, depth - 1), _expression(rng, leaf, depth - 1)
    one = ("-", "exp", "log", "sqrt", "abs", "tanh", "sin", "cos", "acos", "norm", "sum", "prod", "mean")
    two = ("dot", "sqdist", "dist", "l1", "min", "max")
    return rng.choice(
        (f"({a} {rng.choice('+-*/^')} {b})", f"{rng.choice(one)}({a})", f"{rng.choice(two)}({a}, {b})")
    )


def _slice(rng, items):
    start = rng.randrange(len(items) + 1)
    return items[start : start + rng.choice((1, 1, 2, 4, 12))]


def _places(value):
    if isinstance(value, list | dict):
        for key in range(len(value)) if isinstance(value, list) else value:
            yield value, key
            yield from _places(value[key])
