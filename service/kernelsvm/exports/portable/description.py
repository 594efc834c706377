"""The archive's two JSON files, field by field. What relates one field to another is checked in `reading`."""

from typing import Annotated, Any, Literal, TypeVar

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from kernelsvm.errors import Invalid, shown

Count = Annotated[int, Field(ge=0, le=2**53)]
Whole = Annotated[int, Field(ge=-(2**63), lt=2**63)]


def invalid(complaint: str) -> Invalid:
    return Invalid(f"The archive holds no valid model: {complaint} Export it again.", code="invalid_archive")


class _Strict(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid", allow_inf_nan=False)


class Manifest(_Strict):
    format: Annotated[int, Field(ge=1)]
    model: str
    version: Count
    sha256: dict[str, str]


class _Placed(_Strict):
    name: str | None
    position: Count


class _Plain(_Placed):
    type: Literal["number", "boolean", "text", "time"]


class _Unused(_Placed):
    type: Literal["unused"]
    reason: str


class _Category(_Placed):
    type: Literal["category"]
    categories: Annotated[list[str], Field(min_length=1)]


class _Date(_Placed):
    type: Literal["date"]
    order: Literal["dmy", "mdy", "ymd"] | None
    cycles: Annotated[list[Literal["day", "week", "year"]], Field(max_length=3)]


class TrainingTable(_Strict):
    columns: list[Annotated[_Plain | _Unused | _Category | _Date, Field(discriminator="type")]]
    width: Count
    target: _Placed | None
    sparse: bool


class _Scaling(_Strict):
    method: Literal["standard", "minmax"]
    everywhere: bool


class _Warning(_Strict):
    code: str
    message: str


class _Solver(_Strict):
    name: str
    converged: bool
    iterations: Count
    seconds: float
    kkt_gap: float | None
    dual_objective: float | None
    duality_gap: float | None
    margin: float | None
    peak_memory_bytes: Count = 0


class _Report(_Strict):
    """The card's fields that cannot be worked out from the model."""

    n_samples: Count
    metrics: dict[str, dict[str, Any]]
    solver: _Solver
    tuning: dict[str, Any] | None
    warnings: list[_Warning]


class Description(_Strict):
    task: Literal["classification", "regression", "novelty"]
    C: float | Literal["inf"]
    nu: float | None
    epsilon: Annotated[float, Field(ge=0)] | None
    classes: list[bool] | list[Whole] | list[float] | list[str]
    kernel: dict[str, Any]
    kernel_warnings: list[_Warning]
    scaling: _Scaling | None
    mostly_zero: bool
    table: TrainingTable
    support_texts: list[list[str]]
    report: _Report


Described = TypeVar("Described", bound=_Strict)


def validated(kind: type[Described], value: Any, member: str) -> Described:
    try:
        return kind.model_validate(value)
    except ValidationError as error:
        first = error.errors(include_url=False)[0]
        place = shown(".".join(map(str, first["loc"])))
        raise invalid(f"{member} at {place}: {first['msg'][:200]}, got {shown(first['input'])}.") from None
