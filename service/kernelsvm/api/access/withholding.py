"""What a read key sees of cards and jobs: nothing that stood in a training cell, but for the classes."""

from typing import Any

from kernelsvm.api.access.keys import has_read_key
from kernelsvm.errors import KernelSVMError

_WITHHELD = "The message may quote training rows, so it needs a full key."
# These never quote a cell. A new code is withheld until it is listed.
_PLAIN_WARNINGS = {
    "approximate_solver",
    "class_not_learned",
    "class_not_tested",
    "column_left_out",
    "default_replaced",
    "fold_not_converged",
    "ids_numbered",
    "imported_model",
    "kernel_too_narrow",
    "kernel_too_wide",
    "labels_ignored",
    "learning_unfinished",
    "many_classes",
    "many_outliers",
    "no_folds",
    "not_activated",
    "not_converged",
    "probabilities_uninformative",
    "search_unfinished",
    "task_guessed",
    "weights_ignored",
    "weights_not_shown",
    "pairs_not_shown",
}
_PLAIN_ERRORS = (
    "cancelled",
    "fit_crashed",
    "interrupted",
    "out_of_memory",
    "store_unavailable",
    "superseded",
    "timed_out",
    "too_many_pairs",
)


def visible_card(card: dict[str, Any]) -> dict[str, Any]:
    if not has_read_key() or "columns" not in card:
        return card
    warnings = [
        each if each["code"] in _PLAIN_WARNINGS else each | {"message": _WITHHELD}
        for each in card["warnings"]
    ]
    return card | {"columns": list(map(_without_categories, card["columns"])), "warnings": warnings}


def _without_categories(column: dict[str, Any]) -> dict[str, Any]:
    if "categories" not in column:
        return column
    rest = {name: value for name, value in column.items() if name != "categories"}
    return rest | {"n_categories": len(column["categories"])}


def visible_error(error: KernelSVMError) -> KernelSVMError:
    return (
        type(error)(_WITHHELD, code=error.code)
        if has_read_key() and error.code not in _PLAIN_ERRORS
        else error
    )
