"""The HTTP face of the service. A view parses, calls one use case, and serialises."""

from flask import Flask
from flask_smorest import Api

from kernelsvm import __version__
from kernelsvm.api.protocols import mlflow_scoring, open_inference
from kernelsvm.api.response import problems
from kernelsvm.api.routes import (
    check_kernel,
    collections,
    drift,
    duplicates,
    evaluate,
    exports,
    health,
    inspect,
    jobs,
    models,
    plot,
    similarity,
    support_vectors,
    train,
)
from kernelsvm.api.routing import KEY_SCHEME, AnyText
from kernelsvm.api.web import pages

_DESCRIPTION = (
    "Train kernel SVMs, predict with them, and use the kernel as a similarity measure. "
    "Every error has a stable `code`, and is an RFC 9457 problem document unless its route speaks "
    "another server's protocol."
)
_KEY = {
    "type": "http",
    "scheme": "bearer",
    "description": "Needed if the service has keys. A full key may do all that a read key may.",
}


class _Api(Api):
    # flask-smorest's own error format is not ours.
    DEFAULT_ERROR_RESPONSE_NAME = None

    def _register_responses(self) -> None:
        pass


def install(app: Flask) -> Api:
    app.config.update(API_TITLE="kernelsvm", API_VERSION=__version__, OPENAPI_VERSION="3.1.0")
    app.url_map.converters["text"] = AnyText
    api = _Api(app, spec_kwargs={"info": {"description": _DESCRIPTION}})
    api.spec.components.security_scheme(KEY_SCHEME, _KEY)
    api.spec.components.schema("DuplicateCounts", schema=jobs.DuplicateCountsSchema)  # Only a job holds it.
    kernels = (similarity, collections, duplicates, check_kernel)
    ours = (train, evaluate, drift, inspect, *kernels, models, support_vectors, plot, exports, jobs, health)
    for module in (*ours, open_inference, mlflow_scoring):
        api.register_blueprint(module.routes)
    pages.install(app, api)
    problems.install(app)
    return api
