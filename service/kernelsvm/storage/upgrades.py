"""Turns what an earlier format stored into today's data, as it is loaded. The files stay as they are."""

from typing import Any

# Format 1 kept no reading. These ones give the answers that it gave: an unknown unit is dropped, a year of
# two digits follows POSIX, and a time with no offset is in UTC.
_UNKNOWN_NUMBERS = {"decimal": None, "grouped": False, "unit": None, "fractions": False}
_READINGS: dict[str, dict[str, Any]] = {
    "number": _UNKNOWN_NUMBERS,
    "boolean": _UNKNOWN_NUMBERS,
    "text": {"composed": False},
    "time": {"utc_offset": 0},
    "date": {"dots_only": False, "last_year": 2068, "utc_offset": 0},
}


def artifact_from_format_1(state: dict[str, Any]) -> dict[str, Any]:
    """A model's file, or a queued job's input."""
    if "dataset" in state:
        return state | {
            "dataset": artifact_from_format_1({"texts": [], "dropped_rows": None} | state["dataset"])
        }
    if "encoding" not in state:
        return state
    return state | {"encoding": table_from_format_1({"target": None, "sparse": False} | state["encoding"])}


def table_from_format_1(table: dict[str, Any]) -> dict[str, Any]:
    """The training table's description, which is alike in an artifact and in a portable archive."""
    reading = {"target": table["target"] and dict(_UNKNOWN_NUMBERS), "first_index": None, "open_ended": False}
    return table | {"columns": list(map(_with_reading, table["columns"])), "reading": reading}


def _with_reading(column: dict[str, Any]) -> dict[str, Any]:
    if (reading := _READINGS.get(column["type"])) is None:
        return column
    return column | {
        "reading": reading | ({"dotted_order": column["order"]} if column["type"] == "date" else {})
    }
