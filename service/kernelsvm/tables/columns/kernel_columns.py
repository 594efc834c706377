"""The columns that a kernel asks for, by name, by position or as text. None is left out on a guess."""

from collections.abc import Callable, Iterator, Mapping, Sequence

from kernelsvm.arrays import Column, ColumnRef, Layout
from kernelsvm.errors import Invalid
from kernelsvm.kernels import Kernel
from kernelsvm.kernels.formula.kernels import FeatureMap, Formula
from kernelsvm.kernels.scope import Scope
from kernelsvm.kernels.strings.kernels import StringKernel
from kernelsvm.tables.columns.inference import (
    FEW_CATEGORIES,
    TextNeed,
    are_dates,
    are_numbers,
    is_index,
    may_be_id,
    vector_size,
)
from kernelsvm.tables.columns.values import Values
from kernelsvm.tables.matching import listed
from kernelsvm.tables.table import Table


def named_columns(kernel: Kernel) -> Iterator[ColumnRef | TextNeed]:
    yield from _references(kernel)
    yield from _text_needs(kernel, TextNeed(()))


def _text_needs(kernel: Kernel, outer: TextNeed) -> Iterator[TextNeed]:
    need = TextNeed((*outer.selections, kernel.columns))
    if isinstance(kernel, StringKernel):
        yield need
    for part in kernel.parts:
        yield from _text_needs(part, need)


def _references(kernel: Kernel) -> Iterator[ColumnRef]:
    if kernel.columns is not None:
        yield from kernel.columns  # What is inside can only choose among these.
    elif isinstance(kernel, Formula | FeatureMap):
        for text in (kernel.formula,) if isinstance(kernel, Formula) else kernel.features:
            yield from (node.value for node in kernel.tree(text, ("x", "y")).walk() if node.kind == "item")
    else:
        for part in kernel.parts:
            yield from _references(part)


_LONGEST_CATEGORY = 30


def text_positions(
    table: Table,
    features: Sequence[int],
    needs: Sequence[TextNeed],
    stated: Mapping[int, str],
    read: Callable[[int], Values],
) -> set[int]:
    """Where the table has the columns that `needs` ask for. They stay text. `stated` are given types."""
    found: set[int] = set()
    for need in needs if features else ():
        scope = Scope(Layout.of([Column(table.name(at)) for at in features]), None, False)
        for columns in need.selections:
            scope = scope.select(columns)
        offered = list(dict.fromkeys(features[at] for at in scope.positions))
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
