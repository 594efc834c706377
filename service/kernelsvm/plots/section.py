"""A section through a model's columns: which of them vary, and where the others are held."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy import sparse

from kernelsvm.arrays import Array, Matrix
from kernelsvm.errors import Invalid, shown
from kernelsvm.kernels import Rows
from kernelsvm.kernels.engine.views import dense
from kernelsvm.kernels.scaling import column_ranges, is_constant
from kernelsvm.kernels.widths import spaced
from kernelsvm.learning import Model
from kernelsvm.learning.preprocessing.imputation import column_medians
from kernelsvm.tables import Encoding
from kernelsvm.tables.columns.column_types import (
    CategoryColumn,
    DateColumn,
    EncodedColumn,
    NumberColumn,
    TimeColumn,
    VectorColumn,
)

_MAX_CANDIDATES = 64
_PROBE_ROWS = 32


class Section(NamedTuple):
    names: list[str]  # Of the one or two columns that vary.
    features: list[int]  # Their places in `Rows.numbers`.
    typical: Array  # (n_features,)
    held: list[tuple[str, str]]  # Each other column's name and value.


def not_plottable(reason: str, field: str | None = None) -> Invalid:
    return Invalid(reason, code="not_plottable", field=field)


def choose_section(model: Model, encoding: Encoding, wanted: Sequence[str] | None) -> Section:
    if model.space.kernel.precomputed or model.support.texts:
        reads = "text" if model.support.texts else "precomputed similarities"
        raise not_plottable(
            f"This model reads {reads}, which no axis can show. "
            "Use explain on /predict to see the rows behind a prediction."
        )
    if not len(model.support):
        raise not_plottable("This model has no support vectors: it gives every row the same answer.")
    columns = encoding.columns
    starts = np.searchsorted(encoding.layout.owners, np.arange(len(columns) + 1)).tolist()
    chosen = _telling(model, columns, starts) if wanted is None else _named(encoding, wanted)
    # A model from LIBSVM has no training medians.
    typical, held = column_medians(model.support) if model.medians is None else np.array(model.medians), []
    # A typical row has no gaps, so it steps off the number that marks one.
    is_mark = np.isnan(model.with_gaps(Rows(typical[None])).numbers[0])
    typical[is_mark] = np.nextafter(typical[is_mark], np.inf)
    for at, column in enumerate(columns):
        own = slice(starts[at], starts[at + 1])
        if at not in chosen and own.start < own.stop:
            typical[own], words = _typical(column, typical[own], model.support, own)
            held.append((_name(column, at), words))
    return Section([_name(columns[at], at) for at in chosen], [starts[at] for at in chosen], typical, held)


def _name(column: EncodedColumn, at: int) -> str:
    return column.name or f"column {at}"


def _named(encoding: Encoding, wanted: Sequence[str]) -> list[int]:
    names, chosen = {column.name for column in encoding.columns}, []
    for ref in wanted:
        is_position = ref not in names and len(ref) < 19 and ref.removeprefix("-").isdecimal()
        at = encoding.layout.position(int(ref) if is_position else ref, "columns")
        if not isinstance(encoding.columns[at], NumberColumn):
            raise not_plottable(
                f"columns must name numeric columns, but {encoding.layout.label(at)} is of type "
                f"{encoding.columns[at].type}. The model's card lists the types.",
                "columns",
            )
        if at in chosen:
            raise Invalid(f"columns names {shown(ref)} twice. Give two different ones.", field="columns")
        chosen.append(at)
    return chosen


def _telling(model: Model, columns: Sequence[EncodedColumn], starts: list[int]) -> list[int]:
    """The two numeric columns whose shuffling among the support vectors moves the scores most."""
    numeric = [at for at, column in enumerate(columns) if isinstance(column, NumberColumn)]
    if not numeric:
        raise not_plottable("This model has no numeric column to put on an axis.")
    if len(numeric) <= 2:
        return numeric
    numbers = model.support.numbers
    varies = ~is_constant(*column_ranges(numbers))
    filled = np.asarray((numbers != 0).sum(axis=0)).ravel() * varies
    candidates = sorted(numeric, key=lambda at: -filled[starts[at]])[:_MAX_CANDIDATES]
    probe = numbers[spaced(len(model.support), _PROBE_ROWS)]
    before, order = model.expansion.values(Rows(probe)), np.random.default_rng(0).permutation(probe.shape[0])

    def effect(at: int) -> float:
        rows = replaced(probe, [starts[at]], dense(probe[:, [starts[at]]])[order])
        return float(np.abs(model.expansion.values(rows) - before).mean())

    return sorted(sorted(candidates, key=effect, reverse=True)[:2])


def _typical(column: EncodedColumn, medians: Array, support: Rows, own: slice) -> tuple[Array, str]:
    """A column's features and their wording. Those of a category, date or time must fit one another."""
    if isinstance(column, NumberColumn):
        return medians, str(medians[0] >= 0.5).lower() if column.type == "boolean" else f"{medians[0]:.6g}"
    if isinstance(column, VectorColumn):
        return medians, "its median"
    seen = dense(support.numbers[:, own])
    if isinstance(column, CategoryColumn):
        commonest = int(np.argmax(medians if medians.any() else seen.sum(axis=0)))
        return np.arange(len(medians)) == commonest, column.categories[commonest] or "(missing)"
    nearest = seen[np.abs(seen - medians).sum(axis=1).argmin()]
    if isinstance(column, TimeColumn):
        hours, minutes = divmod(round(np.arctan2(*nearest) / (2 * np.pi) * 1440) % 1440, 60)
        return nearest, f"{hours:02}:{minutes:02}"
    assert isinstance(column, DateColumn)
    return nearest, str(np.datetime64(round(nearest[0] * 1440), "m")).removesuffix("T00:00")


def replaced(numbers: Matrix, features: list[int], values: Array) -> Rows:
    """A copy of `numbers` with `values` (n, len(features)) in those columns. Sparse rows stay sparse."""
    if not sparse.issparse(numbers):
        numbers = np.array(numbers)
        numbers[:, features] = values
        return Rows(numbers)
    kept = sparse.csr_array(numbers, copy=True)
    kept.data[np.isin(kept.indices, features)] = 0
    places = np.repeat(np.arange(len(values)), len(features)), np.tile(features, len(values))
    return Rows(kept + sparse.csr_array((values.ravel(), places), shape=kept.shape))
