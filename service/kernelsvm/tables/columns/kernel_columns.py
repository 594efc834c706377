"""The columns that a kernel asks for, by name, by position or as text. None is left out on a guess."""

from collections.abc import Callable, Iterator, Mapping, Sequence

import numpy as np

from kernelsvm.arrays import Column, ColumnRef, Layout
from kernelsvm.errors import Invalid
from kernelsvm.kernels import Kernel
from kernelsvm.kernels.formula.kernels import FeatureMap, Formula
from kernelsvm.kernels.formula.tree import Node
from kernelsvm.kernels.scope import Scope
from kernelsvm.kernels.strings.kernels import StringKernel
from kernelsvm.tables.columns.column_types import CategoryColumn, EncodedColumn, UnusedColumn
from kernelsvm.tables.columns.inference import (
    FEW_CATEGORIES,
    Need,
    are_dates,
    are_numbers,
    is_index,
    may_be_id,
    vector_size,
)
from kernelsvm.tables.columns.values import Values
from kernelsvm.tables.matching import listed
from kernelsvm.tables.table import Table


def named_columns(kernel: Kernel) -> Iterator[ColumnRef | Need]:
    yield from _references(kernel)
    yield from _needs(kernel, ())


def _needs(kernel: Kernel, outer: tuple[Sequence[ColumnRef] | None, ...]) -> Iterator[Need]:
    selections = (*outer, kernel.columns)
    for part in kernel.parts:
        yield from _needs(part, selections)
    if isinstance(kernel, Formula | FeatureMap):
        kinds = [node.kind for node in _nodes(kernel)]
        if kinds.count("row") == kinds.count("item") > 0:  # It reads single columns only.
            selections = (*selections, [node.value for node in _nodes(kernel) if node.kind == "item"])
    if not kernel.parts:
        yield Need(selections, isinstance(kernel, StringKernel))


def _nodes(kernel: Formula | FeatureMap) -> Iterator[Node]:
    for text in (kernel.formula,) if isinstance(kernel, Formula) else kernel.features:
        yield from kernel.tree(text, ("x", "y")).walk()


def _references(kernel: Kernel) -> Iterator[ColumnRef]:
    if kernel.columns is not None:
        yield from kernel.columns  # What is inside can only choose among these.
    elif isinstance(kernel, Formula | FeatureMap):
        yield from (node.value for node in _nodes(kernel) if node.kind == "item")
    else:
        for part in kernel.parts:
            yield from _references(part)


_LONGEST_CATEGORY = 30
# So many words make a sentence, and not the name of a category: in cells that mostly differ, and in any.
_PHRASE_WORDS, _SENTENCE_WORDS = 3, 6


def _offered(table: Table, features: Sequence[int], need: Need) -> list[int]:
    layout = Layout.of([Column(table.name(at)) for at in features]) if table.names else Layout(len(features))
    scope = Scope(layout, None, False)
    for columns in need.selections:
        scope = scope.select(columns)
    return list(dict.fromkeys(features[at] for at in scope.positions))


def unread_positions(table: Table, features: Sequence[int], needs: Sequence[Need]) -> set[int]:
    """The columns that no part of the kernel reads as numbers or categories."""
    numeric = [need for need in needs if not need.is_text]
    if not needs or not all(any(need.selections) for need in numeric):
        return set()
    try:
        return set(features).difference(*(_offered(table, features, need) for need in numeric))
    except Invalid:  # A column that is not there is the kernel's to report, with its place.
        return set()


def is_free_text(values: Values, column: EncodedColumn, *, is_alone: bool) -> bool:
    """Of a column that `decide` has made categories of, or left out. Codes are text only if they are all."""
    is_varied = isinstance(column, UnusedColumn) and "free text" in column.reason
    if not (is_varied or isinstance(column, CategoryColumn)) or may_be_id(values.name):
        return False
    if _are_codes(values) and not (is_alone and is_varied):
        return False
    n_words = np.median([len(text.split()) for text in values.spellings])
    mostly_differ = 2 * len(values.spellings) > values.table.n_rows
    all_differ = is_alone and len(values.spellings) == values.table.n_rows > 3
    return bool(is_varied or all_differ or n_words >= (_PHRASE_WORDS if mostly_differ else _SENTENCE_WORDS))


def text_positions(
    table: Table,
    features: Sequence[int],
    needs: Sequence[Need],
    stated: Mapping[int, str],
    read: Callable[[int], Values],
) -> set[int]:
    """Where the table has the columns that `needs` ask for. They stay text. `stated` are given types."""
    found: set[int] = set()
    for need in (need for need in needs if need.is_text and features):
        offered = _offered(table, features, need)
        found.update(offered if need.selections[-1] else [_free_text(table, offered, stated, read)])
    for at in found:
        if stated.get(at, "text") != "text":
            message = (
                f"A string kernel reads column {table.label(at)}, but column_types makes it a {stated[at]}. "
                'Make it "text", or give the kernel other columns.'
            )
            raise Invalid(message, field="column_types")
    return found


def _free_text(
    table: Table, offered: list[int], stated: Mapping[int, str], read: Callable[[int], Values]
) -> int:
    """The one column that is meant when a string kernel names none."""
    found = [at for at in offered if stated.get(at) == "text"]
    if not found and table.matrix is None:
        found = [at for at in offered if at not in stated and (len(offered) == 1 or _is_wordy(read(at)))]
    if len(found) > 1:
        found = [at for at in found if at in stated or not _are_codes(read(at))] or found
    if len(found) == 1:
        return found[0]
    if found:
        fault, code = f"several could be meant: {listed([table.label(at) for at in found])}", "ambiguous_text"
    else:
        fault, code = f"{table.field} has none with free text or sequences", "no_text"
    message = f"A string kernel reads a column of text, and {fault}. Name it in the kernel's columns."
    raise Invalid(message, code=code, field="kernel.columns")


def _is_wordy(values: Values) -> bool:
    if may_be_id(values.name) or vector_size(values) or is_index(values):
        return False
    if are_numbers(values) or are_dates(values):
        return False
    count, present = len(values.spellings), int((~values.absent).sum())
    repeats = 2 * count <= present and (count <= FEW_CATEGORIES or 10 * count <= present)
    return not repeats or max(map(len, values.spellings)) > _LONGEST_CATEGORY


def _are_codes(values: Values) -> bool:
    """Whether most are single words with a digit, such as HUMALBGC-DONOR-17044."""
    codes = sum(" " not in text and any(map(str.isdigit, text)) for text in values.spellings)
    return 2 * codes > len(values.spellings)
