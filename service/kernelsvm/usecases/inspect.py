"""Show how training would read a table, without training on it."""

from typing import Any

import numpy as np

from kernelsvm.allowance import take_memory
from kernelsvm.arrays import Array, Rows
from kernelsvm.kernels.engine.views import dense
from kernelsvm.serving.limits import check_reply_size, decoded_size
from kernelsvm.serving.services import Services
from kernelsvm.tables import Dataset, Encoding, Source
from kernelsvm.tables.columns.column_types import CategoryColumn, EncodedColumn, TextColumn, UnusedColumn
from kernelsvm.tables.decoding import decode

_BYTES_A_VALUE, _BYTES_A_COLUMN = 150, 1000  # As objects and as JSON.
_TARGET_NAMES = ("target", "label", "class", "y", "outcome")
_MOST_CLASSES = 30


def inspect_table(services: Services, source: Source, limit: int, **table_options: Any) -> dict[str, Any]:
    data = Dataset.read(source, labelled=False, finds_text=True, **table_options)
    encoding, n_rows = data.encoding, len(data.rows)
    some = data.rows.take(np.sort(np.random.default_rng(0).choice(n_rows, min(limit, n_rows), replace=False)))
    width, n_more = decoded_size(encoding, some)
    check_reply_size(services.settings, len(some), width, "Lower limit.", n_more + 6 * len(encoding.columns))
    take_memory(_BYTES_A_VALUE * (len(some) * width + n_more) + 8 * len(some) * encoding.layout.n_features)
    take_memory(_BYTES_A_COLUMN * len(encoding.columns) + 64 * n_rows)
    columns = _described(encoding, data.rows)
    rows = decode(encoding, some)
    used = [each for each in columns if each["type"] != "unused"]
    return {
        "n_rows": n_rows,
        "columns": columns,
        "target": None if encoding.sparse else _likely_target(used),  # svmlight has labels of its own.
        "rows": [list(row.values()) if isinstance(row, dict) else row for row in rows],
        "warnings": [notice._asdict() for notice in data.warnings],
    }


def _described(encoding: Encoding, rows: Rows) -> list[dict[str, Any]]:
    if rows.is_sparse:  # It may have millions of columns, and has no gaps to count.
        return encoding.describe()
    texts, start, described = iter(rows.texts), 0, []
    for column in encoding.columns:
        counts = {}
        if isinstance(column, TextColumn):
            counts = _counts((own := next(texts)) == "", len(set(own.tolist()) - {""}))
        elif not isinstance(column, UnusedColumn):
            counts = _feature_counts(column, dense(rows.numbers[:, start : start + column.column.width]))
            start += column.column.width
        described.append(column.describe() | counts)
    return described


def _feature_counts(column: EncodedColumn, features: Array) -> dict[str, int]:
    if isinstance(column, CategoryColumn):
        is_gap = (
            features[:, column.categories.index("")] > 0 if "" in column.categories else np.zeros(0, bool)
        )
        return _counts(is_gap, sum(map(bool, column.categories)))
    is_gap, width = np.isnan(features[:, 0]), features.shape[1]
    keys = features[:, 0] if width == 1 else features @ (np.random.default_rng(0).random(width) / width)
    return _counts(is_gap, len(np.unique(keys[~is_gap])))


def _counts(is_gap: Array, n_distinct: int) -> dict[str, int]:
    return {"n_missing": int(is_gap.sum()), "n_distinct": n_distinct}


def _likely_target(used: list[dict[str, Any]]) -> str | int | None:
    """A column that is named like one; or the last or the first, if it holds a few classes; or the last."""
    possible = [
        each for each in used if each["type"] in ("number", "boolean", "category") and each["n_distinct"] > 1
    ]
    if len(used) < 2 or not possible:
        return None

    def holds_classes(column: dict[str, Any]) -> bool:
        return bool(column["n_distinct"] <= (_MOST_CLASSES if column["type"] == "category" else 2))

    named = (each for each in possible if (each["name"] or "").casefold() in _TARGET_NAMES)
    ends = (each for each in (possible[-1], possible[0]) if holds_classes(each) and not each["n_missing"])
    chosen = next(named, None) or next(ends, None) or possible[-1]
    return chosen["name"] or chosen["position"]
