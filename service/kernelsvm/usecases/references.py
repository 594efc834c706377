"""How callers name a model: `iris` is its active version, and `iris:3` a fixed one."""

import re

from kernelsvm.errors import Invalid, NotFound, shown, suggestion
from kernelsvm.storage.registry import Registry, Version

DEFAULT_MODEL = "default"
_NAME = r"[A-Za-z0-9][A-Za-z0-9._-]{0,99}"
_NAME_RULE = "up to 100 ASCII letters, digits, '.', '_' and '-', starting with a letter or a digit"
_REFERENCE = re.compile(rf"(?P<name>{_NAME})(?::(?P<number>[0-9]{{1,9}})|@(?P<alias>{_NAME}))?")
_NAMES_TO_SUGGEST_FROM = 1000


def check_name(name: str) -> None:
    """Names become parts of URLs and file names, so they are kept to what is safe in both."""
    if not re.fullmatch(_NAME, name):
        hint = " Leave out the version: training assigns the next one." if _REFERENCE.fullmatch(name) else ""
        message = f"model must be a name of {_NAME_RULE}, got {shown(name)}.{hint}"
        raise Invalid(message, code="invalid_model_name", field="model")


def resolve(registry: Registry, ref: str) -> Version:
    parts = _REFERENCE.fullmatch(ref)
    if parts is None:
        raise _not_found(
            f"There is no model {shown(ref)}. Write a name, or a name and a version as in 'iris:3'."
        )
    name, number, alias = parts.groups()
    if alias is None and (version := registry.find(name, None if number is None else int(number))):
        return version
    latest = registry.latest_number(name)
    if latest is None:
        hint = suggestion(name, registry.names(_NAMES_TO_SUGGEST_FROM)) or " Train it with POST /train."
        if name == DEFAULT_MODEL:
            hint = " Say which model you mean in `model`; GET /models lists them."
        raise _not_found(f"There is no model {shown(name)}.{hint}")
    lacking = f"alias {shown(alias)}" if alias else f"version {number}" if number else "active version"
    raise _not_found(f"Model {shown(name)} has no {lacking}. Its latest version is '{name}:{latest}'.")


def versions_meant(registry: Registry, ref: str) -> tuple[str, int | None]:
    """A model that exists, and one of its versions; or None, for all of them, if `ref` is a bare name."""
    if re.fullmatch(_NAME, ref) and registry.latest_number(ref) is not None:
        return ref, None
    version = resolve(registry, ref)
    return version.model, version.number if ref != version.model else None


def _not_found(message: str) -> NotFound:
    return NotFound(message, code="model_not_found", field="model")
