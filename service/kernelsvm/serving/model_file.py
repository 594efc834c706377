"""A version's file, which is the same whether a fit or an import made it."""

import uuid
from typing import Any, NamedTuple

from kernelsvm.arrays import Array
from kernelsvm.learning import Model
from kernelsvm.tables import Encoding

FOLDER = "artifacts/"


def new_key(model: str) -> str:
    """One for each attempt, so that a straggler cannot overwrite a published file."""
    return f"{FOLDER}{model}-{uuid.uuid4().hex}.joblib"


class Contents(NamedTuple):
    model: Model
    encoding: Encoding
    dropped_rows: Array | None

    def to_state(self) -> dict[str, Any]:
        return {
            "model": self.model.to_state(),
            "encoding": self.encoding.to_state(),
            "dropped_rows": self.dropped_rows,
        }

    @classmethod
    def from_state(cls, state: dict[str, Any]) -> "Contents":
        model, encoding = Model.from_state(state["model"]), Encoding.from_state(state["encoding"])
        return cls(model, encoding, state.get("dropped_rows"))
