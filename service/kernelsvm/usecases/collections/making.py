"""Accept the request to make a collection: read its rows, and queue the job that stores them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from kernelsvm.collection.intake import design
from kernelsvm.collection.intake.design import Design, Roles
from kernelsvm.collection.measures import KernelMeasure
from kernelsvm.errors import Invalid
from kernelsvm.kernels import Kernel
from kernelsvm.kernels.learned.kernel import not_fitted
from kernelsvm.kernels.mixed.kernel import is_mixed, weights_in
from kernelsvm.kernels.shorthand import kernel_with
from kernelsvm.serving.limits import check_collection_size, check_timeout
from kernelsvm.serving.loaded_model import load
from kernelsvm.serving.references import check_collection_name
from kernelsvm.serving.services import Services
from kernelsvm.storage.registry.job_log import COLLECTION, Job
from kernelsvm.tables import Source
from kernelsvm.usecases.submission import Order, check_room, enqueue, queue_length

_QUICK_BYTES = 2**24


@dataclass(frozen=True)
class CollectionRequest:
    name: str
    X: Source
    roles: Roles = field(default_factory=Roles)
    parameters: Mapping[str, Any] = field(default_factory=dict)  # Those beside the kernel, such as gamma.
    kernel: Any = None  # As JSON.
    scale: str | None = None
    model: str | None = None
    timeout_seconds: float | None = None


def submit_collection(services: Services, request: CollectionRequest) -> Job:
    check_collection_name(request.name)
    check_timeout(services.settings, request.timeout_seconds)
    check_room(services, queue_length(services) + 1)
    model = None
    if request.model is not None:
        designed, plan, model = _by_model(services, request, request.model)
    elif is_mixed(request.kernel) or (request.kernel is None and not request.parameters):
        designed, plan = _by_default(request)
    else:
        designed, plan = _by_kernel(request)
    check_collection_size(services.settings, len(designed.items))
    state = {
        "reading": designed.reading.to_state(),
        "items": designed.items.to_state(),
        "plan": plan,
        "model": model,
        "warnings": list(map(list, designed.warnings)),
    }
    current = services.collections.summaries([request.name]).get(request.name)
    terms = {
        "timeout_seconds": request.timeout_seconds or services.settings.fit_timeout_seconds,
        "replaces": current and current.job_id,
    }
    is_quick = bool(designed.items.row_bytes().sum() <= _QUICK_BYTES)
    return enqueue(services, Order(COLLECTION, request.name, state, terms, is_quick))


def _by_default(request: CollectionRequest) -> tuple[Design, dict[str, Any]]:
    for name in (*request.parameters, *(["scale"] if request.scale not in (None, "auto") else [])):
        message = (
            f"{name} is for a kernel that you name, such as rbf. The default one scales each column itself."
        )
        raise Invalid(message, field=name)
    designed = design.by_default(request.X, request.roles)
    if request.kernel is None and designed.is_one_vector:
        return designed, {"kernel": "cosine", "scale": "none", "fills_gaps": False}
    if designed.items.is_sparse:
        raise Invalid(
            "The mixed kernel reads no sparse rows. Leave kernel out, or name another.", field="kernel"
        )
    return designed, {"weights": weights_in(request.kernel, designed.reading.encoding.layout)}


def _by_kernel(request: CollectionRequest) -> tuple[Design, dict[str, Any]]:
    kernel, scale = (
        kernel_with("rbf" if request.kernel is None else request.kernel, request.parameters),
        request.scale or "none",
    )
    _refuse_precomputed(kernel, "kernel")
    if kernel.is_learned:
        raise not_fitted()
    designed = design.for_kernel(request.X, request.roles, kernel, is_scaled=scale != "none")
    return designed, {"kernel": kernel.to_json(), "scale": scale, "fills_gaps": True}


def _by_model(services: Services, request: CollectionRequest, ref: str) -> tuple[Design, dict[str, Any], str]:
    given = {"kernel": request.kernel, "scale": request.scale, **request.parameters}
    if name := next((name for name, value in given.items() if value is not None), None):
        raise Invalid(f"Give {name} or model, not both: a model brings its own kernel.", field=name)
    loaded = load(services, ref)
    _refuse_precomputed(loaded.model.space.kernel, "model")
    plan = KernelMeasure(loaded.model.space, loaded.model.medians).to_state()
    return (
        design.for_model(request.X, request.roles, loaded.encoding),
        plan,
        loaded.reference,
    )


def _refuse_precomputed(kernel: Kernel, field: str) -> None:
    if kernel.precomputed:
        raise Invalid(
            "A precomputed kernel cannot compare rows: its rows are similarities already.", field=field
        )
