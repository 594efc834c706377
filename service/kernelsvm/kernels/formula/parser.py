"""Text -> typed tree, with errors that point at the place.

sum     := product (("+" | "-") product)*
product := signed (("*" | "/") signed)*
signed  := ("+" | "-") signed | atom (("**" | "^") signed)?
atom    := number | name | name "(" sum ("," sum)* ")" | ("x" | "y") "[" index "]" | "(" sum ")"
"""

import math
import re
from collections.abc import Callable, Mapping
from typing import NamedTuple

from kernelsvm.errors import shown, suggestion
from kernelsvm.kernels.formula.tree import ARITY, METRICS, REDUCTIONS, Node
from kernelsvm.kernels.parameters import BadParameter

MAX_LENGTH = 2000
MAX_NESTING = 32
MAX_DEPTH = 100

NAME = r"[^\W\d]\w*"
_TOKEN = re.compile(
    r"(?P<number>(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]+)?)"
    rf"|(?P<name>{NAME})"
    r"""|(?P<text>"[^"]*"|'[^']*')"""
    r"|(?P<sign>\*\*|[-+*/^()\[\],:])"
    r"|(?P<stray>\S)"
)


class _Token(NamedTuple):
    kind: str
    text: str
    at: int


def fault(text: str, at: int, complaint: str, path: str = "") -> BadParameter:
    """An error that marks the character `at` in its surroundings."""
    near = f"{text[max(at - 20, 0) : at]}>>>{text[at : at + 20]}"
    return BadParameter(path, f"at character {at + 1} ({shown(near)}): {complaint}", "invalid_formula")


def parse(text: str, params: Mapping[str, float], rows: tuple[str, ...]) -> Node:
    """The tree of `text`, which may name `params`, `pi` and the `rows`."""
    if len(text) > MAX_LENGTH:
        complaint = f"has {len(text):,} characters, and the limit is {MAX_LENGTH:,}."
        raise BadParameter("", complaint, "invalid_formula")
    return _Parser(text, {"pi": math.pi, **params}, rows).whole()


class _Parser:
    def __init__(self, text: str, params: Mapping[str, float], rows: tuple[str, ...]) -> None:
        self.text = text
        self.params = params
        self.rows = rows
        found = [_Token(str(match.lastgroup), match[0], match.start()) for match in _TOKEN.finditer(text)]
        self.waiting = [_Token("end", "", len(text)), *reversed(found)]
        self.nesting = 0

    def whole(self) -> Node:
        tree = self.sum()
        if self.waiting[-1].kind != "end":
            raise self.unexpected("an operator")
        return tree

    def take(self, *signs: str) -> _Token | None:
        token = self.waiting[-1]
        return self.waiting.pop() if token.kind == "sign" and token.text in signs else None

    def expect(self, sign: str) -> None:
        if not self.take(sign):
            raise self.unexpected(f"'{sign}'")

    def unexpected(self, wanted: str) -> BadParameter:
        token = self.waiting[-1]
        found = "the end" if token.kind == "end" else shown(token.text)
        return fault(self.text, token.at, f"expected {wanted}, found {found}.")

    def node(self, kind: str, token: _Token, *children: Node) -> Node:
        node = Node(kind, children, at=token.at)
        if node.depth > MAX_DEPTH:
            raise fault(
                self.text, token.at, f"the formula's depth is over the limit of {MAX_DEPTH} operations."
            )
        return node

    def chain(self, operand: Callable[[], Node], *signs: str) -> Node:
        tree = operand()
        while token := self.take(*signs):
            tree = self.node(token.text, token, tree, operand())
        return tree

    def sum(self) -> Node:
        return self.chain(lambda: self.chain(self.signed, "*", "/"), "+", "-")

    def signed(self) -> Node:
        self.nesting += 1
        if self.nesting > MAX_NESTING:
            complaint = f"the formula is nested too deeply: the limit is {MAX_NESTING} levels."
            raise fault(self.text, self.waiting[-1].at, complaint)
        if sign := self.take("+", "-"):
            tree = self.signed() if sign.text == "+" else self.node("neg", sign, self.signed())
        else:
            tree = self.atom()
            if power := self.take("**", "^"):
                tree = self.node("**", power, tree, self.signed())
        self.nesting -= 1
        return tree

    def atom(self) -> Node:
        if self.take("("):
            tree = self.sum()
            self.expect(")")
            return tree
        if self.waiting[-1].kind not in ("number", "name"):
            raise self.unexpected("a number, a name or '('")
        token = self.waiting.pop()
        if token.kind == "number":
            if math.isinf(float(token.text)):
                raise fault(self.text, token.at, "this number is too large for float64.")
            return Node("number", value=float(token.text), at=token.at)
        if self.take("("):
            return self.call(token)
        if token.text in self.rows:
            row = Node("row", value=token.text, at=token.at)
            return self.subscript(row) if self.take("[") else row
        if token.text in self.params:
            return Node("number", value=self.params[token.text], at=token.at)
        if self.waiting[-1].text == ".":
            complaint = f"a formula has no modules. Leave out {shown(token.text + '.')}: its functions are"
            raise fault(self.text, token.at, f"{complaint} {', '.join(ARITY)}.")
        hint = suggestion(token.text, self.params) or f" Use {' or '.join(self.rows)}, or give it in params."
        raise fault(self.text, token.at, f"unknown name {shown(token.text)}.{hint}")

    def call(self, token: _Token) -> Node:
        name = token.text
        if name not in ARITY:
            hint = suggestion(name, ARITY) or f" The functions are {', '.join(ARITY)}."
            raise fault(self.text, token.at, f"unknown function {shown(name)}.{hint}")
        arguments = [self.sum()]
        while self.take(","):
            arguments.append(self.sum())
        self.expect(")")
        if len(arguments) != ARITY[name]:
            wanted = "1 argument" if ARITY[name] == 1 else "2 arguments"
            raise fault(self.text, token.at, f"{name} takes {wanted}, got {len(arguments)}.")
        if name in (*METRICS, *REDUCTIONS) and not all(argument.is_vector for argument in arguments):
            raise fault(self.text, token.at, f"{name} takes vectors such as x or x[0:2], got a number.")
        return self.node(name, token, *arguments)

    def subscript(self, row: Node) -> Node:
        if self.waiting[-1].kind == "text":
            tree = Node("item", (row,), self.waiting.pop().text[1:-1], row.at)
        else:
            bounds = [self.integer()]
            while len(bounds) < 3 and self.take(":"):
                bounds.append(self.integer())
            if bounds == [None]:
                raise self.unexpected("a position, a slice or a quoted column name")
            if bounds[2:] == [0]:
                raise fault(self.text, row.at, "a slice's step cannot be 0.")
            kind, value = ("item", bounds[0]) if len(bounds) == 1 else ("slice", tuple(bounds))
            tree = Node(kind, (row,), value, row.at)
        self.expect("]")
        return tree

    def integer(self) -> int | None:
        negative, token = self.take("-"), self.waiting[-1]
        if token.kind == "number" and token.text.isdigit() and len(token.text) < 10:
            return int(self.waiting.pop().text) * (-1 if negative else 1)
        if negative or token.kind == "number":
            raise self.unexpected("a whole number")
        return None
