"""k(x, y) = sum over columns c of share[c] * k_c(x[c], y[c]). The shares add up to 1."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from kernelsvm.allowance import Scratch, take_memory
from kernelsvm.arrays import Array, Column, Layout, Rows
from kernelsvm.errors import Invalid
from kernelsvm.kernels import parameters as rules
from kernelsvm.kernels.engine.compression import frozen
from kernelsvm.kernels.mixed.parts import Categories, Numbers, Part, Texts, Vectors
from kernelsvm.threads import run_all, thread_count

TYPE = "mixed"
Stored: TypeAlias = Sequence[Mapping[str, Array]]  # What each part has stored of some rows.

_BY_COLUMN_KIND: dict[str, type[Part]] = {"code": Categories, "text": Texts, "vector": Vectors}
_BY_KIND: dict[str, type[Part]] = {each.kind: each for each in (Numbers, Categories, Texts, Vectors)}
_WORTH_A_THREAD = 4e6


def is_mixed(given: Any) -> bool:
    return given == TYPE or (isinstance(given, Mapping) and given.get("type") == TYPE)


def weights_in(given: Any, layout: Layout) -> dict[int, float]:
    """The weights that a request's kernel gives, by the position of their columns."""
    given = given if isinstance(given, Mapping) else {}
    for name in sorted(given.keys() - {"type", "weights"}):
        raise rules.BadParameter(
            f"kernel.{name[:60]}", f"is not a parameter of the {TYPE} kernel. It takes weights."
        )
    if not isinstance(weights := given.get("weights") or {}, Mapping):
        raise rules.must('an object from column to weight, such as {"name": 2}', weights).within(
            "kernel.weights"
        )
    found = {}
    for name, weight in weights.items():
        ref = int(name) if name.isdecimal() and len(name) < 10 and not _has_names(layout) else name
        found[layout.position(ref, "kernel.weights")] = rules.checked(
            rules.not_negative, weight, f"kernel.weights.{name[:60]}"
        )
    return found


def _has_names(layout: Layout) -> bool:
    return any(column.name is not None for column in layout.columns)


class _Weighted(NamedTuple):
    name: str
    weight: float
    part: Part


@dataclass(frozen=True)
class Mixed:
    columns: tuple[_Weighted, ...]

    @classmethod
    def fit(cls, layout: Layout, rows: Rows, weights: Mapping[int, float]) -> "Mixed":
        """A column weighs 1 unless it is given a weight. A vector weighs as much as the others together."""
        columns = layout.columns or (Column(None),) * layout.n_features
        used = [at for at, column in enumerate(columns) if column.width or column.kind == "text"]
        n_plain = sum(columns[at].kind != "vector" for at in used)
        found, n_texts = [], 0
        for at in used:
            name, kind, width = columns[at].name, columns[at].kind, columns[at].width
            first = n_texts if kind == "text" else int(np.searchsorted(layout.owners, at))
            n_texts += kind == "text"
            if weight := weights.get(at, float(max(n_plain, 1) if kind == "vector" else 1)):
                part = _BY_COLUMN_KIND.get(kind, Numbers).fit(rows, first, width)
                found.append(_Weighted(str(at) if name is None else name, weight, part))
        if not found:
            raise Invalid(
                "kernel.weights are all 0, which leaves nothing to compare.", field="kernel.weights"
            )
        return cls(tuple(found))

    @property
    def shares(self) -> list[float]:
        weights = np.array([each.weight for each in self.columns])
        weights /= weights.max()
        return list((weights / weights.sum()).tolist())

    def store(self, rows: Rows) -> Stored:
        stored = []
        for each in self.columns:
            with Scratch():
                stored.append(each.part.store(rows))
            take_memory(sum(array.nbytes for array in stored[-1].values()))
        return stored

    def work(self, queries: Rows) -> float:
        """The operations for a pair."""
        return sum(each.part.work(queries) for each in self.columns)

    def comparing(self, queries: Rows) -> Callable[..., Array]:
        """Gives tile(down, stored, positions): some queries against stored rows at rising positions.

        With `only`, the tile holds the part of that one among the `columns`.
        """
        pairs = zip(self.columns, self.shares, strict=True)
        adders, work = [each.part.adder(queries, share) for each, share in pairs], self.work(queries)

        def piece(down: slice, stored: Stored, positions: Array, only: int | None) -> Array:
            out = np.zeros((down.stop - down.start, len(positions)))
            for at in range(len(adders)) if only is None else (only,):
                adders[at](down, stored[at], positions, out)
            return out

        def tile(down: slice, stored: Stored, positions: Array, only: int | None = None) -> Array:
            worth = int((down.stop - down.start) * len(positions) * work / _WORTH_A_THREAD)
            positions = frozen(positions, np.int64)
            if (n_pieces := min(thread_count(), worth, len(positions))) < 2:
                return piece(down, stored, positions, only)
            pieces = np.array_split(positions, n_pieces)
            return np.hstack(run_all([partial(piece, down, stored, each, only) for each in pieces]))

        return tile

    def to_json(self) -> dict[str, Any]:
        return {"type": TYPE, "weights": {each.name: each.weight for each in self.columns}}

    def to_state(self) -> list[Any]:
        return [[name, weight, part.kind, dict(vars(part))] for name, weight, part in self.columns]

    @classmethod
    def from_state(cls, state: list[Any]) -> "Mixed":
        return cls(tuple(_Weighted(name, weight, _BY_KIND[kind](**own)) for name, weight, kind, own in state))


def warm_up_mixed() -> None:
    layout = Layout.of([Column("a"), Column("b", "code"), Column("c", "vector"), Column("d", "text", 0)])
    rows = Rows(np.eye(3), (np.array(["a", "b", "c"], object),))
    kernel = Mixed.fit(layout, rows, {})
    kernel.comparing(rows)(slice(0, 3), kernel.store(rows), np.arange(3))
