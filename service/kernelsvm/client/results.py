"""What each call gives: the server's JSON as it is. A test holds these names to its schemas."""

from typing import Any, Literal, NotRequired, TypedDict

from kernelsvm.client.options import Label, State


class Notice(TypedDict):
    code: str
    message: str


class Solver(TypedDict):
    name: str
    converged: bool
    iterations: int
    seconds: float
    kkt_gap: float | None
    dual_objective: float | None
    duality_gap: float | None
    margin: float | None
    peak_memory_bytes: NotRequired[int]


class ModelCard(TypedDict):
    model: str
    version: int
    active: bool
    task: Literal["classification", "regression", "novelty"]
    kernel: dict[str, Any]
    loss: NotRequired[Literal["hinge", "squared"]]
    C: float | Literal["inf"] | None
    scale: str
    nu: float | None
    epsilon: float | None
    probability: bool
    classes: list[Label] | None
    positive: NotRequired[Label | None]
    columns: list[dict[str, Any]]
    n_samples: int
    n_features: int
    n_support_vectors: int
    support_indices: NotRequired[list[int]]
    metrics: dict[str, Any]
    importances: NotRequired[list[dict[str, Any]]]
    tuning: dict[str, Any] | None
    bias: float | list[float]
    weights: list[Any] | None
    solver: Solver
    warnings: list[Notice]
    created_at: str
    aliases: list[str]


class Job(TypedDict):
    id: str
    job_id: str
    state: State
    kind: Literal["train", "collection", "duplicates"]
    model: str | None
    collection: str | None
    version: int | None
    progress: float
    result: Any  # By its kind: a ModelCard, a CollectionCard, or the counts of Duplicates.
    error: dict[str, Any] | None
    created_at: str
    started_at: str | None
    finished_at: str | None


class Predictions(TypedDict):
    model: str
    version: int
    predictions: list[Label]
    scores: NotRequired[list[Any]]
    classes: NotRequired[list[Label]]
    probabilities: NotRequired[list[list[float]]]
    kept: NotRequired[dict[str, list[Any]]]
    explanations: NotRequired[list[dict[str, Any]]]
    column_explanations: NotRequired[list[dict[str, Any]]]
    intervals: NotRequired[list[list[float]]]
    label_sets: NotRequired[list[list[Label]]]
    warnings: list[Notice]


class Evaluation(TypedDict):
    model: str
    version: int
    n_samples: int
    metrics: dict[str, Any]
    importances: NotRequired[list[dict[str, Any]]]
    importance_metric: NotRequired[str]
    comparison: NotRequired[dict[str, Any]]
    warnings: list[Notice]


class Drift(TypedDict):
    model: NotRequired[str]
    version: NotRequired[int]
    drifted: bool
    p_value: float
    level: float
    mmd: float
    n_samples: int
    n_reference: int
    columns: list[dict[str, Any]]
    warnings: list[Notice]


class Inspection(TypedDict):
    n_rows: int
    columns: list[dict[str, Any]]
    target: str | int | None
    rows: list[list[Any]]
    warnings: list[Notice]


class Neighbor(TypedDict):
    index: NotRequired[int]
    id: NotRequired[str | int]
    similarity: float
    training_row: NotRequired[int]
    kept: NotRequired[dict[str, Any]]
    contributions: NotRequired[dict[str, float]]


class Similarities(TypedDict):
    similarity: NotRequired[list[list[float]]]
    neighbors: NotRequired[list[list[Neighbor]]]
    support_indices: NotRequired[list[int]]
    classes: NotRequired[list[Label]]
    class_similarity: NotRequired[list[list[float]]]
    predictions: NotRequired[list[Label]]
    estimates: NotRequired[list[float | None]]
    kernel: dict[str, Any]
    collection: NotRequired[str]
    model: NotRequired[str]
    version: NotRequired[int]
    warnings: list[Notice]


class Checked(TypedDict):
    symmetric: bool
    positive_semidefinite: bool
    basis: Literal["proved", "sampled"]
    min_eigenvalue: float
    n_samples: int
    witness: dict[str, Any] | None
    asymmetry: dict[str, Any] | None
    stationary: bool | None
    isotropic: bool | None
    invariance_basis: Literal["proved", "sampled"]
    alignment: NotRequired[float]
    kernel: dict[str, Any]
    warnings: list[Notice]


class Alias(TypedDict):
    model: str
    alias: str
    version: int | None
    previous_version: int | None


class Deletion(TypedDict):
    model: str
    deleted_versions: list[int]
    active_version: int | None


class CollectionCard(TypedDict):
    collection: str
    n_items: int
    size_bytes: int
    kernel: dict[str, Any]
    scale: str
    model: str | None
    id: str | int | None
    keep: list[str]
    columns: list[dict[str, Any]]
    warnings: list[Notice]
    created_at: str
    updated_at: str


class Item(TypedDict):
    id: str | int
    kept: dict[str, Any]
    row: NotRequired[dict[str, Any] | list[Any]]


class Upserted(TypedDict):
    collection: str
    n_added: int
    n_replaced: int
    n_items: int
    warnings: list[Notice]


class ItemDeletion(TypedDict):
    collection: str
    n_deleted: int
    n_items: int


class Pair(TypedDict):
    ids: list[str | int]
    similarity: float


class Duplicates(TypedDict):
    job_id: str
    collection: str
    min_similarity: float
    n_items: int
    n_pairs: int
    n_groups: int
    pairs: list[Pair]
    groups: list[list[str | int]]
    next: str | None
