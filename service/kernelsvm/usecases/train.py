"""Accept a training request: refuse it early, or queue it."""

from dataclasses import dataclass, replace
from typing import Any

from kernelsvm.allowance import take_memory
from kernelsvm.kernels.strings.kernels import with_text
from kernelsvm.learning import FitOptions, check
from kernelsvm.learning.effort import is_quick
from kernelsvm.serving import idempotency
from kernelsvm.serving.limits import check_fit
from kernelsvm.serving.references import check_name
from kernelsvm.serving.services import Services
from kernelsvm.storage.registry.job_log import TRAIN, Job
from kernelsvm.tables import Dataset, Source
from kernelsvm.tables.columns.kernel_columns import named_columns
from kernelsvm.usecases.submission import Order, check_room, enqueue, queue_length

_BYTES_A_NUMBER = 16  # For checking the rows, and for writing them.


@dataclass(frozen=True)
class TrainRequest:
    model: str
    dataset: Dataset
    options: FitOptions
    activate: bool = True
    timeout_seconds: float | None = None  # None: the setting.
    idempotency_key: str | None = None


def read_dataset(
    source: Source, options: FitOptions, *, finds_text: bool = False, **table_options: Any
) -> Dataset:
    """Novelty needs no labels. Any that come are passed on, for the fit to say that it ignores them.

    Where no kernel was named, it `finds_text`: free text stays text, for `suited_to` to give it a kernel.
    So it does for the learned kernel.
    """
    labelled = options.task != "novelty" or "y" in table_options or "target" in table_options
    kernels = (options.tune and options.tune.kernels) or (options.kernel,)
    needed = [ref for kernel in kernels for ref in named_columns(kernel)]
    table_options |= {"gram": options.kernel.precomputed, "regression": options.task == "regression"}
    finds_text = finds_text and not (options.tune and options.tune.kernels)
    finds_text |= any(kernel.is_learned for kernel in kernels)
    return Dataset.read(source, labelled=labelled, needed=needed, finds_text=finds_text, **table_options)


def suited_to(options: FitOptions, dataset: Dataset) -> FitOptions:
    """A target that is declared a category gives classes, and text that was found gets a kernel."""
    if options.task == "auto" and dataset.has_classes:
        options = replace(options, task="classification")
    if options.kernel.type == "rbf" and not (options.tune and options.tune.kernels):
        options = replace(options, kernel=with_text(options.kernel, dataset.encoding.layout, dataset.rows))
    return options


def submit(services: Services, request: TrainRequest) -> Job:
    check_name(request.model)
    take_memory(_BYTES_A_NUMBER * request.dataset.rows.numbers.size)
    fingerprint = _fingerprint(request)
    request = replace(request, options=suited_to(request.options, request.dataset))
    # Measured first: if a duplicate of this request has just filled the queue, the next look-up sees it.
    n_queued = queue_length(services)
    job = None if request.idempotency_key is None else services.job_log.with_key(request.idempotency_key)
    if job is None:
        data = request.dataset
        check_fit(services.settings, data, request.options, request.timeout_seconds)
        check(
            data.rows,
            data.encoding.layout,
            data.y,
            request.options,
            data.sample_weight,
            relations=data.relations,
        )
        check_room(services, n_queued + 1)
        job = enqueue(services, _order(services, request, fingerprint))
    idempotency.check_same_request(job, fingerprint)
    return job


def _fingerprint(request: TrainRequest) -> str | None:
    if request.idempotency_key is None:
        return None
    idempotency.check_key(request.idempotency_key)
    order = [request.model, request.activate, request.timeout_seconds]
    return idempotency.fingerprint([*order, request.options.to_state(), request.dataset.content()])


def _order(services: Services, request: TrainRequest, fingerprint: str | None) -> Order:
    options = request.options
    timeout_seconds = request.timeout_seconds or services.settings.fit_timeout_seconds
    if options.tune and options.tune.budget_seconds > timeout_seconds / 2:  # The refit needs time too.
        options = replace(options, tune=replace(options.tune, budget_seconds=timeout_seconds / 2))
    return Order(
        TRAIN,
        request.model,
        {"dataset": request.dataset.to_state(), "options": options.to_state()},
        {"activate": request.activate, "timeout_seconds": timeout_seconds},
        is_quick(request.dataset.rows, request.options),
        request.idempotency_key,
        fingerprint,
    )
