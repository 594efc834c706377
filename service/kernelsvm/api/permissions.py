"""Which key each route needs."""

from enum import IntEnum


class Access(IntEnum):
    """What a caller has, or a route needs. Each includes those before it."""

    OPEN = 0
    READ = 1
    FULL = 2


# By operation id, or by Flask's endpoint for what the OpenAPI document leaves out.
_ROUTES = {
    Access.OPEN: (
        "health",
        "readiness",
        "v2_live",
        "v2_ready",
        "mlflow_ping",
        "mlflow_health",
        "docs.page",
        "docs.spec",
        "docs.static",
        "playground.page",
        "playground.static",
    ),
    Access.READ: (
        "predict",
        "evaluate",
        "similarity",
        "check_kernel",
        "list_kernels",
        "list_models",
        "get_model",
        "list_versions",
        "list_jobs",
        "get_job",
        "metrics",
        "v2_server",
        "v2_index",
        "v2_model",
        "v2_model_version",
        "v2_ready_model",
        "v2_ready_model_version",
        "v2_infer",
        "v2_infer_version",
        "mlflow_invocations",
    ),
    Access.FULL: (
        "train",
        "delete_model",
        "set_alias",
        "delete_alias",
        "cancel_job",
        "list_support_vectors",
        "plot_model",
        "export_model",
        "import_model",
    ),
}
NEEDS = {operation: access for access, operations in _ROUTES.items() for operation in operations}


def needed_for(operation: str) -> Access:
    """A route that nobody has classified needs a full key."""
    return NEEDS.get(operation, Access.FULL)
