"""How callers name a model: `iris` is its active version, `iris:3` a fixed one, and `iris@live` an alias."""

import re

from kernelsvm.errors import Conflict, Invalid, NotFound, shown, suggestion
from kernelsvm.options.training import DEFAULT_MODEL
from kernelsvm.storage.database.schema import SCRATCH
from kernelsvm.storage.registry.models import Registry, Version

_NAME = r"[A-Za-z0-9][A-Za-z0-9._-]{0,99}"
_NAME_RULE = "up to 100 ASCII letters, digits, '.', '_' and '-', starting with a letter or a digit"
_MODEL = f"{SCRATCH}?{_NAME}"
_REFERENCE = re.compile(rf"(?P<name>{_MODEL})(?::(?P<number>[0-9]{{1,9}})|@(?P<alias>{_NAME}))?")
_NAMES_TO_SUGGEST_FROM = 1000


def check_name(name: str) -> None:
    """Names become parts of URLs and file names, so they are kept to what is safe in both."""
    if not re.fullmatch(_MODEL, name):
        hint = " Leave out the version: training assigns the next one." if _REFERENCE.fullmatch(name) else ""
        message = f"model must be a name of {_NAME_RULE}, got {shown(name)}.{hint}"
        raise Invalid(message, code="invalid_model_name", field="model")


def is_scratch_name(name: str) -> bool:
    return name.startswith(SCRATCH) and bool(re.fullmatch(_MODEL, name))


def check_collection_name(name: str) -> None:
    if not re.fullmatch(_NAME, name):
        message = f"collection must be a name of {_NAME_RULE}, got {shown(name)}."
        raise Invalid(message, code="invalid_collection_name", field="collection")


def require_collection_name(name: str) -> None:
    """For a collection that is to exist already."""
    if not re.fullmatch(_NAME, name):
        message = f"There is no collection {shown(name)}. A name has {_NAME_RULE}."
        raise NotFound(message, code="collection_not_found", field="collection")


def check_alias(alias: str) -> None:
    if not re.fullmatch(_NAME, alias):
        message = f"alias must be a name of {_NAME_RULE}, got {shown(alias)}."
        raise Invalid(message, code="invalid_alias", field="alias")


def resolve(registry: Registry, ref: str) -> Version:
    parts = _REFERENCE.fullmatch(ref)
    if parts is None:
        raise _not_found(
            f"There is no model {shown(ref)}. Write a name, alone or with a version or an alias, "
            "as in 'iris:3' or 'iris@production'."
        )
    name, number, alias = parts.groups()
    if alias is not None:
        version = registry.find_alias(name, alias)
    else:
        version = registry.find(name, None if number is None else int(number))
    if version is not None:
        return version
    latest = require_model(registry, name)
    if alias is not None:
        raise _not_found(no_such_alias(registry, name, alias))
    lacking = f"version {number}" if number else "active version"
    raise _not_found(f"Model {shown(name)} has no {lacking}. Its latest version is '{name}:{latest}'.")


def require_model(registry: Registry, name: str) -> int:
    """The latest version's number, where only a bare name will do."""
    if not re.fullmatch(_MODEL, name):
        raise _not_found(f"There is no model {shown(name)}. Write the name alone here, as in 'iris'.")
    latest = registry.latest_number(name)
    if latest is None:
        hint = suggestion(name, registry.names(_NAMES_TO_SUGGEST_FROM)) or " Train it with POST /train."
        if name == DEFAULT_MODEL:
            hint = " Say which model you mean in `model`; GET /models lists them."
        raise _not_found(f"There is no model {shown(name)}.{hint}")
    return latest


def no_such_alias(registry: Registry, name: str, alias: str) -> str:
    hint = suggestion(alias, registry.alias_names(name)) or f" GET /models/{name}/versions shows its aliases."
    return f"Model {shown(name)} has no alias {shown(alias)}.{hint}"


def versions_to_delete(registry: Registry, ref: str) -> tuple[str, int | None]:
    """A model that exists, and one of its versions; or None, for all of them, if `ref` is a bare name."""
    if re.fullmatch(_MODEL, ref):
        require_model(registry, ref)
        return ref, None
    version = resolve(registry, ref)
    if alias := ref.partition("@")[2]:
        raise Conflict(
            f"{shown(ref)} is an alias, so nothing was deleted. "
            f"DELETE /models/{version.model}/aliases/{alias} removes the alias, "
            f"and after that DELETE /models/{version.model}:{version.number} its version.",
            code="version_in_use",
        )
    return version.model, version.number


def _not_found(message: str) -> NotFound:
    return NotFound(message, code="model_not_found", field="model")
