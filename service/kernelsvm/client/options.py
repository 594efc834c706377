"""What each call takes. The server checks the values, and a test holds these names to its schemas."""

import os
from collections.abc import Mapping, Sequence
from typing import IO, Any, Literal, Protocol, TypeAlias, TypedDict


class _Shaped(Protocol):
    """An array, a sparse matrix, a DataFrame or a Series."""

    @property
    def shape(self) -> tuple[int, ...]: ...


class Estimator(Protocol):
    """One of scikit-learn's."""

    def get_params(self) -> dict[str, Any]: ...


File: TypeAlias = str | os.PathLike[str] | bytes | IO[Any]
Rows: TypeAlias = File | Sequence[Any] | Mapping[str, Any] | _Shaped
OneARow: TypeAlias = Sequence[Any] | _Shaped
Column: TypeAlias = str | int
Label: TypeAlias = str | int | float | bool
Kernel: TypeAlias = str | Mapping[str, Any]
State: TypeAlias = Literal["queued", "running", "succeeded", "failed", "cancelled"]


class ReadingOptions(TypedDict, total=False):
    columns: Sequence[str]
    decimal: Literal[".", ","]
    date_order: Literal["dmy", "mdy", "ymd"]
    format: Literal[
        "csv", "tsv", "json", "jsonl", "svmlight", "arff", "xlsx", "xlsb", "xls", "ods", "parquet", "npy"
    ]
    separator: str
    header: bool | int
    first_index: int
    encoding: str
    sheet: str | int


class _ColumnOptions(ReadingOptions, total=False):
    ignore: Sequence[Column]
    column_types: Mapping[Any, str]


class _KernelOptions(_ColumnOptions, total=False):
    gamma: float | Literal["scale", "auto", "median"] | Sequence[float]
    sigma: float | Sequence[float]
    degree: int
    coef0: float


class TrainOptions(_KernelOptions, total=False):
    model: str
    target: Column
    missing: Literal["impute", "drop", "error"]
    task: Literal["auto", "classification", "regression", "novelty"]
    kernel: Kernel
    C: float | Literal["inf"]
    nu: float
    epsilon: float
    probability: bool
    cv: int
    tune: bool | Mapping[str, Any]
    class_weight: Literal["balanced"] | Mapping[Any, float]
    positive: Label
    sample_weight: OneARow | Column
    groups: OneARow | Column
    order_by: OneARow | Column
    scale: Literal["auto", "standard", "minmax", "none"]
    loss: Literal["hinge", "squared"]
    solver: Literal["auto", "block", "libsvm", "nystrom"]
    tol: float
    seed: int
    activate: bool
    timeout_seconds: float


class PredictOptions(ReadingOptions, total=False):
    model: str
    keep: Sequence[Column]
    threshold: float
    positive: Label
    precision: Literal["float64", "float32"]
    per_class: bool
    explain: int
    explain_columns: bool
    coverage: float


class EvaluateOptions(ReadingOptions, total=False):
    model: str
    target: Column
    threshold: float
    positive: Label
    importances: bool
    compare: str


class DriftOptions(_ColumnOptions, total=False):
    model: str
    kernel: Kernel
    level: float


class InspectOptions(_ColumnOptions, total=False):
    limit: int


class SearchOptions(ReadingOptions, total=False):
    ids: OneARow
    top_k: int
    min_similarity: float
    where: Mapping[str, Any]
    labels: OneARow | str
    values: OneARow | str
    explain_columns: bool


class SimilarityOptions(_KernelOptions, SearchOptions, total=False):
    kernel: Kernel
    model: str
    collection: str
    normalize: bool
    against: Literal["support_vectors"]


class UpsertOptions(ReadingOptions, total=False):
    id: Column
    ids: OneARow


class CollectionOptions(_KernelOptions, UpsertOptions, total=False):
    keep: Sequence[Column]
    show: Sequence[Column]
    kernel: Kernel
    scale: Literal["auto", "standard", "minmax", "none"]
    model: str
    timeout_seconds: float


class CheckOptions(_KernelOptions, total=False):
    target: Column
    task: Literal["auto", "classification", "regression"]
    seed: int
